## Why a command cannot be carried out

session-nothing-to-undo = There is nothing to undo.
session-nothing-to-redo = There is nothing to redo.
session-at-the-start = The game is at its start.
session-over = The game is over.
session-over-try-the-review = The game is over, so there is no move left to hint at.
session-unfinished = Finish the game first.
session-elsewhere = Go back to your game first, with Escape.
session-a-move-stands = Between players, a move stands.
session-coach-takes-no-side = The coach takes no side between players.
session-no-coach = There is no coach in this mode.
session-explained = A puzzle is explained once it is over. Solve it, or give up.
session-own-mistake = A puzzle from your own game has no deal code. Save it to a file to send it.
session-no-deal = Nothing is dealt in this mode, so there is no deal to share or to play daily.
session-no-code = A pack of your own has no deal code, since nobody else has the pack.
session-too-long = This game has grown too long to be kept. Undo some moves, give up, or start a new one.

## A result for pasting to friends

share-heading = Parlour { $game }
share-heading-assisted = Parlour { $game } (assisted)
share-heading-daily = Parlour { $game }, daily deal of { $date }
share-heading-daily-assisted = Parlour { $game }, daily deal of { $date } (assisted)
share-not-a-code = "{ $text }" is not a deal code. A deal code looks like dominoes/hard/42.
share-own-pack = From a pack of my own, so there is no deal code.
share-own-mistake = From a game of my own, so there is no deal code.
