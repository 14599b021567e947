guessmaster-span = del { $first } al { $last }
guessmaster-birthdays =
    { $count ->
       *[other] { $number } cumpleaños
    }
guessmaster-share-tiny = menos del 1 %
guessmaster-share-nearly-all = más del 99 %
guessmaster-under-par = { $guesses } bajo par
guessmaster-level-with-par = al par
guessmaster-over-par = { $guesses } sobre par
guessmaster-entity =
    { $kind ->
        [person] { $name }, que nació el { $date }
        [own] { $name }, que nació el { $date }
       *[other] { $name }, { $date }
    }
guessmaster-solution = { $name }: { $date }.
guessmaster-pack-all = Todo
guessmaster-pack-people = Personas
guessmaster-pack-countries = Países
guessmaster-pack-landmarks = Lugares
guessmaster-pack-things = Cosas
guessmaster-question = Adivina cuándo nació { $name }.
guessmaster-question-described =
    { $kind ->
        [own] Adivina cuándo nació { $name } ({ $about }).
        [person] Adivina la fecha de nacimiento: { $name } ({ $about }).
       *[other] Adivina la fecha: { $name } ({ $about }).
    }
guessmaster-answer-earlier = Incorrecto. Prueba una fecha anterior.
guessmaster-answer-later = Incorrecto. Prueba una fecha posterior.
guessmaster-answer-bingo = ¡BINGO! ¡Has acertado!
guessmaster-already-ruled-out = Esa fecha ya estaba descartada.
guessmaster-only-day-left = Solo queda el { $date }.
guessmaster-days-left-between = Está entre el { $first } y el { $last }.
guessmaster-clue-given =
    Indicio: es en { $clue ->
        [decade] la década de { $period }
       *[other] { $period }
    }.
guessmaster-gave-up = Te has rendido.
guessmaster-turn-too-late = { $date }: demasiado tarde
guessmaster-turn-too-early = { $date }: demasiado pronto
guessmaster-turn-right = { $date }: correcto
guessmaster-turn-clue =
    Indicio: { $clue ->
        [decade] década de { $period }
       *[other] { $period }
    }
guessmaster-won =
    Has ganado con { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }{ $clues ->
        [0] { "" }
        [one] { " " }y { $clues } indicio
       *[other] { " " }y { $clues } indicios
    }, { $standing } (par { $par }): { $entity }.
guessmaster-lost =
    Has perdido tras { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }{ $clues ->
        [0] { "" }
        [one] { " " }y { $clues } indicio
       *[other] { " " }y { $clues } indicios
    } (par { $par }): { $entity }.
guessmaster-summary-found =
    Cumpleaños { $place }: acertado con { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }{ $clues ->
        [0] { "" }
        [one] { " " }y { $clues } indicio
       *[other] { " " }y { $clues } indicios
    }, { $standing }
guessmaster-summary-not-found =
    Cumpleaños { $place }: sin acertar tras { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }{ $clues ->
        [0] { "" }
        [one] { " " }y { $clues } indicio
       *[other] { " " }y { $clues } indicios
    }
