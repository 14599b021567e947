battleship-class-boat = Boot
battleship-class-destroyer = Zerstörer
battleship-class-cruiser = Kreuzer
battleship-class-battleship = Schlachtschiff
battleship-class-carrier = Träger
battleship-class-flagship = Flaggschiff
battleship-ship-title = { $class } ({ $length })
battleship-fleet-may-touch = Schiffe der Länge { $lengths }, die sich berühren dürfen
battleship-fleet-apart = Schiffe der Länge { $lengths }, die sich nicht berühren dürfen
battleship-lying-on = auf { $cell }
battleship-lying-between = von { $start } bis { $end }
battleship-tally-hits = Treffer: { $hits } von { $total }
battleship-tally-afloat = Übrig: { $lengths }
battleship-tally-none-afloat = Übrig: keins

battleship-not-a-cell = „{ $text }“ ist kein Feld. Gib eine Spalte von A bis J und eine Zeile von 1 bis 10 an, etwa B7.
battleship-ship-length-out-of-range = Ein Schiff ist 1 bis 10 Felder lang.
battleship-ship-off-board =
    { $direction ->
        [across] Ein Schiff der Länge { $length } ragt waagerecht ab { $start } über den Rand. Beginne weiter links.
       *[down] Ein Schiff der Länge { $length } ragt senkrecht ab { $start } über den Rand. Beginne weiter oben.
    }
battleship-not-a-ship = Gib ein Schiff mit seiner Länge, seinem ersten Feld und across (waagerecht) oder down (senkrecht) an, etwa 5 A1 across.
battleship-ship-in-the-way =
    { $length ->
        [2] Der
        [3] Der
        [5] Der
       *[other] Das
    } { $class } auf { $cell } ist im Weg. Wähle freies Wasser.
battleship-ship-touches =
    Das berührt { $length ->
        [2] den
        [3] den
        [5] den
       *[other] das
    } { $class } auf { $cell }. Lass Wasser zwischen den Schiffen, auch an den Ecken.
battleship-wrong-ships = Die Flotte muss aus Schiffen der Länge { $lengths } bestehen.
battleship-ships-unplaced = Setze zuerst alle Schiffe. Noch im Dock: { $lengths }.
battleship-ship-count-out-of-range = Eine Flotte hat 1 bis { $limit } Schiffe.
battleship-impossible-length = Ein Schiff ist 1 bis 10 Felder lang, nicht { $length }.
battleship-fleet-cannot-fit = Diese Flotte passt nicht aufs Brett. Nimm weniger oder kürzere Schiffe.
battleship-fleet-too-crowded = Für diese Flotte ist es zu eng: Es fand sich keine Aufstellung. Nimm weniger oder kürzere Schiffe.
battleship-unknown-gunner = Die Stufen sind easy, casual, medium und hard.
battleship-unknown-level = Die Stufen sind easy, casual, medium und hard. Optionen dürfen folgen, etwa hard-salvo-second oder hard-silent-apart-4.3.2.1.
battleship-silent-salvo = Bei Salven muss das Versenken angesagt werden, denn die Größe einer Salve verrät es ohnehin.
battleship-volley-size =
    { $due ->
        [one] Dieser Zug hat einen Schuss. Nenne ein Feld.
       *[other] Diese Salve hat { $due } Schüsse. Ziele auf ebenso viele Felder.
    }
battleship-not-ready = Das Gefecht hat noch nicht begonnen. Setze deine Schiffe und melde dich dann bereit.
battleship-under-way = Das Gefecht hat begonnen, also bleiben deine Schiffe, wo sie sind. Wähle ein Feld, auf das du schießt.
battleship-already-fired = Auf { $cell } hast du schon geschossen. Wähle ein anderes Feld.
battleship-bad-answer = Der Computer gibt genau die Schüsse ab, die ihm nach den Regeln zustehen, und nur auf Felder, die er noch nicht probiert hat.
battleship-game-over = Das Spiel ist vorbei. Beginne ein neues.
battleship-no-target = Nenne auch das Feld, etwa `fire B7`. B7 allein genügt.
battleship-unknown-order = „{ $text }“ ist kein Befehl. Gib ein Feld wie B7 ein, oder place, random, ready oder help.
battleship-no-ship-there = Auf { $cell } liegt kein Schiff. Nenne ein Feld, auf dem das Schiff liegt.

