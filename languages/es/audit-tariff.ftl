tariff-says-price = { $price } por kWh
tariff-says-otherwise = el resto a { $price } por kWh
tariff-says-band = { $price } { $times }
tariff-says-tiered-band = { $price } { $times } (pero { $tiers })
tariff-says-tier =
    { $price } para los { $place ->
        [0] primeros
       *[other] siguientes
    } { $kwh } kWh del { $period ->
        [day] día
       *[month] mes
    }
tariff-says-price-list =
    { $many } { $count ->
        [one] precio
       *[other] precios
    } de lista del { $first } al { $last }
tariff-says-holidays =
    { $count ->
        [one] { $count } festivo
       *[other] { $count } festivos
    } a precio de fin de semana
tariff-says-daily = { $sum } al día
tariff-says-monthly = { $sum } al mes
tariff-says-yearly = { $sum } al año
tariff-says-minimum = una factura mínima de { $charge }
tariff-says-demand = { $price } por kW del pico del mes { $times }
tariff-says-export = { $price } por kWh excedente
tariff-says-export-band = { $price } por kWh excedente { $times }
tariff-says-other-export = { $price } por cualquier otro kWh excedente
tariff-says-netted = excedentes descontados del consumo
tariff-says-tax = { $percent } % de impuestos
tariff-when-all-day = todo el día
tariff-when-weekdays = { $hours } entre semana
tariff-when-weekends = { $hours } los fines de semana
tariff-when-listed = { $hours } los días «{ $name }»
tariff-when-months = { $times } en { $months }
tariff-rates-mixed = Una tarifa no puede tener a la vez tramos y franjas horarias. Deja solo un tipo.
tariff-rates-overlap = Las franjas { $first } y { $second } se solapan. Da a cada minuto un solo precio.
tariff-rates-too-many = Una tarifa puede tener hasta { $most } tramos o franjas. Junta algunos.
tariff-standing-doubt =
    { $day } al día son { $year } al año. Si son { $coins ->
        [pence] peniques
       *[cents] céntimos
    }, escribe { $meant }.
tariff-standing-weekly = Un cargo es por día, mes o año. Escribe su séptima parte como cargo por día.
tariff-not-a-date = «{ $text }» no es una fecha. Escribe fechas como 2026-04-03, o 25 dic para todos los años.
tariff-not-a-run = Tras «{ $first } a» debe ir una fecha posterior, como en 2026-01-12 a 2026-01-16.
tariff-too-many-dates = En una lista caben hasta { $most } días. Quita los más antiguos.
tariff-clash = Dos precios se solapan: { $first }, y { $second }. Da a cada minuto un solo precio, o pon uno por completo dentro del otro.
tariff-too-large = Una tarifa admite hasta { $prices } precios o tramos por lista, { $times } intervalos de horas y { $lists } tipos de día. Junta algunos.
tariff-no-such-list = Hay un precio para los días «{ $name }», pero no se ha indicado ninguno. Indícalos o elige otros días.
tariff-list-twice = Dos tipos de día se llaman { $name }. Cambia el nombre de uno.
tariff-date-twice = { $date } figura en dos tipos de día. Deja esa fecha solo en uno.
tariff-band-malformed = Un precio no tiene horas, o tiene tramos aunque es de demanda o de excedentes.
tariff-price-list-size = Una lista de precios tiene de 1 a { $most } precios, cada uno para un día o menos.
tariff-price-list-year = Un precio con fecha { $time } queda fuera de los años que lee Parlour.
tariff-other-currency = { $file } tiene los precios en { $theirs }, y esta auditoría está en { $ours }. No se convierte nada.
tariff-file-unknown = Esto no es una tarifa. Parlour lee sus propios archivos de tarifa, registros URDB en JSON y listas de precios por medias horas.
urdb-too-large = Un archivo URDB puede ocupar hasta { $mebibytes } MiB. Descarga solo los registros que quieras comparar.
urdb-not-json = Esto no es un JSON completo: { $cause }. Vuelve a descargar el registro.
urdb-record-count = El archivo tiene { $count } registros. Parlour admite de 1 a { $most } cada vez.
urdb-in-record = Registro { $number }: { $cause }
urdb-unhonoured = Este registro tiene { $what }, algo que Parlour no sabe calcular, así que su factura saldría mal. Si eso no afecta a tu casa, escribe los precios a mano.
urdb-missing = Este registro URDB no está completo: no tiene { $field }. Descárgalo como JSON con detail=full.
urdb-malformed = No se puede leer el campo { $field } del registro: { $cause }. Vuelve a descargar el registro.
urdb-no-such-period = Un horario nombra el periodo { $period }, que no está en { $field }. Vuelve a descargar el registro.
urdb-tiers-out-of-order = Cada tramo, salvo el último, necesita un max mayor que el del anterior. Escribe los precios a mano.
urdb-mixed-tiers = tramos tanto en «kWh» como en «kWh daily»
urdb-two-minimums = dos cargos mínimos distintos
urdb-tiered-export = un precio de venta que cambia de un tramo a otro
urdb-demand-unit = un cargo por demanda en «{ $unit }»
urdb-demand-tiers = tramos en su { $field }
