flags-usage = Aufruf:
flags-heading-commands = Befehle
flags-heading-arguments = Argumente
flags-heading-options = Optionen
flags-heading-network = Netzwerk
flags-heading-bill = Tarif und Rechnung
flags-heading-meter = Messwerte
flags-values = Möglich: { $values }.
flags-value = - { $value }: { $help }
flags-default = [Vorgabe: { $value }]
flag-help = Hilfe ausgeben
flag-help-command = Diesen Text oder die Hilfe zu einem Befehl ausgeben
flag-version = Version ausgeben
flag-lang = Diese Sprache sprechen: { $tags }
about-terminal = Parlour im Terminal: vier Spiele und ein Energiecheck für zu Hause
about-terminal-end = In jedem Spiel zeigt `help` die Befehle.
about-window = Parlour: Mastermind, Domino, Schiffe versenken, GuessMaster und ein Energiecheck für zu Hause
about-window-end = Ohne grafische Anzeige verwende parlour-cli.

about-mastermind = Eine verdeckte Reihe farbiger Steine finden oder den Computer deine finden lassen
about-dominoes = Einen ganzen Beutel Dominosteine legen
about-battleship = Die andere Flotte zuerst versenken, gegen den Computer oder übers Netzwerk
about-guessmaster = Einen Geburtstag finden
about-audit = Ausrechnen, was die Geräte eines Haushalts im Betrieb kosten
about-bot = Ein Computergegner für Schiffe versenken, der das Klartextprotokoll spricht
about-nearby = Die im lokalen Netzwerk angekündigten Spiele von Schiffe versenken auflisten
about-solve = Eine ganze Strategie aufbauen und ihre Versuche zählen
about-games = Spiele, die du hier oder im Fenster begonnen hast, auflisten, wieder öffnen oder löschen
about-stats = Die Statistik ausgeben, exportieren oder leeren
about-manuals = Manpages und Shell-Vervollständigungen in einen Ordner schreiben

flag-window-target = mastermind, dominoes, battleship, guessmaster oder audit; ein Spielcode wie dominoes/hard/42; die Einladung oder der Code eines Freundes; oder eine Datei zum Öffnen
flag-window-level = Ein neues Spiel auf dieser Stufe beginnen
flag-window-deal = Das Spiel mit dieser Nummer beginnen
flag-window-daily = Das Tagesspiel spielen, für alle gleich
flag-window-quiz = In GuessMaster: das Quiz, wo die Optionen oben das klassische Spiel starten würden

flag-start-deal = Das Spiel mit dieser Nummer spielen
flag-start-daily = Das Tagesspiel spielen, für alle gleich
flag-start-load = Ein gespeichertes Spiel fortsetzen
flag-start-resume = Das letzte offene Spiel fortsetzen, ob von hier oder aus dem Fenster
flag-start-mode = Ein anderer Spielmodus, etwa reverse in Mastermind oder same-screen in Schiffe versenken
flag-start-puzzle = Ein Rätsel lösen: vom Grad 1 bis 5, mit `mistakes` aus deinen eigenen Spielen, sonst passend zu deiner Wertung

flag-mastermind-level = easy, medium (Vorgabe), hard, extreme, super, bulls oder custom
flag-mastermind-stones = Steine im Code, 2 bis 6
flag-mastermind-colours = Farben zur Auswahl, 2 bis 10
flag-mastermind-rows = Erlaubte Versuche, 1 bis 20
flag-mastermind-no-repeats = Keine Farbe doppelt, weder im Code noch in einem Versuch
flag-mastermind-reverse = Der Computer rät deinen Code; dasselbe wie --mode reverse

flag-dominoes-level = beginner, easy, standard (Vorgabe), hard, puzzle oder chain

flag-battleship-level = Wie gut der Computer schießt: easy, casual, medium (Vorgabe) oder hard
flag-battleship-fleet = Die Längen der Schiffe, etwa 4,3,2,1 [Vorgabe: 5,4,3,3,2]
flag-battleship-apart = Schiffe dürfen sich nicht berühren, auch nicht an Ecken
flag-battleship-silent = Nur mit Treffer oder daneben antworten und kein Versenken ansagen
flag-battleship-turns = single (Vorgabe), again (nach einem Treffer noch einmal) oder salvo; im Netzwerk gilt die Wahl des Gastgebers
flag-battleship-second = Die andere Seite beginnen lassen

