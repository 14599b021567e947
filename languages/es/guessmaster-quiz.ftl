quiz-mode = Concurso
quiz-party-mode = Grupo
quiz-player = Jugador { $number }
quiz-guesses-left =
    { $guesses ->
        [one] Queda { $guesses } intento.
       *[other] Quedan { $guesses } intentos.
    }
quiz-right-year = ¡Año correcto!
quiz-right-month = ¡Mes correcto!
quiz-tried = Intento: { $guess }. { $answer }
quiz-turn = Turno de { $name }.
quiz-points = Puntos: { $points }. { $solution } { $closeness }
quiz-no-guess = No has hecho ningún intento.
quiz-the-very-day = Has acertado el día exacto.
quiz-had-the-year = Has acertado el año.
quiz-had-the-month = Has acertado el mes.
quiz-years-out =
    Tu mejor intento, { $guess }, se quedó a { $years ->
        [one] { $years } año
       *[other] { $years } años
    }.
quiz-months-out =
    Tu mejor intento, { $guess }, se quedó a { $months ->
        [one] cosa de un mes
       *[other] unos { $months } meses
    }.
quiz-days-out =
    Tu mejor intento, { $guess }, se quedó a { $days } { $count ->
        [one] día
       *[other] días
    }.
quiz-score = Puntos del concurso: { $points } de { $most }
quiz-score-of = { $name } { $points }
quiz-party-over =
    { $names } { $count ->
        [one] gana
       *[other] empatan
    } con { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }. { $scores }.
quiz-over = Este concurso ha terminado. Empieza otro.
quiz-too-few-names = El mazo no tiene nombres suficientes para que haya uno por persona. Elige un mazo mayor o menos jugadores.
quiz-players-wrong = Indica de { $least } a { $most } jugadores, cada uno con un nombre distinto de hasta { $limit } letras.
quiz-named = { $name } ({ $about })
quiz-same-day =
    Ocurrió el mismo día que { $kind ->
        [person] el nacimiento de { $other }
       *[other] esto: { $other }
    }.
quiz-days-after =
    Ocurrió { $days } { $count ->
        [one] día
       *[other] días
    } después { $kind ->
        [person] del nacimiento de { $other }
       *[other] de esto: { $other }
    }.
quiz-days-before =
    Ocurrió { $days } { $count ->
        [one] día
       *[other] días
    } antes { $kind ->
        [person] del nacimiento de { $other }
       *[other] de esto: { $other }
    }.
quiz-years-after =
    Ocurrió justo { $years ->
        [one] un año
       *[other] { $years } años
    } después { $kind ->
        [person] del nacimiento de { $other }
       *[other] de esto: { $other }
    }.
quiz-years-before =
    Ocurrió justo { $years ->
        [one] un año
       *[other] { $years } años
    } antes { $kind ->
        [person] del nacimiento de { $other }
       *[other] de esto: { $other }
    }.
quiz-hint = El tutor no sabe ninguna fecha, así que su consejo es gratis. Si no tienes ni idea, prueba el { $date }: es el centro de lo que queda.
quiz-review-measure = Puntos acumulados
quiz-review-unit = puntos
quiz-review-played =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    } por { $name }
quiz-review-remember = Para recordar. { $solution }
quiz-badge-best = El año o mejor
quiz-badge-slip = Por poco
quiz-badge-mistake = Algo lejos
quiz-badge-blunder = Muy lejos
quiz-review-perfect = Sabías todas las fechas.
quiz-topic-year = Un año vale como intento
quiz-topic-know = Usa lo que sabes
quiz-topic-closest = Puntúa tu mejor intento
quiz-teach-year = ¿Cuándo nació Einstein? Tienes tres intentos, y puntúa el más cercano. Basta un año como intento: escribe 1900 y pulsa Intro, o haz clic en la línea de tiempo bajo la bandera azul.
quiz-teach-knowing = Es antes, y la línea de tiempo muestra lo que queda. Ahora usa lo que sabes. Pongamos que recuerdas que tenía 26 años en 1905, el año de la relatividad. ¿En qué año nació, entonces?
quiz-teach-month = El año correcto vale 75 puntos. Dedica tu último intento a un mes, con un clic o escribiéndolo: el correcto da 90, y uno cercano, algo menos. Fallar no resta nada.
quiz-teach-done = ¡{ $points } puntos! Un concurso real tiene cinco nombres, así que lo perfecto son 500. Quedarse a un año o dos también puntúa bien.
quiz-teach-this-year = Por ahora, prueba { $year }.
quiz-console-rules = Tienes tres intentos para cada nombre, y el más cercano da hasta 100 puntos: 75 por el año, 90 por el mes y 100 por el día.
quiz-typed-date = 1968, marzo 1968, FECHA
quiz-command-guess = un intento: un año, un mes o un día
quiz-command-reveal = quedarte con los puntos de tus intentos y ver la fecha
quiz-console-possible =
    Posible: { $possible }. { $left } Los números se leen con el { $order ->
        [day-first] día
       *[month-first] mes
    } primero.
