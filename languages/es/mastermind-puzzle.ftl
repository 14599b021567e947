mastermind-puzzle-task = Solo un código encaja con todas estas filas. ¿Cuál?
mastermind-puzzle-fits = { $code } encaja con todas las filas.
mastermind-puzzle-won =
    { $tries ->
        [one] Has ganado.
       *[other] Has ganado en { $tries } intentos.
    } El código era { $code }.
mastermind-puzzle-noted = El hueco { $hole } lleva { $colours }.
mastermind-puzzle-noted-several = Han cambiado los apuntes de { $count } huecos.
mastermind-puzzle-too-large = Un acertijo tiene como mucho { $rows } filas y { $codes } códigos, y sus colores pueden repetirse.
mastermind-puzzle-not-one-code = Con estas filas no encaja exactamente un código, así que no son un acertijo.
mastermind-puzzle-not-notes = Los apuntes son las letras de los colores aún posibles, una palabra por hueco, como en `notes RGB RG Y RGBYWP`.
mastermind-puzzle-foreign-notes = Los apuntes tienen una palabra para cada uno de los { $stones } huecos, formada con { $letters }. Sin tachar nada son { $blank }.
mastermind-puzzle-emptied-hole = Es el último color que le queda al hueco { $hole }. Recupera antes otro.
mastermind-puzzle-mistake =
    Las { $own } primeras filas están sacadas de una de tus partidas. { $fault } { $added ->
        [0] Para entonces ya podías saber el código.
        [one] La última fila es nueva, así que la solución no tiene por qué ser el código de aquella partida.
       *[other] Las demás filas son nuevas, así que la solución no tiene por qué ser el código de aquella partida.
    }
mastermind-puzzle-no-mistakes = No hay ningún error nuevo con el que hacer un acertijo. Una partida normal da uno como mucho, por un error de la tercera fila en adelante. Juega otra o elige un grado.
mastermind-puzzle-mistake-impossible = Después jugaste { $played }, aunque la fila { $row } lo descarta.
mastermind-puzzle-mistake-weak = Después jugaste { $played }, que el análisis considera un error.
mastermind-puzzle-console-rules = Un solo código habría dado todas estas respuestas: las piezas exactas tienen el color y el lugar correctos (clavijas rojas), y las descolocadas, el color correcto en un lugar equivocado (clavijas blancas). Los colores pueden repetirse. Escribe el código.
mastermind-puzzle-size = { $stones } piezas, { $colours } colores
mastermind-puzzle-notes-line = Apuntes: { $notes }
mastermind-puzzle-order = { $code }.
mastermind-puzzle-command-answer = tu solución, con letras o con cifras
mastermind-puzzle-command-notes = muestra o fija los colores aún posibles en cada hueco; las pistas parten de ellos
mastermind-puzzle-name-no-pegs = Sin clavijas
mastermind-puzzle-name-all-pegs = Una clavija por pieza
mastermind-puzzle-name-no-reds = Sin clavijas rojas
mastermind-puzzle-name-reds-found = Clavijas rojas explicadas
mastermind-puzzle-name-reds-forced = Lo justo para las clavijas rojas
mastermind-puzzle-name-no-white = Sin clavijas blancas
mastermind-puzzle-name-pegs-found = Todas las clavijas explicadas
mastermind-puzzle-name-one-place = Solo queda un lugar
mastermind-puzzle-name-holes-needed = Quedan los lugares justos
mastermind-puzzle-name-stones-needed = Cada pieza hace falta
mastermind-puzzle-name-last-peg = Última clavija explicada
mastermind-puzzle-name-trial = Probarlo con una fila
mastermind-puzzle-name-added = Dos filas sumadas
mastermind-puzzle-name-compared = Lo que comparten dos filas
mastermind-puzzle-name-suppose = Suponiendo { $colour } en el hueco { $hole }
mastermind-puzzle-name-wrong-note = Un apunte erróneo
mastermind-puzzle-name-answer = La solución
mastermind-puzzle-name-search = Probar todos los códigos
mastermind-puzzle-look-at-colours = Mira la fila { $row }. ¿Qué dicen sus clavijas sobre los colores del código?
mastermind-puzzle-look-at-reds =
    { $reds ->
        [0] La fila { $row } no tiene clavijas rojas. ¿Qué dice eso de cada una de sus piezas?
       *[other] Cuenta las clavijas rojas de la fila { $row }. Según los apuntes, ¿cuáles de sus piezas pueden estar en el hueco correcto?
    }
