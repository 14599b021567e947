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

## A puzzle from the player's own game. Its fault is a guess that was impossible, or weak.

mastermind-puzzle-mistake =
    The first { $own } rows are picked from one of your games. { $fault } { $added ->
        [0] You could have known the code by then.
        [one] The last row is new, so the answer need not be that game's code.
       *[other] The other rows are new, so the answer need not be that game's code.
    }
mastermind-puzzle-no-mistakes = There is no new mistake to make a puzzle of. An ordinary game makes one at most, from a mistake in its third row or later. Play another, or choose a grade.
mastermind-puzzle-mistake-impossible = You went on to play { $played }, though row { $row } rules it out.
mastermind-puzzle-mistake-weak = You went on to play { $played }, which the review calls a mistake.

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
mastermind-puzzle-name-one-place = Only one place left
mastermind-puzzle-name-holes-needed = Just enough places left
mastermind-puzzle-name-stones-needed = Every stone is needed
mastermind-puzzle-name-last-peg = The last peg is taken
mastermind-puzzle-name-trial = Try it against one row
mastermind-puzzle-name-added = Two rows added up
mastermind-puzzle-name-compared = What two rows share
mastermind-puzzle-name-suppose = Supposing { $colour } in hole { $hole }
mastermind-puzzle-name-wrong-note = A wrong note
mastermind-puzzle-name-answer = The answer
mastermind-puzzle-name-search = Trying every code

## Where to look. Rows are such as "2 and 4".

mastermind-puzzle-look-at-colours = Look at row { $row }. What do its pegs say about the colours in the code?
mastermind-puzzle-look-at-reds =
    { $reds ->
        [0] Row { $row } has no red peg. What does that say about each of its stones?
       *[other] Count the red pegs of row { $row }. By the notes, which of its stones can be in the right hole?
    }
mastermind-puzzle-look-at-whites = Row { $row } has no white peg. If one of its stones is not in the right hole, can that colour be anywhere else?
mastermind-puzzle-look-at-pegs = Count all the pegs of row { $row }, red and white: that is how many of its stones are in the code. By the notes, which can they be, and where?
mastermind-puzzle-look-at-hole = Look at row { $row }, and try each colour in hole { $hole }. Can the row still earn its pegs?
mastermind-puzzle-look-at-two-reds = No single row crosses anything more out. Take rows { $rows } together: which stones can earn their red pegs?
mastermind-puzzle-look-at-two-pegs = No single row crosses anything more out. Take rows { $rows } together: which colours do they share, and how many pegs has each?
mastermind-puzzle-look-at-two-sums = No single row crosses anything more out. Take rows { $rows } together: how many holes do their pegs need, and how many are left?
mastermind-puzzle-look-by-supposing = Suppose that hole { $hole } is { $colour }, and follow that through rows { $rows }. Does it work out?

## Pieces of the sentences below

mastermind-puzzle-stone-in = { $colour } in hole { $hole }
mastermind-puzzle-anywhere-else = { $colours } anywhere else
mastermind-puzzle-where-it-has-none = { $colour } in hole { $holes }, where the row has another colour
mastermind-puzzle-another = another { $colour }
mastermind-puzzle-holes =
    { $count ->
        [one] hole { $holes }
       *[other] holes { $holes }
    }
mastermind-puzzle-stones =
    { $count ->
        [one] { $colour }
       *[other] { $count } { $colour } stones
    }
mastermind-puzzle-so-many =
    { $count ->
        [one] one { $colour } stone
       *[other] { $count } { $colour } stones
    }

## Counting a row's pegs. Stones are such as "red in hole 1 and blue in hole 3", or "2 red stones and blue".

mastermind-puzzle-has-pegs =
    { $pegs ->
        [0] Row { $row } has no pegs, so none of its stones is in the code.
        [one] Row { $row } has one peg, so just one of its stones is in the code.
       *[other] Row { $row } has { $pegs } pegs in all, so { $pegs } of its stones are in the code.
    }
