## The head of guessmaster.ftl says what $name, $kind, $grain, $days and $possible are. A $guess is a year, a month and
## a year, or a date, and a $solution is a sentence with a name and its date. A "name" is also one question of the quiz.

quiz-mode = Quiz
quiz-party-mode = Party
# A player who has given no name. At most 16 letters.
quiz-player = Player { $number }

## Playing. $left is the first of these.

quiz-guesses-left =
    { $guesses ->
        [one] 1 guess left.
       *[other] { $guesses } guesses left.
    }
quiz-right-year = Right year!
quiz-right-month = Right month!
# $answer is one of the two above, or one of the classic game's three.
quiz-tried = { $guess }: { $answer }
quiz-turn = { $name }'s turn.
# $closeness is one of the next seven.
quiz-points = Points: { $points }. { $solution } { $closeness }
quiz-no-guess = You made no guess.
quiz-the-very-day = You had the very day.
quiz-had-the-year = You had the year.
quiz-had-the-month = You had the month.
quiz-years-out =
    { $years ->
        [one] Your closest guess, { $guess }, was 1 year out.
       *[other] Your closest guess, { $guess }, was { $years } years out.
    }
quiz-months-out =
    { $months ->
        [one] Your closest guess, { $guess }, was about a month out.
       *[other] Your closest guess, { $guess }, was about { $months } months out.
    }
quiz-days-out =
    { $count ->
        [one] Your closest guess, { $guess }, was { $days } day out.
       *[other] Your closest guess, { $guess }, was { $days } days out.
    }
quiz-score = Quiz score: { $points } of { $most }
quiz-score-of = { $name } { $points }
# $count is the number of winners, and $scores a list of the message above.
quiz-party-over =
    { $count ->
        [one] { $names } wins with { $points } points. { $scores }.
       *[other] { $names } tie with { $points } points. { $scores }.
    }

## Refusals

quiz-over = This quiz is over. Start a new one.
quiz-too-few-names = The pack has too few names for everyone to get one. Choose a larger pack, or fewer players.
quiz-players-wrong = Give { $least } to { $most } players, each with a different name of up to { $limit } letters.

## Something to remember a date by. $other is the name of a person, or else the first of these, and $kind is its kind.

quiz-named = { $name } ({ $about })
quiz-same-day = The true date is the very same day as { $kind ->
        [person] the birth of { $other }
       *[other] { $other }
    }.
quiz-days-after =
    The true date is { $count ->
        [one] { $days } day
       *[other] { $days } days
    } after { $kind ->
        [person] the birth of { $other }
       *[other] { $other }
    }.
quiz-days-before =
    The true date is { $count ->
        [one] { $days } day
       *[other] { $days } days
    } before { $kind ->
        [person] the birth of { $other }
       *[other] { $other }
    }.
quiz-years-after =
    The true date is { $years ->
        [one] a year
       *[other] { $years } years
    } to the day after { $kind ->
        [person] the birth of { $other }
       *[other] { $other }
    }.
quiz-years-before =
    The true date is { $years ->
        [one] a year
       *[other] { $years } years
    } to the day before { $kind ->
        [person] the birth of { $other }
       *[other] { $other }
    }.

## The coach

quiz-hint = The coach knows no dates, so its advice is free. With no idea, try { $date }: it is the middle of what is left.
quiz-review-measure = Points so far
quiz-review-unit = points
quiz-review-played =
    { $points ->
        [one] { $points } point for { $name }
       *[other] { $points } points for { $name }
    }
quiz-review-remember = One to remember. { $solution }
quiz-badge-best = The year or better
quiz-badge-slip = A near miss
quiz-badge-mistake = Some way off
quiz-badge-blunder = Far off
quiz-review-perfect = You knew every date.

## The lesson

