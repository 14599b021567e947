battleship-class-boat = bote
battleship-class-destroyer = destructor
battleship-class-cruiser = crucero
battleship-class-battleship = acorazado
battleship-class-carrier = portaaviones
battleship-class-flagship = buque insignia
battleship-ship-title = { $class } ({ $length })
battleship-fleet-may-touch = barcos de { $lengths }, que pueden tocarse
battleship-fleet-apart = barcos de { $lengths }, que no pueden tocarse
battleship-lying-on = en { $cell }
battleship-lying-between = de { $start } a { $end }
battleship-tally-hits = Impactos: { $hits } de { $total }
battleship-tally-afloat = A flote: { $lengths }
battleship-tally-none-afloat = A flote: ninguno
battleship-not-a-cell = «{ $text }» no es una casilla. Indica una columna de la A a la J y una fila del 1 al 10, como B7.
battleship-ship-length-out-of-range = Un barco mide de 1 a 10 casillas.
battleship-ship-off-board =
    Un barco de { $length } en { $direction ->
        [across] horizontal
       *[down] vertical
    } desde { $start } se sale del tablero. Empieza más atrás.
battleship-not-a-ship = Indica un barco con su longitud, su primera casilla y across (horizontal) o down (vertical), como 5 A1 across.
battleship-ship-in-the-way =
    { $length ->
       *[other] El { $class } de { $cell } estorba. Elige aguas libres.
    }
battleship-ship-touches =
    { $length ->
       *[other] Así tocaría el { $class } de { $cell }. Deja agua entre los barcos, también en las esquinas.
    }
battleship-wrong-ships = La flota debe tener barcos de { $lengths }.
battleship-ships-unplaced = Coloca antes todos los barcos. Aún en el muelle: { $lengths }.
battleship-ship-count-out-of-range = Una flota tiene de 1 a { $limit } barcos.
battleship-impossible-length = Un barco mide de 1 a 10 casillas, no { $length }.
battleship-fleet-cannot-fit = Esa flota no cabe en el tablero. Usa menos barcos o más cortos.
battleship-fleet-too-crowded = Esa flota va demasiado apretada: no se ha encontrado forma de que quepa. Usa menos barcos o más cortos.
battleship-unknown-gunner = Los niveles son easy, casual, medium y hard.
battleship-unknown-level = Los niveles son easy, casual, medium y hard. Pueden llevar opciones, como en hard-salvo-second o hard-silent-apart-4.3.2.1.
battleship-silent-salvo = Con salvas hay que anunciar los hundimientos, porque el tamaño de la salva delata cada uno.
battleship-volley-size =
    { $due ->
        [one] Este turno tiene un disparo. Indica una casilla.
       *[other] Esta salva tiene { $due } disparos. Apunta a otras tantas casillas.
    }
battleship-not-ready = La batalla no ha empezado. Coloca tus barcos y luego indica que todo está listo.
battleship-under-way = La batalla ha empezado, así que tus barcos se quedan donde están. Elige una casilla a la que disparar.
battleship-already-fired = Ya has disparado a { $cell }. Elige otra casilla.
battleship-bad-answer = La máquina hace todos los disparos que le dan las reglas y ni uno más, a casillas que no ha probado.
battleship-game-over = La partida ha terminado. Empieza otra.
battleship-no-target = Indica también la casilla, como en `fire B7`. Basta con B7.
battleship-unknown-order = «{ $text }» no es un comando. Escribe una casilla como B7, o place, random, ready o help.
battleship-no-ship-there = No hay ningún barco en { $cell }. Indica una casilla que ocupe el barco.
battleship-placed =
    { $length ->
        [1] El { $class } ({ $length }) está en { $start }.
       *[other] El { $class } ({ $length }) va de { $start } a { $end }.
    }
