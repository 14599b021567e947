guessmaster-span = { $first } bis { $last }
guessmaster-birthdays =
    { $count ->
        [one] { $number } Geburtstag
       *[other] { $number } Geburtstage
    }
guessmaster-share-tiny = unter 1 %
guessmaster-share-nearly-all = über 99 %
guessmaster-under-par = { $guesses } unter Par
guessmaster-level-with-par = genau Par
guessmaster-over-par = { $guesses } über Par
guessmaster-entity =
    { $kind ->
        [person] { $name }, geboren am { $date }
        [own] { $name }, geboren am { $date }
       *[other] { $name }, am { $date }
    }
guessmaster-solution = { $name }: { $date }.

guessmaster-pack-all = Alle
guessmaster-pack-people = Personen
guessmaster-pack-countries = Länder
guessmaster-pack-landmarks = Wahrzeichen
guessmaster-pack-things = Dinge

guessmaster-question = Rate den Geburtstag von { $name }.
guessmaster-question-described =
    { $kind ->
       *[other] Rate den Geburtstag: { $name } ({ $about }).
    }
guessmaster-answer-earlier = Falsch. Probiere ein früheres Datum.
guessmaster-answer-later = Falsch. Probiere ein späteres Datum.
guessmaster-answer-bingo = BINGO. Das ist der Tag!
guessmaster-already-ruled-out = Dieses Datum war schon ausgeschlossen.
guessmaster-only-day-left = Nur der { $date } ist übrig.
guessmaster-days-left-between = Es liegt zwischen dem { $first } und dem { $last }.
guessmaster-clue-given = Hinweis: Es liegt { $clue ->
        [decade] in den { $period }ern
        [year] im Jahr { $period }
       *[other] im { $period }
    }.
guessmaster-gave-up = Du hast aufgegeben.
guessmaster-turn-too-late = { $date }: zu spät
guessmaster-turn-too-early = { $date }: zu früh
guessmaster-turn-right = { $date }: richtig
guessmaster-turn-clue = Hinweis: { $clue ->
        [decade] die { $period }er
       *[other] { $period }
    }
guessmaster-won =
    Gewonnen, mit { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }{ $clues ->
        [0] {""}
        [one] {" "}und { $clues } Hinweis
       *[other] {" "}und { $clues } Hinweisen
    }, { $standing } (Par { $par }): { $entity }.
guessmaster-lost =
    Verloren, nach { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }{ $clues ->
        [0] {""}
        [one] {" "}und { $clues } Hinweis
       *[other] {" "}und { $clues } Hinweisen
    } (Par { $par }): { $entity }.
guessmaster-summary-found =
    Geburtstag { $place }: gefunden mit { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }{ $clues ->
        [0] {""}
        [one] {" "}und { $clues } Hinweis
       *[other] {" "}und { $clues } Hinweisen
    }, { $standing }
guessmaster-summary-not-found =
    Geburtstag { $place }: nicht gefunden nach { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }{ $clues ->
        [0] {""}
        [one] {" "}und { $clues } Hinweis
       *[other] {" "}und { $clues } Hinweisen
    }

guessmaster-outside-range = Der Geburtstag liegt außerhalb des Zeitraums dieses Spiels. Erweitere den Zeitraum.
guessmaster-game-over = Dieser Geburtstag ist bekannt. Geh zum nächsten.
guessmaster-guess-year-out-of-range = Dieses Jahr geht nicht. Rate eins von 0001 bis 9999.
guessmaster-no-more-clues = Es gibt keine Hinweise mehr: Der Monat ist bekannt. Rate den Tag.
guessmaster-too-many-guesses = Ein Spiel hat bis zu { $limit } Versuche. Nimm einige zurück oder gib auf.
guessmaster-unknown-category = Es gibt keine Kategorie „{ $text }“. Wähle all, people, countries, landmarks oder things.
guessmaster-name-missing = Der Name fehlt. Gib einen ein.
guessmaster-name-too-long = Der Name ist zu lang. Kürze ihn auf { $limit } Zeichen.
guessmaster-description-too-long = Die Beschreibung ist zu lang. Kürze sie auf { $limit } Zeichen.
guessmaster-birth-year-out-of-range = Dieses Jahr geht nicht. Gib eins von 0001 bis 9999 ein.
guessmaster-pack-needs-title = Ein Paket braucht einen Titel mit 1 bis { $limit } Zeichen.
guessmaster-pack-needs-birthday = Ein Paket braucht mindestens einen Geburtstag.
guessmaster-pack-too-large = Ein Paket fasst bis zu { $limit } Geburtstage und 3 MiB Text. Teile es in zwei auf.
guessmaster-entity-twice = { $name }, geboren am { $date }, ist schon im Paket.
guessmaster-entity-not-found = Im Paket heißt niemand und nichts „{ $name }“. Prüfe die Schreibweise oder gib einen Teil des Namens an.
guessmaster-several-names-fit = Mehrere Namen passen, etwa { $names }. Gib mehr vom Namen an.
guessmaster-illegal-span = Ein Zeitraum reicht von einem früheren zu einem späteren Datum, innerhalb der Jahre 1 bis 9999

