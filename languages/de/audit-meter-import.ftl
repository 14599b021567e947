meter-import-title = Messwerte deines Zählers
meter-import-reading = { $file } wird gelesen…
meter-import-failed = { $file } ließ sich wegen eines Fehlers in Parlour nicht lesen. Es wurde nichts geändert.
meter-import-done = Die Messwerte aus { $file } sind im Energiecheck.
meter-import-where = Auf der Website deines Versorgers steht die richtige Datei meist unter einem Namen wie „Daten herunterladen“, „Verbrauchshistorie“ oder „Green Button“. Parlour liest CSV, Arbeitsmappen, Green Button XML, NEM12 und ZIP-Dateien davon.
meter-import-use = Messwerte übernehmen
meter-import-add = Meine ergänzen
meter-import-replace = Meine ersetzen
meter-import-cancel = Abbrechen
meter-import-dismiss = OK
meter-import-not-yet = Die Datei lässt sich noch nicht eindeutig lesen.
meter-import-no-room = Diese passen nicht mehr neben die Messwerte, die der Energiecheck schon hat.
meter-import-all-settings = Zeigen, wie gelesen wird

meter-import-first-readings = Die ersten Messwerte
meter-import-taken = Bezug
meter-import-sent = Einspeisung
meter-import-period = { $from } bis { $to }
meter-import-kwh = { $kwh } kWh
meter-import-no-value = fehlt
meter-import-column = Spalten der Datei
meter-import-first-cell = Ihre ersten Zellen

meter-import-choose = Wählen…
meter-import-reset = Änderungen verwerfen
meter-import-unchanged = Du hast nichts geändert.
meter-import-unit = Einheit
meter-import-unit-name =
    { $unit ->
        [kW] kW, mittlere Leistung
        [W] W, mittlere Leistung
       *[other] { $unit }
    }
meter-import-counting = Jeder Wert ist
meter-import-interval = Der seines Intervalls
meter-import-running = Ein Zählerstand
meter-import-edge = Jede Zeit nennt
meter-import-start = Den Beginn der Messung
meter-import-end = Das Ende der Messung
meter-import-order = Im Datum steht
meter-import-day-first = Der Tag zuerst
meter-import-month-first = Der Monat zuerst
meter-import-notation = Dezimalzeichen
meter-import-point = Punkt, wie in 0.25
meter-import-comma = Komma, wie in 0,25
meter-import-rows = Welche Zeilen
meter-import-all-rows = Alle
meter-import-rows-with = { $column }: { $text }
meter-import-clock = Zeitzone
meter-import-file-clock = Die der Datei
meter-import-computer-clock = Die dieses Computers

meter-import-columns = Was jede Spalte enthält
meter-role-ignore = Weglassen
meter-role-import = Bezug aus dem Netz
meter-role-export = Einspeisung ins Netz
meter-role-net = Bezug − Einspeisung
meter-role-time = Datum oder Zeit
meter-role-start = Beginn
meter-role-end = Ende
meter-role-minutes = Dauer in Minuten
meter-role-unit = Die Einheit
meter-role-direction = Ob Bezug oder Einspeisung
