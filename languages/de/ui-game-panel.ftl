panel-new = Ein neues Spiel.
panel-dealt = Spiel Nr. { $deal }.
panel-dealt-today = Heute für alle dasselbe Spiel.
panel-dealt-late = Nachgeholt: Es zählt nicht für deine Serie.
panel-dealt-again = Du kennst dieses Spiel schon, daher gilt es als mit Hilfe gespielt.
panel-loaded = Geladen.
panel-resumed = Dein Spiel, wie du es verlassen hast.
panel-daily-resumed = Das Tagesspiel, wie du es verlassen hast.
panel-caught-up = Dieses Spiel wurde in einem Terminal weitergespielt.
panel-undone = Rückgängig gemacht. { $status }
panel-redone = Wiederholt. { $status }
panel-restarted = Dasselbe Spiel, von vorn. { $status }
panel-rewound = Zurückgegangen. { $status }
panel-playing-on = Zum Üben zurück vor diesen Zug: Dein erstes Ergebnis bleibt. { $status }
panel-back-to-game = Zurück zu deinem Spiel. { $status }
panel-watching = Der Coach spielt eine Kopie dieses Spiels. Esc führt zurück zu deinem Spiel.
panel-reviewing = Der Coach geht dein Spiel durch…
panel-review-keys = Mit den Pfeiltasten gehst du deine Züge durch. Esc schließt die Analyse.
panel-coach-moved = Coach: { $what }
panel-no-hint = Der Coach kann keinen Zug vorschlagen.
panel-coach-failed = Der Coach ist durch einen Fehler in Parlour ausgefallen. Dein Spiel ist unverändert.
panel-copied-deal = { $code } ist kopiert. Wer das in Parlour einfügt, bekommt dasselbe Spiel.
panel-copied-result-and-deal = Dein Ergebnis und der Spielcode sind kopiert. Das verrät nichts.
panel-copied-result = Das Ergebnis ist kopiert. Es verrät nichts.

panel-level = Stufe
panel-level-tip = Neues Spiel auf einer anderen Stufe beginnen
panel-start = Starten
panel-past-daily = Tagesspiel vom { $date }
panel-number = Spiel Nr. { $deal }. Mit Bearbeiten > Spielcode kopieren schickst du es an Freunde.
panel-with-help = Mit Hilfe
panel-what-helps = Als Hilfe zählt es, wenn du einen Tipp nutzt, einen Zug zurücknimmst, der dir etwas verraten hat, oder das Spiel schon kennst.
panel-how-to-play = So geht’s
panel-thinking = Überlegt…
panel-new-game = Neues Spiel

watch-caption = Der Coach spielt
watch-pause = Pause
watch-play = Normal
watch-fast = Schnell
watch-step = Ein Zug
watch-back = Zurück zum Spiel
watch-finished = Der Coach ist fertig.
watch-won = Der Coach hat gewonnen: { $score }.
watch-lost = Der Coach hat verloren: { $score }.

consent-help = Dieses Spiel gilt dann als mit Hilfe gespielt. Es zählt nicht für deinen Rekord oder deine Siegesserie. Ein Tagesspiel hält seine Serie trotzdem.
consent-going-back = Dieser Zug hat dir schon etwas verraten. Das Spiel gilt daher als mit Hilfe gespielt und zählt nicht für deinen Rekord oder deine Siegesserie.
consent-help-me = Hilf mir
consent-go-back = Zurück
consent-no = Jetzt nicht
consent-ask = Immer erst fragen
hint-look = Tipp: wo suchen?
hint-fact = Tipp: was folgt
hint-move = Tipp: der Zug
hint-step = Tipp: nächster Schritt
hint-tell-me-more = Sag mir mehr
hint-show-the-move = Zug zeigen
hint-play-it = Ausführen

lesson-offer-title = Zum ersten Mal { $game }?
lesson-offer = { $aim } Lerne es beim Spielen, in etwa einer Minute.
lesson-offer-later = Die Lektion findest du jederzeit im Menü „Hilfe“.
lesson-just-play = Nur spielen
lesson-step = Lektion, Schritt { $step } von { $steps }
lesson-done = Lektion beendet
lesson-aim = Das Ziel
lesson-topics = In dieser Lektion
lesson-skip = Überspringen
lesson-play = Echtes Spiel starten
lesson-back = Zu meinem Spiel

result-won = Gewonnen!
result-record = Dein Rekord!
result-finished = Geschafft!
result-lost = Diesmal nicht
result-over = Spiel vorbei
result-you = Du
result-coach = Der Coach
result-coach-note = Der Coach hat dieses Spiel zum Vergleich allein gespielt.
result-playing = spielt noch
result-no-win = kein Sieg
result-unit =
    { $unit ->
        [tiles] { $score ->
            [one] Stein gelegt
           *[other] Steine gelegt
        }
        [shots] { $score ->
            [one] Schuss
           *[other] Schüsse
        }
        [points] { $score ->
            [one] Punkt
           *[other] Punkte
        }
       *[guesses] { $score ->
            [one] Versuch
           *[other] Versuche
        }
    }
