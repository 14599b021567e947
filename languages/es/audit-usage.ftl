stored-readings-expected = una lista de líneas de lecturas
stored-readings-shape = «{ $text }» no es una línea de lecturas, que lleva import o export, una hora, minutos y vatios hora.
stored-readings-years = Una lectura queda fuera de los años { $first } a { $last }.
stored-readings-minutes = «{ $text }» no es la duración de una lectura, que es de 1 a { $most } minutos.
stored-readings-energy = «{ $text }» no es un valor de 0 a { $most } vatios hora, con tres decimales como mucho.
stored-readings-order = La lectura con fecha { $time } está fuera de orden.
stored-readings-overlap = La lectura con fecha { $time } se solapa con otra más de lo que explica un cambio de hora.
stored-readings-too-many = Hay más de { $limit } lecturas en un mismo sentido.
usage-month-of-year = { $month } { $year }
usage-day = { $day } { $month }
usage-month-short-year = { $month } ’{ $year }
usage-or-more = { $power } o más
usage-moment = { $date }, { $time }
usage-span = { $first } – { $last }
usage-watts = { $watts } W
usage-kilowatts = { $kilowatts } kW
usage-minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
usage-hours = { $hours } horas
usage-days = { $days } días
usage-totals-import = En el periodo { $period }, la casa tomó { $import } de la red, es decir, { $daily } al día.
usage-totals-both = En el periodo { $period }, la casa tomó { $import } de la red, es decir, { $daily } al día, y le envió { $export }.
usage-totals-export = En el periodo { $period }, la casa envió { $export } a la red. No hay lecturas de lo que tomó: añade un archivo que las tenga.
usage-covered-none = sin lecturas
usage-covered-whole = los { $all } días
usage-covered-part = { $days } de { $all } días
usage-month-unread = { $month }: sin lecturas
usage-month-import = { $month }: { $import } en { $covered }
usage-month-export = { $month }: { $export } a la red
usage-month-both = { $month }: { $import } de la red y { $export } a la red, en { $covered }
usage-bills-spread = Cada factura se reparte por igual entre sus días.
usage-rhythm = La hora de más consumo es { $busy }, con { $most } de media, y la de menos, { $quiet }, con { $least }.
usage-rhythm-even = Todas las horas del día son iguales, con { $power } de media.
usage-always-on = El consumo permanente es de unos { $power }. Supone el { $share } de lo que la casa toma de la red y cuesta { $cost } al año.
usage-always-on-solar = El consumo permanente es de unos { $power }. Cuesta hasta { $cost } al año, y menos cuando lo cubre tu propia energía.
usage-always-on-no-hours = El consumo permanente solo se ve en lecturas de una hora o menos.
usage-always-on-unclear = Estas lecturas no muestran el consumo permanente. Hacen falta tres días enteros y una casa que tome de la red a todas las horas de la noche, cosa que puede no ocurrir si tiene batería.
usage-always-on-method = Es lo mínimo que consume la casa en un día normal, a juzgar por { $days } días.
usage-always-on-method-solar = Es lo mínimo que consume la casa en una noche normal, a juzgar por { $days } noches, ya que de día lo ocultan los paneles.
usage-always-on-causes = Las causas habituales son los frigoríficos y congeladores, la ventilación, las bombas, el router y todo lo que queda en reposo.
usage-typical-price = El coste se calcula con un precio típico hasta que escribas tu tarifa.
usage-explained-part = Tus aparatos explican el { $share } de las lecturas: { $listed } de { $metered }. El resto, { $rest }, no está en tu lista.
usage-explained-all = Tus aparatos explican todas las lecturas: { $listed } frente a los { $metered } del contador.
usage-explained-over = Tus aparatos suman { $listed } en el mismo periodo, es decir, { $rest } más que los { $metered } del contador. Alguno tiene anotada demasiada potencia, o demasiadas horas o meses de uso.
usage-explained-solar = Tus aparatos suman { $listed } en el mismo periodo, es decir, el { $share } de los { $metered } del contador. El contador no ve lo que consumes de tu propia energía, así que una lista completa suma más.
usage-gaps =
    { $count ->
        [one] Hay una laguna de { $length } sin lecturas. Se omite; no se cuenta como cero.
       *[other] Hay { $gaps } lagunas sin lecturas, de { $length } en total. Se omiten; no se cuentan como cero.
    }
usage-gap-days = { $period } ({ $length })
usage-gap-from = Desde el { $start } ({ $length })
usage-gaps-more =
    { $count ->
        [one] Una más, no más larga que estas
       *[other] { $gaps } más, ninguna más larga que estas
    }
usage-bill-date-refused =
    Escribe una fecha de { $first } a { $last }, como { $order ->
        [day-first] 31/1/2025 o 31 ene 2025
       *[month-first] 1/31/2025 o 31 ene 2025
    }.
usage-bill-too-much = Es más de lo que cabe en una factura. Escribe hasta { $most } kWh.
usage-bill-backwards = El último día debe ser posterior al primero. Comprueba ambas fechas.
usage-bill-too-long = Una factura puede abarcar hasta { $days } días. Comprueba los años.
usage-bill-no-room = En una auditoría caben hasta { $limit } lecturas, y esta está llena.
usage-bill-overlaps-bill = Algunos de estos días están en tu factura del periodo { $period }. Cambia aquí las fechas, o cambia esa factura.
usage-bill-overlaps-readings = Las lecturas de tu contador ya abarcan algunos de estos días, desde el { $date }. Escribe solo los días que les falten.
usage-column-month = Mes
usage-column-import = De la red (kWh)
usage-column-export = A la red (kWh)
usage-column-covered = Días con lecturas
usage-title-months = Mes a mes
usage-title-hours = Hora a hora
usage-title-always-on = Consumo permanente
usage-title-explained = Lo que explican los aparatos
usage-title-gaps = Lagunas
usage-key-part = Parte de un mes
usage-key-unread = Sin lectura
usage-unread = sin datos
