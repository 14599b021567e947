table-empty = El archivo está vacío. Elige otro.
table-too-large = El archivo es demasiado grande: Parlour lee hasta { $mebibytes } MiB. Divídelo en archivos más pequeños.
table-too-many-rows = El archivo tiene demasiadas filas: Parlour lee hasta { $limit }. Divídelo en archivos más pequeños.
table-other-format = Esto es { $format }, que Parlour no puede leer como tabla. En tu hoja de cálculo, elige Guardar como y luego CSV, xlsx u ods.
table-not-text = La línea { $line } tiene un NUL u otros bytes que no son texto: el archivo es binario, está dañado o es UTF-16 sin marca de orden de bytes. Vuelve a guardarlo como CSV UTF-8.
table-no-header = El archivo no tiene encabezado. Añade una primera línea que nombre las columnas { $columns }, separadas por coma, punto y coma o tabulador.
table-missing-columns = Línea { $line }: el encabezado no tiene columna para { $missing }; tiene { $found }. Añade una o cámbiale el nombre a otra.
table-no-rows = El archivo tiene encabezado, pero no filas. Añade filas debajo.
table-problem = Línea { $line }, columna { $column }: { $cause }
table-row-above-header = Esta fila está por encima del encabezado de la línea { $header }. Ponla debajo o bórrala.
table-column-twice = La columna { $letter } ({ $header }) ya indica { $name }. Borra una de las dos o cámbiale el nombre.
table-unclosed-quote = Esta celda empieza con comillas, pero no se cierran al final. Quítalas, o entrecomilla toda la celda y duplica las comillas de dentro.
table-stray-cell =
    «{ $text }» no está bajo ningún encabezado, así que la fila tiene más celdas que el encabezado. Bórralo, o pon entre comillas los valores que contengan { $separator ->
        [comma] una coma
        [semicolon] un punto y coma
        [tab] un tabulador
       *[other] el separador
    }.
table-assumed-encoding = El archivo no es Unicode, así que se ha leído como Windows-1252. Si las letras se ven mal, indica su codificación, como en --encoding windows-1250.
table-wrong-encoding = El archivo no se puede leer como { $encoding }. Indica otra codificación con --encoding.
table-unknown-encoding = Parlour no conoce la codificación «{ $label }». Indica una como windows-1250, windows-1251, shift_jis o utf-8.
table-script-arabic = Árabe
table-script-baltic = Báltico
table-script-central-european = Europa central
table-script-cyrillic = Cirílico
table-script-greek = Griego
table-script-hebrew = Hebreo
table-script-japanese = Japonés
table-script-korean = Coreano
table-script-simplified-chinese = Chino simplificado
table-script-thai = Tailandés
table-script-traditional-chinese = Chino tradicional
table-script-turkish = Turco
table-script-unicode = Unicode
table-script-vietnamese = Vietnamita
table-script-western = Europa occidental
table-format-zip = un archivo ZIP, un archivo .numbers o un .xlsx u .ods dañado
table-format-xls = un libro de Excel antiguo (.xls) o con contraseña
table-format-pdf = un documento PDF
table-format-rtf = un documento de texto enriquecido (.rtf)
table-not-an-assignment = «{ $text }» no dice qué contiene una columna. Escribe FUNCIÓN=ENCABEZADO, como en watts=Potencia.
table-column-unread = Esta columna no se ha leído.
table-unknown-numbers = Parlour no conoce esta columna, y sus números ({ $samples }) podrían cambiar el resultado. Indica qué contiene u omítela.
table-no-such-header = El archivo no tiene ninguna columna «{ $header }» que leer como { $role }; tiene { $found }.
table-no-such-role = La columna «{ $header }» no se puede leer como { $role }: este tipo de tabla no tiene esa función.
table-flag-for-numbers = Indica qué contiene una columna con --column FUNCIÓN=ENCABEZADO, u omítela con { $ignore }. Las funciones son { $roles }.
table-flag-for-columns = También puedes indicar qué contiene cada columna ({ $headers }) con --column FUNCIÓN=ENCABEZADO, y omitir una con --column ignore=ENCABEZADO. Las funciones son { $roles }.
table-sheet-read = Se ha leído la hoja «{ $sheet }», no { $others }.
table-no-such-sheet = El libro no tiene ninguna hoja «{ $sheet }» con contenido; tiene { $sheets }.
table-flag-for-sheet = { $note } Elige otra con --column sheet=NOMBRE.
workbook-damaged = El libro está dañado. Ábrelo en tu hoja de cálculo y guárdalo de nuevo, o como CSV.
workbook-locked = El libro tiene contraseña. Guarda una copia sin ella.
workbook-too-much-packed = El libro es demasiado grande: Parlour lee los que, descomprimidos, no pasan de { $mebibytes } MiB ni de { $growth } veces su tamaño. Guarda solo la hoja que necesites, como CSV.
workbook-too-much-text = El libro tiene demasiado contenido en sus celdas: Parlour lee hasta { $mebibytes } MiB, y menos si las celdas solo se repiten. Guarda solo las filas que necesites.
workbook-too-many-sheets = El libro tiene más de { $limit } hojas. Guarda solo la que necesites.
workbook-far-cell = La celda { $cell } de la hoja «{ $sheet }» está demasiado lejos: Parlour lee hasta { $columns } columnas y { $rows } filas. Bórrala y vuelve a guardar.
workbook-formula-failed = Esta fórmula da { $error } y ningún valor. Corrígela en tu hoja de cálculo, o deja que esta la calcule, y vuelve a guardar.
