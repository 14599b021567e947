start-nothing-to-resume = No hay ninguna partida así de { $game } sin terminar. `parlour-cli games` muestra las que se conservan.
start-no-such-mode = { $game } no tiene el modo «{ $name }». Tiene { $modes }.
start-not-over-a-network = El juego en red no tiene partida del día, modo ni archivo guardado, y se reanuda solo. Quita --daily, --mode, --load y --resume.
start-two-have-no-level = Con dos jugadores en una pantalla no hay máquina a la que poner nivel. Quita --level.
games-none = Aún no has empezado ninguna partida.
games-deleted = Se ha borrado la partida de { $game } con el id { $id }.
games-no-such-id = Ninguna partida tiene un id que empiece por «{ $id }». `parlour-cli games` las muestra.
games-ambiguous-id = Varias partidas tienen un id que empieza por «{ $id }». Escribe más caracteres; --json muestra los id completos.
games-column-id = Id
games-column-played = Última vez
games-column-game = Juego
games-column-which = Nivel y partida
games-column-standing = Estado
writing-saved = Guardado en { $file }.
writing-backed-up = { $name } contenía otra cosa, que se conserva como { $backup }.
writing-replace = { $name } contiene otra cosa. ¿Sustituirlo? [s/N]
writing-declined = No se ha escrito nada. Elige otro nombre.
writing-over-the-table = --save sustituiría { $name }, la tabla que se está leyendo. Elige otro nombre, como home.parlour.
terminal-yes = s sí si
terminal-line-too-long = Esa línea es demasiado larga: el límite es de { $bytes } bytes.
terminal-not-utf8 = Esa tecla no ha llegado como UTF-8, así que se ha borrado la línea. Configura la terminal en UTF-8 o escribe la línea sin esa tecla.
terminal-network-kept = La partida se conserva. Repite el mismo comando para seguir con ella mientras tu rival espera.
cli-tariff = Tarifa
cli-tariff-year = Al año
cli-tariff-against = Frente a la tuya
cli-tariff-moved = Moviendo consumos
cli-tariff-mine = la tuya
cli-tariff-month = Mes
cli-tariff-prices = { $number }. { $name }: { $prices }.
cli-is-a-tariff = Esto es una tarifa. Indícala después de --tariff.
cli-is-a-meter-file = Esto son lecturas del contador. Indícalas después de --meter.
cli-report-kind = El nombre de un informe termina en .html o .xlsx.
cli-typical-price = Se usa un precio típico de { $price } por kWh. Indica el tuyo con --price.
cli-no-such-role = --column no conoce la función «{ $role }». Una lista de aparatos tiene { $appliances }. Un archivo del contador tiene { $meters }.
stats-rating =
    { $game }: puntuación de { $rating } tras { $tries ->
        [one] { $tries } acertijo
       *[other] { $tries } acertijos
    }. Racha diaria: { $days }.
start-mistakes-have-no-number = Los acertijos sacados de tus errores no tienen número. Quita --deal y --daily, o indica un grado.
terminal-name-a-relay = Un código corto necesita un repetidor, el mismo para ambos jugadores. Añade --relay SERVIDOR:PUERTO para usar el tuyo, o --relay { $public } para uno público, que gestionan otras personas.
terminal-no-such-turns = Las reglas de turnos son { $rules }.
terminal-resume-by-code = { $ending } Para reanudar la partida, usa --host-code con el mismo repetidor.
terminal-nearby =
    { $count ->
        [0] No se anuncia ninguna partida en esta red.
       *[other] Para unirte a una: parlour-cli battleship --join DIRECCIÓN:PUERTO, con --knock si es un Parlour.
    }
stats-none = Aún no has terminado ninguna partida.
stats-column-level = Nivel
stats-column-played = Partidas
stats-column-unaided = Ganadas sin ayuda
stats-column-assisted = Ganadas con ayuda
stats-column-streak = Racha
stats-column-best-streak = Mejor racha
stats-column-best = Mejor
stats-note = { $game }, { $level }: { $note }
stats-daily-streak =
    { $game }, racha diaria: { $days ->
        [one] { $days } día
       *[other] { $days } días
    }.
solve-no-such-strategy = Esa estrategia no existe.
solve-progress = Resolviendo { $codes } códigos con { $strategy }
solve-result = total { $total } peor { $worst }
