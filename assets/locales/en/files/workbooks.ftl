### Writing workbooks.

temporary-folder-unusable = the system’s temporary folder cannot be used, since { $reason }
no-room-for-workbook = there is no room on the disk, or in the system’s temporary folder

## What is different in the person’s own workbook.

workbook-lost-macros = The macros were left out, since an xlsx file cannot hold them.
workbook-is-plain = Your file was a template or allowed macros. The export is an ordinary workbook.
workbook-names-are-below = Your table has no header row, so the new columns are named below it, in row { $row } from column { $column } on.
workbook-table-stays = The new columns could not be made part of the Excel table “{ $table }”, so sorting that table would leave them behind.

## What a fresh workbook lacks.

workbook-is-fresh = This is a new workbook, because { $why }. The cells from { $files } keep their number formats, web and file links, and widths, and formulas give their values. Other sheets, title rows, charts, comments and colours were not kept.
workbook-has-company = its rows come from more than one file
workbook-has-more = yours holds rows or cells that this export leaves out
workbook-is-full = your sheet has no room for the new columns
workbook-has-macro-sheets = yours has macro sheets, which an xlsx file cannot hold
workbook-is-irregular = yours is not laid out as Excel saves one
workbook-was-not-xlsx = The number formats, links, widths, title rows and other sheets of { $files } were not kept, because Tagalong can add columns only to an xlsx workbook. To keep them, save it as xlsx and import that.
workbook-was-not-kept = The number formats, links, widths, title rows and other sheets of { $files } were not kept, because this project has no copy of that workbook. To keep them, import it into a new project.
workbook-lost-links =
    { $count ->
        [one] One link was
       *[other] { $count } links were
    } left out. A sheet holds at most 65,530, each to a web page, an email address or a file, and of up to 2,079 characters.

## What Excel cannot hold.

excel-columns = there are more than 16,384 columns
excel-rows = there are more than 1,048,575 rows
excel-place = row { $row }, column “{ $column }”
excel-long-cell = { $place } has more than 32,767 characters
excel-shows-part = The file is whole, but Excel will not show all of it: { $excess }.
excel-control-characters = Some cells hold control characters, first in { $place }. They are kept, but a spreadsheet may hide them or show a code.
