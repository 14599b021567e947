duel-mode = Zu zweit
duel-classic = Klassisch
duel-custom = Eigene
duel-no-such-level = Zu zweit gibt es nur eine Stufe, classic. Optionen dürfen folgen, etwa classic-salvo oder classic-silent-apart-4.3.2.1.
duel-first-player = Spieler 1
duel-second-player = Spieler 2
duel-unnamed-own = Spieler
duel-unnamed-opponent = Gegner
duel-fleet-of = Flotte von { $player }
duel-waters-of = Gewässer von { $player }
duel-caption = { $first } gegen { $second }
duel-caption-won =
    { $place ->
        [network] { $winner } besiegte { $loser } übers Netzwerk
       *[here] { $winner } besiegte { $loser }
    }

duel-placing = { $player }, setze deine Schiffe, während { $other } wegschaut.
duel-aiming =
    { $due ->
        [one] { $player }, wähle ein Feld im Gewässer von { $other }.
       *[other] { $player }, ziele auf { $due } Felder im Gewässer von { $other }.
    }
duel-over-to = Weiter an { $player }
duel-named = Spieler { $number } ist { $name }.
duel-gave-up = { $player } hat aufgegeben.
duel-won = { $player } hat gewonnen.
duel-banner-won = { $player } gewinnt
duel-score = { $first } { $won }, { $second } { $lost }
duel-your-score = Du { $won }, { $second } { $lost }
duel-games = Spiele: { $score }.
duel-share = { $result } Schüsse: { $one } von { $first }, { $other } von { $second }.

duel-review-measure = Treffervorsprung des ersten Spielers
duel-review-played = { $player } auf { $played }
duel-review-graded = { $player }, Note { $grade }: { $lesson }
duel-review-lesson = { $player }: { $lesson }

duel-rules = Zwei Spieler teilen sich diesen Bildschirm. Jeder kann mit `name` einen Namen angeben, versteckt mit `place` oder `random` eine Flotte und gibt `ready` ein; dann nennt ihr abwechselnd ein Feld wie B7.
duel-typed-name = name NAME
duel-command-name = der Name des Spielers, der dran ist
duel-terminal-cover = Weiter an { $player }: Gib `show` ein, sobald { $other } wegschaut.

duel-hand-over = Übergib den Bildschirm. { $player } drückt dann die Leertaste.
duel-look-away = { $other }, schau weg, bis { $player } fertig ist.
duel-i-am = Ich bin { $player }
duel-space = Leertaste
duel-only-at-the-screen = Aufgeben kann nur, wer am Bildschirm ist.
duel-players = Spieler
duel-name-of = Name von Spieler { $number }
duel-games-won = Siege
duel-starts = { $player } schießt zuerst.
duel-turn-of =
    { $left ->
        [0] { $player } ist dran
        [1] { $player }: noch ein Ziel, dann die Salve
       *[other] { $player }: noch { $left } Ziele wählen
    }
duel-shoots-again = Treffer! { $player } darf noch mal
duel-placing-caption = Flotte von { $player }: { $other }, schau weg
duel-cell = { $cell } von { $player }
duel-review-key = Gold ist der Schuss, Blau der des Coachs
duel-detail =
    { $turns ->
        [again] bis zum Fehlschuss
        [salvo] ein Schuss je übriges Schiff
       *[single] ein Schuss pro Zug
    }
