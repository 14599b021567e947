### The audit in a terminal. Words in `backticks`, flags and file names are typed by the user, and stay English.

terminal-audit-warning = Warning: { $warning }
terminal-audit-no-price = The price is missing. Add = and the price of a kWh, such as =0.12.

## The table and what stands under it

# The heading over the cost of a day.
terminal-audit-day = A day
terminal-audit-tariff = Tariff: { $prices }.
terminal-audit-calendar = A year has 365 days, and a month is a twelfth of it.
terminal-audit-estimates = Figures with ~ are estimates; such hours are averages over the whole year.
terminal-audit-carbon = CO2: { $kg } kg a year.
terminal-audit-second-tariff =
    { $way ->
        [saves] The second tariff ({ $prices }) saves { $sum } a year.
        [costs] The second tariff ({ $prices }) costs { $sum } a year more.
       *[same] The second tariff ({ $prices }) changes nothing.
    }
terminal-audit-tips = What to do first:

## The questions

interview-welcome = Energy audit. A year has 365 days, and a month is a twelfth of it. Type `help` for the commands.
interview-price = Price of a kWh? (Enter for { $typical }, a typical US price)
interview-appliance = Appliance? (a name, or `list`; `quit` to finish)
interview-power = Power of { $name } in kW?
interview-typical-power = Power of { $name } in kW? (Enter for an estimate of { $typical })
interview-hours = Hours a day?
interview-typical-hours = Hours a day? (Enter for { $typical }, an average over the year)
# The words of typed-yes are understood here too. $message is a warning or a refusal, in whole sentences.
interview-offer = { $message } Type `yes` to take { $offer }.
interview-costs = { $name } costs { $costs }.
interview-not-added = That appliance was not added.
interview-no-such-number = The list runs from 1 to { $count }. Enter a number from `list`, or a name.

## The commands

order-name-the-file = Name the file, as in `{ $example }`.
order-list-empty = Nothing in the list matches. Type any name to enter one of your own.
order-list-note = These are estimates, and the hours a day are averages over the whole year.
order-no-appliances = There are no appliances yet. Enter one first.
order-no-such-row = Name an appliance by its # in `show`, from 1 to { $count }.
# $fields are the English words that `set` takes.
order-no-such-field = The fields are { $fields }. Name one.
order-removed = Removed { $name }.
order-replacing =
    { $way ->
        [saves] Replacing { $name } with one of { $power } saves { $sum } a year.
        [costs] Replacing { $name } with one of { $power } costs { $sum } a year more.
       *[same] Replacing { $name } with one of { $power } changes nothing.
    }
# $payback is one of the audit-payback messages.
order-replacing-pays-back =
    { $way ->
        [saves] Replacing { $name } with one of { $power } saves { $sum } a year and { $payback }.
        [costs] Replacing { $name } with one of { $power } costs { $sum } a year more and { $payback }.
       *[same] Replacing { $name } with one of { $power } changes nothing and { $payback }.
    }
order-shifting = Starting { $name } at { $start } saves { $sum } a year.
order-no-cheap-hours = This tariff has no cheap hours. Give them with --window.
order-no-cheaper-start = No other start time makes { $name } cheaper.
order-price-set = A kWh now costs { $price }.
order-loaded =
    { $count ->
        [one] Loaded { $count } appliance. `undo` brings back what was here.
       *[other] Loaded { $count } appliances. `undo` brings back what was here.
    }
order-added =
    { $count ->
        [one] Added { $count } appliance.
       *[other] Added { $count } appliances.
    }

## More of the questions

interview-cycles = Cycles a week? (or as in `10 a month`)
interview-unfinished = { $name } was left unfinished, so it has no cost.
# The commands at the left, `for`, and the names of the fields (name, power, … wait) are typed, and stay English: say
# what they mean. The values in the last three lines are to be as your language types them.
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
