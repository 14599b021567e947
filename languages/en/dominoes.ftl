### Dominoes for one. A "tile" goes from the "bag" to a "slot" of the "hand", and is "laid" or "placed" on the "table".
### A tile is written top|bottom, as in 3|5, in every language, and the window draws that as a tile. $tile, $last, $best,
### $other and $next are such tiles, unless a comment says otherwise; $tiles and $drawn are lists of them.
### $pips, $top and $bottom are the numbers on a half, from 0 to 6.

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
# The key to a shared result, which has a red square for each turn with only one tile that fitted.
dominoes-shared-key =
    { $narrow ->
        [0] Always a choice of tiles
        [one] 🟥 Once only one tile fitted
       *[other] 🟥 { $narrow } times only one tile fitted
    }

## Moves

dominoes-picked-up = Picked up { $drawn }.
dominoes-flipped = Slot { $slot } is now { $tile }.
dominoes-moved-tile = Moved { $tile } to slot { $slot }.
# The space is an empty slot.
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
# $level is its name as it is typed, which stays English.
dominoes-foreign-tile = The bag has { $tile }, which is not in the { $level } level's set.
dominoes-repeated-tile = The bag has { $tile } twice.
dominoes-missing-tile = The bag lacks { $tile }.
dominoes-not-a-tile = "{ $typed }" is not a tile. Write two numbers from 0 to 6, as in 3|5.
# $levels are their names as they are typed.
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
dominoes-reason-certain = After { $best } you can lay all the rest, however the bag falls.
dominoes-reason-dead-end = No tile is left that could follow { $other }.
dominoes-reason-cuts-off = Laying { $other } would cut { $tiles } off from the other tiles.
dominoes-reason-splits = Laying { $other } would split the rest into groups that share no number.
# $outs of the $unseen tiles in the bag could follow $other.
dominoes-reason-follow-up =
    { $unseen ->
        [one] Laying { $best } leaves you { $next } to follow it; after { $other } you depend on the bag, where { $outs } of { $unseen } tile would do.
       *[other] Laying { $best } leaves you { $next } to follow it; after { $other } you depend on the bag, where { $outs } of { $unseen } tiles would do.
    }
dominoes-reason-double = The double { $best } matches only one number, so it is best laid while it fits.
# $long and $short count tiles.
dominoes-reason-longer-run = After { $best } you can lay { $long } more from your hand alone; after { $other }, only { $short }.
# $few and $more count tiles.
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
dominoes-chance-of-winning = Chance of winning: { $chance }.
# The chances are a list of the next message.
dominoes-chances-of-winning = Chance of winning: { $chances }.
dominoes-chance-with-tile = { $chance } with { $tile }

## A turn in a review. Here $best and $taken are chances, such as "62%": after the best play, and after the one taken.

dominoes-review-measure = Chance of winning (%)
# Percentage points: what a move's cost is counted in.
dominoes-review-unit = points
# What the player did, and then what the coach would have done. Each follows "You:" or "Coach:".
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
# Percentage points.
dominoes-bag-was-kind = The bag was then kind: your chance rose by { $points } in 100.
dominoes-bag-was-unkind = The bag was then unkind: your chance fell by { $points } in 100.

## The lesson of a review: a habit, the costliest choice, and what was better. $best and $taken are chances, and
## "tile { $turn }" is the turn at which so many tiles would have been laid.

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
# The level at which the order of the bag is shown.
dominoes-level-name-puzzle = Open bag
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
# How that is typed. Only the capitals are translated.
dominoes-typed-move = move FROM TO
dominoes-command-suggest = the same as hint
dominoes-command-unseen = the tiles that are still in the bag
dominoes-command-winnable = whether the game can still be won; it then counts as assisted
dominoes-command-back = go back to where it could; it then counts as assisted

## The ladder of a hint

dominoes-look-last-tile = Look at the two numbers on the last tile. Which of your tiles has one of them?
dominoes-look-after = Look at { $tile }. What could you lay after it?
dominoes-look-link = Look at { $tile }. Which tiles can only be reached through it?
dominoes-look-scarce = Look at the tiles that fit. Which would be hardest to come back to?
dominoes-look-links = Look at the tiles that fit. With how many of the tiles still to lay does each share a number?
dominoes-look-run = Look at the tiles that fit. How far could you go from each with your hand alone?
dominoes-fact-room = Your hand has room, and picking up costs nothing.
dominoes-fact-only-one = Only one tile in your hand fits, so there is nothing to choose.
# Only $outs of the $unseen tiles in the bag could follow it.
dominoes-fact-no-follower = Nothing in your hand could follow { $tile }, and only { $outs } of the { $unseen } in the bag.
dominoes-fact-few-links =
    { $links ->
        [one] Only 1 other tile still to lay shares a number with { $tile }.
       *[other] Only { $links } other tiles still to lay share a number with { $tile }.
    } Every other tile that fits has more ways back to it.
