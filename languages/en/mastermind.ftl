### Mastermind. A "stone" is a coloured piece, which stands in a "hole" of a "row". The small "pegs" beside a row answer it:
### a red one for each stone that is "exact", and a white one for each that is "misplaced". Keep a word apart for each.
###
### The colours' letters (R, G, B, Y, W, P, O, C, K, N) and codes such as RGBY are the same in every language. A $guess,
### $code, $secret, $earlier or $advised is such a code, which the window draws as stones. So that no word is taken for
### one, write none in capitals that has only those letters, such as OK or NO.

## Colours: within a sentence, and then as a label or at the start of one. Each is the name of the colour, a noun, and is
## never inflected: read "hole 2 is red" as "hole 2 holds red". $colours is a list, such as "red, green or blue".

mastermind-red = red
mastermind-green = green
mastermind-blue = blue
mastermind-yellow = yellow
mastermind-white = white
mastermind-purple = purple
mastermind-orange = orange
mastermind-cyan = cyan
mastermind-black = black
mastermind-brown = brown
mastermind-red-title = Red
mastermind-green-title = Green
mastermind-blue-title = Blue
mastermind-yellow-title = Yellow
mastermind-white-title = White
mastermind-purple-title = Purple
mastermind-orange-title = Orange
mastermind-cyan-title = Cyan
mastermind-black-title = Black
mastermind-brown-title = Brown
# The end of a list of colours after "no" or "not": "there is no red, green or blue".
mastermind-list-nor = { $others } or { $last }
# In place of a colour, for a hole without a stone: "red, empty, blue, empty".
mastermind-empty = empty

## The game

mastermind-board-size =
    { $rows ->
        [one] { $stones } stones, { $colours } colours, { $rows } row
       *[other] { $stones } stones, { $colours } colours, { $rows } rows
    }
mastermind-board-size-no-repeats =
    { $rows ->
        [one] { $stones } stones, { $colours } colours, { $rows } row, no repeats
       *[other] { $stones } stones, { $colours } colours, { $rows } rows, no repeats
    }
# The answer to a guess. It is spliced into other messages, as $reply.
mastermind-reply = { $exact } exact, { $misplaced } misplaced
mastermind-choose-stones = Row { $row } of { $rows }: choose { $stones } stones.
mastermind-last-guess = Row { $row } of { $rows }: your last guess.
mastermind-row-answered = Row { $row }: { $guess }, { $exact } exact, { $misplaced } misplaced.
mastermind-gave-up = You gave up.
mastermind-won =
    { $guesses ->
        [one] You won in { $guesses } guess. The code was { $secret }.
       *[other] You won in { $guesses } guesses. The code was { $secret }.
    }
mastermind-lost-by-giving-up = You lost: you gave up. The code was { $secret }.
mastermind-lost-out-of-rows = You lost: the rows ran out. The code was { $secret }.
# Rows used, of all the rows. X stands for a loss.
mastermind-shared-score = { $used }/{ $rows }
mastermind-shared-loss = X/{ $rows }
mastermind-codes-remain =
    { $count ->
        [one] { $count } code remains.
       *[other] { $count } codes remain.
    }
mastermind-these-codes-remain =
    { $count ->
        [one] { $count } code remains: { $codes }.
       *[other] { $count } codes remain: { $codes }.
    }
# The row was given $given_red red and $given_white white pegs.
mastermind-contradicts-row =
    That cannot be the code: row { $row } ({ $earlier }) would have earned { $red } red and { $white ->
        [one] { $white } white peg
       *[other] { $white } white pegs
    }, not { $given_red } and { $given_white }.

## Refusals

