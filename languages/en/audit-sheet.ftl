## Why a table of appliances is refused

# Headers such as kw, watts and kwh_per_year are typed into files, and stay as they are throughout.
sheet-no-power-column = The header has no column for power. Add or rename one, as kw or watts, or as kwh_per_year for an energy label.
sheet-no-power = This is empty. Enter a power, or the energy on its label.
sheet-no-hours = This is empty. Enter how long it runs, from 0 to 24 hours a day.
sheet-power-has-no-unit = { $text } is ambiguous: it could be watts or kilowatts. Head the column kw or watts.
sheet-label-has-no-unit = { $text } has no unit. Head the column kwh_per_year or kwh_per_cycle.
sheet-duty-unclear = { $text } could be a fraction, but others in this column are percentages. Write it with a % sign.
sheet-columns-differ = This says { $here }, but another column says { $there }. Mend or empty one.
sheet-daily-or-each-use = It is used more than once a day, so this could be the time of a day or of one use. Head the column hours_per_use or minutes_per_use, or leave the uses out.
sheet-row-of-units = This row has no numbers. If it gives units, delete it and head the power column kw or watts.

## What was left out or assumed

sheet-row-is-heading = This row has no power or hours, so it was left out as a heading.
sheet-row-is-header = This row repeats the header, so it was left out.
sheet-row-is-sum = This row sums up others, so it was left out.
sheet-row-under-total = This row is under the total and lacks a power or hours, so it was left out.
sheet-days-unclear =
    { $period ->
        [week] These are read as days a year, but none is over 7. If they are days a week, give the column the role days_per_week.
       *[month] These are read as days a year, but none is over 31. If they are days a month, give the column the role days_per_month.
    }
sheet-uses-uncounted = Nothing says how often it is used, so it counts once a day. Add a column cycles_per_week.
sheet-energy-as-label = This row lacks a power or hours, so this is taken for its energy label.
sheet-energy-of-each = This is taken for each of the { $count }. If it is for them all, set the quantity to 1.
sheet-energy-differs = The row's other figures come to { $ours } a year, and they count in place of this.
sheet-energy-differs-in-more =
    { $more ->
        [0] { $cause }
        [one] { $cause } One more row differs too.
       *[other] { $cause } { $more } more rows differ too.
    }
sheet-updated = Matched to your home by name: { $unchanged } the same, { $changed } changed and { $added } new.

## What a column may hold, in the window

sheet-role-field =
    { $field ->
        [name] Appliance
        [power] Power in kW
        [quantity] Quantity
        [standby] Standby in watts
        [start] Start time
        [duty] Duty cycle
        [months] Months of use
        [kind] Kind
       *[wait] Can wait
    }
sheet-role-watts = Power in watts
sheet-role-power = Power with its unit
sheet-role-label = Energy with its unit
sheet-role-wh = Wh a day
sheet-role-kwh =
    { $per ->
        [use] kWh a cycle
        [day] kWh a day
        [month] kWh a month
       *[year] kWh a year
    }
sheet-role-hours =
    { $per ->
        [use] Hours each use
        [day] Hours a day
        [week] Hours a week
        [month] Hours a month
       *[year] Hours a year
    }
sheet-role-minutes =
    { $per ->
        [use] Minutes each use
       *[day] Minutes a day
    }
sheet-role-days =
    { $per ->
        [week] Days a week
        [month] Days a month
       *[year] Days a year
    }
sheet-role-cycles =
    { $per ->
        [day] Cycles or uses a day
        [week] Cycles or uses a week
        [month] Cycles or uses a month
       *[year] Cycles or uses a year
    }

# Among the headers that a table needs. kw and watts are headers, and stay.
sheet-kw-or-watts = kw (or watts)
