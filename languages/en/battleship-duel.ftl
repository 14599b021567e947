duel-mode = Two players
duel-classic = Classic
duel-custom = Custom
duel-no-such-level = Two players have one level, classic. Options may follow, as in classic-salvo or classic-silent-apart-4.3.2.1.
duel-first-player = Player 1
duel-second-player = Player 2
duel-fleet-of = { $player }'s fleet
duel-waters-of = { $player }'s waters
duel-caption = { $first } against { $second }
duel-caption-won =
    { $place ->
        [network] { $winner } beat { $loser } over the network
       *[here] { $winner } beat { $loser }
    }

duel-placing = { $player }, place your ships while { $other } looks away.
duel-aiming =
    { $due ->
        [one] { $player }, choose a cell in { $other }'s waters.
       *[other] { $player }, aim at { $due } cells in { $other }'s waters.
    }
duel-over-to = Over to { $player }
duel-named = Player { $number } is { $name }.
duel-gave-up = { $player } gave up.
duel-won = { $player } won.
duel-score = { $first } { $won }, { $second } { $lost }
duel-your-score = You { $won }, { $second } { $lost }
duel-games = Games: { $score }.
duel-share = { $result } Shots: { $one } by { $first }, { $other } by { $second }.

## The review

duel-review-measure = The first player's lead in hits
duel-review-played = { $player } at { $played }
duel-review-graded = { $player }, grade { $grade }: { $lesson }
duel-review-lesson = { $player }: { $lesson }

## In a terminal

duel-rules = Two players share this screen. Each may give a `name`, hides a fleet with `place` or `random` and types `ready`; then take turns to name a cell such as B7.
duel-command-name = the name of the player whose turn it is
duel-terminal-cover = Over to { $player }, who types `show` once { $other } is looking away.

## In the window

duel-hand-over = Hand the screen to { $player }, who presses Space.
duel-look-away = { $other }, look away until { $player } is ready.
duel-i-am = I am { $player }
duel-space = Space
duel-only-at-the-screen = Only the player at the screen can give up.
duel-players = Players
duel-name-of = Name of player { $number }
duel-games-won = Games won
duel-starts = { $player } fires first.
duel-turn-of =
    { $left ->
        [0] { $player }'s turn
        [1] { $player }: one more, and the salvo fires
       *[other] { $player }: { $left } shots to aim
    }
duel-shoots-again = Hit! { $player } shoots again
duel-placing-caption = { $player }'s fleet: { $other }, look away
duel-cell = { $player }'s { $cell }
duel-review-key = Gold is the shot, blue the coach's
duel-detail =
    { $turns ->
        [again] fire until you miss
        [salvo] a shot for each ship afloat
       *[single] one shot a turn
    }
