## What `--help` and the man pages say. Words in `backticks`, flags and the names of levels are typed, and stay.

flags-usage = Usage:
flags-heading-commands = Commands
flags-heading-arguments = Arguments
flags-heading-options = Options
flags-heading-network = Network
flags-heading-bill = Tariff and bill
flags-heading-meter = Meter readings
flags-values = It takes { $values }.
flags-value = - { $value }: { $help }
flags-default = [default: { $value }]
flag-help = Print help
flag-help-command = Print this message, or the help of a command
flag-version = Print the version
flag-lang = Speak this language: { $tags }
about-terminal = Parlour in a terminal: four games and a home energy audit
about-terminal-end = In any game, type `help` for its commands.
about-window = Parlour: Mastermind, Dominoes, Battleship, GuessMaster and a home energy audit
about-window-end = Without a display, use parlour-cli.

about-mastermind = Find a hidden row of coloured stones, or have the computer find yours
about-dominoes = Lay a whole bag of dominoes
about-battleship = Sink the other fleet first, against the computer or over a network
about-guessmaster = Find a birthday
about-audit = Work out what a home's appliances cost to run
about-bot = A computer Battleship player that speaks the plain protocol
about-nearby = List the Battleship games that are announced on the local network
about-solve = Build a whole strategy and count its guesses
about-games = List, reopen or delete the games that you have begun, here or in the window
about-stats = Print, export or reset the statistics
about-manuals = Write man pages and shell completions into a folder

flag-window-target = mastermind, dominoes, battleship, guessmaster or audit; a deal code such as dominoes/hard/42; a friend's invitation or code; or a file to open
flag-window-level = Start a new game at this level
flag-window-deal = Start this numbered deal
flag-window-daily = Play today's deal, the same for everyone
flag-window-quiz = In GuessMaster: the quiz, where the flags above would play the classic game

flag-start-deal = Play this numbered deal
flag-start-daily = Play today's deal, the same for everyone
flag-start-load = Go on with a saved game
flag-start-resume = Go on with the latest unfinished game, from here or from the window
flag-start-mode = Another way to play, such as reverse in Mastermind or same-screen in Battleship
flag-start-puzzle = Solve a puzzle: of grade 1 to 5, `mistakes` from your own games, or else near your rating

flag-mastermind-level = easy, medium (the default), hard, extreme, super, bulls or custom
flag-mastermind-stones = Stones in the code, 2 to 6
flag-mastermind-colours = Colours to choose from, 2 to 10
flag-mastermind-rows = Guesses allowed, 1 to 20
flag-mastermind-no-repeats = No colour twice, in the code or in a guess
flag-mastermind-reverse = The computer guesses your code; the same as --mode reverse

flag-dominoes-level = beginner, easy, standard (the default), hard, puzzle or chain

flag-battleship-level = How well the computer shoots: easy, casual, medium (the default) or hard
flag-battleship-fleet = The ships' lengths, such as 4,3,2,1 [default: 5,4,3,3,2]
flag-battleship-apart = Ships may not touch, even at corners
flag-battleship-silent = Answer only hit or miss, and announce no sinkings
flag-battleship-turns = single (the default), again (a hit shoots again) or salvo; over a network the host's choice holds
flag-battleship-second = Let the other side start

flag-network-host = Wait for an opponent; a bare port is for this machine only, 0.0.0.0:PORT for the network
flag-network-invite-only = Seat only someone who has the invitation's code
flag-network-announce = Also show the game to the local network, under --name
flag-network-host-code = Print a short code, and wait at a relay for whoever has it
flag-network-join = Join a host: its invitation or its short code, or just its address if it is not Parlour
flag-network-knock = With an address from `nearby`: ask that Parlour for its seat, and encrypt the game
flag-network-relay = The relay for a short code: HOST:PORT, or the public magic-wormhole or least-authority
flag-network-name = The name that the opponent sees
flag-network-wait = How long to wait for a lost connection to come back
flag-network-fresh = Start a new game, although one is unfinished at this port or with this invitation

flag-bot-level = How well it plays: easy, casual, medium or hard
flag-bot-deal = Take its fleet and its luck from this number
flag-bot-second = Let the other side start
flag-bot-turns = single, again (a hit shoots again) or salvo; over a network the host's choice holds
flag-bot-sunk = Send and expect sunk(N) lines in the plain protocol

flag-nearby-seconds = How long to listen

flag-guessmaster-level = The category: all, people, countries, landmarks or things; --category is the same
flag-guessmaster-quiz = Play the quiz: five names, three guesses each, and points for being close
flag-guessmaster-players = Take turns at a quiz: two to six names, such as Ann,Bob
flag-guessmaster-entity = Begin with this person or thing; part of the name will do
flag-guessmaster-pack = Play your own pack: a table (CSV, xlsx or ods) with names and birthdays, a vCard file, or the title of one kept in the window
flag-guessmaster-encoding = The encoding of a CSV file that is not Unicode, such as windows-1250
flag-guessmaster-column = Which header of the pack holds what, such as born=Nacimiento, or sheet=NAME to choose a sheet; repeat it for each
flag-guessmaster-day-first = Read 3/9/2009 as September 3, when typed and in a pack that leaves it open
flag-guessmaster-month-first = Read 3/9/2009 as March 9, when typed and in a pack that leaves it open

