panel-new = Partida nueva.
panel-dealt = Partida número { $deal }.
panel-dealt-today = Hoy, la misma partida para todos.
panel-dealt-late = Al jugarla tarde, no suma a tu racha.
panel-dealt-again = Ya has visto esta partida, así que cuenta como jugada con ayuda.
panel-loaded = Partida cargada.
panel-resumed = Tu partida, tal como la dejaste.
panel-daily-resumed = La partida del día, tal como la dejaste.
panel-caught-up = Esta partida se ha continuado en una terminal.
panel-undone = Deshecho. { $status }
panel-redone = Rehecho. { $status }
panel-restarted = La misma partida, desde el principio. { $status }
panel-rewound = Has vuelto atrás. { $status }
panel-playing-on = Vuelves a antes de esa jugada, para practicar: vale tu primer resultado. { $status }
panel-back-to-game = De vuelta en tu partida. { $status }
panel-watching = El tutor juega una copia de esta partida. Con Esc vuelves a la tuya.
panel-reviewing = El tutor está analizando tu partida…
panel-review-keys = Las flechas recorren tus jugadas. Esc cierra el análisis.
panel-coach-moved = Tutor: { $what }
panel-no-hint = El tutor no tiene ninguna jugada que sugerir.
panel-coach-failed = El tutor ha fallado por un error de Parlour. Tu partida sigue como estaba.
panel-copied-deal = Se ha copiado { $code }. Quien lo pegue en Parlour jugará esta partida.
panel-copied-result-and-deal = Se han copiado tu resultado y el código de partida. No desvelan nada.
panel-copied-result = Se ha copiado el resultado. No desvela nada.
panel-level = Nivel
panel-level-tip = Empezar una partida en otro nivel
panel-start = Empezar
panel-past-daily = La partida del día { $date }
panel-number = Partida número { $deal }. Envíasela a un amigo con Editar > Copiar código de partida.
panel-with-help = Has tenido ayuda
panel-what-helps = Cuenta como ayuda pedir una pista, deshacer una jugada que te mostró algo o haber visto antes la partida.
panel-how-to-play = Cómo se juega
panel-thinking = Pensando…
panel-new-game = Otra partida
watch-caption = Juega el tutor
watch-pause = Pausa
watch-play = Seguir
watch-fast = Rápido
watch-step = Paso
watch-back = A mi partida
watch-finished = El tutor ha terminado.
watch-won = El tutor ha ganado con { $score }.
watch-lost = El tutor ha perdido tras { $score }.
consent-help = Esta partida se marcará como jugada con ayuda. No contará para tu mejor marca ni para tu racha de victorias. Una partida del día sí mantiene la racha diaria.
consent-going-back = Ya has visto lo que mostró esa jugada, así que esta partida se marcará como jugada con ayuda. No contará para tu mejor marca ni para tu racha de victorias.
consent-help-me = Ayúdame
consent-go-back = Volver
consent-no = Ahora no
consent-ask = Preguntar siempre
hint-look = Pista: dónde mirar
hint-fact = Pista: qué se deduce
hint-move = Pista: la jugada
hint-step = Pista: el siguiente paso
hint-tell-me-more = Dime más
hint-show-the-move = Ver la jugada
hint-play-it = Jugarla
lesson-offer-title = ¿Primera vez con { $game }?
lesson-offer = { $aim } Aprende jugando, en cosa de un minuto.
lesson-offer-later = La lección está siempre en el menú Ayuda.
lesson-just-play = Solo jugar
lesson-step = Lección, paso { $step } de { $steps }
lesson-done = Lección terminada
lesson-aim = Objetivo
lesson-topics = En esta lección
lesson-skip = Saltar la lección
lesson-play = Jugar de verdad
lesson-back = Volver a mi partida
result-won = ¡Has ganado!
result-record = ¡Tu mejor marca!
result-finished = ¡Terminado!
result-lost = Otra vez será
result-over = Se acabó
result-you = Tú
result-coach = El tutor
result-coach-note = El tutor ha jugado esta partida por su cuenta, para comparar.
result-playing = sigue jugando
result-no-win = derrota
result-unit =
    { $unit ->
        [tiles]
            { $score ->
                [one] ficha puesta
               *[other] fichas puestas
            }
        [shots]
            { $score ->
                [one] disparo
               *[other] disparos
            }
        [points]
            { $score ->
                [one] punto
               *[other] puntos
            }
       *[guesses]
            { $score ->
                [one] intento
               *[other] intentos
            }
    }
