### The puzzles of Dominoes, and their proofs. See the head of dominoes.ftl.
###
### A proof follows each wrong tile to where it fails, with several of these sentences in a row:
###     Suppose that you lay 3|5. (try) The bag gives you 1|1. (picked-up)
###     Now 5|2 and 3|3 fit. We try each in turn. (now-fit)
###     After 3|5, choice 1 of 2: suppose that you lay 5|2. (try-first)
###     Nothing in your hand has a 5 or 2: a dead end. (dead-end)
###     So 5|2 fails here. (tile-fails) That leaves one choice after 3|5. (choices-left)
### `parlour-cli dominoes --puzzle 4 --lang LANGUAGE`, and then `explain`, prints a whole proof.

## The puzzle

# Here and in the next, $left and $fitting count tiles, and are two at least.
dominoes-puzzle-task = Lay the last { $left } tiles. { $fitting } fit now, and only one of them wins.
dominoes-puzzle-task-again = Lay the last { $left } tiles. { $fitting } fit now, but not all of them win.
dominoes-puzzle-go-on =
    { $left ->
        [one] One tile to go.
       *[other] { $left } tiles to go.
    }
dominoes-puzzle-won =
    { $tries ->
        [one] You won: every tile is on the table.
       *[other] You won in { $tries } tries: every tile is on the table.
    }
dominoes-puzzle-lost = You lost: you gave up.
dominoes-puzzle-mistake = This is from one of your games. You laid { $tile } here, and from then on it could not be won.
# The tile that lost the game must be among its last $most.
dominoes-puzzle-no-mistakes = There is no new mistake to make a puzzle of. It takes an ordinary game that one tile lost, among the last { $most } and within sight of the dead end. Play another, or choose a grade.
dominoes-puzzle-no-endgame = A puzzle has a line of matching tiles on the table, and 1 to { $most } tiles left.
dominoes-puzzle-unwinnable = These tiles cannot all be laid, so they are no puzzle.
dominoes-puzzle-always-winnable = A puzzle can always still be won: a tile that would lose comes back to your hand.
# `lay N` is typed, and stays. "Next" is as dominoes-console-next has it.
dominoes-puzzle-console-rules = Lay every tile that is left. A tile, written top|bottom, may follow the last one if their tops match or their bottoms do (in a chain, if its top matches the last bottom), and `lay N` flips it if it must. After each you pick up the first tile under Next.

## A wrong tile. A line is such as "3|5, 5|2, 2|2".

# $count is the number of tiles in $line.
dominoes-puzzle-best-line =
    { $count ->
        [0] { $tile } loses: nothing can follow it.
        [one] { $tile } loses, whatever you lay after it. At best { $line } follows, and then nothing fits.
       *[other] { $tile } loses, whatever you lay after it. The best that you could do next is { $line }. Then nothing fits.
    }
# To "strand" tiles is to leave them with no way to be laid. $bag tiles are in the bag.
dominoes-puzzle-left-over =
    { $bag ->
        [0] That strands { $tiles }.
        [one] That strands { $tiles }, and the tile in the bag.
       *[other] That strands { $tiles }, and the { $bag } tiles in the bag.
    }
# $why is the last two messages.
dominoes-puzzle-comes-back = { $why } The tile goes back to your hand.

## The names of the steps

dominoes-puzzle-name-choice = The choice
dominoes-puzzle-name-why-not = Why not { $tile }
dominoes-puzzle-name-double = A double that must go now
dominoes-puzzle-name-now = Now or never
dominoes-puzzle-name-link = A last link
dominoes-puzzle-name-wait = Mind the bag
dominoes-puzzle-name-no-choice = No choice
dominoes-puzzle-name-free-choice = A free choice
dominoes-puzzle-name-at-best = How far it could go
dominoes-puzzle-name-what-is-left = What is left
dominoes-puzzle-name-line = To the end

## Following a tile to where it fails. Pips are such as "2 or 6".

# In these, $tiles lists two or more.
dominoes-puzzle-look = { $tiles } fit. Lay each in your mind: what could follow it, and could you still reach every other tile?
dominoes-puzzle-look-now = { $tiles } fit, and one of them cannot wait. Which one needs a number that another would use up?
# $group lists one tile or more.
dominoes-puzzle-look-link = { $tiles } fit. Try each in your mind, and keep an eye on { $group }, which a wrong start can cut off from the other tiles.
dominoes-puzzle-look-wait = { $tiles } fit. Try each in your mind, with what the bag brings next: would your hand always hold a tile that fits?
dominoes-puzzle-these-fit =
    { $count ->
        [one] Only { $tiles } fits.
       *[other] { $count } tiles fit: { $tiles }.
    }