guessmaster-date-empty = Das Datum ist leer. Gib eins ein, etwa 9. März 2009.
guessmaster-date-stray = „{ $text }“ gehört nicht in ein Datum. Gib eins ein, etwa 9. März 2009.
guessmaster-date-shape = Ein Datum braucht einen Tag, einen Monat und ein Jahr, etwa 9. März 2009.
guessmaster-date-short-year = Gib das Jahr vierstellig ein, etwa 2009.
guessmaster-date-negative = Ein Datum hat keine negativen Zahlen und kein Jahr 0. Gib ein Jahr von 0001 bis 9999 ein, vierstellig.
guessmaster-date-no-such-month = Es gibt keinen Monat { $month }. Gib einen Monat von 1 bis 12 oder seinen Namen ein.
guessmaster-date-not-month-first = Es gibt keinen Monat { $month }: Eingestellt ist „Monat zuerst“. Tausche die Zahlen oder stelle auf „Tag zuerst“ um.
guessmaster-date-not-day-first = Es gibt keinen Monat { $month }: Eingestellt ist „Tag zuerst“. Tausche die Zahlen oder stelle auf „Monat zuerst“ um.
guessmaster-date-not-leap = { $year } ist kein Schaltjahr, also hat der Februar 28 Tage. Gib einen anderen Tag ein.
guessmaster-date-no-such-day = Der { $month } { $year } hat keinen Tag { $day }. Gib einen Tag von 1 bis { $last } ein.
guessmaster-date-other-weekday = Der { $date } ist ein { $weekday }. Korrigiere das Datum oder lass den Wochentag weg.

guessmaster-hint-clue = Es liegt { $clue ->
        [decade] in den { $period }ern
        [year] im Jahr { $period }
       *[other] im { $period }
    }.
guessmaster-hint-only-day = Probiere den { $date }: Das ist der einzige übrige Tag.
guessmaster-hint-two-days = Probiere den { $date }: Ist er es nicht, ist es der Tag danach.
guessmaster-hint-halve =
    Probiere den { $date }: Das halbiert { $count ->
        [one] den { $days } übrigen Tag
       *[other] die { $days } übrigen Tage
    }, und so findest du jeden davon mit höchstens { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuchen
    }.

guessmaster-review-measure = Versuche, die Halbieren noch braucht
guessmaster-review-unit = Versuche
guessmaster-played-clue = Hinweis geholt
guessmaster-played-give-up = Aufgegeben
guessmaster-review-found-last-day = BINGO: Es war der einzige übrige Tag.
guessmaster-review-found =
    BINGO, bei { $count ->
        [one] { $days } möglichen Tag
       *[other] { $days } möglichen Tagen
    }.
guessmaster-review-ruled-out =
    Dieses Datum war schon ausgeschlossen und strich daher { $count ->
        [one] den { $days } übrigen Tag nicht
       *[other] keinen der { $days } Tage
    }.
guessmaster-review-narrowed =
    Das strich { $share } von { $count ->
        [one] { $days } Tag
       *[other] { $days } Tagen
    } und ließ { $count_left ->
        [one] { $days_left } Tag
       *[other] { $days_left } Tage
    } übrig; Halbieren streicht mindestens die Hälfte.
