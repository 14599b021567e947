tariff-chooser = Der Tarif zum Bearbeiten
tariff-mine-named = { $name } (meiner)
tariff-add = Neuer Tarif
tariff-import = Importieren…
tariff-save = In Datei speichern…
tariff-adopt = Tarif übernehmen
tariff-discard = Entfernen
tariff-mend-first = Korrigiere zuerst das Feld, unter dem eine Meldung steht.
tariff-mend = Korrigiere das Feld mit der Meldung darunter
tariff-year-own = Ein Jahr in meinem Tarif
tariff-year-other = Ein Jahr mit „{ $name }“
tariff-nothing-title = Was verbraucht dein Haushalt?
tariff-nothing = Ein Tarif wird mit deinem eigenen Verbrauch berechnet. Die Zählerdatei deines Versorgers gibt die sicherste Antwort, eine Geräteliste eine Schätzung.
tariff-nothing-file = Zählerdatei öffnen…
tariff-nothing-appliance = Gerät hinzufügen
tariff-see-ranking = Rangfolge ansehen
tariff-add-offer = Ein Angebot vergleichen
tariff-currency = Währungszeichen
tariff-added = Der neue Tarif ist eine Kopie von deinem. Gib ihm einen Namen und ändere, was abweicht.
tariff-removed = „{ $name }“ entfernt. „Rückgängig“ holt den Tarif zurück.
tariff-former = Mein alter Tarif
tariff-adopted = „{ $name }“ ist jetzt dein Tarif.
tariff-imported-own = „{ $name }“ als dein eigener Tarif importiert.
tariff-imported =
    { $count ->
        [one] „{ $name }“ importiert.
       *[other] { $count } Tarife importiert.
    }
tariff-other-currency-title = Andere Währung
compare-working = Das Jahr wird berechnet…
compare-failed = Die Berechnung des Jahres ist an einem Fehler in Parlour gescheitert.

breakdown-year = Pro Jahr
breakdown-mine = Meiner
breakdown-this = Dieser
breakdown-total = Summe
breakdown-co2 = CO2
breakdown-kg = { $kg } kg
breakdown-saving =
    { $way ->
        [saves] Dieser Tarif spart { $sum } pro Jahr.
        [costs] Dieser Tarif kostet { $sum } pro Jahr mehr.
       *[same] Dieser Tarif ändert nichts.
    }
breakdown-row = { $name }: { $cells }

prices-through-a-month = Preise im Monat. Gestrichelt: dein Verbrauch.
prices-through-a-day = Preise am Tag. Gestrichelt: dein Verbrauch.
prices-around-the-clock = Der Preis pro kWh rund um die Uhr.
prices-listed = Der mittlere Listenpreis rund um die Uhr.
prices-weekday = Preise Mo–Fr. Gestrichelt: Wochenende.
prices-season = Die Monate, deren Preise gezeigt werden

prices-spoken = Ein Diagramm der Preise. { $finding } Preise: { $prices }
prices-day-finding = Eine kWh ist in der Zeit { $cheap } mit { $least } am günstigsten und in der Zeit { $dear } mit { $most } am teuersten.
prices-even-finding = Eine kWh kostet den ganzen Tag { $price }.
prices-week-finding = Montag bis Freitag: { $weekday } Am Wochenende: { $weekend }
prices-tiers-finding =
    { $period ->
        [day] Du verbrauchst etwa { $kwh } kWh pro Tag und erreichst damit die Staffel zu { $price }.
       *[month] Du verbrauchst etwa { $kwh } kWh pro Monat und erreichst damit die Staffel zu { $price }.
    }