battleship-placed =
    { $length ->
        [1] Das { $class } ({ $length }) liegt auf { $start }.
       *[other] { $length ->
            [2] Der
            [3] Der
            [5] Der
           *[other] Das
        } { $class } ({ $length }) liegt von { $start } bis { $end }.
    }
battleship-lifted = Das Schiff ist wieder im Dock.
battleship-arranged = Die ganze Flotte ist gesetzt.
battleship-cleared = Alle Schiffe sind wieder im Dock.
battleship-all-placed = Deine Flotte ist gesetzt. Verschiebe ein Schiff oder melde dich bereit.
battleship-place-ships = Setze deine Schiffe. Im Dock: { $lengths }.
battleship-favourite-kept = Diese Flotte ist als Favorit { $number } gemerkt.
battleship-favourite-forgotten = Favorit { $number } ist vergessen.
battleship-favourites-full = Für diese Regeln ist kein Platz für einen weiteren Favoriten. Vergiss zuerst einen.
battleship-no-such-favourite =
    { $count ->
        [0] Für diese Regeln hast du keinen Favoriten. Setze eine Flotte und gib `keep` ein.
        [one] Für diese Regeln hast du einen Favoriten. Gib die Nummer 1 an.
       *[other] Für diese Regeln hast du { $count } Favoriten. Gib eine Nummer von 1 bis { $count } an.
    }

battleship-turns-told =
    { $turns ->
        [again] Wer trifft, schießt noch einmal.
        [salvo] Jeder Zug ist eine Salve: ein Schuss für jedes deiner übrigen Schiffe, alle gezielt, bevor einer beantwortet wird.
       *[single] Jeder Zug ist ein Schuss.
    }
battleship-turns-caption = Schüsse pro Zug
battleship-turns-single = Einer
battleship-turns-again = Bei Treffer weiter
battleship-turns-salvo = Salve
battleship-who-starts = Wer zuerst schießt
battleship-you-start = Du schießt zuerst.
battleship-computer-starts = Der Computer schießt zuerst.
battleship-all-games = Alle eure Spiele: { $record }.
battleship-sinkings-announced = Versenken wird angesagt
battleship-sinkings-silent = Auf Schüsse folgt nur „Treffer“ oder „daneben“.
battleship-fire-again = Schieß noch einmal.
battleship-your-salvo = Du bist dran: Ziele auf { $due } Felder im Feindgewässer. Mit dem letzten feuerst du alle ab.
battleship-aimed =
    { $count ->
        [0] Noch kein Ziel gewählt.
       *[other] Gezielt auf { $cells }.
    } Wähle noch { $left }; wählst du ein Feld erneut, nimmst du es zurück.

battleship-outcome-miss = daneben
battleship-outcome-hit = Treffer
battleship-outcome-sunk = { $class } ({ $length }) versenkt
battleship-you-missed = Du schießt auf { $cell }: daneben.
battleship-you-hit = Du schießt auf { $cell }: Treffer.
battleship-you-sank = Du schießt auf { $cell }: Treffer, { $class } ({ $length }) versenkt.
battleship-computer-missed = Der Computer schießt auf { $cell }: daneben.
battleship-computer-hit = Der Computer schießt auf { $cell }: Treffer.
battleship-computer-sank = Der Computer schießt auf { $cell }: Treffer, { $class } ({ $length }) versenkt.
battleship-they-missed = Der Gegner schießt auf { $cell }: daneben.
battleship-they-hit = Der Gegner schießt auf { $cell }: Treffer.
battleship-they-sank = Der Gegner schießt auf { $cell }: Treffer, { $class } ({ $length }) versenkt.
battleship-player-missed = { $name } schießt auf { $cell }: daneben.
battleship-player-hit = { $name } schießt auf { $cell }: Treffer.
battleship-player-sank = { $name } schießt auf { $cell }: Treffer, { $class } ({ $length }) versenkt.

