## Ships and fleets. $cell, $start and $end are cells such as B7; $lengths is a list such as "5, 4 and 3".

battleship-class-boat = boat
battleship-class-destroyer = destroyer
battleship-class-cruiser = cruiser
battleship-class-battleship = battleship
battleship-class-carrier = carrier
battleship-class-flagship = flagship
# What the other messages call $ship.
battleship-ship-title = { $class } ({ $length })
battleship-fleet-may-touch = ships of { $lengths }, which may touch
battleship-fleet-apart = ships of { $lengths }, which may not touch
battleship-lying-on = on { $cell }
battleship-lying-between = from { $start } to { $end }
battleship-tally-hits = Hits: { $hits } of { $total }
battleship-tally-afloat = Afloat: { $lengths }
battleship-tally-none-afloat = Afloat: none

## Refusals

battleship-not-a-cell = "{ $text }" is not a cell. Give a column from A to J and a row from 1 to 10, such as B7.
battleship-ship-length-out-of-range = A ship is 1 to 10 cells long.
battleship-ship-off-board =
    { $direction ->
        [across] A ship of { $length } going across from { $start } runs off the board. Start further back.
       *[down] A ship of { $length } going down from { $start } runs off the board. Start further back.
    }
battleship-not-a-ship = Give a ship as its length, its first cell, and across or down, such as 5 A1 across.
battleship-ship-in-the-way = The { $class } at { $cell } is in the way. Choose open water.
battleship-ship-touches = That touches the { $class } at { $cell }. Leave water between ships, also at corners.
battleship-wrong-ships = The fleet must be ships of { $lengths }.
battleship-ships-unplaced = Place every ship first. Still in the dock: { $lengths }.
battleship-ship-count-out-of-range = A fleet has 1 to { $limit } ships.
battleship-impossible-length = A ship is 1 to 10 cells long, not { $length }.
battleship-fleet-cannot-fit = That fleet cannot fit on the board. Use fewer or shorter ships.
battleship-fleet-too-crowded = That fleet is too crowded: no way to fit it was found. Use fewer or shorter ships.
battleship-unknown-gunner = The levels are easy, medium and hard.
battleship-unknown-level = The levels are easy, medium and hard. Options may follow, as in hard-silent-apart-4.3.2.1.
battleship-not-ready = The battle has not begun. Place your ships, then say that you are ready.
battleship-under-way = The battle has begun, so your ships stay where they are. Choose a cell to shoot at.
battleship-already-fired = You have already fired at { $cell }. Choose another cell.
battleship-bad-answer = The computer answers every shot but the winning one, at a cell that it has not tried.
battleship-game-over = The game is over. Start a new one.
battleship-unknown-order = "{ $text }" is not a command. Type a cell such as B7, or place, random, ready or help.
battleship-no-ship-there = There is no ship on { $cell }. Name a cell that the ship lies on.

## Placing

battleship-placed-on = The { $ship } lies on { $cell }.
battleship-placed-between = The { $ship } lies from { $start } to { $end }.
battleship-lifted = The ship is back in the dock.
battleship-arranged = The whole fleet is laid out.
battleship-cleared = Every ship is back in the dock.
battleship-all-placed = Your fleet is placed. Move a ship, or say that you are ready.
battleship-place-ships = Place your ships. In the dock: { $lengths }.

## Shots

battleship-outcome-miss = miss
battleship-outcome-hit = hit
battleship-outcome-sunk = sank a { $ship }
battleship-you-missed = You fired at { $cell }: miss.
battleship-you-hit = You fired at { $cell }: hit.
battleship-you-sank = You fired at { $cell }: hit, and sank a { $ship }.
battleship-computer-missed = The computer fired at { $cell }: miss.
battleship-computer-hit = The computer fired at { $cell }: hit.
battleship-computer-sank = The computer fired at { $cell }: hit, and sank a { $ship }.
battleship-they-missed = They fired at { $cell }: miss.
battleship-they-hit = They fired at { $cell }: hit.
battleship-they-sank = They fired at { $cell }: hit, and sank a { $ship }.
battleship-player-missed = { $name } fired at { $cell }: miss.
battleship-player-hit = { $name } fired at { $cell }: hit.
battleship-player-sank = { $name } fired at { $cell }: hit, and sank a { $ship }.

## A game against the computer

battleship-battle-begins = The battle begins, and you shoot first.
battleship-your-turn = Your turn: choose a cell in enemy waters. You have { $hits } of the { $needed } hits.
battleship-gave-up = You gave up.
battleship-won =
    You won in { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }, with { $afloat ->
        [one] { $afloat } ship
       *[other] { $afloat } ships
    } still afloat.
# $survivors is a list of the two messages that follow.
battleship-lost =
    You lost after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }. Still afloat: { $survivors }.
battleship-survivor-on = the { $class } on { $cell }
battleship-survivor-between = the { $class } from { $start } to { $end }

## Where the player likes to hide ships