mastermind-game-over = The game is over. Start a new one, or undo.
mastermind-stones-out-of-range = A board has 2 to 6 stones, not { $stones }.
mastermind-colours-out-of-range = A board has 2 to 10 colours, not { $colours }.
mastermind-rows-out-of-range = A board has 1 to 20 rows, not { $rows }.
mastermind-too-few-colours = Without repeats, { $stones } stones need at least { $stones } colours. Add colours or allow repeats.
mastermind-wrong-length =
    { $found ->
        [one] That is { $found } stone, and a row holds { $wanted }. Give exactly { $wanted }.
       *[other] That is { $found } stones, and a row holds { $wanted }. Give exactly { $wanted }.
    }
# Here and in the next, $colour is the form that starts a sentence. $letters is such as "R, G, B and Y".
mastermind-colour-not-in-game = { $colour } is not in this game. Choose from { $letters }.
mastermind-colour-repeated = { $colour } is repeated, and this game has no repeats. Use each colour once.
mastermind-code-empty = There are no stones there. Type one letter or digit for each, such as RGBY or 1234.
mastermind-not-a-colour = "{ $typed }" is not a colour. Type one letter or digit for each stone, such as RGBY or 1234.
mastermind-code-too-long = That is more than six stones, and no board has so many. Type one letter or digit for each.
mastermind-not-a-reply = An answer is two numbers: the exact stones, then the misplaced ones. Type them like this: 1 2
# The names of levels and strategies are typed, and are the same in every language.
mastermind-no-such-level = Mastermind has no level "{ $typed }". Choose easy, medium, hard, extreme, super or bulls, or give stones, colours and rows as in custom-4x8x10 or custom-4x8x10-norepeats.
# $strategy and "most-parts" are typed, and stay.
mastermind-too-large-for-strategy = This board has { $codes } codes, and the limit for { $strategy } is { $limit }. Use fewer stones or colours, or the strategy most-parts.
mastermind-search-cancelled = The search was cancelled.

## The strategies of `solve`, in its help

mastermind-strategy-knuth = Keep the largest group of remaining codes small
mastermind-strategy-most-parts = Allow the most different replies
mastermind-strategy-entropy = Get the most information
mastermind-strategy-best = Play as the hints do
mastermind-strategy-optimal = Prove the lowest total by search (only up to 2,401 codes, and Bulls and Cows)

## Hints

# The reason is one or more of the sentences below.
mastermind-hint = { $guess }. { $reason }
# In these, "it" is the guess. A code "fits" if it would have earned every answer so far.
mastermind-reason-only-code = It is the only code that fits every answer.
mastermind-reason-last-row = On the last row only a code that fits can win, and this is one of the { $codes }.
mastermind-reason-one-of-two = Only two codes fit: if it is not this one, it is the other.
mastermind-reason-fits-and-settles = It could be the code, and each of the { $codes } codes that fit answers it differently, so its answer will settle it.
mastermind-reason-only-settles = It cannot be the code, but each of the { $codes } codes that fit answers it differently, so its answer will settle it.
mastermind-reason-fits-and-splits = It could be the code, and it splits the { $codes } codes that fit into { $groups } groups of at most { $largest }.
mastermind-reason-only-splits = It cannot be the code, but it splits the { $codes } codes that fit into { $groups } groups of at most { $largest }.
mastermind-reason-sampled = So many codes fit that it was chosen with a sample of them.
mastermind-prospect-sure-win =
    { $rows ->
        [one] With { $rows } row left it is the safest guess found, and is sure to win.
       *[other] With { $rows } rows left it is the safest guess found, and is sure to win.
    }
# "Them" is the codes that fit.
mastermind-prospect-some-wins =
    { $rows ->
        [one] With { $rows } row left it is the safest guess found, and wins for { $wins } of them.
       *[other] With { $rows } rows left it is the safest guess found, and wins for { $wins } of them.
    }
# Here and in the next, $guesses has a decimal place, as in 3.4.
mastermind-prospect-quickest = Nothing is quicker: { $guesses } guesses from here on average.
mastermind-prospect-estimate = Expect about { $guesses } guesses from here.

## A row in a review: praise, or a fault and the edge of the coach's guess; then the outcome

