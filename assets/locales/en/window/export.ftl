### The Export screen.

export-excel = Excel
export-excel-about = Keeps your formatting.
export-csv-about = For any spreadsheet.
export-json-lines = JSON Lines
export-json-lines-about = For programs.
export-ris = RIS
export-ris-about = For references.
export-spss = SPSS
export-spss-about = With value labels.
export-parquet = Parquet
export-parquet-about = For training models.
export-file-name = { $project } labelled
export-save-title = Export as
export-title = Export every row, labelled
export-about = You get your own table back, in its order, with a few more columns.
export-loading = Working out the labels…
export-format = Format
export-rows = Rows
export-prefix = Name the new columns after
export-saved =
    { $rows ->
        [one] ✓ Saved { $rows } row to { $path }
       *[other] ✓ Saved { $rows } rows to { $path }
    }
export-exporting = Exporting
export-label-another-file = Label another file…
export-all =
    { $rows ->
        [one] Export { $rows } row…
       *[other] Export { $rows } rows…
    }
export-some = Export these rows…

export-every-row = Every row
export-only-given = Only labels that I gave or imported
export-from-confidence = Mine, and the machine’s from { LEVEL($confidence) } sure
export-rows-to-export = Rows to export
export-which-labels = Which labels
export-which-class = Which class

export-labelled-by-hand = labelled by hand
export-already-labelled = already labelled
export-copies = copies of those
export-merged = duplicates, marked as such
export-labelled-in-bulk = labelled in bulk
export-labelled-by-machine = labelled by the machine
export-not-screened = not screened
export-without-label = without a label
export-test-passed = The stopping test for { LEVEL($target) } recall is passed.
export-test-not-passed = The stopping test for { LEVEL($target) } recall is not yet passed.
export-excludes-nothing = The machine excludes nothing: a row that you have not read is marked “not screened”.
export-checked = By the final check, { $share } of the rows have the right label ({ LEVEL($confidence) } interval { $range }). These are the very labels that it checked.
export-check-unfinished = The final check is not finished, so it gives no figure yet.
export-cannot-predict = The machine cannot label the rest until two classes have an example.
export-estimated =
    { $checks ->
        [one] An estimated { $share } of the rows have the right label, probably between { PERCENT($low) } and { PERCENT($high) }. That rests on { $checks } random check, and takes the rows that you read as right.
       *[other] An estimated { $share } of the rows have the right label, probably between { PERCENT($low) } and { PERCENT($high) }. That rests on { $checks } random checks, and takes the rows that you read as right.
    }
export-measured =
    { $others ->
        [0] { $share } of the labels match the right answers.
       *[other] { $share } of the labels match the right answers, which only { $answered } rows have.
    }
export-no-estimate = There is no estimate yet of how good these labels are. Label a few more.
export-no-machine = No label comes from the machine.
export-rows-in-each-class = Rows in each class
export-match-counts = I will count the rows in each class
export-match-counts-about = Gives each class the number of rows that it is expected to have.
export-side-by-side =
    { $questions ->
        [2] Both questions, side by side
       *[other] All { $questions } questions, side by side
    }

export-lock = Lock these labels
export-lock-new = Lock the new ones
export-lock-about = Once you have handed them in, lock them. Adding the next file then changes none of them.
export-locked = The first { $rows } rows are locked. Only your own corrections change them.
export-unlock = Unlock
export-unlock-title = Unlock the labels?
export-unlock-about = The machine labels those rows afresh, so some may differ from what you handed in.

export-refi = REFI-QDA
export-refi-about = For NVivo, MAXQDA and ATLAS.ti.
export-totals = Totals for each document
export-totals-about = A row for each document, with its passages in each class.