battleship-lifted = El barco ha vuelto al muelle.
battleship-arranged = Toda la flota está colocada.
battleship-cleared = Todos los barcos han vuelto al muelle.
battleship-all-placed = Tu flota está colocada. Mueve un barco o indica que todo está listo.
battleship-place-ships = Coloca tus barcos. En el muelle: { $lengths }.
battleship-favourite-kept = Esta flota se ha guardado como favorita { $number }.
battleship-favourite-forgotten = Se ha olvidado la favorita { $number }.
battleship-favourites-full = No cabe otra favorita con estas reglas. Olvida antes una.
battleship-no-such-favourite =
    { $count ->
        [0] No tienes ninguna flota favorita con estas reglas. Coloca una y escribe `keep`.
        [one] Tienes una flota favorita con estas reglas. Indica el número 1.
       *[other] Tienes { $count } flotas favoritas con estas reglas. Indica un número del 1 al { $count }.
    }
battleship-turns-told =
    { $turns ->
        [again] Quien acierta repite.
        [salvo] Cada turno es una salva: un disparo por cada barco tuyo a flote, todos apuntados antes de recibir respuesta.
       *[single] Cada turno es un disparo.
    }
battleship-turns-caption = Disparos por turno
battleship-turns-single = Un disparo
battleship-turns-again = Repetir al acertar
battleship-turns-salvo = Salva
battleship-who-starts = Quién dispara primero
battleship-you-start = Disparas tú primero.
battleship-computer-starts = La máquina dispara primero.
battleship-all-games = Todas tus partidas: { $record }.
battleship-sinkings-announced = Se anuncian los hundimientos
battleship-sinkings-silent = A los disparos solo se responde tocado o agua.
battleship-fire-again = Vuelve a disparar.
battleship-your-salvo = Te toca: apunta a { $due } casillas de las aguas enemigas. Al elegir la última se dispara a todas.
battleship-aimed =
    { $count ->
        [0] No has apuntado a nada.
       *[other] Apuntas a { $cells }.
    } { $left ->
        [one] Falta { $left }
       *[other] Faltan { $left }
    } por apuntar; vuelve a elegir una casilla para anularla.
battleship-outcome-miss = agua
battleship-outcome-hit = tocado
battleship-outcome-sunk = { $class } ({ $length }) hundido
battleship-you-missed = Has disparado a { $cell }: agua.
battleship-you-hit = Has disparado a { $cell }: tocado.
battleship-you-sank = Has disparado a { $cell }: tocado y hundido, un { $class } ({ $length }).
battleship-computer-missed = La máquina ha disparado a { $cell }: agua.
battleship-computer-hit = La máquina ha disparado a { $cell }: tocado.
battleship-computer-sank = La máquina ha disparado a { $cell }: tocado y hundido, un { $class } ({ $length }).
battleship-they-missed = El rival ha disparado a { $cell }: agua.
battleship-they-hit = El rival ha disparado a { $cell }: tocado.
battleship-they-sank = El rival ha disparado a { $cell }: tocado y hundido, un { $class } ({ $length }).
battleship-player-missed = { $name } ha disparado a { $cell }: agua.
battleship-player-hit = { $name } ha disparado a { $cell }: tocado.
battleship-player-sank = { $name } ha disparado a { $cell }: tocado y hundido, un { $class } ({ $length }).
battleship-battle-begins = Empieza la batalla, y disparas tú primero.
battleship-your-salvo-fell =
    { $count ->
        [0] Tu salva ha ido al agua.
       *[other] Tu salva ha acertado en { $cells }.
    }
battleship-computers-salvo-fell =
    { $count ->
        [0] La salva de la máquina ha ido al agua.
       *[other] La salva de la máquina ha acertado en { $cells }.
    }
battleship-their-salvo-fell =
    { $count ->
        [0] La salva del rival ha ido al agua.
       *[other] La salva del rival ha acertado en { $cells }.
    }
battleship-players-salvo-fell =
    { $count ->
        [0] La salva de { $name } ha ido al agua.
       *[other] La salva de { $name } ha acertado en { $cells }.
    }
