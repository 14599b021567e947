dominoes-pick-up-to-begin = Roba fichas de la bolsa para empezar.
dominoes-pick-up-for-one = Roba: necesitas una ficha con un { $pips }.
dominoes-pick-up-for-either = Roba: necesitas una ficha con un { $top } o un { $bottom }.
dominoes-any-tile-opens = Puedes abrir con cualquier ficha.
dominoes-lay-one = Pon una ficha con un { $pips }.
dominoes-lay-either = Pon una ficha con un { $top } o un { $bottom }.
dominoes-won = Has ganado: las { $all } fichas están en la mesa.
dominoes-lost-by-giving-up = Has perdido con { $laid } de { $all } fichas puestas: te has rendido.
dominoes-lost-without-one = Has perdido con { $laid } de { $all } fichas puestas: ninguna de tu mano tiene un { $pips }.
dominoes-lost-without-either = Has perdido con { $laid } de { $all } fichas puestas: ninguna de tu mano tiene un { $top } ni un { $bottom }.
dominoes-bag-held = La bolsa tenía { $tiles }.
dominoes-shared-score = { $laid } de { $all } fichas puestas
dominoes-shared-key =
    { $narrow ->
        [0] Siempre hubo fichas para elegir
        [one] 🟥 Una vez encajaba una sola ficha
       *[other] 🟥 { $narrow } veces encajaba una sola ficha
    }
dominoes-picked-up = De la bolsa: { $drawn }.
dominoes-flipped = La casilla { $slot } tiene ahora { $tile }.
dominoes-moved-tile = Se ha movido { $tile } a la casilla { $slot }.
dominoes-moved-space = Se ha movido el espacio a la casilla { $slot }.
dominoes-placed = Se ha puesto { $tile } en la posición { $position }.
dominoes-placed-and-picked-up = Se ha puesto { $tile } en la posición { $position }. De la bolsa: { $drawn }.
dominoes-gave-up = Te has rendido.
dominoes-game-over = La partida ha terminado. Deshaz la jugada, reinicia o empieza otra.
dominoes-hand-full = Tienes la mano llena. Pon antes una ficha.
dominoes-bag-empty = La bolsa está vacía. Pon las fichas de tu mano.
dominoes-slot-zero = No existe la casilla 0. Las casillas se cuentan desde 1.
dominoes-no-such-slot = No existe la casilla { $slot }. Las de la mano van de la 1 a la { $slots }.
dominoes-slot-is-empty = La casilla { $slot } está vacía. Elige una ficha o roba una.
dominoes-at-left-end = Esa casilla ya está en el extremo izquierdo.
dominoes-at-right-end = Esa casilla ya está en el extremo derecho.
dominoes-upside-down = { $tile } no encaja con { $last } en este sentido. Gírala antes.
dominoes-no-match-for-one = { $tile } no encaja con { $last }. Necesitas una ficha con un { $pips }.
dominoes-no-match-for-either = { $tile } no encaja con { $last }. Necesitas una ficha con un { $top } o un { $bottom }.
dominoes-foreign-tile = La bolsa tiene { $tile }, que no está entre las fichas del nivel { $level }.
dominoes-repeated-tile = La bolsa tiene { $tile } dos veces.
dominoes-missing-tile = En la bolsa falta { $tile }.
dominoes-not-a-tile = «{ $typed }» no es una ficha. Escribe dos números del 0 al 6, como en 3|5.
dominoes-no-such-level = Dominó no tiene el nivel «{ $typed }». Sus niveles son { $levels }.
dominoes-advice-lay = Toma { $tile } de la casilla { $slot } y ponla en la posición { $position }.
dominoes-advice-flip = Toma { $tile } de la casilla { $slot }, gírala y ponla en la posición { $position }.
dominoes-advice-pick-up-or-lay = Te conviene robar antes, que no cuesta nada. Si no, toma { $tile } de la casilla { $slot } y ponla en la posición { $position }.
dominoes-advice-pick-up-or-flip = Te conviene robar antes, que no cuesta nada. Si no, toma { $tile } de la casilla { $slot }, gírala y ponla en la posición { $position }.
dominoes-reason-nothing-to-lay = No tienes nada que poner, así que roba.
dominoes-reason-stuck = No hay jugadas posibles: nada encaja y no se puede robar.
dominoes-reason-gave-up = No hay jugadas posibles: te has rendido. Deshazlo para seguir jugando.
dominoes-reason-won = No hay jugadas posibles: todas las fichas están en la mesa.
dominoes-reason-only-fit = Es la única ficha de tu mano que encaja.
dominoes-reason-nothing-wins = Ninguna ficha gana desde aquí, y ninguna inicia una serie más larga.
dominoes-reason-solves = Tras { $best } hay un camino para poner toda la bolsa.
dominoes-reason-certain = Tras { $best } puedes poner todas las demás, salgan como salgan de la bolsa.
dominoes-reason-dead-end = No queda ninguna ficha que pueda seguir a { $other }.
dominoes-reason-cuts-off = Poner { $other } aislaría { $tiles } de las demás fichas.
dominoes-reason-splits = Poner { $other } dividiría el resto en grupos sin ningún número en común.
dominoes-reason-follow-up =
    Si pones { $best }, te queda { $next } para seguir; tras { $other } dependes de la bolsa, donde { $outs ->
        [one] serviría
       *[other] servirían
    } { $outs } de { $unseen ->
        [one] { $unseen } ficha
       *[other] { $unseen } fichas
    }.
