tariff-name = Name of the tariff
tariff-kind-flat = One price
tariff-kind-tiers = Tiers
tariff-kind-timed = Time of use
tariff-kind-listed = Price file
tariff-price = Price of a kWh
tariff-price-beyond = Price of a kWh beyond the tiers
tariff-price-otherwise = Price of a kWh at all other times
tariff-other-times =
    { $place ->
        [removed] other times
       *[alone] Other times
    }
tariff-list-invitation = Some suppliers set a price for every half hour, and publish them as a file with a time and a price in each row.
tariff-list-choose = Choose a price file…
tariff-carbon = CO2 of a kWh
tariff-carbon-unknown = unknown
tariff-tax-name = Tax in percent
tariff-a-day = a day
tariff-a-month = a month
tariff-a-year = a year

## Rows, and the names that a screen reader gives their fields

# $what, and $row and $owner below, are names of rows such as "Window 1". In those names, [removed] is the form for here.
tariff-remove = Remove { $what }
# $label is a button, and $owner the row or the tariff that it is for.
tariff-for = { $label }: { $owner }
tariff-no-more-rows = A tariff has room for no more of these.
tariff-field-kwh = { $row } kWh
tariff-field-price = { $row } price
tariff-field-from = { $row } from
tariff-field-to = { $row } to
tariff-field-months = { $row } months
tariff-field-days = { $row } days
tariff-field-name = { $row } name
tariff-field-dates = { $row } dates

tariff-tier =
    { $place ->
        [removed] tier { $number }
       *[alone] Tier { $number }
    }
tariff-tier-of = { $owner }, tier { $number }
tariff-tier-size = Tier
tariff-tier-price = Its price
# These two stand in a field before its figure, as in "first 250 kWh", in very little room.
tariff-tier-first = first
tariff-tier-next = next
tariff-add-tier = Add a tier
# These two are choices side by side.
tariff-tiers-monthly = Tiers are a month's kWh
tariff-tiers-daily = a day's kWh

tariff-window =
    { $place ->
        [removed] window { $number }
       *[alone] Window { $number }
    }
tariff-export-window =
    { $place ->
        [removed] export window { $number }
       *[alone] Export window { $number }
    }
tariff-demand-window =
    { $place ->
        [removed] demand charge { $number }
       *[alone] Demand charge { $number }
    }
tariff-more-hours = { $owner }, hours { $number }
tariff-from = From
tariff-to = To
tariff-months = Months
tariff-all-year = all year
tariff-days-every = Every day
tariff-days-weekdays = Weekdays
tariff-days-weekends = Weekends
# $name is the user's own for a kind of day, such as Red.
tariff-days-listed = { $name } days
tariff-band-price = Price of a kWh then
tariff-band-price-beyond = Price beyond the tiers
tariff-demand-price = Price of a kW, each month
tariff-add-hours = More hours
tariff-add-window = Add another price or season
tariff-add-export-window = Add an export window
tariff-add-demand = Add a demand charge

## Rarer terms

tariff-extras = Exports, demand charge, minimum bill, special days
tariff-exports = What you export
tariff-exports-unpaid = Not paid
tariff-exports-paid = Paid a price
tariff-exports-netted = Net metering
tariff-export-price = Price of an exported kWh
tariff-demand = A charge on the month's highest power
tariff-peak-over = The peak is the highest average over:
tariff-peak-minutes = { $minutes } minutes
tariff-minimum = Minimum bill
tariff-holidays = Holidays, priced as weekends
# An example that must read as it stands: a short month of your language, and the first word of typed-to.
tariff-dates-example = 25 Dec, 2026-04-03, 2026-01-12 to 2026-01-16
tariff-day-kind =
    { $place ->
        [removed] kind of day { $number }
       *[alone] Kind of day { $number }
    }
tariff-day-name = A kind of day, and its dates
# The name that a new kind of day starts with.
tariff-day-new = Special { $number }
tariff-day-in-use = A price is for these days. Change or remove that first.
tariff-day-start = Such a day begins at
tariff-day-note = To price a kind of day, choose it in a window under Time of use.
tariff-add-day-kind = Add a kind of day, such as red days

## What a screen reader calls some choices, where they do not fit side by side and so are a list

# $charge is the standing charge or the minimum bill.
tariff-period-of = { $charge }: period
tariff-kind = Kind of prices
tariff-tier-period = What tiers count
