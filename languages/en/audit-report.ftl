report-title = Home energy report
report-made = Made with Parlour on { $date }
report-workbook-failed = The workbook could not be made: { $cause }
# Each of these stands with a large figure.
report-figure-bill = a year on your tariff
report-figure-energy = kWh a year
report-figure-saving = saved a year by the cheapest tariff
report-figure-carbon = kg of CO2 a year
report-figure-always-on = watts always on
report-total = Total
# For a screen reader. $series is the heading of a column, $high and $low are months, and $most and $least their figures.
report-chart = A bar chart: { $caption }. { $series } is highest in { $high }, at { $most }, and lowest in { $low }, at { $least }. The table after it has the figures.
report-map = A map of power: { $caption }. { $rhythm }

## The sections. Each is also the name of a sheet: up to 31 characters, and none of []:*?/\

report-bill = The bill
report-tariffs = Tariffs compared
report-use = My use
report-appliances = Appliances
report-tips = What to do first
report-assumptions = Assumptions
report-entered = Appliances as entered

## The bill and the tariffs

report-nothing = This audit has neither appliances nor readings, so there is no bill to show. Add an appliance or a meter file, and make the report again.
report-export-alone = This audit has no appliances, and no readings of what the home took, so there is no bill to show.
report-bill-caption = { $name }, for a year
report-column-part = Part of the bill
report-ranking-caption = The cheapest first
report-column-tariff = Tariff
report-column-now = A year as you live now
report-column-against = Against yours
report-column-moved = With what can wait moved
report-mine = { $name } (yours)
report-about-tariff = { $name }: { $sentence }
report-months-caption = The bill by month, in a usual year
report-any-month = Every month
report-prices-caption = The prices that were used
report-column-prices = Prices and charges

## Readings

report-from-grid = From the grid
report-to-grid = To the grid
# $direction is one of the two above, and $period as usage-span.
report-hours = { $direction }, hour by hour, { $period }
report-usual-day = A usual day: the mean power, in watts
report-column-hours = Hours
report-column-days-read = Days of readings
report-column-billed = Cost of those days
report-column-days = Days in the month

## Appliances and tips

report-appliances-caption = The costliest first, without standing charge or tax
report-column-appliance = Appliance
report-entered-caption = In the order of your list. A power with no unit is in kW, and standby is in watts.
report-column-typical = Typical figure used for
# These three stand under that heading.
report-typical-power = power
report-typical-hours = hours
report-typical-both = power, hours
report-column-kwh = kWh a year
report-column-year = A year
report-column-share = Share
report-tips-caption = The largest saving first
report-column-tip = Tip
report-column-saving = Saves a year
report-tips-apart = Each saving is the change in the whole bill if nothing else changes, so two tips for one appliance do not add up.

## Assumptions

report-moved = "With what can wait moved" runs each appliance that can wait in that tariff's cheapest hours, and changes nothing else.
report-list-apart = The bill and the ranking come from the readings. The costs of the appliances and the tips come from your list alone.
report-prices-stay = Prices are taken to stay as they are for a year.
report-rounding = Figures are rounded only to be shown, so rows may add up to a little more or less than their total.