battleship-battle-begins = Das Gefecht beginnt, und du schießt zuerst.
battleship-your-salvo-fell =
    { $count ->
        [0] Deine Salve geht daneben.
       *[other] Deine Salve trifft { $cells }.
    }
battleship-computers-salvo-fell =
    { $count ->
        [0] Die Salve des Computers geht daneben.
       *[other] Die Salve des Computers trifft { $cells }.
    }
battleship-their-salvo-fell =
    { $count ->
        [0] Die Salve des Gegners geht daneben.
       *[other] Die Salve des Gegners trifft { $cells }.
    }
battleship-players-salvo-fell =
    { $count ->
        [0] { $name } feuert eine Salve: daneben.
       *[other] { $name } feuert eine Salve und trifft { $cells }.
    }
battleship-salvo-sank = { $class } ({ $length }) versenkt.
battleship-computer-begins = Das Gefecht beginnt, und der Computer schießt zuerst. { $fired }
battleship-your-turn = Du bist dran: Wähle ein Feld im Feindgewässer. Du hast { $hits } von { $needed } Treffern.
battleship-gave-up = Du hast aufgegeben.
battleship-won =
    Gewonnen, mit { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }. Du hast noch { $afloat ->
        [one] { $afloat } Schiff
       *[other] { $afloat } Schiffe
    } übrig.
battleship-lost =
    Verloren, nach { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüssen
    }. Nicht versenkt: { $survivors }.
battleship-survivor =
    { $length ->
        [1] { $class } auf { $start }
       *[other] { $class } von { $start } bis { $end }
    }

battleship-habit-same-places = an denselben Stellen wie zuvor
battleship-habit-along-edge = am Rand entlang
battleship-habit-end-at-edge = mit einem Ende am Rand
battleship-habit-near-edge = ein Feld vom Rand entfernt
battleship-habit-middle = in der Mitte
battleship-habit-left = links
battleship-habit-right = rechts
battleship-habit-top = in der oberen Hälfte
battleship-habit-bottom = in der unteren Hälfte
battleship-habit-across = waagerecht
battleship-habit-down = senkrecht
battleship-habit-warning =
    { $habit ->
        [same-places] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe an denselben Stellen wie zuvor.
        [along-edge] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe entlang des Randes.
        [end-at-edge] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe mit einem Ende am Rand.
        [near-edge] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe ein Feld vom Rand entfernt.
        [middle] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe in der Mitte.
        [left] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe links.
        [right] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe rechts.
        [top] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe in der oberen Hälfte.
        [bottom] Nach deinen bisherigen Spielen vermutet der Computer deine Schiffe in der unteren Hälfte.
        [across] Nach deinen bisherigen Spielen vermutet der Computer, dass deine Schiffe waagerecht liegen.
       *[down] Nach deinen bisherigen Spielen vermutet der Computer, dass deine Schiffe senkrecht liegen.
    }
battleship-habit-lesson =
    { $habit ->
        [same-places] Der Computer hat deine Schiffe an denselben Stellen wie zuvor erwartet, also wechsle deine Verstecke.
        [along-edge] Der Computer hat deine Schiffe am Rand entlang erwartet, also wechsle deine Verstecke.
        [end-at-edge] Der Computer hat deine Schiffe mit einem Ende am Rand erwartet, also wechsle deine Verstecke.
        [near-edge] Der Computer hat deine Schiffe ein Feld vom Rand entfernt erwartet, also wechsle deine Verstecke.
        [middle] Der Computer hat deine Schiffe in der Mitte erwartet, also wechsle deine Verstecke.
        [left] Der Computer hat deine Schiffe links erwartet, also wechsle deine Verstecke.
        [right] Der Computer hat deine Schiffe rechts erwartet, also wechsle deine Verstecke.
        [top] Der Computer hat deine Schiffe in der oberen Hälfte erwartet, also wechsle deine Verstecke.
        [bottom] Der Computer hat deine Schiffe in der unteren Hälfte erwartet, also wechsle deine Verstecke.
        [across] Der Computer hat deine Schiffe waagerecht erwartet, also wechsle deine Verstecke.
       *[down] Der Computer hat deine Schiffe senkrecht erwartet, also wechsle deine Verstecke.
    }