dominoes-reason-double = El doble { $best } solo encaja con un número, así que conviene ponerlo mientras se pueda.
dominoes-reason-longer-run = Tras { $best } puedes poner { $long } más solo con tu mano; tras { $other }, solo { $short }.
dominoes-reason-scarce =
    Más adelante costará más poner { $best }: comparte número con { $few ->
        [one] { $few } ficha
       *[other] { $few } fichas
    } por poner, y { $other }, con { $more }.
dominoes-reason-variety = Si pones { $best }, conservas { $more } números distintos en la mano; si pones { $other }, solo { $fewer }.
dominoes-reason-more-options =
    Poner { $best } deja en la mano { $more ->
        [one] { $more } ficha que podría
       *[other] { $more } fichas que podrían
    } ir después; { $other } deja { $fewer }.
dominoes-reason-close = Hay poca diferencia entre { $best } y { $other }.
dominoes-reason-lookahead = Contando todas las fichas que pueden salir después, es más útil guardar { $other }.
dominoes-chance-of-winning = Probabilidad de ganar: { $chance }.
dominoes-chances-of-winning = Probabilidad de ganar: { $chances }.
dominoes-chance-with-tile = { $chance } con { $tile }
dominoes-review-measure = Probabilidad de ganar (%)
dominoes-review-unit = puntos
dominoes-played-tile = Pusiste { $tile }
dominoes-played-give-up = Te rendiste
dominoes-instead-play-on = Seguir jugando
dominoes-instead-pick-up = Robar antes
dominoes-instead-lay = Poner { $tile }
dominoes-remark-hopeless = Ninguna jugada podía ganar desde aquí.
dominoes-remark-forced = La única ficha que encajaba.
dominoes-remark-as-good-as-any = Tan buena como la que más.
dominoes-fault-gave-up-early = Jugando bien, aún había una probabilidad del { $best }.
dominoes-fault-gap-in-hand = Tenías sitio en la mano. Llenarla antes daba una probabilidad del { $best }, frente al { $taken }.
dominoes-fault-wrong-tile = Eso dejó una probabilidad del { $taken }, cuando { $tile } daba un { $best }.
dominoes-fault-wrong-way-up = En el otro sentido daba una probabilidad del { $best }, frente al { $taken }.
dominoes-bag-was-kind = Luego la bolsa se portó bien: tu probabilidad subió { $points } sobre 100.
dominoes-bag-was-unkind = Luego la bolsa se portó mal: tu probabilidad bajó { $points } sobre 100.
dominoes-habit-play-on = Sigue jugando mientras algo encaje: más vale una probabilidad baja que ninguna.
dominoes-habit-fill-hand = Llena la mano antes de cada ficha: robar no cuesta nada.
dominoes-habit-opening-end = Abre por el extremo que puedas seguir con tu mano.
dominoes-habit-keep-reachable = Antes de poner una de las últimas fichas de un número, comprueba que aún se pueda llegar al resto.
dominoes-habit-follow-up = Antes de poner una ficha, comprueba que tienes otra para seguir.
dominoes-habit-double = Pon un doble en cuanto encaje, salvo que te deje sin nada con que seguir.
dominoes-habit-longer-run = Planea una serie con toda tu mano y empieza por la ficha que más la alargue.
dominoes-habit-scarce = Fíjate en qué números se están acabando y pon antes sus fichas.
dominoes-habit-variety = Conserva muchos números distintos en la mano, para que las fichas que robes enlacen más a menudo.
dominoes-habit-more-options = Prefiere la ficha que te deje elegir en la jugada siguiente.
dominoes-habit-read-the-bag = La bolsa está a la vista: traza un camino por las fichas que vienen antes de poner una.
dominoes-habit-plan-the-end = Cerca del final, busca un camino que pase por todas las fichas que quedan.
dominoes-habit-watch-unseen = Mira las fichas que no han salido y guarda las que las enlacen con tu mano.
dominoes-lesson-costliest-tile = Tu peor decisión fue en la ficha { $turn }, cuando pusiste { $tile }: tu probabilidad bajó del { $best } al { $taken }.
dominoes-lesson-costliest-give-up = Tu peor decisión fue en la ficha { $turn }, cuando te rendiste: tu probabilidad bajó del { $best } al { $taken }.
dominoes-lesson-better-play-on = Era mejor seguir jugando.
dominoes-lesson-better-pick-up = Era mejor robar antes.
dominoes-lesson-better-lay = Era mejor poner { $tile }.
dominoes-lesson-nothing-played = Pon una ficha y habrá algo que analizar.
dominoes-lesson-unlucky = Elegiste tan bien como el tutor; tuviste la bolsa en contra.
dominoes-lesson-faultless = Elegiste tan bien como el tutor en cada turno.
dominoes-lesson-winnable-until = Conociendo la bolsa, la partida se podía ganar hasta la ficha { $turn }.
dominoes-console-table = Mesa: { $tiles }
dominoes-console-hand = Mano: { $tiles }
dominoes-console-bag = Bolsa: { $count }
dominoes-console-next = Próximas: { $tiles }
dominoes-console-unseen = Sin salir: { $tiles }
dominoes-console-name-one-slot = Indica una casilla, como en `place 2`.
dominoes-console-name-slot-to-select = Indica una casilla, como en `select 2`.
dominoes-console-name-slots-to-move = Indica dos casillas, como en `move 1 3`.
dominoes-console-not-a-slot = «{ $typed }» no es una casilla. Indica un número del 1 al { $slots }.
dominoes-console-winnable = Esta partida aún se puede ganar.
dominoes-console-unwinnable = Esta partida ya no se puede ganar. Escribe `back` para volver a donde se podía.
dominoes-console-cannot-tell = Es demasiado difícil saber si esta partida aún se puede ganar.
dominoes-console-not-spoilt = No hace falta volver atrás: esta partida no se ha echado a perder.
dominoes-console-no-way-back = No se conoce ninguna posición de esta partida desde la que se pueda ganar.
dominoes-mode = Solitario
dominoes-level-name-beginner = Aprendiz
dominoes-level-name-easy = Fácil
dominoes-level-name-standard = Normal
dominoes-level-name-hard = Difícil
dominoes-level-name-puzzle = Bolsa vista
dominoes-level-name-chain = Cadena
dominoes-console-rules = Pon toda la bolsa. Una ficha, que se escribe arriba|abajo, puede seguir a la última si coinciden sus mitades de arriba o las de abajo; en el nivel chain, su mitad de arriba debe coincidir con la de abajo de la última.
dominoes-command-pickup = robar una ficha de la bolsa, o todas las que quepan
dominoes-command-select = elegir la casilla N, contando desde 1
dominoes-command-flip = girar la ficha elegida, o la de la casilla N
dominoes-command-place = ponerla tal como está
dominoes-command-lay = ponerla, girándola si hace falta, y llenar la mano
dominoes-command-swap = intercambiar la casilla elegida con su vecina
dominoes-command-move = mover una ficha a otra casilla
dominoes-typed-move = move DESDE HASTA
dominoes-command-suggest = lo mismo que hint
dominoes-command-unseen = las fichas que siguen en la bolsa
dominoes-command-winnable = si la partida aún se puede ganar; cuenta entonces como jugada con ayuda
dominoes-command-back = volver a donde se podía; cuenta entonces como jugada con ayuda
dominoes-look-last-tile = Mira los dos números de la última ficha. ¿Cuál de las tuyas tiene uno de ellos?
dominoes-look-after = Mira { $tile }. ¿Qué podrías poner después?
dominoes-look-link = Mira { $tile }. ¿A qué fichas solo se llega a través de ella?
dominoes-look-scarce = Mira las fichas que encajan. ¿Cuál sería más difícil de poner más adelante?
dominoes-look-links = Mira las fichas que encajan. ¿Con cuántas de las que faltan por poner comparte número cada una?
dominoes-look-run = Mira las fichas que encajan. ¿Hasta dónde llegarías desde cada una solo con tu mano?
dominoes-fact-room = Tienes sitio en la mano, y robar no cuesta nada.
dominoes-fact-only-one = Solo encaja una ficha de tu mano, así que no hay nada que elegir.
dominoes-fact-no-follower = Ninguna ficha de tu mano podría seguir a { $tile }, y de la bolsa, solo { $outs } de { $unseen }.
dominoes-fact-few-links =
    { $links ->
        [one] Solo { $links } ficha más por poner comparte
       *[other] Solo otras { $links } fichas por poner comparten
    } número con { $tile }. Las demás que encajan tendrán más ocasiones de entrar.
