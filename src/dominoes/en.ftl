## The game. The next tile must show one number of pips, or either of two

dominoes-pick-up-to-begin = Pick up tiles from the bag to begin.
dominoes-pick-up-for-one = Pick up: you need a tile with a { $pips }.
dominoes-pick-up-for-either = Pick up: you need a tile with a { $top } or a { $bottom }.
dominoes-any-tile-opens = Any tile may open.
dominoes-lay-one = Lay a tile with a { $pips }.
dominoes-lay-either = Lay a tile with a { $top } or a { $bottom }.
dominoes-won = You won: all { $all } tiles are on the table.
dominoes-lost-by-giving-up = You lost with { $laid } of { $all } tiles laid: you gave up.
dominoes-lost-without-one = You lost with { $laid } of { $all } tiles laid: no tile in your hand has a { $pips }.
dominoes-lost-without-either = You lost with { $laid } of { $all } tiles laid: no tile in your hand has a { $top } or a { $bottom }.
dominoes-bag-held = The bag held { $tiles }.
dominoes-shared-score = { $laid } of { $all } tiles laid

## Moves

dominoes-picked-up = Picked up { $drawn }.
dominoes-flipped = Slot { $slot } is now { $tile }.
dominoes-moved-tile = Moved { $tile } to slot { $slot }.
dominoes-moved-space = Moved the space to slot { $slot }.
dominoes-placed = Placed { $tile } at position { $position }.
dominoes-placed-and-picked-up = Placed { $tile } at position { $position }, and picked up { $drawn }.
dominoes-gave-up = You gave up.

## Refusals

dominoes-game-over = The game is over. Undo, restart, or start a new one.
dominoes-hand-full = Your hand is full. Place a tile first.
dominoes-bag-empty = The bag is empty. Lay the tiles in your hand.
dominoes-slot-zero = There is no slot 0. Slots count from 1.
dominoes-no-such-slot = There is no slot { $slot }. The hand has slots 1 to { $slots }.
dominoes-slot-is-empty = Slot { $slot } is empty. Select a tile, or pick one up.
dominoes-at-left-end = That slot is already at the left end.
dominoes-at-right-end = That slot is already at the right end.
dominoes-upside-down = { $tile } does not match { $last } this way up. Flip it first.
dominoes-no-match-for-one = { $tile } does not match { $last }. You need a tile with a { $pips }.
dominoes-no-match-for-either = { $tile } does not match { $last }. You need a tile with a { $top } or a { $bottom }.
dominoes-foreign-tile = The bag has { $tile }, which is not in the { $level } level's set.
dominoes-repeated-tile = The bag has { $tile } twice.
dominoes-missing-tile = The bag lacks { $tile }.
dominoes-not-a-tile = "{ $typed }" is not a tile. Write two numbers from 0 to 6, as in 3|5.
dominoes-no-such-level = Dominoes has no level "{ $typed }". Its levels are { $levels }.

## Hints: the advice, its reason, and the chances

dominoes-advice-lay = Take { $tile } from slot { $slot } and place it at position { $position }.
dominoes-advice-flip = Take { $tile } from slot { $slot }, flip it and place it at position { $position }.
dominoes-advice-pick-up-or-lay = You should pick up first, which costs nothing. Or take { $tile } from slot { $slot } and place it at position { $position }.
dominoes-advice-pick-up-or-flip = You should pick up first, which costs nothing. Or take { $tile } from slot { $slot }, flip it and place it at position { $position }.
dominoes-reason-nothing-to-lay = You hold nothing to lay, so pick up.
dominoes-reason-stuck = There are no possible moves: nothing fits, and nothing can be drawn.
dominoes-reason-gave-up = There are no possible moves: you gave up. Undo to play on.
dominoes-reason-won = There are no possible moves: every tile is on the table.
dominoes-reason-only-fit = It is the only tile in your hand that fits.
dominoes-reason-nothing-wins = No tile wins from here, and none starts a longer run.
dominoes-reason-solves = After { $best } there is a way through the whole bag.
dominoes-reason-certain = After { $best } you can lay all the rest, in whatever order they come.
dominoes-reason-dead-end = No tile is left that could follow { $other }.
dominoes-reason-cuts-off = Laying { $other } would cut { $tiles } off from the other tiles.
dominoes-reason-splits = Laying { $other } would split the rest into groups that share no number.
dominoes-reason-follow-up =
    { $unseen ->
        [one] Laying { $best } leaves you { $next } to follow it; after { $other } you depend on the bag, where { $outs } of { $unseen } tile would do.
       *[other] Laying { $best } leaves you { $next } to follow it; after { $other } you depend on the bag, where { $outs } of { $unseen } tiles would do.
    }
dominoes-reason-double = The double { $best } matches only one number, so it is best laid while it fits.
dominoes-reason-longer-run = After { $best } you can lay { $long } more from your hand alone; after { $other }, only { $short }.
dominoes-reason-scarce =
    { $few ->
        [one] It is harder to get back to { $best }: it shares a number with { $few } tile still to lay, and { $other } with { $more }.
       *[other] It is harder to get back to { $best }: it shares a number with { $few } tiles still to lay, and { $other } with { $more }.
    }
dominoes-reason-variety = Laying { $best } keeps { $more } different numbers in your hand; laying { $other }, only { $fewer }.
dominoes-reason-more-options =
    { $more ->
        [one] Laying { $best } leaves { $more } tile in hand that could come next; { $other } leaves { $fewer }.
       *[other] Laying { $best } leaves { $more } tiles in hand that could come next; { $other } leaves { $fewer }.
    }