mastermind-puzzle-look-at-whites = La fila { $row } no tiene clavijas blancas. Si una de sus piezas no está en el hueco correcto, ¿puede ese color estar en otro lugar?
mastermind-puzzle-look-at-pegs = Cuenta todas las clavijas de la fila { $row }, rojas y blancas: ese es el número de piezas suyas que están en el código. Según los apuntes, ¿cuáles pueden ser, y dónde?
mastermind-puzzle-look-at-hole = Mira la fila { $row } y prueba cada color en el hueco { $hole }. ¿Puede la fila seguir recibiendo sus clavijas?
mastermind-puzzle-look-at-two-reds = Ninguna fila por sí sola tacha nada más. Mira juntas las filas { $rows }: ¿qué piezas pueden dar sus clavijas rojas?
mastermind-puzzle-look-at-two-pegs = Ninguna fila por sí sola tacha nada más. Mira juntas las filas { $rows }: ¿qué colores comparten y cuántas clavijas tiene cada una?
mastermind-puzzle-look-at-two-sums = Ninguna fila por sí sola tacha nada más. Mira juntas las filas { $rows }: ¿cuántos huecos necesitan sus clavijas y cuántos quedan?
mastermind-puzzle-look-by-supposing = Supón que el hueco { $hole } lleva { $colour } y sigue las consecuencias en las filas { $rows }. ¿Cuadra?
mastermind-puzzle-stone-in = { $colour } en el hueco { $hole }
mastermind-puzzle-another = otro { $colour }
mastermind-puzzle-so-many =
    { $count ->
        [one]
            una pieza { $colour ->
                [red] roja
                [green] verde
                [blue] azul
                [yellow] amarilla
                [white] blanca
                [purple] morada
                [orange] naranja
                [cyan] cian
                [black] negra
               *[brown] marrón
            }
       *[other]
            { $count } piezas { $colour ->
                [red] rojas
                [green] verdes
                [blue] azules
                [yellow] amarillas
                [white] blancas
                [purple] moradas
                [orange] naranjas
                [cyan] cian
                [black] negras
               *[brown] marrones
            }
    }
mastermind-puzzle-has-pegs =
    La fila { $row } { $pegs ->
        [0] no tiene clavijas, así que ninguna de sus piezas está
        [one] tiene una clavija, así que solo una de sus piezas está
       *[other] tiene { $pegs } clavijas en total, así que { $pegs } de sus piezas están
    } en el código.
mastermind-puzzle-has-reds =
    La fila { $row } { $reds ->
        [0] no tiene clavijas rojas, así que ninguna de sus piezas está
        [one] tiene una clavija roja, así que solo una de sus piezas está
       *[other] tiene { $reds } clavijas rojas, así que { $reds } de sus piezas están
    } en el hueco correcto.
mastermind-puzzle-found =
    { $owed ->
        [0]
            Ya tenemos { $stones }, lo que explica { $count ->
                [one] esa clavija
               *[other] esas clavijas
            }.
        [one] Ya tenemos { $stones }, con lo que queda una clavija por explicar.
       *[other] Ya tenemos { $stones }, con lo que quedan { $owed } clavijas por explicar.
    }
mastermind-puzzle-earning-nothing =
    La fila solo tiene { $own }, y ninguna pieza cuenta dos veces, así que { $stones } no { $count ->
        [one] da
       *[other] dan
    } nada.
