## Where a fault is

meter-on-line = Line { $line }: { $cause }
meter-inside = { $name } in the zip: { $cause }
# These two name a column that has no header, or shares one: the $name and $names of other messages.
meter-column-lettered = column { $letter }
meter-column-twin = { $header } (column { $letter })
# The $name of meter-ask-unit and meter-ask-counting, where the values have no column of their own.
meter-the-values = the values

## Files that hold no readings

meter-no-table = There are no readings in this file: Parlour looks for rows that each have a date, such as 2024-01-31 18:30, and a number. If a spreadsheet shows its dates as numbers such as 45322.5, format them as dates and save it again.
meter-no-values = There are no readings in this file, only their headings. Download it again for other dates.
meter-not-electricity = This file has no readings of electricity used, only of gas or something else. Download the one for electricity.
meter-is-prices = This file lists prices, not what a home used. Open it as a tariff.
meter-xml-foreign = This XML file has no Green Button readings. Download the one that is called usage or interval data.
meter-zip-foreign = This zip has no CSV or Green Button file with readings of electricity.

## Files that are damaged or over a limit

meter-zip-damaged = The zip is damaged, has a password or is packed in an unusual way. Unpack it yourself, and open what is in it.
meter-zip-too-many = The zip has more than { $limit } files. Unpack it yourself, and open those with readings.
meter-zip-too-large = The zip unpacks to more than { $mebibytes } MiB, which is more than Parlour reads. Download fewer years at a time.
meter-too-many = There are too many readings: an audit holds up to { $limit } each way. Use fewer years, or longer intervals.
meter-too-many-registers = The file has more than { $limit } meters or kinds of reading. Use one for a single home.
meter-too-wide = The table has more columns than a meter's file has.
meter-xml-damaged = The XML is damaged or cut short here. Download the file again.
meter-xml-unlinked = The file does not say what its readings count. Download it again, or as CSV.
meter-nem12-heading = A NEM12 file needs a 200 record here, with the connection, the suffix, kWh or Wh, and the minutes of an interval. Download the file again.
meter-nem12-day = This day of the NEM12 file should have a date, { $count } values and a quality flag. Download the file again.
meter-nem12-kind = A day of a NEM12 file starts with 300, and this does not. Download the file again.
meter-nem12-quality = This 400 record names intervals that the day above it does not have. Download the file again.
meter-not-a-number = "{ $text }" is not a number. Correct it, or empty the cell to leave a gap.
meter-not-a-time = "{ $text }" is not a date or time that Parlour can read. Write it as 2024-01-31 18:30.
meter-no-time = This row has a value but no time. Give it one, or delete it.
meter-stray-cell = "{ $text }" is under no header. If it is the rest of a number with a decimal comma, save the file with semicolons between its cells.
meter-out-of-years = The date is not in the years { $first } to { $last }.
meter-bad-length = This reading does not end after it starts, or lasts more than { $days } days. Correct its times.
meter-one-reading = A single time does not tell how long its reading lasts. Add a column for its end, or use a file with more readings.
meter-lost-mark = { $text } is far above the other values, as if it had lost its decimal mark. A spreadsheet that is set for another country does that. Use the file as it was downloaded.

## What has to be said before a file can be read

meter-ask-unit = The file does not give the unit of { $name }: kWh, Wh, kW or W.
meter-ask-edge = The file does not say whether a time such as { $time } is the start or the end of its reading.
meter-ask-order = The file does not show whether the day or the month comes first in { $text }.
meter-other-order = { $text } has day and month in the other order from the dates before it.
meter-ask-notation = The file does not show whether the mark in { $text } stands before decimals or between thousands.
meter-ask-counting = The numbers in { $name } only grow, so they could be the meter's running total or the use of each interval.
meter-ask-which-column = The use could be in more than one column: { $names }.
meter-ask-unknown-column = Parlour does not know what the numbers in { $name } are, and they may change the total.
meter-ask-value-column = No column is known to hold the energy used.
meter-ask-time-column = No column is known to hold the date.
meter-ask-rows = The rows count different things, and it is not clear which is the home's meter: { $labels }.
meter-no-such-rows = No row is of the chosen kind.
meter-overlap = Lines { $one } and { $other } both have a reading for { $time }, as if the file were of more than one meter.
meter-too-much = { $energy } in { $length } is more than a home can use. The unit may be another, the numbers may be running totals, or a spreadsheet may have dropped a decimal mark.

