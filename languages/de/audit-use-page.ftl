use-status-empty = Öffne eine Datei deines Versorgers oder gib deine Rechnungen ein.
use-invite-title = So nutzt dein Haushalt wirklich Strom
use-invite-why = Die Messwerte deines Zählers zeigen den Verbrauch je Monat und Stunde, deine Grundlast und den für dich günstigsten Tarif.
use-invite-how = Suche auf der Website deines Versorgers nach „Verbrauch herunterladen“, „Lastgang“ oder „Green Button“. Am besten ist ein Jahr mit stündlichen oder feineren Werten, als CSV, XML, ZIP oder Tabelle. Die Datei bleibt auf diesem Computer.
use-invite-open = Zählerdatei öffnen…
use-invite-drop = oder ziehe eine in dieses Fenster
use-invite-bills = Kein Smart Meter? Zeitraum und kWh deiner Rechnungen genügen.

use-status = Zeige auf ein Diagramm, um es abzulesen. Vergleiche dann Tarife mit diesen Messwerten.
use-working = Messwerte werden ausgewertet…
use-failed = Die Messwerte ließen sich wegen eines Fehlers in Parlour nicht anzeigen.
use-compare = Tarife vergleichen
use-add-file = Weitere Datei…
use-type-bills = Rechnungen…
use-remove = Messwerte entfernen
use-removed = Die Messwerte sind entfernt. „Rückgängig“ holt sie zurück.
use-figure-import = kWh bezogen
use-figure-daily = kWh pro Tag
use-figure-export = kWh eingespeist
use-figure-days = Tage mit Messwerten
use-earlier = Voriges Jahr
use-later = Nächstes Jahr
use-no-earlier = Es gibt keine früheren Messwerte.
use-no-later = Es gibt keine späteren Messwerte.
use-no-appliances = Trage deine Geräte ein, um zu sehen, wie viel der Messwerte sie erklären.
use-nothing-to-explain = Diese Messwerte zeigen keinen Bezug aus dem Netz.
use-add-appliance = Gerät hinzufügen
use-no-gaps = Keine. Zwischen dem ersten und dem letzten Messwert fehlt nichts.

use-map-import = Bezug
use-map-export = Einspeisung
use-map-none = Kein Messwert dieser Monate nennt Uhrzeiten.
use-map-summary = Eine Karte der Leistung nach Stunde und Tag, { $period }. { $rhythm }
use-map-keys = Links und Rechts gehen einen Tag weiter, Hoch und Runter eine Stunde, Bild auf und Bild ab vier Wochen.
use-map-when = { $date }, { $hour }
use-map-reading = { $when }: im Schnitt { $power }
use-map-unread = { $when }: kein Messwert

use-bills-title = Rechnungen
use-bills-how = Übernimm Zeitraum und kWh von jeder Rechnung. Ein ganzes Jahr gibt die beste Antwort.
use-bills-none = Hier erscheinen deine Rechnungen.
use-bills-done = Fertig
use-bill-first = Erster Tag
use-bill-last = Letzter Tag
use-bill-energy = Verbrauch
use-bill-unit = kWh
use-bill-date-hint =
    { $order ->
        [day-first] Tag.Monat.Jahr
       *[month-first] Monat/Tag/Jahr
    }
use-bill-no-energy = Gib die kWh von der Rechnung ein, etwa 310.
use-bill-add = Hinzufügen
use-bill-keep = Sichern
use-bill-leave = Abbrechen
use-bill = { $energy } für { $period }
use-bill-kept = Gesichert: { $bill }.
use-bill-removed = Entfernt: { $bill }.
use-bill-change = Ändern
use-bill-change-named = Ändern: { $bill }
use-bill-remove = Entfernen
use-bill-remove-named = Entfernen: { $bill }

use-real-bill-title = Erklärt die Liste meine Rechnung?
use-real-bill-readings = Die Seite „Verbrauch“ vergleicht deine Liste mit den Messwerten deines Zählers.
use-real-bill-energy = Verbrauch laut Rechnung
use-real-bill-days = Abgerechnete Tage

use-months-extremes = Ein Diagramm des Verbrauchs je Monat. Von den ganzen Monaten hatte { $high } mit { $most } den höchsten und { $low } mit { $least } den niedrigsten.
use-months-alike = Ein Diagramm des Verbrauchs je Monat. Jeder ganze Monat kam auf { $energy }.
use-months-few = Ein Diagramm des Verbrauchs je Monat, mit zu wenigen ganzen Monaten für einen Vergleich.
