## Text fields

field-cut = Cut
field-copy = Copy
field-paste = Paste
field-select-all = Select all
field-nothing-selected = Select some text first.
field-empty = The field is empty.
# A button. $offer is a text to put in the field, such as 9 W.
field-use-offer = Use { $offer }

## The report on a table that was read

import-encoding = Encoding
import-encoding-choice = { $script } ({ $encoding })
import-read-as = The file was read as { $encoding }. If its letters look wrong, choose another encoding.
import-show-more = Show more of the other { $hidden }
import-copy-all = Copy all

## Saying which column holds what

mapping-title = What each column holds
mapping-sheet = Sheet
mapping-lettered = Column { $letter }
mapping-role-of = What { $column } holds
mapping-leave-out = Leave out
mapping-choose = Choose…
mapping-empty-columns =
    { $count ->
        [one] { $count } empty column is not shown.
       *[other] { $count } empty columns are not shown.
    }
grade-figure = Graded { $skill } out of 100
