audit-discard-title = Energiecheck ersetzen?
audit-discard-unsaved =
    { $here ->
        [one] Dieser Energiecheck mit { $here } Gerät hat Änderungen, die in keiner Datei gespeichert sind.
       *[other] Dieser Energiecheck mit { $here } Geräten hat Änderungen, die in keiner Datei gespeichert sind.
    }
audit-discard-replace = Ersetzen
audit-import-reading = Aus { $file } wird gelesen…
audit-import-failed = Das Lesen aus { $file } ist an einem Fehler in Parlour gescheitert.
audit-import-title = Import
audit-import-clipboard = der Zwischenablage
audit-import-counts =
    In { $file } { $count ->
        [one] steht { $count } Gerät mit einem Verbrauch von
       *[other] stehen { $count } Geräte mit einem Verbrauch von
    } { $energy } pro Jahr. { $here ->
        [0] Dein Haushalt hat noch keine.
       *[other] Dein Haushalt hat { $here }.
    }
audit-import-own = Die Zeilen in { $file } wurden aus Parlour exportiert. { $matched }
audit-import-update = Aktualisieren
audit-import-columns = Spalten
audit-import-add = Hinzufügen
audit-import-replace = Meine ersetzen
audit-import-cancel = Abbrechen
audit-import-not-yet = Die Tabelle lässt sich noch nicht lesen.
audit-import-mend = Es wurde nichts importiert. Korrigiere die Zeilen in { $file } und versuche es noch einmal.
audit-import-map = Gib für jede Spalte in { $file } an, was sie enthält, oder lass sie weg.
audit-pasted =
    { $count ->
        [one] Eingefügt: { $name } mit { $power }.
       *[other] { $count } Geräte eingefügt, zuerst { $name } mit { $power }.
    }

audit-cell-kept =
    { $field ->
        [name] { $name }: Der Name bleibt. { $reason }
        [power] { $name }: Die Leistung bleibt. { $reason }
        [hours] { $name }: Die Stunden bleiben. { $reason }
        [quantity] { $name }: Die Anzahl bleibt. { $reason }
        [days] { $name }: Die Tage bleiben. { $reason }
        [standby] { $name }: Der Standby-Wert bleibt. { $reason }
        [start] { $name }: Die Startzeit bleibt. { $reason }
        [duty] { $name }: Die Einschaltdauer bleibt. { $reason }
        [months] { $name }: Die Monate bleiben. { $reason }
        [kind] { $name }: Die Art bleibt. { $reason }
       *[wait] { $name } bleibt unverändert. { $reason }
    }
audit-cell-doubted = { $name }: { $doubt }

audit-sum-a-year = { $sum } pro Jahr
audit-usual-hours-source = Die üblichen Tageszeiten sind die Standardzeitpläne des NREL für US-Haushalte (ANSI/RESNET/ICC 301 und Building America) und die deutschen Standardlastprofile des BDEW für Heizung und für einen ganzen Haushalt.
audit-heading-name = Gerät
audit-heading-power = kW
audit-heading-hours = Std.
audit-heading-quantity = Anz.
audit-heading-days = Tage
audit-heading-standby = Standby W
audit-heading-start = Start
audit-heading-duty = Einsch.
audit-heading-months = Monate
audit-heading-kind = Art
audit-heading-wait = Kann warten

audit-unnamed = Mein Gerät
audit-ask-label = Verbrauch laut Label
audit-ask-hours = Stunden pro Tag
audit-ask-cycles = Zyklen pro Woche
audit-ask-quantity = Anzahl
audit-ask-days = Tage pro Jahr
audit-ask-months = Nutzungsmonate
audit-ask-duty = Einschaltdauer
audit-ask-standby = Standby in Watt
audit-ask-start = Üblicher Start
audit-hint-power = 1,5 oder 1500 W
audit-hint-hours = 3 oder 45 min
audit-hint-cycles = 3, oder 10/Monat
audit-hint-not-needed = nicht nötig
audit-hint-days = oder 5/Woche
audit-hint-months = alle oder Nov-Mär
audit-hint-duty = 100 %
audit-hint-start = beliebig
audit-unit-kw-estimate = kW, geschätzt
audit-unit-h-estimate = h, geschätzt
audit-note-average-hours = Diese Stunden sind ein Mittel über das ganze Jahr.
audit-note-label = Das Energielabel genügt: 250 kWh pro Jahr, 0,9 kWh pro Zyklus.
audit-note-cycle = Das gilt für einen Zyklus. Für ein Jahr ergänze „pro Jahr“.
audit-note-no-hours = Das Label nennt den Verbrauch, die Stunden nur die Laufdauer.
audit-details = Anzahl, Tage, Monate, Art und mehr
audit-typical-standby = Typischen Standby von { $watts } W nehmen
audit-days-beside-cycles = Die Zyklen sagen, wie oft es läuft. Lass die Tage leer.
audit-lack-price = Gib den Preis pro kWh ein
audit-lack-all = Wähle ein Gerät oder gib Leistung und Stunden ein
audit-lack-power = Gib nun die Leistung ein
audit-lack-hours = Gib nun die Stunden pro Tag ein
audit-lack-cycles = Gib nun die Zyklen pro Woche ein
audit-lack-mend =
    { $field ->
        [name] Korrigiere den Namen
        [power] Korrigiere die Leistung
        [hours] Korrigiere die Stunden pro Tag
        [cycles] Korrigiere die Zyklen pro Woche
        [quantity] Korrigiere die Anzahl
        [days] Korrigiere die Tage
        [standby] Korrigiere den Standby-Wert
        [start] Korrigiere die Startzeit
        [duty] Korrigiere die Einschaltdauer
       *[months] Korrigiere die Monate
    }