quiz-topic-year = A year is a fair guess
quiz-topic-know = Use what you know
quiz-topic-closest = Your closest guess scores
quiz-teach-year = When was Einstein born? You get three guesses, and the closest one scores. A year alone is a fair guess: type 1900 and press Enter, or click the timeline under the blue flag.
quiz-teach-knowing = Earlier, and the timeline shows what is left. Now use what you know. Say you remember that he was 26 in 1905, the year of relativity. Which year does that make it?
quiz-teach-month = The right year is worth 75 points. Spend your last guess on a month, by clicking or typing it: the right one earns 90, and a near one a little less. A miss takes nothing away.
quiz-teach-done = { $points } points! A real quiz has five names, so 500 is perfect. A year or two out still scores well.
quiz-teach-this-year = For now, guess { $year }.

## In a terminal

quiz-console-rules = For each name you have three guesses, and the closest earns up to 100 points: 75 for the year, 90 for the month, 100 for the day.
# Three things that can be typed; DATE stands for any date.
quiz-typed-date = 1968, March 1968, DATE
quiz-command-guess = a guess: a year, a month or a day
quiz-command-reveal = take the points of your guesses so far, and see the date
quiz-console-possible =
    { $order ->
        [day-first] Possible: { $possible }. { $left } Numbers are read day first.
       *[month-first] Possible: { $possible }. { $left } Numbers are read month first.
    }

## In the window

quiz-place = { $place } of { $count }
# B is a grade, which stays as it is.
quiz-grading = The grade follows your points. Knowing every year earns a B.
quiz-challenge = Name { $number } cost you most. Can you get it from memory?
quiz-ask-me-again = Ask me again
quiz-from-memory = Guess from memory. The right year will do.
quiz-tried-already = You have tried { $guess } already. Narrow it down, or ask to be shown the date.
quiz-remembered = You remembered it
quiz-new = New quiz
quiz-next-name = Next name
# $name is the player whose turn it is.
quiz-next-player = Next: { $name }
quiz-ask = When was it?
quiz-ask-person = When was this person born?
quiz-earlier =
    { $grain ->
       *[other] Earlier than { $guess }
    }
quiz-later =
    { $grain ->
       *[other] Later than { $guess }
    }
quiz-status = Name { $place } of { $count }. { $left }
quiz-status-revealed = Enter goes on to the next name.
quiz-earned =
    { $points ->
        [0] No points
        [one] +1 point
       *[other] +{ $points } points
    }
quiz-reveal = Show me the date
quiz-reveal-tip = Ends this name, with the points of your closest guess so far
# Under a large figure.
quiz-total = of { $most } points
quiz-row-to-come = Name { $place }
# The heading of a table of points, and then its rows.
quiz-scale = The closest guess scores
quiz-scale-day = The very day
quiz-scale-month = The right month
quiz-scale-year = The right year
quiz-scale-years-out =
    { $years ->
        [one] 1 year out
       *[other] { $years } years out
    }
# For a screen reader. $names is a list of names, each with its year.
quiz-among = Its neighbours in time: { $names }
quiz-players-caption = Players
quiz-players-open = Players…
quiz-add-player = Add a player
quiz-remove-player = Remove
quiz-players-full = Six can play at most.
quiz-players-least = It takes two.
quiz-players-unsound = Give each player a name of their own.

## Help in the window

quiz-tagline = When were they born? Get close
quiz-aim = Guess when five people or things were born: the closer, the more points.
quiz-help-guesses = You have three guesses for each name, and each is answered with earlier or later. The closest one scores, so a miss takes nothing away.
quiz-help-points = A year alone is a fair guess. The right year earns 75 points, the right month 90 and the very day 100. A year out still earns about 60.
quiz-help-modes = Under Party, up to six people take turns at one screen. Classic is the longer game of finding one exact day.
quiz-help-packs = Under My packs you can make a quiz of your family, class or team.
quiz-key-type-a-year-or = Type a year or a date
quiz-key-guess-it-then-go = Guess it; then go to the next name
quiz-key-move-the-guess-later = Move the guess later or earlier
quiz-how = Click the timeline, or type a year.
# Here $guess is 2 or 3, as in "the second of three guesses".
quiz-guess-of = Now guess { $guess } of { $guesses }.
