meter-on-line = Zeile { $line }: { $cause }
meter-inside = { $name } in der ZIP-Datei: { $cause }
meter-column-lettered = Spalte { $letter }
meter-column-twin = { $header } (Spalte { $letter })
meter-the-values = den Werten

meter-no-table = In dieser Datei stehen keine Messwerte: Parlour sucht Zeilen mit je einem Datum, etwa 2024-01-31 18:30, und einer Zahl. Zeigt eine Tabellenkalkulation das Datum als Zahl wie 45322,5, formatiere es als Datum und speichere neu.
meter-no-values = In dieser Datei stehen keine Messwerte, nur ihre Überschriften. Lade sie für einen anderen Zeitraum noch einmal herunter.
meter-not-electricity = Diese Datei hat keine Messwerte zum Stromverbrauch, nur zu Gas oder etwas anderem. Lade die für Strom herunter.
meter-is-prices = Diese Datei enthält Preise, nicht den Verbrauch eines Haushalts. Öffne sie als Tarif.
meter-xml-foreign = Diese XML-Datei hat keine Green-Button-Messwerte. Lade die mit den Verbrauchs- oder Intervalldaten herunter.
meter-zip-foreign = Diese ZIP-Datei enthält keine CSV- oder Green-Button-Datei mit Strommesswerten.

meter-zip-damaged = Die ZIP-Datei ist beschädigt, hat ein Passwort oder ist ungewöhnlich gepackt. Entpacke sie selbst und öffne den Inhalt.
meter-zip-too-many = Die ZIP-Datei enthält mehr als { $limit } Dateien. Entpacke sie selbst und öffne die mit Messwerten.
meter-zip-too-large = Die ZIP-Datei ist entpackt größer als { $mebibytes } MiB, mehr als Parlour liest. Lade weniger Jahre auf einmal herunter.
meter-too-many = Das sind zu viele Messwerte: Ein Energiecheck fasst bis zu { $limit } je Richtung. Nimm weniger Jahre oder längere Intervalle.
meter-too-many-registers = Die Datei hat mehr als { $limit } Zähler oder Arten von Messwerten. Nimm eine für einen einzelnen Haushalt.
meter-too-wide = Die Tabelle hat mehr Spalten, als eine Zählerdatei hat.
meter-xml-damaged = Das XML ist hier beschädigt oder bricht ab. Lade die Datei noch einmal herunter.
meter-xml-unlinked = Die Datei sagt nicht, was ihre Messwerte zählen. Lade sie noch einmal oder als CSV herunter.
meter-nem12-heading = Eine NEM12-Datei braucht hier einen 200er-Datensatz mit Anschluss, Suffix, kWh oder Wh und den Minuten eines Intervalls. Lade die Datei noch einmal herunter.
meter-nem12-day = Dieser Tag der NEM12-Datei sollte ein Datum, { $count } Werte und ein Qualitätskennzeichen haben. Lade die Datei noch einmal herunter.
meter-nem12-kind = Ein Tag einer NEM12-Datei beginnt mit 300, dieser nicht. Lade die Datei noch einmal herunter.
meter-nem12-quality = Dieser 400er-Datensatz nennt Intervalle, die der Tag darüber nicht hat. Lade die Datei noch einmal herunter.
meter-not-a-number = „{ $text }“ ist keine Zahl. Korrigiere das oder leere die Zelle, um eine Lücke zu lassen.
meter-not-a-time = „{ $text }“ kann Parlour nicht als Datum oder Uhrzeit lesen. Schreibe es wie 2024-01-31 18:30.
meter-no-time = Diese Zeile hat einen Wert, aber keine Zeit. Gib ihr eine oder lösche sie.
meter-stray-cell = „{ $text }“ steht unter keiner Überschrift. Ist es der Rest einer Zahl mit Dezimalkomma, speichere die Datei mit Semikolons zwischen den Zellen.
meter-out-of-years = Das Datum liegt nicht in den Jahren { $first } bis { $last }.
meter-bad-length = Diese Messung endet nicht nach ihrem Beginn oder dauert länger als { $days } Tage. Korrigiere ihre Zeiten.
meter-one-reading = Eine einzelne Zeit sagt nicht, wie lange die Messung dauert. Füge eine Spalte für ihr Ende hinzu oder nimm eine Datei mit mehr Messwerten.
meter-lost-mark = { $text } liegt weit über den anderen Werten, als fehlte das Dezimalzeichen. Das passiert in einer Tabellenkalkulation, die auf ein anderes Land eingestellt ist. Nimm die Datei so, wie sie heruntergeladen wurde.