guessmaster-review-clue =
    Er verriet { $clue ->
        [decade] die { $period }er
        [year] das Jahr { $period }
       *[other] den { $period }
    } und ließ { $count ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } übrig.
guessmaster-review-gave-up =
    Bei { $count ->
        [one] { $days } übrigen Tag
       *[other] { $days } übrigen Tagen
    } brauchte Halbieren höchstens noch { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuche
    }.
guessmaster-lesson-wasted =
    { $guesses ->
        [one] { $guesses } Versuch war schon ausgeschlossen: Bleib in dem Zeitraum, der übrig ist.
       *[other] { $guesses } Versuche waren schon ausgeschlossen: Bleib in dem Zeitraum, der übrig ist.
    }
guessmaster-lesson-far-from-middle = Der { $date } schloss nur { $share } des Zeitraums aus. Wenn du unsicher bist, rate die Mitte: Der { $middle } hätte die Hälfte ausgeschlossen.
guessmaster-comment-knew = { $comment } Das war viel näher dran als die Mitte, du wusstest also etwas.
guessmaster-lesson-gamble-paid = Alles in allem haben sich deine Versuche abseits der Mitte gelohnt.
guessmaster-lesson-keep-going =
    Bleib nächstes Mal dran: Mit Halbieren wären es höchstens noch { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuche
    } gewesen.
guessmaster-lesson-no-guesses = Beginne mit dem Jahr, das du am ehesten vermutest, und halbiere dann, was übrig ist.
guessmaster-lesson-knew-more = Du wusstest mehr, als bloßes Halbieren verrät, und das hat sich ausgezahlt.
guessmaster-lesson-beat-par = Du hast fast nichts verschenkt und bist unter Par geblieben.
guessmaster-lesson-wasted-nothing = Du hast fast nichts verschenkt. Um unter Par zu bleiben, geh von dem aus, was du über den Namen weißt.

guessmaster-mode = Klassisch

guessmaster-console-rules = Willkommen bei GuessMaster! Gib ein Datum nach dem anderen ein, bis du den Geburtstag triffst; jede Antwort sagt früher oder später. Par ist die Zahl der Versuche, die das Halbieren des Zeitraums braucht.
guessmaster-typed-date = DATUM
guessmaster-command-date = ein Versuch, etwa 2009-03-09, 9. März 2009 oder nur Zahlen in der eingestellten Reihenfolge
guessmaster-command-order = 3/9/2009 als 9. März oder als 3. September lesen
guessmaster-command-clue = das Jahrzehnt, dann das Jahr, dann der Monat; auch `hint` gibt diesen Hinweis
guessmaster-console-order-set =
    { $order ->
        [day-first] Im Datum kommt jetzt der Tag zuerst.
       *[month-first] Im Datum kommt jetzt der Monat zuerst.
    }
guessmaster-console-shuffled-again = Das Paket ist aufgebraucht und wurde neu gemischt.
guessmaster-console-question = { $place } von { $count }: { $question }
guessmaster-console-possible =
    { $order ->
        [day-first] Möglich: { $possible }. Par ist höchstens { $most }. Bei Zahlen kommt der Tag zuerst.
       *[month-first] Möglich: { $possible }. Par ist höchstens { $most }. Bei Zahlen kommt der Monat zuerst.
    }
guessmaster-console-other-order = { $reason } Gib zum Umstellen `{ $command }` ein oder starte mit --{ $flag }.
guessmaster-console-left =
    { $count ->
        [one] { $first } bis { $last }: { $days } Tag
       *[other] { $first } bis { $last }: { $days } Tage
    }
guessmaster-console-read-as = Gelesen als { $date }.
guessmaster-next = Nächster Geburtstag

guessmaster-look = Sieh dir die noch möglichen Tage an. Welcher Versuch schließt bei „früher“ genauso viele aus wie bei „später“?
guessmaster-fact-between =
    { $count ->
        [one] { $early } war zu früh und { $late } zu spät, also bleibt { $days } Tag.
       *[other] { $early } war zu früh und { $late } zu spät, also bleiben { $days } Tage.
    }
guessmaster-fact-after =
    { $count ->
        [one] { $early } war zu früh, also bleibt { $days } Tag.
       *[other] { $early } war zu früh, also bleiben { $days } Tage.
    }