dominoes-fact-count = { $count } para { $tile }
dominoes-fact-runs = La serie más larga solo con tu mano depende de cómo empieces: { $runs }.
dominoes-fact-links = Cuenta las fichas por poner que comparten número con cada una: { $links }. Cuantas menos, más costará ponerla después.
dominoes-fact-level-links = Ninguna costará más de poner después: cada una comparte número con { $links } de las fichas por poner. Elige según lo que podrías poner después.
dominoes-plain-pick-up = Llena antes la mano: no cuesta nada.
dominoes-plain-lay = Pon { $tile }. { $reason } Bajo cada ficha está su probabilidad de ganar.
dominoes-topic-bag = Robar es gratis
dominoes-topic-match = Coinciden arriba o abajo
dominoes-topic-flip = Una ficha se puede girar
dominoes-topic-double = Los dobles, pronto
dominoes-topic-stuck = No te atasques
dominoes-teach-bag = Esta partida va por la mitad y quedan siete fichas por poner. Haz clic en la bolsa para llenar la mano: robar no cuesta nada.
dominoes-teach-match = Una ficha puede seguir a la última si coinciden sus mitades de arriba o las de abajo. La última tiene un 2 abajo, igual que la del aro azul. Arrastra esta a la mesa o pulsa Poner.
dominoes-teach-flip = Tu mano se ha vuelto a llenar sola. Ahora necesitas un 3 arriba. La ficha del aro tiene el 3 abajo, así que hay que girarla, como indica la flecha curva que tiene debajo. Arrástrala a la mesa y girará sola.
dominoes-teach-double = Ahora encajan cuatro fichas, así que elige con cuidado. Un doble solo tiene un número y es fácil que se quede sin poner. Pon un doble.
dominoes-teach-finish = Pon el resto, pensando siempre en la ficha siguiente. Si en algún momento nada encaja y no puedes robar, pierdes la partida.
dominoes-teach-done = Todas las fichas están en la mesa: ¡has ganado! En tu partida la mano también se llenará sola. Pon pronto los dobles, siempre que algo pueda seguirlos.
dominoes-teach-the-ringed-one = Esa también encaja, pero por ahora pon la ficha del aro azul.
dominoes-teach-stranded = Encaja, pero dejaría un doble al que no se puede llegar. Pon antes el doble.
dominoes-slot-yours = Tú
dominoes-slot-coachs = Tutor
dominoes-button-pickup = Robar
dominoes-button-place = Poner
dominoes-button-flip-and-place = Girar y poner
dominoes-button-flip = Girar
dominoes-button-left = Izq.
dominoes-button-right = Der.
dominoes-button-suggest = Sugerir
dominoes-button-restart = Reiniciar
dominoes-tip-pickup = Robar de la bolsa (P)
dominoes-tip-place = Poner la ficha elegida (Intro)
dominoes-tip-flip = Girar la ficha elegida (F)
dominoes-tip-left = Mover la ficha elegida a la izquierda en la mano (Mayús+Izquierda)
dominoes-tip-right = Mover la ficha elegida a la derecha en la mano (Mayús+Derecha)
dominoes-tip-suggest = La ficha del tutor al instante, con la probabilidad de cada una (S)
dominoes-tip-restart = Devolver todas las fichas a la bolsa, en el mismo orden
dominoes-tip-bag = Llenar la mano (Espacio)
dominoes-keep-filled = Mantener llena
dominoes-tip-keep-filled = Robar tras cada ficha que pongas
dominoes-not-in-practice = Eso es para tu propia partida. Con Esc vuelves a ella.
dominoes-warning = Cuidado: ninguna ficha de tu mano podría seguir a esa, y hay otra más segura. Si es lo que quieres, vuelve a ponerla.
dominoes-risky-note = Ojo con las fichas marcadas con «!»: ninguna otra de tu mano podría seguirlas.
dominoes-level-detail = { $tiles } fichas, mano de { $slots }
dominoes-level-detail-bag-shown = { $tiles } fichas, mano de { $slots }, bolsa a la vista
dominoes-level-detail-chain = { $tiles } fichas, mano de { $slots }, punta con punta
dominoes-extra-help = Cuentan como ayuda
dominoes-show-chances = Ver probabilidad por ficha
dominoes-show-light = Ver si se puede ganar
dominoes-tip-light = Esto mira dentro de la bolsa
dominoes-progress = de { $all } fichas puestas
dominoes-plain-placed = Se ha puesto { $tile }.
dominoes-plain-filled =
    { $count ->
        [one] Se ha robado { $count } ficha.
       *[other] Se han robado { $count } fichas.
    }
