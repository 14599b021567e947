page-appliance = Gerät
page-home = Haushalt
page-use = Verbrauch
page-tariff = Tarif
page-compare = Vergleich
page-what-if = Was, wenn
page-opening = Energiecheck wird geöffnet…
page-no-report = Füge zuerst ein Gerät oder Messwerte hinzu.
page-lost = Das Lesen einer Datei ist an einem Fehler in Parlour gescheitert.
page-progress-readings = Messwerte
page-status-no-appliances = Füge ein Gerät hinzu, importiere eine Tabelle oder füge Zeilen daraus ein.
page-status-appliance = Wähle ein Gerät oder gib ein eigenes ein. Mit einer Zählerdatei deines Versorgers beginnst du bei „Verbrauch“.
page-status-tariff = Übernimm die Preise von deiner Rechnung. Die Kosten werden sofort neu berechnet.
page-status-compare = Jeder Tarif wird mit demselben Jahresverbrauch berechnet.
page-wrong-tariff = Im Tarif war eine Eingabe falsch; dort steht wieder der letzte gültige Wert.

quick-other-prices = Die anderen Preise deines Tarifs zählen mit.
quick-typical-price = Ein typischer US-Preis. Deiner steht auf der Rechnung.
quick-own-price = Entgelte und Steuer stehen unter „Tarif“.
quick-added =
    { $count ->
        [one] „{ $name }“ hinzugefügt. Der Betrieb kostet { $sum } pro Jahr.
       *[other] „{ $name }“ hinzugefügt. Der Betrieb deiner { $count } Geräte kostet { $sum } pro Jahr.
    }

home-total = Mein Haushalt, pro Jahr
home-total-charged = Pro Jahr, mit Entgelten und Steuer
home-total-listed = Nur diese Liste, pro Jahr
home-total-listed-charged = Nur diese Liste, mit Entgelten und Steuer
home-mend-cell = Korrigiere die umrandete Zelle
ranking-title = Wohin das Geld geht
ranking-title-listed = In deiner Liste
tips-no-better-model = „{ $name }“ kostet mit { $sum } am meisten. Parlour kennt zu keinem Gerät deiner Liste ein sparsameres Modell.
tips-none = Wähle ein Gerät, um ein neues Modell durchzurechnen. Standby-Werte und ein zeitabhängiger Tarif bringen mehr Spartipps.
what-if-no-hours = Dein Tarif hat keine günstigen Stunden.
what-if-try-tariff = Zweiten Tarif probieren
what-if-hours-elsewhere = Dein Tarif hat keine günstigen Stunden, ein Angebot aber schon.
what-if-see-offers = Ersparnis ansehen
what-if-done = { $sentence } Unter „Haushalt“ steht es jetzt so.
what-if-done-beside-readings = { $sentence } Unter „Haushalt“ steht es jetzt so. „Vergleich“ bleibt bei dem, was dein Zähler gezählt hat.

audit-file-save = Energiecheck
audit-file-table = Geräte
audit-file-report = Energiebericht
audit-file-failed = Das Erstellen der Datei ist an einem Fehler in Parlour gescheitert.
audit-report-title = Bericht öffnen?
audit-report-saved = Er ist als { $path } gespeichert.
audit-report-open = Öffnen
audit-report-later = Jetzt nicht
audit-report-no-program = Kein Programm hat { $path } geöffnet. Öffne die Datei in deinem Browser oder deiner Tabellenkalkulation.

audit-tagline = Wohin dein Geld geht und welcher Tarif sich lohnt
audit-aim = Finde heraus, was dein Strom kostet und wie du weniger zahlst.
audit-help-cost = Gib deinen Preis, ein Gerät, seine Leistung und seine Stunden ein: Die Kosten erscheinen sofort. Füge Geräte zu „Haushalt“ hinzu, um zu sehen, was du zuerst ersetzen solltest. Die Werte der Liste sind Schätzungen.
audit-help-use = Ziehe die Zählerdatei deines Versorgers ins Fenster oder gib deine Rechnungen ein, dann zeigt „Verbrauch“, wann dein Haushalt Strom braucht und was immer läuft.
audit-help-compare = Gib unter „Tarif“ deine eigenen Preise ein, dann jedes Angebot. „Vergleich“ ordnet sie nach der Jahresrechnung, nennt den Grund und speichert einen Bericht. Nichts verlässt diesen Computer.
audit-key-turn-the-page = Die Seite wechseln
audit-key-pick-from-the-list = Aus der Liste wählen
audit-key-next-field-then-add = Nächstes Feld, dann hinzufügen
audit-key-move-in-the-table = In der Tabelle bewegen
audit-key-change-the-cell = Die Zelle ändern
audit-key-put-the-cell-back = Die Zelle zurücksetzen
audit-key-sort-by-the-column = Nach der Spalte sortieren
audit-key-remove-the-row = Die Zeile entfernen