battleship-hint-arrange = Setze deine Flotte zufällig. Ein Muster lässt sich lernen, der Zufall nicht.
battleship-hint-ready = Deine Flotte ist gesetzt. Melde dich bereit.
battleship-hint-sure = Schieß auf { $cell }. Dort liegt ein Schiff in { $chance } % der Flotten, die zu deinen Schüssen passen.
battleship-hint-chase = Schieß auf { $cell }. Das Schiff, das du auf { $hit } getroffen hast, könnte hier weitergehen: { $chance } % Trefferchance.
battleship-hint-search = Schieß auf { $cell }. Das Feld hat { $chance } % Trefferchance, und der Schuss bringt die Suche nach unentdeckten Schiffen am weitesten voran.
battleship-hint-sweep = Schieß auf { $cell }. Das Feld hat { $chance } % Trefferchance und gehört zum schnellsten Suchraster, durch das kein { $class } ({ $length }) schlüpfen kann.
battleship-hint-likeliest = Schieß auf { $cell }. Das Feld hat { $chance } % Trefferchance, und auf einem so vollen Brett ist das wahrscheinlichste Feld das beste.
battleship-hint-too-crowded = Schieß auf { $cell }. Das ist die beste Vermutung des Coachs: Dieses Brett ist zu voll, um eine Chance zu berechnen.
battleship-hint-salvo-search = Schieß auf { $cells }. Die Schüsse sind so verteilt, dass jeder Wasser absucht, das die anderen auslassen. Rechne mit { $hits } Treffern.
battleship-hint-salvo-chase = Schieß auf { $cells }. Das deckt die wahrscheinlichsten Lagen eines angeschossenen Schiffs ab. Rechne mit { $hits } Treffern.
battleship-hint-salvo-both =
    Schieß auf { $cells }. { $chasing } { $count ->
        [one] geht
       *[other] gehen
    } einem Treffer nach, der Rest sucht andere Schiffe. Rechne mit { $hits } Treffern.
battleship-hint-endgame = Schieß auf { $cell }. Nur noch { $fleets } Aufstellungen passen. Dieser Schuss hat { $chance } % Trefferchance und führt zu den wenigsten Fehlschüssen: im Schnitt { $misses }.

battleship-review-measure = Deine Treffer
battleship-review-unit = Schüsse
battleship-review-played = { $cell }: { $outcome }
battleship-review-chance = Die Trefferchance lag bei { $chance } %.
battleship-review-same-choice = Auch die Wahl des Coachs.
battleship-review-as-good = Etwa so gut wie jede andere Wahl.
battleship-review-hopeless = Nach deinen Treffern und Fehlschüssen konnte dort kein Schiff liegen; { $best } hatte { $chance } %.
battleship-review-strayed = Ein angeschossenes Schiff wartete: { $best } hatte { $chance } %.
battleship-review-wrong-way = Ein anderes Feld neben einem Treffer war wahrscheinlicher: { $best } hatte { $chance } %.
battleship-review-cramped = Dort passten nur wenige Schiffe hin; { $best } hatte { $chance } % und suchte mehr Wasser ab.
battleship-review-salvo = Diese Salve ließ { $hits } Treffer erwarten.
battleship-review-salvo-hopeless = Ihr schwächster Schuss war { $cell }, wo kein Schiff liegen konnte.
battleship-review-salvo-strayed = Ihr schwächster Schuss war { $cell }, während ein angeschossenes Schiff wartete.
battleship-review-salvo-wrong-way = Ihr schwächster Schuss war { $cell }: Ein anderes Feld neben einem Treffer war wahrscheinlicher.
battleship-review-salvo-cramped = Ihr schwächster Schuss war { $cell }, der neben den anderen wenig brachte.
battleship-review-no-ship = Nach deinen Treffern und Fehlschüssen konnte dort kein Schiff liegen.
battleship-review-too-crowded = Das Brett war zu voll, um die Chance dieses Schusses zu berechnen.
battleship-lesson-too-crowded = Dieses Brett ist zu voll, als dass der Coach deine Schüsse beurteilen könnte.
battleship-lesson-no-shots = Du hast keinen Schuss abgegeben, also gibt es nichts zu analysieren.
battleship-lesson-outpaced = Du hast etwa so gut gezielt wie der Coach: Der Computer hat deine Schiffe nur früher gefunden.
battleship-lesson-aimed-well = Du hast etwa so gut gezielt wie der Coach. Weiter so.
battleship-lesson-hopeless =
    Du hast { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } auf Felder abgegeben, wo kein übriges Schiff liegen konnte. Prüfe, ob in eine Lücke noch ein übriges Schiff passt und ob deine Treffer nicht schon alle gefunden haben.
