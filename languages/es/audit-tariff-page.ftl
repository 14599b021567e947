tariff-chooser = Tarifa que se edita
tariff-mine-named = { $name } (la mía)
tariff-add = Añadir tarifa
tariff-import = Importar…
tariff-save = Guardar en archivo…
tariff-adopt = Hacerla mía
tariff-discard = Quitarla
tariff-mend-first = Corrige antes el campo que tiene un mensaje debajo.
tariff-mend = Corrige el campo que tiene un mensaje debajo
tariff-year-own = Un año con mi tarifa
tariff-year-other = Un año con { $name }
tariff-nothing-title = ¿Cuánto consume tu casa?
tariff-nothing = El coste de una tarifa se calcula con tu propio consumo. El archivo de lecturas de tu compañía eléctrica da la respuesta más segura; una lista de aparatos da una estimación.
tariff-nothing-file = Abrir archivo del contador…
tariff-nothing-appliance = Añadir un aparato
tariff-see-ranking = Ver la clasificación
tariff-add-offer = Añadir oferta para comparar
tariff-currency = Símbolo de moneda
tariff-added = Empieza como una copia de la tuya. Ponle nombre y cambia lo que sea distinto.
tariff-removed = Se ha quitado { $name }. Deshacer la recupera.
tariff-former = Mi tarifa anterior
tariff-adopted = { $name } es ahora tu tarifa.
tariff-imported-own = Se ha importado { $name } como tu tarifa.
tariff-imported =
    { $count ->
        [one] Se ha importado { $name }.
       *[other] Se han importado { $count } tarifas.
    }
tariff-other-currency-title = Otra moneda
compare-working = Calculando el año…
compare-failed = El cálculo del año ha fallado por un error de Parlour.
breakdown-year = Al año
breakdown-mine = Mía
breakdown-this = Esta
breakdown-total = Total
breakdown-co2 = CO2
breakdown-kg = { $kg } kg
breakdown-saving =
    { $way ->
        [saves] Esta tarifa ahorra { $sum } al año.
        [costs] Esta tarifa cuesta { $sum } más al año.
       *[same] Esta tarifa no cambia nada.
    }
breakdown-row = { $name }: { $cells }
prices-through-a-month = Precios durante un mes. A trazos: tu consumo.
prices-through-a-day = Precios durante un día. A trazos: tu consumo.
prices-around-the-clock = El precio del kWh a lo largo del día.
prices-listed = El precio medio de la lista a lo largo del día.
prices-weekday = Precios entre semana. A trazos: el fin de semana.
prices-season = Los meses cuyos precios se muestran
prices-spoken = Un gráfico de precios. { $finding } Precios: { $prices }
prices-day-finding = El kWh es más barato en el horario { $cheap }, a { $least }, y más caro en el horario { $dear }, a { $most }.
prices-even-finding = El kWh cuesta { $price } todo el día.
prices-week-finding = Entre semana: { $weekday } El fin de semana: { $weekend }
prices-tiers-finding =
    Consumes unos { $kwh } kWh { $period ->
        [day] al día
       *[month] al mes
    }, con lo que llegas al tramo de { $price }.
