## The puzzle

mastermind-puzzle-task = One code fits all these rows. Which?
mastermind-puzzle-fits = { $code } fits every row.
mastermind-puzzle-won =
    { $tries ->
        [one] You won. The code was { $code }.
       *[other] You won in { $tries } tries. The code was { $code }.
    }
mastermind-puzzle-noted = Hole { $hole } is { $colours }.
mastermind-puzzle-noted-several = The notes have changed for { $count } holes.
mastermind-puzzle-too-large = A puzzle has at most { $rows } rows and { $codes } codes, and its colours may repeat.
mastermind-puzzle-not-one-code = These rows do not fit exactly one code, so they are no puzzle.
mastermind-puzzle-not-notes = Notes are the letters of the colours still possible, a word for each hole, as in `notes RGB RG Y RGBYWP`.
mastermind-puzzle-foreign-notes = Notes have a word for each of the { $stones } holes, made of { $letters }. Blank ones are { $blank }.
mastermind-puzzle-emptied-hole = That is the last colour left for hole { $hole }. Bring another back first.

## In a terminal

mastermind-puzzle-console-rules = Exactly one code would have earned all these answers: exact stones have the right colour in the right place (red pegs), and misplaced ones the right colour in the wrong place (white pegs). Colours may repeat. Type the code.
mastermind-puzzle-size = { $stones } stones, { $colours } colours
mastermind-puzzle-notes-line = Notes: { $notes }
mastermind-puzzle-order = { $code }.
mastermind-puzzle-command-answer = your answer, in letters or digits
mastermind-puzzle-command-notes = shows or sets the colours still possible in each hole; hints go on from them

## The names of the steps

mastermind-puzzle-name-no-pegs = No pegs
mastermind-puzzle-name-all-pegs = A peg for every stone
mastermind-puzzle-name-no-reds = No red peg
mastermind-puzzle-name-reds-found = Red pegs accounted for
mastermind-puzzle-name-reds-forced = Just enough for the red pegs
mastermind-puzzle-name-no-white = No white peg
mastermind-puzzle-name-pegs-found = All pegs accounted for
mastermind-puzzle-name-holes-needed = Every hole is needed
mastermind-puzzle-name-stones-needed = Every stone is needed
mastermind-puzzle-name-last-peg = The last peg is taken
mastermind-puzzle-name-trial = Try it against one row
mastermind-puzzle-name-added = Two rows added up
mastermind-puzzle-name-compared = Two rows compared
mastermind-puzzle-name-suppose = Supposing { $colour } in hole { $hole }
mastermind-puzzle-name-wrong-note = A note too many
mastermind-puzzle-name-answer = The answer
mastermind-puzzle-name-search = Trying every code

## Where to look. Rows are such as "2 and 4".

mastermind-puzzle-look-at-colours = Look at row { $row }. What do its pegs say about the colours in the code?
mastermind-puzzle-look-at-reds = Look at the red pegs of row { $row }. Which of its stones can be in the right hole?
mastermind-puzzle-look-at-whites = Look at row { $row }. Which stones would have earned it a white peg?
mastermind-puzzle-look-at-pegs = Count all the pegs of row { $row }, red and white. By the notes, what can earn them?
mastermind-puzzle-look-at-hole = Look at row { $row }, and try each colour in hole { $hole }. Can the row still earn its pegs?
mastermind-puzzle-look-at-two-reds = No single row helps now. Take the red pegs of rows { $rows } together.
mastermind-puzzle-look-at-two-pegs = No single row helps now. Take rows { $rows } together: their colours, and how many pegs each has.
mastermind-puzzle-look-by-supposing = Suppose that hole { $hole } is { $colour }, and follow that through rows { $rows }. Does it work out?

## Pieces of the sentences below

mastermind-puzzle-stone-in = { $colour } in hole { $hole }
mastermind-puzzle-holes =
    { $count ->
        [one] hole { $holes }
       *[other] holes { $holes }
    }

## Why a step holds. Stones are such as "red in hole 1 and blue in hole 3", or "red, red and blue".

