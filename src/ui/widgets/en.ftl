## Text fields

field-use-offer = Use { $offer }

## The report on a table that was read

import-encoding = Encoding
import-encoding-choice = { $script } ({ $encoding })
import-read-as = The file was read as { $encoding }. If its letters look wrong, choose another encoding.
import-show-more = Show more of the other { $hidden }
import-copy-all = Copy all
