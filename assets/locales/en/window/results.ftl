### The Results screen, and handing its tables in.

results-heading-shares = Share of each class
results-working = Working out the shares…
results-break-down = Break down by
results-overall = Overall
results-by = By { $by }
results-by-period = { $column }: { $period }
results-week = week
results-month = month
results-quarter = quarter
results-year = year
results-weights = Weights
results-unweighted = Not weighted
results-weighted-by = Weighted by { $column }
results-all-rows = All
results-rows =
    { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    }
results-no-value = (blank)
results-coded = { $name } (code { $code })
results-higher = Higher than in the other groups
results-lower = Lower than in the other groups
results-show-rows = Show these rows
results-how-to-read =
    { $groups ->
        [0] A range is a 95% interval. Click a share to see the rows that are labelled so.
       *[other] A range is a 95% interval, and ▲ ▼ mark a group that reliably differs from the others. Click a share to see the rows that are labelled so.
    }
results-trend = The shares through time
results-lines-drawn = The classes that are drawn
results-chart-as = Chart as
results-save-chart-title = Save the chart as
results-chart-name = { $project } chart

results-hand-in = Hand in…
results-hand-in-title = Hand in the results
results-hand-in-about = You get the overall shares with their chart, the codebook and a paragraph of method.
results-more-tables = More tables, each with a chart
results-quotations-heading = Quotations
results-starred =
    { $rows ->
        [0] None yet. Star a row to quote it.
        [one] The row that you starred is quoted.
       *[other] The { $rows } rows that you starred are quoted.
    }
results-go-to-documents = Go to Documents
results-save-workbook = Save workbook…
results-save-title = Save the results as
results-file-name = { $project } results
