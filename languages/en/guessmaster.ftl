## Throughout, $days and $number are $count with its thousands marked, and $date is a whole date, as in "March 30, 1968".
## A $name comes without an article, and its gender is not known: word the sentence so that neither is needed, as with a colon.
## $kind is person, country, landmark or thing; or own, for a name of the player's own pack, which is most often a person's.
## $clue is decade, year or month, and its $period is then such as "1960" (the decade's first year), "1968" or "March 1968".
## $grain is year, month or day, and what it goes with is then such as "1968", "March 1968" or "March 30, 1968".
## Where English has a choice with one branch, add the branches that your language needs, or keep the one.
## Halving is always guessing the middle of what is left, and par, as in golf, is the number of guesses that it needs.

## Dates and amounts

# This, or a single date, is what the other messages call $possible. They should put it after a colon.
guessmaster-span = { $first } to { $last }
guessmaster-birthdays =
    { $count ->
        [one] { $number } birthday
       *[other] { $number } birthdays
    }
# These two, or a figure such as "9%", are what the other messages call $share.
guessmaster-share-tiny = under 1%
guessmaster-share-nearly-all = over 99%
# What the other messages call $standing.
guessmaster-under-par = { $guesses } under par
guessmaster-level-with-par = level with par
guessmaster-over-par = { $guesses } over par
# What the other messages call $entity.
guessmaster-entity =
    { $kind ->
       *[other] { $name }, born on { $date }
    }
guessmaster-solution = { $name }: { $date }.

## The built-in packs

# The titles of the levels: about 12 letters fit.
guessmaster-pack-all = All
guessmaster-pack-people = People
guessmaster-pack-countries = Countries
guessmaster-pack-landmarks = Landmarks
guessmaster-pack-things = Things

## Playing

# Only ever of a name of the player's own.
guessmaster-question = Guess the birthday of { $name }.
guessmaster-question-described =
    { $kind ->
       *[other] Guess the birthday of { $name } ({ $about }).
    }
guessmaster-answer-earlier = Incorrect. Try an earlier date.
guessmaster-answer-later = Incorrect. Try a later date.
guessmaster-answer-bingo = BINGO. You got it!!
guessmaster-already-ruled-out = That date was already ruled out.
guessmaster-only-day-left = Only { $date } is left.
guessmaster-days-left-between = It is between { $first } and { $last }.
guessmaster-clue-given = Clue: it is in { $clue ->
        [decade] the { $period }s
       *[other] { $period }
    }.
guessmaster-gave-up = You gave up.
# These four are what the other messages call $turn.
guessmaster-turn-too-late = { $date }: too late
guessmaster-turn-too-early = { $date }: too early
guessmaster-turn-right = { $date }: right
guessmaster-turn-clue = Clue: { $clue ->
        [decade] the { $period }s
       *[other] { $period }
    }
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
# $place says which birthday of the pack it was: 1 for the first.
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
# The five categories are typed, and stay English.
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

## Typed dates. Write each example as your language does, so that it can be typed.

guessmaster-date-empty = The date is empty. Enter one such as March 9, 2009.
guessmaster-date-stray = "{ $text }" is not part of a date. Enter one such as March 9, 2009.
guessmaster-date-shape = A date needs one month, one day and one year, as in March 9, 2009.
guessmaster-date-short-year = Enter the year with four digits, as in 2009.
guessmaster-date-negative = A date has no negative numbers and no year 0. Enter a year from 0001 to 9999, with four digits.
# Here and in the next two, $month is a number.
guessmaster-date-no-such-month = There is no month { $month }. Enter a month from 1 to 12, or its name.
guessmaster-date-not-month-first = There is no month { $month }: the date order is set to month first. Swap the numbers, or set it to day first.
guessmaster-date-not-day-first = There is no month { $month }: the date order is set to day first. Swap the numbers, or set it to month first.
guessmaster-date-not-leap = { $year } is not a leap year, so its February has 28 days. Enter another day.
# $month is a name.
guessmaster-date-no-such-day = { $month } { $year } has no day { $day }. Enter a day from 1 to { $last }.
guessmaster-date-other-weekday = { $date } is a { $weekday }. Correct the date, or leave the weekday out.

## Hints

