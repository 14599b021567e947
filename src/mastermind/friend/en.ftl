friend-mode = For a friend
friend-setting = Lay a code for your friend to find, while they look away.
friend-hidden = The code is hidden. Over to your friend.
friend-dropped = You lost: no code was set.

## In a terminal

friend-rules = One of you types a code while the other looks away, and the other then guesses it: exact stones have the right colour in the right place, and misplaced ones the right colour in the wrong place.
friend-command-row = the code, and after that each guess
friend-command-send = a deal code with this secret, for a friend who is somewhere else
friend-send = Send your friend { $code }. They paste it into Parlour's window, or run: parlour-cli mastermind --level { $level } --deal { $deal }

## In the window

friend-aim = Set a code, and see how soon your friend finds it.
friend-help = Lay a code in the first row. Hide it and hand over the screen, or copy a deal code to send. A game at this screen has no coach, and is not in your statistics.
friend-hide = Hide
friend-set-caption = Set a code
friend-here = Is your friend here? Lay the code in the first row while they look away, press Hide, and hand over.
friend-away = Somewhere else? Lay the code and send them a deal code, which does not show it. They paste it into Parlour.
friend-copy = Copy a deal code
friend-lay-first = Lay the whole code first.
friend-copied = { $code } is copied. Paste it into a message to your friend.
