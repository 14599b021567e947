mastermind-red = rojo
mastermind-green = verde
mastermind-blue = azul
mastermind-yellow = amarillo
mastermind-white = blanco
mastermind-purple = morado
mastermind-orange = naranja
mastermind-cyan = cian
mastermind-black = negro
mastermind-brown = marrón
mastermind-red-title = Rojo
mastermind-green-title = Verde
mastermind-blue-title = Azul
mastermind-yellow-title = Amarillo
mastermind-white-title = Blanco
mastermind-purple-title = Morado
mastermind-orange-title = Naranja
mastermind-cyan-title = Cian
mastermind-black-title = Negro
mastermind-brown-title = Marrón
mastermind-list-nor = { $others } ni { $last }
mastermind-empty = vacío
mastermind-board-size =
    { $stones } piezas, { $colours } colores, { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
mastermind-board-size-no-repeats =
    { $stones } piezas, { $colours } colores, { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }, sin repetir
mastermind-reply =
    { $exact ->
        [one] { $exact } exacta
       *[other] { $exact } exactas
    }, { $misplaced ->
        [one] { $misplaced } descolocada
       *[other] { $misplaced } descolocadas
    }
mastermind-choose-stones = Fila { $row } de { $rows }: elige { $stones } piezas.
mastermind-last-guess = Fila { $row } de { $rows }: tu último intento.
mastermind-row-answered =
    Fila { $row }: { $guess }, { $exact ->
        [one] { $exact } exacta
       *[other] { $exact } exactas
    }, { $misplaced ->
        [one] { $misplaced } descolocada
       *[other] { $misplaced } descolocadas
    }.
mastermind-gave-up = Te has rendido.
mastermind-won =
    Has ganado en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }. El código era { $secret }.
mastermind-lost-by-giving-up = Has perdido: te has rendido. El código era { $secret }.
mastermind-lost-out-of-rows = Has perdido: se han acabado las filas. El código era { $secret }.
mastermind-shared-score = { $used }/{ $rows }
mastermind-shared-loss = X/{ $rows }
mastermind-codes-remain =
    { $count ->
        [one] Queda { $count } código.
       *[other] Quedan { $count } códigos.
    }
mastermind-these-codes-remain =
    { $count ->
        [one] Queda { $count } código
       *[other] Quedan { $count } códigos
    }: { $codes }.
mastermind-contradicts-row =
    Ese no puede ser el código: la fila { $row } ({ $earlier }) habría recibido { $red ->
        [one] { $red } clavija roja
       *[other] { $red } clavijas rojas
    } y { $white ->
        [one] { $white } blanca
       *[other] { $white } blancas
    }, no { $given_red } y { $given_white }.
mastermind-game-over = La partida ha terminado. Empieza otra o deshaz la jugada.
mastermind-stones-out-of-range = Un tablero tiene de 2 a 6 piezas, no { $stones }.
mastermind-colours-out-of-range = Un tablero tiene de 2 a 10 colores, no { $colours }.
mastermind-rows-out-of-range = Un tablero tiene de 1 a 20 filas, no { $rows }.
mastermind-too-few-colours = Sin repetir, { $stones } piezas necesitan al menos { $stones } colores. Añade colores o permite repetirlos.
mastermind-wrong-length =
    { $found ->
        [one] Eso es { $found } pieza
       *[other] Eso son { $found } piezas
    }, y una fila lleva { $wanted }. Pon exactamente { $wanted }.
