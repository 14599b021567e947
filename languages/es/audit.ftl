audit-discard-title = ¿Sustituir esta auditoría?
audit-discard-unsaved =
    Esta auditoría de { $here ->
        [one] { $here } aparato
       *[other] { $here } aparatos
    } tiene cambios sin guardar en un archivo.
audit-discard-replace = Sustituir
audit-import-reading = Leyendo { $file }…
audit-import-failed = No se ha podido leer { $file } por un error de Parlour.
audit-import-title = Importar
audit-import-clipboard = el portapapeles
audit-import-counts =
    En { $file } hay { $count ->
        [one] { $count } aparato que consume
       *[other] { $count } aparatos que consumen
    } { $energy } al año. { $here ->
        [0] Tu casa aún no tiene ninguno.
       *[other] Tu casa tiene { $here }.
    }
audit-import-own = Las filas que hay en { $file } se exportaron desde Parlour. { $matched }
audit-import-update = Actualizar
audit-import-columns = Columnas
audit-import-add = Añadirlos
audit-import-replace = Sustituir los míos
audit-import-cancel = Cancelar
audit-import-not-yet = La tabla aún no se puede leer.
audit-import-mend = No se ha importado nada. Corrige las filas en { $file } y vuelve a intentarlo.
audit-import-map = Indica qué contiene cada columna que hay en { $file }, u omítela.
audit-pasted =
    { $count ->
        [one] Se ha pegado { $name }, de { $power }.
       *[other] Se han pegado { $count } aparatos, empezando por { $name }, de { $power }.
    }
audit-cell-kept =
    { $name } { $field ->
        [name] conserva su nombre
        [power] conserva su potencia
        [hours] conserva sus horas
        [quantity] conserva su cantidad
        [days] conserva sus días
        [standby] conserva su consumo en reposo
        [start] conserva su hora de inicio
        [duty] conserva su factor de marcha
        [months] conserva sus meses
        [kind] conserva su tipo
       *[wait] se queda como estaba
    }. { $reason }
audit-cell-doubted = { $name }: { $doubt }
audit-sum-a-year = { $sum } al año
audit-usual-hours-source = Las horas habituales del día son los horarios predeterminados del NREL para hogares de EE. UU. (ANSI/RESNET/ICC 301 y Building America) y los perfiles estándar alemanes de la BDEW para la calefacción y para un hogar completo.
audit-heading-name = Aparato
audit-heading-power = kW
audit-heading-hours = Horas
audit-heading-quantity = Uds.
audit-heading-days = Días
audit-heading-standby = Reposo W
audit-heading-start = Inicio
audit-heading-duty = Marcha
audit-heading-months = Meses
audit-heading-kind = Tipo
audit-heading-wait = Aplazable
audit-unnamed = Mi aparato
audit-ask-label = Energía en su etiqueta
audit-ask-hours = Horas al día
audit-ask-cycles = Ciclos por semana
audit-ask-quantity = Cantidad
audit-ask-days = Días al año
audit-ask-months = Meses de uso
audit-ask-duty = % de marcha
audit-ask-standby = Reposo en vatios
audit-ask-start = Inicio habitual
audit-hint-power = 1,5 o 1500 W
audit-hint-hours = 3 o 45 min
audit-hint-cycles = 3, o 10 al mes
audit-hint-not-needed = no hace falta
audit-hint-days = o 5 por semana
audit-hint-months = todos, o nov-mar
audit-hint-duty = 100 %
audit-hint-start = cualquiera
audit-unit-kw-estimate = kW, estimado
audit-unit-h-estimate = h, estimado
audit-note-average-hours = Estas horas son una media de todo el año.
audit-note-label = También vale su etiqueta: 250 kWh al año, 0,9 kWh por ciclo.
audit-note-cycle = Es la energía de un ciclo. Si es de un año, añade «al año».
audit-note-no-hours = La etiqueta da la energía. Las horas, lo que dura un uso.
audit-details = Cantidad, días, meses, tipo y más
audit-typical-standby = Usar un reposo típico de { $watts } W
audit-days-beside-cycles = Los ciclos ya dicen con qué frecuencia funciona. Deja los días en blanco.
audit-lack-price = Escribe el precio del kWh
audit-lack-all = Elige un aparato o escribe su potencia y sus horas
audit-lack-power = Ahora escribe su potencia
audit-lack-hours = Ahora escribe sus horas al día
audit-lack-cycles = Ahora escribe sus ciclos por semana
audit-lack-mend =
    Corrige { $field ->
        [name] el nombre
        [power] la potencia
        [hours] las horas al día
        [cycles] los ciclos por semana
        [quantity] la cantidad
        [days] los días
        [standby] los vatios en reposo
        [start] la hora de inicio
        [duty] el factor de marcha
       *[months] los meses
    }