battleship-salvo-sank = Ha hundido un { $class } ({ $length }).
battleship-computer-begins = Empieza la batalla, y la máquina dispara primero. { $fired }
battleship-your-turn = Te toca: elige una casilla de las aguas enemigas. Llevas { $hits } de { $needed } impactos.
battleship-gave-up = Te has rendido.
battleship-won =
    Has ganado en { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }, con { $afloat ->
        [one] { $afloat } barco
       *[other] { $afloat } barcos
    } aún a flote.
battleship-lost =
    Has perdido tras { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }. Aún a flote: { $survivors }.
battleship-survivor =
    { $length ->
        [1] el { $class } en { $start }
       *[other] el { $class } de { $start } a { $end }
    }
battleship-habit-same-places = en los mismos sitios que antes
battleship-habit-along-edge = a lo largo del borde
battleship-habit-end-at-edge = con un extremo en el borde
battleship-habit-near-edge = a una casilla del borde
battleship-habit-middle = en el centro
battleship-habit-left = a la izquierda
battleship-habit-right = a la derecha
battleship-habit-top = en la mitad superior
battleship-habit-bottom = en la mitad inferior
battleship-habit-across = en horizontal
battleship-habit-down = en vertical
battleship-habit-warning =
    Por tus partidas terminadas, la máquina espera encontrar tus barcos { $habit ->
        [same-places] en los mismos sitios que antes
        [along-edge] a lo largo del borde
        [end-at-edge] con un extremo en el borde
        [near-edge] a una casilla del borde
        [middle] en el centro
        [left] a la izquierda
        [right] a la derecha
        [top] en la mitad superior
        [bottom] en la mitad inferior
        [across] en horizontal
       *[down] en vertical
    }.
battleship-habit-lesson =
    La máquina esperaba encontrar tus barcos { $habit ->
        [same-places] en los mismos sitios que antes
        [along-edge] a lo largo del borde
        [end-at-edge] con un extremo en el borde
        [near-edge] a una casilla del borde
        [middle] en el centro
        [left] a la izquierda
        [right] a la derecha
        [top] en la mitad superior
        [bottom] en la mitad inferior
        [across] en horizontal
       *[down] en vertical
    }, así que varía tus escondites.
battleship-hint-arrange = Coloca tu flota al azar. Una pauta se puede aprender; el azar, no.
battleship-hint-ready = Tu flota está colocada. Indica que todo está listo.
battleship-hint-sure = Dispara a { $cell }. Ahí hay un barco en el { $chance } % de las flotas que encajan con tus disparos.
battleship-hint-chase = Dispara a { $cell }. El barco que tocaste en { $hit } puede seguir por aquí: { $chance } % de acierto.
battleship-hint-search = Dispara a { $cell }. Tiene un { $chance } % de acierto y es la que más agua explora en busca de barcos aún no hallados.
battleship-hint-sweep = Dispara a { $cell }. Tiene un { $chance } % de acierto y forma parte del barrido más rápido para dar con un { $class } ({ $length }) esté donde esté.
battleship-hint-likeliest = Dispara a { $cell }. Tiene un { $chance } % de acierto, y en un tablero tan lleno conviene la casilla más probable.
battleship-hint-too-crowded = Dispara a { $cell }. Es la mejor apuesta del tutor: este tablero está demasiado lleno para calcular probabilidades.
battleship-hint-salvo-search = Dispara a { $cells }. Están repartidas para que cada una explore el agua que dejan las otras. Cuenta con { $hits } impactos.
battleship-hint-salvo-chase = Dispara a { $cells }. Cubren las posiciones más probables de un barco tocado. Cuenta con { $hits } impactos.
battleship-hint-salvo-both =
    Dispara a { $cells }. { $chasing } { $count ->
        [one] sigue
       *[other] siguen
    } el rastro de un impacto, y el resto busca otros barcos. Cuenta con { $hits } impactos.