mastermind-puzzle-spent = Otra pieza de color { $colours } en el código no daría nada, porque la fila no tiene más de ese color.
mastermind-puzzle-no-room = Los apuntes descartan { $colours }.
mastermind-puzzle-room-for-one = En los apuntes solo hay sitio para una pieza de color { $colour }.
mastermind-puzzle-little-room = En los apuntes solo hay sitio para { $stones }.
mastermind-puzzle-stones-left =
    { $pegs ->
        [one] Su clavija tiene
       *[other] Sus clavijas tienen
    } que salir de entre estas piezas: { $stones }.
mastermind-puzzle-whole-row = Cada pieza de la fila { $row } dio una clavija, así que el código tiene justo esas piezas: { $stones }.
mastermind-puzzle-left-to-place = Ya tenemos { $stones }, así que falta colocar { $left }.
mastermind-puzzle-wanted =
    { $owed ->
        [one] La clavija por explicar tiene que venir de una pieza
       *[other] Las { $owed } clavijas por explicar tienen que venir de piezas
    } de color { $colours }.
mastermind-puzzle-reds-among =
    Según los apuntes, { $count ->
        [one] esa clavija tiene
       *[other] esas { $count } clavijas tienen
    } que salir de entre estas piezas: { $stones }.
mastermind-puzzle-only-places =
    Los apuntes solo permiten { $colour } en { $count ->
        [one] el hueco
       *[other] los huecos
    } { $holes }.
mastermind-puzzle-no-pegs = La fila { $row } no tiene clavijas, así que ninguno de sus colores está en el código.
mastermind-puzzle-all-pegs = La fila { $row } tiene una clavija por pieza, así que el código está hecho con sus colores.
mastermind-puzzle-reds-found = Las demás piezas de la fila no pueden estar en el hueco correcto.
mastermind-puzzle-reds-forced = Los apuntes descartan { $wrong }, lo que solo deja { $stones }.
mastermind-puzzle-known-wrong =
    La fila { $row } tiene { $stones }, pero los apuntes { $count ->
        [one] lo
       *[other] los
    } descartan ahí.
mastermind-puzzle-no-red-left = No queda ninguna clavija roja para su { $colour }.
mastermind-puzzle-too-often = Tiene { $stones }, así que al menos una de ellas está en un hueco equivocado.
mastermind-puzzle-white-anywhere-else =
    Si el código tuviera { $colours } en cualquier otro lugar, { $count ->
        [one] esa pieza de la fila
       *[other] una de esas piezas
    } daría una clavija blanca. Pero la fila { $row } no tiene clavijas blancas.
mastermind-puzzle-white-in-holes =
    Si el código tuviera { $colours } en el hueco { $holes }, donde la fila tiene otro color, { $count ->
        [one] esa pieza de la fila
       *[other] una de esas piezas
    } daría una clavija blanca. Pero la fila { $row } no tiene clavijas blancas.
mastermind-puzzle-pegs-found = Si el código tuviera además { $stones }, la fila { $row } recibiría una clavija de más.
mastermind-puzzle-holes-needed =
    { $count ->
        [one] Solo el hueco { $holes } podría llevar aún una pieza así.
       *[other] Solo los huecos { $holes } podrían llevar aún piezas así, de modo que cada uno debe llevar una.
    }
mastermind-puzzle-every-hole-left = Son tantos como huecos quedan por llenar, así que no hay sitio para ningún otro color.
mastermind-puzzle-stones-needed =
    { $pegs ->
        [one] Solo queda una pieza que pueda darla ({ $stones }), así que está en el código.
       *[other] Solo quedan estas piezas para darlas: { $stones }. Así que todas están en el código.
    }
mastermind-puzzle-last-peg = El hueco { $hole } lleva { $colours } y, sea cual sea, da esa clavija. Si el código tuviera además { $others }, la fila recibiría una clavija de más.
mastermind-puzzle-trial =
    Con { $colours } en el hueco { $hole }, ninguna forma de llenar los demás huecos según los apuntes da a la fila { $row } sus clavijas: { $red ->
        [one] { $red } roja
       *[other] { $red } rojas
    } y { $white ->
        [one] { $white } blanca
       *[other] { $white } blancas
    }.