dominoes-reason-close = There is little to choose between { $best } and { $other }.
dominoes-reason-lookahead = Over all the tiles that may come next, { $other } is the more useful to keep.
dominoes-percent = { $percent }%
dominoes-chance-of-winning = Chance of winning: { $chance }.
# The chances are a list of the next message.
dominoes-chances-of-winning = Chance of winning: { $chances }.
dominoes-chance-with-tile = { $chance } with { $tile }

## A turn in a review, with the chance after the best play and after the one taken

dominoes-review-measure = Chance of winning (%)
dominoes-review-unit = points
dominoes-played-tile = Laid { $tile }
dominoes-played-give-up = Gave up
dominoes-instead-play-on = Play on
dominoes-instead-pick-up = Pick up first
dominoes-instead-lay = Lay { $tile }
dominoes-remark-hopeless = No play could win from here.
dominoes-remark-forced = The only tile that fitted.
dominoes-remark-as-good-as-any = As good as any.
dominoes-fault-gave-up-early = Good play still had a chance of { $best }.
dominoes-fault-gap-in-hand = Your hand had a gap. Filling it first gave a chance of { $best }, against { $taken }.
dominoes-fault-wrong-tile = That left a chance of { $taken }, where { $tile } gave { $best }.
dominoes-fault-wrong-way-up = The other way up gave a chance of { $best }, against { $taken }.
dominoes-bag-was-kind = The bag was then kind: { $points } points gained.
dominoes-bag-was-unkind = The bag was then unkind: { $points } points lost.

## The lesson of a review: a habit, the costliest choice, and what was better

dominoes-habit-play-on = Play on while anything fits: a poor chance is better than none.
dominoes-habit-fill-hand = Fill your hand before every tile: picking up costs nothing.
dominoes-habit-opening-end = Open with the end that your hand can follow.
dominoes-habit-keep-reachable = Before you lay one of the last tiles of a number, check that the rest can still be reached.
dominoes-habit-follow-up = Before you lay a tile, check that you hold one to follow it.
dominoes-habit-double = Lay a double as soon as it fits, unless that leaves you with nothing to follow.
dominoes-habit-longer-run = Plan a run through your whole hand, and start with the tile that makes it longest.
dominoes-habit-scarce = Watch which numbers are running out, and lay their tiles first.
dominoes-habit-variety = Keep many different numbers in hand, so that more pickups link up.
dominoes-habit-more-options = Prefer the tile that leaves you a choice for the next move.
dominoes-habit-read-the-bag = The bag is shown: trace a path through the coming tiles before you lay one.
dominoes-habit-plan-the-end = Near the end, work out a path through all the tiles that are left.
dominoes-habit-watch-unseen = Look at the unseen tiles, and keep those that link them to your hand.
dominoes-lesson-costliest-tile = Your costliest choice was at tile { $turn }, where you laid { $tile }: your chance fell from { $best } to { $taken }.
dominoes-lesson-costliest-give-up = Your costliest choice was at tile { $turn }, where you gave up: your chance fell from { $best } to { $taken }.
dominoes-lesson-better-play-on = It was better to play on.
dominoes-lesson-better-pick-up = It was better to pick up first.
dominoes-lesson-better-lay = It was better to lay { $tile }.
dominoes-lesson-nothing-played = Lay a tile, and there will be something to review.
dominoes-lesson-unlucky = You chose as well as the coach; the bag was against you.
dominoes-lesson-faultless = You chose as well as the coach at every turn.
dominoes-lesson-winnable-until = Knowing the bag, the game could still be won until tile { $turn }.

## The terminal. What stands between backticks is typed, and is the same in every language

dominoes-console-table = Table: { $tiles }
dominoes-console-hand = Hand: { $tiles }
dominoes-console-bag = Bag: { $count }
dominoes-console-next = Next: { $tiles }
dominoes-console-unseen = Unseen: { $tiles }
dominoes-console-name-one-slot = Name one slot, as in `place 2`.
dominoes-console-name-slot-to-select = Name one slot, as in `select 2`.
dominoes-console-name-slots-to-move = Name two slots, as in `move 1 3`.
dominoes-console-not-a-command = "{ $typed }" is not a command. Type `help` for the list.
dominoes-console-not-a-slot = "{ $typed }" is not a slot. Give a number from 1 to { $slots }.
dominoes-console-winnable = This game can still be won.
dominoes-console-unwinnable = This game can no longer be won. Type `back` to go back to where it could.
dominoes-console-cannot-tell = It is too hard to tell whether this game can still be won.
dominoes-console-not-spoilt = There is no need to go back: this game has not been spoilt.
dominoes-console-no-way-back = No position of this game is known to be winnable.

## The mode and its levels

dominoes-mode = Solitaire
dominoes-level-name-beginner = Beginner
dominoes-level-name-easy = Easy
dominoes-level-name-standard = Standard
dominoes-level-name-hard = Hard
dominoes-level-name-puzzle = Puzzle
dominoes-level-name-chain = Chain

## Help in a terminal

dominoes-console-rules = Lay the whole bag. A tile, written top|bottom, may follow the last one if their tops match or their bottoms do; at the chain level its top must meet the last bottom.
dominoes-command-pickup = take one tile from the bag, or all that there is room for
dominoes-command-select = select slot N, counting from 1
dominoes-command-flip = turn over the selected tile, or the one in slot N
dominoes-command-place = lay it as it stands
dominoes-command-lay = lay it, flipping it if it must, and fill the hand
dominoes-command-swap = swap the selected slot with its neighbour
dominoes-command-move = move a tile to another slot
dominoes-command-suggest = the same as hint
dominoes-command-unseen = the tiles that are still in the bag
dominoes-command-winnable = whether the game can still be won; it then counts as assisted
dominoes-command-back = go back to where it could; it then counts as assisted
