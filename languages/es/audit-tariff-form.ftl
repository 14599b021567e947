tariff-name = Nombre de la tarifa
tariff-kind-flat = Precio único
tariff-kind-tiers = Tramos
tariff-kind-timed = Por horario
tariff-kind-listed = De archivo
tariff-price = Precio del kWh
tariff-price-beyond = Precio del kWh pasados los tramos
tariff-price-otherwise = Precio del kWh el resto de las horas
tariff-other-times =
    { $place ->
        [removed] otras horas
       *[alone] Otras horas
    }
tariff-list-invitation = Algunas compañías fijan un precio para cada media hora y los publican en un archivo con una hora y un precio por fila.
tariff-list-choose = Elegir archivo de precios…
tariff-carbon = CO2 por kWh
tariff-carbon-unknown = sin dato
tariff-tax-name = Impuestos en %
tariff-a-day = al día
tariff-a-month = al mes
tariff-a-year = al año
tariff-remove = Quitar { $what }
tariff-for = { $label }: { $owner }
tariff-no-more-rows = En una tarifa no caben más.
tariff-field-kwh = { $row }, kWh
tariff-field-price = { $row }, precio
tariff-field-from = { $row }, desde
tariff-field-to = { $row }, hasta
tariff-field-months = { $row }, meses
tariff-field-days = { $row }, días
tariff-field-name = { $row }, nombre
tariff-field-dates = { $row }, fechas
tariff-tier =
    { $place ->
        [removed] tramo { $number }
       *[alone] Tramo { $number }
    }
tariff-tier-of = { $owner }, tramo { $number }
tariff-tier-size = Tramo
tariff-tier-price = Su precio
tariff-tier-first = prim.
tariff-tier-next = sig.
tariff-add-tier = Añadir tramo
tariff-tiers-monthly = Tramos de kWh al mes
tariff-tiers-daily = de kWh al día
tariff-window =
    { $place ->
        [removed] franja { $number }
       *[alone] Franja { $number }
    }
tariff-export-window =
    { $place ->
        [removed] franja de excedentes { $number }
       *[alone] Franja de excedentes { $number }
    }
tariff-demand-window =
    { $place ->
        [removed] cargo por demanda { $number }
       *[alone] Cargo por demanda { $number }
    }
tariff-more-hours = { $owner }, horas { $number }
tariff-from = Desde
tariff-to = Hasta
tariff-months = Meses
tariff-all-year = todo el año
tariff-days-every = Cada día
tariff-days-weekdays = Entre semana
tariff-days-weekends = Fin de semana
tariff-days-listed = Días «{ $name }»
tariff-band-price = Precio en esta franja
tariff-band-price-beyond = Precio pasados los tramos
tariff-demand-price = Precio del kW, cada mes
tariff-add-hours = Más horas
tariff-add-window = Añadir otro precio o temporada
tariff-add-export-window = Añadir franja de excedentes
tariff-add-demand = Añadir cargo por demanda
tariff-extras = Excedentes, cargo por demanda, factura mínima, días especiales
tariff-exports = Tus excedentes
tariff-exports-unpaid = No se pagan
tariff-exports-paid = Tienen precio
tariff-exports-netted = Balance neto
tariff-export-price = Precio del kWh excedente
tariff-demand = Un cargo por la potencia máxima del mes
tariff-peak-over = El pico es la media más alta en:
tariff-peak-minutes = { $minutes } minutos
tariff-minimum = Factura mínima
tariff-holidays = Festivos, a precio de fin de semana
tariff-dates-example = 25 dic, 2026-04-03, 2026-01-12 a 2026-01-16
tariff-day-kind =
    { $place ->
        [removed] tipo de día { $number }
       *[alone] Tipo de día { $number }
    }
tariff-day-name = Un tipo de día y sus fechas
tariff-day-new = Especial { $number }
tariff-day-in-use = Hay un precio para estos días. Cámbialo o quítalo antes.
tariff-day-start = Un día así empieza a las
tariff-day-note = Para poner precio a un tipo de día, elígelo en una franja de Por horario.
tariff-add-day-kind = Añadir un tipo de día, como los días rojos
tariff-period-of = { $charge }: periodo
tariff-kind = Tipo de precios
tariff-tier-period = Qué cuentan los tramos
