puzzle-mode = Rätsel
puzzle-level-rated = Meine Wertung
puzzle-level-grade = Grad { $grade }
puzzle-level-mistakes = Meine Fehler
puzzle-no-such-grade = Es gibt keinen Grad { $typed }. Die Grade gehen von 1 bis 5.
puzzle-no-such-level = Zu „{ $typed }“ gibt es keine Rätsel. Wähle einen Grad von 1 bis 5, rated oder mistakes.
puzzle-step-name = { $name }.
puzzle-step-line = Schritt { $number }: { $step }
puzzle-shared = Ein Rätsel vom Grad { $grade }: { $result }
puzzle-shared-solved =
    { $tries ->
        [one] im ersten Anlauf gelöst
       *[other] in { $tries } Anläufen gelöst
    }
puzzle-shared-unsolved = nicht gelöst
puzzle-rating-changed = Wertung: { $rating } ({ $change }).
puzzle-rating-unchanged = Wertung: { $rating }. Dieses Rätsel hat dafür nicht gezählt.
puzzle-command-explain = jeder Schritt des Beweises; vor dem Ende zählt das als Hilfe
