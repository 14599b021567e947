duel-mode = Dos jugadores
duel-classic = Clásico
duel-custom = A medida
duel-no-such-level = Para dos jugadores solo hay un nivel, classic. Puede llevar opciones, como en classic-salvo o classic-silent-apart-4.3.2.1.
duel-first-player = Jugador 1
duel-second-player = Jugador 2
duel-unnamed-own = Jugador
duel-unnamed-opponent = Rival
duel-fleet-of = Flota de { $player }
duel-waters-of = Aguas de { $player }
duel-caption = { $first } contra { $second }
duel-caption-won =
    { $place ->
        [network] { $winner } venció a { $loser } en red
       *[here] { $winner } venció a { $loser }
    }
duel-placing = { $player }, coloca tus barcos sin que mire { $other }.
duel-aiming =
    { $player }, { $due ->
        [one] elige una casilla
       *[other] apunta a { $due } casillas
    } de las aguas de { $other }.
duel-over-to = Le toca a { $player }
duel-named = El jugador { $number } es { $name }.
duel-gave-up = { $player } se ha rendido.
duel-won = Ha ganado { $player }.
duel-banner-won = Gana { $player }
duel-score = { $first } { $won }, { $second } { $lost }
duel-your-score = Tú { $won }, { $second } { $lost }
duel-games = Partidas: { $score }.
duel-share = { $result } Disparos: { $one } de { $first }, { $other } de { $second }.
duel-review-measure = Ventaja en impactos del primer jugador
duel-review-played = { $player } en { $played }
duel-review-graded = { $player }, nota { $grade }: { $lesson }
duel-review-lesson = { $player }: { $lesson }
duel-rules = Dos jugadores comparten esta pantalla. Cada uno puede dar su nombre con `name`, esconde una flota con `place` o `random` y escribe `ready`; luego, por turnos, indican una casilla como B7.
duel-typed-name = name NOMBRE
duel-command-name = el nombre del jugador al que le toca
duel-terminal-cover = Le toca a { $player }, que escribirá `show` cuando { $other } no mire.
duel-hand-over = Cede la pantalla a { $player }, que debe pulsar Espacio.
duel-look-away = { $other }, no mires hasta que { $player } termine.
duel-i-am = Soy { $player }
duel-space = Espacio
duel-only-at-the-screen = Solo puede rendirse quien está ante la pantalla.
duel-players = Jugadores
duel-name-of = Nombre del jugador { $number }
duel-games-won = Victorias
duel-starts = { $player } dispara primero.
duel-turn-of =
    { $left ->
        [0] Turno de { $player }
        [1] { $player }: uno más y sale la salva
       *[other] { $player }: apunta { $left } disparos
    }
duel-shoots-again = ¡Tocado! { $player } repite
duel-placing-caption = Flota de { $player }: { $other }, no mires
duel-cell = { $cell } de { $player }
duel-review-key = En dorado, el disparo; en azul, el del tutor
duel-detail =
    { $turns ->
        [again] disparas hasta fallar
        [salvo] un disparo por barco a flote
       *[single] un disparo por turno
    }
