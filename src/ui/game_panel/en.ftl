## The status line. A status says what to do now.

panel-new = A new game.
panel-dealt = Deal { $deal }.
panel-dealt-again = Deal { $deal }. You have seen it before, so this game counts as assisted.
panel-loaded = Loaded.
panel-resumed = Your game, as you left it.
panel-daily-resumed = The daily deal, as you left it.
panel-caught-up = This game has been played on in a terminal.
panel-undone = Undone. { $status }
panel-redone = Redone. { $status }
panel-restarted = The same deal, from the start. { $status }
panel-rewound = Gone back. { $status }
panel-playing-on = Playing on from here. { $status }
panel-back-to-game = Back to your game. { $status }
panel-watching = The coach is playing a copy of this deal. Escape goes back to your game.
panel-reviewing = The coach is going through your game…
panel-review-step = Step { $step }: { $played }. { $comment }
panel-coach-moved = Coach: { $what }
panel-hint = Hint: { $hint }
panel-no-hint = The coach has no move to suggest.
panel-coach-failed = The coach failed, through a fault in Parlour. Your game is as it was.
panel-copied-deal = Copied { $code }. Whoever pastes it into Parlour plays this deal.
panel-copied-result-and-deal = Copied your result and the deal code. It spoils nothing.
panel-copied-result = Copied the result. It spoils nothing.

## The toolbar, the side panel and the home screen

panel-level = Level
panel-level-tip = Start a new game at another level
panel-start = Start
panel-progress = { $level }, { $score } so far
panel-deal = Deal { $deal }
panel-daily-deal = Daily deal, { $date }
panel-assisted = assisted
panel-unaided = unaided
panel-what-assists = A hint, taking back a move that showed you something, or having seen the deal before makes a game assisted.
panel-coach = Coach
panel-thinking = Thinking…
panel-ask-the-coach = Ask the coach
panel-play-it = Play it
panel-watch = Watch
panel-well-played = Well played
panel-game-over = Game over
panel-new-game = New game
panel-review = Review
panel-close-review = Close review

## Watching the coach. A score is such as "4 guesses".

watch-caption = The coach is playing
watch-pause = Pause
watch-play = Play
watch-fast = Fast
watch-step = Step
watch-back = Back to game
watch-finished = The coach has finished.
watch-won = The coach won with { $score }.
watch-lost = The coach lost, after { $score }.