flag-network-host = Auf einen Gegner warten; ein Port allein gilt nur für diesen Computer, 0.0.0.0:PORT fürs Netzwerk
flag-network-invite-only = Nur zulassen, wer den Code der Einladung hat
flag-network-announce = Das Spiel auch im lokalen Netzwerk zeigen, unter --name
flag-network-host-code = Einen Kurzcode ausgeben und an einem Relay auf den warten, der ihn hat
flag-network-join = Einem Gastgeber beitreten: mit seiner Einladung oder seinem Kurzcode, oder nur mit seiner Adresse, wenn er kein Parlour verwendet
flag-network-knock = Mit einer Adresse aus `nearby`: dieses Parlour um den Platz bitten und das Spiel verschlüsseln
flag-network-relay = Das Relay für einen Kurzcode: HOST:PORT oder die öffentlichen magic-wormhole oder least-authority
flag-network-name = Der Name, den der Gegner sieht
flag-network-wait = Wie lange auf die Rückkehr einer verlorenen Verbindung gewartet wird
flag-network-fresh = Ein neues Spiel beginnen, obwohl an diesem Port oder mit dieser Einladung noch eins offen ist

flag-bot-level = Wie gut er spielt: easy, casual, medium oder hard
flag-bot-deal = Seine Flotte und sein Glück aus dieser Zahl ableiten
flag-bot-second = Die andere Seite beginnen lassen
flag-bot-turns = single, again (nach einem Treffer noch einmal) oder salvo; im Netzwerk gilt die Wahl des Gastgebers
flag-bot-sunk = Im Klartextprotokoll Zeilen mit sunk(N) senden und erwarten

flag-nearby-seconds = Wie lange gelauscht wird

flag-guessmaster-level = Die Kategorie: all, people, countries, landmarks oder things; --category ist dasselbe
flag-guessmaster-quiz = Das Quiz spielen: fünf Namen, je drei Versuche und Punkte, wenn du nah dran bist
flag-guessmaster-players = Reihum ein Quiz spielen: zwei bis sechs Namen, etwa Anna,Ben
flag-guessmaster-entity = Mit dieser Person oder Sache beginnen; ein Teil des Namens genügt
flag-guessmaster-pack = Ein eigenes Paket spielen: eine Tabelle (CSV, xlsx oder ods) mit Namen und Geburtstagen, eine vCard-Datei oder der Titel eines Pakets aus dem Fenster
flag-guessmaster-encoding = Die Kodierung einer CSV-Datei, die nicht in Unicode ist, etwa windows-1250
flag-guessmaster-column = Welche Spalte des Pakets was enthält, etwa born=Geboren, oder sheet=NAME zur Wahl eines Blatts; für jede wiederholen
flag-guessmaster-day-first = 3/9/2009 als 3. September lesen, bei der Eingabe und in einem Paket, das es offenlässt
flag-guessmaster-month-first = 3/9/2009 als 9. März lesen, bei der Eingabe und in einem Paket, das es offenlässt

flag-audit-file = Eine Tabelle mit Geräten (CSV, xlsx oder ods) oder ein gespeicherter Energiecheck. Ohne sie und ohne --meter wirst du der Reihe nach zu jedem Wert gefragt
flag-audit-tariff = Ein Tarif für die Rangliste: ein URDB-Datensatz, eine Tarifdatei oder eine Preisliste; für jeden wiederholen. Der erste ist dein eigener, sofern ihn nicht ein gespeicherter Energiecheck oder die Preisoptionen angeben
flag-audit-encoding = Die Kodierung einer CSV-Datei, die nicht in Unicode ist, etwa windows-1250
flag-audit-column = Welche Spalte was enthält, etwa watts=Leistung, oder ignore=SPALTE, um eine wegzulassen; für jede wiederholen
flag-audit-format = Wie das Ergebnis ausgegeben wird
flag-audit-save = Den Energiecheck auch speichern, zum Öffnen im Fenster oder hier
flag-audit-save-tariff = Deinen eigenen Tarif auch in einer Datei speichern, für --tariff
flag-audit-report = Auch einen Bericht schreiben: eine Seite zum Drucken (DATEI.html) oder eine Arbeitsmappe (DATEI.xlsx); für beides wiederholen

flag-format-table = Für Menschen: das Teuerste zuerst, die Summen und was zuerst zu tun ist
flag-format-csv = Für Tabellenkalkulationen; lässt sich wieder einlesen
flag-format-json = Für Skripte

flag-audit-price = Der Preis pro kWh über allen Staffeln und außerhalb aller Zeitfenster
flag-audit-tier = Der Preis der nächsten KWH eines Monats; für jede Staffel wiederholen
flag-audit-window = Der Preis in diesen Stunden jedes Tages; für jedes Zeitfenster wiederholen
flag-audit-weekday-window = Wie --window, nur von Montag bis Freitag
flag-audit-weekend-window = Wie --window, nur am Samstag und Sonntag
flag-audit-standing = Der Grundpreis pro Monat, oder so, wie er abgerechnet wird: "53.8p per day", 150/year
flag-audit-standing-per-day = Der Grundpreis pro Tag
flag-audit-tax = Die Steuer auf Energie und Grundpreis
flag-audit-currency = Das Währungszeichen, etwa € oder kr
flag-audit-co2 = Gramm CO2 pro kWh
flag-audit-bill = Die kWh einer echten Rechnung, um zu sehen, wie viel davon die Liste nicht erklärt
flag-audit-bill-days = Die Tage, die die echte Rechnung umfasst, falls es kein Monat ist

