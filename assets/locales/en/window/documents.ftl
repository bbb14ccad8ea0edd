### The Documents screen.

documents-documents = Documents
documents-looking = Looking…
documents-rows =
    { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
documents-some-rows =
    { $rows ->
        [one] { $listed } of { $rows } row
       *[other] { $listed } of { $rows } rows
    }
documents-searching = Searching…
documents-select-all = Select all
documents-more-withheld =
    { $rows ->
        [one] { $rows } more is hidden for a check.
       *[other] { $rows } more are hidden for a check.
    }
documents-add-documents-or-labels = Add documents or labels…
documents-no-match = No row matches all of that.
documents-show-every-row = Show every row
documents-select-a-row = Select a row to read it.

documents-labelled =
    { $rows ->
        [one] Labelled { $rows } row.
       *[other] Labelled { $rows } rows.
    }
documents-cleared =
    { $rows ->
        [one] Cleared { $rows } row.
       *[other] Cleared { $rows } rows.
    }
documents-selected =
    { $rows ->
        [one] { $rows } row selected
       *[other] { $rows } rows selected
    }
documents-bulk-unread = A label given here is exported as “bulk”. Since you need not have read each row, the search still counts them as unread.
documents-bulk-checked = A label given here is exported as “bulk”. Since you need not have read each row, it is checked like the machine’s.
documents-also-change =
    { $rows ->
        [one] Also change the { $rows } that has a label of yours or from a file
       *[other] Also change the { $rows } that have a label of yours or from a file
    }
documents-checks-kept =
    { $checks ->
        [one] { $checks } check keeps its label. Correct those one at a time.
       *[other] { $checks } checks keep their label. Correct those one at a time.
    }
documents-label-as =
    { $rows ->
        [one] Label { $rows } row as
       *[other] Label { $rows } rows as
    }
documents-change-rows =
    { $rows ->
        [one] Change { $rows } row
       *[other] Change { $rows } rows
    }
documents-what-to-do = What to do with the class
documents-add-class = Add a class, and keep the others
documents-remove-class = Take a class off
documents-took-off = Took the class off the rows that had it.
documents-clear-their-labels = Clear their labels

documents-more-like-this = More like this
documents-change-its-label = Change its label
documents-give-it-label = Give it a label
documents-copies-too =
    { $rows ->
        [one] Also change its copy
       *[other] Also change its copies, but for any labelled alone
    }
documents-clear-and-put-aside = Clear and put aside

documents-any-source = Any source
documents-labelled-by-me = Labelled by me
documents-not-read = Not read
documents-by-machine = By the machine
documents-source-bulk = In bulk
documents-source-imported = From a file
documents-by-colleague = By a colleague
documents-by-same-text = By the same text
documents-put-aside = Put aside
documents-with-note = With a note
documents-with-no-label = With no label
documents-any-confidence = Any confidence
documents-under = Under { LEVEL($share) } sure
documents-over = { LEVEL($share) } sure or more
documents-in-file-order = In file order
documents-by-class = By class
documents-least-likely-first = Least likely first
documents-least-sure-first = Least sure first
documents-likeliest-first = Likeliest first
documents-surest-first = Surest first
documents-latest-first = Latest first
documents-search-texts = Search the texts
documents-source = Source
documents-confidence = Confidence
documents-order = Order
documents-most-like = Most like row { $row }

documents-more-classes = and { $classes } more
documents-source-sure = { $source }, { PERCENT($confidence) }
documents-withheld = Hidden for a check
documents-no-text = No text

documents-list = Rows

documents-source-human = You
documents-source-colleague = A colleague
documents-source-duplicate = Same text
documents-source-machine = Machine

documents-column = Filter by a column
documents-any-column = Filter by column
documents-value = Its value
documents-any-value = Any value
documents-type-value = Type a value
documents-under-heading = All under { $heading }
documents-starred = Starred
documents-star = ☆ Star
documents-is-starred = ★ Starred
documents-star-about = Starred rows are quoted in the results that you hand in.
documents-locked = Locked
