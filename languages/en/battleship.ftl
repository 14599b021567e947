## Ships and fleets. $cell, $start and $end are cells such as B7; $lengths is a list such as "5, 4 and 3".
## Wherever a message names a ship, $class is one of the six words below and $length is a number that says which:
## 1 boat, 2 destroyer, 3 cruiser, 4 battleship, 5 carrier, and 6 to 10 flagship. Select on $length for an article,
## a gender or a case, and keep both arguments in the message.

battleship-class-boat = boat
battleship-class-destroyer = destroyer
battleship-class-cruiser = cruiser
battleship-class-battleship = battleship
battleship-class-carrier = carrier
battleship-class-flagship = flagship
# In a list.
battleship-ship-title = { $class } ({ $length })
# These two stand alone, or follow "The fleet is" in net-connected-plain and the two after it.
battleship-fleet-may-touch = ships of { $lengths }, which may touch
battleship-fleet-apart = ships of { $lengths }, which may not touch
# Where a ship lies, in battleship-dock-placed and in the list of battleship-favourite.
battleship-lying-on = on { $cell }
battleship-lying-between = from { $start } to { $end }
# These three stand under a chart, in 29 characters at most. Here $lengths is such as "5 4 3".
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
# across and down are typed, and stay English.
battleship-not-a-ship = Give a ship as its length, its first cell, and across or down, such as 5 A1 across.
battleship-ship-in-the-way =
    { $length ->
       *[other] The { $class } at { $cell } is in the way. Choose open water.
    }
battleship-ship-touches =
    { $length ->
       *[other] That touches the { $class } at { $cell }. Leave water between ships, also at corners.
    }
battleship-wrong-ships = The fleet must be ships of { $lengths }.
battleship-ships-unplaced = Place every ship first. Still in the dock: { $lengths }.
battleship-ship-count-out-of-range = A fleet has 1 to { $limit } ships.
battleship-impossible-length = A ship is 1 to 10 cells long, not { $length }.
battleship-fleet-cannot-fit = That fleet cannot fit on the board. Use fewer or shorter ships.
battleship-fleet-too-crowded = That fleet is too crowded: no way to fit it was found. Use fewer or shorter ships.
# In these two, the levels and options are typed, and stay English.
battleship-unknown-gunner = The levels are easy, casual, medium and hard.
battleship-unknown-level = The levels are easy, casual, medium and hard. Options may follow, as in hard-salvo-second or hard-silent-apart-4.3.2.1.
battleship-silent-salvo = Salvo needs sinkings to be announced, since the size of a salvo tells of each.
battleship-volley-size =
    { $due ->
        [one] This turn has one shot. Name one cell.
       *[other] This salvo has { $due } shots. Aim at that many cells.
    }
battleship-not-ready = The battle has not begun. Place your ships, then say that you are ready.
battleship-under-way = The battle has begun, so your ships stay where they are. Choose a cell to shoot at.
battleship-already-fired = You have already fired at { $cell }. Choose another cell.
battleship-bad-answer = The computer takes every shot that the rules give it and no more, at cells that it has not tried.
battleship-game-over = The game is over. Start a new one.
battleship-no-target = Name the cell too, as in `fire B7`. B7 alone will do.
# place, random, ready and help are typed, and stay English, as does every word in `backquotes`.
battleship-unknown-order = "{ $text }" is not a command. Type a cell such as B7, or place, random, ready or help.
battleship-no-ship-there = There is no ship on { $cell }. Name a cell that the ship lies on.

## Placing

battleship-placed =
    { $length ->
        [1] The { $class } ({ $length }) lies on { $start }.
       *[other] The { $class } ({ $length }) lies from { $start } to { $end }.
    }
