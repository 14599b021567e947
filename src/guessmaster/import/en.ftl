## Importing a pack, in the window. $number is $count with its thousands marked.

pack-import-title = Importing
pack-import-reading = Reading { $file }…
pack-import-count =
    { $count ->
        [one] { $file } has { $number } birthday.
       *[other] { $file } has { $number } birthdays.
    }
pack-import-accept = Import
pack-import-done =
    { $count ->
        [one] Imported { $number } birthday as the pack { $title }.
       *[other] Imported { $number } birthdays as the pack { $title }.
    }
pack-import-order-title = Month or day first?
pack-import-order-question = { $problem } When is the birthday of { $name }? The answer holds for the whole file.
pack-import-month-first = Month first: { $date }
pack-import-day-first = Day first: { $date }
pack-import-refused = { $file } was not imported
pack-import-failed = Reading it failed, through a fault in Parlour.
pack-import-problems =
    { $count ->
        [one] Nothing was changed. The file has { $count } problem:
       *[other] Nothing was changed. The file has { $count } problems:
    }
pack-import-choose = Choose a file…