battleship-hint-endgame =
    Dispara a { $cell }. Ya solo { $fleets ->
        [one] encaja { $fleets } disposición
       *[other] encajan { $fleets } disposiciones
    }. Este disparo, con un { $chance } % de acierto, es el que deja menos fallos: { $misses } de media.
battleship-review-measure = Tus impactos
battleship-review-unit = disparos
battleship-review-played = { $cell }: { $outcome }
battleship-review-chance = Tenía un { $chance } % de acierto.
battleship-review-same-choice = También la elección del tutor.
battleship-review-as-good = Más o menos tan bueno como el mejor.
battleship-review-hopeless = Tras tus impactos y fallos, ahí no podía haber ningún barco; { $best } tenía un { $chance } %.
battleship-review-strayed = Quedaba un barco tocado por rematar: { $best } tenía un { $chance } %.
battleship-review-wrong-way = Otra casilla junto a un impacto era más probable: { $best } tenía un { $chance } %.
battleship-review-cramped = Ahí cabían pocos barcos; { $best } tenía un { $chance } % y exploraba más agua.
battleship-review-salvo = De esta salva cabía esperar { $hits } impactos.
battleship-review-salvo-hopeless = Su disparo más flojo fue { $cell }, donde no podía haber ningún barco.
battleship-review-salvo-strayed = Su disparo más flojo fue { $cell }, con un barco tocado por rematar.
battleship-review-salvo-wrong-way = Su disparo más flojo fue { $cell }: otra casilla junto a un impacto era más probable.
battleship-review-salvo-cramped = Su disparo más flojo fue { $cell }, que añadía poco a los demás.
battleship-review-no-ship = Tras tus impactos y fallos, ahí no podía haber ningún barco.
battleship-review-too-crowded = El tablero estaba demasiado lleno para calcular la probabilidad de este disparo.
battleship-lesson-too-crowded = Este tablero está demasiado lleno para que el tutor juzgue tu puntería.
battleship-lesson-no-shots = No hiciste ningún disparo, así que no hay nada que analizar.
battleship-lesson-outpaced = Apuntaste más o menos tan bien como el tutor: la máquina simplemente encontró antes tus barcos.
battleship-lesson-aimed-well = Apuntaste más o menos tan bien como el tutor. Sigue así.
battleship-lesson-hopeless =
    Hiciste { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } donde no podía estar ninguno de los barcos restantes. Comprueba que en el hueco quepa un barco a flote y que tus impactos no los hayan encontrado ya todos.
battleship-lesson-strayed =
    Hiciste { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } a otra parte con un barco tocado por rematar. Tras un impacto, prueba las casillas de al lado y sigue la línea hasta el final.
battleship-lesson-wrong-way =
    Hiciste { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } por el lado menos probable de un impacto. Prueba primero el lado con más aguas libres y, cuando se alineen dos impactos, no dejes esa línea.
battleship-lesson-cramped =
    Hiciste { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    } donde cabían pocos barcos, como en el borde o junto a un fallo. Explora primero las aguas libres más amplias, por diagonales tan separadas como largo sea el barco más corto.
battleship-mode-solo = Solo
battleship-mode-network = En red
battleship-level-name-easy = Fácil
battleship-level-name-casual = Relajado
battleship-level-name-medium = Medio
battleship-level-name-hard = Difícil
battleship-level-name-with-turns =
    { $turns ->
        [salvo] { $gunner }, salva
       *[again] { $gunner }, con repetición
    }
