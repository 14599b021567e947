# What the language calls itself, in the settings.
language-name = English
language-unknown = Parlour does not speak that language. Choose { $tags }.

## Lists

list-comma = { $others }, { $next }
list-and = { $others } and { $last }
list-or = { $others } or { $last }

## Numbers. The decimal mark and the grouping of thousands follow from the name of the folder.

number-percent = { $number }%

## Dates. What is written here can also be typed, with or without its accents. $day is a number, and $month one of
## the names. For a form such as "1er", select on $day. Where a long date begins as "30. März" does, a typed
## 3.4.1968 is read day first.

date-month =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
# At most five letters, and another for each month.
date-short-month =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    }
date-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
date-long = { $month } { $day }, { $year }
# With the short name of the month.
date-short = { $month } { $day }, { $year }
date-day-and-month = { $month } { $day }
date-month-and-year = { $month } { $year }
date-with-weekday = { $weekday }, { $date }
# Never shown. Small words that people may type in a date, besides those above, as in "the 30th of March".
date-small-words = the of
