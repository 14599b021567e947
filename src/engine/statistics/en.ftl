statistics-nothing-to-reset = There are no statistics to reset.
statistics-reset = The statistics are reset. The old ones are kept in { $path }.
statistics-unreadable-lines =
    { $lines ->
        [one] Not counted: 1 line of the statistics file, damaged or from a newer Parlour.
       *[other] Not counted: { $lines } lines of the statistics file, damaged or from a newer Parlour.
    }
statistics-wins-beside-coach =
    { $deals ->
        [one] Of 1 deal that you played unaided, you won { $mine } and the coach { $coach }.
       *[other] Of { $deals } deals that you played unaided, you won { $mine } and the coach { $coach }.
    }
statistics-averages-beside-coach =
    { $unit ->
        [tiles] You averaged { $mine } tiles, the coach { $coach }.
        [shots] You averaged { $mine } shots, the coach { $coach }.
       *[guesses] You averaged { $mine } guesses, the coach { $coach }.
    }
statistics-left-unfinished =
    { $games ->
        [one] 1 game was left unfinished for a later one. It ends the streak until you win it.
       *[other] { $games } games were left unfinished for later ones. Each ends the streak until you win it.
    }
