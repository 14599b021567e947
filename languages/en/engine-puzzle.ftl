puzzle-mode = Puzzles
# Puzzles that suit the player's rating, a number as in chess.
puzzle-level-rated = My rating
# How hard a puzzle is, from 1 to 5.
puzzle-level-grade = Grade { $grade }
puzzle-level-mistakes = My mistakes
puzzle-no-such-grade = There is no grade { $typed }. Grades go from 1 to 5.
# "rated" and "mistakes" are typed, and are the same in every language.
puzzle-no-such-level = There are no puzzles of "{ $typed }". Choose a grade from 1 to 5, rated or mistakes.
# The title of a step of a proof, before its sentences.
puzzle-step-name = { $name }.
puzzle-step-line = Step { $number }: { $step }
# $result is one of the next two messages.
puzzle-shared = A puzzle of grade { $grade }: { $result }
puzzle-shared-solved =
    { $tries ->
        [one] solved at the first try
       *[other] solved in { $tries } tries
    }
puzzle-shared-unsolved = not solved
# $change has its sign, as in +50.
puzzle-rating-changed = Rating: { $rating } ({ $change }).
puzzle-rating-unchanged = Rating: { $rating }. This puzzle did not count for it.
puzzle-command-explain = every step of the proof; before the end it counts as help