audit-add-needs-figures = Escribe antes sus cifras.
audit-working-in-months = { $sum }, en { $months }
audit-working-and-standby = { $sum }, más el reposo
audit-kind-is = Tipo: { $kind }
audit-kind-that-waits = Tipo: { $kind }, aplazable
audit-kind-button = Tipo: { $kind }…
audit-kind-title = Tipo de aparato
audit-kind-explained = El tipo determina sus consejos y sus horas habituales del día. Tus cifras no cambian.
audit-kind-search = Buscar un tipo
audit-kind-other = Otro: ninguno de estos
audit-wait-explained = Su trabajo se puede pasar a las horas baratas.
audit-invitation = Añádelos uno a uno, importa una hoja de cálculo o copia sus filas y pégalas aquí: nombre, potencia y horas al día.
audit-show-figures = Cifras
audit-show-habits = Tipo y horario
audit-show-chart = Gráfico y consejos
audit-estimate-mark = ~ indica una estimación.
audit-heading-power-or-label = kW o etiqueta
audit-heading-month = Al mes
audit-heading-year = Al año
audit-cell-any-time = libre
audit-cell-all-months = todos
audit-column-meaning =
    { $column ->
        [name] nombre
        [power] potencia en kW
        [hours] horas al día
        [quantity] cantidad
        [days] días al año
        [standby] reposo en vatios
        [start] hora habitual de inicio
        [duty] factor de marcha
        [months] meses de uso
        [kind] tipo
        [wait] aplazable
        [energy] kWh al año
        [month] coste al mes
        [year] coste al año
       *[remove] quitar
    }
audit-ranking-empty = Aquí aún no hay nada que cueste dinero.
audit-trial-now = Ahora, { $power } durante { $hours }.
audit-trial-now-label = Ahora, { $label }.
audit-trial-estimates = { $now } Las cifras de abajo son estimaciones para: { $kind }.
audit-full = En una auditoría caben hasta 10.000 aparatos. Junta los iguales en una fila con su cantidad.
audit-costs = { $day } al día, { $month } al mes, { $year } al año ({ $energy })
audit-tip = { $action }: ahorra { $sum } al año.
audit-tip-replace = Sustituir { $name } por { $new }, de aprox. { $power }
audit-tip-shift = Poner { $name } a las { $start }
audit-tip-unplug = Desenchufar { $name }
audit-payback-never = no se amortiza nunca
audit-payback-at-once = se amortiza de inmediato
audit-payback-century = tarda más de 100 años en amortizarse
audit-payback-months =
    se amortiza en { $months ->
        [one] { $months } mes
       *[other] { $months } meses
    } como mucho
audit-payback-years = se amortiza en { $years } años
audit-bill-explained = La lista explica por completo los { $real } de la factura.
audit-bill-unexplained = La lista explica { $listed } de los { $real } de la factura. El resto, { $gap }, queda sin explicar y cuesta aproximadamente { $sum } al año.
audit-bill-exceeded = La lista suma { $listed }, es decir, { $gap } más que los { $real } de la factura. Algún aparato tiene anotada demasiada potencia o demasiadas horas, o bien la factura es de una época de poco consumo.
