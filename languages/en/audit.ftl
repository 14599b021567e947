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
audit-import-clipboard = the clipboard
audit-import-counts =
    In { $file } { $count ->
        [one] is { $count } appliance that uses
       *[other] are { $count } appliances that use
    } { $energy } a year. { $here ->
        [0] Your home has none yet.
       *[other] Your home has { $here }.
    }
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

audit-cell-kept = { $name } keeps its { $field }. { $reason }
audit-cell-doubted = { $name }: { $doubt }

## In every front end

audit-sum-a-year = { $sum } a year
audit-usual-hours-source = Usual hours of the day are NREL's default schedules for US homes (ANSI/RESNET/ICC 301 and Building America), and BDEW's German standard profiles for heating and for a whole household.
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

## What Undo takes back

audit-step-paste = the paste
audit-step-price = changing the price
audit-step-field =
    { $field ->
        [wait] changing whether { $name } can wait
       *[other] changing the { $field } of { $name }
    }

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

audit-trial-now = Now { $power } for { $hours }.
audit-trial-now-label = Now { $label }.
audit-trial-estimates = { $now } The figures below are estimates for { $kind }.

## The terminal's questions

interview-cycles = Cycles a week? (or as in `10 a month`)
interview-unfinished = { $name } was left unfinished, so it has no cost.
interview-help =
    Answer each question, or in place of an appliance type:
      list [WORDS]               common appliances; pick one by its name or number
      show                       the whole home, and what to do first; N below is the # in it
      set N FIELD VALUE          change the name, power, hours, quantity, days, standby, start,
                                 duty, months, kind or wait
      remove N                   take an appliance out
      replace N POWER [for SUM]  what a new one would save, and when it pays back
      shift N                    what running it in the cheap hours would save
      price P                    change the price of a kWh
      bill KWH                   how much of a month's real bill the list does not explain
      undo, redo                 take a change back, or make it again
      save FILE, load FILE       keep the audit, or go on with one
      export FILE, import FILE   write the appliances as CSV, or take those in a table
      help, quit                 this list; finish and print the result
    Power may be `1.5`, `1500 W`, `250 kWh a year` or `0.9 kWh a cycle`.
    Hours may be `1.5`, `1:30`, `90 min` or `10 h a week`, and days `200` or `3 days a week`.
    The others are as in `duty 25%`, `months Nov-Mar`, `kind dishwasher` and `wait yes`.