battleship-lesson-strayed =
    Du hast { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } woanders abgegeben, während ein angeschossenes Schiff wartete. Probiere nach einem Treffer die Nachbarfelder und folge der Linie bis zum Ende.
battleship-lesson-wrong-way =
    Du hast { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } auf die unwahrscheinlichere Seite eines Treffers abgegeben. Probiere zuerst die Seite mit dem meisten freien Wasser, und sobald zwei Treffer in einer Linie liegen, bleib auf ihr.
battleship-lesson-cramped =
    Du hast { $shots ->
        [one] { $shots } Schuss
       *[other] { $shots } Schüsse
    } auf Felder abgegeben, wo nur wenige Schiffe hinpassten, etwa am Rand oder neben einem Fehlschuss. Suche zuerst die größte freie Wasserfläche ab, auf Diagonalen, die so weit auseinanderliegen, wie das kürzeste Schiff lang ist.

battleship-mode-solo = Solo
battleship-mode-network = Netzwerk
battleship-level-name-easy = Leicht
battleship-level-name-casual = Locker
battleship-level-name-medium = Mittel
battleship-level-name-hard = Schwer
battleship-level-name-with-turns =
    { $turns ->
        [salvo] { $gunner }, Salve
       *[again] { $gunner }, bei Treffer weiter
    }
battleship-level-name-custom = { $gunner }, eigene
battleship-console-rules = Verstecke deine Schiffe mit `place` oder `random`, gib `ready` ein und nenne dann ein Feld wie B7, um darauf zu schießen.
battleship-own-fleet = Deine Flotte
battleship-enemy-waters = Feindgewässer
battleship-each-side-may-touch = Jede Seite hat Schiffe der Länge { $lengths }, die sich berühren dürfen.
battleship-each-side-apart = Jede Seite hat Schiffe der Länge { $lengths }, die sich nicht berühren dürfen.
battleship-legend = # Schiff   X Treffer   * versenkt   o daneben   [ ] letzter Schuss
battleship-command-place = ein Schiff setzen oder verschieben: seine Länge, sein Feld oben links und across (waagerecht) oder down (senkrecht)
battleship-command-remove = das Schiff auf diesem Feld zurück ins Dock holen
battleship-command-random = die ganze Flotte zufällig setzen
battleship-command-clear = alle Schiffe zurück ins Dock holen
battleship-command-keep = diese Flotte als Favoriten merken
battleship-command-favourite = deinen ersten Favoriten setzen oder vergessen
battleship-command-ready = das Gefecht beginnen
battleship-command-fire = auf Spalte B, Zeile 7 schießen; für eine Salve ihre Felder in einer oder mehreren Zeilen nennen
battleship-mend-the-fleet = Korrigiere zuerst die Flotte.
battleship-the-computer = Der Computer
battleship-use-these-rules = Übernehmen
battleship-rules-caption = Regeln

battleship-look-wounded =
    { $count ->
        [one] Sieh dir deinen Treffer auf { $cell } an.
       *[other] Sieh dir deine { $count } Treffer ab { $cell } an.
    } Wo könnte ein Schiff von dort weitergehen?