mastermind-puzzle-pegs-added = La fila { $first } necesita { $these }, y la fila { $second } necesita { $those }. Ninguna pieza sirve para ambas, así que entre las dos llenan { $owed } + { $more } = { $count } huecos.
mastermind-puzzle-reds-added = Esas piezas de la fila { $first } y de la fila { $second } nunca son iguales en un mismo hueco, así que ningún hueco sirve para ambas filas. Entre las dos, sus clavijas rojas necesitan { $owed } + { $more } = { $count } huecos.
mastermind-puzzle-reds-need-all = Son todos los huecos, así que cada uno lleva la pieza de una fila o de la otra.
mastermind-puzzle-reds-need-these =
    { $count ->
        [one] Solo el hueco { $holes } puede darlas, así que lleva
       *[other] Solo los huecos { $holes } pueden darlas, así que cada uno de ellos lleva
    } la pieza de una fila o de la otra.
mastermind-puzzle-some-of = al menos { $least } de entre { $stones }
mastermind-puzzle-shares = La fila { $first } comparte { $shared } con la fila { $second }.
mastermind-puzzle-shared-reds =
    { $count ->
        [0] La fila { $first } no tiene nada más que pueda darle clavijas rojas
        [one] En la fila { $first }, { $stones } da una clavija roja como mucho
       *[other] En la fila { $first }, { $stones } dan { $count } clavijas rojas como mucho
    }, así que { $some } { $least ->
        [one] tiene que ser correcto
       *[other] tienen que ser correctos
    }.
mastermind-puzzle-reds-used-up =
    { $least ->
        [one] Esa clavija ya se explica
       *[other] Esas clavijas ya se explican
    } con { $some }, así que las demás piezas de la fila no pueden estar en el hueco correcto.
mastermind-puzzle-own-reds-needed = Como lo compartido solo le da { $least }, la fila { $first } necesita también { $stones }.
mastermind-puzzle-shared-pegs =
    { $count ->
        [0] La fila { $first } solo puede recibir clavijas por { $shared }, así que el código debe tener { $some }.
        [one] De las { $pegs } clavijas de la fila { $first }, como mucho una se debe a { $stones }. El resto tiene que salir de sus otras piezas ({ $shared }), así que el código debe tener { $some }.
       *[other] De las { $pegs } clavijas de la fila { $first }, como mucho { $count } se deben a { $stones }. El resto tiene que salir de sus otras piezas ({ $shared }), así que el código debe tener { $some }.
    }
mastermind-puzzle-shares-too = Ahora mira la fila { $second }, que también tiene { $shared }.
mastermind-puzzle-pegs-used-up =
    { $least ->
        [one] Esa clavija ya se explica
       *[other] Esas clavijas ya se explican
    } con { $some }.
mastermind-puzzle-one-too-many = Si el código tuviera además { $colours }, la fila { $second } recibiría una clavija de más.
mastermind-puzzle-own-pegs-needed = Como lo compartido solo le da { $least }, la fila { $first } necesita que el código tenga también { $stones }.
mastermind-puzzle-suppose = Supón que el hueco { $hole } lleva { $colour }. ¿Qué se deduciría?
mastermind-puzzle-too-many-reds =
    Pero ahora { $stones } { $count ->
        [one] sería correcto. Es más de la cuenta.
       *[other] serían correctos. Eso suma { $count }, y son demasiados.
    }
mastermind-puzzle-too-few-reds =
    { $count ->
        [0] Pero ahora los apuntes las descartarían todas: { $wrong }.
       *[other] Pero ahora los apuntes descartarían { $wrong }, lo que solo deja { $count }. No basta.
    }
