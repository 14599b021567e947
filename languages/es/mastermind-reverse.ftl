reverse-mode = La máquina adivina
reverse-too-many-hints = Eso es imposible: solo hay { $stones } piezas, y cada una da una clavija como mucho. Vuelve a contar.
reverse-nowhere-to-go = Eso es imposible: si todas las demás son exactas, la última pieza no tiene otro lugar adonde ir. Vuelve a contar.
reverse-no-such-code = Eso es imposible: ningún código da esa respuesta a { $guess }. Vuelve a contar.
reverse-no-such-row = No hay respuesta { $number } que corregir. Indica el número de un intento al que hayas respondido.
reverse-out-of-turn = Ningún intento espera respuesta. Corrige una respuesta, deshaz la última o empieza otra partida.
reverse-too-many-guesses = Una partida tiene { $limit } intentos como mucho. Empieza otra.
reverse-illegal-guess = Intento { $number }: { $reason }
reverse-thinking = La máquina está pensando.
reverse-guess = Intento { $number }: { $guess }
reverse-solved =
    Resuelto en { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    }. Tu código es { $code }.
reverse-answer = { $number } ({ $guess }: { $reply })
reverse-conflict = Las respuestas { $answers } se contradicen: ningún código encaja con ellas a la vez. Corrige una o deshaz la última.
reverse-stopped = Has terminado la partida antes de que la máquina diera con tu código. Empieza otra o deshaz la jugada.
reverse-answered = Has respondido { $reply }.
reverse-gave-up = Te has rendido.
reverse-share-solved =
    La máquina necesitó { $guesses ->
        [one] { $guesses } intento
       *[other] { $guesses } intentos
    } para descifrar mi código.
reverse-share-stopped = Lo dejé antes de que la máquina descifrara mi código.
reverse-greeting =
    Mastermind: piensa un código. { $board }
    Responde a cada intento con dos números, exactas y luego descolocadas, como `1 2`. Escribe `help` para saber más.
reverse-rules = Piensa un código. Responde a cada intento con dos números: las piezas exactas y luego las descolocadas.
reverse-command-answer = una exacta, dos descolocadas
reverse-command-correct = cambiar la respuesta al intento N
reverse-how-to-correct = Indica el número del intento y su respuesta correcta, como en `correct 2 1 0`.
reverse-type-correct = { $conflict } Escribe `correct N EXACTAS DESCOLOCADAS`.
reverse-hint = Pista: cuenta primero las piezas exactas y luego empareja cada una de las demás una vez como mucho.
reverse-asking = El intento { $number } es { $guess }. ¿Cuántas exactas y cuántas descolocadas?
reverse-correcting = Da la respuesta correcta al intento { $number }.
reverse-click-to-correct = { $reply }. Haz clic para corregir esta respuesta.
reverse-open-guess = El intento de la máquina: { $guess }
reverse-pad = { $reply }. Intro envía esta respuesta.
reverse-pad-count =
    { $peg ->
        [exact]
            { $count ->
                [one] { $count } exacta
               *[other] { $count } exactas
            }
       *[misplaced]
            { $count ->
                [one] { $count } descolocada
               *[other] { $count } descolocadas
            }
    }
reverse-pad-count-chosen =
    { $peg ->
        [exact]
            { $count ->
                [one] { $count } exacta
               *[other] { $count } exactas
            }, opción elegida
       *[misplaced]
            { $count ->
                [one] { $count } descolocada
               *[other] { $count } descolocadas
            }, opción elegida
    }
reverse-answer-button = Enviar
reverse-your-code = Tu código
reverse-code-laid = Tu código: { $stones }.
reverse-think-of = Piensa { $stones } piezas de entre estos colores: { $colours }.
reverse-how-to-answer = Cuenta las clavijas de cada tipo y pulsa Enviar. Haz clic en una fila anterior para corregirla.
reverse-lay-it = Ponlo aquí si quieres, y se te avisará si respondes mal. La máquina no mira.
reverse-add-stone = Añadir { $colour } a tu código
reverse-clear = Borrar mi código
reverse-wrong-answer = La respuesta { $number } no encaja con tu código: { $guess } recibe { $reply }. Haz clic en esa fila para corregirla.
reverse-aim = Piensa un código y responde a los intentos de la máquina hasta que lo descubra.
reverse-help-count = Da una clavija roja por cada pieza que esté en el hueco correcto. Luego da una blanca por cada una de las demás cuyo color quede aún libre en tu código.
reverse-help-slip = Si ningún código encaja con todas tus respuestas, la máquina señala las que se contradicen.
