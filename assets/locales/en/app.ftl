### What the app tells the person, in the window and on the command line.

## Failures

nothing-open = Open a file or a project first.
recoverable =
    { $labels ->
        [one] { $cause } There is a backup with 1 label: { $backup }
       *[other] { $cause } There is a backup with { $labels } labels: { $backup }
    }
no-backup = No backup could be made in { $folder }: { $cause }. The project itself is not affected.
change-not-saved = Your last change was not saved, since the file had been replaced. Make it again.
other-copy-kept = Another copy of the project had taken the file’s place. The work that it lacks is in { $path }. Drop that on the project to merge the two.
outdated-view = The project has changed since that was on the screen.
would-end-check = That would end the final check.
not-saved-on-closing = When “{ $name }” closed, something could not be saved. { $cause }
no-display = Tagalong’s window needs a desktop, and there is no display here. Open it from your desktop, or use the command line: tagalong-cli --help
closing-title = Tagalong could not save everything
no-round = The machine has no up-to-date labels to give.
round-failed = The machine has no up-to-date labels to give. { $cause }
no-comparison-begun = Methods cannot be compared: none was begun.
model-in-use = The open project uses that model. Close the project first.
cache-in-use = The cache holds what the open project’s model has learnt. Close the project first.

## Notices

classes-found = The classes are: { $names }.
fine-tuning-on = Training the model on the first { $labels } labels.
model-stays = { $error } The model stays as it was.
labels-from-word-counts = Your chosen model has not read all the texts yet, so these labels come from word counts.
caution-check-outdated = Your final check is out of date, and does not describe these labels.
caution-counts-matched = Matching the counts gets fewer rows right than this figure says: about 2 in 100 fewer, or more where rows have several classes.
caution-no-example =
    { $classes ->
        [one] 1 class has no example yet, so the machine gives it by its name or not at all.
       *[other] { $classes } classes have no example yet, so the machine gives them by their names or not at all.
    }
shared =
    { $rows ->
        [one] Saved 1 row as { $file }. Send it to them.
       *[other] Saved { $rows } rows as { $file }. Send it to them.
    }

## Names of files

sample-name = Tagalong sample
other-copy-name = { $name } other copy
restored-project = { $name } restored
files-name =
    { $others ->
        [0] { $name }
       *[other] { $name } and { $others } more
    }

## Why a document is asked about

why-start = Getting to know your texts
why-random = Picked at random
why-unsure = The machine is unsure of this one
why-likeliest = The likeliest of those left
why-check = Random check, to measure quality
why-final = Final check: a random row
why-again = Might this be { $classes }?
why-revisit =
    { $left ->
        [0] Another look
       *[other] Another look: { $left } to go
    }

## What Undo would take back

step-none-of-these = None of these
step-put-aside = Put aside
step-merged = Took labels from { $colleague }
step-added-rows = Added rows from a file
step-shared = Gave work to { $colleague }
step-reclaimed = Took the work back from { $colleague }
step-found = Labelled { $rows } ticked rows
step-bulk-amended = Changed a selection’s classes
step-imported =
    { $labels ->
        [one] Took 1 label from a file
       *[other] Took { $labels } labels from a file
    }
step-bulk = Labelled a selection as { $label }
step-cleared = Cleared a selection’s labels
step-began-check = Began the final check
step-ended-check = Ended the final check
not-deleted = { $path } could not be deleted: { $cause }
no-browser = No web browser could be opened. The address is { $link }
step-merged-records = Merged two records
step-parted-records = Kept two records apart
why-sample = Drawn at random from the unread
why-full-text = Kept at screening