## Lists of prices

meter-prices-which = The price could be in more than one column: { $names }. Delete all but one.
meter-prices-order = { $cause } Write the dates as 2024-01-31.
meter-prices-none = The list has times but no prices.

## What was assumed or left out

meter-remark-repeated =
    { $count ->
        [one] One time comes twice, and is counted once.
       *[other] { $count } times come twice, and are counted once.
    }
meter-remark-total =
    { $count ->
        [one] A row with a total is left out.
       *[other] { $count } rows with totals are left out.
    }
meter-remark-reset =
    { $count ->
        [one] The running total falls once, as when a meter is replaced. That interval is a gap.
       *[other] The running total falls { $count } times, as when a meter is reset. Those intervals are gaps.
    }
meter-remark-guessed-bill = One bill has no neighbour to show its length, and is taken to be as long as most.
meter-remark-net = Values below zero are taken for energy sent to the grid.
meter-remark-localised = The times are moved to this computer's time zone.
meter-remark-connections = The connections { $meters } are added together.
meter-remark-meters = The file's { $count } electricity meters are added together.
meter-remark-rows-left-out = These rows are left out: { $labels }.
meter-remark-columns-left-out = These columns are left out: { $names }.
meter-remark-entry-left-out = { $name } has no readings of electricity, and is left out.

## What a file holds

meter-time = { $date } { $hour }
# These three are the $length and $missing below, as in "a gap of 3 days" and "3 kWh in 2 hours". Word those messages
# so that one form of these will do.
meter-minutes =
    { $count ->
        [one] 1 minute
        [60] 1 hour
       *[other] { $count } minutes
    }
meter-hours = { $count } hours
meter-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }
meter-found-import = From { $first } to { $last } the home took { $import } from the grid.
meter-found-export = From { $first } to { $last } the home sent { $export } to the grid.
meter-found-both = From { $first } to { $last } the home took { $import } from the grid and sent back { $export }.
# These two are the $counted below. $many is $count with its thousands marked.
meter-even =
    { $count ->
        [one] 1 reading of { $length }
       *[other] { $many } readings of { $length }
    }
meter-uneven = { $many } readings of about { $length }
meter-no-gaps = { $counted }, with no gaps.
meter-gaps =
    { $count ->
        [one] { $counted }, with a gap of { $missing } from { $from } to { $to }.
       *[other] { $counted }, with { $count } gaps of { $missing } in all. The longest is from { $from } to { $to }.
    }
meter-nothing-new = The audit has all of these readings already.
meter-overlaps-known = The audit has readings for { $length } of this time already. There the finer ones count, or else this file's, and nothing is counted twice.

## How it was read

meter-read-green-button = Read as Green Button XML.
meter-read-nem12 = Read as NEM12, whose times are UTC+10 all year.
meter-read-layout = Read as a table from { $layout }: { $settings }.
# $settings is a list of the phrases below. $layout above is a utility.
meter-read-table = Read as a table: { $settings }.
meter-read-column =
    { $flow ->
        [labelled] import or export in { $names } as { $direction } says
        [export] export in { $names }
        [net] import less export in { $names }
       *[import] import in { $names }
    }
meter-read-energy = { $unit } in each interval
meter-read-power = mean power in { $unit }
meter-read-running = running totals in { $unit }
meter-read-starts = times mark the start
meter-read-ends = times mark the end
meter-read-order =
    { $order ->
        [day-first] day before month
       *[month-first] month before day
    }

## In the terminal

meter-account = { $how } { $found } { $coverage }
# Flags, and the words after them in lower case, are typed and stay English. HEADER and TEXT may be translated.
meter-no-such-column = No meter file has a column headed "{ $header }". Give the header as the file spells it, or the column's letter.
meter-not-a-filter = Write HEADER=TEXT, as in Meter=12345.
meter-flag-columns = Say which is which with --column time=HEADER, --column kwh=HEADER, --column export=HEADER or --column ignore=HEADER.
meter-flag-unit = Say what the values are with --meter-unit kwh, wh, kw or w, and --meter-values running if they are totals.
meter-flag-counting = Add --meter-values running or --meter-values interval.
meter-flag-edge = Add --meter-times start or --meter-times end.
meter-flag-order = Add --day-first or --month-first.
meter-flag-notation = Add --meter-decimal point or --meter-decimal comma.
meter-flag-rows = Choose the rows to read with --meter-rows HEADER=TEXT.