dominoes-light-winnable = Aún se puede ganar
dominoes-light-unwinnable = Ya no se puede ganar
dominoes-light-unknown = Muy difícil saberlo
dominoes-light-failed = El tutor ha fallado
dominoes-light-looking = Mirando…
dominoes-light-go-back = Volver a donde se podía
dominoes-to-come = Por salir
dominoes-not-seen = Aún sin salir
dominoes-in-the-bag = { $count } en la bolsa
dominoes-would-fit =
    { $count ->
        [one] { $count } encajaría
       *[other] { $count } encajarían
    }
dominoes-unseen-name = Fichas sin salir: { $tiles }
dominoes-unseen-name-fitting =
    De { $count } en la bolsa, { $fitting ->
        [one] encajaría { $fitting }
       *[other] encajarían { $fitting }
    }. Fichas sin salir: { $tiles }
dominoes-tile-spoken = { $top } sobre { $bottom }
dominoes-bag-name =
    Bolsa: { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    }. Llenar la mano
dominoes-queue-name = Próximas de la bolsa: { $tiles }
dominoes-table-name-empty = Mesa: 0 de { $all } fichas
dominoes-table-name = Mesa: { $laid } de { $all } fichas; la última es { $last }
dominoes-position-name = Posición { $position }: { $tile }
dominoes-slot-name-empty = Casilla { $slot }: vacía
dominoes-slot-name =
    { $fit ->
        [fits] Casilla { $slot }: { $tile }, encaja
        [flipped] Casilla { $slot }: { $tile }, encaja si se gira
       *[no] Casilla { $slot }: { $tile }
    }