mastermind-colour-not-in-game = { $colour } no es un color de esta partida. Elige entre { $letters }.
mastermind-colour-repeated = { $colour } está repetido, y en esta partida no se repiten. Usa cada color una sola vez.
mastermind-code-empty = Ahí no hay piezas. Escribe una letra o una cifra por cada una, como RGBY o 1234.
mastermind-not-a-colour = «{ $typed }» no es un color. Escribe una letra o una cifra por pieza, como RGBY o 1234.
mastermind-code-too-long = Eso son más de seis piezas, y ningún tablero tiene tantas. Escribe una letra o una cifra por cada una.
mastermind-not-a-reply = Una respuesta son dos números: las piezas exactas y luego las descolocadas. Escríbelos así: 1 2
mastermind-no-such-level = Mastermind no tiene el nivel «{ $typed }». Elige easy, medium, hard, extreme, super o bulls, o indica piezas, colores y filas, como en custom-4x8x10 o custom-4x8x10-norepeats.
mastermind-too-large-for-strategy = Este tablero tiene { $codes } códigos, y el límite de { $strategy } es { $limit }. Usa menos piezas o colores, o la estrategia most-parts.
mastermind-search-cancelled = Se ha cancelado la búsqueda.
mastermind-strategy-knuth = Mantener pequeño el mayor grupo de códigos restantes
mastermind-strategy-most-parts = Permitir el mayor número de respuestas distintas
mastermind-strategy-entropy = Obtener la máxima información
mastermind-strategy-best = Jugar como las pistas
mastermind-strategy-optimal = Demostrar por búsqueda el total más bajo (solo hasta 2401 códigos, y Toros y vacas)
mastermind-hint = { $guess }. { $reason }
mastermind-reason-only-code = Es el único código que encaja con todas las respuestas.
mastermind-reason-last-row = En la última fila solo puede ganar un código que encaje, y este es uno de los { $codes }.
mastermind-reason-one-of-two = Solo encajan dos códigos: si no es este, es el otro.
mastermind-reason-fits-and-settles = Podría ser el código, y cada uno de los { $codes } códigos que encajan le da una respuesta distinta, así que su respuesta lo aclarará.
mastermind-reason-only-settles = No puede ser el código, pero cada uno de los { $codes } códigos que encajan le da una respuesta distinta, así que su respuesta lo aclarará.
mastermind-reason-fits-and-splits = Podría ser el código, y divide los { $codes } códigos que encajan en { $groups } grupos de { $largest } como mucho.
mastermind-reason-only-splits = No puede ser el código, pero divide los { $codes } códigos que encajan en { $groups } grupos de { $largest } como mucho.
mastermind-reason-sampled = Encajan tantos códigos que se ha elegido a partir de una muestra.
mastermind-prospect-sure-win =
    Con { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } por delante, es el intento más seguro que se ha encontrado, y garantiza la victoria.
mastermind-prospect-some-wins =
    Con { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    } por delante, es el intento más seguro que se ha encontrado, y gana con { $wins } de esos códigos.
mastermind-prospect-quickest = No hay nada más rápido: { $guesses } intentos de media desde aquí.
mastermind-prospect-estimate = Cuenta con unos { $guesses } intentos desde aquí.
mastermind-review-measure = Intentos aún necesarios
mastermind-review-unit = intentos
mastermind-same-as-coach = { $guess } era también la elección del tutor.
mastermind-as-good-as-coach = { $guess } era tan bueno como la elección del tutor.
mastermind-fault-repeated = { $guess } repetía la fila { $row }, así que no podía decirte nada.
mastermind-fault-impossible =
    { $guess } no podía ser el código: la fila { $row } ({ $earlier }) habría recibido { $red ->
        [one] { $red } clavija roja
       *[other] { $red } clavijas rojas
    } y { $white ->
        [one] { $white } blanca
       *[other] { $white } blancas
    }, no { $given_red } y { $given_white }.
mastermind-fault-dead-colours = { $guess } usaba { $colours }, que las respuestas ya habían descartado.
mastermind-fault-few-colours =
    { $guess } solo probaba { $count ->
        [one] { $count } color
       *[other] { $count } colores
    }.
mastermind-fault-hasty = { $guess } podía ganar, pero decía poco si no ganaba.
mastermind-fault-blunt = { $guess } servía de poco para distinguir los códigos.
mastermind-edge-only-code = Solo { $advised } encajaba con todas las respuestas.
mastermind-edge-leaves-fewer = Podía dejar { $most } de los { $codes } códigos; { $advised } deja { $advised_most } como mucho.
mastermind-edge-more-groups =
    Tenía { $groups ->
        [one] { $groups } respuesta posible
       *[other] { $groups } respuestas posibles
    }, y { $advised } tenía { $advised_groups }: con más respuestas, los { $codes } códigos se reducen antes.
mastermind-edge-could-win = { $advised } era uno de los { $codes } códigos que encajaban.
mastermind-edge-quicker-groups = Los códigos que deja { $advised } se distinguen antes.
mastermind-outcome-last-code = Era el único código que quedaba.
mastermind-outcome-hit = Tu fila era el código, con una probabilidad de 1 entre { $before }.
mastermind-outcome-nothing-new = La respuesta no te dijo nada nuevo.
mastermind-outcome-lucky =
    Tuviste suerte con las clavijas: dejaron { $after ->
        [one] { $after } código
       *[other] { $after } códigos
    } de { $before }.