battleship-level-name-custom = { $gunner }, a medida
battleship-console-rules = Esconde tus barcos con `place` o `random`, escribe `ready` y luego indica una casilla, como B7, para dispararle.
battleship-own-fleet = Tu flota
battleship-enemy-waters = Aguas enemigas
battleship-each-side-may-touch = Cada bando tiene barcos de { $lengths }, que pueden tocarse.
battleship-each-side-apart = Cada bando tiene barcos de { $lengths }, que no pueden tocarse.
battleship-legend = # barco   X tocado   * hundido   o agua   [ ] último disparo
battleship-command-place = colocar o mover un barco: su longitud, su casilla superior izquierda y across (horizontal) o down (vertical)
battleship-command-remove = devolver al muelle el barco de esa casilla
battleship-command-random = colocar toda la flota al azar
battleship-command-clear = devolver todos los barcos al muelle
battleship-command-keep = guardar esta flota como favorita
battleship-command-favourite = colocar tu primera flota favorita, u olvidarla
battleship-command-ready = empezar la batalla
battleship-command-fire = disparar a la columna B, fila 7; para una salva, indica sus casillas en una o varias líneas
battleship-mend-the-fleet = Corrige antes la flota.
battleship-the-computer = La máquina
battleship-use-these-rules = Usar estas
battleship-rules-caption = Reglas
battleship-look-wounded =
    { $count ->
        [one] Mira tu impacto en { $cell }.
       *[other] Mira tus { $count } impactos a partir de { $cell }.
    } ¿Por dónde podría seguir un barco desde ahí?
battleship-look-several-wounded = Mira tus { $count } impactos a partir de { $cell }. No están en línea, así que hay más de un barco. ¿Por dónde podría seguir uno?
battleship-look-room = Busca las aguas libres más amplias. ¿Dónde cabe aún un { $class } ({ $length })?
battleship-fact-wounded =
    { $count ->
        [one] Tus disparos demuestran que tiene que haber un barco en { $cells }.
       *[other] Tus disparos demuestran que tiene que haber un barco en { $cells }: al menos una de ellas es un impacto.
    }
battleship-fact-room =
    Contando los fallos y los barcos hundidos, un { $class } ({ $length }) tiene { $places ->
        [one] solo { $places } posición posible
       *[other] { $places } posiciones posibles
    }. Por donde más pasan es por { $others ->
        [0] { $cell }
        [one] { $cell } y por otra casilla
       *[other] { $cell } y por otras { $others } casillas
    }: { $most } en cada caso.
battleship-notes-how = Haz clic derecho en una casilla o pulsa M para tacharla; otra vez, para fijar ahí un barco.
battleship-notes-may-hold = Tus disparos no demuestran que { $cell } esté vacía.
battleship-notes-may-be-water = Tus disparos no demuestran que haya un barco en { $cell }.
battleship-cell = { $place }: { $sight }
battleship-cell-with-chance = { $place }: { $sight }, { $chance } %
battleship-cell-miss = disparo al agua
battleship-cell-hit = tocado
battleship-cell-sunk =
    { $length ->
       *[other] { $class } hundido
    }
battleship-cell-crossed = tachada
battleship-cell-pinned = fijada
battleship-cell-dead = junto a un barco hundido, así que vacía
battleship-cell-awaited = disparo hecho, aún sin respuesta
battleship-cell-aimed = en la mira
battleship-cell-water = agua
battleship-enemy-cell = { $cell } enemiga
battleship-own-cell = Tu { $cell }
battleship-cell-untried = sin probar
battleship-topic-hide = Esconde tus barcos
battleship-topic-fire = Dispara al tablero enemigo
battleship-topic-turns = Por turnos
battleship-topic-follow = Sigue un impacto
battleship-topic-sink = Hunde cada barco
battleship-teach-place = Cada bando esconde barcos en su tablero. Esconde los dos tuyos: arrástralos desde el muelle o pulsa Al azar, y luego pulsa Listo.
battleship-teach-fire = Los dos barcos de la máquina están ocultos en las aguas enemigas. Para tu primer disparo, haz clic en { $cell }, bajo la mira.
battleship-teach-miss = Una salpicadura blanca significa «agua»: has fallado. Después la máquina ha disparado a tu flota: se juega por turnos, un disparo cada uno. Ahora dispara a { $cell }.
battleship-teach-hit = Tocado: tienes un impacto. Los barcos van en línea recta, así que este sigue arriba, abajo, a la izquierda o a la derecha. Dispara junto a tu impacto.
battleship-teach-line = Dos impactos muestran su dirección. Dispara a un extremo de la línea: un barco se hunde cuando todas sus casillas están tocadas.
battleship-teach-sunk = ¡Hundido! La tira bajo el tablero muestra lo que sigue a flote. El último barco está en { $cell }: dispara ahí.
battleship-teach-finish = Tocado. Este barco mide dos casillas. Remátalo.
battleship-teach-done = Gana quien hunde antes todos los barcos. Una partida real tiene cinco barcos y ninguna mira que te guíe: reparte tus disparos hasta acertar y luego sigue el barco.
battleship-teach-the-marked-cell = Por ahora, dispara a { $cell }.
battleship-teach-beside-it = Eso queda muy lejos. Dispara a una casilla que comparta un lado con tu impacto.
battleship-how-to-place = Arrastra un barco al tablero, o haz clic en una casilla para colocar el siguiente. Gíralo con el clic derecho, la rueda o R.
battleship-dock = Muelle
battleship-dock-ship =
    { $length ->
        [1] Bote
        [2] Destructor
        [3] Crucero
        [4] Acorazado
        [5] Portaaviones
       *[other] B. insignia
    } ({ $length })
