sheet-no-power-column = Die Kopfzeile hat keine Spalte für die Leistung. Füge eine hinzu oder benenne eine um: kw oder watts, oder kwh_per_year für ein Energielabel.
sheet-no-power = Das ist leer. Gib eine Leistung ein oder den Verbrauch laut Label.
sheet-no-hours = Das ist leer. Gib ein, wie lange es läuft, von 0 bis 24 Stunden pro Tag.
sheet-power-has-no-unit = { $text } ist nicht eindeutig: Es könnten Watt oder Kilowatt sein. Nenne die Spalte kw oder watts.
sheet-label-has-no-unit = { $text } hat keine Einheit. Nenne die Spalte kwh_per_year oder kwh_per_cycle.
sheet-duty-unclear = { $text } könnte ein Bruchteil sein, aber andere Werte dieser Spalte sind Prozente. Schreibe es mit Prozentzeichen.
sheet-columns-differ = Hier steht { $here }, in einer anderen Spalte aber { $there }. Korrigiere oder leere eine.
sheet-daily-or-each-use = Es wird mehrmals am Tag genutzt, also könnte das die Zeit pro Tag oder pro Nutzung sein. Nenne die Spalte hours_per_use oder minutes_per_use, oder lass die Nutzungen weg.
sheet-row-of-units = Diese Zeile hat keine Zahlen. Falls sie Einheiten angibt, lösche sie und nenne die Leistungsspalte kw oder watts.

sheet-row-is-heading = Diese Zeile hat weder Leistung noch Stunden und wurde als Zwischentitel weggelassen.
sheet-row-is-header = Diese Zeile wiederholt die Kopfzeile und wurde weggelassen.
sheet-row-is-sum = Diese Zeile summiert andere und wurde weggelassen.
sheet-row-under-total = Diese Zeile steht unter der Summe, und ihr fehlen Leistung oder Stunden; sie wurde weggelassen.
sheet-days-unclear =
    { $period ->
        [week] Das wird als Tage pro Jahr gelesen, aber kein Wert liegt über 7. Sind es Tage pro Woche, gib der Spalte die Rolle days_per_week.
       *[month] Das wird als Tage pro Jahr gelesen, aber kein Wert liegt über 31. Sind es Tage pro Monat, gib der Spalte die Rolle days_per_month.
    }
sheet-uses-uncounted = Nirgends steht, wie oft es genutzt wird, also zählt es einmal pro Tag. Füge eine Spalte cycles_per_week hinzu.
sheet-energy-as-label = Dieser Zeile fehlen Leistung oder Stunden, also gilt das als ihr Energielabel.
sheet-energy-of-each = Das gilt für jedes der { $count } Geräte. Ist es für alle zusammen gemeint, setze die Anzahl auf 1.
sheet-energy-differs = Die anderen Werte der Zeile ergeben { $ours } pro Jahr, und sie zählen anstelle von diesem.
sheet-energy-differs-in-more =
    { $more ->
        [0] { $cause }
        [one] { $cause } Eine weitere Zeile weicht auch ab.
       *[other] { $cause } { $more } weitere Zeilen weichen auch ab.
    }
sheet-updated = Nach Namen mit deinem Haushalt abgeglichen: { $unchanged } gleich, { $changed } geändert und { $added } neu.

sheet-role-field =
    { $field ->
        [name] Gerät
        [power] Leistung in kW
        [quantity] Anzahl
        [standby] Standby in Watt
        [start] Startzeit
        [duty] Einschaltdauer
        [months] Nutzungsmonate
        [kind] Art
       *[wait] Kann warten
    }
sheet-role-watts = Leistung in Watt
sheet-role-power = Leistung mit Einheit
sheet-role-label = Verbrauch mit Einheit
sheet-role-wh = Wh pro Tag
sheet-role-kwh =
    { $per ->
        [use] kWh pro Zyklus
        [day] kWh pro Tag
        [month] kWh pro Monat
       *[year] kWh pro Jahr
    }
sheet-role-hours =
    { $per ->
        [use] Stunden pro Nutzung
        [day] Stunden pro Tag
        [week] Stunden pro Woche
        [month] Stunden pro Monat
       *[year] Stunden pro Jahr
    }
sheet-role-minutes =
    { $per ->
        [use] Minuten pro Nutzung
       *[day] Minuten pro Tag
    }
sheet-role-days =
    { $per ->
        [week] Tage pro Woche
        [month] Tage pro Monat
       *[year] Tage pro Jahr
    }
sheet-role-cycles =
    { $per ->
        [day] Zyklen/Nutzungen pro Tag
        [week] Zyklen/Nutzungen pro Woche
        [month] Zyklen/Nutzungen pro Monat
       *[year] Zyklen/Nutzungen pro Jahr
    }

sheet-kw-or-watts = kw (oder watts)