result-so-far = { $level }, hasta ahora
result-played =
    { $count ->
        [one] partida
       *[other] partidas
    }
result-won-count =
    { $count ->
        [one] ganada
       *[other] ganadas
    }
result-best = mejor marca
result-grades = Tus últimas notas sin ayuda
result-share = Compartir
result-streak = { $wins } victorias seguidas sin ayuda.
result-daily-streak =
    { $days ->
        [one] Empieza una racha. Vuelve mañana y serán 2 días.
       *[other] { $days } días seguidos. Mañana habrá otra partida.
    }
result-late = Jugada con retraso: tu racha no cambia.
result-ready = Ya puedes con más.
result-try-level = Probar { $level }
result-still-to-play = Aún por jugar:
result-daily = { $game } de hoy
review-title = Análisis
review-close = Cerrar análisis
review-challenge = La jugada { $number } fue la que más cara te salió. ¿Puedes mejorarla?
review-grading = La nota valora tus decisiones según lo que podías ver. La suerte no cuenta.
review-find = Buscar una jugada mejor
review-moves = Tus jugadas
review-both = Jugadas de ambos
review-walk = Repasarlas
review-badge = Jugada { $number }: { $badge }
review-tally = { $badge }: { $count }
review-lesson = Para la próxima
review-previous = Jugada anterior
review-next = Jugada siguiente
review-at-first = Esta es la primera jugada.
review-at-last = Esta es la última jugada.
review-move-of = Jugada { $number } de { $count }
review-yours = Tú: { $played }
review-coachs = Tutor: { $better }
review-try-again = Reintentar
review-play-on = Seguir desde aquí
review-play-on-tip = Vuelve a antes de esta jugada. Cuenta como ayuda, y vale tu primer resultado.
review-retry = Este es el tablero antes de la jugada { $number }. Tu jugada: { $played }. Busca la mejor, solo con lo que podías ver entonces.
review-no-better = { $played }. No es mejor. Prueba otra.
review-closer = { $played }. ¡Eso está mejor! Aún hay otra mejor: vuelve a intentarlo o pulsa Mostrar.
review-hindsight = { $played }. Eso gana, pero entonces no podías saberlo. ¿Qué jugada era la mejor con lo que podías ver?
review-found = Has dado con una jugada mejor
review-show-me = Mostrar
review-on = Seguir el análisis
ladder-dealing = Creando un acertijo…
ladder-dealing-failed = No se ha podido crear un acertijo por un error de Parlour.
ladder-daily-caption = Acertijo de hoy. { $level }
ladder-solved-at-once = ¡Resuelto a la primera!
ladder-solved = Resuelto
ladder-next = Otro acertijo
ladder-explain = Explicar
ladder-rating = tu puntuación
ladder-streak =
    { $days ->
        [one] acertijo del día en racha
       *[other] acertijos del día seguidos
    }
ladder-at-stake =
    Acierta a la primera y sin pistas para ganar { $gain }. { $loss ->
        [0] Fallar no cuesta nada.
       *[other] Fallar cuesta { $loss }.
    }
ladder-rose =
    { $change ->
        [0] Este acertijo era demasiado fácil para subirla.
       *[other] Sube { $change } por este acertijo.
    }
ladder-fell =
    { $change ->
        [0] No lo has resuelto a la primera y sin pistas, pero en un acertijo tan difícil no cuesta nada.
       *[other] Baja { $change } por este acertijo. Solo cuenta el primer intento.
    }
ladder-not-counted = Este acertijo no cuenta para tu puntuación.
ladder-daily = Acertijo de hoy
ladder-detail-rated = más difícil según mejoras
ladder-detail-mistakes = de tus propias partidas
ladder-caption-mistakes = De una de tus partidas
ladder-caption-grade = Grado { $grade } de 5: { $detail }
consent-puzzle =
    { $loss ->
        [0] Una pista cuenta como fallo. En un acertijo tan difícil no cuesta nada, pero renuncias a lo que podrías ganar: { $gain }.
       *[other] Una pista cuenta como fallo: tu puntuación baja { $loss }. Las demás pistas de este acertijo son gratis.
    }
ladder-help = El botón Pista muestra el siguiente paso y su porqué. Tu puntuación sube cuando resuelves un acertijo a la primera, y con ella, la dificultad.
review-chart =
    { $measure }: de { $first } al principio a { $last } tras { $steps ->
        [one] { $steps } paso
       *[other] { $steps } pasos
    }.
review-chart-turn = El momento decisivo es el paso { $step }, de { $before } a { $after }.