# An item of $runs and $links in the next two messages: "3 for 2|5, 1 for 5|5".
dominoes-fact-count = { $count } for { $tile }
dominoes-fact-runs = The longest run from your hand alone depends on how you start: { $runs }.
dominoes-fact-links = Count the tiles still to lay that share a number with each: { $links }. The fewer, the harder it is to come back to.
# Here $links is a number.
dominoes-fact-level-links = None is harder to come back to: each shares a number with { $links } of the tiles still to lay. Choose by what you could lay next.
dominoes-plain-pick-up = Fill your hand first: it costs nothing.
# $reason is one of the sentences above.
dominoes-plain-lay = Lay { $tile }. { $reason } Under each tile is its chance of winning.

## The lesson

dominoes-topic-bag = Picking up is free
dominoes-topic-match = Tops match, or bottoms do
dominoes-topic-flip = A tile can be flipped
dominoes-topic-double = Doubles go early
dominoes-topic-stuck = Do not get stuck
dominoes-teach-bag = This game is half done, and seven tiles are left to lay. Click the bag to fill your hand, which costs nothing.
dominoes-teach-match = A tile may follow the last one if their top halves match, or their bottom halves. The last tile has a 2 at the bottom, and so has the one with the blue ring. Drag it to the table, or press Place.
dominoes-teach-flip = Your hand has filled itself again. Now you need a 3 on top. The ringed tile has its 3 at the bottom, so it must be flipped, as the round arrow under it says. Drag it to the table and it turns by itself.
dominoes-teach-double = Four tiles fit now, so choose with care. A double has only one number and is easily left over. Lay a double.
dominoes-teach-finish = Lay the rest, and think one tile ahead. If ever nothing fits and you cannot pick up, the game is lost.
dominoes-teach-done = Every tile is on the table: you win! In your own game too the hand will fill itself. Lay doubles early, as long as something can follow them.
dominoes-teach-the-ringed-one = That one fits too, but for now lay the tile with the blue ring.
dominoes-teach-stranded = That fits, but it would leave a double that nothing leads to. Lay the double first.

## In the window

# In a review, over the tile that each chose. One short word.
dominoes-slot-yours = You
dominoes-slot-coachs = Coach
# These buttons share one row, so keep them short. Each is a verb.
dominoes-button-pickup = Pickup
dominoes-button-place = Place
dominoes-button-flip-and-place = Flip and place
dominoes-button-flip = Flip
# Under an arrow, on a small button. If either is too long, both show only the arrow.
dominoes-button-left = Left
dominoes-button-right = Right
dominoes-button-suggest = Suggest
dominoes-button-restart = Restart
# The letters in brackets are keys, and stay.
dominoes-tip-pickup = Take from the bag (P)
dominoes-tip-place = Lay the selected tile (Enter)
dominoes-tip-flip = Turn the selected tile over (F)
dominoes-tip-left = Move the selected tile left in your hand (Shift+Left)
dominoes-tip-right = Move the selected tile right in your hand (Shift+Right)
dominoes-tip-suggest = The coach's tile at once, with each tile's chance (S)
dominoes-tip-restart = Put every tile back in the bag, in the same order
dominoes-tip-bag = Fill the hand (Space)
# A switch under the bag, which keeps the hand filled. There is room for about eighteen letters.
dominoes-keep-filled = Keep filled
dominoes-tip-keep-filled = Pick up after every tile that you lay
dominoes-not-in-practice = That is for your own game. Escape goes back to it.
dominoes-warning = Careful: nothing in your hand could follow that tile, and another one is safer. Lay it again if you mean it.
dominoes-risky-note = Beware of a tile marked "!": nothing in your hand could follow it.
# In these three, $tiles and $slots are numbers.
dominoes-level-detail = { $tiles } tiles, a hand of { $slots }
dominoes-level-detail-bag-shown = { $tiles } tiles, a hand of { $slots }, bag shown
dominoes-level-detail-chain = { $tiles } tiles, a hand of { $slots }, end to end
# The title over the next two switches.
dominoes-extra-help = These count as help
dominoes-show-chances = Show each tile's chance
dominoes-show-light = Show if it can be won
dominoes-tip-light = This looks into the bag
# It stands under the number of tiles laid, which is written large.
dominoes-progress = of { $all } tiles laid
dominoes-plain-placed = Laid { $tile }.
dominoes-plain-filled =
    { $count ->
        [one] Picked up 1 tile.
       *[other] Picked up { $count } tiles.
    }

