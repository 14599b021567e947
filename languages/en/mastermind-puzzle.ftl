### Mastermind's puzzles, and their proofs. See the head of mastermind.ftl.
### The "notes" are a grid of the colours that each hole could still hold. A stone is "right" if the code has it in that hole.
###
### A step of a proof is several of these sentences in a row, for example:
###     Row 2 has 2 red pegs, so 2 of its stones are in the right holes. (has-reds)
###     We already have red in hole 1 and blue in hole 3, which earn those pegs. (found)
###     The row's other stones cannot be in the right holes. (reds-found)
###     So hole 2 is not green. (so) That leaves yellow for hole 2. (that-leaves)
### `parlour-cli mastermind --puzzle 4 --lang LANGUAGE`, and then `explain`, prints a whole proof.
###
### $row, $first, $second and $hole are numbers. $rows and $holes are lists of bare numbers, such as "1 and 3".
### A list of colours or stones has no article and no capital, so do not start a sentence with one. It is the same
### wherever it stands: where your language would inflect it, put it after a colon.

## The puzzle

mastermind-puzzle-task = One code fits all these rows. Which?
mastermind-puzzle-fits = { $code } fits every row.
mastermind-puzzle-won =
    { $tries ->
        [one] You won. The code was { $code }.
       *[other] You won in { $tries } tries. The code was { $code }.
    }
# What the notes now allow there: "Hole 2 is red, green or blue."
mastermind-puzzle-noted = Hole { $hole } is { $colours }.
mastermind-puzzle-noted-several = The notes have changed for { $count } holes.
mastermind-puzzle-too-large = A puzzle has at most { $rows } rows and { $codes } codes, and its colours may repeat.
mastermind-puzzle-not-one-code = These rows do not fit exactly one code, so they are no puzzle.
# What stands between backticks is typed, and stays.
mastermind-puzzle-not-notes = Notes are the letters of the colours still possible, a word for each hole, as in `notes RGB RG Y RGBYWP`.
# $letters is such as "R, G, B and Y", and $blank such as "RGBY RGBY RGBY RGBY".
mastermind-puzzle-foreign-notes = Notes have a word for each of the { $stones } holes, made of { $letters }. Blank ones are { $blank }.
mastermind-puzzle-emptied-hole = That is the last colour left for hole { $hole }. Bring another back first.

## A puzzle from the player's own game. Its fault is a guess that was impossible, or weak.

# $own is two at least. $fault is one of the two sentences that begin "You went on to play".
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
# A hint that gives the answer starts with this.
mastermind-puzzle-order = { $code }.
mastermind-puzzle-command-answer = your answer, in letters or digits
mastermind-puzzle-command-notes = shows or sets the colours still possible in each hole; hints go on from them

## The names of the steps

mastermind-puzzle-name-no-pegs = No pegs
mastermind-puzzle-name-all-pegs = A peg for every stone
# A title, like all of these.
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

## Items of the lists in the sentences below

# "red in hole 1". It is both subject and object.
mastermind-puzzle-stone-in = { $colour } in hole { $hole }
# One more stone of that colour: "If the code also had purple or another red, ...".
mastermind-puzzle-another = another { $colour }
# Here $colour is a key, so that you can inflect the adjective. The singular is only ever the object of "the row has".
# The plural also stands in lists, beside the bare name of a colour for a single stone: "2 red stones and blue".
mastermind-puzzle-so-many =
    { $count ->
        [one] { $colour ->
            [red] one red stone
            [green] one green stone
            [blue] one blue stone
            [yellow] one yellow stone
            [white] one white stone
            [purple] one purple stone
            [orange] one orange stone
            [cyan] one cyan stone
            [black] one black stone
           *[brown] one brown stone
        }
       *[other] { $colour ->
            [red] { $count } red stones
            [green] { $count } green stones
            [blue] { $count } blue stones
            [yellow] { $count } yellow stones
            [white] { $count } white stones
            [purple] { $count } purple stones
            [orange] { $count } orange stones
            [cyan] { $count } cyan stones
            [black] { $count } black stones
           *[brown] { $count } brown stones
        }
    }

## Counting a row's pegs. "The row" and "it" are the row that has just been named.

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
# $stones lists $count stones of the code: "red in hole 1 and blue in hole 3". $owed pegs are not yet accounted for.
mastermind-puzzle-found =
    { $owed ->
        [0] { $count ->
            [one] We already have { $stones }, which earns that peg.
           *[other] We already have { $stones }, which earn those pegs.
        }
        [one] We already have { $stones }, which leaves one peg to explain.
       *[other] We already have { $stones }, which leaves { $owed } pegs to explain.
    }
