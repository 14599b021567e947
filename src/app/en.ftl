## Files and the data folder

shell-saved = Saved to { $path }.
shell-not-saved = The file was not saved
shell-not-opened = The file was not opened
shell-game-not-opened = The game was not opened
shell-cannot-start = { $activity } cannot start
shell-cannot-deal = That game cannot be dealt
shell-file-trouble = A problem with Parlour's files
shell-not-saving = Not saved
shell-unsaved-work = Your latest moves and figures could not be written, and closing loses them. Make room on the disk, or Save them to another folder first.
shell-already-open = Parlour is already open on this data folder, and its window does not answer. Turn to that window, or close it and try again.

## The home screen

home-continue = Continue
home-nothing-to-continue = Games that you leave unfinished, here or in a terminal, wait for you here.
home-all-games = All my games…
home-more-to-continue = { $more } more unfinished…
home-daily-not-played = Not played yet
home-daily-play = Play
home-daily-streak = streak { $days ->
    [one] 1 day
   *[other] { $days } days
  }
home-help = Choose a card to start. Every game is kept as you leave it, and New never throws one away: Continue lists the unfinished ones, and Game > My games has them all.
home-help-coach = Each game has a coach. Ask it for a hint with its reason, watch it play, or go through a finished game with it.
home-help-daily = Today's deals are the same for everyone. Win one each day to keep a streak going.

## The list of games

library-reading = Reading your games…
library-unfinished = Unfinished ({ $count })
library-finished = Finished ({ $count })
library-none-unfinished = Nothing is waiting. A game is kept here from its first move.
library-none-finished = No game has been finished yet. Those that are can be reopened and reviewed here.
library-more = Show more
library-continue = Continue
library-open = Open
library-delete = Delete
library-delete-for-good = Delete for good
library-keep = Keep
library-really = Delete this game? The statistics stay as they are.
library-deleted = Deleted the game of { $game }.
library-button = { $label }: { $title }. { $which }. { $standing }
library-today = today, { $time }
library-yesterday = yesterday, { $time }

## Statistics

statistics-at-best =
    { $unit ->
        [tiles] tiles at best
        [shots] shots at best
       *[guesses] guesses at best
    }
statistics-spread =
    { $unit ->
        [tiles] Unaided games, by tiles
        [shots] Unaided games, by shots
       *[guesses] Unaided games, by guesses
    }
statistics-beside-the-coach =
    { $unit ->
        [tiles] Your tiles beside the coach's in the latest games: { $pairs }
        [shots] Your shots beside the coach's in the latest games: { $pairs }
       *[guesses] Your guesses beside the coach's in the latest games: { $pairs }
    }

menu-game = Game
menu-file = File

## The kinds of file in a dialog

chooser-saves = Parlour saves
chooser-tables = Tables
chooser-tariffs = Tariffs
chooser-pages = Web pages
chooser-workbooks = Workbooks
chooser-all = All files