mastermind-outcome-unlucky =
    Tuviste mala suerte con las clavijas: dejaron { $after ->
        [one] { $after } código
       *[other] { $after } códigos
    } de { $before }.
mastermind-outcome-ordinary =
    Tu fila dejó { $after ->
        [one] { $after } código
       *[other] { $after } códigos
    } de { $before }.
mastermind-lesson-no-guess = No hiciste ningún intento. Abre con tres o cuatro colores y luego juega solo filas que encajen con todas las respuestas anteriores.
mastermind-lesson-nothing-to-change = Todos tus intentos fueron tan buenos como los del tutor. No hay nada que cambiar.
mastermind-lesson-too-few-rows = Todos tus intentos fueron tan buenos como los del tutor: con estas respuestas faltaban filas. Prueba un tablero con más.
mastermind-lesson-keep-going =
    Todos tus intentos fueron tan buenos como los del tutor, así que no abandones: él necesitaría unos { $guesses } más, y { $rows_left ->
        [one] quedaba { $rows_left } fila
       *[other] quedaban { $rows_left } filas
    }.
mastermind-lesson-habit =
    { $count ->
        [one]
            La fila { $rows } { $fault ->
                [repeated] repetía una fila anterior
                [impossible] no podía ser el código
                [dead-colours] usaba colores ya descartados
                [few-colours] probaba muy pocos colores
                [hasty] buscaba la victoria demasiado pronto
               *[blunt] servía de poco para distinguir los códigos
            }, lo que costó { $price }.
       *[other]
            Las filas { $rows } { $fault ->
                [repeated] repetían una fila anterior
                [impossible] no podían ser el código
                [dead-colours] usaban colores ya descartados
                [few-colours] probaban muy pocos colores
                [hasty] buscaban la victoria demasiado pronto
               *[blunt] servían de poco para distinguir los códigos
            }, lo que costó { $price }.
    }
mastermind-price-chance = una oportunidad de ganar a tiempo
mastermind-price-one-guess = un intento entero
mastermind-price-guesses = { $guesses } intentos
mastermind-remedy-repeated = Repasa las filas anteriores antes de probar una: el mismo intento recibe la misma respuesta.
mastermind-remedy-impossible = Antes de jugar una fila, imagina que es el código y cuenta las clavijas que daría a cada fila anterior. Si alguna respuesta saliera distinta, cambia tu fila.
mastermind-remedy-dead-colours = Lleva la cuenta de los colores descartados y dedica tus piezas a los demás.
mastermind-remedy-few-colours = Mientras encajen muchos códigos, juega tres o cuatro colores en un intento, para probarlos todos con una sola respuesta.
mastermind-remedy-hasty = Cuando los códigos que encajan se parezcan, no los pruebes uno a uno: dedica una fila a los colores y lugares en que se diferencian.
mastermind-remedy-blunt = Prefiere una fila que pueda recibir muchas respuestas distintas: cambia tanto los colores como los lugares dudosos.
mastermind-console-board = { $board }: { $stones }.
mastermind-console-stone = { $stone } { $colour }
mastermind-console-contradicts-row = Ese intento no podía ser el código: contradice la fila { $row }.
mastermind-mode = Tú adivinas
mastermind-level-name-easy = Fácil
mastermind-level-name-medium = Medio
mastermind-level-name-hard = Difícil
mastermind-level-name-extreme = Extremo
mastermind-level-name-super = Súper
mastermind-level-name-bulls = Toros y vacas
mastermind-level-name-custom = A medida
mastermind-console-rules = Descubre el código oculto. En cada intento se te dice cuántas piezas son exactas (color y lugar correctos) y cuántas están descolocadas (color correcto, lugar equivocado).
mastermind-command-guess = un intento, con letras o con cifras
mastermind-command-remaining = cuántos códigos encajan todavía
mastermind-no-such-board = Con estas cifras no sale ningún tablero.
mastermind-look =
    { $count ->
        [one] Mira la fila
       *[other] Compara las filas
    } { $rows }. { $about ->
        [absent] ¿Puedes descartar algún color?
        [present] ¿Puedes deducir algo que el código deba tener?
        [hole] ¿Puedes deducir algo de algún hueco?
       *[pegs] ¿Qué te dicen sus clavijas?
    }