battleship-habit-same-places = in the same places as before
battleship-habit-along-edge = along the edge
battleship-habit-end-at-edge = with one end at the edge
battleship-habit-near-edge = one step in from the edge
battleship-habit-middle = in the middle
battleship-habit-left = on the left
battleship-habit-right = on the right
battleship-habit-top = in the top half
battleship-habit-bottom = in the bottom half
battleship-habit-across = lying across
battleship-habit-down = pointing down
battleship-habit-warning =
    { $habit ->
        [same-places] From your finished games, the computer expects your ships in the same places as before.
        [along-edge] From your finished games, the computer expects your ships along the edge.
        [end-at-edge] From your finished games, the computer expects your ships with one end at the edge.
        [near-edge] From your finished games, the computer expects your ships one step in from the edge.
        [middle] From your finished games, the computer expects your ships in the middle.
        [left] From your finished games, the computer expects your ships on the left.
        [right] From your finished games, the computer expects your ships on the right.
        [top] From your finished games, the computer expects your ships in the top half.
        [bottom] From your finished games, the computer expects your ships in the bottom half.
        [across] From your finished games, the computer expects your ships lying across.
       *[down] From your finished games, the computer expects your ships pointing down.
    }
battleship-habit-lesson =
    { $habit ->
        [same-places] The computer expected your ships in the same places as before, so vary where you hide them.
        [along-edge] The computer expected your ships along the edge, so vary where you hide them.
        [end-at-edge] The computer expected your ships with one end at the edge, so vary where you hide them.
        [near-edge] The computer expected your ships one step in from the edge, so vary where you hide them.
        [middle] The computer expected your ships in the middle, so vary where you hide them.
        [left] The computer expected your ships on the left, so vary where you hide them.
        [right] The computer expected your ships on the right, so vary where you hide them.
        [top] The computer expected your ships in the top half, so vary where you hide them.
        [bottom] The computer expected your ships in the bottom half, so vary where you hide them.
        [across] The computer expected your ships lying across, so vary where you hide them.
       *[down] The computer expected your ships pointing down, so vary where you hide them.
    }

## Hints. $chance is a whole percentage.

battleship-hint-arrange = Lay your fleet at random. A pattern can be learned, and chance cannot.
battleship-hint-ready = Your fleet is placed. Say that you are ready.
battleship-hint-sure = Fire at { $cell }. A ship lies there in { $chance }% of the fleets that fit your shots.
battleship-hint-chase = Fire at { $cell }. The ship that you hit at { $hit } may run this way: { $chance }% to hit.
battleship-hint-search = Fire at { $cell }. It is { $chance }% to hit, and searches the most water for ships not yet found.
battleship-hint-sweep = Fire at { $cell }. It is { $chance }% to hit, and part of the quickest sweep that a { $ship } cannot slip through.
battleship-hint-endgame = Fire at { $cell }. Only { $fleets } layouts still fit. This shot, { $chance }% to hit, leaves the fewest misses: { $misses } on average.

## The review. $best is the cell that the coach would have chosen.

battleship-review-measure = Your hits
battleship-review-unit = shots
battleship-review-played = { $cell }: { $outcome }
battleship-review-chance = It was { $chance }% to hit.
battleship-review-same-choice = The coach's choice too.
battleship-review-as-good = About as good as any.
battleship-review-hopeless = No ship that was left could fit there; { $best } was { $chance }%.
battleship-review-strayed = A wounded ship was waiting: { $best } was { $chance }%.
battleship-review-wrong-way = The wounded ship more likely ran another way: { $best } was { $chance }%.
battleship-review-cramped = Few ships could fit there; { $best } was { $chance }% and searched more water.
battleship-lesson-no-shots = You fired no shot, so there is nothing to review.
battleship-lesson-outpaced = You aimed about as well as the coach: the computer just found your ships first.
battleship-lesson-aimed-well = You aimed about as well as the coach. Keep to it.
battleship-lesson-hopeless =
    You fired { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } where no remaining ship could fit. Before you shoot into a gap, check that the shortest ship afloat has room there.
battleship-lesson-strayed =
    You fired { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } elsewhere while a wounded ship was waiting. After a hit, try the cells beside it and follow the line to its end.
battleship-lesson-wrong-way =
    You fired { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } on the less likely side of a hit. Try first the side with the most open water, and once two hits line up, stay on that line.
battleship-lesson-cramped =
    You fired { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } where few ships could fit, such as at the edge or beside a miss. Search the widest open water first, along diagonals as far apart as the shortest ship is long.

## The modes and their levels

battleship-mode-solo = Solo
battleship-mode-network = Network
battleship-level-name-easy = Easy
battleship-level-name-medium = Medium
battleship-level-name-hard = Hard
battleship-level-name-custom = { $gunner }, custom
battleship-console-rules = Hide your ships with `place` or `random`, type `ready`, then name a cell such as B7 to shoot at it.
battleship-own-fleet = Your fleet
battleship-enemy-waters = Enemy waters
battleship-each-side-has = Each side has { $fleet }.
battleship-legend = # ship   X hit   * sunk   o miss   [ ] last shot
battleship-command-place = lay or move a ship: its length, its top left cell, and across or down
battleship-command-remove = take the ship on that cell back to the dock
battleship-command-random = lay the whole fleet at random
battleship-command-clear = take every ship back to the dock
battleship-command-ready = start the battle
battleship-command-fire = shoot at column B, row 7
battleship-mend-the-fleet = Mend the fleet first.
battleship-the-computer = The computer
battleship-use-these-rules = Use these
battleship-rules-caption = Rules