battleship-look-several-wounded = Sieh dir deine { $count } Treffer ab { $cell } an. Sie liegen nicht in einer Linie, also ist es mehr als ein Schiff. Wo könnte eins weitergehen?
battleship-look-room = Suche die größte freie Wasserfläche. Wo passt noch ein { $class } ({ $length }) hin?
battleship-fact-wounded =
    { $count ->
        [one] Deine Schüsse zeigen, dass auf { $cells } ein Schiff liegen muss.
       *[other] Deine Schüsse zeigen, dass auf { $cells } ein Schiff liegen muss: Mindestens eins dieser Felder ist ein Treffer.
    }
battleship-fact-room =
    { $places ->
        [one] Fehlschüsse und Wracks lassen einem { $class } ({ $length }) nur 1 mögliche Lage.
       *[other] Fehlschüsse und Wracks lassen einem { $class } ({ $length }) { $places } mögliche Lagen.
    } Über kein Feld führen mehr davon als über { $others ->
        [0] { $cell }
        [one] { $cell } und ein weiteres Feld
       *[other] { $cell } und { $others } weitere Felder
    }, nämlich { $most }.

battleship-notes-how = Ein Rechtsklick oder M streicht ein Feld; ein zweites Mal merkt dort ein Schiff vor.
battleship-notes-may-hold = Deine Schüsse zeigen nicht, dass { $cell } leer ist.
battleship-notes-may-be-water = Deine Schüsse zeigen nicht, dass auf { $cell } ein Schiff liegt.

battleship-cell = { $place }: { $sight }
battleship-cell-with-chance = { $place }: { $sight }, { $chance } %
battleship-cell-miss = daneben
battleship-cell-hit = Treffer
battleship-cell-sunk =
    { $length ->
       *[other] { $class } versenkt
    }
battleship-cell-crossed = gestrichen
battleship-cell-pinned = Schiff vorgemerkt
battleship-cell-dead = neben einem Wrack, also leer
battleship-cell-awaited = beschossen, noch ohne Antwort
battleship-cell-aimed = als Ziel gewählt
battleship-cell-water = Wasser
battleship-enemy-cell = Feind { $cell }
battleship-own-cell = Dein Feld { $cell }
battleship-cell-untried = unbeschossen

battleship-topic-hide = Verstecke deine Schiffe
battleship-topic-fire = Schieß auf die Karte des Feindes
battleship-topic-turns = Immer abwechselnd
battleship-topic-follow = Geh einem Treffer nach
battleship-topic-sink = Versenke alle Schiffe
battleship-teach-place = Jede Seite versteckt Schiffe auf ihrer eigenen Karte. Verstecke deine beiden: Ziehe sie aus dem Dock oder drücke „Zufall“, und drücke dann „Bereit“.
battleship-teach-fire = Die zwei Schiffe des Computers sind im Feindgewässer versteckt. Gib deinen ersten Schuss ab: Klicke auf { $cell }, unter dem Fadenkreuz.
battleship-teach-miss = Ein weißer Spritzer heißt daneben. Danach hat der Computer auf deine Flotte geschossen: Ihr wechselt euch ab, mit je einem Schuss. Schieß jetzt auf { $cell }.
battleship-teach-hit = Ein Treffer! Schiffe liegen in gerader Linie, also geht dieses oben, unten, links oder rechts weiter. Schieß auf ein Nachbarfeld.
battleship-teach-line = Zwei Treffer zeigen, wie das Schiff liegt. Schieß an einem Ende der Linie weiter: Ein Schiff sinkt, wenn alle seine Felder getroffen sind.
battleship-teach-sunk = Versenkt! Die Leiste unter der Karte zeigt, was noch übrig ist. Das letzte Schiff liegt auf { $cell }: Schieß dorthin.
battleship-teach-finish = Treffer. Dieses Schiff ist zwei Felder lang. Versenke es.
battleship-teach-done = Wer zuerst alle Schiffe versenkt, gewinnt. Ein echtes Spiel hat fünf Schiffe und kein Fadenkreuz, das dich führt: Streue deine Schüsse, bis du triffst, und folge dann dem Schiff.
battleship-teach-the-marked-cell = Schieß erst einmal auf { $cell }.
battleship-teach-beside-it = Das ist zu weit weg. Schieß auf ein Feld, das mit einer Seite an deinen Treffer grenzt.