result-so-far = { $level }, bisher
result-played =
    { $count ->
       *[other] gespielt
    }
result-won-count =
    { $count ->
       *[other] gewonnen
    }
result-best = dein Rekord
result-grades = Deine letzten Noten ohne Hilfe
result-share = Teilen
result-streak = { $wins } Siege in Folge ohne Hilfe.
result-daily-streak =
    { $days ->
        [one] Eine Serie beginnt. Komm morgen wieder, dann sind es 2 Tage.
       *[other] { $days } Tage in Folge. Morgen gibt es ein neues Spiel.
    }
result-late = Nachgeholt: Deine Serie bleibt, wie sie war.
result-ready = Du bist bereit für mehr.
result-try-level = Probiere „{ $level }“
result-still-to-play = Noch zu spielen:
result-daily = { $game } heute

review-title = Analyse
review-close = Analyse beenden
review-challenge = Zug { $number } hat dich am meisten gekostet. Geht es besser?
review-grading = Die Note gilt deinen Entscheidungen, gemessen an dem, was du sehen konntest. Glück zählt nicht.
review-find = Besseren Zug finden
review-moves = Deine Züge
review-both = Züge beider Seiten
review-walk = Züge durchgehen
review-badge = Zug { $number }: { $badge }
review-tally = { $badge }: { $count }
review-lesson = Fürs nächste Mal
review-previous = Voriger Zug
review-next = Nächster Zug
review-at-first = Das ist der erste Zug.
review-at-last = Das ist der letzte Zug.
review-move-of = Zug { $number } von { $count }
review-yours = Du: { $played }
review-coachs = Coach: { $better }
review-try-again = Noch einmal
review-play-on = Ab hier weiterspielen
review-play-on-tip = Zurück vor diesen Zug. Das zählt als Hilfe, und dein erstes Ergebnis bleibt.
review-retry = So stand es vor Zug { $number }. Dein Zug: { $played }. Finde den besten Zug, nur mit dem, was du damals sehen konntest.
review-no-better = { $played }. Das ist nicht besser. Probiere etwas anderes.
review-closer = { $played }. Das ist besser! Es geht aber noch besser: Probiere weiter oder drücke „Zeig’s mir“.
review-hindsight = { $played }. Das gewinnt, aber das konntest du damals nicht wissen. Welcher Zug war nach deinem Wissensstand der beste?
review-found = Du hast einen besseren Zug gefunden
review-show-me = Zeig’s mir
review-on = Weiter in der Analyse

ladder-dealing = Ein Rätsel entsteht…
ladder-dealing-failed = Durch einen Fehler in Parlour ließ sich kein Rätsel erstellen.
ladder-daily-caption = Tagesrätsel. { $level }
ladder-solved-at-once = Im ersten Anlauf gelöst!
ladder-solved = Gelöst
ladder-next = Nächstes Rätsel
ladder-explain = Erklären
ladder-rating = deine Wertung
ladder-streak =
    { $days ->
       *[other] Tagesrätsel in Folge
    }
ladder-at-stake =
    Löst du es im ersten Anlauf und ohne Tipp, steigt deine Wertung um { $gain }. { $loss ->
        [0] Ein Fehlversuch kostet nichts.
       *[other] Ein Fehlversuch kostet { $loss }.
    }
ladder-rose =
    { $change ->
        [0] Dieses Rätsel war zu leicht, um sie zu heben.
       *[other] Plus { $change } für dieses Rätsel.
    }
ladder-fell =
    { $change ->
        [0] Kein glatter erster Anlauf, aber bei einem so schweren Rätsel kostet das nichts.
       *[other] Minus { $change } für dieses Rätsel. Nur der erste Anlauf zählt.
    }
ladder-not-counted = Dieses Rätsel zählt nicht für deine Wertung.
ladder-daily = Tagesrätsel
ladder-detail-rated = schwerer, je besser du wirst
ladder-detail-mistakes = aus deinen Spielen
ladder-caption-mistakes = Aus einem deiner Spiele
ladder-caption-grade = Grad { $grade } von 5: { $detail }
consent-puzzle =
    { $loss ->
        [0] Ein Tipp zählt als Fehlversuch. Bei einem so schweren Rätsel kostet das nichts, aber du verzichtest auf ein mögliches Plus von { $gain }.
       *[other] Ein Tipp zählt als Fehlversuch: Deine Wertung sinkt um { $loss }. Weitere Tipps zu diesem Rätsel sind gratis.
    }
ladder-help = „Tipp“ zeigt den nächsten Schritt und warum er gilt. Löst du ein Rätsel im ersten Anlauf, steigt deine Wertung, und die Rätsel werden schwerer.

review-chart =
    { $measure }: von { $first } am Anfang auf { $last } nach { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritten
    }.
review-chart-turn = Der Wendepunkt ist Schritt { $step }, von { $before } auf { $after }.
