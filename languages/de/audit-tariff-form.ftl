tariff-name = Name des Tarifs
tariff-kind-flat = Ein Preis
tariff-kind-tiers = Staffeln
tariff-kind-timed = Nach Zeit
tariff-kind-listed = Preisdatei
tariff-price = Preis pro kWh
tariff-price-beyond = Preis pro kWh über den Staffeln
tariff-price-otherwise = Preis pro kWh zu allen übrigen Zeiten
tariff-other-times =
    { $place ->
        [removed] Übrige Zeiten
       *[alone] Übrige Zeiten
    }
tariff-list-invitation = Manche Versorger legen für jede halbe Stunde einen Preis fest und veröffentlichen die Preise als Datei mit Zeit und Preis in jeder Zeile.
tariff-list-choose = Preisdatei wählen…
tariff-carbon = CO2 pro kWh
tariff-carbon-unknown = unbekannt
tariff-tax-name = Steuer in Prozent
tariff-a-day = pro Tag
tariff-a-month = pro Monat
tariff-a-year = pro Jahr

tariff-remove = { $what } entfernen
tariff-for = { $label }: { $owner }
tariff-no-more-rows = Mehr davon passen nicht in einen Tarif.
tariff-field-kwh = { $row }, kWh
tariff-field-price = { $row }, Preis
tariff-field-from = { $row }, von
tariff-field-to = { $row }, bis
tariff-field-months = { $row }, Monate
tariff-field-days = { $row }, Tage
tariff-field-name = { $row }, Name
tariff-field-dates = { $row }, Termine

tariff-tier =
    { $place ->
        [removed] Staffel { $number }
       *[alone] Staffel { $number }
    }
tariff-tier-of = { $owner }, Staffel { $number }
tariff-tier-size = Staffel
tariff-tier-price = Preis
tariff-tier-first = erste
tariff-tier-next = nächste
tariff-add-tier = Neue Staffel
tariff-tiers-monthly = Staffeln in kWh pro Monat
tariff-tiers-daily = kWh pro Tag

tariff-window =
    { $place ->
        [removed] Zeitfenster { $number }
       *[alone] Zeitfenster { $number }
    }
tariff-export-window =
    { $place ->
        [removed] Einspeisefenster { $number }
       *[alone] Einspeisefenster { $number }
    }
tariff-demand-window =
    { $place ->
        [removed] Leistungspreis { $number }
       *[alone] Leistungspreis { $number }
    }
tariff-more-hours = { $owner }, Zeitspanne { $number }
tariff-from = Von
tariff-to = Bis
tariff-months = Monate
tariff-all-year = ganzjährig
tariff-days-every = Jeden Tag
tariff-days-weekdays = Mo–Fr
tariff-days-weekends = Wochenende
tariff-days-listed = Tage „{ $name }“
tariff-band-price = Preis pro kWh darin
tariff-band-price-beyond = Preis über den Staffeln
tariff-demand-price = Preis pro kW, je Monat
tariff-add-hours = Mehr Zeiten
tariff-add-window = Weiterer Preis oder Saison
tariff-add-export-window = Neues Einspeisefenster
tariff-add-demand = Neuer Leistungspreis

tariff-extras = Einspeisung, Leistungspreis, Mindestbetrag, Sondertage
tariff-exports = Was du einspeist
tariff-exports-unpaid = Unvergütet
tariff-exports-paid = Vergütet
tariff-exports-netted = Verrechnet
tariff-export-price = Preis pro eingespeister kWh
tariff-demand = Ein Entgelt für die höchste Leistung im Monat
tariff-peak-over = Als Spitze gilt das höchste Mittel über:
tariff-peak-minutes = { $minutes } Minuten
tariff-minimum = Mindestbetrag
tariff-holidays = Feiertage, mit Wochenendpreis
tariff-dates-example = 25. Dez, 2026-04-03, 2026-01-12 bis 2026-01-16
tariff-day-kind =
    { $place ->
        [removed] Tagesart { $number }
       *[alone] Tagesart { $number }
    }
tariff-day-name = Eine Tagesart und ihre Termine
tariff-day-new = Sondertag { $number }
tariff-day-in-use = Für diese Tage gilt ein Preis. Ändere oder entferne ihn zuerst.
tariff-day-start = So ein Tag beginnt um
tariff-day-note = Um einer Tagesart einen Preis zu geben, wähle sie in einem Zeitfenster unter „Nach Zeit“.
tariff-add-day-kind = Neue Tagesart, etwa rote Tage

tariff-period-of = { $charge }: Zeitraum
tariff-kind = Art der Preise
tariff-tier-period = Was Staffeln zählen
