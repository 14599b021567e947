audit-undid = Rückgängig gemacht: { $what }.
audit-redid = Wiederholt: { $what }.
audit-nothing-to-undo = Es gibt nichts rückgängig zu machen.
audit-nothing-to-redo = Es gibt nichts zu wiederholen.

audit-deed-setting =
    { $field ->
        [name] Ändern des Namens von „{ $name }“
        [power] Ändern der Leistung von „{ $name }“
        [hours] Ändern der Stunden von „{ $name }“
        [quantity] Ändern der Anzahl von „{ $name }“
        [days] Ändern der Tage von „{ $name }“
        [standby] Ändern des Standby-Werts von „{ $name }“
        [start] Ändern der Startzeit von „{ $name }“
        [duty] Ändern der Einschaltdauer von „{ $name }“
        [months] Ändern der Monate von „{ $name }“
        [kind] Ändern der Art von „{ $name }“
       *[wait] Ändern, ob „{ $name }“ warten kann
    }
audit-deed-adding = Hinzufügen von „{ $name }“
audit-deed-removing = Entfernen von „{ $name }“
audit-deed-replacing = Ersetzen von „{ $name }“
audit-deed-habit = Änderung an „{ $name }“
audit-deed-reading = Einlesen aus { $file }
audit-deed-import = Import
audit-deed-opening = Öffnen einer Datei
audit-deed-afresh = Neuanfang
audit-deed-entering-real-bill = Eingabe der echten Rechnung
audit-deed-real-bill = Ändern der echten Rechnung
audit-deed-paste = Einfügen
audit-deed-price = Ändern des Preises
audit-deed-hours = Ändern der angenommenen Zeiten
audit-deed-importing = Import aus { $file }
audit-deed-tariff = Ändern des Tarifs
audit-deed-currency = Ändern der Währung
audit-deed-adding-tariff = Hinzufügen eines Tarifs
audit-deed-removing-tariff = Entfernen von „{ $name }“
audit-deed-adopting = Übernahme von „{ $name }“ als dein Tarif
audit-deed-removing-readings = Entfernen der Messwerte
audit-deed-adding-bill = Hinzufügen einer Rechnung
audit-deed-changing-bill = Ändern einer Rechnung
audit-deed-removing-bill = Entfernen einer Rechnung
