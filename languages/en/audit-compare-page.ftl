compare-invitation-title = Would another tariff be cheaper?
compare-invitation-own = First enter the prices that you pay now, from your bill. Then add each offer that you want to rank against them.
compare-invitation-offer = Add an offer, and see what your home would pay on it. It starts as a copy of your tariff.
compare-enter-own = Enter my tariff
compare-nothing-waits = To see what running things at night would save, add those that can wait, such as a dishwasher or a car, under Appliance.
compare-usual-hours = Run each appliance at the usual hours of its kind
compare-import = Import a tariff…
compare-report = Save a report to print…
compare-workbook = Save a workbook…

compare-ranked = { $number }.  { $name }
# For a screen reader. $sum is as "$120 a year", and $against is compare-against or compare-yours-now.
compare-ranked-spoken = { $name }: { $sum }, { $against }.
compare-yours-now = what you have now
compare-edit = Edit prices

compare-by-month = The bill by month, in { $currency }
compare-beside = Beside yours: { $name }
compare-beside-name = The tariff shown beside yours
compare-difference = Difference
compare-rounding = Each figure is rounded on its own, so a difference may be a cent out.
# One tariff's sum in a month, for the $sums of the next message.
compare-cell-spoken = { $name } { $sum }
compare-month-spoken = { $month }: { $sums }.

## What a screen reader says of the chart. $high and $low are months, and $name is a tariff.

compare-chart-seasons = A chart of each month's bill. On your tariff the dearest month is { $high }, at { $most }, and the cheapest { $low }, at { $least }.
compare-chart-even = A chart of each month's bill. On your tariff every month costs { $sum }.
# $seasons is one of the two above.
compare-chart-rival =
    { $count ->
        [0] { $seasons } { $name } is cheaper in no month.
        [12] { $seasons } { $name } is cheaper in every month.
       *[other] { $seasons } { $name } is cheaper in { $count } of the 12 months.
    }
