### Words that stand among figures in the audit's fields, as in "3 times a week" or "0.9 kWh a cycle".
###
### Each message is a list with commas. The first of a list is what Parlour shows, and all of it can be typed, in
### upper or lower case and with or without a full stop: give every form that people use. A field is always in the
### order number, unit, period. The first of each English list is also what saved audits hold, so it cannot change.

## Units, which follow a number

typed-hours = h, hour, hours
typed-minutes = min, minute, minutes
# After 1.
typed-day = day
typed-days = days
# As in "3 times a week". Also list what may be counted there, such as cycles, loads and washes.
typed-times = times, time
# These two stand for "1 times" and "2 times".
typed-once = once
typed-twice = twice
# As in "55 kWh/100 cycles".
typed-cycles = cycles
# W and kW are understood anyway, as are % and ct.
typed-watts = watts, watt
typed-percent = percent, per cent
# After a sum, as in "4.50 euros".
typed-currency = dollars, dollar, euros, euro, pounds, pound
typed-cents = cents, cent

## Periods, which end an entry

typed-a-day = a day, per day, /day, daily
typed-a-week = a week, per week, /week, weekly
typed-a-month = a month, per month, /month, monthly
typed-a-year = a year, per year, /year, yearly, annually
# One run of a washing machine or a dryer.
typed-a-cycle = a cycle, per cycle, /cycle
# After a price.
typed-a-kwh = per kWh, /kWh, / kWh

## Whole entries

typed-every-day = every day, daily
# In a field for months.
typed-all-year = all year, all
# Whether an appliance can wait for the cheap hours.
typed-yes = yes, y
typed-no = no, n
# The kind of an appliance that is not in the list.
typed-other = other, none

## Links, each a single word

# As in "23:00 to 07:00", "Nov to Mar" and "2026-01-12 to 2026-01-16".
typed-to = to
# As in "Jan and Jul".
typed-and = and
# Between a day and its month, as in "25 of December". It is never shown, so the English may stay.
typed-of = of
