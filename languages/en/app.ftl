## Files and the data folder

shell-mode = Way to play
shell-saved = Saved to { $path }.
shell-not-saved = The file was not saved
shell-not-opened = The file was not opened
shell-game-not-opened = The game was not opened
shell-cannot-start = { $activity } cannot start
shell-cannot-deal = That game cannot be dealt
shell-file-trouble = A problem with Parlour's files
shell-not-saving = Not saved
shell-unsaved-work = Your latest moves and figures could not be written, and closing loses them. Make room on the disk, or Save them to another folder first.
shell-muted = Sound is off.
shell-unmuted = Sound is on.
shell-quiz-flag = --quiz goes with guessmaster
shell-already-open = Parlour is already open on this data folder, and its window does not answer. Turn to that window, or close it and try again.

## The home screen

home-status = The daily games are the same for everyone. Win one each day for a streak.
home-today = Today: { $date }
home-games = Play any time
home-tool = Tool
home-card = { $activity }. { $tagline }
home-card-in-progress = { $activity }. { $tagline }. So far: { $progress }
home-puzzle = { $game } puzzle
home-daily-puzzle = Today's puzzle of { $game }: { $action }
home-daily-title = Daily { $game }
home-daily = Daily { $game }: { $standing }. { $streak }
home-streak =
    { $days ->
        [0] No daily streak
       *[other] { $days }-day streak
    }
home-past-days = Play a past day
home-all-games = All my games
home-more-to-continue =
    { $more ->
        [0] Finished ones too
       *[other] { $more } more unfinished
    }
home-continue = Continue
home-help = Choose a card to start. Every game is kept as you leave it, and New never throws one away: Continue lists the unfinished ones, and Game > My games has them all.
home-help-coach = Each game has a one-minute lesson and a coach. Ask it for a hint, watch it play, or go through a finished game with it.
home-help-daily = Today's games are the same for everyone. Win one each day to keep its streak going; the calendar has the days that you missed.
help-welcome = Welcome to Parlour
help-title = Help: { $activity }
help-picture = A picture of { $activity }
settings-language = Language
settings-as-the-system = As the system
settings-sound = Sound
settings-mute = Mute
settings-ask-before-help = Ask before the first help in a game
settings-offer-lessons = Offer a lesson in a game that is new to me

## Daily games

daily-not-played = Not played yet
daily-lost = Lost
daily-late = { $result } (late)
daily-play = Play
calendar-earlier = The month before
calendar-later = The month after
calendar-not-yet = Those days are still to come.
calendar-late = A past day's game is marked as late, and adds nothing to a streak.
calendar-today = Win today's game to keep its streak going. Choose another day to play one that you missed.
calendar-standing = { $game }: { $standing }
calendar-open = { $action } { $game }
calendar-weekday-letter =
    { $weekday ->
        [1] M
        [2] T
        [3] W
        [4] T
        [5] F
        [6] S
       *[7] S
    }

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

statistics-adding-up = Adding up…
statistics-failed = Adding up failed, through a fault in Parlour.
statistics-empty = No game has been finished yet.
statistics-none = { $game }: finish a game and it shows here.
statistics-tile = { $played } played, { $won } won
statistics-tile-quiz = { $played } played
statistics-level = Statistics level
statistics-too-few = Four games without help will show whether you are getting better.
statistics-played =
    { $count ->
       *[other] played
    }
statistics-won-alone =
    { $count ->
       *[other] won without help
    }
statistics-won-with-help =
    { $count ->
       *[other] won with help
    }
statistics-run = in a row now
statistics-longest-run = most in a row
statistics-at-best =
    { $unit ->
        [tiles] most tiles laid
        [shots] fewest shots
        [points] most points
        [tries] fewest tries
       *[guesses] fewest guesses
    }
statistics-spread =
    { $unit ->
        [tiles] Games without help, by tiles laid
        [shots] Wins without help, by shots
        [points] Quizzes without help, by points
        [tries] Solved without help, by tries
       *[guesses] Wins without help, by guesses
    }
statistics-review = Review: { $result }, { $when }
# What the charts show, for a screen reader. $usual and each of $all is a statistics-bar, and $measure a caption.
statistics-spread-finding = Most often { $usual }. In all: { $all }.
statistics-course = { $measure }: from { $first } to { $last } now, and { $best } at best.
statistics-chart-empty = The chart has no games yet.
statistics-bar =
    { $games ->
        [one] { $score } in 1 game
       *[other] { $score } in { $games } games
    }
statistics-skill = Your grade out of 100, game by game
statistics-rating = Your rating, puzzle by puzzle
statistics-rated =
    { $tries ->
        [one] Your rating is { $rating }, after 1 puzzle.
       *[other] Your rating is { $rating }, after { $tries } puzzles.
    }