# The title of the review's chart.
mastermind-review-measure = Guesses still needed
# What a move's cost is counted in, after a figure such as 0.4.
mastermind-review-unit = guesses
mastermind-same-as-coach = { $guess } was the coach's own choice.
mastermind-as-good-as-coach = { $guess } was as good as the coach's choice.
mastermind-fault-repeated = { $guess } repeated row { $row }, so it could tell you nothing.
mastermind-fault-impossible =
    { $guess } could not be the code: row { $row } ({ $earlier }) would have earned { $red } red and { $white ->
        [one] { $white } white peg
       *[other] { $white } white pegs
    }, not { $given_red } and { $given_white }.
mastermind-fault-dead-colours = { $guess } used { $colours }, which the answers had already ruled out.
mastermind-fault-few-colours =
    { $count ->
        [one] { $guess } tested only { $count } colour.
       *[other] { $guess } tested only { $count } colours.
    }
mastermind-fault-hasty = { $guess } could have won, but had little to tell if it did not.
mastermind-fault-blunt = { $guess } did too little to tell the codes apart.
mastermind-edge-only-code = Only { $advised } fitted every answer.
# "It" is the player's guess, and $advised the coach's.
mastermind-edge-leaves-fewer = It could leave { $most } of the { $codes } codes; { $advised } leaves at most { $advised_most }.
mastermind-edge-more-groups = It had { $groups } possible answers, and { $advised } had { $advised_groups }: more answers narrow the { $codes } codes down faster.
mastermind-edge-could-win = { $advised } was one of the { $codes } codes that fitted.
mastermind-edge-quicker-groups = The codes that { $advised } leaves are quicker to tell apart.
mastermind-outcome-last-code = It was the only code left.
mastermind-outcome-hit = Your row was the code, at a chance of 1 in { $before }.
mastermind-outcome-nothing-new = The answer told you nothing new.
mastermind-outcome-lucky =
    { $after ->
        [one] You were lucky with the pegs: they left { $after } code of { $before }.
       *[other] You were lucky with the pegs: they left { $after } codes of { $before }.
    }
mastermind-outcome-unlucky =
    { $after ->
        [one] You were unlucky with the pegs: they left { $after } code of { $before }.
       *[other] You were unlucky with the pegs: they left { $after } codes of { $before }.
    }
mastermind-outcome-ordinary =
    { $after ->
        [one] Your row left { $after } code of { $before }.
       *[other] Your row left { $after } codes of { $before }.
    }

## The lesson of a review

mastermind-lesson-no-guess = You made no guess. Open with three or four colours, then play only rows that fit every answer so far.
mastermind-lesson-nothing-to-change = Every guess was as good as the coach's. There is nothing to change.
mastermind-lesson-too-few-rows = Every guess was as good as the coach's: the rows were too few for these answers. Try a board with more.
# $guesses has a decimal place.
mastermind-lesson-keep-going =
    { $rows_left ->
        [one] Every guess was as good as the coach's, so keep going: it would need about { $guesses } more, with { $rows_left } row left.
       *[other] Every guess was as good as the coach's, so keep going: it would need about { $guesses } more, with { $rows_left } rows left.
    }
# $rows is a list of $count row numbers, and $price one of the next three messages. The remedy for the fault follows.
mastermind-lesson-habit =
    { $count ->
        [one] { $fault ->
            [repeated] Row { $rows } repeated an earlier row, which cost { $price }.
            [impossible] Row { $rows } could not be the code, which cost { $price }.
            [dead-colours] Row { $rows } used colours that were ruled out, which cost { $price }.
            [few-colours] Row { $rows } tested too few colours, which cost { $price }.
            [hasty] Row { $rows } went for the win too soon, which cost { $price }.
           *[blunt] Row { $rows } did too little to tell the codes apart, which cost { $price }.
        }
       *[other] { $fault ->
            [repeated] Rows { $rows } repeated an earlier row, which cost { $price }.
            [impossible] Rows { $rows } could not be the code, which cost { $price }.
            [dead-colours] Rows { $rows } used colours that were ruled out, which cost { $price }.
            [few-colours] Rows { $rows } tested too few colours, which cost { $price }.
            [hasty] Rows { $rows } went for the win too soon, which cost { $price }.
           *[blunt] Rows { $rows } did too little to tell the codes apart, which cost { $price }.
        }
    }
