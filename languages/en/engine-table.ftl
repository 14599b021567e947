## Why a file is refused

table-empty = The file is empty. Choose another.
table-too-large = The file is too large: Parlour reads up to { $mebibytes } MiB. Split it into smaller files.
table-too-many-rows = The file has too many rows: Parlour reads up to { $limit }. Split it into smaller files.
table-other-format = This is { $format }, which Parlour cannot read as a table. In your spreadsheet choose Save As, then CSV, xlsx or ods.
table-not-text = Line { $line } has a NUL or other bytes that are not text: the file is binary, damaged, or UTF-16 without a byte-order mark. Save it again as CSV UTF-8.
# $columns, $missing and $roles are English headers and roles, which are typed. So are flags.
table-no-header = The file has no header. Add a first line that names the columns { $columns }, with commas, semicolons or tabs between them.
table-missing-columns = Line { $line }: the header has no column for { $missing }; it has { $found }. Add or rename one.
table-no-rows = The file has a header but no rows. Add rows under it.

## What is wrong with one cell: the $cause of table-problem

table-problem = Line { $line }, column { $column }: { $cause }
table-row-above-header = This row is above the header on line { $header }. Move it below, or delete it.
table-column-twice = Column { $letter } ({ $header }) gives { $name } already. Delete or rename one of the two.
table-unclosed-quote = A quotation mark opens this cell, but none closes it at its end. Remove the mark, or quote the whole cell and double the marks inside it.
table-stray-cell =
    "{ $text }" is under no header, so the row has more cells than the header. { $separator ->
        [comma] Delete it, or put quotation marks around a value that has a comma in it.
        [semicolon] Delete it, or put quotation marks around a value that has a semicolon in it.
        [tab] Delete it, or put quotation marks around a value that has a tab in it.
       *[other] Delete it, or put quotation marks around a value that has the separator in it.
    }

## Encodings

table-assumed-encoding = The file is not Unicode, so it was read as Windows-1252. If its letters look wrong, name its encoding, as in --encoding windows-1250.
table-wrong-encoding = The file does not read as { $encoding }. Name another with --encoding.
table-unknown-encoding = "{ $label }" is not an encoding that Parlour knows. Name one such as windows-1250, windows-1251, shift_jis or utf-8.

table-script-arabic = Arabic
table-script-baltic = Baltic
table-script-central-european = Central European
table-script-cyrillic = Cyrillic
table-script-greek = Greek
table-script-hebrew = Hebrew
table-script-japanese = Japanese
table-script-korean = Korean
table-script-simplified-chinese = Simplified Chinese
table-script-thai = Thai
table-script-traditional-chinese = Traditional Chinese
table-script-turkish = Turkish
table-script-unicode = Unicode
table-script-vietnamese = Vietnamese
table-script-western = Western European

## What a file is that is no table: the $format of table-other-format

table-format-zip = a ZIP archive, a .numbers file, or an .xlsx or .ods file that is damaged
table-format-xls = an old Excel workbook (.xls) or one with a password
table-format-pdf = a PDF document
table-format-rtf = a rich-text document (.rtf)

## Saying which column is which

table-not-an-assignment = "{ $text }" does not say what a column holds. Write ROLE=HEADER, as in watts=Potencia.
table-column-unread = This column was not read.
table-unknown-numbers = Parlour does not know this column, and its numbers ({ $samples }) might change the answer. Say what it holds, or leave it out.
table-no-such-header = The file has no column "{ $header }" to read as { $role }; it has { $found }.
table-no-such-role = Column "{ $header }" cannot be read as { $role }: this kind of table has no such role.
table-flag-for-numbers = Say what a column holds with --column ROLE=HEADER, or leave it out with { $ignore }. The roles are { $roles }.
table-flag-for-columns = Or say which of { $headers } holds what with --column ROLE=HEADER, and leave one out with --column ignore=HEADER. The roles are { $roles }.

## Workbooks

table-sheet-read = The sheet "{ $sheet }" was read, not { $others }.
table-no-such-sheet = The workbook has no sheet "{ $sheet }" with anything in it; it has { $sheets }.
table-flag-for-sheet = { $note } Choose another with --column sheet=NAME.
workbook-damaged = The workbook is damaged. Open it in your spreadsheet, and save it again or as CSV.
workbook-locked = The workbook has a password. Save a copy without one.
workbook-too-much-packed = The workbook is too large: Parlour reads one that unpacks to at most { $mebibytes } MiB and { $growth } times its size. Save only the sheet that you need, as CSV.
workbook-too-much-text = The workbook has too much in its cells: Parlour reads up to { $mebibytes } MiB, and less of cells that only repeat. Save only the rows that you need.
workbook-too-many-sheets = The workbook has more than { $limit } sheets. Save only the one that you need.
workbook-far-cell = Cell { $cell } of the sheet "{ $sheet }" is too far out: Parlour reads up to { $columns } columns and { $rows } rows. Delete it, and save again.
workbook-formula-failed = The formula here gives { $error } and no value. Mend it in your spreadsheet, or let that work it out, and save again.