meter-ask-unit = Die Datei nennt zu { $name } keine Einheit: kWh, Wh, kW oder W.
meter-ask-edge = Die Datei sagt nicht, ob eine Zeit wie { $time } der Beginn oder das Ende ihrer Messung ist.
meter-ask-order = Die Datei lässt nicht erkennen, ob in { $text } der Tag oder der Monat zuerst steht.
meter-other-order = In { $text } stehen Tag und Monat andersherum als in den Datumsangaben davor.
meter-ask-notation = Die Datei lässt nicht erkennen, ob das Zeichen in { $text } Dezimalstellen oder Tausender abtrennt.
meter-ask-counting = Die Zahlen in { $name } steigen nur, sie könnten also Zählerstände oder der Verbrauch je Intervall sein.
meter-ask-which-column = Der Verbrauch könnte in mehr als einer Spalte stehen: { $names }.
meter-ask-unknown-column = Parlour weiß nicht, was die Zahlen in { $name } bedeuten, und sie könnten die Summe ändern.
meter-ask-value-column = Von keiner Spalte ist bekannt, dass sie den Verbrauch enthält.
meter-ask-time-column = Von keiner Spalte ist bekannt, dass sie das Datum enthält.
meter-ask-rows = Die Zeilen zählen Verschiedenes, und es ist unklar, welche zum Zähler des Haushalts gehören: { $labels }.
meter-no-such-rows = Keine Zeile ist von der gewählten Art.
meter-overlap = Die Zeilen { $one } und { $other } haben beide einen Messwert für { $time }, als stammte die Datei von mehr als einem Zähler.
meter-too-much = { $energy } (Dauer: { $length }) sind mehr, als ein Haushalt verbrauchen kann. Vielleicht ist die Einheit eine andere, die Zahlen sind Zählerstände oder eine Tabellenkalkulation hat ein Dezimalzeichen verschluckt.

meter-prices-which = Der Preis könnte in mehr als einer Spalte stehen: { $names }. Lösche alle bis auf eine.
meter-prices-order = { $cause } Schreibe jedes Datum wie 2024-01-31.
meter-prices-none = Die Liste hat Zeiten, aber keine Preise.

meter-remark-repeated =
    { $count ->
        [one] Eine Zeit kommt doppelt vor und zählt einmal.
       *[other] { $count } Zeiten kommen doppelt vor und zählen einmal.
    }
meter-remark-total =
    { $count ->
        [one] Eine Summenzeile wird weggelassen.
       *[other] { $count } Summenzeilen werden weggelassen.
    }
meter-remark-reset =
    { $count ->
        [one] Der Zählerstand sinkt einmal, wie bei einem Zählerwechsel. Dieses Intervall ist eine Lücke.
       *[other] Der Zählerstand sinkt { $count }-mal, wie beim Zurücksetzen eines Zählers. Diese Intervalle sind Lücken.
    }
meter-remark-guessed-bill = Bei einer Rechnung zeigt keine benachbarte ihre Dauer an; sie gilt als so lang wie die meisten.
meter-remark-net = Werte unter null gelten als Einspeisung ins Netz.
meter-remark-localised = Die Zeiten werden in die Zeitzone dieses Computers umgerechnet.
meter-remark-connections = Die Anschlüsse { $meters } werden addiert.
meter-remark-meters = Die { $count } Stromzähler der Datei werden addiert.
meter-remark-rows-left-out = Diese Zeilen werden weggelassen: { $labels }.
meter-remark-columns-left-out = Diese Spalten werden weggelassen: { $names }.
meter-remark-entry-left-out = { $name } hat keine Strommesswerte und wird weggelassen.

