duel-mode = Two players
duel-classic = Classic
duel-custom = Custom
# The level and its options are typed, and stay English.
duel-no-such-level = Two players have one level, classic. Options may follow, as in classic-salvo or classic-silent-apart-4.3.2.1.
duel-first-player = Player 1
duel-second-player = Player 2
# In place of the name of a player who gave none, in a network game that is kept in the library. They fill every gap for
# a name in this file, so where "You" would need another case or verb, use a noun such as "Player".
duel-unnamed-own = You
duel-unnamed-opponent = Opponent
# These two are titles over a chart.
duel-fleet-of = { $player }'s fleet
duel-waters-of = { $player }'s waters
duel-caption = { $first } against { $second }
duel-caption-won =
    { $place ->
        [network] { $winner } beat { $loser } over the network
       *[here] { $winner } beat { $loser }
    }

duel-placing = { $player }, place your ships while { $other } looks away.
# $due is the number of shots in this turn.
duel-aiming =
    { $due ->
        [one] { $player }, choose a cell in { $other }'s waters.
       *[other] { $player }, aim at { $due } cells in { $other }'s waters.
    }
duel-over-to = Over to { $player }
duel-named = Player { $number } is { $name }.
duel-gave-up = { $player } gave up.
duel-won = { $player } won.
duel-banner-won = { $player } won
# Two names, each with the games that it has won: "Ann 2, Bob 1".
duel-score = { $first } { $won }, { $second } { $lost }
duel-your-score = You { $won }, { $second } { $lost }
# $score is duel-score.
duel-games = Games: { $score }.
# $result is a sentence; $one and $other are numbers of shots, and $first and $second names.
duel-share = { $result } Shots: { $one } by { $first }, { $other } by { $second }.

## The review

duel-review-measure = The first player's lead in hits
# $played is such as "B7: hit".
duel-review-played = { $player } at { $played }
# $grade is a letter, and $lesson is whole sentences.
duel-review-graded = { $player }, grade { $grade }: { $lesson }
duel-review-lesson = { $player }: { $lesson }

## In a terminal. Words in `backquotes` are typed, and stay English.

duel-rules = Two players share this screen. Each may give a `name`, hides a fleet with `place` or `random` and types `ready`; then take turns to name a cell such as B7.
# How a command is typed. Only the capitals are translated.
duel-typed-name = name NAME
duel-command-name = the name of the player whose turn it is
duel-terminal-cover = Over to { $player }, who types `show` once { $other } is looking away.

## In the window

duel-hand-over = Hand the screen to { $player }, who presses Space.
duel-look-away = { $other }, look away until { $player } is ready.
duel-i-am = I am { $player }
# The key.
duel-space = Space
duel-only-at-the-screen = Only the player at the screen can give up.
duel-players = Players
duel-name-of = Name of player { $number }
duel-games-won = Games won
duel-starts = { $player } fires first.
# $left is how many shots of a salvo are still to aim, and 0 where there are no salvos.
duel-turn-of =
    { $left ->
        [0] { $player }'s turn
        [1] { $player }: one more, and the salvo fires
       *[other] { $player }: { $left } shots to aim
    }
duel-shoots-again = Hit! { $player } shoots again
duel-placing-caption = { $player }'s fleet: { $other }, look away
# For a screen reader: a cell in that player's waters.
duel-cell = { $player }'s { $cell }
duel-review-key = Gold is the shot, blue the coach's
# Beside each level in the list.
duel-detail =
    { $turns ->
        [again] fire until you miss
        [salvo] a shot for each ship afloat
       *[single] one shot a turn
    }