mastermind-price-chance = a chance to win in time
mastermind-price-one-guess = a whole guess
# $guesses has a decimal place, as in 0.4 or 2.0.
mastermind-price-guesses = { $guesses } guesses
mastermind-remedy-repeated = Look over the earlier rows before you check one: the same guess gets the same answer.
mastermind-remedy-impossible = Before you play a row, pretend that it is the code and score each earlier row against it. If an answer would differ, change it.
mastermind-remedy-dead-colours = Keep track of the colours that are ruled out, and spend your stones on the others.
mastermind-remedy-few-colours = While many codes fit, play three or four colours in one guess, so that one answer tests them all.
mastermind-remedy-hasty = When the codes that fit look alike, do not try them one by one: spend a row on the colours and places in which they differ.
mastermind-remedy-blunt = Prefer a row that could get many different answers: change both colours and places that are in doubt.

## The terminal

# The board's size, and a list of the next message.
mastermind-console-board = { $board }: { $stones }.
# A colour's letter and its name: "Y yellow".
mastermind-console-stone = { $stone } { $colour }
mastermind-console-contradicts-row = That guess could not be the code: it contradicts row { $row }.

## The mode and its levels

# A tab, beside "Computer guesses" and "Puzzles".
mastermind-mode = You guess
mastermind-level-name-easy = Easy
mastermind-level-name-medium = Medium
mastermind-level-name-hard = Hard
mastermind-level-name-extreme = Extreme
mastermind-level-name-super = Super
# The old game with digits, in which none is repeated.
mastermind-level-name-bulls = Bulls and Cows
mastermind-level-name-custom = Custom

## Help in a terminal

mastermind-console-rules = Find the hidden code. Each guess is told how many stones are exact (right colour, right place) and how many are misplaced (right colour, wrong place).
mastermind-command-guess = a guess, by letters or by digits
mastermind-command-remaining = how many codes still fit
mastermind-no-such-board = These figures make no board.

## The ladder of a hint. $rows is a list of $count row numbers.

mastermind-look =
    { $count ->
        [one] Look at row { $rows }.
       *[other] Compare rows { $rows }.
    } { $about ->
        [absent] Can you rule a colour out?
        [present] Can you tell something that the code must have?
        [hole] Can you tell something about one hole?
       *[pegs] What do its pegs tell you?
    }
# $codes is how many there are.
mastermind-fact-nothing = Nothing is known yet: the code is one of { $codes }. A row with several colours tests them all at once.
mastermind-fact-absent =
    { $count ->
        [one] Row { $rows } shows that there is no { $colours }.
       *[other] Rows { $rows } show that there is no { $colours }.
    }
mastermind-fact-fixed =
    { $count ->
        [one] Row { $rows } shows that hole { $hole } is { $colour }.
       *[other] Rows { $rows } show that hole { $hole } is { $colour }.
    }
mastermind-fact-not-at =
    { $count ->
        [one] Row { $rows } shows that hole { $hole } is not { $colour }.
       *[other] Rows { $rows } show that hole { $hole } is not { $colour }.
    }
mastermind-fact-present =
    { $count ->
        [one] { $least ->
            [one] Row { $rows } shows that at least one stone is { $colours }.
           *[other] Row { $rows } shows that at least { $least } stones are { $colours }.
        }
       *[other] { $least ->
            [one] Rows { $rows } show that at least one stone is { $colours }.
           *[other] Rows { $rows } show that at least { $least } stones are { $colours }.
        }
    }
