## Opening and importing, in the window

audit-discard-title = Replace this audit?
audit-discard-unsaved =
    { $here ->
        [one] This audit of { $here } appliance has changes that are not saved to a file.
       *[other] This audit of { $here } appliances has changes that are not saved to a file.
    }
audit-discard-replace = Replace
audit-import-reading = Reading { $file }…
audit-import-failed = Reading { $file } failed, through a fault in Parlour.
audit-import-title = Import
# The $file of these messages, for rows that were pasted.
audit-import-clipboard = the clipboard
audit-import-counts =
    In { $file } { $count ->
        [one] is { $count } appliance that uses
       *[other] are { $count } appliances that use
    } { $energy } a year. { $here ->
        [0] Your home has none yet.
       *[other] Your home has { $here }.
    }
# $matched is a sentence.
audit-import-own = The rows in { $file } were exported from Parlour. { $matched }
audit-import-update = Update mine
audit-import-columns = Columns
audit-import-add = Add them
audit-import-replace = Replace mine
audit-import-cancel = Cancel
audit-import-not-yet = The table cannot be read yet.
audit-import-mend = Nothing was imported. Mend the rows in { $file }, and try again.
audit-import-map = Say what each column in { $file } holds, or leave it out.
audit-pasted =
    { $count ->
        [one] Pasted { $name } at { $power }.
       *[other] Pasted { $count } appliances, starting with { $name } at { $power }.
    }

## Leaving a cell of the table

# $reason is a whole sentence.
audit-cell-kept =
    { $field ->
        [name] { $name } keeps its name. { $reason }
        [power] { $name } keeps its power. { $reason }
        [hours] { $name } keeps its hours. { $reason }
        [quantity] { $name } keeps its quantity. { $reason }
        [days] { $name } keeps its days. { $reason }
        [standby] { $name } keeps its standby. { $reason }
        [start] { $name } keeps its start. { $reason }
        [duty] { $name } keeps its duty. { $reason }
        [months] { $name } keeps its months. { $reason }
        [kind] { $name } keeps its kind. { $reason }
       *[wait] { $name } stays as it was. { $reason }
    }
audit-cell-doubted = { $name }: { $doubt }

## In every front end

audit-sum-a-year = { $sum } a year
audit-usual-hours-source = Usual hours of the day are NREL's default schedules for US homes (ANSI/RESNET/ICC 301 and Building America), and BDEW's German standard profiles for heating and for a whole household.
# The headings of narrow columns: abbreviate where you must.
audit-heading-name = Appliance
audit-heading-power = kW
audit-heading-hours = Hours
audit-heading-quantity = Qty
audit-heading-days = Days
audit-heading-standby = Standby W
audit-heading-start = Start
audit-heading-duty = Duty
audit-heading-months = Months
audit-heading-kind = Kind
audit-heading-wait = Can wait

## The first page

audit-unnamed = My appliance
audit-ask-label = Energy on its label
audit-ask-hours = Hours a day
audit-ask-cycles = Cycles a week
audit-ask-quantity = Quantity
audit-ask-days = Days a year
audit-ask-months = Months of use
audit-ask-duty = Duty cycle
audit-ask-standby = Standby in watts
audit-ask-start = Usual start
# Examples in empty fields, in little room. They must read as they stand, with the words of audit-typed.ftl and the
# decimal mark and short months of your language.
audit-hint-power = 1.5 or 1500 W
audit-hint-hours = 3 or 45 min
audit-hint-cycles = 3, or 10 a month
audit-hint-not-needed = not needed
audit-hint-days = or 5 a week
audit-hint-months = all, or Nov-Mar
audit-hint-duty = 100%
audit-hint-start = any time
audit-unit-kw-estimate = kW, estimate
audit-unit-h-estimate = h, estimate
audit-note-average-hours = These hours are an average over the whole year.
# These notes have one line of about 65 letters.
audit-note-label = For power, its energy label will do: 250 kWh a year, 0.9 kWh a cycle.
audit-note-cycle = This is the energy of one cycle. For a year, add "a year".
audit-note-no-hours = The label gives the energy. Hours only say how long a run is.
audit-details = Quantity, days, months, kind and more
audit-typical-standby = Use a typical standby of { $watts } W
audit-days-beside-cycles = The cycles say how often it runs. Leave the days empty.
audit-lack-price = Enter the price of a kWh
audit-lack-all = Pick an appliance, or enter its power and hours
audit-lack-power = Now enter its power
audit-lack-hours = Now enter its hours a day
audit-lack-cycles = Now enter its cycles a week
audit-lack-mend =
    { $field ->
        [name] Mend the name
        [power] Mend the power
        [hours] Mend the hours a day
        [cycles] Mend the cycles a week
        [quantity] Mend the quantity
        [days] Mend the days
        [standby] Mend the standby watts
        [start] Mend the start time
        [duty] Mend the duty cycle
       *[months] Mend the months
    }
