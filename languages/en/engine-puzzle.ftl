puzzle-mode = Puzzles
puzzle-level-rated = My rating
puzzle-level-grade = Grade { $grade }
puzzle-level-mistakes = My mistakes
puzzle-no-such-grade = There is no grade { $typed }. Grades go from 1 to 5.
# "rated" and "mistakes" are typed, and are the same in every language.
puzzle-no-such-level = There are no puzzles of "{ $typed }". Choose a grade from 1 to 5, rated or mistakes.
puzzle-step-name = { $name }.
puzzle-step-line = Step { $number }: { $step }
puzzle-shared = A puzzle of grade { $grade }: { $result }
puzzle-shared-solved =
    { $tries ->
        [one] solved at the first try
       *[other] solved in { $tries } tries
    }
puzzle-shared-unsolved = not solved
puzzle-rating-changed = Rating: { $rating } ({ $change }).
puzzle-rating-unchanged = Rating: { $rating }. This puzzle did not count for it.
puzzle-command-explain = every step of the proof; before the end it counts as help
