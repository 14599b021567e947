shell-mode = Spielmodus
shell-saved = Gespeichert unter { $path }.
shell-not-saved = Die Datei wurde nicht gespeichert
shell-not-opened = Die Datei wurde nicht geöffnet
shell-game-not-opened = Das Spiel wurde nicht geöffnet
shell-cannot-start = { $activity } kann nicht starten
shell-cannot-deal = Dieses Spiel lässt sich nicht erzeugen
shell-file-trouble = Ein Problem mit Parlours Dateien
shell-not-saving = Ungespeichert
shell-unsaved-work = Deine letzten Züge und Zahlen ließen sich nicht schreiben und gehen beim Schließen verloren. Schaffe zuerst Platz auf dem Laufwerk oder sichere sie mit „Speichern“ in einem anderen Ordner.
shell-muted = Der Ton ist aus.
shell-unmuted = Der Ton ist an.
shell-quiz-flag = --quiz gehört zu guessmaster
shell-already-open = Parlour läuft schon mit diesem Datenordner, und sein Fenster antwortet nicht. Wechsle zu diesem Fenster oder schließe es und versuche es noch einmal.

home-status = Die Tagesspiele sind für alle gleich. Mit einem Sieg pro Tag wächst deine Serie.
home-today = Heute: { $date }
home-games = Jederzeit spielen
home-tool = Werkzeug
home-card = { $activity }. { $tagline }
home-card-in-progress = { $activity }. { $tagline }. Bisher: { $progress }
home-puzzle = { $game }-Rätsel
home-daily-puzzle = Tagesrätsel in { $game }: { $action }
home-daily-title = { $game } heute
home-daily = Tagesspiel in { $game }: { $standing }. { $streak }
home-streak =
    { $days ->
        [0] Keine Serie
        [one] Serie: 1 Tag
       *[other] Serie: { $days } Tage
    }
home-past-days = Einen Tag nachholen
home-all-games = Alle meine Spiele
home-more-to-continue =
    { $more ->
        [0] Auch die beendeten
        [one] 1 weiteres offen
       *[other] { $more } weitere offen
    }
home-continue = Fortsetzen
home-help = Wähle eine Karte, um zu beginnen. Jedes Spiel bleibt so, wie du es verlässt, und „Neu“ wirft nie eins weg: „Fortsetzen“ zeigt die offenen, und unter Spiel > Meine Spiele stehen alle.
home-help-coach = Jedes Spiel hat eine einminütige Lektion und einen Coach. Bitte ihn um einen Tipp, sieh ihm beim Spielen zu oder geh ein beendetes Spiel mit ihm durch.
home-help-daily = Die Tagesspiele sind für alle gleich. Gewinne jeden Tag eins, damit seine Serie hält; verpasste Tage findest du im Kalender.
help-welcome = Willkommen bei Parlour
help-title = Hilfe: { $activity }
help-picture = Ein Bild zu { $activity }
settings-language = Sprache
settings-as-the-system = Wie das System
settings-sound = Ton
settings-mute = Stumm
settings-ask-before-help = Nachfragen, bevor ich Hilfe bekomme
settings-offer-lessons = Lektion anbieten, wenn ein Spiel neu für mich ist

daily-not-played = Noch nicht gespielt
daily-lost = Verloren
daily-late = { $result } (nachgeholt)
daily-play = Spielen
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-not-yet = Diese Tage kommen erst noch.
calendar-late = Das Spiel eines vergangenen Tages gilt als nachgeholt und zählt nicht für die Serie.
calendar-today = Gewinne das heutige Spiel, damit seine Serie hält. Wähle einen anderen Tag, um ein verpasstes nachzuholen.
calendar-standing = { $game }: { $standing }
calendar-open = { $action }: { $game }
calendar-weekday-letter =
    { $weekday ->
        [1] M
        [2] D
        [3] M
        [4] D
        [5] F
        [6] S
       *[7] S
    }