battleship-lifted = The ship is back in the dock.
battleship-arranged = The whole fleet is laid out.
battleship-cleared = Every ship is back in the dock.
battleship-all-placed = Your fleet is placed. Move a ship, or say that you are ready.
battleship-place-ships = Place your ships. In the dock: { $lengths }.
battleship-favourite-kept = This fleet is kept as favourite { $number }.
battleship-favourite-forgotten = Favourite { $number } is forgotten.
battleship-favourites-full = There is no room for another favourite under these rules. Forget one first.
battleship-no-such-favourite =
    { $count ->
        [0] You have no favourite fleet under these rules. Place one, and type `keep`.
        [one] You have one favourite fleet under these rules. Give the number 1.
       *[other] You have { $count } favourite fleets under these rules. Give a number from 1 to { $count }.
    }

## Turns

battleship-turns-told =
    { $turns ->
        [again] A hit shoots again.
        [salvo] Each turn is a salvo: a shot for each of your ships afloat, all aimed before any is answered.
       *[single] Each turn is one shot.
    }
battleship-turns-caption = Shots in a turn
# These three are buttons side by side: keep them short.
battleship-turns-single = One shot
battleship-turns-again = Hit shoots again
battleship-turns-salvo = Salvo
battleship-who-starts = Who fires first
battleship-you-start = You fire first.
battleship-computer-starts = The computer fires first.
# $record is duel-score or duel-your-score.
battleship-all-games = All your games: { $record }.
battleship-sinkings-announced = Sinkings are announced
battleship-sinkings-silent = Shots are answered only with hit or miss.
battleship-fire-again = Fire again.
battleship-your-salvo = Your turn: aim at { $due } cells in enemy waters. Choosing the last fires them all.
# $cells lists the $count cells aimed at so far, and $left is the number still to aim.
battleship-aimed =
    { $count ->
        [0] Nothing is aimed.
       *[other] Aimed at { $cells }.
    } { $left } more to aim; choose a cell again to take it back.

## Shots

# What came of a shot, after a colon or in quotes.
battleship-outcome-miss = miss
battleship-outcome-hit = hit
battleship-outcome-sunk = sank a { $class } ({ $length })
battleship-you-missed = You fired at { $cell }: miss.
battleship-you-hit = You fired at { $cell }: hit.
battleship-you-sank = You fired at { $cell }: hit, and sank a { $class } ({ $length }).
battleship-computer-missed = The computer fired at { $cell }: miss.
battleship-computer-hit = The computer fired at { $cell }: hit.
battleship-computer-sank = The computer fired at { $cell }: hit, and sank a { $class } ({ $length }).
# "They" is the one opponent in a network game.
battleship-they-missed = They fired at { $cell }: miss.
battleship-they-hit = They fired at { $cell }: hit.
battleship-they-sank = They fired at { $cell }: hit, and sank a { $class } ({ $length }).
# $name is a player's name, bot-itself or bot-opponent.
battleship-player-missed = { $name } fired at { $cell }: miss.
battleship-player-hit = { $name } fired at { $cell }: hit.
battleship-player-sank = { $name } fired at { $cell }: hit, and sank a { $class } ({ $length }).

## A game against the computer

battleship-battle-begins = The battle begins, and you shoot first.
# $cells lists the $count cells that were hit.
battleship-your-salvo-fell =
    { $count ->
        [0] Your salvo missed.
       *[other] Your salvo hit { $cells }.
    }
battleship-computers-salvo-fell =
    { $count ->
        [0] The computer's salvo missed.
       *[other] The computer's salvo hit { $cells }.
    }
battleship-their-salvo-fell =
    { $count ->
        [0] Their salvo missed.
       *[other] Their salvo hit { $cells }.
    }
battleship-players-salvo-fell =
    { $count ->
        [0] { $name }'s salvo missed.
       *[other] { $name }'s salvo hit { $cells }.
    }
# "It" is the salvo of the sentence before.
battleship-salvo-sank = It sank a { $class } ({ $length }).
# $fired is one or more sentences about its shots.
battleship-computer-begins = The battle begins, and the computer shoots first. { $fired }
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
# $survivors is a list of the message that follows.
battleship-lost =
    You lost after { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }. Still afloat: { $survivors }.
