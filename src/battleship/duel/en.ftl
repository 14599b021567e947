duel-mode = Same screen
duel-classic = Classic
duel-custom = Custom
duel-no-such-level = Two players have one level, classic. Options may follow, as in classic-silent-apart-4.3.2.1.
duel-first-player = Player 1
duel-second-player = Player 2
duel-fleet-of = { $player }'s fleet
duel-waters-of = { $player }'s waters

duel-one-shot-a-turn = You have had this turn's shot. End your turn.
duel-fire-first = Take your shot before you end your turn.

duel-placing = { $player }, place your ships while { $other } looks away.
duel-aiming = { $player }, choose a cell in { $other }'s waters.
duel-fired = { $shot } Press Enter to end your turn and hide your fleet.
duel-over-to = Over to { $player }
duel-gave-up = { $player } gave up.
duel-won = { $player } won.
duel-share = { $result } Shots: { $first } by Player 1, { $second } by Player 2.

## In a terminal

duel-rules = Two players share this screen. Each hides a fleet with `place` or `random` and types `ready`; then take turns to name a cell such as B7.
duel-command-pass = end your turn and hide your fleet; Enter does it too
duel-terminal-cover = Over to { $player }, who types `show` once { $other } is looking away.

## In the window

duel-hand-over = Hand the screen to { $player }, who presses Space.
duel-look-away = { $shot } { $other }, look away.
duel-i-am = I am { $player }
duel-space = Space
duel-press-enter = Press Enter to end your turn
duel-end-turn = End turn
duel-only-at-the-screen = Only the player at the screen can give up.
duel-classic-detail = five ships, which may touch