mastermind-fact-exactly =
    { $count ->
        [one] { $stones ->
            [one] Row { $rows } shows that exactly one stone is { $colour }.
           *[other] Row { $rows } shows that exactly { $stones } stones are { $colour }.
        }
       *[other] { $stones ->
            [one] Rows { $rows } show that exactly one stone is { $colour }.
           *[other] Rows { $rows } show that exactly { $stones } stones are { $colour }.
        }
    }
# Here $rows is one row. $shared and $exact are numbers of stones.
mastermind-fact-pegs = Row { $rows } shows that the code has { $shared } of its stones, with { $exact } in the same place. A row that could be the code must do the same.
mastermind-plain-hint = Try { $guess }. { $reason }
mastermind-plain-fits = It could be the code. If not, at most { $largest } of the { $codes } possible codes will be left.
mastermind-plain-tests = It cannot be the code, but it is a good test: at most { $largest } of the { $codes } possible codes will be left.

## Notes

mastermind-notes-still-possible = Hole { $hole } could still be { $colour }: { $code } fits every row.
mastermind-notes-not-certain = Hole { $hole } need not be { $colour }: { $code } fits every row.
mastermind-notes-how = Click once if a colour cannot be in that hole, twice if it must be.
# For a screen reader. "Pinned" is marked as certain, and "open" not marked at all.
mastermind-note-cell =
    { $note ->
        [crossed] Note, hole { $hole }, { $colour }: crossed out
        [pinned] Note, hole { $hole }, { $colour }: pinned
       *[open] Note, hole { $hole }, { $colour }: open
    }
mastermind-note-colour = Cross out { $colour } in every hole

## The lesson

mastermind-topic-guess = A guess is a row of colours
mastermind-topic-none = No peg: not in the code
mastermind-topic-red = Red peg, or "exact": right colour, right hole
mastermind-topic-white = White peg, or "misplaced": right colour, wrong hole
mastermind-teach-first-row = Four coloured stones are hidden at the top. Make a first guess: click { $guess } in the tray on the right, then press Check. The faint stones only show where they go.
mastermind-teach-no-pegs = Pegs beside the row answer your guess. This one earned none, so the code has no yellow and no white. Now try { $guess }.
mastermind-teach-red-peg = A red peg: one stone is the right colour in the right hole. Pegs never say which, but you know it is not a yellow. So the code begins with red! Now try { $guess }, to meet the other kind of peg.
mastermind-teach-white-pegs = A white peg is a right colour in the wrong hole. Two red and two white: these are the right four stones, and two must change places. You know where red goes. Fill row 4 with the code; a right-click takes a stone out again.
mastermind-teach-done = Four red pegs: you cracked it. Colours may repeat, as blue did here. These rows were kept simple: in a real game, three or four colours in one guess tell you more.
mastermind-teach-copy-it = For now, play { $colours }. Right-click a stone to take it out.
mastermind-teach-swap = Not quite. Use the stones of row 3, with red first. Right-click a stone to take it out.

## In the window

mastermind-peg-exact = Red peg (exact): right colour, right hole
mastermind-peg-misplaced = White peg (misplaced): right colour, wrong hole
mastermind-how-repeats = Pegs do not say which stone they mean. Colours may repeat. The mouse wheel changes your colour.
mastermind-how-no-repeats = Pegs do not say which stone they mean. No colour comes twice. The mouse wheel changes your colour.
# $contradiction is mastermind-contradicts-row.
mastermind-warning = { $contradiction } You may still play it, as a test.
mastermind-warn = Warn if a guess cannot be the code
mastermind-repeated = Row { $row } was the same guess, and would get the same pegs. Press Check again to play it anyway.
# It stands under the number, which is written large.
mastermind-still-possible =
    { $count ->
        [one] code is still possible
       *[other] codes are still possible
    }