mastermind-fact-nothing = Aún no se sabe nada: el código es uno entre { $codes }. Una fila con varios colores los prueba todos a la vez.
mastermind-fact-absent =
    { $count ->
        [one] La fila { $rows } demuestra
       *[other] Las filas { $rows } demuestran
    } que no hay { $colours }.
mastermind-fact-fixed =
    { $count ->
        [one] La fila { $rows } demuestra
       *[other] Las filas { $rows } demuestran
    } que el hueco { $hole } lleva { $colour }.
mastermind-fact-not-at =
    { $count ->
        [one] La fila { $rows } demuestra
       *[other] Las filas { $rows } demuestran
    } que el hueco { $hole } no lleva { $colour }.
mastermind-fact-present =
    { $count ->
        [one] La fila { $rows } demuestra
       *[other] Las filas { $rows } demuestran
    } que al menos { $least ->
        [one] una pieza es
       *[other] { $least } piezas son
    } de color { $colours }.
mastermind-fact-exactly =
    { $count ->
        [one] La fila { $rows } demuestra
       *[other] Las filas { $rows } demuestran
    } que exactamente { $stones ->
        [one] una pieza es
       *[other] { $stones } piezas son
    } de color { $colour }.
mastermind-fact-pegs = La fila { $rows } demuestra que el código tiene { $shared } de sus piezas, con { $exact } en el mismo lugar. Para poder ser el código, una fila debe cumplir lo mismo.
mastermind-plain-hint = Prueba { $guess }. { $reason }
mastermind-plain-fits =
    Podría ser el código. Si no, { $largest ->
        [one] quedará
       *[other] quedarán
    } como mucho { $largest } de los { $codes } códigos posibles.
mastermind-plain-tests =
    No puede ser el código, pero es una buena prueba: { $largest ->
        [one] quedará
       *[other] quedarán
    } como mucho { $largest } de los { $codes } códigos posibles.
mastermind-notes-still-possible = El hueco { $hole } aún podría llevar { $colour }: { $code } encaja con todas las filas.
mastermind-notes-not-certain = El hueco { $hole } no tiene por qué llevar { $colour }: { $code } encaja con todas las filas.
mastermind-notes-how = Haz un clic si un color no puede ir en ese hueco, y dos si tiene que ir.
mastermind-note-cell =
    Apunte, hueco { $hole }, { $colour }: { $note ->
        [crossed] tachado
        [pinned] fijado
       *[open] sin marcar
    }
mastermind-note-colour = Tachar el { $colour } en todos los huecos
mastermind-topic-guess = Un intento es una fila de colores
mastermind-topic-none = Sin clavija: no está en el código
mastermind-topic-red = Clavija roja o «exacta»: color y hueco correctos
mastermind-topic-white = Clavija blanca o «descolocada»: color correcto, otro hueco
mastermind-teach-first-row = Arriba hay cuatro piezas de colores ocultas. Para tu primer intento, haz clic en { $guess } en la bandeja de la derecha y pulsa Probar. Las piezas tenues solo indican dónde van.
mastermind-teach-no-pegs = Las clavijas junto a la fila responden a tu intento. Este no ha recibido ninguna, así que el código no tiene amarillo ni blanco. Ahora prueba { $guess }.
mastermind-teach-red-peg = Una clavija roja: una pieza es del color correcto y está en su hueco. Las clavijas nunca dicen cuál, pero sabes que no es ninguna de las amarillas. ¡Así que el código empieza por rojo! Ahora prueba { $guess } para conocer la otra clavija.
mastermind-teach-white-pegs = Una clavija blanca es un color correcto en un hueco equivocado. Dos rojas y dos blancas: son las cuatro piezas correctas, y hay que intercambiar dos. Ya sabes dónde va el rojo. Pon el código en la fila 4; el clic derecho quita una pieza.
mastermind-teach-done = Cuatro clavijas rojas: lo has descifrado. Los colores pueden repetirse, como aquí el azul. Estas filas eran sencillas a propósito: en una partida real, tres o cuatro colores en un intento te dicen más.
mastermind-teach-copy-it = Por ahora, juega { $colours }. Haz clic derecho en una pieza para quitarla.
mastermind-teach-swap = Casi. Usa las piezas de la fila 3, con el rojo primero. Haz clic derecho en una pieza para quitarla.
mastermind-peg-exact = Clavija roja (exacta): color y hueco correctos
mastermind-peg-misplaced = Clavija blanca (descolocada): color correcto, otro hueco
mastermind-how-repeats = Las clavijas no dicen a qué pieza se refieren. Los colores pueden repetirse. La rueda del ratón cambia de color.
mastermind-how-no-repeats = Las clavijas no dicen a qué pieza se refieren. Ningún color se repite. La rueda del ratón cambia de color.
mastermind-warning = { $contradiction } Aun así puedes jugarlo, como prueba.
mastermind-warn = Avisar si un intento no puede ser el código
mastermind-repeated = La fila { $row } era el mismo intento, y recibiría las mismas clavijas. Vuelve a pulsar Probar para jugarlo de todos modos.
mastermind-still-possible =
    { $count ->
        [one] código aún posible
       *[other] códigos aún posibles
    }