mastermind-puzzle-too-many-pegs = Pero ahora el código tendría { $count } de ellas: { $stones }. Es más de la cuenta.
mastermind-puzzle-one-peg-more = Pero ahora el hueco { $hole } llevaría { $colours } y, sea cual sea, eso da una de más.
mastermind-puzzle-too-few-holes =
    { $count ->
        [0] Pero ahora ningún hueco por llenar podría llevar { $colours }.
        [one] Pero, de los huecos por llenar, ahora solo el { $holes } podría llevar { $colours }. No basta.
       *[other] Pero, de los que faltan por llenar, ahora solo los huecos { $holes } podrían llevar { $colours }. No bastan.
    }
mastermind-puzzle-too-few-stones =
    Pero entonces solo { $count } de las piezas de la fila { $count ->
        [one] podría
       *[other] podrían
    } dar clavija: { $stones }. No basta.
mastermind-puzzle-supposed-wrongly = Suponer { $colour } en el hueco { $hole } ha llevado a algo imposible.
mastermind-puzzle-so = Por tanto, { $clauses }.
mastermind-puzzle-in-that-case = En ese supuesto, { $clauses }.
mastermind-puzzle-there-is-no = no hay { $colours }
mastermind-puzzle-there-is-no-more = no hay más { $colours }
mastermind-puzzle-holes-are =
    { $count ->
        [one] el hueco { $holes } lleva
       *[other] los huecos { $holes } llevan
    } { $colours }
mastermind-puzzle-holes-are-not =
    { $count ->
        [one] el hueco { $holes } no lleva
       *[other] los huecos { $holes } no llevan
    } { $colours }
mastermind-puzzle-that-leaves = Eso deja { $colours }.
mastermind-puzzle-colour-for =
    { $colour } para { $count ->
        [one] el hueco
       *[other] los huecos
    } { $holes }
mastermind-puzzle-wrong-note = Has tachado el color que va en el hueco { $hole }. Recupera todos sus colores y sigue desde ahí.
mastermind-puzzle-all-settled = A cada hueco le queda un solo color, así que el código es { $code }.
mastermind-puzzle-search = Ningún razonamiento corto llega más lejos. De todos los códigos, solo { $code } encaja con todas las filas.
mastermind-puzzle-aim = Descubre el único código que habría dado las clavijas de todas las filas.
mastermind-puzzle-how = Los colores pueden repetirse. En los apuntes, haz clic en una pieza para tacharla, o haz clic derecho para dejar solo esa.
mastermind-puzzle-help-notes = Bajo cada hueco, los apuntes muestran los colores que aún podría llevar. Tacha lo que descarten las filas. Un hueco con un solo color queda resuelto.
mastermind-puzzle-help-answer = Los huecos resueltos llenan solos la fila iluminada; también puedes llenarla desde la bandeja o con el teclado. Luego pulsa Probar.
mastermind-puzzle-key-cross = En los apuntes: tachar un color o recuperarlo
mastermind-puzzle-key-settle = En los apuntes: dejar solo este color
mastermind-puzzle-keys-cross = Tab, flechas, Intro
mastermind-puzzle-keys-settle = Mayús+Intro
mastermind-puzzle-keys-read = Av Pág, Re Pág
mastermind-puzzle-what-if = Suposición
mastermind-puzzle-mark-it = Apuntarlo
mastermind-puzzle-unmark-it = Recuperarlos
mastermind-puzzle-answer-it = Dar esa solución
mastermind-puzzle-missed = Eso no encaja con la fila { $row }. Cambia tu solución y vuelve a probarla.
mastermind-puzzle-cell =
    Hueco { $hole }, { $colour }: { $standing ->
        [settled] el único color que queda
        [crossed] tachado
        [supposed] tachado por la suposición
        [going] este paso lo tacha
        [settling] este paso no deja otro
       *[open] posible
    }
mastermind-puzzle-grade =
    { $grade ->
        [1] contar clavijas rojas
        [2] fila por fila
        [3] dos filas a la vez
        [4] una suposición corta
       *[5] una suposición más larga
    }
mastermind-puzzle-hole = Hueco
