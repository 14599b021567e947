statistics-nothing-to-reset = Die Statistik ist schon leer.
statistics-reset = Die Statistik ist geleert. Die alte bleibt in { $path } erhalten.
statistics-unreadable-lines =
    { $lines ->
        [one] Nicht gezählt: 1 Zeile der Statistikdatei, beschädigt oder aus einem neueren Parlour.
       *[other] Nicht gezählt: { $lines } Zeilen der Statistikdatei, beschädigt oder aus einem neueren Parlour.
    }
statistics-wins-beside-coach =
    { $deals ->
        [one] Von 1 Spiel, das du ohne Hilfe gespielt hast, hast du { $mine } gewonnen und der Coach { $coach }.
       *[other] Von { $deals } Spielen, die du ohne Hilfe gespielt hast, hast du { $mine } gewonnen und der Coach { $coach }.
    }
statistics-left-unfinished =
    { $games ->
        [one] 1 Spiel blieb für ein späteres offen liegen. Es unterbricht die Serie, bis du es gewinnst.
       *[other] { $games } Spiele blieben für spätere offen liegen. Jedes unterbricht die Serie, bis du es gewinnst.
    }
statistics-averages-beside-coach =
    { $unit ->
        [tiles] Gelegte Steine im Schnitt: du { $mine }, der Coach { $coach }.
        [shots] Benötigte Schüsse im Schnitt: du { $mine }, der Coach { $coach }.
        [points] Punkte im Schnitt: du { $mine } und der Coach, der kein Datum kennt, { $coach }.
       *[guesses] Benötigte Versuche im Schnitt: du { $mine }, der Coach { $coach }.
    }
statistics-better = Du wirst besser: Deine letzten { $games } Spiele lagen im Schnitt bei { $now } von 100, die { $games } davor bei { $before }.
statistics-steady = Du hältst dein Niveau: Deine letzten { $games } Spiele lagen im Schnitt bei { $now } von 100, die { $games } davor bei { $before }.
statistics-worse = Ein kleines Tief: Deine letzten { $games } Spiele lagen im Schnitt bei { $now } von 100, die { $games } davor bei { $before }.