guessmaster-outside-range = El cumpleaños está fuera del intervalo de la partida. Amplía el intervalo.
guessmaster-game-over = Este cumpleaños ya se conoce. Pasa al siguiente.
guessmaster-guess-year-out-of-range = El año está fuera de los límites. Prueba uno de 0001 a 9999.
guessmaster-no-more-clues = No hay más indicios: ya se conoce el mes. Adivina el día.
guessmaster-too-many-guesses = Una partida tiene hasta { $limit } intentos. Deshaz algunos o ríndete.
guessmaster-unknown-category = No existe la categoría «{ $text }». Elige all, people, countries, landmarks o things.
guessmaster-name-missing = Falta el nombre. Escribe uno.
guessmaster-name-too-long = El nombre es demasiado largo. Acórtalo a { $limit } caracteres.
guessmaster-description-too-long = El detalle es demasiado largo. Acórtalo a { $limit } caracteres.
guessmaster-birth-year-out-of-range = El año está fuera de los límites. Escribe uno de 0001 a 9999.
guessmaster-pack-needs-title = Un mazo necesita un título de 1 a { $limit } caracteres.
guessmaster-pack-needs-birthday = Un mazo necesita al menos un cumpleaños.
guessmaster-pack-too-large = En un mazo caben hasta { $limit } cumpleaños y 3 MiB de texto. Divídelo en dos.
guessmaster-entity-twice = { $name }, que nació el { $date }, ya está en el mazo.
guessmaster-entity-not-found = En el mazo no hay nadie ni nada que se llame «{ $name }». Comprueba cómo se escribe o indica parte del nombre.
guessmaster-several-names-fit = Coinciden varios nombres, como { $names }. Escribe una parte mayor del nombre.
guessmaster-illegal-span = un intervalo va de una fecha a otra posterior, entre los años 1 y 9999
guessmaster-date-empty = La fecha está vacía. Escribe una como 9 de marzo de 2009.
guessmaster-date-stray = «{ $text }» no es parte de una fecha. Escribe una como 9 de marzo de 2009.
guessmaster-date-shape = Una fecha necesita un día, un mes y un año, como en 9 de marzo de 2009.
guessmaster-date-short-year = Escribe el año con cuatro cifras, como en 2009.
guessmaster-date-negative = Una fecha no tiene números negativos ni año 0. Escribe un año de 0001 a 9999, con cuatro cifras.
guessmaster-date-no-such-month = No existe el mes { $month }. Escribe un mes del 1 al 12, o su nombre.
guessmaster-date-not-month-first = No existe el mes { $month }: el orden de fecha elegido es mes primero. Intercambia los números o cámbialo a día primero.
guessmaster-date-not-day-first = No existe el mes { $month }: el orden de fecha elegido es día primero. Intercambia los números o cámbialo a mes primero.
guessmaster-date-not-leap = { $year } no es bisiesto, así que su febrero tiene 28 días. Escribe otro día.
guessmaster-date-no-such-day = En { $month } de { $year } no hay día { $day }. Escribe un día del 1 al { $last }.
guessmaster-date-other-weekday = El { $date } cae en { $weekday }. Corrige la fecha o quita el día de la semana.
guessmaster-hint-clue =
    Es en { $clue ->
        [decade] la década de { $period }
       *[other] { $period }
    }.
guessmaster-hint-only-day = Prueba el { $date }: es el único día que queda.
guessmaster-hint-two-days = Prueba el { $date }: si no es ese, es el día siguiente.
guessmaster-hint-halve =
    Prueba el { $date }: parte por la mitad { $count ->
        [one] el { $days } día que queda
       *[other] los { $days } días que quedan
    }, y siguiendo así se da con cualquiera de ellos en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } como mucho.
guessmaster-review-measure = Intentos que faltan partiendo por la mitad
guessmaster-review-unit = intentos
guessmaster-played-clue = Pediste un indicio
guessmaster-played-give-up = Te rendiste
guessmaster-review-found-last-day = BINGO: era el único día que quedaba.
guessmaster-review-found =
    BINGO, entre { $days } { $count ->
        [one] día
       *[other] días
    }.
guessmaster-review-ruled-out =
    Esa fecha ya estaba descartada, así que no quitó nada de lo que quedaba: { $days } { $count ->
        [one] día
       *[other] días
    }.
guessmaster-review-narrowed =
    Descartó { $share } de { $days } { $count ->
        [one] día
       *[other] días
    } y dejó { $days_left } { $count_left ->
        [one] día
       *[other] días
    }; el centro descarta al menos la mitad.
guessmaster-review-clue =
    Desveló { $clue ->
        [decade] la década de { $period }
       *[other] { $period }
    }, lo que dejó { $days } { $count ->
        [one] día
       *[other] días
    }.
guessmaster-review-gave-up =
    Con { $days } { $count ->
        [one] día posible
       *[other] días posibles
    }, partir por la mitad requería como mucho { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } más.
guessmaster-lesson-wasted =
    { $guesses ->
        [one] { $guesses } intento ya estaba descartado
       *[other] { $guesses } intentos ya estaban descartados
    }: no te salgas del intervalo que queda.
guessmaster-lesson-far-from-middle = El { $date } solo descartó { $share } del intervalo. Cuando dudes, prueba el centro: el { $middle } habría descartado la mitad.
guessmaster-comment-knew = { $comment } Estaba mucho más cerca que el centro, así que algo sabías.
guessmaster-lesson-gamble-paid = En conjunto, tus intentos lejos del centro valieron la pena.
guessmaster-lesson-keep-going =
    La próxima vez, no abandones: partir por la mitad requería como mucho { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } más.