# "The row has just one green stone, and no stone counts twice, so green in hole 4 earns nothing." $count counts $stones.
mastermind-puzzle-earning-nothing =
    { $count ->
        [one] The row has just { $own }, and no stone counts twice, so { $stones } earns nothing.
       *[other] The row has just { $own }, and no stone counts twice, so { $stones } earn nothing.
    }
# $colours is such as "red" or "red or blue".
mastermind-puzzle-spent = Another { $colours } in the code would earn nothing, as the row has no more of it.
# $colours is such as "red and blue".
mastermind-puzzle-no-room = The notes rule out { $colours }.
# One stone of that colour.
mastermind-puzzle-room-for-one = The notes have room for only one { $colour }.
# $stones is such as "2 red stones".
mastermind-puzzle-little-room = The notes have room for only { $stones }.
# Here and in the next, $stones is such as "2 red stones and blue".
mastermind-puzzle-stones-left =
    { $pegs ->
        [one] Its peg must come from among { $stones }.
       *[other] Its pegs must come from among { $stones }.
    }
mastermind-puzzle-whole-row = Every stone of row { $row } earned a peg, so the code is just those stones: { $stones }.
# "We already have red in hole 1, which leaves 2 green stones and blue to place."
mastermind-puzzle-left-to-place = We already have { $stones }, which leaves { $left } to place.
# $colours is such as "red or blue".
mastermind-puzzle-wanted =
    { $owed ->
        [one] The peg to explain must come from a stone that is { $colours }.
       *[other] The { $owed } pegs to explain must come from stones that are { $colours }.
    }
# "By the notes, that peg must come from among red in hole 1 and blue in hole 3."
mastermind-puzzle-reds-among =
    { $count ->
        [one] By the notes, that peg must come from among { $stones }.
       *[other] By the notes, those { $count } pegs must come from among { $stones }.
    }
mastermind-puzzle-only-places =
    { $count ->
        [one] The notes allow { $colour } only in hole { $holes }.
       *[other] The notes allow { $colour } only in holes { $holes }.
    }

## Why a step holds, after those counts

mastermind-puzzle-no-pegs = Row { $row } has no pegs, so none of its colours is in the code.
mastermind-puzzle-all-pegs = Row { $row } has a peg for every stone, so the code is made of its colours.
mastermind-puzzle-reds-found = The row's other stones cannot be in the right holes.
# "The notes rule out red in hole 1 and red in hole 2, which leaves only blue in hole 3 and green in hole 4."
mastermind-puzzle-reds-forced = The notes rule out { $wrong }, which leaves only { $stones }.
# $stones lists $count stones: "Row 2 has red in hole 1, but the notes rule it out there."
mastermind-puzzle-known-wrong =
    { $count ->
        [one] Row { $row } has { $stones }, but the notes rule it out there.
       *[other] Row { $row } has { $stones }, but the notes rule them out there.
    }
# "Its" is the row's: no red peg is left for the row's stone or stones of that colour.
mastermind-puzzle-no-red-left = No red peg is left for its { $colour }.
# "It" is the row, and $stones such as "2 red stones".
mastermind-puzzle-too-often = It has { $stones }, so at least one of those is in a wrong hole.
# This or the next follows one of the last three, which spoke of $count stones. $colours is such as "red or blue".
mastermind-puzzle-white-anywhere-else =
    { $count ->
        [one] If the code had { $colours } anywhere else, that stone of the row would earn a white peg. But row { $row } has no white peg.
       *[other] If the code had { $colours } anywhere else, one of those stones would earn a white peg. But row { $row } has no white peg.
    }
# $holes is such as "2" or "2 or 4".
mastermind-puzzle-white-in-holes =
    { $count ->
        [one] If the code had { $colours } in hole { $holes }, where the row has another colour, that stone of the row would earn a white peg. But row { $row } has no white peg.
       *[other] If the code had { $colours } in hole { $holes }, where the row has another colour, one of those stones would earn a white peg. But row { $row } has no white peg.
    }
# $stones is such as "purple or another red".
mastermind-puzzle-pegs-found = If the code also had { $stones }, row { $row } would get one peg too many.
# It follows "wanted" or "pegs-added", which say what "such a stone" is.
mastermind-puzzle-holes-needed =
    { $count ->
        [one] Only hole { $holes } could still hold such a stone.
       *[other] Only holes { $holes } could still hold such stones, so each must have one.
    }
# It follows "pegs-added", which ends on a number of holes.
mastermind-puzzle-every-hole-left = That is as many as there are holes left to fill, so there is no room for any other colour.
# $stones lists $pegs stones, as in "2 red stones and blue". To "count" is to earn a peg.
mastermind-puzzle-stones-needed =
    { $pegs ->
        [one] Only { $stones } can still count, so it is in the code.
       *[other] Only { $stones } can still count, so each of them is in the code.
    }