mastermind-puzzle-has-reds =
    { $reds ->
        [0] Row { $row } has no red peg, so none of its stones is in the right hole.
        [one] Row { $row } has one red peg, so just one of its stones is in the right hole.
       *[other] Row { $row } has { $reds } red pegs, so { $reds } of its stones are in the right holes.
    }
mastermind-puzzle-found =
    We already have { $stones }, which { $owed ->
        [0] { $count ->
            [one] earns that peg.
           *[other] earn those pegs.
        }
        [one] leaves one peg to explain.
       *[other] leaves { $owed } pegs to explain.
    }
mastermind-puzzle-earning-nothing =
    The row has just { $own }, and no stone counts twice, so { $stones } { $count ->
        [one] earns
       *[other] earn
    } nothing.
mastermind-puzzle-spent = Another { $colours } in the code would earn nothing, as the row has no more of it.
mastermind-puzzle-no-room = The notes rule out { $colours }.
mastermind-puzzle-little-room =
    { $room ->
        [one] The notes have room for only one { $colour }.
       *[other] The notes have room for only { $room } { $colour } stones.
    }
mastermind-puzzle-stones-left =
    { $pegs ->
        [one] Its peg
       *[other] Its pegs
    } must come from among { $stones }.
mastermind-puzzle-whole-row = Every stone of row { $row } earned a peg, so the code is just those stones: { $stones }.
mastermind-puzzle-left-to-place = We already have { $stones }, which leaves { $left } to place.
mastermind-puzzle-wanted =
    { $owed ->
        [one] The peg to explain must come from a stone that is { $colours }.
       *[other] The { $owed } pegs to explain must come from stones that are { $colours }.
    }
mastermind-puzzle-reds-among =
    { $count ->
        [one] By the notes, that peg must come from among { $stones }.
       *[other] By the notes, those { $count } pegs must come from among { $stones }.
    }
mastermind-puzzle-only-places = The notes allow { $colour } only in { $holes }.

## Why a step holds, after those counts

mastermind-puzzle-no-pegs = Row { $row } has no pegs, so none of its colours is in the code.
mastermind-puzzle-all-pegs = Row { $row } has a peg for every stone, so the code is made of its colours.
mastermind-puzzle-reds-found = The row's other stones cannot be in the right holes.
mastermind-puzzle-reds-forced = The notes rule out { $wrong }, which leaves only { $stones }.
mastermind-puzzle-known-wrong =
    { $count ->
        [one] Row { $row } has { $stones }, but the notes rule it out there.
       *[other] Row { $row } has { $stones }, but the notes rule them out there.
    }
mastermind-puzzle-too-often =
    { $owed ->
        [0] No red peg is left for its { $colour }.
       *[other] It has { $count } { $colour } stones, so at least one of those is in a wrong hole.
    }
mastermind-puzzle-would-be-white =
    If the code had { $stones }, { $count ->
        [one] that stone of the row
       *[other] one of those stones
    } would earn a white peg. But row { $row } has no white peg.
mastermind-puzzle-pegs-found = If the code also had { $stones }, row { $row } would get one peg too many.
mastermind-puzzle-holes-needed =
    { $count ->
        [one] Only { $holes } could still hold such a stone.
       *[other] Only { $holes } could still hold such stones, so each must have one.
    }
mastermind-puzzle-every-hole-left = That is as many as there are holes left to fill, so there is no room for any other colour.
mastermind-puzzle-stones-needed =
    { $pegs ->
        [one] Only { $stones } can still count, so it is in the code.
       *[other] Only { $stones } can still count, so each of them is in the code.
    }
