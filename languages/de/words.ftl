# This translation was made by a language model and has not been checked by a native speaker.
#
# Glossary. German (Germany); the player is "du" throughout, in the audit too. Labels are quoted „so“ in sentences.
#
# Everywhere: game = Spiel; deal = Spiel Nr.; deal code = Spielcode; daily game = Tagesspiel; move = Zug; coach = Coach;
#   hint = Tipp; help = Hilfe; review = Analyse; lesson = Lektion; streak = Serie; level = Stufe; mode = Modus;
#   grade (a letter) = Note; grade (of a puzzle) = Grad; rating = Wertung; puzzle = Rätsel; proof = Beweis;
#   guess = Versuch; try (at a puzzle) = Anlauf; notes = Notizen; a save = Spielstand; undo = Rückgängig
# Mastermind: stone = Stein; peg = Stift; hole = Loch; row = Reihe; tray = Vorrat; exact = exakt; misplaced = versetzt;
#   cross out = streichen; Check = Prüfen. Colours are nouns (Rot, Blau). Lists of stones are never in the dative, and
#   the clauses of a step's conclusion have their verb last, to follow "dass".
# Dominoes = Domino: tile = Stein; double = Pasch; bag = Beutel; hand = Hand; slot = Platz; table = Tisch;
#   lay, place = legen; pick up = ziehen; drag = schieben (in this game only); flip = drehen; run = Folge
# Battleship = Schiffe versenken: cell = Feld; chart = Karte; waters = Gewässer; dock = Dock; fleet = Flotte;
#   hit = Treffer; miss = daneben, Fehlschuss; salvo = Salve; host = Gastgeber; to host = eröffnen; join = beitreten;
#   relay = das Relay; invitation = Einladung; rematch = Revanche
# GuessMaster: pack = Paket; clue = Hinweis; timeline = Zeitleiste; halving = Halbieren; par = Par; landmark = Wahrzeichen
# Energy audit = Energiecheck: appliance = Gerät; home = Haushalt; use = Verbrauch; power = Leistung; kind = Art;
#   cycle = Zyklus; duty cycle = Einschaltdauer; tariff = Tarif; standing charge = Grundpreis; tier = Staffel;
#   window = Zeitfenster; demand charge = Leistungspreis; minimum bill = Mindestbetrag; bill = Rechnung; meter = Zähler;
#   reading = Messwert; running total = Zählerstand; import = Bezug; export = Einspeisung; always on = Grundlast;
#   utility = Versorger; tip = Spartipp; pay back = sich amortisieren
# Tables: header (the line) = Kopfzeile; header (of a column) = Überschrift; workbook = Arbeitsmappe; sheet = Blatt
# Keys: Strg, Umschalt, Enter, Esc, Entf, Leertaste, Rücktaste, Tab, Links, Rechts, Hoch, Runter, Bild auf, Bild ab

language-name = Deutsch
language-unknown = Diese Sprache spricht Parlour nicht. Wähle { $tags }.

list-comma = { $others }, { $next }
list-and = { $others } und { $last }
list-or = { $others } oder { $last }

number-percent = { $number } %

date-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
date-short-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mär
        [4] Apr
        [5] Mai
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Okt
        [11] Nov
       *[12] Dez
    }
date-weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
date-long = { $day }. { $month } { $year }
date-short = { $day }. { $month } { $year }
date-day-and-month = { $day }. { $month }
date-month-and-year = { $month } { $year }
date-with-weekday = { $weekday }, { $date }
date-small-words = der den dem des am im vom Jahr Jahre
