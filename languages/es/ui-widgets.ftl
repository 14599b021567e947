field-cut = Cortar
field-copy = Copiar
field-paste = Pegar
field-select-all = Seleccionar todo
field-nothing-selected = Selecciona antes algún texto.
field-empty = El campo está vacío.
field-use-offer = Usar { $offer }
import-encoding = Codificación
import-encoding-choice = { $script } ({ $encoding })
import-read-as = El archivo se ha leído como { $encoding }. Si las letras se ven mal, elige otra codificación.
import-show-more =
    Ver más ({ $hidden ->
        [one] queda { $hidden }
       *[other] quedan { $hidden }
    })
import-copy-all = Copiar todo
mapping-title = Qué contiene cada columna
mapping-sheet = Hoja
mapping-lettered = Columna { $letter }
mapping-role-of = Qué contiene { $column }
mapping-leave-out = Omitir
mapping-choose = Elegir…
mapping-empty-columns =
    { $count ->
        [one] No se muestra { $count } columna vacía.
       *[other] No se muestran { $count } columnas vacías.
    }
grade-figure = Nota: { $skill } sobre 100