flag-audit-meter = Eine Datei deines Versorgers mit Messwerten oder datierten Rechnungen: CSV, eine Arbeitsmappe, Green Button XML, NEM12 oder ein ZIP davon; für jede Datei wiederholen
flag-audit-meter-unit = Die Einheit der Werte: Energie oder mittlere Leistung
flag-audit-meter-values = Ob ein Wert für sein Intervall gilt oder der Zählerstand ist
flag-audit-meter-times = Ob eine Zeit den Anfang oder das Ende ihres Messwerts angibt
flag-audit-day-first = 03/04/2024 als 3. April lesen
flag-audit-month-first = 03/04/2024 als 4. März lesen
flag-audit-meter-decimal = Das Dezimalzeichen
flag-audit-meter-rows = Nur die Zeilen lesen, die TEXT in SPALTE haben, etwa die eines Zählers
flag-audit-meter-clock = Die Zeiten der Datei beibehalten oder in die Zeitzone dieses Computers umrechnen, wie es mit Zeiten in UTC geschieht

about-solve-mastermind = Eine Strategie gegen jeden Code spielen; gibt die Summe der Versuche und das längste Spiel aus
flag-solve-stones = Steine in einem Code, 2 bis 6
flag-solve-colours = Farben, 2 bis 10
flag-solve-no-repeats = Keine Farbe doppelt in einem Code oder Versuch, wie bei „Bullen und Kühe“
flag-solve-strategy = Wie jeder Versuch gewählt wird
flag-solve-games = Zuerst für jeden Code eine Zeile ausgeben: die Versuche, deren letzter der Code ist
flag-solve-threads = Anzahl der Threads, 1 bis 256 [Vorgabe: einer pro Kern]

flag-games-json = Die Liste als JSON ausgeben
flag-games-open = Dieses Spiel fortsetzen oder noch einmal ansehen; der Anfang seiner ID genügt
flag-games-delete = Dieses Spiel löschen; sein Ergebnis bleibt in der Statistik

flag-stats-csv = Jedes Spiel als CSV-Zeile ausgeben
flag-stats-reset = Neu anfangen; die alte Statistik bleibt in einer Datei neben der neuen erhalten

flag-manuals-folder = Wohin die Ordner `man` und `completions` kommen

value-language = SPRACHE
value-activity-file = AKTIVITÄT | DATEI
value-addr-port = [ADR:]PORT
value-address-code = ADRESSE | CODE
value-clock = UHR
value-days = TAGE
value-edge = RAND
value-command = BEFEHL
value-options = OPTIONEN
value-folder = ORDNER
value-file = DATEI
value-grade = GRAD
value-grams = GRAMM
value-header-text = SPALTE=TEXT
value-hh-mm-hh-mm-p = HH:MM-HH:MM=P
value-id = ID
value-kind = ART
value-kwh = KWH
value-kwh-p = KWH=P
value-label = NAME
value-lengths = LÄNGEN
value-mark = ZEICHEN
value-name = NAME
value-names = NAMEN
value-per-day = PRO_TAG
value-per-month = PRO_MONAT
value-percent = PROZENT
value-relay = RELAY
value-role-header = ROLLE=SPALTE
value-rule = REGEL
value-seconds = SEKUNDEN
value-symbol = SYMBOL
value-unit = EINHEIT

flags-unknown = „{ $flag }“ gibt es hier weder als Option noch als Argument.
flags-no-such-command = Es gibt keinen Befehl „{ $name }“.
flags-name-a-command = Nenne einen Befehl: { $names }.
flags-needs-a-value = „{ $flag }“ braucht einen Wert.
flags-wrong-value = „{ $value }“ passt nicht für „{ $flag }“. { $reason }
flags-not-a-whole-number = Erwartet wird eine ganze Zahl, in Ziffern und nicht zu groß.
flags-out-of-range = Erwartet wird eine ganze Zahl von { $least } bis { $most }.
flags-twice = „{ $flag }“ darf nur einmal vorkommen.
flags-conflict = „{ $flag }“ geht nicht zusammen mit „{ $other }“.
flags-missing = Es fehlt noch: { $flags }.
flags-too-many-values = „{ $value }“ ist ein Wert zu viel für „{ $flag }“.
flags-not-unicode = Ein Argument ist nicht in UTF-8. Stelle das Terminal auf UTF-8.
flags-unreadable = Die Befehlszeile lässt sich nicht lesen.
flags-did-you-mean = Meintest du „{ $guess }“?
flags-try-help = Mehr erfährst du mit --help.
flags-need-a-game = --level, --deal und --daily gehören zu mastermind, dominoes, battleship oder guessmaster.