mastermind-puzzle-last-peg = Hole { $hole } is { $colours }, and whichever it is, it earns that peg. If the code also had { $others }, the row would get one peg too many.
mastermind-puzzle-trial = With { $colours } in hole { $hole }, no way to fill the other holes from the notes earns row { $row } its { $red } red and { $white } white pegs.
mastermind-puzzle-pegs-added = Row { $first } needs { $these }, and row { $second } needs { $those }. No stone serves both, so together they fill { $owed } + { $more } = { $count } holes.
mastermind-puzzle-reds-added = Those stones of row { $first } and row { $second } are never the same in the same hole, so no hole serves both. Together their red pegs need { $owed } + { $more } = { $count } holes.
mastermind-puzzle-reds-need-all = That is every hole, so each has the stone of one row or the other.
mastermind-puzzle-reds-need-these = Only { $holes } can earn them, so each of those has the stone of one row or the other.

## What two rows share. The first needs at least so many of the shared stones, which is all that the second allows.

mastermind-puzzle-some-of = at least { $least } of { $stones }
mastermind-puzzle-shared-reds =
    Row { $first } shares { $shared } with row { $second }.
    { $count ->
        [0] Row { $first } has nothing else to get red pegs from
        [one] In row { $first }, { $stones } earns one red peg at most
       *[other] In row { $first }, { $stones } earn { $count } red pegs at most
    }, so { $some } must be right.
mastermind-puzzle-reds-used-up =
    { $least ->
        [one] That peg is
       *[other] Those pegs are
    } used up by { $some }, so the row's other stones cannot be in the right holes.
mastermind-puzzle-own-reds-needed = With just { $least } from what is shared, row { $first } needs { $stones } as well.
mastermind-puzzle-shared-pegs =
    { $count ->
        [0] Row { $first } can get pegs only from its
        [one] Of row { $first }'s { $pegs } pegs, { $stones } can earn one at most. The rest must come from among its
       *[other] Of row { $first }'s { $pegs } pegs, { $stones } can earn { $count } at most. The rest must come from among its
    } { $shared }, so the code must have { $some }.
    Now look at row { $second }, which has { $shared } too.
mastermind-puzzle-pegs-used-up =
    { $least ->
        [one] That peg is
       *[other] Those pegs are
    } used up by { $some }.
mastermind-puzzle-one-too-many = If the code also had { $colours }, row { $second } would get one peg too many.
mastermind-puzzle-own-pegs-needed = With just { $least } from what is shared, row { $first } needs its { $stones } in the code as well.

## A supposition, and how it fails. A failure follows the count of a row's pegs.

mastermind-puzzle-suppose = Suppose that hole { $hole } is { $colour }. What would follow?
mastermind-puzzle-too-many-reds =
    { $count ->
        [one] But { $stones } would now be right. That is too many.
       *[other] But { $stones } would now be right. That makes { $count }, which is too many.
    }
mastermind-puzzle-too-few-reds =
    { $count ->
        [0] But the notes would now rule out every one: { $wrong }.
       *[other] But the notes would now rule out { $wrong }, which leaves only { $count }. That is too few.
    }
mastermind-puzzle-too-many-pegs = But the code would now have { $count } of them: { $stones }. That is too many.
mastermind-puzzle-one-peg-more = But hole { $hole } would now be { $colours }, and whichever it is, that makes one too many.
mastermind-puzzle-too-few-holes =
    { $count ->
        [0] But no hole that is left to fill could now hold { $colours }.
       *[other] But of the holes left to fill, only { $holes } could now hold { $colours }. That is too few.
    }
mastermind-puzzle-too-few-stones = But then only { $count } of the row's stones could earn a peg: { $stones }. That is too few.
mastermind-puzzle-supposed-wrongly = Supposing { $colour } in hole { $hole } has led to something impossible.

## What a step changes

mastermind-puzzle-so = So { $clauses }.
mastermind-puzzle-in-that-case = So, while we suppose this, { $clauses }.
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

mastermind-puzzle-wrong-note = You have crossed out the colour that belongs in hole { $hole }. Bring all its colours back, and go on from there.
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
mastermind-puzzle-unmark-it = Bring them back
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
       *[5] a longer "what if"
    }
mastermind-puzzle-hole = Hole
