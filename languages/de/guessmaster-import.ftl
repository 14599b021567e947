pack-untitled = Mein Paket
pack-nobody = Niemand in der Datei hat einen Namen und ein vollständiges Geburtsdatum, also ergibt sie kein Paket.
pack-left-out-no-birthday = Weggelassen, weil ohne Geburtstag: { $names }.
pack-left-out-no-year = Weggelassen, weil ohne Geburtsjahr: { $names }.
pack-left-out-no-name = Weggelassen, weil ohne Namen: { $names }.
pack-left-out-unreadable = Weggelassen, weil Name oder Geburtstag nicht lesbar ist: { $names }.
pack-more-people =
    { $count ->
        [one] { $number } weiterer Eintrag
       *[other] { $number } weitere
    }
pack-nameless-row = Zeile { $line }
pack-nameless-card = Karte { $number }
pack-card-and-date = { $name } ({ $date })
pack-cards-cut-off = Die Datei endet mitten in einer Karte, die daher wegfällt. Vielleicht ist die Datei unvollständig.
pack-repeated-row = Zeile { $line } wiederholt Zeile { $first }: { $name } wird einmal übernommen.
pack-repeated-card = { $name } steht zweimal in der Datei und wird einmal übernommen.
pack-more-repeats = { $number } weitere wiederholen andere und werden einmal übernommen.
pack-unused-columns =
    { $count ->
        [one] { $count } Spalte wird nicht verwendet: { $headers }.
       *[other] { $count } Spalten werden nicht verwendet: { $headers }.
    }
pack-date-in-other-order =
    { $order ->
        [day-first] In { $date } kann nicht der Tag zuerst stehen, wie im Datum in Zeile { $line }. Schreibe alle Daten in derselben Reihenfolge.
       *[month-first] In { $date } kann nicht der Monat zuerst stehen, wie im Datum in Zeile { $line }. Schreibe alle Daten in derselben Reihenfolge.
    }
pack-date-is-day-count = { $date } sieht aus wie die Tageszahl einer Tabellenkalkulation. Formatiere die Spalte als Datum und speichere neu.
pack-date-short-year = In { $date } ist das Jahr verkürzt. Schreibe es vierstellig; ändere in einer Tabellenkalkulation das Datumsformat der Spalte.
pack-date-refused = { $date } geht nicht. { $cause }
pack-date-open-order = { $date } könnte der { $one } oder der { $other } sein, und keine Zeile der Datei entscheidet das.
pack-flag-for-order = { $problem } Ergänze --day-first oder --month-first.

pack-import-title = Import
pack-import-reading = Wird gelesen…
pack-import-count =
    { $count ->
        [one] { $file } enthält { $number } Geburtstag.
       *[other] { $file } enthält { $number } Geburtstage.
    }
pack-import-accept = Importieren
pack-import-done =
    { $count ->
        [one] { $number } Geburtstag als Paket „{ $title }“ importiert.
       *[other] { $number } Geburtstage als Paket „{ $title }“ importiert.
    }
pack-import-order-title = Monat oder Tag zuerst?
pack-import-order-question = { $problem } Wann hat { $name } Geburtstag? Die Antwort gilt für die ganze Datei.
pack-import-month-first = Monat zuerst: { $date }
pack-import-day-first = Tag zuerst: { $date }
pack-import-refused = { $file } wurde nicht importiert
pack-import-failed = Das Lesen ist an einem Fehler in Parlour gescheitert.
pack-import-problems =
    { $count ->
        [one] Es wurde nichts geändert. Es gibt { $count } Problem:
       *[other] Es wurde nichts geändert. Es gibt { $count } Probleme:
    }
pack-import-choose = Datei wählen…
pack-import-cancel = Abbrechen
pack-import-open = Importieren…
pack-import-ways = Spiele mit den Geburtstagen deiner Familie, deiner Klasse oder deines Teams. Gib sie ein, füge Zeilen aus einer Tabelle ein oder importiere eine Tabelle (CSV, xlsx oder ods) oder dein Adressbuch (CSV oder vCard).
pack-import-unmapped = Wähle die Spalten, die Namen und Geburtstag enthalten.
pack-import-map-first = Wähle zuerst die Spalten für Namen und Geburtstag.
pack-import-misread =
    { $count ->
        [one] So gelesen, gibt es { $count } Problem. Es steht unter den Spalten.
       *[other] So gelesen, gibt es { $count } Probleme. Sie stehen unter den Spalten.
    }
pack-import-mend-first = Wähle andere Spalten, oder korrigiere die Zeilen und importiere sie noch einmal.
pack-paste-count =
    { $count ->
        [one] Das Eingefügte enthält { $number } Geburtstag.
       *[other] Das Eingefügte enthält { $number } Geburtstage.
    }
pack-paste-refused = Die Zeilen wurden nicht hinzugefügt
pack-paste-hint = Gib Namen und Datum ein und drücke Enter, oder füge Zeilen aus einer Tabelle ein.
pack-paste-done =
    { $count ->
        [0] Das Paket enthält all diese Geburtstage schon.
        [one] { $number } Geburtstag hinzugefügt.
       *[other] { $number } Geburtstage hinzugefügt.
    }

pack-role-name = Name
pack-role-first-name = Vorname
pack-role-last-name = Nachname
pack-role-born = Geburtstag
pack-role-year = Geburtsjahr
pack-role-month = Geburtsmonat
pack-role-day = Tag im Monat
pack-role-about = Info

pack-list-title = Meine Pakete
pack-new = Neues Paket
pack-edit = Ändern
pack-edit-named = { $title } ändern
pack-play = Spielen
pack-play-named = { $title } spielen

pack-editor-title = Paket ändern
pack-title = Titel
pack-date-order = Datumsformat
pack-month-first = Monat zuerst
pack-day-first = Tag zuerst
pack-field-name = Name
pack-field-born = Geburtstag
pack-field-about = Info (optional)
pack-add = Eintragen
pack-change = Ändern
pack-change-named = Ändern: { $entity }
pack-change-cancel = Abbrechen
pack-kept = Eingetragen: { $entity }.
pack-not-kept = Dieser Geburtstag ist noch nicht eingetragen. Drücke dazu Enter oder leere die Felder.
pack-rows-hint = Klicke auf ein Datum, um seine Zeile zu ändern.
pack-remove = Entfernen
pack-remove-named = { $name } entfernen
pack-removed = { $name } entfernt.
pack-put-back = { $name } zurückholen
pack-last-birthday = Ein Paket braucht einen Geburtstag. Lösche stattdessen das Paket.
pack-needs-one = Trage zuerst einen Geburtstag ein.
pack-play-this = Paket spielen
pack-done = Fertig
pack-export = CSV exportieren…
pack-delete-open = Paket löschen…
pack-delete-title = Dieses Paket löschen?
pack-delete-warning =
    { $count ->
        [one] „{ $title }“ enthält { $number } Geburtstag. Das Löschen lässt sich nicht rückgängig machen.
       *[other] „{ $title }“ enthält { $number } Geburtstage. Das Löschen lässt sich nicht rückgängig machen.
    }
pack-delete = Löschen
pack-deleted = „{ $title }“ gelöscht.