guessmaster-hint-clue = It is in { $clue ->
        [decade] the { $period }s
       *[other] { $period }
    }.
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
# After a figure with decimals, as in "1.5 guesses".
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
    It gave away { $clue ->
        [decade] the { $period }s
       *[other] { $period }
    }, which left { $count ->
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
# $comment is one of the sentences of the review.
guessmaster-comment-knew = { $comment } It was much nearer than the middle, so you knew something.
guessmaster-lesson-gamble-paid = Taken together, your guesses away from the middle paid off.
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

guessmaster-mode = Classic

## Help in a terminal

guessmaster-console-rules = Welcome to GuessMaster! Type dates until one is the birthday; each answer says earlier or later. Par is the number of guesses that halving the range needs.
# Stands in the list of commands for any date.
guessmaster-typed-date = DATE
guessmaster-command-date = a guess, such as 2009-03-09, March 9 2009, or numbers alone in the order that is set
guessmaster-command-order = read 3/9/2009 as March 9, or as September 3
# `hint` is typed, and stays English.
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
# $reason is a sentence; $command and $flag are typed.
guessmaster-console-other-order = { $reason } To set it, type `{ $command }` or start with --{ $flag }.
guessmaster-console-left =
    { $count ->
        [one] { $first } to { $last }: { $days } day
       *[other] { $first } to { $last }: { $days } days
    }
guessmaster-console-read-as = Read as { $date }.
guessmaster-next = Next birthday

## The ladder of a hint. $early and $late are guesses: a year, a month and a year, or a date.

guessmaster-look = Look at the days that are still possible. Which guess would rule out as many of them if the answer is earlier as if it is later?
guessmaster-fact-between =
    { $count ->
        [one] { $early } was too early and { $late } too late, which leaves { $days } day.
       *[other] { $early } was too early and { $late } too late, which leaves { $days } days.
    }
guessmaster-fact-after =
    { $count ->
        [one] { $early } was too early, which leaves { $days } day.
       *[other] { $early } was too early, which leaves { $days } days.
    }
guessmaster-fact-before =
    { $count ->
        [one] { $late } was too late, which leaves { $days } day.
       *[other] { $late } was too late, which leaves { $days } days.
    }
guessmaster-fact-open =
    { $count ->
        [one] It is one of { $days } day.
       *[other] It is one of { $days } days.
    }
guessmaster-fact-halving =
    { $count ->
        [one] A guess in the middle leaves at most { $days } day.
       *[other] A guess in the middle leaves at most { $days } days.
    }

## The lesson of the classic game

guessmaster-topic-day = A guess is a day
guessmaster-topic-halve = The middle rules out half
guessmaster-topic-exact = Only the exact day wins
guessmaster-teach-first = Find the exact day on which Darwin was born. To be quick, the month is given. Begin in the middle, right or wrong: click { $date } on the timeline, under the blue flag.
guessmaster-teach-halve = Each answer says earlier or later, and the timeline zooms in on what is left. When you have no idea, guess the middle: it rules out half.
guessmaster-teach-finish = Go on until you hit the day. You can also type a date and press Enter.
guessmaster-teach-done = Bingo! In a real game it could be any day since 1750. Always guessing the middle, called halving, takes 17 guesses at most. If you know roughly when it was, start there and beat that.

## In the window

# A verb, on a button with room for about 10 letters.
guessmaster-guess = Guess
guessmaster-your-guess = Your guess
# These, and the next three named "field", stand in the empty field. About 25 letters fit.
guessmaster-field-month-first = month/day/year
guessmaster-field-day-first = day/month/year
guessmaster-field-year = a year, or a date
guessmaster-write-it-out = Or write it out, as in March 9, 2009. A year alone moves the marker there.
guessmaster-field-month = a month, or a day
guessmaster-field-day = a day
guessmaster-year-is-settled = The year can be left out, as in March, or March 9.
guessmaster-month-is-settled = The day alone will do, as in 9.
guessmaster-hindsight = That is the answer, but you could not have known it then. Which date was best on what you could see?
guessmaster-year-will-do = A year will do. A month or a day, as in March 2009, can earn more.
# Here and on the three flags, $date may also be a year, or a month and a year.
guessmaster-ruled-out = { $date } is ruled out. Choose from { $possible }.
guessmaster-moves-marker =
    { $grain ->
       *[other] Enter moves the marker to { $period }. That costs no guess.
    }
guessmaster-marker-moved = The marker is at { $date }. Enter guesses it; Up and Down move it.
guessmaster-enter-quits = Enter closes Parlour. The game is kept.
# $reason is a sentence.
guessmaster-see-settings = { $reason } The order is in Settings.
guessmaster-flag-you = You: { $date }
guessmaster-flag-coach = Coach: { $date }
guessmaster-flag-ruled-out = Ruled out: { $date }
guessmaster-left =
    { $count ->
        [one] 1 possible day
       *[other] { $days } possible days
    }
# For a screen reader. $left is a sentence.
guessmaster-timeline =
    { $count ->
        [one] Timeline: { $days } day. { $left }
       *[other] Timeline: { $days } days. { $left }
    }
# As in "New to the classic game?"
guessmaster-classic-name = the classic game
# A and C are grades, which stay as they are.
guessmaster-grading = Halving earns a C. For more, use what you know of the name.
guessmaster-place-in-pack = { $place } of { $count } in the pack
# In capitals above the name. $group is one of the next four, or the title of the player's pack.
guessmaster-card = { $place } · { $group }
guessmaster-kind-person = Person
guessmaster-kind-country = Country
guessmaster-kind-landmark = Landmark
guessmaster-kind-thing = Thing
guessmaster-status-won = You won. { $name }: { $date }.
guessmaster-status-lost = You lost. Enter goes on to the next birthday.
# This and the next stand under a large figure.
guessmaster-so-far =
    { $guesses ->
        [one] guess so far
       *[other] guesses so far
    }
guessmaster-halving-needs = more at most, by halving
guessmaster-clue-decade = Tell me the decade
guessmaster-clue-year = Tell me the year
guessmaster-clue-month = Tell me the month
guessmaster-month-known = The month is known.
guessmaster-own-packs = Your family, class or team
guessmaster-my-packs = My packs…
guessmaster-beat-halving =
    { $guesses ->
        [one] 1 guess fewer than halving needs for this date.
       *[other] { $guesses } guesses fewer than halving needs for this date.
    }
guessmaster-as-halving = As many guesses as halving needs for this date.
guessmaster-behind-halving =
    { $guesses ->
        [one] 1 guess more than halving needs for this date.
       *[other] { $guesses } guesses more than halving needs for this date.
    }
guessmaster-enter-guesses =
    { $grain ->
       *[other] Enter guesses { $period }.
    }
guessmaster-welcome = Can you find the birthday?
guessmaster-how = Click the timeline, or type a date.
guessmaster-it-was = It was { $date }.
guessmaster-you-guessed = You guessed { $date }.
guessmaster-was-ruled-out = { $date } was already ruled out.
guessmaster-shuffled = The pack is used up, and shuffled again.
# The three leaves of a tear-off calendar, in capitals: about six letters fit.
guessmaster-leaf-month = MONTH
guessmaster-leaf-day = DAY
guessmaster-leaf-year = YEAR
# A band of the timeline, which begins with the year $first and is 10, 100 or 1000 $years long. It is shown where it fits.
guessmaster-band =
    { $years ->
       *[other] { $first }s
    }
# On a flag in the game's picture.
guessmaster-picture = Earlier or later?

## The list of guesses, and a guess in the review. A guess removes the days that it rules out.

guessmaster-removed = What each guess removed
# Which way the birthday lies from the guess.
guessmaster-row-earlier = earlier
guessmaster-row-later = later
guessmaster-row-bingo = BINGO
# For a screen reader. Here $number counts the guesses.
guessmaster-row-found = Guess { $number }, { $turn }
guessmaster-row-missed = Guess { $number }, { $turn }; removed { $share }
guessmaster-unlisted =
    { $count ->
       *[other] and { $number } before these
    }
# Each stands before a bar and a $share. About 25 letters fit.
guessmaster-bar-own = Your guess removed
guessmaster-bar-halving = Halving removes

## Help in the window

guessmaster-tagline = Find the birthday: earlier or later?
guessmaster-aim = Find the exact birthday in as few guesses as you can.
guessmaster-help-answers = Each answer tells you to try an earlier or a later date, and the timeline zooms in on the days that are left.
guessmaster-help-dates = Click the timeline, or type a date in any usual form: 2009-03-09, March 9 2009 or 3/9/2009. A year alone, or a month and a year, moves the marker there and costs nothing.
guessmaster-help-par = Always guessing the middle of what is left is called halving. Use what you know to beat it.
guessmaster-help-packs = Under My packs you can add your family, class or team, by typing or pasting, or from a spreadsheet or an address book.
# The names of keys, and then what they do.
guessmaster-keys-any = Any letter or digit
guessmaster-keys-enter = Enter
guessmaster-keys-arrows = Up, Down
guessmaster-keys-shifted-arrows = Shift+Up, Shift+Down
guessmaster-key-type-a-date = Type a date
guessmaster-key-guess-it-after-the = Guess it; after the game, go to the next
guessmaster-key-move-the-date-later = Move the date later or earlier along the timeline
guessmaster-key-move-it-by-one = Move it by one day
