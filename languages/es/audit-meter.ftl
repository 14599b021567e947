meter-on-line = Línea { $line }: { $cause }
meter-inside = { $name }, en el zip: { $cause }
meter-column-lettered = la columna { $letter }
meter-column-twin = { $header } (columna { $letter })
meter-the-values = las lecturas
meter-no-table = En este archivo no hay lecturas: Parlour busca filas que tengan una fecha, como 2024-01-31 18:30, y un número. Si una hoja de cálculo muestra las fechas como números del tipo 45322,5, dales formato de fecha y vuelve a guardarlo.
meter-no-values = En este archivo no hay lecturas, solo sus encabezados. Vuelve a descargarlo con otras fechas.
meter-not-electricity = Este archivo no tiene lecturas de consumo eléctrico, solo de gas o de otra cosa. Descarga el de electricidad.
meter-is-prices = Este archivo contiene precios, no el consumo de una casa. Ábrelo como tarifa.
meter-xml-foreign = Este archivo XML no tiene lecturas de Green Button. Descarga el de consumo («usage») o el de datos por intervalos («interval data»).
meter-zip-foreign = Este zip no tiene ningún archivo CSV o de Green Button con lecturas de electricidad.
meter-zip-damaged = El zip está dañado, tiene contraseña o está comprimido de forma poco habitual. Descomprímelo tú y abre lo que contiene.
meter-zip-too-many = El zip tiene más de { $limit } archivos. Descomprímelo tú y abre los que tengan lecturas.
meter-zip-too-large = El zip ocupa más de { $mebibytes } MiB descomprimido, que es más de lo que lee Parlour. Descarga menos años de una vez.
meter-too-many = Hay demasiadas lecturas: en una auditoría caben hasta { $limit } en cada sentido. Usa menos años o intervalos más largos.
meter-too-many-registers = El archivo tiene más de { $limit } contadores o tipos de lectura. Usa uno de una sola casa.
meter-too-wide = La tabla tiene más columnas que el archivo de un contador.
meter-xml-damaged = El XML está dañado o cortado en este punto. Vuelve a descargar el archivo.
meter-xml-unlinked = El archivo no dice qué miden sus lecturas. Descárgalo de nuevo, o como CSV.
meter-nem12-heading = Un archivo NEM12 necesita aquí un registro 200, con la conexión, el sufijo, kWh o Wh y los minutos de un intervalo. Vuelve a descargar el archivo.
meter-nem12-day = Este día del archivo NEM12 debería tener una fecha, { $count } valores y un indicador de calidad. Vuelve a descargar el archivo.
meter-nem12-kind = En un archivo NEM12, un día empieza por 300, y este no. Vuelve a descargar el archivo.
meter-nem12-quality = Este registro 400 nombra intervalos que el día de encima no tiene. Vuelve a descargar el archivo.
meter-not-a-number = «{ $text }» no es un número. Corrígelo, o vacía la celda para dejar una laguna.
meter-not-a-time = «{ $text }» no es una fecha u hora que Parlour pueda leer. Escríbela como 2024-01-31 18:30.
meter-no-time = Esta fila tiene valor, pero no hora. Ponle una o bórrala.
meter-stray-cell = «{ $text }» no está bajo ningún encabezado. Si es el resto de un número con coma decimal, guarda el archivo con punto y coma entre las celdas.
meter-out-of-years = La fecha no está entre los años { $first } y { $last }.
meter-bad-length = Esta lectura no termina después de empezar, o dura más de { $days } días. Corrige sus horas.
meter-one-reading = Una sola hora no dice cuánto dura su lectura. Añade una columna para su final o usa un archivo con más lecturas.
meter-lost-mark = { $text } está muy por encima de los demás valores, como si hubiera perdido el signo decimal. Pasa con las hojas de cálculo configuradas para otro país. Usa el archivo tal como se descargó.
meter-ask-unit = El archivo no indica la unidad de { $name }: kWh, Wh, kW o W.
meter-ask-edge = El archivo no dice si una hora como { $time } es el inicio o el final de su lectura.
meter-ask-order = El archivo no aclara si en { $text } va primero el día o el mes.
meter-other-order = { $text } tiene el día y el mes en orden inverso al de las fechas anteriores.
meter-ask-notation = El archivo no aclara si el signo de { $text } separa decimales o miles.
meter-ask-counting = Los números de { $name } solo crecen, así que podrían ser el total acumulado del contador o el consumo de cada intervalo.
meter-ask-which-column = El consumo podría estar en más de una columna: { $names }.
meter-ask-unknown-column = Parlour no sabe qué son los números de { $name }, y pueden cambiar el total.
meter-ask-value-column = No se sabe qué columna contiene la energía consumida.
meter-ask-time-column = No se sabe qué columna contiene la fecha.
meter-ask-rows = Las filas miden cosas distintas, y no está claro cuál es el contador de la casa: { $labels }.
meter-no-such-rows = Ninguna fila es del tipo elegido.
meter-overlap = Las líneas { $one } y { $other } tienen lectura para el mismo momento ({ $time }), como si el archivo fuera de más de un contador.
meter-too-much = { $energy } en { $length } es más de lo que puede consumir una casa. Puede que la unidad sea otra, que los números sean totales acumulados o que una hoja de cálculo haya quitado un signo decimal.
meter-prices-which = El precio podría estar en más de una columna: { $names }. Borra todas menos una.
meter-prices-order = { $cause } Escribe las fechas como 2024-01-31.
meter-prices-none = La lista tiene horas, pero no precios.
meter-remark-repeated =
    { $count ->
        [one] Una hora aparece dos veces y solo se cuenta una vez.
       *[other] { $count } horas aparecen dos veces y solo se cuentan una vez.
    }