# "Hole 2 is red or blue, and whichever it is, it earns that peg. If the code also had green or another white, ..."
mastermind-puzzle-last-peg = Hole { $hole } is { $colours }, and whichever it is, it earns that peg. If the code also had { $others }, the row would get one peg too many.
# $colours is such as "red or blue". $red and $white are numbers.
mastermind-puzzle-trial =
    With { $colours } in hole { $hole }, no way to fill the other holes from the notes earns row { $row } its { $red } red and { $white ->
        [one] { $white } white peg
       *[other] { $white } white pegs
    }.
# "Row 1 needs red or blue, and row 3 needs green. No stone serves both, so together they fill 2 + 1 = 3 holes."
mastermind-puzzle-pegs-added = Row { $first } needs { $these }, and row { $second } needs { $those }. No stone serves both, so together they fill { $owed } + { $more } = { $count } holes.
# It follows a "reds-among" for each row, which lists "those stones". One of the next two follows it.
mastermind-puzzle-reds-added = Those stones of row { $first } and row { $second } are never the same in the same hole, so no hole serves both. Together their red pegs need { $owed } + { $more } = { $count } holes.
mastermind-puzzle-reds-need-all = That is every hole, so each has the stone of one row or the other.
# "Them" is the red pegs of both rows.
mastermind-puzzle-reds-need-these =
    { $count ->
        [one] Only hole { $holes } can earn them, so it has the stone of one row or the other.
       *[other] Only holes { $holes } can earn them, so each of those has the stone of one row or the other.
    }

## What two rows share. The first needs at least so many of the shared stones, which is all that the second allows.
## $shared lists the shared stones, and $stones the $count stones that only the first row has. $some is $least of the
## shared ones: all of them ("red and blue"), any one ("red or blue"), or the next message. For example:
##     Row 1 shares red in hole 1 and blue in hole 2 with row 3. (shares)
##     In row 1, green in hole 4 earns one red peg at most, so red in hole 1 or blue in hole 2 must be right. (shared-reds)
##     Row 3 has one red peg, so just one of its stones is in the right hole. (has-reds)
##     That peg is used up by red in hole 1 or blue in hole 2, so the row's other stones cannot be in the right holes. (reds-used-up)
##     With just 1 from what is shared, row 1 needs green in hole 4 as well. (own-reds-needed)

# "at least 2 of red, blue and white".
mastermind-puzzle-some-of = at least { $least } of { $stones }
mastermind-puzzle-shares = Row { $first } shares { $shared } with row { $second }.
# $least chooses the number of the verb that goes with $some. Keep that choice, even if both its variants are alike.
mastermind-puzzle-shared-reds =
    { $count ->
        [0] { $least ->
            [one] Row { $first } has nothing else to get red pegs from, so { $some } must be right.
           *[other] Row { $first } has nothing else to get red pegs from, so { $some } must be right.
        }
        [one] { $least ->
            [one] In row { $first }, { $stones } earns one red peg at most, so { $some } must be right.
           *[other] In row { $first }, { $stones } earns one red peg at most, so { $some } must be right.
        }
       *[other] { $least ->
            [one] In row { $first }, { $stones } earn { $count } red pegs at most, so { $some } must be right.
           *[other] In row { $first }, { $stones } earn { $count } red pegs at most, so { $some } must be right.
        }
    }
mastermind-puzzle-reds-used-up =
    { $least ->
        [one] That peg is used up by { $some }, so the row's other stones cannot be in the right holes.
       *[other] Those pegs are used up by { $some }, so the row's other stones cannot be in the right holes.
    }
mastermind-puzzle-own-reds-needed = With just { $least } from what is shared, row { $first } needs { $stones } as well.
# "Of row 1's 3 pegs, green can earn one at most. The rest must come from among its 2 red stones and blue, so the code
# must have at least 2 of 2 red stones and blue." The next message follows it, then "has-pegs" and "pegs-used-up".
mastermind-puzzle-shared-pegs =
    { $count ->
        [0] Row { $first } can get pegs only from its { $shared }, so the code must have { $some }.
        [one] Of row { $first }'s { $pegs } pegs, { $stones } can earn one at most. The rest must come from among its { $shared }, so the code must have { $some }.
       *[other] Of row { $first }'s { $pegs } pegs, { $stones } can earn { $count } at most. The rest must come from among its { $shared }, so the code must have { $some }.
    }
