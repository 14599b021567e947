dominoes-puzzle-task = Pon las últimas { $left } fichas. Ahora encajan { $fitting }, y solo una de ellas gana.
dominoes-puzzle-task-again = Pon las últimas { $left } fichas. Ahora encajan { $fitting }, pero no todas ganan.
dominoes-puzzle-go-on =
    { $left ->
        [one] Falta una ficha.
       *[other] Faltan { $left } fichas.
    }
dominoes-puzzle-won =
    { $tries ->
        [one] Has ganado
       *[other] Has ganado en { $tries } intentos
    }: todas las fichas están en la mesa.
dominoes-puzzle-lost = Has perdido: te has rendido.
dominoes-puzzle-mistake = Esto es de una de tus partidas. Aquí pusiste { $tile }, y desde entonces ya no se podía ganar.
dominoes-puzzle-no-mistakes = No hay ningún error nuevo con el que hacer un acertijo. Hace falta una partida normal perdida por una ficha, de entre las últimas { $most } y con el callejón sin salida a la vista. Juega otra o elige un grado.
dominoes-puzzle-no-endgame = Un acertijo tiene en la mesa una línea de fichas que encajan, y de 1 a { $most } fichas por poner.
dominoes-puzzle-unwinnable = No se pueden poner todas estas fichas, así que no son un acertijo.
dominoes-puzzle-always-winnable = Un acertijo siempre se puede ganar: la ficha que perdería vuelve a tu mano.
dominoes-puzzle-console-rules = Pon todas las fichas que quedan. Una ficha, que se escribe arriba|abajo, puede seguir a la última si coinciden sus mitades de arriba o las de abajo (en una cadena, si su mitad de arriba coincide con la de abajo de la última), y `lay N` la gira si hace falta. Tras cada una robas la primera ficha de Próximas.
dominoes-puzzle-best-line =
    { $count ->
        [0] { $tile } pierde: nada puede seguirla.
        [one] { $tile } pierde, pongas lo que pongas después. En el mejor caso sigue { $line }, y luego nada encaja.
       *[other] { $tile } pierde, pongas lo que pongas después. Lo mejor que podrías hacer a continuación es { $line }. Luego nada encaja.
    }
dominoes-puzzle-left-over =
    { $bag ->
        [0] Eso deja sin poner { $tiles }.
        [one] Eso deja sin poner { $tiles }, además de la ficha de la bolsa.
       *[other] Eso deja sin poner { $tiles }, además de las { $bag } fichas de la bolsa.
    }
dominoes-puzzle-comes-back = { $why } La ficha vuelve a tu mano.
dominoes-puzzle-name-choice = La elección
dominoes-puzzle-name-why-not = Por qué no { $tile }
dominoes-puzzle-name-double = Un doble que no puede esperar
dominoes-puzzle-name-now = Ahora o nunca
dominoes-puzzle-name-link = Un último enlace
dominoes-puzzle-name-wait = Ojo con la bolsa
dominoes-puzzle-name-no-choice = Sin elección
dominoes-puzzle-name-free-choice = Elección libre
dominoes-puzzle-name-at-best = Hasta dónde llegaría
dominoes-puzzle-name-what-is-left = Lo que queda
dominoes-puzzle-name-line = Hasta el final
dominoes-puzzle-look = Encajan { $tiles }. Pon cada una mentalmente: ¿qué podría seguirla? ¿Podrías llegar aún a todas las demás fichas?
dominoes-puzzle-look-now = Encajan { $tiles }, y una de ellas no puede esperar. ¿Cuál necesita un número que otra agotaría?
dominoes-puzzle-look-link = Encajan { $tiles }. Prueba cada una mentalmente y no pierdas de vista { $group }, que un mal comienzo puede aislar de las demás fichas.
dominoes-puzzle-look-wait = Encajan { $tiles }. Prueba cada una mentalmente, con lo que va a salir de la bolsa: ¿tendrías siempre en la mano una ficha que encaje?
dominoes-puzzle-these-fit =
    { $count ->
        [one] Solo encaja { $tiles }.
       *[other] Encajan { $count } fichas: { $tiles }.
    }
dominoes-puzzle-try = Supón que pones { $tile }.
dominoes-puzzle-lay = Tendrías que poner { $tile }.
dominoes-puzzle-try-first = Opción 1 de { $choices } tras { $back }: supón que pones { $tile }.
dominoes-puzzle-try-instead = Opción { $choice } de { $choices }: retrocede hasta { $back } y supón que esta vez pones { $tile }.
dominoes-puzzle-tile-fails = Así que { $tile } falla aquí.
dominoes-puzzle-line-fails = Así que falla todo lo que podría seguir a { $line }.
dominoes-puzzle-choices-left =
    { $left ->
        [one] Queda una opción
       *[other] Quedan { $left } opciones
    } tras { $back }.
