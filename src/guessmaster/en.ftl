## Dates and amounts. Throughout, $days is $count with its thousands marked.

guessmaster-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
guessmaster-date = { $month } { $day }, { $year }
guessmaster-span = { $first } to { $last }
# These two, or a bare year, are what the other messages call $period.
guessmaster-decade = the { $year }s
guessmaster-month-of-year = { $month } { $year }
guessmaster-days =
    { $count ->
        [one] { $days } day
       *[other] { $days } days
    }
# What the other messages call $share.
guessmaster-share = { $percent }%
guessmaster-share-tiny = under 1%
guessmaster-share-nearly-all = over 99%
# What the other messages call $standing.
guessmaster-under-par = { $guesses } under par
guessmaster-level-with-par = level with par
guessmaster-over-par = { $guesses } over par
# What the other messages call $entity.
guessmaster-entity = { $name }, born on { $date }

## The built-in packs

guessmaster-pack-all = All
guessmaster-pack-people = People
guessmaster-pack-countries = Countries
guessmaster-pack-landmarks = Landmarks
guessmaster-pack-things = Things

## Playing

guessmaster-question = Guess the birthday of { $name }.
guessmaster-question-described = Guess the birthday of { $name } ({ $about }).
guessmaster-answer-earlier = Incorrect. Try an earlier date.
guessmaster-answer-later = Incorrect. Try a later date.
guessmaster-answer-bingo = BINGO. You got it!!
guessmaster-already-ruled-out = That date was already ruled out.
guessmaster-only-day-left = Only { $date } is left.
guessmaster-days-left-between = It is between { $first } and { $last }.
guessmaster-clue-given = Clue: it is in { $period }.
guessmaster-gave-up = You gave up.
guessmaster-turn-too-late = { $date }: too late
guessmaster-turn-too-early = { $date }: too early
guessmaster-turn-right = { $date }: right
guessmaster-turn-clue = Clue: { $period }
guessmaster-won =
    You won in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }{ $clues ->
        [0] {""}
        [one] {" "}and { $clues } clue
       *[other] {" "}and { $clues } clues
    }, { $standing } (par { $par }): { $entity }.
guessmaster-lost =
    You lost after { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }{ $clues ->
        [0] {""}
        [one] {" "}and { $clues } clue
       *[other] {" "}and { $clues } clues
    } (par { $par }): { $entity }.
guessmaster-summary-found =
    Birthday { $place }: found in { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }{ $clues ->
        [0] {""}
        [one] {" "}and { $clues } clue
       *[other] {" "}and { $clues } clues
    }, { $standing }
guessmaster-summary-not-found =
    Birthday { $place }: not found after { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }{ $clues ->
        [0] {""}
        [one] {" "}and { $clues } clue
       *[other] {" "}and { $clues } clues
    }

## Refusals

guessmaster-outside-range = The birthday is outside the game's range. Widen the range.
guessmaster-game-over = This birthday is known. Go on to the next.
guessmaster-guess-year-out-of-range = The year is out of range. Guess one from 0001 to 9999.
guessmaster-no-more-clues = There are no more clues: the month is known. Guess the day.
guessmaster-too-many-guesses = A game has up to { $limit } guesses. Take some back, or give up.
guessmaster-unknown-category = There is no category "{ $text }". Choose all, people, countries, landmarks or things.
guessmaster-name-missing = The name is missing. Enter one.
guessmaster-name-too-long = The name is too long. Shorten it to { $limit } characters.
guessmaster-description-too-long = The description is too long. Shorten it to { $limit } characters.
guessmaster-birth-year-out-of-range = The year is out of range. Enter one from 0001 to 9999.
guessmaster-pack-needs-title = A pack needs a title of 1 to { $limit } characters.
guessmaster-pack-needs-birthday = A pack needs at least one birthday.
guessmaster-pack-too-large = A pack holds up to { $limit } birthdays and 3 MiB of text. Split it in two.
guessmaster-entity-twice = { $name }, born on { $date }, is in the pack already.
guessmaster-entity-not-found = The pack has nobody and nothing called "{ $name }". Check the spelling, or give part of the name.
guessmaster-several-names-fit = Several names fit, such as { $names }. Give more of the name.
# Given as the cause of a damaged file.
guessmaster-illegal-span = a range runs from an earlier date to a later, within the years 1 to 9999

## Typed dates