mastermind-puzzle-no-pegs = Row { $row } has no pegs, so none of its colours is in the code.
mastermind-puzzle-all-pegs = Row { $row } has a peg for every stone, so the code is made of its colours.
mastermind-puzzle-reds-found =
    { $reds ->
        [0] Row { $row } has no red peg, so none of its stones is in the right hole.
        [one] Row { $row } has one red peg, and { $stones } earns it. None of its other stones is in the right hole.
       *[other] Row { $row } has { $reds } red pegs, and { $stones } earn them. None of its other stones is in the right hole.
    }
mastermind-puzzle-reds-forced =
    { $reds ->
        [one] Row { $row } has one red peg, and all its stones are crossed out where they stand except { $stones }.
       *[other] Row { $row } has { $reds } red pegs, and only { $reds } of its stones are not crossed out where they stand: { $stones }.
    }
mastermind-puzzle-no-white = Row { $row } has no white peg.
mastermind-puzzle-known-wrong =
    { $count ->
        [one] Its { $stones } is crossed out there.
       *[other] Its { $stones } are crossed out there.
    }
mastermind-puzzle-too-often = It has too few red pegs for all its { $colour } stones to be in the right hole.
mastermind-puzzle-would-be-white = Any { $colours } in a hole where this row has another colour would have earned a white peg.
mastermind-puzzle-pegs-found =
    { $pegs ->
        [one] Row { $row } has one peg, and the code's { $stones } earns it. Any { $colours } in an unsettled hole would earn a second.
       *[other] Row { $row } has { $pegs } pegs, and the code's { $stones } earn them. Any { $colours } in an unsettled hole would earn one more.
    }
mastermind-puzzle-has-pegs =
    { $pegs ->
        [one] Row { $row } has one peg.
       *[other] Row { $row } has { $pegs } pegs.
    }
mastermind-puzzle-owed-pegs = Row { $row } has { $pegs } pegs: after the code's { $stones } it needs { $owed } more.
mastermind-puzzle-has-reds =
    { $reds ->
        [one] Row { $row } has one red peg.
       *[other] Row { $row } has { $reds } red pegs.
    }
mastermind-puzzle-owed-reds = Row { $row } has { $reds } red pegs: after { $stones } it needs { $owed } more.
mastermind-puzzle-holes-needed =
    { $count ->
        [one] That takes a { $colours } stone, and only { $holes } is open to one.
       *[other] That takes { $count } stones of { $colours }, and only { $holes } are open to them.
    }
mastermind-puzzle-stones-needed =
    { $pegs ->
        [one] Row { $row } has one peg, and the notes leave room for only one of its stones: { $stones }. It must be in the code.
       *[other] Row { $row } has { $pegs } pegs, and the notes leave room for only { $pegs } of its stones: { $stones }. Each must be in the code.
    }
mastermind-puzzle-only-places = The notes allow { $colour } only in { $holes }.
mastermind-puzzle-last-peg = Hole { $hole } is { $colours }, and earns that peg whichever it is. Any { $others } in an unsettled hole would earn one too many.
mastermind-puzzle-trial = With { $colours } in hole { $hole }, no way to fill the other holes from the notes earns row { $row } its { $red } red and { $white } white pegs.
mastermind-puzzle-pegs-added = Row { $first } needs { $colours } for that, and row { $second } needs { $others }, so no stone serves both. That takes { $count } stones, and only { $holes } are open to them.
mastermind-puzzle-reds-added = No unsettled hole can earn a red peg for both rows, and only { $holes } can earn one at all. It takes all { $count }, each with the stone of one row or the other.
mastermind-puzzle-reds-compared =
    { $count ->
        [0] Row { $first } can get that only from { $shared }, which row { $second } has too. That earns all that row { $second } needs, and leaves no red peg for its other stones.
        [one] Both have { $shared }, which earns them the same. Row { $first } needs one more than row { $second }, and has only { $stones } to get it from, while the other stones of row { $second } get none.
       *[other] Both have { $shared }, which earns them the same. Row { $first } needs { $count } more than row { $second }, and has only { $stones } to get them from, while the other stones of row { $second } get none.
    }
mastermind-puzzle-pegs-compared =
    { $count ->
        [0] Row { $first } has as many pegs as row { $second }. Every stone of row { $first } that the notes leave room for is in row { $second } too, so they earn both rows all their pegs.
        [one] Row { $first } has one peg more than row { $second }. Of the stones that the notes leave room for, it has only one that row { $second } lacks: { $stones }. That stone must earn the extra peg.
       *[other] Row { $first } has { $count } pegs more than row { $second }. Of the stones that the notes leave room for, it has only { $count } that row { $second } lacks: { $stones }. They must earn the extra pegs.
    }