battleship-survivor =
    { $length ->
        [1] the { $class } on { $start }
       *[other] the { $class } from { $start } to { $end }
    }

## Where the player likes to hide ships

# These stand alone, as answers to "Where?".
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
battleship-hint-sweep = Fire at { $cell }. It is { $chance }% to hit, and part of the quickest sweep that a { $class } ({ $length }) cannot slip through.
battleship-hint-likeliest = Fire at { $cell }. It is { $chance }% to hit, and on so crowded a board the likeliest cell is the one to take.
# For a salvo, $cell is a list.
battleship-hint-too-crowded = Fire at { $cell }. It is the coach's best guess: this board is too crowded to work out a chance.
# In the next four, $hits and $misses are averages such as 1.4. $chasing lists $count of the $cells.
battleship-hint-salvo-search = Fire at { $cells }. They are spread so that each searches water that the others leave. Expect { $hits } hits.
battleship-hint-salvo-chase = Fire at { $cells }. They cover the likeliest ways for a wounded ship to lie. Expect { $hits } hits.
battleship-hint-salvo-both =
    Fire at { $cells }. { $chasing } { $count ->
        [one] follows
       *[other] follow
    } up a hit, and the rest search for other ships. Expect { $hits } hits.
battleship-hint-endgame = Fire at { $cell }. Only { $fleets } layouts still fit. This shot, { $chance }% to hit, leaves the fewest misses: { $misses } on average.

## The review. $best is the cell that the coach would have chosen.

battleship-review-measure = Your hits
# After a figure with a decimal place, as in "2.5 shots".
battleship-review-unit = shots
# $outcome is a battleship-outcome message.
battleship-review-played = { $cell }: { $outcome }
battleship-review-chance = It was { $chance }% to hit.
battleship-review-same-choice = The coach's choice too.
battleship-review-as-good = About as good as any.
battleship-review-hopeless = After your hits and misses, no ship could be there; { $best } was { $chance }%.
battleship-review-strayed = A wounded ship was waiting: { $best } was { $chance }%.
battleship-review-wrong-way = Another cell beside a hit was likelier: { $best } was { $chance }%.
battleship-review-cramped = Few ships could fit there; { $best } was { $chance }% and searched more water.
# $hits is an average such as 1.4.
battleship-review-salvo = This salvo could expect { $hits } hits.
battleship-review-salvo-hopeless = Its weakest shot was { $cell }, where no ship could be.
battleship-review-salvo-strayed = Its weakest shot was { $cell }, while a wounded ship was waiting.
battleship-review-salvo-wrong-way = Its weakest shot was { $cell }: another cell beside a hit was likelier.
battleship-review-salvo-cramped = Its weakest shot was { $cell }, which added little to the others.
battleship-review-no-ship = After your hits and misses, no ship could be there.
battleship-review-too-crowded = The board was too crowded to work out this shot's chance.
battleship-lesson-too-crowded = This board is too crowded for the coach to judge your aim.
battleship-lesson-no-shots = You fired no shot, so there is nothing to review.
battleship-lesson-outpaced = You aimed about as well as the coach: the computer just found your ships first.
battleship-lesson-aimed-well = You aimed about as well as the coach. Keep to it.
battleship-lesson-hopeless =
    You fired { $shots ->
        [one] { $shots } shot
       *[other] { $shots } shots
    } where no remaining ship could be. Check that a gap has room for a ship afloat, and that your hits have not already found them all.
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
battleship-level-name-casual = Casual
battleship-level-name-medium = Medium
battleship-level-name-hard = Hard
# $gunner is one of the four names above.
battleship-level-name-with-turns =
    { $turns ->
        [salvo] { $gunner }, salvo
       *[again] { $gunner }, shoot again
    }
