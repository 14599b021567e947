quiz-mode = Quiz
quiz-party-mode = Party
quiz-player = Spieler { $number }

quiz-guesses-left =
    { $guesses ->
        [one] Noch 1 Versuch.
       *[other] Noch { $guesses } Versuche.
    }
quiz-right-year = Richtiges Jahr!
quiz-right-month = Richtiger Monat!
quiz-tried = { $guess }: { $answer }
quiz-turn = { $name } ist dran.
quiz-points = Punkte: { $points }. { $solution } { $closeness }
quiz-no-guess = Du hast nicht geraten.
quiz-the-very-day = Du hast den Tag genau getroffen.
quiz-had-the-year = Das Jahr stimmte.
quiz-had-the-month = Der Monat stimmte.
quiz-years-out =
    { $years ->
        [one] Dein bester Versuch, { $guess }, lag 1 Jahr daneben.
       *[other] Dein bester Versuch, { $guess }, lag { $years } Jahre daneben.
    }
quiz-months-out =
    { $months ->
        [one] Dein bester Versuch, { $guess }, lag etwa einen Monat daneben.
       *[other] Dein bester Versuch, { $guess }, lag etwa { $months } Monate daneben.
    }
quiz-days-out =
    { $count ->
        [one] Dein bester Versuch, { $guess }, lag { $days } Tag daneben.
       *[other] Dein bester Versuch, { $guess }, lag { $days } Tage daneben.
    }
quiz-score = Quizergebnis: { $points } von { $most }
quiz-score-of = { $name } { $points }
quiz-party-over =
    { $count ->
        [one] { $names } gewinnt mit { $points } Punkten. { $scores }.
       *[other] { $names } liegen mit { $points } Punkten gleichauf. { $scores }.
    }

quiz-over = Dieses Quiz ist vorbei. Beginne ein neues.
quiz-too-few-names = Das Paket hat zu wenige Namen, als dass jeder einen bekäme. Wähle ein größeres Paket oder weniger Spieler.
quiz-players-wrong = Gib { $least } bis { $most } Spieler an, jeden mit einem eigenen Namen von bis zu { $limit } Buchstaben.

quiz-named = { $name } ({ $about })
quiz-same-day = Das richtige Datum ist genau derselbe Tag wie { $kind ->
        [person] die Geburt von { $other }
       *[other] dieses Ereignis: { $other }
    }.
quiz-days-after =
    Das richtige Datum liegt { $count ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } nach { $kind ->
        [person] der Geburt von { $other }
       *[other] diesem Ereignis: { $other }
    }.
quiz-days-before =
    Das richtige Datum liegt { $count ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } vor { $kind ->
        [person] der Geburt von { $other }
       *[other] diesem Ereignis: { $other }
    }.
quiz-years-after =
    Das richtige Datum liegt auf den Tag genau { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    } nach { $kind ->
        [person] der Geburt von { $other }
       *[other] diesem Ereignis: { $other }
    }.
quiz-years-before =
    Das richtige Datum liegt auf den Tag genau { $years ->
        [one] ein Jahr
       *[other] { $years } Jahre
    } vor { $kind ->
        [person] der Geburt von { $other }
       *[other] diesem Ereignis: { $other }
    }.

quiz-hint = Der Coach kennt kein Datum, daher zählt sein Rat nicht als Hilfe. Wenn du keine Ahnung hast, probiere die Mitte des übrigen Zeitraums: { $date }.
quiz-review-measure = Punkte bisher
quiz-review-unit = Punkte
quiz-review-played =
    { $points ->
        [one] { $name }: { $points } Punkt
       *[other] { $name }: { $points } Punkte
    }
quiz-review-remember = Zum Merken. { $solution }
quiz-badge-best = Das Jahr oder besser
quiz-badge-slip = Knapp daneben
quiz-badge-mistake = Klar daneben
quiz-badge-blunder = Weit weg
quiz-review-perfect = Du wusstest jedes Datum.

quiz-topic-year = Ein Jahr genügt als Versuch
quiz-topic-know = Nutze, was du weißt
quiz-topic-closest = Dein bester Versuch zählt
quiz-teach-year = Wann wurde Einstein geboren? Du hast drei Versuche, und der beste zählt. Ein Jahr allein genügt: Gib 1900 ein und drücke Enter, oder klicke unter der blauen Fahne auf die Zeitleiste.
quiz-teach-knowing = Früher, und die Zeitleiste zeigt, was übrig ist. Nutze jetzt, was du weißt. Angenommen, du erinnerst dich, dass er 1905, im Jahr der Relativitätstheorie, 26 war. Welches Jahr ergibt das?
quiz-teach-month = Das richtige Jahr bringt 75 Punkte. Setze deinen letzten Versuch auf einen Monat, per Klick oder Eingabe: Der richtige bringt 90, ein naher etwas weniger. Liegst du daneben, verlierst du nichts.
quiz-teach-done = { $points } Punkte! Ein echtes Quiz hat fünf Namen, 500 sind also perfekt. Auch ein, zwei Jahre daneben bringen noch viele Punkte.
quiz-teach-this-year = Rate erst einmal { $year }.