audit-add-needs-figures = Enter its figures first.
# $sum is a product, such as "1.5 kW × 3 h × 365 days".
audit-working-in-months = { $sum }, in { $months }
audit-working-and-standby = { $sum }, and standby

## An appliance's kind

audit-kind-is = Kind: { $kind }
audit-kind-that-waits = Kind: { $kind }, can wait
audit-kind-button = Kind: { $kind }…
audit-kind-title = Kind of appliance
audit-kind-explained = The kind gives its tips and its usual hours of the day. Your figures stay as they are.
audit-kind-search = Search the kinds
audit-kind-other = Other: none of these
audit-wait-explained = Its work can be moved to the cheap hours.

## My home

audit-invitation = Add them one by one, import a spreadsheet, or copy its rows and paste them here: a name, a power and hours a day.
audit-show-figures = Figures
audit-show-habits = Kind and timing
audit-show-chart = Chart and tips
audit-estimate-mark = ~ marks an estimate.
audit-heading-power-or-label = kW or label
audit-heading-month = A month
audit-heading-year = A year
# In narrow cells, for the start and for the months.
audit-cell-any-time = any
audit-cell-all-months = all
audit-column-meaning =
    { $column ->
        [name] name
        [power] power in kW
        [hours] hours a day
        [quantity] quantity
        [days] days a year
        [standby] standby in watts
        [start] usual start time
        [duty] duty cycle
        [months] months of use
        [kind] kind
        [wait] can wait
        [energy] kWh a year
        [month] cost a month
        [year] cost a year
       *[remove] remove
    }
audit-ranking-empty = Nothing here costs anything yet.

## What if

# $hours has its unit. $label below is as "250 kWh a year", and $now is one of these two.
audit-trial-now = Now { $power } for { $hours }.
audit-trial-now-label = Now { $label }.
audit-trial-estimates = { $now } The figures below are estimates for { $kind }.

## Costs and tips

audit-full = An audit holds up to 10,000 appliances. Give alike ones one row and a quantity.
# The $costs of other messages.
audit-costs = { $day } a day, { $month } a month, { $year } a year ({ $energy })
# $action is one of the three below, which also stand alone in a report's table. $name is an appliance.
audit-tip = { $action }: saves { $sum } a year.
audit-tip-replace = Replace { $name } with { $new } at about { $power }
audit-tip-shift = Start { $name } at { $start }
audit-tip-unplug = Switch { $name } off at the wall

## When a new appliance has paid for itself: the $payback of "It saves $12 a year and { $payback }."

audit-payback-never = never pays back
audit-payback-at-once = pays back at once
audit-payback-century = takes over 100 years to pay back
audit-payback-months =
    { $months ->
        [one] pays back within { $months } month
       *[other] pays back within { $months } months
    }
# $years always has a decimal, and is 1.0 or more.
audit-payback-years = pays back in { $years } years

## The list beside a real bill. $real and $listed are energies, and $gap is one with its share, as in "80 kWh (26%)".

audit-bill-explained = The list explains all { $real } of the bill.
audit-bill-unexplained = The list explains { $listed } of the bill's { $real }. The other { $gap } is unexplained, and costs about { $sum } a year.
audit-bill-exceeded = The list comes to { $listed }, which is { $gap } more than the bill's { $real }. Some power or hours are too high, or the bill is from a quiet season.
