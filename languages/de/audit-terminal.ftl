terminal-audit-warning = Warnung: { $warning }
terminal-audit-no-price = Der Preis fehlt. Ergänze = und den Preis pro kWh, etwa =0,12.

terminal-audit-day = Am Tag
terminal-audit-tariff = Tarif: { $prices }.
terminal-audit-calendar = Ein Jahr hat 365 Tage, und ein Monat ist ein Zwölftel davon.
terminal-audit-estimates = Werte mit ~ sind geschätzt; solche Stunden sind Mittel über das ganze Jahr.
terminal-audit-carbon = CO2: { $kg } kg pro Jahr.
terminal-audit-second-tariff =
    { $way ->
        [saves] Der zweite Tarif ({ $prices }) spart { $sum } pro Jahr.
        [costs] Der zweite Tarif ({ $prices }) kostet { $sum } pro Jahr mehr.
       *[same] Der zweite Tarif ({ $prices }) ändert nichts.
    }
terminal-audit-tips = Was zuerst zu tun ist:

interview-welcome = Energiecheck. Ein Jahr hat 365 Tage, und ein Monat ist ein Zwölftel davon. `help` zeigt die Befehle.
interview-price = Preis pro kWh? (Enter für { $typical }, einen typischen US-Preis)
interview-appliance = Gerät? (ein Name oder `list`; `quit` zum Beenden)
interview-power = Leistung von „{ $name }“ in kW?
interview-typical-power = Leistung von „{ $name }“ in kW? (Enter für geschätzte { $typical })
interview-hours = Stunden pro Tag?
interview-typical-hours = Stunden pro Tag? (Enter für { $typical }, ein Mittel über das Jahr)
interview-offer = { $message } Gib `ja` ein, um { $offer } zu nehmen.
interview-costs = „{ $name }“ kostet { $costs }.
interview-not-added = Dieses Gerät wurde nicht hinzugefügt.
interview-no-such-number = Die Liste geht von 1 bis { $count }. Gib eine Nummer aus `list` oder einen Namen ein.

order-name-the-file = Nenne die Datei, etwa `{ $example }`.
order-list-empty = Nichts in der Liste passt. Gib einen beliebigen Namen ein, um ein eigenes Gerät anzulegen.
order-list-note = Das sind Schätzungen, und die Stunden pro Tag sind Mittel über das ganze Jahr.
order-no-appliances = Es gibt noch keine Geräte. Gib zuerst eins ein.
order-no-such-row = Nenne ein Gerät mit seiner # aus `show`, von 1 bis { $count }.
order-no-such-field = Die Felder sind { $fields }. Nenne eins.
order-removed = „{ $name }“ entfernt.
order-replacing =
    { $way ->
        [saves] „{ $name }“ durch ein Gerät mit { $power } zu ersetzen, spart { $sum } pro Jahr.
        [costs] „{ $name }“ durch ein Gerät mit { $power } zu ersetzen, kostet { $sum } pro Jahr mehr.
       *[same] „{ $name }“ durch ein Gerät mit { $power } zu ersetzen, ändert nichts.
    }
order-replacing-pays-back =
    { $way ->
        [saves] „{ $name }“ durch ein Gerät mit { $power } zu ersetzen, spart { $sum } pro Jahr und { $payback }.
        [costs] „{ $name }“ durch ein Gerät mit { $power } zu ersetzen, kostet { $sum } pro Jahr mehr und { $payback }.
       *[same] „{ $name }“ durch ein Gerät mit { $power } zu ersetzen, ändert nichts und { $payback }.
    }
order-shifting = „{ $name }“ um { $start } zu starten, spart { $sum } pro Jahr.
order-no-cheap-hours = Dieser Tarif hat keine günstigen Stunden. Gib sie mit --window an.
order-no-cheaper-start = Keine andere Startzeit macht „{ $name }“ günstiger.
order-price-set = Eine kWh kostet jetzt { $price }.
order-loaded =
    { $count ->
        [one] { $count } Gerät geladen. `undo` holt zurück, was hier war.
       *[other] { $count } Geräte geladen. `undo` holt zurück, was hier war.
    }
order-added =
    { $count ->
        [one] { $count } Gerät hinzugefügt.
       *[other] { $count } Geräte hinzugefügt.
    }

interview-cycles = Zyklen pro Woche? (oder etwa `10 pro Monat`)
interview-unfinished = „{ $name }“ blieb unvollständig und hat daher keine Kosten.
interview-help =
    Beantworte jede Frage oder gib statt eines Geräts ein:
      list [WÖRTER]                   gängige Geräte; wähle eins mit Namen oder Nummer
      show                            der ganze Haushalt und was zuerst zu tun ist; N unten ist die # darin
      set N FELD WERT                 ändert name (Name), power (Leistung), hours (Stunden),
                                      quantity (Anzahl), days (Tage), standby, start (Startzeit),
                                      duty (Einschaltdauer), months (Monate), kind (Art)
                                      oder wait (kann warten)
      remove N                        ein Gerät entfernen
      replace N LEISTUNG [for PREIS]  was ein neues sparen würde und wann es sich amortisiert
      shift N                         was der Betrieb in den günstigen Stunden sparen würde
      price P                         den Preis pro kWh ändern
      bill KWH                        wie viel einer echten Monatsrechnung die Liste nicht erklärt
      undo, redo                      eine Änderung zurücknehmen oder wiederholen
      save DATEI, load DATEI          den Energiecheck speichern oder einen fortsetzen
      export DATEI, import DATEI      die Geräte als CSV schreiben oder aus einer Tabelle übernehmen
      help, quit                      diese Liste; beenden und das Ergebnis ausgeben
    Die Leistung kann `1,5`, `1500 W`, `250 kWh pro Jahr` oder `0,9 kWh pro Zyklus` sein.
    Stunden können `1,5`, `1:30`, `90 min` oder `10 h pro Woche` sein, Tage `200` oder `3 Tage pro Woche`.
    Die übrigen gehen wie `duty 25%`, `months Nov-Mär`, `kind Geschirrspüler` und `wait ja`.
