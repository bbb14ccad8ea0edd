### Reading and writing the person's files.

file-unreadable = Could not read { $file }: { $reason }. Check the file, or choose another.
file-unwritable = Could not write { $file }: { $reason }. Put that right, or choose another name or folder.
file-has-no-documents = { $file } has no documents: { $why }.
encoding = { $file } is not text in the { $encoding } encoding. Choose the encoding that it was saved in; Excel in western Europe and the Americas uses windows-1252.
unknown-encoding = “{ $name }” is not an encoding. Examples are utf-8, windows-1252 and shift_jis.
unsupported-file = { $file } is { $kind }, which Tagalong does not read. Save it as CSV and import that.
unclosed-quote = { $file }, line { $line }: a quotation mark opens a cell and does not close it. Close or remove the mark, and import the file again.
# There are always at least two cells.
too-many-cells =
    { $file }, line { $line }: there are { $found } cells but only { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }. A cell that contains { $separator } needs quotation marks around it.
no-such-column = There is no column “{ $name }”. The columns are: { $columns }.
unknown-export-format = Cannot tell what to write from the name { $file }. End it in .xlsx, .csv, .tsv, .jsonl or .ris.
file-too-large = { $file } is over Tagalong’s limit of { $limit }. Split it, or remove what is not needed.
far-cell = { $file } has cells as far out as row { $row } and column { $column }, which is too wide an area to read. Delete any stray cell there, or save it as xlsx.
file-syntax = { $file } is not valid { $format }: { $reason }. Correct it, or export it again from where it came.
broken-file = { $file } is damaged, or is not really { $kind }. Get a fresh copy, or open it in the program that made it and save it again.
unknown-file = { $file } is damaged, or is not a workbook or a document that Tagalong reads. Save it again as xlsx, docx or PDF. If it is an archive, unpack it and import the folder.
file-needs-password = { $file } is protected by a password. Save a copy without one, and import that.
file-takes-too-long = { $file } takes too long to read, and may be damaged. Save it again, or in smaller parts.
no-such-sheet = { $file } has no sheet “{ $name }”. It has: { $sheets }.
file-has-no-text = { $file } has no text in it. If it is a scan, it needs text recognition (OCR) first.
file-repeated = { $file } was given more than once, and is read only the first time.
not-a-document = { $file } is not a txt, docx or PDF file.
beyond-excel = A workbook cannot hold this: { $excess }. Export as CSV or JSON Lines instead.
not-references = RIS is for references, and these rows have no column “title”. Choose another format.

## Why a file has no documents.

file-is-empty = it is empty
file-ends-before-row = there is nothing from that row on
file-is-only-header = there is only a header
file-has-no-list = it has no list of records
file-has-no-sheet = it has no sheet
folder-has-no-documents = it has no txt, docx or PDF file that can be read

## Why a file cannot be read or written.

file-ends-early = it stops before its end
file-mistake-at = there is a mistake in line { $line }, near character { $column }
file-mistake-in-line = there is a mistake in the reference at line { $line }
file-mistake = something in it is wrongly written
file-is-word = a Word file
file-is-pdf = a PDF file
file-is-excel = an Excel file
file-is-database = a database
temporary-folder-unusable = the system’s temporary folder cannot be used, since { $reason }
no-room-for-workbook = there is no room on the disk, or in the system’s temporary folder

## The system’s reasons, about a file or a folder that the sentence has named.

io-missing = it, or the folder that it belongs in, does not exist
io-no-permission = you do not have permission
io-in-use = another program is using it
io-in-use-or-no-permission = another program is using it, or you do not have permission
io-name-taken = something of that name is already there
io-disk-full = the disk is full
io-over-quota = your share of the disk is full
io-too-large = it is larger than the disk allows
io-read-only = the disk is read-only
io-bad-name = its name is too long, or has a character that is not allowed
io-is-folder = it is a folder, not a file
io-not-folder = part of its path is a file, not a folder
io-out-of-memory = the computer has run out of memory
io-other = the system reported a fault, perhaps in the disk or the connection to it

## What divides cells.

cells-by-commas = commas
cells-by-semicolons = semicolons
cells-by-tabs = tabs
cells-by-bars = vertical bars
cells-by-own-separator = the file's own separator

## The most that is read.

limit-file = 1 GB
limit-unpacked = 1 GB once unpacked
limit-document = 200 MB in one document
limit-cell = 10 MB in one cell
limit-rows = 5,000,000 rows
limit-columns = 16,384 columns
limit-cells = 100,000,000 cells
limit-filled = 25,000,000 filled cells
limit-nesting = 32 levels of nesting

## What Excel cannot hold.

excel-columns = there are more than 16,384 columns
excel-rows = there are more than 1,048,575 rows
excel-place = row { $row }, column “{ $column }”
excel-long-cell = { $place } has more than 32,767 characters
excel-shows-part = The file is whole, but Excel will not show all of it: { $excess }.
excel-control-characters = Some cells hold control characters, first in { $place }. They are kept, but a spreadsheet may hide them or show a code.

## Kinds of file.

file-kind-table = a table
file-kind-plain-text = plain text
file-kind-workbook = a workbook
file-kind-document = a document
file-kind-folder = a folder
file-kind-json = JSON
file-kind-json-lines = JSON Lines
file-kind-ris = RIS
file-kind-pubmed = PubMed

## Encodings.

encoding-utf-8 = Unicode (UTF-8)
encoding-windows-1252 = Western European (Windows)
encoding-macintosh = Western European (older Macs)
encoding-windows-1250 = Central European
encoding-windows-1251 = Cyrillic
encoding-windows-1253 = Greek
encoding-windows-1254 = Turkish
encoding-windows-1255 = Hebrew
encoding-windows-1256 = Arabic
encoding-windows-874 = Thai
encoding-shift-jis = Japanese
encoding-gb18030 = Simplified Chinese
encoding-big5 = Traditional Chinese
encoding-euc-kr = Korean
encoding-utf-16le = Unicode (UTF-16)
