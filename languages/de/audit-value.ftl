audit-months-refused = „{ $text }“ sind keine Monate. Gib etwa „Nov-Mär“ oder „Jan, Jul“ ein.
audit-months-number = { $number } könnte ein Monat oder eine Anzahl von Monaten sein. Nenne sie beim Namen, etwa Nov-Mär.

audit-label-advice = Gib bis zu 100000 kWh ein, etwa 250 kWh pro Jahr oder 0,9 kWh pro Zyklus.
audit-label-unclear = Bei „{ $text }“ fehlt der Zeitraum. Ergänze „pro Jahr“, „pro Monat“, „pro Woche“, „pro Tag“ oder „pro Zyklus“.
audit-runtime-advice = Gib Stunden ein, etwa 10 h pro Woche.
audit-runtime-is-often = „{ $text }“ ist eine Häufigkeit, keine Dauer. Gib hier Stunden oder Minuten ein und die Häufigkeit bei den Tagen.
audit-often-week-advice = Gib 0 bis 7 Tage pro Woche ein.
audit-often-month-advice = Gib 0 bis 31 Tage pro Monat ein.
audit-often-times-advice = Gib ein, wie oft, etwa 3 Mal pro Woche oder 5 Tage pro Woche.
audit-duty-advice = Gib 0 bis 100 % ein, etwa 25 % oder 0,25.

audit-power-advice = Gib mehr als 0 und bis zu 50 kW ein, etwa 1,5 oder 1500 W.
audit-quantity-advice = Gib eine ganze Zahl von 0 bis 1000 ein.
audit-days-advice = Gib 0 bis 365 Tage ein.
audit-standby-advice = Gib 0 bis 1000 Watt ein.
audit-kwh-advice = Gib mehr als 0 und bis zu 10000000 kWh ein.
audit-bill-days-advice = Gib 1 bis 3650 Tage ein.
audit-carbon-advice = Gib 0 bis 2000 Gramm ein.
audit-watts-advice = Gib mehr als 0 und bis zu 50000 Watt ein.
audit-hours-advice = Gib 0 bis 24 Stunden ein.
audit-price-advice = Gib bis zu 100000 ein, etwa 0,17.
audit-money-advice = Gib 0 bis 1000000000 ein, etwa 7,50.
audit-tax-advice = Gib 0 bis 100 Prozent ein.
audit-currency-advice = Gib bis zu fünf Zeichen ein, etwa €, $ oder kr.

audit-entry-empty = Das ist leer. { $advice }
audit-entry-quoted = „{ $text }“
audit-entry-not-a-number = { $text } ist keine Zahl. { $advice }
audit-entry-too-many-digits = { $text } hat zu viele Ziffern. { $advice }
audit-entry-unknown-unit = { $text } versteht Parlour nicht. { $advice }
audit-entry-not-hours-and-minutes = { $text } ist keine Angabe von Stunden und Minuten wie 1:30. { $advice }
audit-entry-negative = { $text } ist negativ. { $advice }
audit-entry-too-little = { $text } ist zu wenig. { $advice }
audit-entry-too-much = { $text } ist zu viel. { $advice }
audit-entry-too-many = { $text } sind zu viele. { $advice }
audit-entry-over-fifty-kilowatts = { $text } ist mehr als 50 kW. { $advice }
audit-entry-over-a-day = { $text } ist mehr, als ein Tag hat. { $advice }
audit-entry-over-a-year = { $text } ist mehr, als ein Jahr hat. { $advice }
audit-entry-not-whole = { $text } ist keine ganze Zahl. { $advice }
audit-entry-too-many-decimals = { $text } hat zu viele Dezimalstellen. { $advice }
audit-entry-ambiguous = { $text } ist nicht eindeutig. Schreibe { $large } oder { $small }.
audit-entry-thousands = { $text } wird als { $taken } gelesen. Meinst du { $other }, schreibe ein Komma.
audit-entry-settled = { $text } wird als { $taken } gelesen, da { $other } nicht erlaubt ist.

audit-power-in-watts = { $text } ist mehr als 50 kW. Sind Watt gemeint, gib { $meant } ein.
audit-power-high = { $power } kW ist mehr als das Zehnfache der üblichen { $usual }. Prüfe das Typenschild.
audit-power-high-or-watts = { $power } kW ist mehr als das Zehnfache der üblichen { $usual }. Sind Watt gemeint, gib { $power } W ein.
audit-price-dear =
    { $coins ->
        [pence] { $price } pro kWh ist sehr teuer. Sind Pence gemeint, gib { $meant } ein.
       *[cents] { $price } pro kWh ist sehr teuer. Sind Cent gemeint, gib { $meant } ein.
    }
audit-time-refused = „{ $text }“ ist keine Uhrzeit. Gib etwa 18:30 oder 18 Uhr ein.
audit-span-empty = Das beginnt und endet um { $time }. Gib für den ganzen Tag 00:00 bis 24:00 ein.
audit-span-refused = „{ $text }“ sind keine zwei Uhrzeiten. Gib eine Zeitspanne wie 23:00-07:00 ein.
audit-name-missing = Der Name fehlt. Gib einen ein.
audit-name-too-long = Der Name ist zu lang. Kürze ihn auf { $count } Zeichen.
audit-name-cleaned = Der Name enthielt einen Zeilenumbruch oder ein Steuerzeichen; das wurde ersetzt.
audit-currency-refused = „{ $text }“ ist kein Währungszeichen. { $advice }

audit-money = { $number } { $symbol }
audit-money-lettered = { $number } { $symbol }
