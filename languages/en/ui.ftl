other-rules-title = Other rules
other-rules-button = Other rules…
command-library = My games
command-import = Import…
command-new = New
command-restart = Restart
command-give-up = Give up
command-daily = Today's game
command-undo = Undo
command-redo = Redo
command-hint = Hint
command-watch = Watch the coach
command-review = Review
command-lesson = Take the lesson
command-copy-deal = Copy deal code
command-copy-result = Copy result
command-save = Save
command-export = Export CSV…
command-load = Load
command-play-deal = Play a deal code…
command-home = Home
command-calendar = Calendar
command-statistics = Statistics
command-settings = Settings
command-mute = Mute or unmute
# These two are for a screen reader.
command-say-again = Say that again
command-say-position = Read the position
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-zoom-reset = Actual size
command-help = Help
command-about = About Parlour
command-quit = Quit
command-new-tip = Start afresh
command-restart-tip = The same game from the start
command-hint-tip = A hint, a step at a time: where to look, what follows, then the move
command-watch-tip = The coach plays this game out
command-review-tip = Go through the game with the coach
command-copy-result-tip = Copy how it went, with no spoilers, to paste to a friend
command-save-tip = Save to a file
command-load-tip = Load from a file

## Notes

notes = Notes
notes-check = Check my notes
notes-all-follow = All your notes follow from what you have seen.
counts-as-help = counts as help

## Reading a puzzle's hint or explanation

teller-explanation = The proof
teller-close = Close
teller-skip = Skip ahead and do it
teller-back = Back
teller-next = Next
teller-at-first = This is the first part.
teller-at-last = This is the last part.
teller-place = { $number } of { $count }
teller-key-read = Read on, or back, in a hint or the explanation

## Dialogs, and the keys as they are marked

dialog-close = Close
dialog-ok = OK
dialog-cancel = Cancel
# Wherever a message names this key, it must use this word: a Mac swaps it for the next.
key-ctrl = Ctrl
key-mac-command = Command
key-mac-control = Control
key-shift = Shift
key-comma = Comma
key-plus = Plus
key-minus = Minus

## A text field, as a screen reader comes to it

field-holds = { $name }: { $text }
field-holds-selected = { $name }: { $text }, selected
