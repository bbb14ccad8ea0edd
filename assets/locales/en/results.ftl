### Tables of results, and what is handed in.

## What they cannot be made from

no-such-column-here = The project has no column “{ $name }”. Its columns are: { $known }.
too-many-groups = “{ $column }” has more than { $limit } different values, which is too many for a table. If they are dates, group them by month.
not-dates = The column “{ $column }” does not hold dates. Write them like 2025-04-03.
ambiguous-dates = In the column “{ $column }”, nothing tells whether the day or the month comes first, as in { $value }. Write the dates like 2025-04-03.
bad-weight = Row { $row } has no weight in the column “{ $column }”. Every row with text needs a number of 0 or more.
ambiguous-weight = In the column “{ $column }”, the comma in { $value } could mark thousands or decimals. Write the weights without thousands marks.
no-weight = Every weight in the column “{ $column }” is 0.
bad-margin = A margin is from 0.1 to 20 points.
not-a-workbook-name = The results are written as a workbook, so the name must end in .xlsx: { $path }
results-too-early = There are no shares yet. They need ten random checks, which come with your first 30 labels.

## What they rest on

results-all-read = Every row has been read, so these shares are exact.
results-basis = { $read } rows were read. The rest are estimated, and corrected for the machine’s errors.
results-from-word-counts = The chosen model has not read all the texts yet, so these shares come from word counts.
results-new-rows-unchecked = The rows that were added last have had too few random checks. Label about 30 more before you rely on their shares.
results-groups-may-be-wrong = The groups are the other question’s labels, and the intervals do not allow for its errors.
advice-margin = The shares are known to ±{ $now } points or better. ±{ $target } would take roughly { $labels } more labels.
advice-margin-met = Every share is known to ±{ $target } points or better, so you can stop and go to Results.

methods-shares = Shares are of the { $rows } rows that have text.
methods-weighted = They are weighted by “{ $column }”, and the bases are unweighted.
methods-headings = A row counts once under a heading, however many of its classes it has.
methods-shares-estimated = The { $read } rows that were read count for themselves. The other { $unread } count with the classifier’s probabilities, which were calibrated on held-out predictions for { $asked } documents and corrected by the errors on the { $random } of those that were drawn at random, in the manner of prediction-powered inference (Angelopoulos et al. 2023). Each 95% interval is for the share that reading every row would give, and is approximate.
methods-differences = A group is marked ▲ or ▼ where it differs from the other groups together at the 5% level, allowing for the classifier’s errors, for sampling, and for the number of cells in the table (Bonferroni).
methods-new-rows-alone = That figure is for the { $rows } rows that were added after the others had been locked.
methods-new-rows = Of the { $rows } rows that were added last, an estimated { $value } are right ({ $range }).

## Tables and charts

results-title = Share of each class
results-title-by = Share of each class, by { $by }
results-period =
    { $period ->
        [week] week
        [month] month
        [quarter] quarter
       *[year] year
    } of { $column }
results-sheet = Results
results-sheet-by = By { $by }
results-all = All
results-blank = (blank)
results-base = Base (rows)
results-base-of = Of { $rows } rows with text. The ends are those of a 95% interval.
results-marks = ▲ and ▼ mark a share that is reliably higher or lower than in the other groups. The 95% intervals are below the chart.
results-bars-note =
    Of { $rows } rows. Lines are 95% intervals.{ $groups ->
        [0] { "" }
       *[other] { " " }▲ ▼ differ from the other groups.
    }{ $cut ->
        [0] { "" }
       *[other] { " " }Only the largest are shown.
    }
results-share = Share
results-low = Low end
results-high = High end
results-below = Minus
results-above = Plus
results-low-ends = Low end of the 95% interval
results-high-ends = High end of the 95% interval
axis-share = Share of the rows

results-quotations = Quotations
results-quotation = Quotation
results-quoted = { $label } (row { $row })
results-row = Row
results-codebook = Codebook
results-code = Code
results-name = Name
results-heading = Heading
results-definition = Definition