library-reading = Deine Spiele werden gelesen…
library-unfinished = Offen ({ $count })
library-finished = Beendet ({ $count })
library-none-unfinished = Nichts wartet auf dich. Jedes Spiel wird ab dem ersten Zug hier aufbewahrt.
library-none-finished = Noch ist kein Spiel beendet. Beendete Spiele kannst du hier wieder öffnen und analysieren.
library-more = Mehr zeigen
library-continue = Fortsetzen
library-open = Öffnen
library-delete = Löschen
library-delete-for-good = Endgültig löschen
library-keep = Behalten
library-really = Dieses Spiel löschen? Die Statistik bleibt, wie sie ist.
library-deleted = Spiel gelöscht: { $game }.
library-button = { $label }: { $title }. { $which }. { $standing }
library-today = heute, { $time }
library-yesterday = gestern, { $time }

statistics-adding-up = Wird gezählt…
statistics-failed = Das Zählen ist an einem Fehler in Parlour gescheitert.
statistics-empty = Noch ist kein Spiel beendet.
statistics-none = { $game }: Beende ein Spiel, dann erscheint es hier.
statistics-tile = { $played } gespielt, { $won } gewonnen
statistics-tile-quiz = { $played } gespielt
statistics-level = Stufe der Statistik
statistics-too-few = Nach vier Spielen ohne Hilfe zeigt sich, ob du besser wirst.
statistics-played =
    { $count ->
       *[other] gespielt
    }
statistics-won-alone =
    { $count ->
        [one] Sieg ohne Hilfe
       *[other] Siege ohne Hilfe
    }
statistics-won-with-help =
    { $count ->
        [one] Sieg mit Hilfe
       *[other] Siege mit Hilfe
    }
statistics-run = Siege in Folge
statistics-longest-run = meiste in Folge
statistics-at-best =
    { $unit ->
        [tiles] meiste Steine gelegt
        [shots] wenigste Schüsse
        [points] meiste Punkte
        [tries] wenigste Anläufe
       *[guesses] wenigste Versuche
    }
statistics-spread =
    { $unit ->
        [tiles] Spiele ohne Hilfe, nach gelegten Steinen
        [shots] Siege ohne Hilfe, nach Schüssen
        [points] Quizrunden ohne Hilfe, nach Punkten
        [tries] Ohne Hilfe gelöst, nach Anläufen
       *[guesses] Siege ohne Hilfe, nach Versuchen
    }
statistics-review = Analyse: { $result }, { $when }
statistics-spread-finding = Am häufigsten { $usual }. Insgesamt: { $all }.
statistics-course = { $measure }: von { $first } auf jetzt { $last }, Bestwert { $best }.
statistics-chart-empty = Das Diagramm enthält noch keine Spiele.
statistics-bar =
    { $games ->
        [one] { $score } in 1 Spiel
       *[other] { $score } in { $games } Spielen
    }
statistics-skill = Deine Note (bis 100), Spiel für Spiel
statistics-rating = Deine Wertung, Rätsel für Rätsel
statistics-rated =
    { $tries ->
        [one] Deine Wertung nach 1 Rätsel: { $rating }.
       *[other] Deine Wertung nach { $tries } Rätseln: { $rating }.
    }
statistics-past = Frühere Spiele
statistics-daily-on = Tagesspiel vom { $date }
statistics-not-kept = Von diesem Spiel gibt es nur noch das Ergebnis.
statistics-reset-button = Leeren…
statistics-reset-title = Statistik leeren?
statistics-reset-warning = Die Zahlen und Serien aller Spiele beginnen wieder bei null. Die alten bleiben in einer Datei erhalten.
statistics-reset-confirm = Statistik leeren
statistics-not-reset = Die Statistik wurde nicht geleert

menu-game = Spiel
menu-file = Datei

chooser-saves = Parlour-Dateien
chooser-tables = Tabellen
chooser-tariffs = Tarife
chooser-pages = Webseiten
chooser-workbooks = Arbeitsmappen
chooser-all = Alle Dateien

menu-edit = Bearbeiten
menu-view = Ansicht
menu-help = Hilfe
chooser-open = Öffnen
chooser-save-as = Speichern unter
zoom-needs-room = Vergrößere das Fenster, um weiter zu zoomen.
zoom-largest = Das ist der größte Zoom.
zoom-smallest = Das ist der kleinste Zoom.
chooser-is-open = Ein Dateidialog ist schon offen. Schließe ihn zuerst ab.
chooser-replace-title = Datei ersetzen?
chooser-replace = Ersetzen
chooser-open-title = Datei öffnen
chooser-open-file = Datei öffnen
chooser-save-title = In Datei speichern
chooser-save-file = Speichern
chooser-no-dialog = Das System hat keinen Dateidialog gezeigt. Gib daher ein, wo die Datei liegt.
chooser-path = Pfad
chooser-no-path = Gib zuerst den Pfad einer Datei ein.
menu-name = Menü { $name }
shell-call = { $activity }: { $call }
zoom-now = Zoom { $zoom }.
chooser-exists = { $path } gibt es schon.

