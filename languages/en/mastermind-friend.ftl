### One player sets a code for another. See the head of mastermind.ftl.
### A "deal code" is a line of text that names a game, and is not the code of stones.

friend-mode = For a friend
friend-setting = Lay a code for your friend to find, while they look away.
friend-hidden = The code is hidden. Over to your friend.
friend-dropped = You lost: no code was set.

## In a terminal

friend-rules = One of you types a code while the other looks away, and the other then guesses it: exact stones have the right colour in the right place, and misplaced ones the right colour in the wrong place.
friend-command-row = the code, and after that each guess
friend-command-send = a deal code with this secret, for a friend who is somewhere else
# $code is a deal code. The command at the end is typed, and stays.
friend-send = Send your friend { $code }. They paste it into Parlour's window, or run: parlour-cli mastermind --level { $level } --deal { $deal }

## In the window

friend-aim = One of you sets a code, and the other finds it in as few rows as possible.
friend-help = Lay a code in the first row. Hide it and hand over the screen, or copy a deal code to send. A game at this screen has no coach, and is not in your statistics.
# A small button on the board. One short word.
friend-hide = Hide
friend-set-caption = Set a code
friend-here = Is your friend here? Lay the code in the first row while they look away, press Hide, and hand over.
friend-away = Somewhere else? Lay the stones, and send your friend a deal code: a line of text that keeps them secret. They press Ctrl+V anywhere in Parlour.
friend-copy = Copy a deal code
friend-got-one = Did a friend send you a deal code?
friend-over-caption = Over to your friend
friend-over = The code is hidden. Friend, fill a row and press Check.
friend-lay-first = Lay the whole code first.
# $code is a deal code.
friend-copied = { $code } is copied. Paste it into a message to your friend.
