### Reading and writing the person's files.

file-unreadable = Could not read { $file }: { $reason }. Check the file, or choose another.
file-unwritable = Could not write { $file }: { $reason }. Put that right, or choose another name or folder.
file-has-no-documents = { $file } has no documents: { $why }.
encoding = { $file } is not text in the { $encoding } encoding. Choose the encoding that it was saved in; Excel in western Europe and the Americas uses windows-1252.
unknown-encoding = “{ $name }” is not an encoding. Examples are utf-8, windows-1252 and shift_jis.
unsupported-file = { $file } is { $kind }, which Tagalong does not read. { $advice }
not-text = { $file } is not a kind of file that Tagalong reads. If it is plain text after all, choose the UTF-16 encoding.
unclosed-quote = { $file }, line { $line }: a quotation mark opens a cell and does not close it. Close or remove the mark, and import the file again.
# There are always at least two cells.
too-many-cells =
    { $file }, line { $line }: there are { $found } cells but only { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }. A cell that contains { $separator } needs quotation marks around it.
no-such-column = There is no column “{ $name }”. The columns are: { $columns }.
unknown-export-format = Cannot tell what to write from the name { $file }. End it in .xlsx, .csv, .tsv, .jsonl, .ris, .sav or .parquet.
file-too-large = { $file } is over Tagalong’s limit of { $limit }. Split it, or remove what is not needed.
far-cell = { $file } has cells as far out as row { $row } and column { $column }, which is too wide an area to read. Delete any stray cell there, or save it as xlsx.
file-syntax = { $file } is not valid { $format }: { $reason }. Correct it, or export it again from where it came.
broken-file = { $file } is damaged or incomplete, and cannot be read as { $kind }. Get a fresh copy, or open it in the program that made it and save it again.
unknown-file = { $file } is damaged or incomplete. Get a fresh copy, or open it in the program that made it and save it again as a workbook or a document.
file-needs-password = { $file } is protected by a password. Save a copy without one, and import that.
file-takes-too-long = { $file } takes too long to read, and may be damaged. Save it again, or in smaller parts.
file-takes-too-much-memory = { $file } needs far more memory to read than a file of its size should, and may be damaged. Save it again, or in smaller parts.
file-stopped-reader = { $file } could not be read: it is damaged, or too intricate. Open it in the program that made it, and save it again.
reader-not-started = Tagalong could not start its reader for { $file }: { $reason }. Close Tagalong, open it again, and try once more.
no-such-sheet = { $file } has no sheet “{ $name }”. It has: { $sheets }.
file-has-no-text = { $file } has no text in it. If it is a scan, it needs text recognition (OCR) first.
file-repeated = { $file } was given more than once, and is read only the first time.
not-a-document = { $file } is not a text, Word, OpenDocument, RTF, PDF, web or mail file.
beyond-excel = A workbook cannot hold this: { $excess }. Export as CSV or JSON Lines instead.

## Why a file has no documents.

file-is-empty = it is empty
file-ends-before-row = there is nothing from that row on
file-is-only-header = there is only a header
file-has-no-list = it has no list of records
file-has-no-sheet = it has no sheet
folder-has-no-documents = it holds no text, Word, OpenDocument, RTF, PDF, web or mail file. To import tables or references, choose the files themselves

## Why a file cannot be read or written.

file-ends-early = it stops before its end
file-mistake-at = there is a mistake in line { $line }, near character { $column }
file-mistake = something in it is wrongly written

## What is not read, and what to do about it.

foreign-picture = a picture ({ $name })
foreign-sound = a sound recording ({ $name })
foreign-video = a video ({ $name })
foreign-archive = a compressed archive ({ $name })
foreign-slides = a presentation ({ $name })
foreign-book = an e-book ({ $name })
foreign-database = a database
foreign-program = a program
foreign-old-word = a Word file of the old kind (.doc)
foreign-shortcut = a shortcut to another file
foreign-lock-file = a lock file that Office keeps beside an open one
foreign-xml = XML of an unknown kind
foreign-named = in the { $name } format
advice-recognise-text = If it shows text, it needs text recognition (OCR) first.
advice-transcribe = Have it transcribed, and import the transcript.
advice-unpack = Unpack it, and import what is inside.
advice-save-pdf = Save it as PDF, and import that.
advice-save-document = Save it as docx or PDF, and import that.
advice-save-table = Export its data as CSV or Excel, and import that.
advice-save-references = Export its references as RIS, and import that.
advice-save-mail = Save the messages as .eml or .mbox, or export them as CSV.
advice-real-file = Import the file that it stands for.
advice-choose-another = Choose another file.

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
limit-outer-key = 2,000 bytes in the name of a nested record
limit-nesting = 32 levels of nesting

## Kinds of file.

file-kind-table = a table
file-kind-plain-text = plain text
file-kind-workbook = a workbook
file-kind-folder = a folder
file-kind-json = JSON
file-kind-json-lines = JSON Lines
file-kind-spss = an SPSS file
file-kind-parquet = a Parquet file
file-kind-web-page = a web page
file-kind-xml-spreadsheet = an XML spreadsheet
file-kind-word = a Word file
file-kind-odt = an OpenDocument text
file-kind-pdf = a PDF file
file-kind-rtf = an RTF document
file-kind-mail = an e-mail
file-kind-mailbox = a mailbox
file-kind-ris = RIS
file-kind-pubmed = PubMed
file-kind-bibtex = BibTeX
file-kind-web-of-science = Web of Science
file-kind-endnote-xml = EndNote XML
file-kind-endnote-tagged = EndNote’s tagged format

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