guessmaster-order-month-first = month first
guessmaster-order-day-first = day first
guessmaster-date-empty = The date is empty. Enter one such as March 9, 2009.
guessmaster-date-stray = "{ $text }" is not part of a date. Enter one such as March 9, 2009.
guessmaster-date-shape = A date needs one month, one day and one year, as in March 9, 2009.
guessmaster-date-short-year = Enter the year with four digits, as in 2009.
guessmaster-date-negative = A date has no negative numbers and no year 0. Enter a year from 0001 to 9999, with four digits.
guessmaster-date-no-such-month = There is no month { $month }. Enter a month from 1 to 12, or its name.
guessmaster-date-not-month-first = There is no month { $month }: the date order is set to month first. Swap the numbers, or set it to day first.
guessmaster-date-not-day-first = There is no month { $month }: the date order is set to day first. Swap the numbers, or set it to month first.
guessmaster-date-not-leap = { $year } is not a leap year, so its February has 28 days. Enter another day.
guessmaster-date-no-such-day = { $month } { $year } has no day { $day }. Enter a day from 1 to { $last }.
guessmaster-date-other-weekday =
    { $date } is a { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }. Correct the date, or leave the weekday out.

## Hints

guessmaster-hint-clue = It is in { $period }.
guessmaster-hint-only-day = Try { $date }: it is the only day left.
guessmaster-hint-two-days = Try { $date }: if it is not that, it is the day after.
guessmaster-hint-halve =
    Try { $date }: it halves the { $count ->
        [one] { $days } day
       *[other] { $days } days
    } left, and halving finds any of them within { $guesses ->
        [one] { $guesses } guess
       *[other] { $guesses } guesses
    }.

## The review

guessmaster-review-measure = Guesses that halving still needs
guessmaster-review-unit = guesses
guessmaster-played-clue = Took a clue
guessmaster-played-give-up = Gave up
guessmaster-review-found-last-day = BINGO: it was the only day left.
guessmaster-review-found =
    BINGO, out of { $count ->
        [one] { $days } day
       *[other] { $days } days
    }.
guessmaster-review-ruled-out =
    That date was ruled out already, so it removed none of the { $count ->
        [one] { $days } day
       *[other] { $days } days
    }.
guessmaster-review-narrowed =
    It removed { $share } of the { $count ->
        [one] { $days } day
       *[other] { $days } days
    }, leaving { $count_left ->
        [one] { $days_left } day
       *[other] { $days_left } days
    }; halving removes at least half.
guessmaster-review-clue =
    It gave away { $period }, which left { $count ->
        [one] { $days } day
       *[other] { $days } days
    }.
guessmaster-review-gave-up =
    With { $count ->
        [one] { $days } day
       *[other] { $days } days
    } left, halving needed at most { $guesses ->
        [one] { $guesses } more guess
       *[other] { $guesses } more guesses
    }.
guessmaster-lesson-wasted =
    { $guesses ->
        [one] { $guesses } guess was already ruled out: stay inside the range that is left.
       *[other] { $guesses } guesses were already ruled out: stay inside the range that is left.
    }
guessmaster-lesson-far-from-middle = { $date } removed only { $share } of the range. When you are unsure, guess the middle: { $middle } would have removed half.
guessmaster-lesson-gamble-paid = Guessing away from the middle paid off: the coach counts what you knew as luck.
guessmaster-lesson-keep-going =
    Keep going next time: halving needed at most { $guesses ->
        [one] { $guesses } more guess
       *[other] { $guesses } more guesses
    }.
guessmaster-lesson-no-guesses = Start with your best idea of the year, then halve what is left.
guessmaster-lesson-knew-more = You knew more than halving could, and it showed.
guessmaster-lesson-beat-par = You wasted next to nothing, and beat par.
guessmaster-lesson-wasted-nothing = You wasted next to nothing. To beat par, start from what you know of the name.

## The mode

guessmaster-mode = Birthdays

## Help in a terminal

guessmaster-console-rules = Welcome to GuessMaster! Type dates until one is the birthday; each answer says earlier or later. Par is the number of guesses that halving the range needs.
guessmaster-command-date = a guess, such as 2009-03-09, March 9 2009, or numbers alone in the order that is set
guessmaster-command-order = read 3/9/2009 as March 9, or as September 3
guessmaster-command-clue = the decade, then the year, then the month; `hint` gives it too
guessmaster-console-order-set =
    { $order ->
        [day-first] Dates are now read day first.
       *[month-first] Dates are now read month first.
    }
guessmaster-console-shuffled-again = The pack is used up, and has been shuffled again.
guessmaster-console-question = { $place } of { $count }: { $question }
guessmaster-console-possible =
    { $order ->
        [day-first] Possible: { $possible }. Par is at most { $most }. Numbers are read day first.
       *[month-first] Possible: { $possible }. Par is at most { $most }. Numbers are read month first.
    }
guessmaster-console-other-order = { $reason } To set it, type `{ $command }` or start with --{ $flag }.
guessmaster-console-left = { $first } to { $last }: { $count }
guessmaster-next = Next birthday
