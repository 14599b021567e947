## A pack is a list of names with their birthdays, to play with. $number is $count with its thousands marked.

## Reading a pack. Here a $date is the text of a cell.

# At most 40 letters.
pack-untitled = My pack
pack-nobody = Nobody in the file has a name and a whole birthday, so it makes no pack.
pack-left-out-no-birthday = Left out, with no birthday: { $names }.
pack-left-out-no-year = Left out, with no year of birth: { $names }.
pack-left-out-no-name = Left out, with no name: { $names }.
pack-left-out-unreadable = Left out, as the name or birthday cannot be read: { $names }.
# These four stand in the list of $names. A card is one person's vCard.
pack-more-people =
    { $count ->
       *[other] { $number } more
    }
pack-nameless-row = line { $line }
pack-nameless-card = card { $number }
pack-card-and-date = { $name } ({ $date })
pack-cards-cut-off = The file ends in the middle of a card, which is left out. It may have been cut short.
pack-repeated-row = Line { $line } repeats line { $first }: { $name } is taken once.
pack-repeated-card = { $name } is in the file twice, and is taken once.
# $number counts rows, and is at least 2.
pack-more-repeats = { $number } more repeat others, and are taken once.
pack-unused-columns =
    { $count ->
        [one] { $count } column is not used: { $headers }.
       *[other] { $count } columns are not used: { $headers }.
    }
pack-date-in-other-order =
    { $order ->
        [day-first] { $date } cannot be day first, as the date on line { $line } is. Write all dates in one order.
       *[month-first] { $date } cannot be month first, as the date on line { $line } is. Write all dates in one order.
    }
pack-date-is-day-count = { $date } looks like a spreadsheet's day count. Format the column as dates, and save again.
pack-date-short-year = { $date } has a short year. Write it with four digits; in a spreadsheet, change the column's date format.
# $cause is a sentence.
pack-date-refused = { $date } is refused. { $cause }
# $one and $other are dates in words.
pack-date-open-order = { $date } could be { $one } or { $other }, and no row of the file settles which.
# $problem is the sentence above. The two flags stay English.
pack-flag-for-order = { $problem } Add --day-first or --month-first.

## Importing a pack, in the window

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
# $problem is a sentence.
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
pack-paste-count =
    { $count ->
        [one] What you pasted has { $number } birthday.
       *[other] What you pasted has { $number } birthdays.
    }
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

## The list of packs

pack-list-title = My packs
pack-new = New pack
# Buttons, each with its name for a screen reader.
pack-edit = Edit
pack-edit-named = Edit { $title }
pack-play = Play
pack-play-named = Play { $title }

## Editing a pack. $entity is a name with its birthday.

pack-editor-title = Edit pack
pack-title = Title
pack-date-order = Date order
# Side by side: about 18 letters each.
pack-month-first = Month first
pack-day-first = Day first
pack-field-name = Name
pack-field-born = Birthday
pack-field-about = About (optional)
pack-add = Add
pack-change = Change
pack-change-named = Change { $entity }
pack-change-cancel = Cancel
pack-kept = Kept { $entity }.
pack-not-kept = This birthday is not kept yet. Press Enter to keep it, or empty the fields.
pack-rows-hint = Click a date to change its row.
pack-remove = Remove
pack-remove-named = Remove { $name }
pack-removed = Removed { $name }.
pack-put-back = Put back { $name }
pack-last-birthday = A pack needs one birthday. Delete the pack instead.
pack-needs-one = Add a birthday first.
# Four buttons in a row: about 65 letters in all.
pack-play-this = Play this pack
pack-done = Done
pack-export = Export CSV…
pack-delete-open = Delete pack…
pack-delete-title = Delete this pack?
pack-delete-warning =
    { $count ->
        [one] { $title } has { $number } birthday. Deleting it cannot be undone.
       *[other] { $title } has { $number } birthdays. Deleting it cannot be undone.
    }
pack-delete = Delete
pack-deleted = Deleted { $title }.
