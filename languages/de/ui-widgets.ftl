field-cut = Ausschneiden
field-copy = Kopieren
field-paste = Einfügen
field-select-all = Alles markieren
field-nothing-selected = Markiere zuerst Text.
field-empty = Das Feld ist leer.
field-use-offer = { $offer } nehmen

import-encoding = Kodierung
import-encoding-choice = { $script } ({ $encoding })
import-read-as = Die Datei wurde als { $encoding } gelesen. Sehen die Buchstaben falsch aus, wähle eine andere Kodierung.
import-show-more = Mehr zeigen (noch { $hidden })
import-copy-all = Alle kopieren

mapping-title = Was jede Spalte enthält
mapping-sheet = Blatt
mapping-lettered = Spalte { $letter }
mapping-role-of = Was { $column } enthält
mapping-leave-out = Weglassen
mapping-choose = Wählen…
mapping-empty-columns =
    { $count ->
        [one] { $count } leere Spalte wird nicht gezeigt.
       *[other] { $count } leere Spalten werden nicht gezeigt.
    }
grade-figure = Note: { $skill } von 100
