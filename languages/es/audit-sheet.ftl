sheet-no-power-column = El encabezado no tiene columna para la potencia. Añade una o cámbiale el nombre a otra: kw o watts, o kwh_per_year para una etiqueta energética.
sheet-no-power = Esto está vacío. Escribe una potencia o la energía de su etiqueta.
sheet-no-hours = Esto está vacío. Escribe cuánto funciona, de 0 a 24 horas al día.
sheet-power-has-no-unit = { $text } es ambiguo: podrían ser vatios o kilovatios. Pon a la columna el encabezado kw o watts.
sheet-label-has-no-unit = { $text } no tiene unidad. Pon a la columna el encabezado kwh_per_year o kwh_per_cycle.
sheet-duty-unclear = { $text } podría ser una fracción, pero otros valores de esta columna son porcentajes. Escríbelo con el signo %.
sheet-columns-differ = Aquí dice { $here }, pero otra columna dice { $there }. Corrige o vacía una de las dos.
sheet-daily-or-each-use = Se usa más de una vez al día, así que esto podría ser el tiempo de un día o el de un uso. Pon a la columna el encabezado hours_per_use o minutes_per_use, u omite los usos.
sheet-row-of-units = Esta fila no tiene números. Si indica unidades, bórrala y pon a la columna de potencia el encabezado kw o watts.
sheet-row-is-heading = Esta fila no tiene potencia ni horas, así que se ha omitido como título.
sheet-row-is-header = Esta fila repite el encabezado, así que se ha omitido.
sheet-row-is-sum = Esta fila suma otras, así que se ha omitido.
sheet-row-under-total = Esta fila está bajo el total y le faltan la potencia o las horas, así que se ha omitido.
sheet-days-unclear =
    { $period ->
        [week] Se leen como días al año, pero ninguno pasa de 7. Si son días por semana, da a la columna la función days_per_week.
       *[month] Se leen como días al año, pero ninguno pasa de 31. Si son días al mes, da a la columna la función days_per_month.
    }
sheet-uses-uncounted = Nada indica con qué frecuencia se usa, así que cuenta una vez al día. Añade una columna cycles_per_week.
sheet-energy-as-label = A esta fila le faltan la potencia o las horas, así que esto se toma como su etiqueta energética.
sheet-energy-of-each = Esto se aplica a cada una de las { $count } unidades. Si es el total de todas, pon la cantidad en 1.
sheet-energy-differs = Las demás cifras de la fila dan { $ours } al año, y cuentan en lugar de esta.
sheet-energy-differs-in-more =
    { $more ->
        [0] { $cause }
        [one] { $cause } También difiere otra fila.
       *[other] { $cause } También difieren otras { $more } filas.
    }
sheet-updated =
    Cotejados con tu casa por el nombre: { $unchanged ->
        [one] { $unchanged } igual
       *[other] { $unchanged } iguales
    }, { $changed } con cambios y { $added ->
        [one] { $added } nuevo
       *[other] { $added } nuevos
    }.
sheet-role-field =
    { $field ->
        [name] Aparato
        [power] Potencia en kW
        [quantity] Cantidad
        [standby] Reposo en vatios
        [start] Hora de inicio
        [duty] Factor de marcha
        [months] Meses de uso
        [kind] Tipo
       *[wait] Aplazable
    }
sheet-role-watts = Potencia en vatios
sheet-role-power = Potencia con su unidad
sheet-role-label = Energía con su unidad
sheet-role-wh = Wh al día
sheet-role-kwh =
    { $per ->
        [use] kWh por ciclo
        [day] kWh al día
        [month] kWh al mes
       *[year] kWh al año
    }
sheet-role-hours =
    { $per ->
        [use] Horas por uso
        [day] Horas al día
        [week] Horas por semana
        [month] Horas al mes
       *[year] Horas al año
    }
sheet-role-minutes =
    { $per ->
        [use] Minutos por uso
       *[day] Minutos al día
    }
sheet-role-days =
    { $per ->
        [week] Días por semana
        [month] Días al mes
       *[year] Días al año
    }
sheet-role-cycles =
    { $per ->
        [day] Ciclos o usos al día
        [week] Ciclos o usos por semana
        [month] Ciclos o usos al mes
       *[year] Ciclos o usos al año
    }
sheet-kw-or-watts = kw (o watts)
