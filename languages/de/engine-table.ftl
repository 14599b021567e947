table-empty = Die Datei ist leer. Wähle eine andere.
table-too-large = Die Datei ist zu groß: Parlour liest bis zu { $mebibytes } MiB. Teile sie in kleinere Dateien auf.
table-too-many-rows = Die Datei hat zu viele Zeilen: Parlour liest bis zu { $limit }. Teile sie in kleinere Dateien auf.
table-other-format = Das ist { $format }. Parlour kann das nicht als Tabelle lesen. Wähle in deiner Tabellenkalkulation „Speichern unter“ und dann CSV, xlsx oder ods.
table-not-text = Zeile { $line } enthält ein NUL oder andere Bytes, die kein Text sind: Die Datei ist binär, beschädigt oder UTF-16 ohne Byte-Order-Mark. Speichere sie neu als CSV UTF-8.
table-no-header = Die Datei hat keine Kopfzeile. Füge eine erste Zeile mit den Spaltennamen { $columns } ein, getrennt durch Kommas, Semikolons oder Tabulatoren.
table-missing-columns = Zeile { $line }: Die Kopfzeile hat keine Spalte für { $missing }; sie enthält { $found }. Füge eine hinzu oder benenne eine um.
table-no-rows = Die Datei hat nur eine Kopfzeile. Füge darunter Zeilen hinzu.

table-problem = Zeile { $line }, Spalte { $column }: { $cause }
table-row-above-header = Diese Zeile steht über der Kopfzeile in Zeile { $header }. Verschiebe sie darunter oder lösche sie.
table-column-twice = Spalte { $letter } ({ $header }) gibt { $name } schon an. Lösche eine der beiden oder benenne sie um.
table-unclosed-quote = Diese Zelle beginnt mit einem Anführungszeichen, endet aber nicht mit einem. Entferne es, oder setze die ganze Zelle in Anführungszeichen und verdopple die darin.
table-stray-cell =
    „{ $text }“ steht unter keiner Überschrift, die Zeile hat also mehr Zellen als die Kopfzeile. { $separator ->
        [comma] Lösche es oder setze Werte, die ein Komma enthalten, in Anführungszeichen.
        [semicolon] Lösche es oder setze Werte, die ein Semikolon enthalten, in Anführungszeichen.
        [tab] Lösche es oder setze Werte, die einen Tabulator enthalten, in Anführungszeichen.
       *[other] Lösche es oder setze Werte, die das Trennzeichen enthalten, in Anführungszeichen.
    }

table-assumed-encoding = Die Datei ist nicht in Unicode und wurde daher als Windows-1252 gelesen. Sehen die Buchstaben falsch aus, gib ihre Kodierung an, etwa mit --encoding windows-1250.
table-wrong-encoding = Die Datei lässt sich nicht als { $encoding } lesen. Gib mit --encoding eine andere Kodierung an.
table-unknown-encoding = Die Kodierung „{ $label }“ kennt Parlour nicht. Nenne eine wie windows-1250, windows-1251, shift_jis oder utf-8.

table-script-arabic = Arabisch
table-script-baltic = Baltisch
table-script-central-european = Mitteleuropäisch
table-script-cyrillic = Kyrillisch
table-script-greek = Griechisch
table-script-hebrew = Hebräisch
table-script-japanese = Japanisch
table-script-korean = Koreanisch
table-script-simplified-chinese = Chinesisch, vereinfacht
table-script-thai = Thai
table-script-traditional-chinese = Chinesisch, traditionell
table-script-turkish = Türkisch
table-script-unicode = Unicode
table-script-vietnamese = Vietnamesisch
table-script-western = Westeuropäisch

table-format-zip = ein ZIP-Archiv, eine .numbers-Datei oder eine beschädigte .xlsx- oder .ods-Datei
table-format-xls = eine alte Excel-Arbeitsmappe (.xls) oder eine mit Passwort
table-format-pdf = ein PDF-Dokument
table-format-rtf = ein Rich-Text-Dokument (.rtf)

table-not-an-assignment = „{ $text }“ sagt nicht, was eine Spalte enthält. Schreibe ROLLE=SPALTE, etwa watts=Leistung.
table-column-unread = Diese Spalte wurde nicht gelesen.
table-unknown-numbers = Parlour kennt diese Spalte nicht, und ihre Zahlen ({ $samples }) könnten das Ergebnis ändern. Gib an, was sie enthält, oder lass sie weg.
table-no-such-header = Die Datei hat keine Spalte „{ $header }“, die sich als { $role } lesen ließe; sie enthält { $found }.
table-no-such-role = Die Spalte „{ $header }“ lässt sich nicht als { $role } lesen: Diese Rolle gibt es in solchen Tabellen nicht.
table-flag-for-numbers = Gib mit --column ROLLE=SPALTE an, was eine Spalte enthält, oder lass sie mit { $ignore } weg. Die Rollen sind { $roles }.
table-flag-for-columns = Oder gib mit --column ROLLE=SPALTE an, welche der Spalten { $headers } was enthält, und lass eine mit --column ignore=SPALTE weg. Die Rollen sind { $roles }.

table-sheet-read = Gelesen wurde das Blatt „{ $sheet }“, nicht { $others }.
table-no-such-sheet = Die Arbeitsmappe hat kein Blatt „{ $sheet }“ mit Inhalt; sie enthält { $sheets }.
table-flag-for-sheet = { $note } Wähle ein anderes mit --column sheet=NAME.
workbook-damaged = Die Arbeitsmappe ist beschädigt. Öffne sie in deiner Tabellenkalkulation und speichere sie neu oder als CSV.
workbook-locked = Die Arbeitsmappe hat ein Passwort. Speichere eine Kopie ohne.
workbook-too-much-packed = Die Arbeitsmappe ist zu groß: Parlour liest sie nur, wenn sie entpackt höchstens { $mebibytes } MiB und das { $growth }-Fache ihrer Größe hat. Speichere nur das Blatt, das du brauchst, als CSV.
workbook-too-much-text = In den Zellen der Arbeitsmappe steht zu viel: Parlour liest bis zu { $mebibytes } MiB, und weniger, wenn sich Zellen nur wiederholen. Speichere nur die Zeilen, die du brauchst.
workbook-too-many-sheets = Die Arbeitsmappe hat mehr als { $limit } Blätter. Speichere nur das, das du brauchst.
workbook-far-cell = Die Zelle { $cell } im Blatt „{ $sheet }“ liegt zu weit außen: Parlour liest bis zu { $columns } Spalten und { $rows } Zeilen. Lösche sie und speichere neu.
workbook-formula-failed = Die Formel hier ergibt { $error } und keinen Wert. Korrigiere sie in deiner Tabellenkalkulation oder lass sie dort berechnen, und speichere neu.
