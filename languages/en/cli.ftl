## Starting a game

start-nothing-to-resume = There is no such unfinished game of { $game }. `parlour-cli games` lists those that are kept.
start-no-such-mode = { $game } has no mode "{ $name }". It has { $modes }.
start-not-over-a-network = A network game has no daily deal, mode or save, and resumes by itself. Leave out --daily, --mode, --load and --resume.
start-two-have-no-level = Two players at one screen have no computer to set a level for. Leave out --level.

## The list of games

games-none = No games have been begun yet.
games-deleted = Deleted the game of { $game } with the id { $id }.
games-no-such-id = No game has an id that starts with "{ $id }". `parlour-cli games` lists them.
games-ambiguous-id = Several games have an id that starts with "{ $id }". Give more of it; --json prints whole ids.
games-column-id = Id
games-column-played = Last played
games-column-game = Game
games-column-which = Level and deal
games-column-standing = Standing

## Writing a file

writing-saved = Saved to { $file }.
writing-backed-up = { $name } held something else, which is kept as { $backup }.
writing-replace = { $name } holds something else. Replace it? [y/N]
writing-declined = Nothing was written. Choose another name.
writing-over-the-table = --save would replace { $name }, the table that is being read. Choose another name, such as home.parlour.

## Reading lines

# What can be typed to say yes, in lower case, with spaces between. [y/N] in a question shows the shortest.
terminal-yes = y yes
terminal-line-too-long = That line is too long: the limit is { $bytes } bytes.
terminal-not-utf8 = That key did not arrive as UTF-8, so the line is cleared. Set the terminal to UTF-8, or type it without that key.
terminal-network-kept = The game is kept. Give the same command again to go on with it, while your opponent waits.

## The audit's tariffs

cli-tariff = Tariff
cli-tariff-year = A year
cli-tariff-against = Against yours
cli-tariff-moved = With loads moved
cli-tariff-mine = yours
cli-tariff-month = Month
cli-tariff-prices = { $number }. { $name }: { $prices }.
cli-is-a-tariff = This is a tariff. Give it after --tariff.
cli-is-a-meter-file = These are meter readings. Give them after --meter.
cli-report-kind = A report's name ends in .html or .xlsx.
cli-typical-price = Using a typical price of { $price } a kWh. Give your own with --price.
cli-no-such-role = --column knows no role "{ $role }". A list of appliances has { $appliances }. A meter file has { $meters }.
stats-rating =
    { $tries ->
        [one] { $game }: rating { $rating } after 1 puzzle. Daily streak: { $days }.
       *[other] { $game }: rating { $rating } after { $tries } puzzles. Daily streak: { $days }.
    }
start-mistakes-have-no-number = Puzzles from your own mistakes have no numbers. Leave out --deal and --daily, or give a grade.

## Battleship over a network

terminal-name-a-relay = A short code needs a relay, the same for both players. Add --relay HOST:PORT for your own, or --relay { $public } for a public one, which other people run.
terminal-no-such-turns = The rules of turns are { $rules }.
terminal-resume-by-code = { $ending } To resume the game, use --host-code with the same relay.
terminal-nearby =
    { $count ->
        [0] No game is announced on this network.
       *[other] To join one: parlour-cli battleship --join ADDRESS:PORT, with --knock for a Parlour.
    }

## The statistics

stats-none = No games have been finished yet.
stats-column-level = Level
stats-column-played = Played
stats-column-unaided = Won unaided
stats-column-assisted = Won assisted
stats-column-streak = Streak
stats-column-best-streak = Best streak
stats-column-best = Best
stats-note = { $game }, { $level }: { $note }
stats-daily-streak =
    { $days ->
        [one] { $game }, daily streak: { $days } day.
       *[other] { $game }, daily streak: { $days } days.
    }

## Solving Mastermind

solve-no-such-strategy = There is no such strategy.
solve-progress = Solving { $codes } codes with { $strategy }
solve-result = total { $total } worst { $worst }
