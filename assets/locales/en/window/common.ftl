### Words and controls that several screens share.

common-none-of-these = None of these
common-shift-enter = Shift ↵
common-tick-classes = Tick every class that applies.
common-apply = Apply
common-next = Next

common-classes = Classes

common-find-class = Find a class
common-finder-short = Type a class, then Enter
common-finder-long = Type a class’s number or part of its name, then press Enter
common-finder-empty = No class has that in its name.
common-finder-more =
    { $classes ->
        [one] Type to find the other class.
       *[other] Type to find the other { $classes } classes.
    }

common-done = Done

common-note = Note
common-note-hint = A note for yourself or a colleague

common-text-cut = The rest is too long to show. The machine reads it all.

common-picture-failed = The picture could not be drawn. Save it as SVG instead.
common-saved = ✓ Saved { $file }
common-svg = SVG
common-png = PNG

common-text-size = Size of a document’s text

common-cancel = Cancel

common-discard-title = Discard what you typed?
common-discard-about = It has not been saved.
common-discard = Discard

common-project-file = Tagalong project

common-class-defined = { $name }: { $definition }

common-range = { $low } to { $high }
common-under-a-minute = under a minute
common-minutes =
    { $minutes ->
        [one] about a minute
       *[other] about { $minutes } minutes
    }
common-hours =
    { $hours ->
        [one] about an hour
       *[other] about { $hours } hours
    }
common-megabytes = { $size } MB
common-gigabytes = { $size } GB
common-row-and-copies =
    { $others ->
        [one] Row { $row } and { $others } identical row
       *[other] Row { $row } and { $others } identical rows
    }
common-row = Row { $row }
common-under-way = { $doing }…
common-under-way-for = { $doing }, { $time } left

common-undo = Undo

common-part-of = { $part } of { $whole }
common-class = Class

common-csv = CSV

common-resume = Resume
common-try-again = Try again
common-stop = Stop

common-in-use = In use

common-any-class = Any class

common-optional = optional

common-back = Back

common-label-more = Label more
common-go-to-export = Go to Export

common-redo = Redo

common-change = Change…

common-model-folder-title = Choose the folder that holds the model
common-absent-keywords = No document has { $words }. Check the spelling.
common-quoted = “{ $word }”
common-passage = { $document }, passage { $place }