statistics-past = Past games
statistics-daily-on = the daily game of { $date }
statistics-not-kept = Only the result of this game is left.
statistics-reset-button = Reset…
statistics-reset-title = Reset the statistics?
statistics-reset-warning = Every game's figures and streaks start again from nothing. The old ones are kept in a file.
statistics-reset-confirm = Reset statistics
statistics-not-reset = The statistics were not reset

menu-game = Game
menu-file = File

## The kinds of file in a dialog

chooser-saves = Parlour saves
chooser-tables = Tables
chooser-tariffs = Tariffs
chooser-pages = Web pages
chooser-workbooks = Workbooks
chooser-all = All files

## The menus, the zoom and the files

menu-edit = Edit
menu-view = View
menu-help = Help
chooser-open = Open
chooser-save-as = Save as
zoom-needs-room = Make the window larger to zoom in further.
zoom-largest = This is the largest zoom.
zoom-smallest = This is the smallest zoom.
chooser-is-open = A file dialog is already open. Finish with it first.
chooser-replace-title = Replace the file?
chooser-replace = Replace
chooser-open-title = Open a file
chooser-open-file = Open file
chooser-save-title = Save to a file
chooser-save-file = Save file
chooser-no-dialog = The system showed no file dialog, so type where the file is.
chooser-path = Path
chooser-no-path = Type the path of a file first.
menu-name = { $name } menu
shell-call = { $activity }: { $call }
zoom-now = Zoom { $zoom }.
chooser-exists = { $path } is already there.

## When something fails

fault-closed =
    Parlour had to close: { $cause }

    Start it again to go on from your last move.

    { $log }
fault-no-window =
    Parlour cannot open its window: { $cause }

    Everything also works in a terminal: try `parlour-cli --help`.

    { $log }
fault-beside =
    This is a fault in Parlour: { $cause }

    Your games are kept. If something has stopped working, start Parlour again.

    { $log }
fault-in-the-terminal = Parlour has failed, through no fault of yours: { $cause }
fault-log = The details are in { $path }
# The next four are a $cause of fault-no-window.
fault-display = the display cannot be used ({ $error }).
fault-graphics = it needs OpenGL 2 or later. Install or update the graphics driver. ({ $error })
fault-no-wayland = there is no display (Wayland's { $socket } does not answer).
fault-no-display = there is no display (neither DISPLAY nor WAYLAND_DISPLAY is set).
fault-unknown = an unknown fault
fault-no-log = No log could be written.
fault-beside-title = A part of Parlour failed
shell-quit-parlour = Quit Parlour

## About

credits-licence = Licence
credits-licence-text = Parlour is free software, under the MIT or the Apache 2.0 licence as you choose.
credits-birthdays = Birthdays
credits-birthdays-text = Dates come from English Wikipedia and DBpedia (CC BY-SA), Wikidata (CC0) and the CIA World Factbook (public domain). The selection, categories and descriptions are model-labelled.
credits-appliances = Appliances
credits-appliances-text = Typical figures come from the US Department of Energy, David MacKay's Sustainable Energy – Without the Hot Air, the Florida Solar Energy Center and utilities' charts; some are model-estimated. Hours of the day come from NREL's OpenStudio-HPXML and ResStock, and BDEW's standard load profiles.
credits-type = Type
credits-type-text = Inter, by the Inter Project Authors, under the SIL Open Font License 1.1.
credits-libraries = Licences of the libraries
credits-folder = Your games and statistics are in
credits-licences = Licences
credits-licences-text = Parlour is built with these libraries and this font. Their licences are given as their authors wrote them.
credits-version = Version { $version }. Four games and a home energy audit.
credits-translations = Languages
credits-translations-text = Parlour is written in English. Its translations were made by a language model, and no native speaker has checked them.

## The other sheets

deal-sheet-code = Deal code
deal-sheet-note = The game, the level and the number. You can also paste one straight into the window.
deal-sheet-play = Play this deal
deal-sheet-title = Play a deal
help-keys = Keys
help-everywhere = Everywhere
help-switch = Switch activity
help-tab-keys = Tab, F10
help-tab = Next control, the menus
shell-close-title = Close Parlour?
shell-close = Close Parlour
settings-symbols = Mark stones with symbols in place of letters
settings-reduce-motion = Reduce motion
settings-theme = Theme
settings-light = Light
settings-dark = Dark
settings-zoom = Zoom
settings-dates = Dates
settings-month-first = Month first
settings-day-first = Day first
settings-currency = Currency
settings-currency-note = for a new audit; empty is as the system
help-key-range = { $first } to { $last }