flag-audit-file = A table of appliances (CSV, xlsx or ods), or a saved audit. Without it or --meter you are asked for each figure in turn
flag-audit-tariff = A tariff to rank: a URDB record, a tariff file or a list of prices; repeat it for each. The first is your own, unless a saved audit or the price flags give that
flag-audit-encoding = The encoding of a CSV file that is not Unicode, such as windows-1250
flag-audit-column = Which header holds what, such as watts=Potencia, or ignore=HEADER to leave a column out; repeat it for each
flag-audit-format = How to print the result
flag-audit-save = Also save the audit, to open in the window or here
flag-audit-save-tariff = Also save your own tariff to a file, for --tariff
flag-audit-report = Also write a report: a page to print (FILE.html) or a workbook (FILE.xlsx); repeat it for both

flag-format-table = For people: the costliest first, the totals, and what to do first
flag-format-csv = For spreadsheets; it can be read back
flag-format-json = For scripts

flag-audit-price = The price of a kWh beyond any tiers and outside any windows
flag-audit-tier = The price of the next KWH of a month; repeat it for each tier
flag-audit-window = The price during these hours of every day; repeat it for each window
flag-audit-weekday-window = As --window, from Monday to Friday only
flag-audit-weekend-window = As --window, on Saturday and Sunday only
flag-audit-standing = The standing charge of a month, or as it is billed: "53.8p per day", 150/year
flag-audit-standing-per-day = The standing charge of a day
flag-audit-tax = The tax on energy and standing charge
flag-audit-currency = The currency symbol, such as € or kr
flag-audit-co2 = The grams of CO2 in a kWh
flag-audit-bill = The kWh on a real bill, to see how much of it the list does not explain
flag-audit-bill-days = The days that the real bill covers, if not a month

flag-audit-meter = A file of readings or dated bills from your utility: CSV, a workbook, Green Button XML, NEM12, or a zip of them; repeat it for each file
flag-audit-meter-unit = The unit of the values: energy, or mean power
flag-audit-meter-values = Whether a value is that of its interval, or the meter's running total
flag-audit-meter-times = Whether a time marks the start or the end of its reading
flag-audit-day-first = Read 03/04/2024 as the 3rd of April
flag-audit-month-first = Read 03/04/2024 as March the 4th
flag-audit-meter-decimal = The mark before decimals
flag-audit-meter-rows = Read only the rows that have TEXT under HEADER, such as those of one meter
flag-audit-meter-clock = Keep the file's times, or move them to this computer's time zone, as is done for times in UTC

about-solve-mastermind = Play a strategy against every code; prints the total of guesses and the longest game
flag-solve-stones = Stones in a code, 2 to 6
flag-solve-colours = Colours, 2 to 10
flag-solve-no-repeats = No colour twice in a code or a guess, as in Bulls and Cows
flag-solve-strategy = How each guess is chosen
flag-solve-games = First print a line for each code: the guesses made, the last being the code
flag-solve-threads = Threads to use, 1 to 256 [default: one for each core]

flag-games-json = Print the list as JSON
flag-games-open = Go on with this game, or look back on it; the start of its id will do
flag-games-delete = Delete this game; its result stays in the statistics

flag-stats-csv = Print every game as a row of CSV
flag-stats-reset = Start afresh; the old statistics are kept in a file beside the new

flag-manuals-folder = Where to put the folders `man` and `completions`

## What follows a flag, in capitals

value-language = LANGUAGE
value-activity-file = ACTIVITY | FILE
value-addr-port = [ADDR:]PORT
value-address-code = ADDRESS | CODE
value-clock = CLOCK
value-days = DAYS
value-edge = EDGE
value-command = COMMAND
value-options = OPTIONS
value-folder = FOLDER
value-file = FILE
value-grade = GRADE
value-grams = GRAMS
value-header-text = HEADER=TEXT
value-hh-mm-hh-mm-p = HH:MM-HH:MM=P
value-id = ID
value-kind = KIND
value-kwh = KWH
value-kwh-p = KWH=P
value-label = LABEL
value-lengths = LENGTHS
value-mark = MARK
value-name = NAME
value-names = NAMES
value-per-day = PER_DAY
value-per-month = PER_MONTH
value-percent = PERCENT
value-relay = RELAY
value-role-header = ROLE=HEADER
value-rule = RULE
value-seconds = SECONDS
value-symbol = SYMBOL
value-unit = UNIT

## A command line that is refused

flags-unknown = There is no flag or argument '{ $flag }' here.
flags-no-such-command = There is no command '{ $name }'.
flags-name-a-command = Name a command: { $names }.
flags-needs-a-value = '{ $flag }' needs a value.
flags-wrong-value = '{ $value }' will not do for '{ $flag }'. { $reason }
flags-not-a-whole-number = It takes a whole number, written in digits and not too large.
flags-out-of-range = It takes a whole number from { $least } to { $most }.
flags-twice = '{ $flag }' can be given only once.
flags-conflict = '{ $flag }' cannot be used with '{ $other }'.
flags-missing = This is needed too: { $flags }.
flags-too-many-values = '{ $value }' is a value too many for '{ $flag }'.
flags-not-unicode = An argument is not UTF-8. Set the terminal to UTF-8.
flags-unreadable = The command line cannot be read.
flags-did-you-mean = Did you mean '{ $guess }'?
flags-try-help = For more, try --help.
flags-need-a-game = --level, --deal and --daily go with mastermind, dominoes, battleship or guessmaster.