fault-closed =
    Parlour musste beendet werden: { $cause }

    Starte es neu, um nach deinem letzten Zug weiterzumachen.

    { $log }
fault-no-window =
    Parlour kann sein Fenster nicht öffnen: { $cause }

    Alles geht auch im Terminal: Probiere `parlour-cli --help`.

    { $log }
fault-beside =
    Das ist ein Fehler in Parlour: { $cause }

    Deine Spiele bleiben erhalten. Falls etwas nicht mehr geht, starte Parlour neu.

    { $log }
fault-in-the-terminal = Parlour ist abgestürzt, und es liegt nicht an dir: { $cause }
fault-log = Die Einzelheiten stehen in { $path }
fault-display = Die Anzeige lässt sich nicht verwenden ({ $error }).
fault-graphics = Es braucht OpenGL 2 oder neuer. Installiere oder aktualisiere den Grafiktreiber. ({ $error })
fault-no-wayland = Es gibt keine Anzeige ({ $socket } von Wayland antwortet nicht).
fault-no-display = Es gibt keine Anzeige (weder DISPLAY noch WAYLAND_DISPLAY ist gesetzt).
fault-unknown = ein unbekannter Fehler
fault-no-log = Es ließ sich kein Protokoll schreiben.
fault-beside-title = Ein Teil von Parlour ist ausgefallen
shell-quit-parlour = Parlour beenden

credits-licence = Lizenz
credits-licence-text = Parlour ist freie Software, nach deiner Wahl unter der MIT- oder der Apache-2.0-Lizenz.
credits-birthdays = Geburtstage
credits-birthdays-text = Die Daten stammen aus der englischen Wikipedia und DBpedia (CC BY-SA), Wikidata (CC0) und dem CIA World Factbook (gemeinfrei). Auswahl, Kategorien und Beschreibungen stammen von einem Modell.
credits-appliances = Geräte
credits-appliances-text = Typische Werte stammen vom US-Energieministerium, aus David MacKays „Sustainable Energy – Without the Hot Air“, vom Florida Solar Energy Center und aus Übersichten von Versorgern; einige hat ein Modell geschätzt. Die Tageszeiten stammen aus OpenStudio-HPXML und ResStock des NREL und aus den Standardlastprofilen des BDEW.
credits-type = Schrift
credits-type-text = Inter, von den Inter Project Authors, unter der SIL Open Font License 1.1.
credits-libraries = Lizenzen der Bibliotheken
credits-folder = Deine Spiele und die Statistik liegen in
credits-licences = Lizenzen
credits-licences-text = Parlour ist mit diesen Bibliotheken und dieser Schrift gebaut. Ihre Lizenzen stehen hier im Wortlaut ihrer Urheber.
credits-version = Version { $version }. Vier Spiele und ein Energiecheck für zu Hause.
credits-translations = Sprachen
credits-translations-text = Parlour ist auf Englisch geschrieben. Die Übersetzungen stammen von einem Sprachmodell und wurden nicht von Muttersprachlern geprüft.

deal-sheet-code = Spielcode
deal-sheet-note = Spiel, Stufe und Nummer. Du kannst einen Spielcode auch direkt ins Fenster einfügen.
deal-sheet-play = Spiel starten
deal-sheet-title = Spiel per Code
help-keys = Tasten
help-everywhere = Überall
help-switch = Aktivität wechseln
help-tab-keys = Tab, F10
help-tab = Nächstes Element, die Menüs
shell-close-title = Parlour schließen?
shell-close = Parlour schließen
settings-symbols = Steine mit Symbolen statt Buchstaben markieren
settings-reduce-motion = Weniger Bewegung
settings-theme = Design
settings-light = Hell
settings-dark = Dunkel
settings-zoom = Zoom
settings-dates = Datum
settings-month-first = Monat zuerst
settings-day-first = Tag zuerst
settings-currency = Währung
settings-currency-note = für neue Energiechecks; leer: wie im System
help-key-range = { $first } bis { $last }
