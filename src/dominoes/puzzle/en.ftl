## The puzzle

dominoes-puzzle-task = Lay the last { $left } tiles. { $fitting } fit now, and only one of them wins.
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
dominoes-puzzle-no-endgame = A puzzle has a line of matching tiles on the table, and 1 to { $most } tiles left.
dominoes-puzzle-unwinnable = These tiles cannot all be laid, so they are no puzzle.
dominoes-puzzle-always-winnable = A puzzle can always still be won: a tile that would lose comes back to your hand.
dominoes-puzzle-console-rules = Lay every tile that is left; only one first tile lets you. A tile, written top|bottom, may follow the last one if their tops match or their bottoms do, and `lay N` flips it if it must. After each you pick up the first tile under Next.

## A wrong tile. A line is such as "3|5, 5|2, 2|2".

dominoes-puzzle-best-line =
    { $count ->
        [0] { $tile } loses: nothing can follow it.
        [one] { $tile } loses: at best { $line } follows it, and then nothing fits.
       *[other] { $tile } loses. The best line after it is { $line }, and then nothing fits.
    }
dominoes-puzzle-left-over =
    { $bag ->
        [0] That strands { $tiles }.
        [one] That strands { $tiles }, and the tile in the bag.
       *[other] That strands { $tiles }, and the { $bag } tiles in the bag.
    }
dominoes-puzzle-comes-back = { $why } The tile goes back to your hand.

## The names of the steps

dominoes-puzzle-name-choice = The choice
dominoes-puzzle-name-why-not = Why not { $tile }
dominoes-puzzle-name-double = A double that must go now
dominoes-puzzle-name-now = Now or never
dominoes-puzzle-name-link = A last link
dominoes-puzzle-name-wait = Wait for the bag
dominoes-puzzle-name-no-choice = Nothing to work out
dominoes-puzzle-name-what-is-left = What is left
dominoes-puzzle-name-line = The line

## Following a tile to where it fails. Pips are such as "2 or 6".

dominoes-puzzle-look = { $tiles } fit. Lay each in your mind: what could follow it, and does every tile left still share a number with another?
dominoes-puzzle-these-fit =
    { $count ->
        [one] Only { $tiles } fits.
       *[other] { $count } tiles fit: { $tiles }.
    }
dominoes-puzzle-try = Suppose that you lay { $tile }.
dominoes-puzzle-lay = Lay { $tile }.
dominoes-puzzle-try-first = Try { $tile } first.
dominoes-puzzle-try-instead = Go back to just after { $back }, and try { $tile } instead.
dominoes-puzzle-picked-up = You pick up { $tile }.
dominoes-puzzle-now-fit =
    { $count ->
        [one] Now only { $tiles } fits.
       *[other] Now { $tiles } fit.
    }
dominoes-puzzle-dead-end = Nothing in your hand has a { $pips }: a dead end.
dominoes-puzzle-cut-off =
    { $count ->
        [one] Now { $tiles } is cut off: no other tile left has a { $pips }, so none can lie before it or after it.
       *[other] Now { $tiles } are cut off: no other tile left has a { $pips }, so no line can take in both them and the rest.
    }

## What is left

dominoes-puzzle-idea-now = That leaves { $winner }, and it cannot wait: after { $wrong }, you saw it lose its last neighbour.
dominoes-puzzle-idea-own-link = That leaves { $winner }. Keep { $link } for later: it is the last link to { $group }.
dominoes-puzzle-idea-link = That leaves { $winner }. After { $wrong }, you saw { $link }, by then the last link to { $group }, used up too soon.
dominoes-puzzle-idea-wait = That leaves { $winner }. After { $wrong }, you saw the line stop while { $awaited }, which would fit, was still in the bag.
dominoes-puzzle-all-win =
    { $count ->
        [one] Only { $tiles } fits.
       *[other] { $tiles } fit, and any of them wins.
    }
dominoes-puzzle-these-win =
    { $count ->
        [one] That leaves { $tiles }.
       *[other] That leaves { $tiles }, and any of them wins.
    }
dominoes-puzzle-the-line = This lays them all: { $line }.

## In the window

dominoes-puzzle-aim = Lay every tile that is left. Several fit now, but only one of them lets you.
dominoes-puzzle-how = A tile fits if it shares a number with the last one on the table. Each time you lay one, you pick up the next from the bag.
dominoes-puzzle-help-match = Drag a tile to the table, or double-click it, and it flips itself if it must. An arrow marks each tile that fits.
dominoes-puzzle-help-wrong = If a tile would lose, you are shown the best that could follow it, and it comes back to your hand.
dominoes-puzzle-key-back = Leave a line that is only supposed
dominoes-puzzle-queue = Next from the bag
dominoes-puzzle-try-again = Try again
dominoes-puzzle-back = Back to the puzzle
dominoes-puzzle-lay-it = Lay the right tile
dominoes-puzzle-refuted = Not that one
dominoes-puzzle-missed = { $tile } loses. The table shows how: press Try again when you have seen it.
dominoes-puzzle-right = { $tile } is right. { $next }
dominoes-puzzle-grade =
    { $reach ->
        [one] look 1 tile ahead
       *[other] look { $reach } tiles ahead
    }
