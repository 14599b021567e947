puzzle-mode = Énigmes
puzzle-level-rated = Mon classement
puzzle-level-grade = Degré { $grade }
puzzle-level-mistakes = Mes erreurs
puzzle-no-such-grade = Il n’y a pas de degré { $typed }. Les degrés vont de 1 à 5.
puzzle-no-such-level = Il n’y a pas d’énigmes « { $typed } ». Choisissez un degré de 1 à 5, rated ou mistakes.
puzzle-step-name = { $name }.
puzzle-step-line = Étape { $number } : { $step }
puzzle-shared = Une énigme de degré { $grade } : { $result }
puzzle-shared-solved =
    { $tries ->
        [one] résolue du premier coup
       *[other] résolue en { $tries } tentatives
    }
puzzle-shared-unsolved = non résolue
puzzle-rating-changed = Classement : { $rating } ({ $change }).
puzzle-rating-unchanged = Classement : { $rating }. Cette énigme n’a pas compté.
puzzle-command-explain = toutes les étapes de la preuve ; avant la fin, cela compte comme une aide
