### The computer finds the player's code. See the head of mastermind.ftl.

reverse-mode = Computer guesses
reverse-too-many-hints = That is impossible: there are only { $stones } stones, and each earns one peg at most. Count again.
reverse-nowhere-to-go = That is impossible: with all the others exact, the last stone has no other place to go. Count again.
reverse-no-such-code = That is impossible: no code gives { $guess } that answer. Count again.
reverse-no-such-row = There is no answer { $number } to correct. Give the number of a guess that you have answered.
reverse-out-of-turn = No guess is waiting for an answer. Correct an answer, undo, or start a new game.
reverse-too-many-guesses = A game has at most { $limit } guesses. Start a new one.
reverse-illegal-guess = Guess { $number }: { $reason }

reverse-thinking = The computer is thinking.
reverse-guess = Guess { $number }: { $guess }
reverse-solved =
    { $guesses ->
        [one] Solved in 1 guess. Your code is { $code }.
       *[other] Solved in { $guesses } guesses. Your code is { $code }.
    }
# One of the $answers of the next message: "2 (RGBY: 1 exact, 0 misplaced)".
reverse-answer = { $number } ({ $guess }: { $reply })
reverse-conflict = Answers { $answers } conflict: no code fits them together. Correct one, or undo.
reverse-stopped = You ended the game before the computer had your code. Start a new one, or undo.
reverse-answered = You answered { $reply }.
reverse-gave-up = You gave up.
reverse-share-solved =
    { $guesses ->
        [one] The computer needed 1 guess to break my code.
       *[other] The computer needed { $guesses } guesses to break my code.
    }
reverse-share-stopped = I stopped before the computer broke my code.

## In a terminal

# $board is a sentence that gives its size and colours. What stands between backticks is typed, and stays.
reverse-greeting =
    Mastermind: think of a code. { $board }
    Answer each guess with two numbers, exact then misplaced, such as `1 2`. Type `help` for more.
reverse-rules = Think of a code. Answer each guess with two numbers: the stones that are exact, then those that are misplaced.
# What typing "1 2" means.
reverse-command-answer = one exact, two misplaced
reverse-command-correct = change the answer to guess N
reverse-how-to-correct = Give the guess's number and its right answer, as in `correct 2 1 0`.
# $conflict is reverse-conflict. "correct" is typed and stays; translate the capitals.
reverse-type-correct = { $conflict } Type `correct N EXACT MISPLACED`.
reverse-hint = Hint: count the exact stones first, then match each of the rest at most once.

## In the window

reverse-asking = Guess { $number } is { $guess }. How many are exact, and how many misplaced?
reverse-correcting = Give the right answer to guess { $number }.
# The tooltip of an answered row.
reverse-click-to-correct = { $reply }. Click to correct this answer.
reverse-open-guess = The computer's guess: { $guess }
reverse-pad = { $reply }. Enter gives this answer.
# For a screen reader: the buttons that give the number of each kind of peg.
reverse-pad-count =
    { $peg ->
        [exact] { $count } exact
       *[misplaced] { $count } misplaced
    }
reverse-pad-count-chosen =
    { $peg ->
        [exact] { $count } exact, chosen
       *[misplaced] { $count } misplaced, chosen
    }
# A small button on the board: a verb, and one short word.
reverse-answer-button = Answer
reverse-your-code = Your code
# $stones is such as "red, blue, empty, empty".
reverse-code-laid = Your code: { $stones }.
# $stones is a number, and $colours a list of them all.
reverse-think-of = Think of { $stones } stones from { $colours }.
reverse-how-to-answer = Count each kind of peg, then press Answer. Click an earlier row to correct it.
reverse-lay-it = Lay it here if you like, and a wrong answer is pointed out. The computer does not look.
reverse-add-stone = Add { $colour } to your code
reverse-clear = Clear my code
reverse-wrong-answer = Answer { $number } does not fit your code: { $guess } earns { $reply }. Click that row to correct it.
reverse-aim = Think of a code, and answer the computer's guesses until it finds it.
reverse-help-count = Give a red peg for each stone that is in the right hole. Then give a white one for each other stone whose colour is left over in your code.
reverse-help-slip = If your answers fit no code together, the computer names those that conflict.