audit-add-needs-figures = Gib zuerst seine Werte ein.
audit-working-in-months = { $sum }, nur { $months }
audit-working-and-standby = { $sum }, dazu Standby

audit-kind-is = Art: { $kind }
audit-kind-that-waits = Art: { $kind }, kann warten
audit-kind-button = Art: { $kind }…
audit-kind-title = Art des Geräts
audit-kind-explained = Die Art bestimmt die Spartipps und die üblichen Tageszeiten. Deine Werte bleiben, wie sie sind.
audit-kind-search = Arten durchsuchen
audit-kind-other = Sonstiges: keine davon
audit-wait-explained = Sein Betrieb lässt sich in die günstigen Stunden verschieben.

audit-invitation = Füge Geräte einzeln hinzu, importiere eine Tabelle oder kopiere deren Zeilen hierher: Name, Leistung und Stunden pro Tag.
audit-show-figures = Werte
audit-show-habits = Art und Zeiten
audit-show-chart = Grafik und Spartipps
audit-estimate-mark = ~ heißt geschätzt.
audit-heading-power-or-label = kW / Label
audit-heading-month = Im Monat
audit-heading-year = Im Jahr
audit-cell-any-time = egal
audit-cell-all-months = alle
audit-column-meaning =
    { $column ->
        [name] Name
        [power] Leistung in kW
        [hours] Stunden pro Tag
        [quantity] Anzahl
        [days] Tage pro Jahr
        [standby] Standby in Watt
        [start] übliche Startzeit
        [duty] Einschaltdauer
        [months] Nutzungsmonate
        [kind] Art
        [wait] kann warten
        [energy] kWh pro Jahr
        [month] Kosten pro Monat
        [year] Kosten pro Jahr
       *[remove] entfernen
    }
audit-ranking-empty = Hier fallen noch keine Kosten an.

audit-trial-now = Derzeit { $power } für { $hours }.
audit-trial-now-label = Derzeit { $label }.
audit-trial-estimates = { $now } Die Werte unten sind Schätzungen für „{ $kind }“.

audit-full = Ein Energiecheck fasst bis zu 10.000 Geräte. Gib gleichen Geräten eine Zeile und eine Anzahl.
audit-costs = { $day } pro Tag, { $month } pro Monat, { $year } pro Jahr ({ $energy })
audit-tip = { $action }: spart { $sum } pro Jahr.
audit-tip-replace = „{ $name }“ durch „{ $new }“ mit etwa { $power } ersetzen
audit-tip-shift = „{ $name }“ um { $start } starten
audit-tip-unplug = „{ $name }“ vom Netz trennen

audit-payback-never = amortisiert sich nie
audit-payback-at-once = amortisiert sich sofort
audit-payback-century = amortisiert sich erst nach über 100 Jahren
audit-payback-months =
    { $months ->
        [one] amortisiert sich innerhalb von { $months } Monat
       *[other] amortisiert sich innerhalb von { $months } Monaten
    }
audit-payback-years = amortisiert sich in { $years } Jahren

audit-bill-explained = Die Liste erklärt die ganzen { $real } der Rechnung.
audit-bill-unexplained = Die Liste erklärt { $listed } von den { $real } der Rechnung. Die übrigen { $gap } bleiben unerklärt und kosten etwa { $sum } pro Jahr.
audit-bill-exceeded = Die Liste kommt auf { $listed }, also { $gap } mehr als die { $real } der Rechnung. Eine Leistung oder Stundenzahl ist zu hoch, oder die Rechnung stammt aus einer sparsamen Jahreszeit.