battleship-how-to-place = Ziehe ein Schiff auf die Karte oder klicke auf ein Feld, um das nächste zu setzen. Rechtsklick, Mausrad oder R dreht es.
battleship-dock = Dock
battleship-dock-ship =
    { $length ->
        [1] Boot
        [2] Zerstörer
        [3] Kreuzer
        [4] Schlachtschiff
        [5] Träger
       *[other] Flaggschiff
    } ({ $length })
battleship-dock-waiting = { $ship }: im Dock
battleship-dock-placed = { $ship }: { $span }
battleship-turn = Drehen
battleship-clear = Leeren
battleship-random = Zufall
battleship-ready = Bereit
battleship-turn-tip = Oder Rechtsklick, Mausrad oder R
battleship-pick-up-first = Wähle zuerst ein Schiff.
battleship-all-in-the-dock = Alle Schiffe sind im Dock.
battleship-move-by-keys = Bewege das Schiff mit den Pfeiltasten oder gib ein Feld ein. Enter setzt es dorthin.
battleship-taken-from-the-dock = Wähle ein Feld für das Schiff. Rechtsklick, Mausrad oder R dreht es.
battleship-picked-up =
    Du hältst { $length ->
        [2] den
        [3] den
        [5] den
       *[other] das
    } { $class } ({ $length }). Wähle ein Feld dafür.
battleship-let-go = Das Schiff ist wieder, wo es war.
battleship-held-lies-across = Das Schiff in deiner Hand liegt jetzt waagerecht.
battleship-held-lies-down = Das Schiff in deiner Hand liegt jetzt senkrecht.
battleship-typed-no-cell = Das ist kein Feld. Gib einen Buchstaben von A bis J ein, dann eine Zahl von 1 bis 10.
battleship-lengths = Längen der Schiffe
battleship-not-lengths = Gib die Länge jedes Schiffs an, von 1 bis 10, etwa 5 4 3 3 2.
battleship-preset-classic = Klassisch
battleship-preset-short = Kurz
battleship-preset-armada = Armada
battleship-may-touch = Berühren erlaubt
battleship-has-learned = Der Computer hat gelernt
battleship-afloat = Übrige Schiffe
battleship-afloat-ships = { $waters }: { $ships }.
battleship-afloat-several = { $count } × { $class } ({ $length })
battleship-position-ship = { $ship }: { $first } bis { $last }.
battleship-position-hits = Getroffen, nicht versenkt: { $cells }.
battleship-position-misses =
    { $count ->
        [one] { $count } Fehlschuss.
       *[other] { $count } Fehlschüsse.
    }
battleship-afloat-none = { $waters }: Alle Schiffe sind versenkt.
battleship-afloat-unknown = { $waters }: { $hits } von { $total } Feldern getroffen. Versenken wird nicht angesagt.
battleship-favourites = Favoriten
battleship-favourite = Favorit { $number }: { $ships }
battleship-keep-fleet = Flotte merken
battleship-forget-fleet = Flotte vergessen
battleship-lay-fleet = Flotte setzen
battleship-place-first = Setze zuerst alle Schiffe oder drücke „Zufall“.
battleship-fleet-kept = Diese Flotte ist gemerkt. Klicke in einem späteren Spiel auf ihr Bild, um sie zu setzen.
battleship-fleet-forgotten = Diese Flotte ist kein Favorit mehr.
battleship-cannot-fire = Du kannst jetzt nicht schießen. { $why }.
battleship-no-more-firing = { $result }. Das Spiel ist vorbei.
battleship-banner-turn =
    { $left ->
        [0] Du bist dran
        [1] Noch ein Ziel, dann die Salve
       *[other] Du bist dran: Wähle { $left } Ziele
    }
battleship-banner-won = Gewonnen
battleship-banner-beaten = Verloren
battleship-banner-sank =
    { $length ->
       *[other] { $class } versenkt!
    }
battleship-banner-lost =
    { $length ->
       *[other] Dein { $class } sinkt
    }