guessmaster-lesson-no-guesses = Empieza por el año que te parezca más probable y luego parte por la mitad lo que quede.
guessmaster-lesson-knew-more = Lo que sabías te sirvió más que partir por la mitad, y se notó.
guessmaster-lesson-beat-par = No desperdiciaste casi nada y bajaste del par.
guessmaster-lesson-wasted-nothing = No desperdiciaste casi nada. Para bajar del par, empieza por lo que sepas del nombre.
guessmaster-mode = Clásico
guessmaster-console-rules = ¡Te damos la bienvenida a GuessMaster! Escribe fechas hasta dar con la de nacimiento; cada respuesta dice si es antes o después. El par es el número de intentos que hacen falta partiendo el intervalo por la mitad.
guessmaster-typed-date = FECHA
guessmaster-command-date = un intento, como 2009-03-09, 9 de marzo de 2009 o solo números en el orden elegido
guessmaster-command-order = leer 3/9/2009 como 9 de marzo o como 3 de septiembre
guessmaster-command-clue = la década, luego el año y luego el mes; `hint` también lo da
guessmaster-console-order-set =
    Ahora las fechas se leen con el { $order ->
        [day-first] día
       *[month-first] mes
    } primero.
guessmaster-console-shuffled-again = El mazo se ha agotado y se ha vuelto a barajar.
guessmaster-console-question = { $place } de { $count }: { $question }
guessmaster-console-possible =
    Posible: { $possible }. El par es { $most } como mucho. Los números se leen con el { $order ->
        [day-first] día
       *[month-first] mes
    } primero.
guessmaster-console-other-order = { $reason } Para cambiarlo, escribe `{ $command }` o inicia con --{ $flag }.
guessmaster-console-left =
    Del { $first } al { $last }: { $days } { $count ->
        [one] día
       *[other] días
    }
guessmaster-console-read-as = Leído como { $date }.
guessmaster-next = Otro cumpleaños
guessmaster-look = Mira los días que aún son posibles. ¿Qué intento descartaría tantos si la respuesta es «antes» como si es «después»?
guessmaster-fact-between =
    Demasiado pronto: { $early }. Demasiado tarde: { $late }. Eso deja { $days } { $count ->
        [one] día
       *[other] días
    }.
guessmaster-fact-after =
    Demasiado pronto: { $early }. Eso deja { $days } { $count ->
        [one] día
       *[other] días
    }.
guessmaster-fact-before =
    Demasiado tarde: { $late }. Eso deja { $days } { $count ->
        [one] día
       *[other] días
    }.
guessmaster-fact-open =
    Hay { $days } { $count ->
        [one] día posible
       *[other] días posibles
    }.
guessmaster-fact-halving =
    Un intento en el centro deja { $days } { $count ->
        [one] día
       *[other] días
    } como mucho.
guessmaster-topic-day = Un intento es un día
guessmaster-topic-halve = El centro descarta la mitad
guessmaster-topic-exact = Solo gana el día exacto
guessmaster-teach-first = Averigua el día exacto en que nació Darwin. Para abreviar, ya tienes el mes. Empieza por el centro, aciertes o no: en la línea de tiempo, haz clic en el { $date }, bajo la bandera azul.
guessmaster-teach-halve = Cada respuesta dice si es antes o después, y la línea de tiempo se acerca a lo que queda. Cuando no tengas ni idea, prueba el centro: descarta la mitad.
guessmaster-teach-finish = Sigue hasta dar con el día. También puedes escribir una fecha y pulsar Intro.
guessmaster-teach-done = ¡Bingo! En una partida real podría ser cualquier día desde 1750. Probar siempre el centro, o «partir por la mitad», lleva 17 intentos como mucho. Si sabes más o menos cuándo fue, empieza por ahí y necesitarás menos.
guessmaster-guess = Probar
guessmaster-your-guess = Tu intento
guessmaster-field-month-first = mes/día/año
guessmaster-field-day-first = día/mes/año
guessmaster-field-year = un año o una fecha
guessmaster-write-it-out = O con letras, como 9 de marzo de 2009. Un año a secas lleva ahí el marcador.
guessmaster-field-month = un mes o un día
guessmaster-field-day = un día
guessmaster-year-is-settled = Puedes omitir el año, como en marzo o 9 de marzo.
guessmaster-month-is-settled = Basta con el día, como 9.
guessmaster-hindsight = Esa es la respuesta, pero entonces no podías saberlo. ¿Qué fecha era la mejor con lo que podías ver?
guessmaster-year-will-do = Basta un año. Un mes o un día, como marzo de 2009, puede dar más puntos.
guessmaster-ruled-out = Fecha descartada: { $date }. Fechas posibles: { $possible }.
guessmaster-moves-marker =
    Intro lleva el marcador { $grain ->
        [day] al
       *[other] a
    } { $period }. No gasta ningún intento.
