## Readings in a save

stored-readings-expected = a list of lines of readings
stored-readings-shape = "{ $text }" is not a line of readings, which has import or export, a time, minutes and watt-hours.
stored-readings-years = A reading is outside the years from { $first } to { $last }.
stored-readings-minutes = "{ $text }" is not the length of a reading, which is 1 to { $most } minutes.
stored-readings-energy = "{ $text }" is not 0 to { $most } watt-hours, with up to three decimals.
stored-readings-order = The reading at { $time } is out of order.
stored-readings-overlap = The reading at { $time } overlaps another by more than a change of the clock explains.
stored-readings-too-many = There are more than { $limit } readings in one direction.

## Dates and amounts

usage-month-of-year = { $month } { $year }
# For an axis, with the short name of the month.
usage-day = { $month } { $day }
usage-month-short-year = { $month } ’{ $year }
usage-or-more = { $power } or more
usage-moment = { $date }, { $time }
# Two dates, months or hours. It stands alone, and is the $period of "From { $period }" and "for { $period }".
usage-span = { $first } to { $last }
usage-watts = { $watts } W
usage-kilowatts = { $kilowatts } kW
# This and the two after it are the $length of the gaps below.
usage-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
# These two are said only of two or more.
usage-hours = { $hours } hours
usage-days = { $days } days

## What was read

usage-totals-import = From { $period } the home took { $import } from the grid, which is { $daily } a day.
usage-totals-both = From { $period } the home took { $import } from the grid, which is { $daily } a day, and gave it { $export }.
usage-totals-export = From { $period } the home gave { $export } to the grid. There are no readings of what it took: add a file that has them.
# These three stand alone in a table, and are the $covered below.
usage-covered-none = no readings
usage-covered-whole = all { $all } days
usage-covered-part = { $days } of { $all } days
usage-month-unread = { $month }: no readings
usage-month-import = { $month }: { $import } in { $covered }
usage-month-export = { $month }: { $export } to the grid
usage-month-both = { $month }: { $import } from the grid and { $export } to it, in { $covered }
usage-bills-spread = A bill is spread evenly over its days.
usage-rhythm = The busiest hour is { $busy }, at { $most } on average, and the quietest { $quiet }, at { $least }.
usage-rhythm-even = Every hour of the day is alike, at { $power } on average.

## Always on

usage-always-on = About { $power } is always on. That is { $share } of what the home takes, and costs { $cost } a year.
usage-always-on-solar = About { $power } is always on. It costs up to { $cost } a year, and less where your own power meets it.
usage-always-on-no-hours = The load that is always on shows only in readings by the hour or shorter.
usage-always-on-unclear = These readings do not show what is always on. That takes three whole days, and a home that draws on the grid in every hour of the night, which one with a battery may not.
usage-always-on-method = It is the least that the home draws on a usual day, judged from { $days } days.
usage-always-on-method-solar = It is the least that the home draws on a usual night, judged from { $days } nights, since panels hide it by day.
usage-always-on-causes = The usual causes are refrigerators and freezers, ventilation, pumps, the router, and whatever waits on standby.
usage-typical-price = The cost is at a typical price, until you enter your own tariff.

## The list beside the meter

usage-explained-part = Your appliances explain { $share } of the readings: { $listed } of { $metered }. The other { $rest } is not on your list.
usage-explained-all = Your appliances explain all of the readings: { $listed } beside the meter's { $metered }.
usage-explained-over = Your appliances come to { $listed } in the same time, which is { $rest } more than the meter's { $metered }. Some power, hours or months of use are too high.
usage-explained-solar = Your appliances come to { $listed } in the same time, which is { $share } of the meter's { $metered }. The meter does not see what you use of your own power, so a full list comes to more.

## Gaps

# $gaps is $count with its thousands marked.
usage-gaps =
    { $count ->
        [one] One gap of { $length } has no readings. It is left out, not counted as zero.
       *[other] { $gaps } gaps, of { $length } in all, have no readings. They are left out, not counted as zero.
    }
usage-gap-days = { $period } ({ $length })
usage-gap-from = From { $start } ({ $length })
usage-gaps-more =
    { $count ->
        [one] One more, no longer than these
       *[other] { $gaps } more, none longer than these
    }

## Typed bills

# $first and $last are years. The examples are typed, so write them as your language does.
usage-bill-date-refused =
    Enter a date from { $first } to { $last }, such as { $order ->
        [day-first] 31/1/2025 or 31 Jan 2025
       *[month-first] 1/31/2025 or Jan 31, 2025
    }.
usage-bill-too-much = That is more than a bill can hold. Enter up to { $most } kWh.
usage-bill-backwards = The last day must come after the first. Check both dates.
usage-bill-too-long = A bill can cover up to { $days } days. Check the years.
usage-bill-no-room = An audit holds up to { $limit } readings, and this one is full.
usage-bill-overlaps-bill = Some of these days are on your bill for { $period }. Change the dates here, or change that bill.
usage-bill-overlaps-readings = Your meter's readings already cover some of these days, from { $date }. Enter only days that they miss.

## Headings that the window, the terminal and the reports share

usage-column-month = Month
usage-column-import = From the grid (kWh)
usage-column-export = To the grid (kWh)
usage-column-covered = Readings cover
usage-title-months = Month by month
usage-title-hours = Hour by hour
usage-title-always-on = Always on
usage-title-explained = What the appliances explain
usage-title-gaps = Gaps
usage-key-part = Part of a month
usage-key-unread = No reading
# Where a month's bar would be.
usage-unread = no data
