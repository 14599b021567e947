stored-readings-expected = eine Liste von Messwertzeilen
stored-readings-shape = „{ $text }“ ist keine Messwertzeile; die besteht aus import oder export, einer Zeit, Minuten und Wattstunden.
stored-readings-years = Ein Messwert liegt außerhalb der Jahre { $first } bis { $last }.
stored-readings-minutes = „{ $text }“ ist nicht die Dauer einer Messung; die beträgt 1 bis { $most } Minuten.
stored-readings-energy = „{ $text }“ ist kein Wert von 0 bis { $most } Wattstunden mit bis zu drei Dezimalstellen.
stored-readings-order = Der Messwert für { $time } steht nicht in der richtigen Reihenfolge.
stored-readings-overlap = Der Messwert für { $time } überschneidet sich stärker mit einem anderen, als eine Zeitumstellung erklärt.
stored-readings-too-many = Es gibt mehr als { $limit } Messwerte in einer Richtung.

usage-month-of-year = { $month } { $year }
usage-day = { $day }. { $month }
usage-month-short-year = { $month } ’{ $year }
usage-or-more = { $power } oder mehr
usage-moment = { $date }, { $time }
usage-span = { $first } bis { $last }
usage-watts = { $watts } W
usage-kilowatts = { $kilowatts } kW
usage-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
usage-hours = { $hours } Stunden
usage-days = { $days } Tage

usage-totals-import = Im Zeitraum { $period } hat der Haushalt { $import } aus dem Netz bezogen, also { $daily } pro Tag.
usage-totals-both = Im Zeitraum { $period } hat der Haushalt { $import } aus dem Netz bezogen, also { $daily } pro Tag, und { $export } eingespeist.
usage-totals-export = Im Zeitraum { $period } hat der Haushalt { $export } ins Netz eingespeist. Zum Bezug gibt es keine Messwerte: Füge eine Datei hinzu, die sie enthält.
usage-covered-none = keine Messwerte
usage-covered-whole = alle { $all } Tage
usage-covered-part = { $days } von { $all } Tagen
usage-month-unread = { $month }: keine Messwerte
usage-month-import = { $month }: { $import } ({ $covered })
usage-month-export = { $month }: { $export } eingespeist
usage-month-both = { $month }: { $import } bezogen und { $export } eingespeist ({ $covered })
usage-bills-spread = Eine Rechnung wird gleichmäßig auf ihre Tage verteilt.
usage-rhythm = Am meisten wird von { $busy } verbraucht, im Schnitt { $most }, am wenigsten von { $quiet }, mit { $least }.
usage-rhythm-even = Alle Stunden des Tages sind gleich, mit im Schnitt { $power }.

usage-always-on = Die Grundlast beträgt etwa { $power }. Das sind { $share } des Bezugs, und sie kostet { $cost } pro Jahr.
usage-always-on-solar = Die Grundlast beträgt etwa { $power }. Sie kostet bis zu { $cost } pro Jahr, und weniger, soweit dein eigener Strom sie deckt.
usage-always-on-no-hours = Die Grundlast zeigt sich nur in Messwerten, die stündlich oder feiner sind.
usage-always-on-unclear = Diese Messwerte zeigen die Grundlast nicht. Dazu braucht es drei ganze Tage und einen Haushalt, der in jeder Stunde der Nacht Strom aus dem Netz bezieht, was mit einem Batteriespeicher nicht so sein muss.
usage-always-on-method = Das ist das Wenigste, was der Haushalt an einem üblichen Tag bezieht, ermittelt aus { $days } Tagen.
usage-always-on-method-solar = Das ist das Wenigste, was der Haushalt in einer üblichen Nacht bezieht, ermittelt aus { $days } Nächten, denn tagsüber verdecken es die Solarmodule.
usage-always-on-causes = Übliche Ursachen sind Kühl- und Gefriergeräte, Lüftung, Pumpen, der Router und alles, was im Standby wartet.
usage-typical-price = Die Kosten beruhen auf einem typischen Preis, bis du deinen eigenen Tarif eingibst.

usage-explained-part = Deine Geräte erklären { $share } der Messwerte: { $listed } von { $metered }. Die übrigen { $rest } stehen nicht auf deiner Liste.
usage-explained-all = Deine Geräte erklären die Messwerte ganz: { $listed } gegenüber { $metered } laut Zähler.
usage-explained-over = Deine Geräte kommen in derselben Zeit auf { $listed }, also { $rest } mehr als die { $metered } laut Zähler. Leistung, Stunden oder Nutzungsmonate sind irgendwo zu hoch.
usage-explained-solar = Deine Geräte kommen in derselben Zeit auf { $listed }, also { $share } der { $metered } laut Zähler. Der Zähler sieht nicht, was du von deinem eigenen Strom verbrauchst, daher ergibt eine vollständige Liste mehr.

usage-gaps =
    { $count ->
        [one] Eine Lücke ({ $length }) hat keine Messwerte. Sie wird weggelassen, nicht als null gezählt.
       *[other] { $gaps } Lücken (zusammen { $length }) haben keine Messwerte. Sie werden weggelassen, nicht als null gezählt.
    }
usage-gap-days = { $period } ({ $length })
usage-gap-from = Ab { $start } ({ $length })
usage-gaps-more =
    { $count ->
        [one] Eine weitere, nicht länger als diese
       *[other] { $gaps } weitere, keine länger als diese
    }

usage-bill-date-refused =
    Gib ein Datum von { $first } bis { $last } ein, etwa { $order ->
        [day-first] 31.1.2025 oder 31. Jan 2025
       *[month-first] 1/31/2025 oder 31. Jan 2025
    }.
usage-bill-too-much = Das ist mehr, als eine Rechnung fassen kann. Gib bis zu { $most } kWh ein.
usage-bill-backwards = Der letzte Tag muss nach dem ersten liegen. Prüfe beide Angaben.
usage-bill-too-long = Eine Rechnung kann bis zu { $days } Tage umfassen. Prüfe die Jahre.
usage-bill-no-room = Ein Energiecheck fasst bis zu { $limit } Messwerte, und dieser ist voll.
usage-bill-overlaps-bill = Einige dieser Tage stehen auf deiner Rechnung für den Zeitraum { $period }. Ändere die Tage hier oder ändere jene Rechnung.
usage-bill-overlaps-readings = Die Messwerte deines Zählers decken einige dieser Tage schon ab, ab dem { $date }. Gib nur Tage ein, die dort fehlen.

usage-column-month = Monat
usage-column-import = Bezug (kWh)
usage-column-export = Einspeisung (kWh)
usage-column-covered = Gemessen
usage-title-months = Monat für Monat
usage-title-hours = Stunde für Stunde
usage-title-always-on = Grundlast
usage-title-explained = Was die Geräte erklären
usage-title-gaps = Lücken
usage-key-part = Teil eines Monats
usage-key-unread = Kein Messwert
usage-unread = fehlt