dominoes-slot-name-chance = { $name }, { $chance } de probabilidad de ganar
dominoes-slot-name-risky = { $name }, ninguna otra de tu mano puede seguirla
dominoes-slot-name-tried = { $name }, perdería
dominoes-tagline = Pon toda la bolsa, ficha a ficha
dominoes-aim = Pon en la mesa todas las fichas de la bolsa, de modo que cada una encaje con la anterior.
dominoes-help-match = Una ficha puede seguir a la última si coinciden sus mitades de arriba o las de abajo. Se puede abrir con cualquiera. Solo el nivel Cadena es distinto: en él las fichas van punta con punta.
dominoes-help-mouse = Haz clic en la bolsa para llenar la mano. Arrastra una ficha a la mesa o haz doble clic en ella, y girará sola si hace falta. Una flecha marca cada ficha que encaja; es curva si hay que girarla. Arrástralas dentro de la mano para planear una serie.
dominoes-help-losing = Pierdes cuando nada encaja y no se puede robar. Todas las partidas se pueden ganar: mantén la mano llena, pon pronto los dobles y no dejes nunca aisladas las últimas fichas de un número.
dominoes-key-fill-the-hand = Llenar la mano
dominoes-key-pick-up = Robar
dominoes-key-select-a-slot = Elegir una casilla
dominoes-key-lay-the-tile-flipping = Poner la ficha, girándola si hace falta
dominoes-key-flip-the-tile = Girar la ficha
dominoes-key-move-the-tile-along = Mover la ficha por la mano
dominoes-key-suggest-a-tile = Sugerir una ficha
dominoes-key-put-a-dragged-tile = Devolver la ficha arrastrada
dominoes-press-now = Pulsa esto ahora: { $tip }
dominoes-keys-space = Espacio
dominoes-keys-select = Izq., Der., 1 a 8
dominoes-keys-enter = Intro
dominoes-keys-flip = F o Arriba
dominoes-keys-move = Mayús+Izq., Mayús+Der.
dominoes-keys-escape = Esc
dominoes-keys-read = Av Pág, Re Pág