mastermind-show-which = Show which
mastermind-possible-code = Possible code: { $stones }
mastermind-possible-code-tip = Put this in the open row
# The tooltips of an answered row. $reply is such as "1 exact, 2 misplaced".
mastermind-row-tip = { $reply }.
mastermind-click-to-copy = { $reply }. Click to copy this row, or drag a stone from it.
# Here and in the next, $stones is such as "red, empty, blue, empty".
mastermind-open-row = Row { $row }: { $stones }.
mastermind-open-row-again = The open row: { $stones }.
# $colour is the form that starts a sentence.
mastermind-colour-chosen = { $colour } is chosen.
mastermind-no-such-letter = { $typed } is not one of this board's colours, which are { $letters }.
# A small button on the board, which has the row answered. One short word.
mastermind-check = Check
# Beside the hidden code. One short word.
mastermind-code-label = CODE
mastermind-code-hidden = The code: hidden
mastermind-code-shown = The code: { $stones }
mastermind-fill-first = Fill every hole first.
mastermind-hole-empty = Hole { $hole } is empty. Fill the row, then check it.
# A colour's tooltip, with its two keys: "Yellow (Y or 4)".
mastermind-colour-tip = { $colour } ({ $letter } or { $digit })

## For a screen reader. $stones is such as "red, green, blue and white".

mastermind-row-name = Row { $row }: { $stones }; { $reply }
mastermind-stone-name = Row { $row }, stone { $hole }: { $colour }
mastermind-tray-colour = Colour { $colour }
mastermind-tray-colour-chosen = Colour { $colour }, chosen

## The chart of a finished game: a bar for the start, and one for each row

mastermind-funnel = Codes left after each row
# The label of the first bar: all the codes. One short word.
mastermind-funnel-all = All
# These are for a screen reader. $counts is such as "1296, 208, 12 and 1".
mastermind-funnel-best = Row { $row } narrowed the codes down most, from { $before } to { $after }.
mastermind-funnel-counts = At the start, then after each row: { $counts }

## A board of one's own

mastermind-custom-stones = Stones
mastermind-custom-colours = Colours
mastermind-custom-rows = Rows
mastermind-custom-repeats = A colour may be repeated
# There are two at least.
mastermind-custom-codes = { $count } possible codes.

## Help in the window

mastermind-tagline = Crack a hidden code of coloured stones
mastermind-aim = Find the hidden row of stones before your rows run out.
mastermind-help-guess = Fill the bright row with your guess and press Check. At most levels a colour may come more than once.
mastermind-help-pegs = A solid red peg means a stone of the right colour in the right hole. A white ring means the right colour in the wrong hole. You must work out which stones they mean.
mastermind-help-mouse = Click a colour in the tray, drag one, or turn the wheel and click a hole. Right-click empties a hole. Click an old row to copy it, or drag a stone from it.
# Translate only the names of the colours: the letters stay, whatever those begin with.
mastermind-help-letters = To type a colour, use its letter or its digit: red is R or 1, green G or 2, blue B or 3, yellow Y or 4, white W or 5, purple P or 6, orange O or 7, cyan C or 8, black K or 9, and brown N or 0.
mastermind-help-reverse = Under "Computer guesses", you think of the code and give the pegs.
mastermind-key-place-that-colour = Place that colour
mastermind-key-choose-a-hole = Choose a hole
mastermind-key-choose-a-colour = Choose a colour
mastermind-key-place-the-chosen-colour = Place the chosen colour
mastermind-key-empty-a-hole = Empty a hole
# The coach's row is the one that a hint shows.
mastermind-key-check-the-row-or = Check the row, or the coach's
mastermind-key-answer-the-computer-exact = Answer the computer: exact, then misplaced

## The keys for those, as the keyboard names them. Left, Right, Up and Down are the arrows.

mastermind-keys-colours = R, G, B… or 1, 2, 3…
mastermind-keys-left-right = Left, Right
mastermind-keys-up-down = Up, Down
mastermind-keys-space = Space
mastermind-keys-backspace = Backspace
mastermind-keys-enter = Enter
mastermind-keys-two-digits = Two digits
