repl-name-the-file = Name the file, as in `{ $verb } game.parlour`.
repl-over = The game is over. Type `review` to go through it, or `new`.
repl-hint = Hint: { $hint }
repl-nudge = Nudge: { $nudge }
repl-fact = Fact: { $fact }
repl-seen-before = You have seen this deal before, so this game counts as assisted.
repl-kept = Your game is kept. Go on with `parlour-cli { $game } --resume`, or in the window.

repl-coach-says = Coach: { $hint }
repl-coach-won = The coach won. Your own game is as you left it.
repl-coach-did-not-win = The coach did not win. Your own game is as you left it.
repl-review = Review
repl-review-later = The review comes when the game is over. Play on, or type `giveup`.
repl-no-such-step = The review has steps 1 to { $steps }. Name one of them.
repl-step = { $played }. { $comment }
repl-step-with-better = { $played }. The coach: { $better }. { $comment }
repl-turning-point = Turning point: step { $step }. Type `review { $step }` to play on from there.

## What each command does

repl-help-show = the position
repl-help-undo = take a move back, or play it again
repl-help-nudge = a hint a step at a time: where to look, then a fact, then the move; it counts as help too
repl-help-hint = the coach's move and its reason; the game then counts as assisted
repl-help-watch = the coach plays this deal out; your own game stays as it is, and counts as assisted
repl-help-review = the coach goes through the game that just ended; `review N` plays on from step N
repl-help-new = another game; this one is kept
repl-help-restart = the same game from the start
repl-help-giveup = end the game
repl-help-share = the result, with no spoilers
repl-help-save = write the game to a file, or go on with one
repl-help-help = this list
repl-help-quit = leave; the game is kept, and --resume goes on with it
# How a command is typed. Only the capitals are translated.
repl-typed-save = save FILE, load FILE