## The light that shows whether the game can be won

dominoes-light-winnable = Can still be won
dominoes-light-unwinnable = Can no longer be won
dominoes-light-unknown = Too hard to tell
dominoes-light-failed = The coach failed
dominoes-light-looking = Looking…
# A button: back to the last position from which the game could be won.
dominoes-light-go-back = Go back to where it could

## The chart of the tiles in the bag

# Its title where the order of the bag is shown, and where it is not.
dominoes-to-come = Still to come
dominoes-not-seen = Not seen yet
# Two short lines in its corner. Each counts tiles.
dominoes-in-the-bag = { $count } in the bag
dominoes-would-fit = { $count } would fit
# These are for a screen reader. $fitting of the $count tiles would fit.
dominoes-unseen-name = Unseen tiles: { $tiles }
dominoes-unseen-name-fitting = Of the { $count } in the bag, { $fitting } would fit. Unseen tiles: { $tiles }

## For a screen reader. Here a tile is said as the first of these messages says it.

# The top half, and the bottom one.
dominoes-tile-spoken = { $top } over { $bottom }
dominoes-bag-name =
    { $count ->
        [one] Bag: { $count } tile. Fill the hand
       *[other] Bag: { $count } tiles. Fill the hand
    }
dominoes-queue-name = Next in the bag: { $tiles }
dominoes-table-name-empty = Table: 0 of { $all } tiles
dominoes-table-name = Table: { $laid } of { $all } tiles, ending with { $last }
dominoes-position-name = Position { $position }: { $tile }
dominoes-slot-name-empty = Slot { $slot }: empty
dominoes-slot-name =
    { $fit ->
        [fits] Slot { $slot }: { $tile }, fits
        [flipped] Slot { $slot }: { $tile }, fits if flipped
       *[no] Slot { $slot }: { $tile }
    }
# These add to the last, which is their $name. $chance is such as "62%".
dominoes-slot-name-chance = { $name }, { $chance } to win
dominoes-slot-name-risky = { $name }, nothing in your hand follows it
dominoes-slot-name-tried = { $name }, would lose

## Help in the window

dominoes-tagline = Lay the whole bag, match by match
dominoes-aim = Lay every tile of the bag on the table, each one matching the last.
dominoes-help-match = A tile may follow the last one if their tops match, or their bottoms do. Any tile may open. Only the level called Chain differs: there tiles lie end to end.
dominoes-help-mouse = Click the bag to fill your hand. Drag a tile to the table, or double-click it, and it flips itself if it must. An arrow marks each tile that fits, a round one if it needs flipping. Drag within the hand to plan a run.
dominoes-help-losing = You lose when nothing fits and nothing can be picked up. Every game can be won: keep your hand full, lay doubles early, and never strand the last tiles of a number.
dominoes-key-fill-the-hand = Fill the hand
dominoes-key-pick-up = Pick up
dominoes-key-select-a-slot = Select a slot
dominoes-key-lay-the-tile-flipping = Lay the tile, flipping it if it must
dominoes-key-flip-the-tile = Flip the tile
dominoes-key-move-the-tile-along = Move the tile along the hand
dominoes-key-suggest-a-tile = Suggest a tile
dominoes-key-put-a-dragged-tile = Put a dragged tile back
# $tip is a button's tooltip.
dominoes-press-now = Press this now: { $tip }

## The keys for those, as the keyboard names them. Left, Right and Up are the arrows, and the letters stay.

dominoes-keys-space = Space
dominoes-keys-select = Left, Right, 1 to 8
dominoes-keys-enter = Enter
dominoes-keys-flip = F or Up
dominoes-keys-move = Shift+Left, Shift+Right
dominoes-keys-escape = Escape
dominoes-keys-read = Page Down, Page Up
