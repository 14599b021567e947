page-new = Ein neuer Energiecheck. { $status }
page-loaded = Geladen. { $status }
page-imported =
    { $count ->
        [one] { $count } Gerät importiert.
       *[other] { $count } Geräte importiert.
    }
page-no-export = Füge zuerst ein Gerät hinzu.
page-status-home = Was zuerst ersetzen? { $answer }
page-status-what-if = Wähle einen Spartipp oder ein Gerät. Die Ersparnis bezieht sich auf die ganze Rechnung.
page-progress =
    { $count ->
        [one] { $count } Gerät, { $sum } pro Jahr
       *[other] { $count } Geräte, { $sum } pro Jahr
    }
page-chooser = Seite

audit-keys-pages = Strg+Bild auf/ab
audit-keys-list = Hoch, Runter, Enter
audit-keys-enter = Enter
audit-keys-arrows = Pfeile
audit-keys-change = Tippen, Enter, F2
audit-keys-escape = Esc
audit-keys-delete = Entf

meter-face-month = pro Monat
meter-face-day = pro Tag
meter-face-energy = kWh pro Jahr
meter-face-spoken = { $caption }: { $costs }

quick-title = Was kostet der Betrieb?
quick-pointed = { $kind }. Drücke Enter zum Wählen.
quick-name = Gerät
quick-name-hint = In der Liste suchen oder selbst benennen
quick-found = Enter wählt „{ $kind }“. Tab behält den Namen, den du eingegeben hast.
quick-power = Leistung in kW
quick-caption = { $name }, pro Jahr
quick-add = In den Haushalt
quick-calendar = Jahr = 365 Tage, Monat = ein Zwölftel.
quick-lack = { $lack }.
quick-picked = { $kind }: Das sind Schätzungen. Gib eigene Werte ein, wenn du sie kennst.
picker-matches = Treffer
picker-title = Gängige Geräte
picker-note = Schätzwerte für den Anfang, mit deinen Kosten pro Jahr.
picker-figures = { $power }, { $hours } h pro Tag

home-add = Gerät hinzufügen
home-empty = Dein Haushalt hat noch keine Geräte
home-total-carbon = { $total } · { $kg } kg CO2
home-spoken = Deine Geräte kommen auf { $costs }. { $answer }
home-chooser = Was gezeigt wird
ranking-others = { $count } weitere
ranking-finding = Die Geräte nach Kosten pro Jahr. „{ $name }“ kostet am meisten: { $sum }, also { $share } der Kosten aller Geräte.
ranking-finding-saving = Die Geräte nach Kosten pro Jahr. „{ $name }“ kostet am meisten: { $sum }, also { $share } der Kosten aller Geräte. Davon ließen sich { $saving } sparen.
ranking-bar = { $name }: { $sum } pro Jahr, { $share }
ranking-key = ließe sich sparen
tips-answer = { $name }: Ein sparsames Modell würde etwa { $sum } pro Jahr sparen.
tips-no-appliances = Füge deine Geräte hinzu, dann erscheint hier die Antwort.
tips-title = Was sollte ich zuerst ersetzen?
tips-list = Ersparnisse jeder Art, die größte zuerst:
tips-a-year = pro Jahr
tips-replace = Ersatz: { $new }
tips-shift = Um { $start } starten
tips-unplug = Vom Netz trennen

cell-remove = { $name } entfernen
cell-name = Name: { $name }
cell-value = { $name }, { $column }: { $value }
cell-estimate = { $name }, { $column }: { $value }, geschätzt
cell-doubted = { $cell }. { $doubt }
cell-entry = { $name }, { $column }
cell-sort = Sortieren nach: { $column }
cell-removed = „{ $name }“ entfernt. „Rückgängig“ holt das Gerät zurück.

what-if-bill-days-hint = ein Monat
what-if-no-bill = Die Liste kommt auf { $monthly } pro Monat. Eine echte Rechnung zeigt, was in der Liste fehlt.
what-if-title = Was, wenn ich es ersetze?
what-if-chooser = Gerät zum Ausprobieren
what-if-constant = Es läuft rund um die Uhr und kann daher nicht auf günstige Stunden warten.
what-if-no-cheaper-start = Keine andere Startzeit macht es günstiger.
what-if-shift =
    { $way ->
        [saves] Es ab { $start } laufen zu lassen, spart { $sum } pro Jahr.
        [costs] Es ab { $start } laufen zu lassen, kostet { $sum } pro Jahr mehr.
       *[same] Es ab { $start } laufen zu lassen, ändert nichts.
    }
what-if-shift-button = Um { $start } starten
what-if-unplug =
    { $way ->
        [saves] Es vom Netz zu trennen, spart { $sum } pro Jahr.
        [costs] Es vom Netz zu trennen, kostet { $sum } pro Jahr mehr.
       *[same] Es vom Netz zu trennen, ändert nichts.
    }
what-if-unplug-button = Vom Netz trennen
trial-saving =
    { $way ->
        [saves] Das spart { $sum } pro Jahr.
        [costs] Das kostet { $sum } pro Jahr mehr.
       *[same] Das ändert nichts.
    }
trial-pays-back =
    { $way ->
        [saves] Das spart { $sum } pro Jahr und { $payback }.
        [costs] Das kostet { $sum } pro Jahr mehr und { $payback }.
       *[same] Das ändert nichts und { $payback }.
    }
trial-replaced =
    { $way ->
        [saves] „{ $name }“ ersetzt. Das spart { $sum } pro Jahr.
        [costs] „{ $name }“ ersetzt. Das kostet { $sum } pro Jahr mehr.
       *[same] „{ $name }“ ersetzt. Das ändert nichts.
    }
trial-no-power = Gib die Leistung eines neuen Geräts ein.
trial-mend = Korrigiere das Feld mit der Meldung darunter.
trial-replace = Im Haushalt ersetzen
trial-no-figures = Gib zuerst die Werte eines neuen Geräts ein.
trial-power = Neue Leistung
trial-hours = Neue Stunden pro Tag
trial-standby = Neuer Standby
trial-price = Kaufpreis/Stück
trial-price-hint = für Amortisation
trial-balance =
    { $way ->
        [behind] Nach { $years } Jahren bist du { $sum } im Minus.
       *[ahead] Nach { $years } Jahren bist du { $sum } im Plus.
    }
trial-balance-unpriced =
    { $way ->
        [behind] Nach { $years } Jahren bist du { $sum } im Minus, ohne den Kaufpreis.
       *[ahead] Nach { $years } Jahren bist du { $sum } im Plus, ohne den Kaufpreis.
    }
trial-now = jetzt

compare-against =
    { $way ->
        [saves] spart { $sum } pro Jahr
        [costs] kostet { $sum } pro Jahr mehr
       *[same] ändert nichts
    }
audit-picture-currency = €