quiz-console-rules = Für jeden Namen hast du drei Versuche, und der beste bringt bis zu 100 Punkte: 75 für das Jahr, 90 für den Monat, 100 für den Tag.
quiz-typed-date = 1968, März 1968, DATUM
quiz-command-guess = ein Versuch: ein Jahr, ein Monat oder ein Tag
quiz-command-reveal = die Punkte deiner bisherigen Versuche nehmen und das Datum sehen
quiz-console-possible =
    { $order ->
        [day-first] Möglich: { $possible }. { $left } Bei Zahlen kommt der Tag zuerst.
       *[month-first] Möglich: { $possible }. { $left } Bei Zahlen kommt der Monat zuerst.
    }

quiz-place = { $place } von { $count }
quiz-grading = Die Note folgt deinen Punkten. Wer jedes Jahr weiß, bekommt ein B.
quiz-challenge = Name { $number } hat dich am meisten gekostet. Weißt du das Datum jetzt auswendig?
quiz-ask-me-again = Frag noch einmal
quiz-from-memory = Rate aus dem Kopf. Das richtige Jahr genügt.
quiz-tried-already = Das hast du schon probiert: { $guess }. Grenze es weiter ein oder lass dir das Datum zeigen.
quiz-remembered = Du hast es dir gemerkt
quiz-new = Neues Quiz
quiz-next-name = Nächster Name
quiz-next-player = Weiter: { $name }
quiz-ask = Wann war das?
quiz-ask-person = Wann wurde diese Person geboren?
quiz-earlier =
    { $grain ->
        [day] Vor dem { $guess }
       *[other] Früher als { $guess }
    }
quiz-later =
    { $grain ->
        [day] Nach dem { $guess }
       *[other] Später als { $guess }
    }
quiz-status = Name { $place } von { $count }. { $left }
quiz-status-revealed = Mit Enter geht es zum nächsten Namen.
quiz-earned =
    { $points ->
        [0] Keine Punkte
        [one] +1 Punkt
       *[other] +{ $points } Punkte
    }
quiz-reveal = Datum zeigen
quiz-reveal-tip = Beendet diesen Namen mit den Punkten deines bisher besten Versuchs
quiz-total = von { $most } Punkten
quiz-row-to-come = Name { $place }
quiz-scale = Der beste Versuch zählt
quiz-scale-day = Genauer Tag
quiz-scale-month = Richtiger Monat
quiz-scale-year = Richtiges Jahr
quiz-scale-years-out =
    { $years ->
        [one] 1 Jahr daneben
       *[other] { $years } Jahre daneben
    }
quiz-among = Zeitliche Nachbarn: { $names }
quiz-players-caption = Spieler
quiz-players-open = Spieler…
quiz-add-player = Neuer Spieler
quiz-remove-player = Entfernen
quiz-players-full = Höchstens sechs können mitspielen.
quiz-players-least = Es braucht zwei.
quiz-players-unsound = Gib jedem Spieler einen eigenen Namen.

quiz-tagline = Wann geboren? Schätze möglichst genau
quiz-aim = Rate die Geburtstage von fünf Personen oder Dingen: je näher, desto mehr Punkte.
quiz-help-guesses = Du hast für jeden Namen drei Versuche, und auf jeden folgt „früher“ oder „später“. Der beste zählt, ein schlechter kostet also nichts.
quiz-help-points = Ein Jahr allein genügt als Versuch. Das richtige Jahr bringt 75 Punkte, der richtige Monat 90 und der genaue Tag 100. Ein Jahr daneben bringt noch etwa 60.
quiz-help-modes = Unter „Party“ spielen bis zu sechs Leute reihum an einem Bildschirm. „Klassisch“ ist das längere Spiel, in dem du einen genauen Tag suchst.
quiz-help-packs = Unter „Meine Pakete“ machst du ein Quiz aus deiner Familie, deiner Klasse oder deinem Team.
quiz-key-type-a-year-or = Ein Jahr oder Datum eingeben
quiz-key-guess-it-then-go = Raten; danach zum nächsten Namen
quiz-key-move-the-guess-later = Den Versuch zeitlich verschieben
quiz-how = Klicke auf die Zeitleiste oder gib ein Jahr ein.
quiz-guess-of = Jetzt Versuch { $guess } von { $guesses }.