meter-time = { $date } { $hour }
meter-minutes =
    { $count ->
        [one] 1 Minute
        [60] 1 Stunde
       *[other] { $count } Minuten
    }
meter-hours = { $count } Stunden
meter-days =
    { $count ->
        [one] 1 Tag
       *[other] { $count } Tage
    }
meter-found-import = Vom { $first } bis zum { $last } hat der Haushalt { $import } aus dem Netz bezogen.
meter-found-export = Vom { $first } bis zum { $last } hat der Haushalt { $export } ins Netz eingespeist.
meter-found-both = Vom { $first } bis zum { $last } hat der Haushalt { $import } aus dem Netz bezogen und { $export } eingespeist.
meter-even =
    { $count ->
        [one] 1 Messwert über { $length }
       *[other] { $many } Messwerte über je { $length }
    }
meter-uneven = { $many } Messwerte über je etwa { $length }
meter-no-gaps = { $counted }, ohne Lücken.
meter-gaps =
    { $count ->
        [one] { $counted }, mit einer Lücke ({ $missing }) vom { $from } bis zum { $to }.
       *[other] { $counted }, mit { $count } Lücken (zusammen { $missing }). Die längste reicht vom { $from } bis zum { $to }.
    }
meter-nothing-new = Der Energiecheck hat all diese Messwerte schon.
meter-overlaps-known = Für { $length } dieses Zeitraums hat der Energiecheck schon Messwerte. Dort zählen die feineren, sonst die dieser Datei, und nichts zählt doppelt.

meter-read-green-button = Gelesen als Green Button XML.
meter-read-nem12 = Gelesen als NEM12, dessen Zeiten das ganze Jahr UTC+10 sind.
meter-read-layout = Gelesen als Tabelle von { $layout }: { $settings }.
meter-read-table = Gelesen als Tabelle: { $settings }.
meter-read-column =
    { $flow ->
        [labelled] Bezug oder Einspeisung in { $names }, je nach { $direction }
        [export] Einspeisung in { $names }
        [net] Bezug minus Einspeisung in { $names }
       *[import] Bezug in { $names }
    }
meter-read-energy = { $unit } je Intervall
meter-read-power = mittlere Leistung in { $unit }
meter-read-running = Zählerstände in { $unit }
meter-read-starts = Zeiten nennen den Beginn
meter-read-ends = Zeiten nennen das Ende
meter-read-order =
    { $order ->
        [day-first] Tag vor Monat
       *[month-first] Monat vor Tag
    }

meter-account = { $how } { $found } { $coverage }
meter-no-such-column = Keine Zählerdatei hat eine Spalte mit der Überschrift „{ $header }“. Gib die Überschrift so an, wie sie in der Datei steht, oder den Buchstaben der Spalte.
meter-not-a-filter = Schreibe SPALTE=TEXT, etwa Zähler=12345.
meter-flag-columns = Ordne die Spalten zu mit --column time=SPALTE, --column kwh=SPALTE, --column export=SPALTE oder --column ignore=SPALTE.
meter-flag-unit = Gib mit --meter-unit kwh, wh, kw oder w an, was die Werte sind, und --meter-values running, wenn es Zählerstände sind.
meter-flag-counting = Ergänze --meter-values running oder --meter-values interval.
meter-flag-edge = Ergänze --meter-times start oder --meter-times end.
meter-flag-order = Ergänze --day-first oder --month-first.
meter-flag-notation = Ergänze --meter-decimal point oder --meter-decimal comma.
meter-flag-rows = Wähle die zu lesenden Zeilen mit --meter-rows SPALTE=TEXT.
