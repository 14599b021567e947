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

table-format-zip = a spreadsheet in its own format (.xlsx, .ods or .numbers) or a ZIP archive
table-format-xls = an Excel workbook (.xls)
table-format-pdf = a PDF document
table-format-rtf = a rich-text document (.rtf)
