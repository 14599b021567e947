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
dominoes-puzzle-mistake = This is from one of your games. You laid { $tile } here, and from then on it could not be won.
dominoes-puzzle-no-endgame = A puzzle has a line of matching tiles on the table, and 1 to { $most } tiles left.
dominoes-puzzle-unwinnable = These tiles cannot all be laid, so they are no puzzle.
dominoes-puzzle-always-winnable = A puzzle can always still be won: a tile that would lose comes back to your hand.
dominoes-puzzle-console-rules = Lay every tile that is left; only one first tile lets you. A tile, written top|bottom, may follow the last one if their tops match or their bottoms do, and `lay N` flips it if it must. After each you pick up the first tile under Next.

## A wrong tile. A line is such as "3|5, 5|2, 2|2".

dominoes-puzzle-best-line =
    { $count ->
        [0] { $tile } loses: nothing can follow it.
        [one] { $tile } loses, whatever you lay after it. At best { $line } follows, and then nothing fits.
       *[other] { $tile } loses, whatever you lay after it. No order gets further than { $line }, and then nothing fits.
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
dominoes-puzzle-name-wait = Mind the bag
dominoes-puzzle-name-no-choice = No choice
dominoes-puzzle-name-free-choice = A free choice
dominoes-puzzle-name-at-best = How far it could go
dominoes-puzzle-name-what-is-left = What is left
dominoes-puzzle-name-line = To the end

## Following a tile to where it fails. Pips are such as "2 or 6".

dominoes-puzzle-look = { $tiles } fit. Lay each in your mind: what could follow it, and could you still reach every other tile?
dominoes-puzzle-look-now = { $tiles } fit, and one of them must go now or never. Which shares a number with the fewest other tiles?
dominoes-puzzle-look-link = { $tiles } fit. Look at { $group }: which other tiles lead there? Do not use those up too early.
dominoes-puzzle-look-wait = { $tiles } fit. Look at what the bag brings next: after which of them could your hand keep going?
dominoes-puzzle-these-fit =
    { $count ->
        [one] Only { $tiles } fits.
       *[other] { $count } tiles fit: { $tiles }.
    }
dominoes-puzzle-try = Suppose that you lay { $tile }.
dominoes-puzzle-lay = You would have to lay { $tile }.
dominoes-puzzle-try-first = Suppose that you go on with { $tile }.
dominoes-puzzle-try-instead = Back to the choice after { $back }: suppose that you take { $tile } instead.
dominoes-puzzle-picked-up = The bag gives you { $tile }.
dominoes-puzzle-now-fit =
    { $count ->
        [one] Now only { $tiles } fits.
       *[other] Now { $tiles } fit.
    }
dominoes-puzzle-dead-end = Nothing in your hand has a { $pips }: a dead end.
dominoes-puzzle-cut-off =
    { $count ->
        [one] Now { $tiles } is cut off: no other tile in your hand or the bag has a { $pips }.
       *[other] Now { $tiles } are cut off: no other tile in your hand or the bag has a { $pips }.
    }
dominoes-puzzle-alone-in-hand = It fits now, but nothing could follow it, and after any other tile it would never fit.
dominoes-puzzle-alone-in-bag = It would fit now, but it is still in the bag, and later it never will.
dominoes-puzzle-alone-unfit = It does not fit now, so it never will.
dominoes-puzzle-two-groups = That makes two groups, and once you lay a tile of one, you can never cross to the other.
dominoes-puzzle-so-it-loses =
    { $ways ->
        [one] So { $tile } loses.
       *[other] All { $ways } ways on from { $tile } have failed, so it loses.
    }

## What is left

dominoes-puzzle-idea-now = Every other tile loses, so lay { $winner }.
    It cannot wait: after { $wrong } it would be cut off.
dominoes-puzzle-idea-own-link = Every other tile loses, so lay { $winner }.
    { $link } is the only link between { $group } and the rest, so it must wait until you are ready to cross.
dominoes-puzzle-idea-link = Every other tile loses, so lay { $winner }.
    Even the longest try after { $wrong } used up { $link } too early, when it was the last link to { $group }.
dominoes-puzzle-idea-wait = Every other tile loses, so lay { $winner }.
    { $wrong } would come too early: you would run dry while { $awaited }, which you would need, was still in the bag.
dominoes-puzzle-one-wins = Every other tile loses, so lay { $tiles }.
dominoes-puzzle-several-win =
    { $count ->
        [2] Either of { $tiles } will do.
       *[other] Any of { $tiles } will do.
    }
    One way to the end is { $line }.
dominoes-puzzle-the-line = One order that lays them all is { $line }.

## In the window

dominoes-puzzle-aim = Lay every tile that is left. Several fit now, but all except one lead to a dead end.
dominoes-puzzle-how = A tile fits if it shares a number with the last one on the table. Each time you lay one, you pick up the next from the bag.
dominoes-puzzle-help-match = Drag a tile to the table, or double-click it, and it flips itself if it must. An arrow marks each tile that fits; a round one, if it will be flipped.
dominoes-puzzle-help-wrong = If a tile would lose, you are shown the best that could follow it, and it comes back to your hand.
dominoes-puzzle-key-back = Leave a line that is only supposed
dominoes-puzzle-queue = Next from the bag
dominoes-puzzle-what-if = What if…
dominoes-puzzle-try-again = Try again
dominoes-puzzle-back = Back to the puzzle
dominoes-puzzle-lay-it = Lay the right tile
dominoes-puzzle-refuted = Not that one
dominoes-puzzle-missed = { $tile } would lose, so it comes back to your hand.
dominoes-puzzle-right = { $tile } is right. { $next }
dominoes-puzzle-grade =
    { $reach ->
        [one] look 1 tile ahead
       *[other] look { $reach } tiles ahead
    }