guessmaster-marker-moved = Marcador: { $date }. Intro prueba esa fecha; Arriba y Abajo la mueven.
guessmaster-enter-quits = Intro cierra Parlour. La partida se conserva.
guessmaster-see-settings = { $reason } El orden está en Ajustes.
guessmaster-flag-you = Tú: { $date }
guessmaster-flag-coach = Tutor: { $date }
guessmaster-flag-ruled-out = Descartado: { $date }
guessmaster-left =
    { $count ->
        [one] 1 día posible
       *[other] { $days } días posibles
    }
guessmaster-timeline =
    Línea de tiempo: { $days } { $count ->
        [one] día
       *[other] días
    }. { $left }
guessmaster-classic-name = el juego clásico
guessmaster-grading = Partir por la mitad da una C. Para más, usa lo que sepas del nombre.
guessmaster-place-in-pack = { $place } de { $count } del mazo
guessmaster-card = { $place } · { $group }
guessmaster-kind-person = Persona
guessmaster-kind-country = País
guessmaster-kind-landmark = Lugar
guessmaster-kind-thing = Cosa
guessmaster-status-won = Has ganado. { $name }: { $date }.
guessmaster-status-lost = Has perdido. Intro pasa al siguiente cumpleaños.
guessmaster-so-far =
    { $guesses ->
        [one] intento por ahora
       *[other] intentos por ahora
    }
guessmaster-halving-needs = más, a lo sumo, por mitades
guessmaster-clue-decade = Dime la década
guessmaster-clue-year = Dime el año
guessmaster-clue-month = Dime el mes
guessmaster-month-known = Ya se conoce el mes.
guessmaster-own-packs = Tu familia, clase o equipo
guessmaster-my-packs = Mis mazos…
guessmaster-beat-halving =
    { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } menos que partiendo por la mitad, para esta fecha.
guessmaster-as-halving = Los mismos intentos que partiendo por la mitad, para esta fecha.
guessmaster-behind-halving =
    { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } más que partiendo por la mitad, para esta fecha.
guessmaster-enter-guesses =
    { $grain ->
        [day] Intro prueba el { $period }.
       *[other] Intro prueba { $period }.
    }
guessmaster-welcome = ¿Puedes dar con la fecha?
guessmaster-how = Haz clic en la línea de tiempo o escribe una fecha.
guessmaster-it-was = Era el { $date }.
guessmaster-you-guessed = Has dicho { $date }.
guessmaster-was-ruled-out = Ya estaba descartado: { $date }.
guessmaster-shuffled = El mazo se ha agotado y se ha vuelto a barajar.
guessmaster-leaf-month = MES
guessmaster-leaf-day = DÍA
guessmaster-leaf-year = AÑO
guessmaster-band =
    { $years ->
        [10] años { $first }
       *[other] desde { $first }
    }
guessmaster-picture = ¿Antes o después?
guessmaster-removed = Lo que descartó cada intento
guessmaster-row-earlier = antes
guessmaster-row-later = después
guessmaster-row-bingo = BINGO
guessmaster-row-found = Intento { $number }, { $turn }
guessmaster-row-missed = Intento { $number }, { $turn }; descartó { $share }
guessmaster-unlisted =
    y { $number } { $count ->
        [one] anterior
       *[other] anteriores
    }
guessmaster-bar-own = Tu intento descartó
guessmaster-bar-halving = El centro descarta
guessmaster-tagline = Adivina el cumpleaños: ¿antes o después?
guessmaster-aim = Averigua la fecha exacta de nacimiento con el menor número de intentos.
guessmaster-help-answers = Cada respuesta te dice que pruebes una fecha anterior o posterior, y la línea de tiempo se acerca a los días que quedan.
guessmaster-help-dates = Haz clic en la línea de tiempo o escribe una fecha de cualquier forma habitual: 2009-03-09, 9 de marzo de 2009 o 9/3/2009. Escribir solo un año, o un mes y un año, lleva ahí el marcador y no cuesta nada.
guessmaster-help-par = Probar siempre el centro de lo que queda se llama partir por la mitad. Usa lo que sabes para hacerlo mejor.
guessmaster-help-packs = En Mis mazos puedes añadir a tu familia, tu clase o tu equipo, escribiendo o pegando, o desde una hoja de cálculo o tus contactos.
guessmaster-keys-any = Cualquier letra o cifra
guessmaster-keys-enter = Intro
guessmaster-keys-arrows = Arriba, Abajo
guessmaster-keys-shifted-arrows = Mayús+Arriba, Mayús+Abajo
guessmaster-key-type-a-date = Escribir una fecha
guessmaster-key-guess-it-after-the = Probarla; al terminar, pasar a la siguiente
guessmaster-key-move-the-date-later = Mover la fecha adelante o atrás en la línea de tiempo
guessmaster-key-move-it-by-one = Moverla un día