guessmaster-fact-before =
    { $count ->
        [one] { $late } war zu spät, also bleibt { $days } Tag.
       *[other] { $late } war zu spät, also bleiben { $days } Tage.
    }
guessmaster-fact-open =
    { $count ->
        [one] Es kommt nur { $days } Tag infrage.
       *[other] Es ist einer von { $days } Tagen.
    }
guessmaster-fact-halving =
    { $count ->
        [one] Ein Versuch in der Mitte lässt höchstens { $days } Tag übrig.
       *[other] Ein Versuch in der Mitte lässt höchstens { $days } Tage übrig.
    }

guessmaster-topic-day = Ein Versuch ist ein Tag
guessmaster-topic-halve = Die Mitte schließt die Hälfte aus
guessmaster-topic-exact = Nur der genaue Tag gewinnt
guessmaster-teach-first = Finde den genauen Tag, an dem Darwin geboren wurde. Damit es schnell geht, ist der Monat vorgegeben. Beginne in der Mitte, ob richtig oder falsch: Klicke auf der Zeitleiste auf den { $date }, unter der blauen Fahne.
guessmaster-teach-halve = Jede Antwort sagt früher oder später, und die Zeitleiste zoomt auf das, was übrig ist. Wenn du keine Ahnung hast, rate die Mitte: Das schließt die Hälfte aus.
guessmaster-teach-finish = Mach weiter, bis du den Tag triffst. Du kannst auch ein Datum eingeben und Enter drücken.
guessmaster-teach-done = Bingo! Im echten Spiel kann es jeder Tag seit 1750 sein. Immer die Mitte zu raten, heißt Halbieren und braucht höchstens 17 Versuche. Wenn du ungefähr weißt, wann es war, beginne dort und unterbiete das.

guessmaster-guess = Raten
guessmaster-your-guess = Dein Versuch
guessmaster-field-month-first = Monat/Tag/Jahr
guessmaster-field-day-first = Tag.Monat.Jahr
guessmaster-field-year = ein Jahr oder Datum
guessmaster-write-it-out = Oder schreib es aus, etwa 9. März 2009. Ein Jahr allein setzt die Marke dorthin.
guessmaster-field-month = ein Monat oder Tag
guessmaster-field-day = ein Tag
guessmaster-year-is-settled = Das Jahr kannst du weglassen, etwa März oder 9. März.
guessmaster-month-is-settled = Der Tag allein genügt, etwa 9.
guessmaster-hindsight = Das ist die Lösung, aber das konntest du damals nicht wissen. Welches Datum war nach deinem Wissensstand das beste?
guessmaster-year-will-do = Ein Jahr genügt. Ein Monat oder Tag, etwa März 2009, kann mehr bringen.
guessmaster-ruled-out = { $date } ist ausgeschlossen. Möglich: { $possible }.
guessmaster-moves-marker =
    { $grain ->
        [day] Enter setzt die Marke auf den { $period }. Das kostet keinen Versuch.
       *[other] Enter setzt die Marke auf { $period }. Das kostet keinen Versuch.
    }
guessmaster-marker-moved = Die Marke steht auf dem { $date }. Mit Enter rätst du diesen Tag; Hoch und Runter verschieben die Marke.
guessmaster-enter-quits = Enter schließt Parlour. Das Spiel bleibt erhalten.
guessmaster-see-settings = { $reason } Die Reihenfolge findest du unter „Einstellungen“.
guessmaster-flag-you = Du: { $date }
guessmaster-flag-coach = Coach: { $date }
guessmaster-flag-ruled-out = Scheidet aus: { $date }
guessmaster-left =
    { $count ->
        [one] 1 möglicher Tag
       *[other] { $days } mögliche Tage
    }
guessmaster-timeline =
    { $count ->
        [one] Zeitleiste: { $days } Tag. { $left }
       *[other] Zeitleiste: { $days } Tage. { $left }
    }
guessmaster-classic-name = das klassische Spiel
guessmaster-grading = Halbieren bringt ein C. Nutze dein Wissen über den Namen für eine bessere Note.
guessmaster-place-in-pack = { $place } von { $count } im Paket
guessmaster-card = { $place } · { $group }
guessmaster-kind-person = Person
guessmaster-kind-country = Land
guessmaster-kind-landmark = Wahrzeichen
guessmaster-kind-thing = Ding
guessmaster-status-won = Gewonnen. { $name }: { $date }.
guessmaster-status-lost = Verloren. Mit Enter geht es zum nächsten Geburtstag.
guessmaster-so-far =
    { $guesses ->
        [one] Versuch bisher
       *[other] Versuche bisher
    }