dominoes-puzzle-try = Suppose that you lay { $tile }.
dominoes-puzzle-lay = You would have to lay { $tile }.
# $back is every tile that is supposed so far, such as "3|5 then 5|2".
dominoes-puzzle-try-first = After { $back }, choice 1 of { $choices }: suppose that you lay { $tile }.
dominoes-puzzle-try-instead = Go back to just after { $back }, for choice { $choice } of { $choices }: suppose that you lay { $tile } instead.
dominoes-puzzle-tile-fails = So { $tile } fails here.
# $line is such as "3|5 then 5|2".
dominoes-puzzle-line-fails = So everything that could follow { $line } fails.
dominoes-puzzle-choices-left =
    { $left ->
        [one] That leaves one choice after { $back }.
       *[other] That leaves { $left } choices after { $back }.
    }
# Joins tiles in the order of laying: "3|5 then 5|2 then 2|2".
dominoes-puzzle-then = { $before } then { $tile }
dominoes-puzzle-picked-up = The bag gives you { $tile }.
dominoes-puzzle-now-fit =
    { $count ->
        [one] Now only { $tiles } fits.
       *[other] Now { $tiles } fit. We try each in turn.
    }
dominoes-puzzle-dead-end = Nothing in your hand has a { $pips }: a dead end.
dominoes-puzzle-cut-off =
    { $count ->
        [one] Now { $tiles } is cut off: no other tile that is left has a { $pips }.
       *[other] Now { $tiles } are cut off: no other tile that is left has a { $pips }.
    }
dominoes-puzzle-alone-in-hand = Lay it now, and you are stuck. Lay anything else, and it never fits again.
dominoes-puzzle-alone-and-forced = It is the only tile that fits, and nothing can follow it.
dominoes-puzzle-alone-in-bag = It is still in the bag, and by the time you draw it, nothing will match it.
dominoes-puzzle-alone-unfit = It does not fit the table now, and nothing that you lay can change that.
dominoes-puzzle-two-groups = Every tile must be laid, but nothing leads from these tiles to the others, or back.
# $ways is the number of lines that were tried.
dominoes-puzzle-so-it-loses =
    { $ways ->
        [one] So starting with { $tile } loses.
       *[other] That was the last thing to try. Whatever follows { $tile }, you get stuck, so starting with { $tile } loses.
    }

## What is left. The trap is a wrong tile, a line after it, and how that ends.

# $tiles is the one that wins.
dominoes-puzzle-one-wins =
    { $losers ->
        [one] The other tile loses, so lay { $tiles }.
       *[other] The other tiles lose, so lay { $tiles }.
    }
dominoes-puzzle-trap-at-once = The trap: suppose that you lay { $wrong } first.
dominoes-puzzle-trap-forced = The trap: if you lay { $wrong } first, you must go on with { $line }.
dominoes-puzzle-trap-example = The trap: if you lay { $wrong } first, every choice after it fails. For example, you go on with { $line }.
dominoes-puzzle-trap-now = Then every other tile that matches { $winner } is gone, so you cannot lay both it and the rest.
# $group and $others are lists of tiles.
dominoes-puzzle-trap-link = That last tile was the only link between two sets of tiles. One is { $group }. The other is { $others }. They share no number, so you can never lay both.
# $awaited is a tile, which would fit.
dominoes-puzzle-trap-wait = Then nothing in your hand fits. { $awaited } would, but it is still in the bag.
# $tiles lists $count tiles, as in "3|5 or 5|2".
dominoes-puzzle-several-win =
    { $count ->
        [2] Either { $tiles } wins.
       *[other] You can win with { $tiles }.
    }
    For example, lay { $tile } now, and then { $line }.
dominoes-puzzle-the-line = One order that lays them all is { $line }.

## In the window

dominoes-puzzle-aim = Lay every tile that is left. Choose with care: a tile that fits may still lead to a dead end.
dominoes-puzzle-how = A tile fits if it shares a number with the last one on the table. Each time you lay one, you pick up the next from the bag.
dominoes-puzzle-how-in-a-chain = A tile fits if it has the number at the open end of the chain. Each time you lay one, you pick up the next from the bag.
dominoes-puzzle-help-match = Drag a tile to the table, or double-click it, and it flips itself if it must. An arrow marks each tile that fits; a round one, if it will be flipped.
dominoes-puzzle-help-wrong = If a tile would lose, you are shown the best that could follow it, and it comes back to your hand.
dominoes-puzzle-key-back = Leave a line that is only supposed
# Over the tiles that are still to come. Keep it short.
dominoes-puzzle-queue = Next from the bag
dominoes-puzzle-what-if = What if…
# Under a supposed tile: which of the choices it is.
dominoes-puzzle-fork = { $choice } of { $choices }
dominoes-puzzle-try-again = Try again
dominoes-puzzle-back = Back to the puzzle
# The button that follows a hint, with the tile's two numbers.
dominoes-puzzle-lay-it = Lay that tile: { $top }-{ $bottom }
# The title of the card that shows why a tile loses.
dominoes-puzzle-refuted = Not that one
dominoes-puzzle-missed = { $tile } would lose. You can try another.
# $next is dominoes-puzzle-go-on.
dominoes-puzzle-right = { $tile } is right. { $next }
# What a grade takes. It follows "Grade 2 of 5:".
dominoes-puzzle-grade =
    { $reach ->
        [one] look 1 tile ahead
       *[other] look { $reach } tiles ahead
    }