battleship-dock-waiting = { $ship }: en el muelle
battleship-dock-placed = { $ship }: { $span }
battleship-turn = Girar
battleship-clear = Vaciar
battleship-random = Al azar
battleship-ready = Listo
battleship-turn-tip = También con el clic derecho, la rueda o R
battleship-pick-up-first = Toma antes un barco.
battleship-all-in-the-dock = Todos los barcos están en el muelle.
battleship-move-by-keys = Mueve el barco con las flechas o escribe una casilla. Intro lo coloca ahí.
battleship-taken-from-the-dock = Elige una casilla para el barco. Gíralo con el clic derecho, la rueda o R.
battleship-picked-up = Llevas el { $class } ({ $length }). Elige una casilla para él.
battleship-let-go = El barco ha vuelto a donde estaba.
battleship-held-lies-across = El barco que llevas va ahora en horizontal.
battleship-held-lies-down = El barco que llevas va ahora en vertical.
battleship-typed-no-cell = Eso no es una casilla. Escribe una letra de la A a la J y luego un número del 1 al 10.
battleship-lengths = Longitudes de los barcos
battleship-not-lengths = Indica la longitud de cada barco, de 1 a 10, como en 5 4 3 3 2.
battleship-preset-classic = Clásica
battleship-preset-short = Corta
battleship-preset-armada = Armada
battleship-may-touch = Pueden tocarse
battleship-has-learned = La máquina ha aprendido
battleship-afloat = Barcos a flote
battleship-afloat-ships = { $waters }: { $ships }.
battleship-afloat-several = { $count } × { $class } ({ $length })
battleship-position-ship = { $ship }: de { $first } a { $last }.
battleship-position-hits = Tocado, sin hundir: { $cells }.
battleship-position-misses =
    { $count ->
        [one] { $count } fallo.
       *[other] { $count } fallos.
    }
battleship-afloat-none = { $waters }: todos los barcos están hundidos.
battleship-afloat-unknown = { $waters }: { $hits } de { $total } casillas tocadas. No se anuncian los hundimientos.
battleship-favourites = Flotas favoritas
battleship-favourite = Favorita { $number }: { $ships }
battleship-keep-fleet = Guardar esta flota
battleship-forget-fleet = Olvidar esta flota
battleship-lay-fleet = Colocar esta flota
battleship-place-first = Coloca antes todos los barcos o pulsa Al azar.
battleship-fleet-kept = Flota guardada. En cualquier otra partida, haz clic en su imagen para colocarla.
battleship-fleet-forgotten = Esta flota ya no es favorita.
battleship-cannot-fire = Ahora no puedes disparar. { $why }.
battleship-no-more-firing = { $result }. La partida ha terminado.
battleship-banner-turn =
    { $left ->
        [0] Te toca
        [1] Uno más y sale la salva
       *[other] Te toca: apunta { $left } disparos
    }
