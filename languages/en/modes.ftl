## A game in the list of games. A score is such as "3 guesses".

told-title = { $activity }, { $mode }
told-daily = Daily game of { $date }
told-deal = { $level }, game { $deal }
told-just-begun = Just begun
told-so-far = { $score } so far
told-finished = Finished, { $score }
told-won = Won, { $score }
told-lost = Lost, { $score }
told-assisted = { $standing }, with help
# A level that is known only by the word under which it is stored.
told-other-level =
    { $level ->
        [own] Own pack
       *[other] { $level }
    }