dominoes-puzzle-then = { $before }, { $tile }
dominoes-puzzle-picked-up = La bolsa te da { $tile }.
dominoes-puzzle-now-fit =
    { $count ->
        [one] Ahora solo encaja { $tiles }.
       *[other] Ahora encajan { $tiles }. Las probamos una a una.
    }
dominoes-puzzle-dead-end = Ninguna ficha de tu mano tiene un { $pips }: callejón sin salida.
dominoes-puzzle-cut-off =
    Ahora { $tiles } { $count ->
        [one] queda aislada
       *[other] quedan aisladas
    }: ninguna otra ficha por poner tiene un { $pips }.
dominoes-puzzle-alone-in-hand = Si la pones ahora, te atascas. Si pones cualquier otra, ya no vuelve a encajar.
dominoes-puzzle-alone-and-forced = Es la única ficha que encaja, y nada puede seguirla.
dominoes-puzzle-alone-in-bag = Sigue en la bolsa y, cuando la robes, ya no encajará con nada.
dominoes-puzzle-alone-unfit = Ahora no encaja en la mesa, y nada de lo que pongas puede cambiarlo.
dominoes-puzzle-two-groups = Hay que poner todas las fichas, pero nada lleva de estas a las demás, ni al revés.
dominoes-puzzle-so-it-loses =
    { $ways ->
        [one] Así que si empiezas por { $tile }, pierdes.
       *[other] No quedaba nada más por probar. Pongas lo que pongas tras { $tile }, te atascas, así que si empiezas por { $tile }, pierdes.
    }
dominoes-puzzle-one-wins =
    { $losers ->
        [one] Con la otra ficha pierdes
       *[other] Con las otras fichas pierdes
    }, así que pon { $tiles }.
dominoes-puzzle-trap-at-once = La trampa: supón que pones primero { $wrong }.
dominoes-puzzle-trap-forced = La trampa: si pones primero { $wrong }, tienes que seguir con { $line }.
dominoes-puzzle-trap-example = La trampa: si pones primero { $wrong }, fallan todas las opciones posteriores. Por ejemplo, sigues con { $line }.
dominoes-puzzle-trap-now = Entonces ya no queda ninguna otra ficha que encaje con { $winner }, así que no puedes poner esa y también el resto.
dominoes-puzzle-trap-link = Esa última ficha era el único enlace entre dos grupos de fichas. Uno es { $group }. El otro es { $others }. No comparten ningún número, así que nunca podrás poner los dos.
dominoes-puzzle-trap-wait = Entonces no encaja ninguna ficha de tu mano. { $awaited } encajaría, pero sigue en la bolsa.
dominoes-puzzle-several-win =
    { $count ->
        [2] Ganas con cualquiera de las dos: { $tiles }.
       *[other] Puedes ganar con { $tiles }.
    }
    Por ejemplo, pon ahora { $tile } y después { $line }.
dominoes-puzzle-the-line = Un orden que las pone todas es { $line }.
dominoes-puzzle-aim = Pon todas las fichas que quedan. Elige con cuidado: una ficha que encaja puede llevar a un callejón sin salida.
dominoes-puzzle-how = Una ficha encaja si comparte número con la última de la mesa. Cada vez que pones una, robas la siguiente de la bolsa.
dominoes-puzzle-how-in-a-chain = Una ficha encaja si tiene el número del extremo libre de la cadena. Cada vez que pones una, robas la siguiente de la bolsa.
dominoes-puzzle-help-match = Arrastra una ficha a la mesa o haz doble clic en ella, y girará sola si hace falta. Una flecha marca cada ficha que encaja; es curva si se va a girar.
dominoes-puzzle-help-wrong = Si una ficha lleva a perder, se te muestra lo mejor que podría seguirla, y vuelve a tu mano.
dominoes-puzzle-key-back = Salir de una línea solo supuesta
dominoes-puzzle-queue = Próximas de la bolsa
dominoes-puzzle-what-if = Suposición
dominoes-puzzle-fork = { $choice } de { $choices }
dominoes-puzzle-try-again = Reintentar
dominoes-puzzle-back = Volver al acertijo
dominoes-puzzle-lay-it = Poner esa ficha: { $top }-{ $bottom }
dominoes-puzzle-refuted = Esa no
dominoes-puzzle-missed = { $tile } perdería. Puedes probar otra.
dominoes-puzzle-right = { $tile } es la correcta. { $next }
dominoes-puzzle-grade =
    prever { $reach ->
        [one] { $reach } ficha
       *[other] { $reach } fichas
    }