mastermind-puzzle-shares-too = Now look at row { $second }, which has { $shared } too.
mastermind-puzzle-pegs-used-up =
    { $least ->
        [one] That peg is used up by { $some }.
       *[other] Those pegs are used up by { $some }.
    }
# $colours is such as "purple or another red".
mastermind-puzzle-one-too-many = If the code also had { $colours }, row { $second } would get one peg too many.
# $stones is such as "2 green stones and white". "only-places" follows.
mastermind-puzzle-own-pegs-needed = With just { $least } from what is shared, row { $first } needs its { $stones } in the code as well.

## A supposition, and how it fails. A failure follows the count of a row's pegs.

mastermind-puzzle-suppose = Suppose that hole { $hole } is { $colour }. What would follow?
# $stones lists $count stones, as in "red in hole 1 and blue in hole 3".
mastermind-puzzle-too-many-reds =
    { $count ->
        [one] But { $stones } would now be right. That is too many.
       *[other] But { $stones } would now be right. That makes { $count }, which is too many.
    }
# $wrong is such as "red in hole 1 and blue in hole 3". $count stones of the row could still be right.
mastermind-puzzle-too-few-reds =
    { $count ->
        [0] But the notes would now rule out every one: { $wrong }.
       *[other] But the notes would now rule out { $wrong }, which leaves only { $count }. That is too few.
    }
# "Them" is the row's stones. $stones is such as "red in hole 1 and blue in hole 3".
mastermind-puzzle-too-many-pegs = But the code would now have { $count } of them: { $stones }. That is too many.
# $colours is such as "red or blue". It makes one peg too many.
mastermind-puzzle-one-peg-more = But hole { $hole } would now be { $colours }, and whichever it is, that makes one too many.
mastermind-puzzle-too-few-holes =
    { $count ->
        [0] But no hole that is left to fill could now hold { $colours }.
        [one] But of the holes left to fill, only hole { $holes } could now hold { $colours }. That is too few.
       *[other] But of the holes left to fill, only holes { $holes } could now hold { $colours }. That is too few.
    }
# $stones lists $count stones, as in "2 red stones and blue".
mastermind-puzzle-too-few-stones = But then only { $count } of the row's stones could earn a peg: { $stones }. That is too few.
mastermind-puzzle-supposed-wrongly = Supposing { $colour } in hole { $hole } has led to something impossible.

## What a step changes. $clauses is a list of the four clauses that follow, each worded as a main clause. If "so" would
## change their word order, end on a colon: "It follows: hole 1 is red and there is no blue or green."

mastermind-puzzle-so = So { $clauses }.
mastermind-puzzle-in-that-case = So, while we suppose this, { $clauses }.
# In this, the next and "holes-are-not", $colours ends as mastermind-list-nor has it.
mastermind-puzzle-there-is-no = there is no { $colours }
# None besides those that are already placed.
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
# $colours is a list of the next message: "That leaves green for hole 2 and red for holes 3 and 4."
mastermind-puzzle-that-leaves = That leaves { $colours }.
mastermind-puzzle-colour-for =
    { $count ->
        [one] { $colour } for hole { $holes }
       *[other] { $colour } for holes { $holes }
    }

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
# The keys for those two, and for reading a proof, as the keyboard names them.
mastermind-puzzle-keys-cross = Tab, arrows, Enter
mastermind-puzzle-keys-settle = Shift+Enter
mastermind-puzzle-keys-read = Page Down, Page Up
# The title of the notes while something is supposed. There is room for about ten letters.
mastermind-puzzle-what-if = What if…
# This and the next two are the button that follows a hint.
mastermind-puzzle-mark-it = Mark my notes
# "Them" is the colours of a hole.
mastermind-puzzle-unmark-it = Bring them back
mastermind-puzzle-answer-it = Give that answer
mastermind-puzzle-missed = That does not fit row { $row }. Change your answer, and check it again.
# For a screen reader.
mastermind-puzzle-cell =
    { $standing ->
        [settled] Hole { $hole }, { $colour }: the only colour left
        [crossed] Hole { $hole }, { $colour }: crossed out
        [supposed] Hole { $hole }, { $colour }: crossed out by what is supposed
        [going] Hole { $hole }, { $colour }: this step crosses it out
        [settling] Hole { $hole }, { $colour }: this step leaves no other
       *[open] Hole { $hole }, { $colour }: possible
    }
# What a grade takes. It follows "Grade 2 of 5:".
mastermind-puzzle-grade =
    { $grade ->
        [1] count the red pegs
        [2] one row at a time
        [3] two rows together
        [4] a short "what if"
       *[5] a longer "what if"
    }
# Before the numbers of the holes. There is room for about five letters.
mastermind-puzzle-hole = Hole
