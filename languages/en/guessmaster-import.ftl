## Reading a pack

pack-untitled = My pack
pack-nobody = Nobody in the file has a name and a whole birthday, so it makes no pack.
pack-left-out-no-birthday = Left out, with no birthday: { $names }.
pack-left-out-no-year = Left out, with no year of birth: { $names }.
pack-left-out-no-name = Left out, with no name: { $names }.
pack-left-out-unreadable = Left out, as the name or birthday cannot be read: { $names }.
pack-more-people = { $number } more
pack-nameless-row = line { $line }
pack-nameless-card = card { $number }
pack-card-and-date = { $name } ({ $date })
pack-cards-cut-off = The file ends in the middle of a card, which is left out. It may have been cut short.
pack-repeated-row = Line { $line } repeats line { $first }: { $name } is taken once.
pack-repeated-card = { $name } is in the file twice, and is taken once.
pack-more-repeats = { $number } more repeat others, and are taken once.
pack-unused-columns =
    { $count ->
        [one] { $count } column is not used: { $headers }.
       *[other] { $count } columns are not used: { $headers }.
    }
pack-date-in-other-order = { $date } cannot be { $order }, as the date on line { $line } is. Write all dates in one order.
pack-date-is-day-count = { $date } looks like a spreadsheet's day count. Format the column as dates, and save again.
pack-date-short-year = { $date } has a short year. Write it with four digits; in a spreadsheet, change the column's date format.
pack-date-refused = { $date } is refused. { $cause }
pack-date-open-order = { $date } could be { $one } or { $other }, and no row of the file settles which.
pack-flag-for-order = { $problem } Add --day-first or --month-first.

## Importing a pack, in the window. $number is $count with its thousands marked.

pack-import-title = Importing
pack-import-reading = Reading…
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
        [one] Nothing was changed. There is { $count } problem:
       *[other] Nothing was changed. There are { $count } problems:
    }
pack-import-choose = Choose a file…
pack-import-cancel = Cancel
pack-import-open = Import…
pack-import-ways = Play with the birthdays of your family, class or team. Type them in, paste rows from a spreadsheet, or import a table (CSV, xlsx or ods) or your address book (CSV or vCard).
pack-import-unmapped = Choose the columns that hold the name and the birthday.
pack-import-map-first = Choose the columns for the name and the birthday first.
pack-import-misread =
    { $count ->
        [one] Read like this, there is { $count } problem. It is shown under the columns.
       *[other] Read like this, there are { $count } problems. They are listed under the columns.
    }
pack-import-mend-first = Choose other columns, or mend the rows and import them again.
pack-pasted-rows = What you pasted
pack-paste-refused = The rows were not added
pack-paste-hint = Type a name and a date and press Enter, or paste rows from a spreadsheet.
pack-paste-done =
    { $count ->
        [0] The pack has all these birthdays already.
        [one] Added { $number } birthday.
       *[other] Added { $number } birthdays.
    }

## What a column can hold

pack-role-name = Name
pack-role-first-name = First name
pack-role-last-name = Last name
pack-role-born = Birthday
pack-role-year = Year of birth
pack-role-month = Month of birth
pack-role-day = Day of the month
pack-role-about = About