battleship-level-name-custom = { $gunner }, custom
battleship-console-rules = Hide your ships with `place` or `random`, type `ready`, then name a cell such as B7 to shoot at it.
# These two are titles over a chart, in 28 characters at most.
battleship-own-fleet = Your fleet
battleship-enemy-waters = Enemy waters
battleship-each-side-may-touch = Each side has ships of { $lengths }, which may touch.
battleship-each-side-apart = Each side has ships of { $lengths }, which may not touch.
# The marks stay as they are.
battleship-legend = # ship   X hit   * sunk   o miss   [ ] last shot
# across and down are typed, and stay English.
battleship-command-place = lay or move a ship: its length, its top left cell, and across or down
battleship-command-remove = take the ship on that cell back to the dock
battleship-command-random = lay the whole fleet at random
battleship-command-clear = take every ship back to the dock
battleship-command-keep = keep this fleet as a favourite
battleship-command-favourite = lay your first favourite fleet, or forget it
battleship-command-ready = start the battle
battleship-command-fire = shoot at column B, row 7; for a salvo, name its cells on one line or several
battleship-mend-the-fleet = Mend the fleet first.
battleship-the-computer = The computer
# A button: these rules.
battleship-use-these-rules = Use these
battleship-rules-caption = Rules

## The ladder of a hint

battleship-look-wounded =
    { $count ->
        [one] Look at your hit at { $cell }.
       *[other] Look at your { $count } hits from { $cell } on.
    } Where could a ship go on from there?
battleship-look-several-wounded = Look at your { $count } hits from { $cell } on. They are not in one line, so there is more than one ship. Where could one go on?
battleship-look-room = Look for the widest open water. Where does a { $class } ({ $length }) still fit?
# $cells lists $count cells with "or".
battleship-fact-wounded =
    { $count ->
        [one] Your shots show that a ship must lie on { $cells }.
       *[other] Your shots show that a ship must lie on { $cells }: at least one of them is a hit.
    }
# $most of those places cross $cell, and as many cross each of $others other cells.
battleship-fact-room =
    { $places ->
        [one] Misses and wrecks leave a { $class } ({ $length }) only 1 place to lie.
       *[other] Misses and wrecks leave a { $class } ({ $length }) { $places } places to lie.
    } No cell is crossed by more of them than { $others ->
        [0] { $cell }
       *[other] { $cell } and { $others } more like it
    }, with { $most }.

## Pencil marks

battleship-notes-how = Right-click a cell, or press M, to cross it out; again to pin a ship there.
battleship-notes-may-hold = Your shots do not show that { $cell } is empty.
battleship-notes-may-be-water = Your shots do not show that a ship is on { $cell }.

## What a screen reader calls a cell: $place is such as "Enemy B7", and $sight is what is there.

battleship-cell = { $place }: { $sight }
battleship-cell-with-chance = { $place }: { $sight }, { $chance }%
battleship-cell-miss = miss
battleship-cell-hit = hit
battleship-cell-sunk =
    { $length ->
       *[other] sunk { $class }
    }
battleship-cell-crossed = crossed out
battleship-cell-pinned = pinned
battleship-cell-dead = beside a wreck, so empty
battleship-cell-awaited = fired at, no answer yet
battleship-cell-aimed = aimed at
battleship-cell-water = water
battleship-enemy-cell = Enemy { $cell }
battleship-own-cell = Your { $cell }
battleship-cell-untried = untried

## The lesson

battleship-topic-hide = Hide your ships
battleship-topic-fire = Fire at the enemy's chart
battleship-topic-turns = Take turns
battleship-topic-follow = Follow up a hit
battleship-topic-sink = Sink every ship
battleship-teach-place = Each side hides ships on its own chart. Hide your two: drag them from the dock or press Random, and then press Ready.
battleship-teach-fire = The computer's two ships are hidden in the enemy waters. Fire your first shot: click { $cell }, under the sights.
battleship-teach-miss = A white splash is a miss. The computer then fired at your fleet: you take turns, one shot each. Now fire at { $cell }.
battleship-teach-hit = You have a hit. Ships lie in a straight line, so this one goes on above, below, left or right. Fire beside your hit.
battleship-teach-line = Two hits show which way it lies. Fire at an end of the line: a ship sinks when all its cells are hit.
battleship-teach-sunk = Sunk! The strip under the chart shows what is still afloat. The last ship is at { $cell }: fire there.
battleship-teach-finish = Hit. This ship is two cells long. Finish it.
battleship-teach-done = Whoever sinks every ship first wins. A real game has five ships and no sights to guide you: spread your shots until you hit, then follow the ship.
battleship-teach-the-marked-cell = For now, fire at { $cell }.
battleship-teach-beside-it = That is too far off. Fire at a cell that shares a side with your hit.

