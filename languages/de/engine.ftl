load-unreadable = Die Datei lässt sich nicht lesen: { $reason }
load-empty = Die Datei ist leer. Wähle eine andere.
load-too-large = Die Datei ist zu groß: Parlour liest bis zu { $mebibytes } MiB. Wähle eine andere.
load-cut-short = Die Datei ist unvollständig, vielleicht weil das Kopieren abgebrochen wurde. Probiere eine andere Kopie.
load-not-ours = Das ist kein Spielstand von Parlour. Wähle eine .parlour- oder .ron-Datei, die Parlour geschrieben hat.
load-newer = Die Datei stammt aus einer neueren Version von Parlour (Format { $found }; diese liest bis { $newest }). Aktualisiere Parlour, um sie zu öffnen.
load-other-activity = Diese Datei gehört zu „{ $found }“, nicht zu „{ $wanted }“. Öffne sie mit `parlour-cli { $command }`.
load-other-mode = Das ist ein Spielstand des Modus „{ $found }“, nicht von „{ $wanted }“. Öffne ihn in diesem Modus oder aktualisiere Parlour, falls der Modus fehlt.
load-damaged = Die Datei ist in Zeile { $line } beschädigt: { $cause }. Korrigiere die Zeile oder wähle eine andere Datei.
load-illegal = Die Datei enthält etwas Unzulässiges, vielleicht weil sie von Hand bearbeitet wurde. { $reason }
load-version-zero = Es gibt keine Formatversion 0.
save-cursor-past-the-end = Ihr Zeiger steht bei Zug { $cursor } von { $count }.
save-illegal-setup = Der Aufbau: { $reason }
save-illegal-move = Zug { $number }: { $reason }

hindrance-no-such-file = Diese Datei gibt es nicht. Prüfe Namen und Ordner.
hindrance-no-such-folder = Diesen Ordner gibt es nicht. Lege ihn an oder wähle einen anderen.
hindrance-in-use = Die Datei wird gerade verwendet. Schließe sie im anderen Programm und versuche es noch einmal.
hindrance-not-readable = Du darfst die Datei nicht lesen. Prüfe ihre Zugriffsrechte.
hindrance-read-only = Die Datei oder ihr Ordner ist schreibgeschützt. Wähle einen anderen Ort oder ändere die Zugriffsrechte.
hindrance-is-a-folder = Das ist ein Ordner. Nenne eine Datei darin.
hindrance-file-for-folder = Wo der Ordner sein sollte, liegt eine Datei. Verschiebe diese Datei.
hindrance-disk-full = Das Laufwerk ist voll. Schaffe Platz oder wähle ein anderes.
hindrance-bad-name = So kann eine Datei hier nicht heißen. Wähle einen kürzeren oder einfacheren Namen.
hindrance-other = Das System meldet „{ $cause }“. Prüfe das Laufwerk oder probiere eine andere Datei.

write-refused = { $path } ließ sich nicht schreiben: { $reason } Es wurde nichts geändert.
write-newer = { $path } stammt aus einer neueren Version von Parlour und blieb daher unverändert. Wähle einen anderen Namen.

activity-mastermind = Mastermind
activity-dominoes = Domino
activity-battleship = Schiffe versenken
activity-guessmaster = GuessMaster
activity-audit = Energiecheck
score-guesses =
    { $score ->
        [one] 1 Versuch
       *[other] { $score } Versuche
    }
score-tries =
    { $score ->
        [one] { $score } Anlauf
       *[other] { $score } Anläufe
    }
score-tiles =
    { $score ->
        [one] 1 Stein
       *[other] { $score } Steine
    }
score-points =
    { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }
score-shots =
    { $score ->
        [one] 1 Schuss
       *[other] { $score } Schüsse
    }

review-sound-and-lucky = Deine Züge waren so gut wie die des Coachs; Glück brachte dir { $luck } { $unit }.
review-sound-and-unlucky = Deine Züge waren so gut wie die des Coachs; Pech kostete { $luck } { $unit }.
review-sound-and-even = Deine Züge waren so gut wie die des Coachs; Glück und Pech glichen sich aus.
review-costly-and-lucky = Deine Züge kosteten { $cost } { $unit }; Glück brachte dir { $luck } { $unit }.
review-costly-and-unlucky = Deine Züge kosteten { $cost } { $unit }; Pech kostete { $luck } { $unit }.
review-costly-and-even = Deine Züge kosteten { $cost } { $unit }; Glück und Pech glichen sich aus.

console-heading = { $game }, { $level }, Spiel Nr. { $deal }
console-heading-daily = { $game }, { $level }, Spiel Nr. { $deal } (Tagesspiel, { $date })
console-heading-undealt = { $game }, { $mode }, { $level }
console-rules = { $rules } `help` zeigt die Befehle.
console-not-a-command = „{ $typed }“ ist kein Befehl. `help` zeigt die Liste.
console-no-way-back = Es gibt keinen Weg zurück.

settings-reset = { $path } enthält einen falschen Wert für { $names }. Nur das steht wieder auf der Voreinstellung.

badge-best = Guter Zug
badge-slip = Ungenau
badge-mistake = Fehler
badge-blunder = Grober Fehler
grade = Note { $letter }: { $praise }, { $skill } von 100
grade-praise =
    { $letter ->
        [A] Meisterhaft
        [B] Stark
        [C] Solide
        [D] Das wird schon
       *[E] Luft nach oben
    }
