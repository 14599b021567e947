tariff-says-price = { $price } pro kWh
tariff-says-otherwise = sonst { $price } pro kWh
tariff-says-band = { $price } { $times }
tariff-says-tiered-band = { $price } { $times } (aber { $tiers })
tariff-says-tier =
    { $place ->
        [0]
            { $period ->
                [day] { $price } für die ersten { $kwh } kWh eines Tages
               *[month] { $price } für die ersten { $kwh } kWh eines Monats
            }
       *[other]
            { $period ->
                [day] { $price } für die nächsten { $kwh } kWh eines Tages
               *[month] { $price } für die nächsten { $kwh } kWh eines Monats
            }
    }
tariff-says-price-list =
    { $count ->
        [one] { $many } Listenpreis von { $first } bis { $last }
       *[other] { $many } Listenpreise von { $first } bis { $last }
    }
tariff-says-holidays =
    { $count ->
        [one] { $count } Feiertag
       *[other] { $count } Feiertage
    } zu Wochenendpreisen
tariff-says-daily = { $sum } pro Tag
tariff-says-monthly = { $sum } pro Monat
tariff-says-yearly = { $sum } pro Jahr
tariff-says-minimum = ein Mindestbetrag von { $charge }
tariff-says-demand = { $price } pro kW der Monatsspitze { $times }
tariff-says-export = { $price } pro eingespeister kWh
tariff-says-export-band = { $price } pro eingespeister kWh { $times }
tariff-says-other-export = { $price } für jede andere eingespeiste kWh
tariff-says-netted = Einspeisung vom Verbrauch abgezogen
tariff-says-tax = { $percent } % Steuer
tariff-when-all-day = ganztags
tariff-when-weekdays = { $hours } von Montag bis Freitag
tariff-when-weekends = { $hours } am Wochenende
tariff-when-listed = { $hours } an Tagen der Art „{ $name }“
tariff-when-months = { $times } ({ $months })

tariff-rates-mixed = Ein Tarif kann nicht zugleich Staffeln und Zeitfenster haben. Behalte eine Art.
tariff-rates-overlap = Die Zeitfenster { $first } und { $second } überschneiden sich. Gib jeder Minute nur einen Preis.
tariff-rates-too-many = Ein Tarif kann bis zu { $most } Staffeln oder Zeitfenster haben. Fasse einige zusammen.
tariff-standing-doubt =
    { $coins ->
        [pence] { $day } pro Tag sind { $year } pro Jahr. Sind Pence gemeint, gib { $meant } ein.
       *[cents] { $day } pro Tag sind { $year } pro Jahr. Sind Cent gemeint, gib { $meant } ein.
    }
tariff-standing-weekly = Ein Betrag gilt pro Tag, Monat oder Jahr. Gib ein Siebtel davon pro Tag ein.
tariff-not-a-date = „{ $text }“ ist kein Datum. Gib Termine wie 2026-04-03 ein, oder 25. Dez für jedes Jahr.
tariff-not-a-run = Auf „{ $first } bis“ muss ein späteres Datum folgen, etwa 2026-01-12 bis 2026-01-16.
tariff-too-many-dates = Eine Liste fasst bis zu { $most } Tage. Entferne die ältesten.
tariff-clash = Zwei Preise überschneiden sich: { $first } sowie { $second }. Gib jeder Minute nur einen Preis oder lege den einen ganz in den anderen.
tariff-too-large = Ein Tarif hat bis zu { $prices } Preise oder Staffeln in einer Liste, { $times } Zeitspannen und { $lists } Tagesarten. Fasse einige zusammen.
tariff-no-such-list = Ein Preis gilt für Tage der Art „{ $name }“, aber solche Tage sind nicht eingetragen. Trage sie ein oder wähle andere Tage.
tariff-list-twice = Zwei Tagesarten heißen „{ $name }“. Benenne eine um.
tariff-date-twice = { $date } steht unter zwei Tagesarten. Behalte das Datum nur in einer.
tariff-band-malformed = Ein Preis hat keine Zeiten, oder er hat Staffeln, obwohl er für Leistung oder Einspeisung gilt.
tariff-price-list-size = Eine Preisliste hat 1 bis { $most } Preise, jeden für höchstens einen Tag.
tariff-price-list-year = Ein Preis für { $time } liegt außerhalb der Jahre, die Parlour liest.
tariff-other-currency = Die Preise in { $file } sind in { $theirs }, dieser Energiecheck ist in { $ours }. Es wird nichts umgerechnet.
tariff-file-unknown = Das ist kein Tarif. Parlour liest seine eigenen Tarifdateien, URDB-Datensätze in JSON und Listen mit halbstündlichen Preisen.

urdb-too-large = Eine URDB-Datei darf bis zu { $mebibytes } MiB groß sein. Lade nur die Datensätze herunter, die du vergleichen willst.
urdb-not-json = Das ist kein vollständiges JSON: { $cause }. Lade den Datensatz noch einmal herunter.
urdb-record-count = Die Datei hat { $count } Datensätze. Parlour nimmt 1 bis { $most } auf einmal.
urdb-in-record = Datensatz { $number }: { $cause }
urdb-unhonoured = Dieser Datensatz enthält { $what }. Das kann Parlour nicht berechnen, die Rechnung wäre also falsch. Falls das deinen Haushalt nicht betrifft, gib die Preise von Hand ein.
urdb-missing = Das ist kein vollständiger URDB-Datensatz: Es fehlt { $field }. Lade ihn als JSON mit detail=full herunter.
urdb-malformed = Im Datensatz lässt sich { $field } nicht lesen: { $cause }. Lade ihn noch einmal herunter.
urdb-no-such-period = Ein Zeitplan nennt die Periode { $period }, die es in { $field } nicht gibt. Lade den Datensatz noch einmal herunter.
urdb-tiers-out-of-order = Jede Staffel außer der letzten braucht ein max über dem der vorigen. Gib die Preise von Hand ein.
urdb-mixed-tiers = Staffeln sowohl in „kWh“ als auch in „kWh daily“
urdb-two-minimums = zwei verschiedene Mindestbeträge
urdb-tiered-export = eine Einspeisevergütung, die sich von Staffel zu Staffel ändert
urdb-demand-unit = einen Leistungspreis nach „{ $unit }“
urdb-demand-tiers = Staffeln in { $field }
