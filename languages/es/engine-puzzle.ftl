puzzle-mode = Acertijos
puzzle-level-rated = Mi puntuación
puzzle-level-grade = Grado { $grade }
puzzle-level-mistakes = Mis errores
puzzle-no-such-grade = No existe el grado { $typed }. Los grados van del 1 al 5.
puzzle-no-such-level = No hay acertijos de «{ $typed }». Elige un grado del 1 al 5, rated o mistakes.
puzzle-step-name = { $name }.
puzzle-step-line = Paso { $number }: { $step }
puzzle-shared = Un acertijo de grado { $grade }: { $result }
puzzle-shared-solved =
    { $tries ->
        [one] resuelto a la primera
       *[other] resuelto en { $tries } intentos
    }
puzzle-shared-unsolved = sin resolver
puzzle-rating-changed = Puntuación: { $rating } ({ $change }).
puzzle-rating-unchanged = Puntuación: { $rating }. Este acertijo no ha contado para ella.
puzzle-command-explain = todos los pasos de la demostración; antes del final cuenta como ayuda