## In the window

battleship-how-to-place = Drag a ship onto the chart, or click a cell to lay the next one. Right-click, the wheel or R turns it.
# The dock holds the ships that are not yet placed. Its heading, its ships and its four buttons have little room.
battleship-dock = Dock
battleship-dock-ship =
    { $length ->
        [1] Boat
        [2] Destroyer
        [3] Cruiser
        [4] Battleship
        [5] Carrier
       *[other] Flagship
    } ({ $length })
# For a screen reader. $ship is battleship-dock-ship, and $span is such as "from A1 to E1".
battleship-dock-waiting = { $ship }: in the dock
battleship-dock-placed = { $ship }: { $span }
# A verb: rotate the ship.
battleship-turn = Turn
battleship-clear = Clear
battleship-random = Random
battleship-ready = Ready
battleship-turn-tip = Or right-click, the wheel, or R
battleship-pick-up-first = Pick up a ship first.
battleship-all-in-the-dock = Every ship is in the dock.
battleship-move-by-keys = Move the ship with the arrows, or type a cell. Enter lays it there.
battleship-taken-from-the-dock = Choose a cell for the ship. Right-click, the wheel or R turns it.
battleship-picked-up = You hold the { $class } ({ $length }). Choose a cell for it.
battleship-let-go = The ship is back where it was.
battleship-held-lies-across = The ship in hand now goes across.
battleship-held-lies-down = The ship in hand now goes down.
battleship-typed-no-cell = That is not a cell. Type a letter from A to J, then a number from 1 to 10.
battleship-lengths = Lengths of the ships
battleship-not-lengths = Give each ship's length, from 1 to 10, as in 5 4 3 3 2.
# Three ready-made fleets: the usual five ships, four short ones, and ten.
battleship-preset-classic = Classic
battleship-preset-short = Short
battleship-preset-armada = Armada
battleship-may-touch = Ships may touch
battleship-has-learned = The computer has learned
battleship-afloat = Ships afloat
# $waters is the title of a chart, and $ships lists battleship-ship-title or battleship-afloat-several.
battleship-afloat-ships = { $waters }: { $ships }.
battleship-afloat-several = { $count } × { $class } ({ $length })
# These three follow battleship-afloat-ships when a screen reader reads the position. $ship is a battleship-ship-title.
battleship-position-ship = { $ship }: { $first } to { $last }.
battleship-position-hits = Hit, and not sunk: { $cells }.
battleship-position-misses =
    { $count ->
        [one] { $count } miss.
       *[other] { $count } misses.
    }
battleship-afloat-none = { $waters }: every ship is sunk.
battleship-afloat-unknown = { $waters }: { $hits } of { $total } cells hit. Sinkings are not announced.
battleship-favourites = Favourite fleets
# For a screen reader. $ships lists where each ship lies.
battleship-favourite = Favourite { $number }: { $ships }
battleship-keep-fleet = Keep this fleet
battleship-forget-fleet = Forget this fleet
battleship-lay-fleet = Lay this fleet
battleship-place-first = Place every ship first, or press Random.
battleship-fleet-kept = This fleet is kept. In any later game, click its picture to lay it.
battleship-fleet-forgotten = This fleet is no longer a favourite.
# $why and $result are what the banner over the chart says, such as "Waiting for Ann" or "You won".
battleship-cannot-fire = You cannot fire now. { $why }.
battleship-no-more-firing = { $result }. The game is over.
# $left is how many shots of a salvo are still to aim, and 0 where there are no salvos.
battleship-banner-turn =
    { $left ->
        [0] Your turn
        [1] One more, and the salvo fires
       *[other] Your turn: { $left } shots to aim
    }