mastermind-puzzle-would-close-the-gap = Any { $colours } in an unsettled hole would earn a peg for row { $second } but not for row { $first }, which is one too many.

## A supposition, and how it fails

mastermind-puzzle-suppose = Suppose that hole { $hole } is { $colour }.
mastermind-puzzle-too-many-reds = But then { $stones } would earn row { $row } { $count ->
        [one] a red peg
       *[other] { $count } red pegs
    }, and it has { $reds ->
        [0] none
       *[other] only { $reds }
    }.
mastermind-puzzle-too-few-reds = But row { $row } has { $reds ->
        [one] a red peg
       *[other] { $reds } red pegs
    }, and { $count ->
        [0] none of its stones
       *[other] only { $stones }
    } could then be in the right hole.
mastermind-puzzle-too-many-pegs = But then the code's { $stones } would earn row { $row } { $count } pegs, and it has only { $pegs }.
mastermind-puzzle-one-peg-more = But then the code's { $stones } would earn row { $row } { $pegs ->
        [one] its one peg
       *[other] its { $pegs } pegs
    }, and hole { $hole } would earn one more, whether it is { $colours }.
mastermind-puzzle-too-few-holes = But row { $row } has { $pegs ->
        [one] a peg
       *[other] { $pegs } pegs
    }, and { $count ->
        [0] no hole
       *[other] only { $holes }
    } could then earn it one.
mastermind-puzzle-too-few-stones = But row { $row } has { $pegs } pegs, and of its stones the notes would leave room only for { $stones }.
mastermind-puzzle-supposed-wrongly = That cannot be.

## What a step changes

mastermind-puzzle-so = So { $clauses }.
mastermind-puzzle-there-is-no = there is no { $colours }
mastermind-puzzle-there-is-no-more = there is no more { $colours }
mastermind-puzzle-holes-are =
    { $count ->
        [one] hole { $holes } is { $colours }
       *[other] holes { $holes } are { $colours }
    }
mastermind-puzzle-holes-are-not =
    { $count ->
        [one] hole { $holes } is not { $colours }
       *[other] holes { $holes } are not { $colours }
    }
mastermind-puzzle-that-leaves = That leaves { $colours }.
mastermind-puzzle-colour-for = { $colour } for { $holes }

## Hints that are no step

mastermind-puzzle-wrong-note = One of the colours that you have crossed out for hole { $hole } is right. Start that hole afresh.
mastermind-puzzle-all-settled = Every hole has one colour left, so the code is { $code }.
mastermind-puzzle-search = No short argument goes further. Of all the codes, only { $code } fits every row.

## In the window

mastermind-puzzle-aim = Find the one code that would have earned the pegs of every row.
mastermind-puzzle-how = Colours may repeat. In the notes, click a stone to cross it out, or right-click to keep only it.
mastermind-puzzle-help-notes = Under each hole the notes show the colours that it could still hold. Cross out what the rows rule out. A hole with one colour left is settled.
mastermind-puzzle-help-answer = Settled holes fill the bright row by themselves, or you can fill it from the tray or by typing. Then press Check.
mastermind-puzzle-key-cross = In the notes: cross a colour out, or bring it back
mastermind-puzzle-key-settle = In the notes: keep only this colour
mastermind-puzzle-what-if = What if…
mastermind-puzzle-mark-it = Mark my notes
mastermind-puzzle-answer-it = Give that answer
mastermind-puzzle-missed = That does not fit row { $row }. Change your answer, and check it again.
mastermind-puzzle-cell =
    { $standing ->
        [settled] Hole { $hole }, { $colour }: the only colour left
        [crossed] Hole { $hole }, { $colour }: crossed out
        [supposed] Hole { $hole }, { $colour }: crossed out by what is supposed
        [going] Hole { $hole }, { $colour }: this step crosses it out
        [settling] Hole { $hole }, { $colour }: this step leaves no other
       *[open] Hole { $hole }, { $colour }: possible
    }
mastermind-puzzle-grade =
    { $grade ->
        [1] count the red pegs
        [2] one row at a time
        [3] two rows together
        [4] a short "what if"
       *[5] a longer "what if", five stones
    }
mastermind-puzzle-hole = Hole
