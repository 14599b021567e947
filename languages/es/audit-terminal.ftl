terminal-audit-warning = Aviso: { $warning }
terminal-audit-no-price = Falta el precio. Añade = y el precio del kWh, como =0.12.
terminal-audit-day = Al día
terminal-audit-tariff = Tarifa: { $prices }.
terminal-audit-calendar = Un año tiene 365 días, y un mes es su doceava parte.
terminal-audit-estimates = Las cifras con ~ son estimaciones; esas horas son medias de todo el año.
terminal-audit-carbon = CO2: { $kg } kg al año.
terminal-audit-second-tariff =
    La segunda tarifa ({ $prices }) { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    }.
terminal-audit-tips = Por dónde empezar:
interview-welcome = Auditoría energética. Un año tiene 365 días, y un mes es su doceava parte. Escribe `help` para ver los comandos.
interview-price = ¿Precio del kWh? (Intro para { $typical }, un precio típico de EE. UU.)
interview-appliance = ¿Aparato? (un nombre o `list`; `quit` para terminar)
interview-power = ¿Potencia de { $name } en kW?
interview-typical-power = ¿Potencia de { $name } en kW? (Intro para una estimación de { $typical })
interview-hours = ¿Horas al día?
interview-typical-hours = ¿Horas al día? (Intro para { $typical }, una media del año)
interview-offer = { $message } Escribe `sí` para usar { $offer }.
interview-costs = { $name } cuesta { $costs }.
interview-not-added = Ese aparato no se ha añadido.
interview-no-such-number = La lista va del 1 al { $count }. Escribe un número de `list` o un nombre.
order-name-the-file = Indica el archivo, como en `{ $example }`.
order-list-empty = Nada de la lista coincide. Escribe cualquier nombre para añadir uno tuyo.
order-list-note = Son estimaciones, y las horas al día son medias de todo el año.
order-no-appliances = Aún no hay aparatos. Añade antes uno.
order-no-such-row = Indica un aparato por su # en `show`, del 1 al { $count }.
order-no-such-field = Los campos son { $fields }. Indica uno.
order-removed = Se ha quitado { $name }.
order-replacing =
    Sustituir { $name } por un aparato de { $power } { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    }.
order-replacing-pays-back =
    Sustituir { $name } por un aparato de { $power } { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    } y { $payback }.
order-shifting = Poner { $name } a las { $start } ahorra { $sum } al año.
order-no-cheap-hours = Esta tarifa no tiene horas baratas. Indícalas con --window.
order-no-cheaper-start = Con ninguna otra hora de inicio cuesta menos { $name }.
order-price-set = El kWh cuesta ahora { $price }.
order-loaded =
    { $count ->
        [one] Se ha cargado { $count } aparato
       *[other] Se han cargado { $count } aparatos
    }. `undo` recupera lo que había.
order-added =
    { $count ->
        [one] Se ha añadido { $count } aparato
       *[other] Se han añadido { $count } aparatos
    }.
interview-cycles = ¿Ciclos por semana? (o como en `10 al mes`)
interview-unfinished = { $name } se quedó sin terminar, así que no tiene coste.
interview-help =
    Responde a cada pregunta o, en lugar de un aparato, escribe:
      list [PALABRAS]            aparatos comunes; elige uno por su nombre o su número
      show                       toda la casa y por dónde empezar; abajo, N es el # que muestra
      set N CAMPO VALOR          cambiar name (nombre), power (potencia), hours (horas),
                                 quantity (cantidad), days (días), standby (reposo),
                                 start (inicio), duty (factor de marcha), months (meses),
                                 kind (tipo) o wait (aplazable)
      remove N                   quitar un aparato
      replace N POT [for SUMA]   cuánto ahorraría uno nuevo de potencia POT y cuándo se amortiza
      shift N                    cuánto ahorraría usarlo en las horas baratas
      price P                    cambiar el precio del kWh
      bill KWH                   qué parte de la factura real de un mes no explica la lista
      undo, redo                 deshacer un cambio o rehacerlo
      save ARCH, load ARCH       guardar la auditoría en un archivo o seguir con una
      export ARCH, import ARCH   escribir los aparatos como CSV o tomar los de una tabla
      help, quit                 esta lista; terminar y mostrar el resultado
    La potencia puede ser `1,5`, `1500 W`, `250 kWh al año` o `0,9 kWh por ciclo`.
    Las horas, `1,5`, `1:30`, `90 min` o `10 h por semana`, y los días, `200` o `3 días por semana`.
    Los demás son como en `duty 25%`, `months nov-mar`, `kind lavavajillas` y `wait sí`.