mastermind-show-which = Ver cuáles
mastermind-possible-code = Código posible: { $stones }
mastermind-possible-code-tip = Ponerlo en la fila actual
mastermind-row-tip = { $reply }.
mastermind-click-to-copy = { $reply }. Haz clic para copiar esta fila, o arrastra una de sus piezas.
mastermind-open-row = Fila { $row }: { $stones }.
mastermind-open-row-again = La fila actual: { $stones }.
mastermind-colour-chosen = { $colour } es el color elegido.
mastermind-no-such-letter = { $typed } no es uno de los colores de este tablero, que son { $letters }.
mastermind-check = Probar
mastermind-code-label = CÓDIGO
mastermind-code-hidden = El código: oculto
mastermind-code-shown = El código: { $stones }
mastermind-fill-first = Llena antes todos los huecos.
mastermind-hole-empty = El hueco { $hole } está vacío. Llena la fila y luego pruébala.
mastermind-colour-tip = { $colour } ({ $letter } o { $digit })
mastermind-row-name = Fila { $row }: { $stones }; { $reply }
mastermind-stone-name = Fila { $row }, pieza { $hole }: { $colour }
mastermind-tray-colour = Color { $colour }
mastermind-tray-colour-chosen = Color { $colour }, elegido
mastermind-funnel = Códigos restantes tras cada fila
mastermind-funnel-all = Todos
mastermind-funnel-best = La fila { $row } fue la que más redujo los códigos, de { $before } a { $after }.
mastermind-funnel-counts = Al principio y tras cada fila: { $counts }
mastermind-custom-stones = Piezas
mastermind-custom-colours = Colores
mastermind-custom-rows = Filas
mastermind-custom-repeats = Los colores pueden repetirse
mastermind-custom-codes = { $count } códigos posibles.
mastermind-tagline = Descifra un código oculto de piezas de colores
mastermind-aim = Descubre la fila oculta de piezas antes de agotar tus intentos.
mastermind-help-guess = Llena la fila iluminada con tu intento y pulsa Probar. En casi todos los niveles, un color puede salir más de una vez.
mastermind-help-pegs = Una clavija roja maciza indica una pieza del color correcto en su hueco. Un aro blanco indica un color correcto en un hueco equivocado. Tienes que deducir a qué piezas se refieren.
mastermind-help-mouse = Haz clic en un color de la bandeja, arrástralo, o gira la rueda y haz clic en un hueco. El clic derecho vacía un hueco. Haz clic en una fila anterior para copiarla, o arrastra una de sus piezas.
mastermind-help-letters = Para escribir un color, usa su letra o su cifra: rojo, R o 1; verde, G o 2; azul, B o 3; amarillo, Y o 4; blanco, W o 5; morado, P o 6; naranja, O o 7; cian, C u 8; negro, K o 9, y marrón, N o 0.
mastermind-help-reverse = En «La máquina adivina», tú piensas el código y das las clavijas.
mastermind-key-place-that-colour = Poner ese color
mastermind-key-choose-a-hole = Elegir un hueco
mastermind-key-choose-a-colour = Elegir un color
mastermind-key-place-the-chosen-colour = Poner el color elegido
mastermind-key-empty-a-hole = Vaciar un hueco
mastermind-key-check-the-row-or = Probar la fila, o la del tutor
mastermind-key-answer-the-computer-exact = Responder a la máquina: exactas y luego descolocadas
mastermind-keys-colours = R, G, B… o 1, 2, 3…
mastermind-keys-left-right = Izq., Der.
mastermind-keys-up-down = Arriba, Abajo
mastermind-keys-space = Espacio
mastermind-keys-backspace = Retroceso
mastermind-keys-enter = Intro
mastermind-keys-two-digits = Dos cifras