meter-remark-total =
    { $count ->
        [one] Se omite una fila con un total.
       *[other] Se omiten { $count } filas con totales.
    }
meter-remark-reset =
    { $count ->
        [one] El total acumulado baja una vez, como cuando se cambia un contador. Ese intervalo es una laguna.
       *[other] El total acumulado baja { $count } veces, como cuando se pone a cero un contador. Esos intervalos son lagunas.
    }
meter-remark-guessed-bill = Una factura no tiene otra contigua que indique su duración, y se supone que dura como la mayoría.
meter-remark-net = Los valores negativos se toman como energía enviada a la red.
meter-remark-localised = Las horas se pasan a la zona horaria de este equipo.
meter-remark-connections = Se suman las conexiones { $meters }.
meter-remark-meters = Se suman los { $count } contadores de electricidad del archivo.
meter-remark-rows-left-out = Se omiten estas filas: { $labels }.
meter-remark-columns-left-out = Se omiten estas columnas: { $names }.
meter-remark-entry-left-out = { $name } no tiene lecturas de electricidad y se omite.
meter-time = { $date } { $hour }
meter-minutes =
    { $count ->
        [one] 1 minuto
        [60] 1 hora
       *[other] { $count } minutos
    }
meter-hours = { $count } horas
meter-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
meter-found-import = Del { $first } al { $last }, la casa tomó { $import } de la red.
meter-found-export = Del { $first } al { $last }, la casa envió { $export } a la red.
meter-found-both = Del { $first } al { $last }, la casa tomó { $import } de la red y le envió { $export }.
meter-even =
    { $count ->
        [one] 1 lectura
       *[other] { $many } lecturas
    } de { $length }
meter-uneven = { $many } lecturas de aproximadamente { $length }
meter-no-gaps = { $counted }, sin lagunas.
meter-gaps =
    { $counted }, con { $count ->
        [one] una laguna de { $missing },
       *[other] { $count } lagunas de { $missing } en total. La más larga va
    } del { $from } al { $to }.
meter-nothing-new = La auditoría ya tiene todas estas lecturas.
meter-overlaps-known = La auditoría ya tiene lecturas de { $length } de este periodo. Ahí cuentan las más detalladas o, si no, las de este archivo, y nada se cuenta dos veces.
meter-read-green-button = Leído como XML de Green Button.
meter-read-nem12 = Leído como NEM12, cuyas horas son UTC+10 todo el año.
meter-read-layout = Leído como tabla de { $layout }: { $settings }.
meter-read-table = Leído como tabla: { $settings }.
meter-read-column =
    { $flow ->
        [labelled] consumo o excedentes en { $names }, según indique { $direction }
        [export] excedentes en { $names }
        [net] consumo menos excedentes en { $names }
       *[import] consumo en { $names }
    }
meter-read-energy = { $unit } en cada intervalo
meter-read-power = potencia media en { $unit }
meter-read-running = totales acumulados en { $unit }
meter-read-starts = las horas marcan el inicio
meter-read-ends = las horas marcan el final
meter-read-order =
    { $order ->
        [day-first] el día antes del mes
       *[month-first] el mes antes del día
    }
meter-account = { $how } { $found } { $coverage }
meter-no-such-column = Ningún archivo del contador tiene una columna con el encabezado «{ $header }». Indica el encabezado tal como está en el archivo, o la letra de la columna.
meter-not-a-filter = Escribe ENCABEZADO=TEXTO, como en Contador=12345.
meter-flag-columns = Indica cuál es cuál con --column time=ENCABEZADO, --column kwh=ENCABEZADO, --column export=ENCABEZADO o --column ignore=ENCABEZADO.
meter-flag-unit = Indica qué son los valores con --meter-unit kwh, wh, kw o w, y con --meter-values running si son totales.
meter-flag-counting = Añade --meter-values running o --meter-values interval.
meter-flag-edge = Añade --meter-times start o --meter-times end.
meter-flag-order = Añade --day-first o --month-first.
meter-flag-notation = Añade --meter-decimal point o --meter-decimal comma.
meter-flag-rows = Elige las filas que leer con --meter-rows ENCABEZADO=TEXTO.