battleship-banner-won = Has ganado
battleship-banner-beaten = Has perdido
battleship-banner-sank =
    { $length ->
       *[other] ¡Hundes un { $class }!
    }
battleship-banner-lost =
    { $length ->
       *[other] Te hunden el { $class }
    }
battleship-log = Disparos, el último primero
battleship-log-line = { $shooter } en { $cell }: { $outcome }
battleship-log-earlier = Disparos previos
battleship-log-you = Tú
battleship-log-computer = Máquina
battleship-detail-easy = dispara al azar
battleship-detail-casual = sigue un impacto, pero lo olvida pronto
battleship-detail-medium = busca y luego persigue
battleship-detail-hard = sopesa opciones, aprende tus hábitos
battleship-caption =
    { $level ->
        [easy] La máquina dispara al azar
        [casual] La máquina sigue un impacto, pero lo olvida pronto
        [medium] La máquina busca y luego persigue
       *[hard] La máquina sopesa opciones y aprende tus hábitos
    }
battleship-status-place = Coloca tus barcos y pulsa Listo.
battleship-status-lost = Has perdido. Los barcos que no hundiste se ven en dorado.
battleship-status-aim = Elige una casilla de las aguas enemigas. Llevas { $hits } de { $needed } impactos.
battleship-wreck-unknown = Se ha hundido un barco, pero tus impactos encajan con él de más de una forma. Sus restos se dibujarán cuando quede claro dónde está.
battleship-review-key = En el análisis: el aro dorado es tu disparo
battleship-review-key-both = En el análisis: el aro dorado es tu disparo; el azul, el del tutor
battleship-next-lies-across = El siguiente barco irá de izquierda a derecha.
battleship-next-lies-down = El siguiente barco irá de arriba abajo.
battleship-heat-key = { $advice } Las cifras son la probabilidad de acierto de cada casilla, en porcentaje.
battleship-heat-too-crowded = Este tablero está demasiado lleno para calcular probabilidades. Solo se muestran los impactos seguros.
battleship-heat-map = Ver probabilidad por casilla (cuenta como ayuda)
battleship-heat-best = Ninguna casilla supera a { $cell }, que tiene un { $chance } %.
battleship-tagline = Hunde la flota de un amigo o de la máquina
battleship-aim = Encuentra y hunde todos los barcos ocultos antes de que hundan los tuyos.
battleship-help-placing = Cada bando esconde una flota en su tablero. Arrastra tus barcos desde el muelle o pulsa Al azar, y luego Listo.
battleship-help-firing = Se dispara por turnos a una casilla del otro tablero. Un aro de espuma es un fallo (agua) y una llamarada, un impacto (tocado). Un barco se hunde cuando todas sus casillas están tocadas.
battleship-help-tactics = Tras un impacto, prueba las casillas de al lado. Si no, explora las aguas libres por diagonales: ningún barco puede esconderse entre ellas.
battleship-help-opponents = «Solo» es contra la máquina, en «Dos jugadores» se comparte esta pantalla y «En red» es con un amigo en otro equipo. Antes de la batalla, en «Otras reglas…» están Salva, Repetir al acertar y quién empieza.
battleship-help-hard = En el nivel Difícil, la máquina aprende dónde te gusta esconder los barcos.
battleship-keys-arrows = Flechas
battleship-keys-cell = A a J, 1 a 10
battleship-keys-enter = Intro
battleship-keys-mark = M o clic derecho
battleship-keys-delete = Supr
battleship-keys-escape = Esc
battleship-key-move-over-the-chart = Moverse por el tablero
battleship-key-go-to-that-column = Ir a esa columna o fila
battleship-key-fire-lay-or-pick = Disparar; colocar o tomar un barco
battleship-key-pencil-a-mark = Hacer una marca
battleship-key-turn-the-ship = Girar el barco
battleship-key-take-the-ship-back = Devolver el barco al muelle
battleship-key-let-go = Soltar el barco