battleship-log = Schüsse, neueste zuerst
battleship-log-line = { $shooter } auf { $cell }: { $outcome }
battleship-log-earlier = Frühere Schüsse
battleship-log-you = Du
battleship-log-computer = Computer
battleship-detail-easy = schießt wahllos
battleship-detail-casual = folgt Treffern, vergisst aber schnell
battleship-detail-medium = sucht und setzt nach
battleship-detail-hard = wägt Chancen ab, lernt deine Muster
battleship-caption =
    { $level ->
        [easy] Der Computer schießt wahllos
        [casual] Der Computer folgt Treffern, vergisst aber schnell
        [medium] Der Computer sucht und setzt nach
       *[hard] Der Computer rechnet und lernt deine Muster
    }
battleship-status-place = Setze deine Schiffe und drücke „Bereit“.
battleship-status-lost = Verloren. Die Schiffe, die du nicht versenkt hast, erscheinen in Gold.
battleship-status-aim = Wähle ein Feld im Feindgewässer. Du hast { $hits } von { $needed } Treffern.
battleship-wreck-unknown = Ein Schiff ist gesunken, passt aber auf mehr als eine Weise zu deinen Treffern. Sein Wrack erscheint, sobald sie seine Lage klären.
battleship-review-key = Analyse: Der goldene Ring ist dein Schuss
battleship-review-key-both = Analyse: Der goldene Ring ist dein Schuss, der blaue der des Coachs
battleship-next-lies-across = Das nächste Schiff liegt von links nach rechts.
battleship-next-lies-down = Das nächste Schiff liegt von oben nach unten.
battleship-heat-key = { $advice } Die Zahlen sind die Trefferchance jedes Felds, in Prozent.
battleship-heat-too-crowded = Dieses Brett ist zu voll, um Chancen zu berechnen. Du siehst nur sichere Treffer.
battleship-heat-map = Chance jedes Felds zeigen (zählt als Hilfe)
battleship-heat-best = Kein Feld ist wahrscheinlicher als { $cell }, mit { $chance } %.

battleship-tagline = Versenke die Flotte deines Gegners
battleship-aim = Finde und versenke alle versteckten Schiffe, bevor deine versenkt sind.
battleship-help-placing = Jede Seite versteckt eine Flotte auf ihrer eigenen Karte. Ziehe deine Schiffe aus dem Dock oder drücke „Zufall“, dann „Bereit“.
battleship-help-firing = Schießt abwechselnd auf ein Feld der anderen Karte. Ein Schaumring heißt daneben, ein Feuerball ist ein Treffer. Ein Schiff sinkt, wenn alle seine Felder getroffen sind.
battleship-help-tactics = Probiere nach einem Treffer die Nachbarfelder. Suche sonst freies Wasser auf Diagonalen ab: Dazwischen kann sich kein Schiff verstecken.
battleship-help-opponents = Unter „Solo“ spielst du gegen den Computer, unter „Zu zweit“ teilt ihr euch diesen Bildschirm, und unter „Netzwerk“ triffst du einen Freund an einem anderen Computer. Vor einem Gefecht gibt es unter „Andere Regeln…“ die Salve, einen weiteren Schuss nach jedem Treffer und die Wahl, wer beginnt.
battleship-help-hard = Auf der Stufe „Schwer“ lernt der Computer, wo du deine Schiffe gern versteckst.
battleship-keys-arrows = Pfeile
battleship-keys-cell = A bis J, 1 bis 10
battleship-keys-enter = Enter
battleship-keys-mark = M oder Rechtsklick
battleship-keys-delete = Entf
battleship-keys-escape = Esc
battleship-key-move-over-the-chart = Über die Karte bewegen
battleship-key-go-to-that-column = Zu dieser Spalte oder Zeile gehen
battleship-key-fire-lay-or-pick = Schießen; ein Schiff setzen oder aufnehmen
battleship-key-pencil-a-mark = Eine Notiz machen
battleship-key-turn-the-ship = Das Schiff drehen
battleship-key-take-the-ship-back = Das Schiff zurück ins Dock holen
battleship-key-let-go = Das Schiff loslassen