battleship-banner-won = You won
battleship-banner-beaten = You lost
# These two cross the chart for a moment, on one line.
battleship-banner-sank =
    { $length ->
       *[other] You sank a { $class }!
    }
battleship-banner-lost =
    { $length ->
       *[other] Your { $class } is sunk
    }
battleship-log = Shots, the latest first
# $shooter is a name, battleship-log-you or battleship-log-computer. $outcome is a battleship-outcome message.
battleship-log-line = { $shooter } at { $cell }: { $outcome }
battleship-log-earlier = Earlier shots
battleship-log-you = You
battleship-log-computer = Computer
# What the computer does, beside each level in the list.
battleship-detail-easy = shoots at random
battleship-detail-casual = follows a hit, but soon forgets
battleship-detail-medium = hunts, then chases
battleship-detail-hard = weighs the odds, learns your habits
# The same, as a line that stands alone.
battleship-caption =
    { $level ->
        [easy] The computer shoots at random
        [casual] The computer follows a hit, but soon forgets
        [medium] The computer hunts, then chases
       *[hard] The computer weighs the odds, learns your habits
    }
battleship-status-place = Place your ships, then press Ready.
battleship-status-lost = You lost. The ships that you did not sink are shown in gold.
battleship-status-aim = Choose a cell in enemy waters. You have { $hits } of the { $needed } hits.
battleship-wreck-unknown = A ship has sunk, but your hits fit it in more than one way. Its wreck is drawn once they settle where it lies.
battleship-review-key = In review: the gold ring is your shot
battleship-review-key-both = In review: the gold ring is your shot, blue the coach's
battleship-next-lies-across = The next ship will lie from left to right.
battleship-next-lies-down = The next ship will lie from top to bottom.
# $advice is a hint, in whole sentences.
battleship-heat-key = { $advice } The figures are each cell's chance of a hit, in percent.
battleship-heat-too-crowded = This board is too crowded to work out chances. Only proved hits are shown.
battleship-heat-map = Show each cell's chance (counts as help)
battleship-heat-best = No cell is likelier than { $cell }, at { $chance }%.

## Help in the window

battleship-tagline = Sink a friend's fleet, or the computer's
battleship-aim = Find and sink every hidden ship before yours are sunk.
battleship-help-placing = Each side hides a fleet on its own chart. Drag your ships from the dock, or press Random, then Ready.
battleship-help-firing = Take turns to fire at a cell of the other chart. A ring of foam is a miss and a burst of fire is a hit. A ship sinks when all its cells are hit.
battleship-help-tactics = After a hit, try the cells beside it. Otherwise search open water along diagonals: no ship can hide between them.
battleship-help-opponents = Solo is against the computer, Two players share this screen, and Network finds a friend on another computer. Before a battle, Other rules… has Salvo, a hit that shoots again, and who starts.
battleship-help-hard = At the hard level the computer learns where you like to hide ships.
# The keys, as they are marked, and then what each does.
battleship-keys-arrows = Arrows
battleship-keys-cell = A to J, 1 to 10
battleship-keys-enter = Enter
battleship-keys-mark = M or right-click
battleship-keys-delete = Delete
battleship-keys-escape = Escape
battleship-key-move-over-the-chart = Move over the chart
battleship-key-go-to-that-column = Go to that column or row
battleship-key-fire-lay-or-pick = Fire; lay or pick up a ship
battleship-key-pencil-a-mark = Pencil a mark
battleship-key-turn-the-ship = Turn the ship
battleship-key-take-the-ship-back = Take the ship back to the dock
battleship-key-let-go = Let go of the ship
