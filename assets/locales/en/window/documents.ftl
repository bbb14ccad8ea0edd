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
documents-hidden-in-check = The machine’s labels are hidden during the final check.
documents-add-documents-or-labels = Add documents or labels…
documents-no-match = No row matches all of that.
documents-show-every-row = Show every row
documents-select-a-row = Select a row to read it.

documents-labelled =
    { $texts ->
        [one] Labelled { $texts } text.
       *[other] Labelled { $texts } texts.
    }
documents-cleared =
    { $texts ->
        [one] Cleared { $texts } text.
       *[other] Cleared { $texts } texts.
    }
documents-selected =
    { $rows ->
        [one] { $rows } row selected
       *[other] { $rows } rows selected
    }
documents-bulk-unread = A label given here is exported as “bulk”. Since you need not have read each row, the search still counts them as unread.
documents-bulk-checked = A label given here is exported as “bulk”. Since you need not have read each row, it is checked like the machine’s.
documents-also-change =
    { $texts ->
        [one] Also change the { $texts } that has a label of yours or from a file
       *[other] Also change the { $texts } that have a label of yours or from a file
    }
documents-checks-kept =
    { $checks ->
        [one] { $checks } check keeps its label. Correct those one at a time.
       *[other] { $checks } checks keep their label. Correct those one at a time.
    }
documents-bulk-ends-check = This ends your final check.
documents-label-as =
    { $texts ->
        [one] Label { $texts } text as
       *[other] Label { $texts } texts as
    }
documents-clear-their-labels = Clear their labels

documents-more-like-this = More like this
documents-change-its-label = Change its label
documents-give-it-label = Give it a label
documents-clear-and-put-aside = Clear and put aside
documents-outdates-check = A change puts your final check out of date.
documents-ends-check = A label given here ends your final check.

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
documents-no-text = No text

documents-list = Rows

documents-source-human = You
documents-source-colleague = A colleague
documents-source-duplicate = Same text
documents-source-machine = Machine
