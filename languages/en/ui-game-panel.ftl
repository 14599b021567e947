## The status line. A status says what to do now.

panel-new = A new game.
panel-dealt = Game number { $deal }.
panel-dealt-today = The same game for everyone today.
panel-dealt-late = Played late, it adds nothing to your streak.
panel-dealt-again = You have seen this game before, so it counts as played with help.
panel-loaded = Loaded.
panel-resumed = Your game, as you left it.
panel-daily-resumed = The daily game, as you left it.
panel-caught-up = This game has been played on in a terminal.
panel-undone = Undone. { $status }
panel-redone = Redone. { $status }
panel-restarted = The same game, from the start. { $status }
panel-rewound = Gone back. { $status }
panel-playing-on = Back before that move, for practice: your first result stands. { $status }
panel-back-to-game = Back to your game. { $status }
panel-watching = The coach is playing a copy of this game. Escape goes back to your game.
panel-reviewing = The coach is going through your game…
panel-review-keys = The arrow keys step through your moves. Escape closes the review.
panel-coach-moved = Coach: { $what }
panel-no-hint = The coach has no move to suggest.
panel-coach-failed = The coach failed, through a fault in Parlour. Your game is as it was.
panel-copied-deal = Copied { $code }. Whoever pastes it into Parlour plays this deal.
panel-copied-result-and-deal = Copied your result and the deal code. It spoils nothing.
panel-copied-result = Copied the result. It spoils nothing.

## The toolbar, the side panel and the home screen

panel-level = Level
panel-level-tip = Start a new game at another level
panel-start = Start
panel-past-daily = The daily game of { $date }
panel-number = Game number { $deal }. Edit > Copy deal code sends it to a friend.
panel-with-help = You had help
panel-what-helps = A hint, taking back a move that showed you something, or having seen the game before counts as help.
panel-how-to-play = How to play
panel-thinking = Thinking…
panel-new-game = New game

## Watching the coach. A score is such as "4 guesses".

watch-caption = The coach is playing
watch-pause = Pause
watch-play = Play
watch-fast = Fast
watch-step = Step
watch-back = Back to game
watch-finished = The coach has finished.
watch-won = The coach won with { $score }.
watch-lost = The coach lost, after { $score }.

## Hints

consent-help = This game will be marked as helped. It will not count for your best score or your run of wins. A daily game still keeps its streak.
consent-going-back = You have seen what that move showed, so this game will be marked as helped. It will not count for your best score or your run of wins.
consent-help-me = Help me
consent-go-back = Go back
consent-no = Not now
consent-ask = Always ask first
hint-look = Hint: where to look
hint-fact = Hint: what follows
hint-move = Hint: the move
hint-step = Hint: the next step
hint-tell-me-more = Tell me more
hint-show-the-move = Show the move
hint-play-it = Play it

## Lessons. The aim is a sentence.

lesson-offer-title = New to { $game }?
lesson-offer = { $aim } Learn it by playing, in about a minute.
lesson-offer-later = The lesson is always in the Help menu.
lesson-just-play = Just play
lesson-step = Lesson, step { $step } of { $steps }
lesson-done = Lesson finished
lesson-aim = The aim
lesson-topics = In this lesson
lesson-skip = Skip the lesson
lesson-play = Play a real game
lesson-back = Back to my game

## The result

result-won = You won!
result-record = Your best yet!
result-finished = All done!
result-lost = Not this time
result-over = Game over
result-you = You
result-coach = The coach
result-coach-note = The coach played this game by itself, for comparison.
result-playing = still playing
result-no-win = did not win
result-unit =
    { $unit ->
        [tiles] { $score ->
            [one] tile laid
           *[other] tiles laid
        }
        [shots] { $score ->
            [one] shot
           *[other] shots
        }
        [points] { $score ->
            [one] point
           *[other] points
        }
       *[guesses] { $score ->
            [one] guess
           *[other] guesses
        }
    }
result-so-far = { $level }, so far
result-played =
    { $count ->
       *[other] played
    }
result-won-count =
    { $count ->
       *[other] won
    }
result-best = your best
result-grades = Your latest grades without help
result-share = Share
result-streak = { $wins } wins in a row without help.
result-daily-streak =
    { $days ->
        [one] A streak begins. Come back tomorrow to make it 2 days.
       *[other] { $days } days in a row. Tomorrow brings a new one.
    }
result-late = Played late: your streak is as it was.
result-ready = You are ready for more.
result-try-level = Try { $level }
result-still-to-play = Still to play:
result-daily = Today's { $game }

## The review

review-title = Review
review-close = Close review
review-challenge = Move { $number } cost you most. Can you do better?
review-grading = The grade is for your choices, judged by what you could see. Luck does not count.
review-find = Find the better move
review-moves = Your moves
review-both = Both sides' moves
review-walk = Go through them
review-badge = Move { $number }: { $badge }
review-tally = { $badge }: { $count }
review-lesson = For next time
review-previous = Previous move
review-next = Next move
review-at-first = This is the first move.
review-at-last = This is the last move.
review-move-of = Move { $number } of { $count }
review-yours = You: { $played }
review-coachs = Coach: { $better }
review-try-again = Try it again
review-play-on = Play on from here
review-play-on-tip = Go back to before this move. That counts as help, and your first result stands.
review-retry = This is the board before move { $number }. Your move: { $played }. Find the best move, using only what you could see then.
review-no-better = { $played }. That is no better. Try another.
review-closer = { $played }. That is better! There is a better one still: try again, or press Show me.
review-hindsight = { $played }. That wins, but you could not have known it then. Which move was best on what you could see?
review-found = You found a better move
review-show-me = Show me
review-on = On with the review

## Puzzles

ladder-dealing = Making a puzzle…
ladder-dealing-failed = No puzzle could be made, through a fault in Parlour.
ladder-daily-caption = Today's puzzle. { $level }
ladder-solved-at-once = Solved at the first try!
ladder-solved = Solved
ladder-next = Next puzzle
ladder-explain = Explain
ladder-rating = your rating
ladder-streak =
    { $days ->
        [one] daily puzzle in a row
       *[other] daily puzzles in a row
    }
ladder-at-stake =
    Get this right at the first try, without a hint, to gain { $gain }. { $loss ->
        [0] A miss costs nothing.
       *[other] A miss costs { $loss }.
    }
ladder-rose =
    { $change ->
        [0] This puzzle was too easy to raise it.
       *[other] Up { $change } for this puzzle.
    }
ladder-fell =
    { $change ->
        [0] Not a clean first try, but on so hard a puzzle that costs nothing.
       *[other] Down { $change } for this puzzle. Only the first try counts.
    }
ladder-not-counted = This puzzle does not count for your rating.
ladder-daily = Today's puzzle
ladder-detail-rated = harder as you get better
ladder-detail-mistakes = from your own games
ladder-caption-mistakes = From one of your games
ladder-caption-grade = Grade { $grade } of 5: { $detail }
consent-puzzle =
    { $loss ->
        [0] A hint counts as a miss. On so hard a puzzle that costs nothing, but you give up the { $gain } that you could gain.
       *[other] A hint counts as a miss: your rating drops by { $loss }. Further hints on this puzzle are free.
    }
ladder-help = Hint shows the next step and why it holds. Your rating rises when you solve a puzzle at the first try, and brings harder ones.

## What the review's chart shows, for a screen reader. $measure is its caption.

review-chart =
    { $measure }: from { $first } at the start to { $last } after { $steps ->
        [one] { $steps } step
       *[other] { $steps } steps
    }.
review-chart-turn = The turning point is step { $step }, from { $before } to { $after }.
