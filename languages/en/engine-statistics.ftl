statistics-nothing-to-reset = There are no statistics to reset.
statistics-reset = The statistics are reset. The old ones are kept in { $path }.
statistics-unreadable-lines =
    { $lines ->
        [one] Not counted: 1 line of the statistics file, damaged or from a newer Parlour.
       *[other] Not counted: { $lines } lines of the statistics file, damaged or from a newer Parlour.
    }
statistics-wins-beside-coach =
    { $deals ->
        [one] Of 1 game that you played without help, you won { $mine } and the coach { $coach }.
       *[other] Of { $deals } games that you played without help, you won { $mine } and the coach { $coach }.
    }
statistics-left-unfinished =
    { $games ->
        [one] 1 game was left unfinished for a later one. It ends the streak until you win it.
       *[other] { $games } games were left unfinished for later ones. Each ends the streak until you win it.
    }
statistics-averages-beside-coach =
    { $unit ->
        [tiles] Tiles laid, on average: you { $mine }, the coach { $coach }.
        [shots] Shots needed, on average: you { $mine }, the coach { $coach }.
        [points] Points on average: you { $mine }, and the coach, who knows no dates, { $coach }.
       *[guesses] Guesses needed, on average: you { $mine }, the coach { $coach }.
    }
statistics-better = You are getting better: your last { $games } games averaged { $now } out of 100, and the { $games } before them { $before }.
statistics-steady = You are holding steady: your last { $games } games averaged { $now } out of 100, and the { $games } before them { $before }.
statistics-worse = A dip: your last { $games } games averaged { $now } out of 100, and the { $games } before them { $before }.