guessmaster-halving-needs = höchstens noch, mit Halbieren
guessmaster-clue-decade = Jahrzehnt verraten
guessmaster-clue-year = Jahr verraten
guessmaster-clue-month = Monat verraten
guessmaster-month-known = Der Monat ist bekannt.
guessmaster-own-packs = Familie, Klasse oder Team
guessmaster-my-packs = Meine Pakete…
guessmaster-beat-halving =
    { $guesses ->
        [one] 1 Versuch weniger, als Halbieren für dieses Datum braucht.
       *[other] { $guesses } Versuche weniger, als Halbieren für dieses Datum braucht.
    }
guessmaster-as-halving = So viele Versuche, wie Halbieren für dieses Datum braucht.
guessmaster-behind-halving =
    { $guesses ->
        [one] 1 Versuch mehr, als Halbieren für dieses Datum braucht.
       *[other] { $guesses } Versuche mehr, als Halbieren für dieses Datum braucht.
    }
guessmaster-enter-guesses =
    { $grain ->
        [day] Mit Enter rätst du den { $period }.
       *[other] Mit Enter rätst du { $period }.
    }
guessmaster-welcome = Findest du den Geburtstag?
guessmaster-how = Klicke auf die Zeitleiste oder gib ein Datum ein.
guessmaster-it-was = Es war der { $date }.
guessmaster-you-guessed = Dein Versuch: { $date }.
guessmaster-was-ruled-out = { $date } war schon ausgeschlossen.
guessmaster-shuffled = Das Paket ist aufgebraucht und neu gemischt.
guessmaster-leaf-month = MONAT
guessmaster-leaf-day = TAG
guessmaster-leaf-year = JAHR
guessmaster-band =
    { $years ->
        [10] { $first }er
       *[other] ab { $first }
    }
guessmaster-picture = Früher oder später?

guessmaster-removed = Was jeder Versuch strich
guessmaster-row-earlier = früher
guessmaster-row-later = später
guessmaster-row-bingo = BINGO
guessmaster-row-found = Versuch { $number }, { $turn }
guessmaster-row-missed = Versuch { $number }, { $turn }; { $share } gestrichen
guessmaster-unlisted =
    { $count ->
       *[other] und { $number } davor
    }
guessmaster-bar-own = Dein Versuch strich
guessmaster-bar-halving = Halbieren streicht

guessmaster-tagline = Finde den Geburtstag: früher oder später?
guessmaster-aim = Finde den genauen Geburtstag mit möglichst wenigen Versuchen.
guessmaster-help-answers = Jede Antwort sagt dir, ob du ein früheres oder ein späteres Datum probieren sollst, und die Zeitleiste zoomt auf die übrigen Tage.
guessmaster-help-dates = Klicke auf die Zeitleiste oder gib ein Datum in einer üblichen Form ein: 2009-03-09, 9. März 2009 oder 9.3.2009. Ein Jahr allein oder Monat und Jahr setzen die Marke dorthin und kosten nichts.
guessmaster-help-par = Immer die Mitte dessen zu raten, was übrig ist, heißt Halbieren. Nutze dein Wissen, um es zu schlagen.
guessmaster-help-packs = Unter „Meine Pakete“ trägst du deine Familie, deine Klasse oder dein Team ein: per Eingabe oder Einfügen, aus einer Tabelle oder einem Adressbuch.
guessmaster-keys-any = Buchstabe oder Ziffer
guessmaster-keys-enter = Enter
guessmaster-keys-arrows = Hoch, Runter
guessmaster-keys-shifted-arrows = Umschalt+Hoch/Runter
guessmaster-key-type-a-date = Ein Datum eingeben
guessmaster-key-guess-it-after-the = Raten; nach dem Spiel zum nächsten
guessmaster-key-move-the-date-later = Das Datum auf der Zeitleiste verschieben
guessmaster-key-move-it-by-one = Um einen Tag verschieben