quiz-place = { $place } de { $count }
quiz-grading = La nota depende de tus puntos. Saber todos los años da una B.
quiz-challenge = El nombre { $number } fue el que más puntos te costó. ¿Lo aciertas de memoria?
quiz-ask-me-again = Vuelve a preguntar
quiz-from-memory = Responde de memoria. Basta con el año correcto.
quiz-tried-already = Ya has dicho { $guess }. Afina más o pide ver la fecha.
quiz-remembered = Lo has recordado
quiz-new = Otro concurso
quiz-next-name = Otro nombre
quiz-next-player = Sigue { $name }
quiz-ask = ¿Cuándo fue?
quiz-ask-person = ¿Cuándo nació esta persona?
quiz-earlier =
    { $grain ->
        [day] Antes del { $guess }
       *[other] Antes de { $guess }
    }
quiz-later =
    { $grain ->
        [day] Después del { $guess }
       *[other] Después de { $guess }
    }
quiz-status = Nombre { $place } de { $count }. { $left }
quiz-status-revealed = Intro pasa al siguiente nombre.
quiz-earned =
    { $points ->
        [0] Sin puntos
        [one] +{ $points } punto
       *[other] +{ $points } puntos
    }
quiz-reveal = Ver la fecha
quiz-reveal-tip = Termina este nombre, con los puntos de tu mejor intento hasta ahora
quiz-total = de { $most } puntos
quiz-row-to-come = Nombre { $place }
quiz-scale = Puntúa el intento más cercano
quiz-scale-day = El día exacto
quiz-scale-month = El mes correcto
quiz-scale-year = El año correcto
quiz-scale-years-out =
    A { $years ->
        [one] { $years } año
       *[other] { $years } años
    }
quiz-among = Sus vecinos en el tiempo: { $names }
quiz-players-caption = Jugadores
quiz-players-open = Jugadores…
quiz-add-player = Añadir jugador
quiz-remove-player = Quitar
quiz-players-full = Pueden jugar seis como mucho.
quiz-players-least = Hacen falta dos.
quiz-players-unsound = Da a cada jugador un nombre distinto.
quiz-tagline = ¿Cuándo nacieron? Acércate
quiz-aim = Adivina cuándo nacieron cinco personas o cosas: cuanto más cerca, más puntos.
quiz-help-guesses = Tienes tres intentos para cada nombre, y a cada uno se responde «antes» o «después». Puntúa el más cercano, así que fallar no resta nada.
quiz-help-points = Basta un año como intento. El año correcto da 75 puntos; el mes correcto, 90, y el día exacto, 100. Quedarse a un año aún da unos 60.
quiz-help-modes = En Grupo, hasta seis personas juegan por turnos en una pantalla. Clásico es el juego más largo, el de dar con un día exacto.
quiz-help-packs = En Mis mazos puedes hacer un concurso de tu familia, tu clase o tu equipo.
quiz-key-type-a-year-or = Escribir un año o una fecha
quiz-key-guess-it-then-go = Probarlo; luego, pasar al siguiente nombre
quiz-key-move-the-guess-later = Mover el intento adelante o atrás
quiz-how = Haz clic en la línea de tiempo o escribe un año.
quiz-guess-of = Ahora, el intento { $guess } de { $guesses }.
