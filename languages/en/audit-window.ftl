### More of the audit's window.

## The panel

# $status is what the status line says of the page, in sentences.
page-new = A new audit. { $status }
page-loaded = Loaded. { $status }
page-imported =
    { $count ->
        [one] Imported { $count } appliance.
       *[other] Imported { $count } appliances.
    }
page-no-export = Add an appliance first.
# $answer is a sentence.
page-status-home = What to replace first? { $answer }
page-status-what-if = Pick a tip or an appliance. A saving is the change in the whole bill.
# On the audit's tile on the home screen.
page-progress =
    { $count ->
        [one] { $count } appliance, { $sum } a year
       *[other] { $count } appliances, { $sum } a year
    }
# What a screen reader calls the list of pages, where they do not fit side by side.
page-chooser = Page

## The keys in the help, as your keyboards label them

audit-keys-pages = Ctrl+PgUp, PgDn
audit-keys-list = Up, Down, Enter
audit-keys-enter = Enter
audit-keys-arrows = Arrows
# "Type" is a verb: to begin typing.
audit-keys-change = Type, Enter, F2
audit-keys-escape = Escape
audit-keys-delete = Delete

## The drawn meter

# Each stands under a figure, in little room.
meter-face-month = a month
meter-face-day = a day
meter-face-energy = kWh a year
# For a screen reader. $caption stands over the drums, and $costs is audit-costs.
meter-face-spoken = { $caption }: { $costs }

## The first page

quick-title = What does it cost to run?
quick-pointed = { $kind }. Press Enter to pick it.
quick-name = Appliance
quick-name-hint = Search the list, or name your own
quick-found = Enter picks { $kind }. Tab keeps the name that you typed.
quick-power = Power in kW
quick-caption = { $name }, for a year
quick-add = Add to my home
# Beside that button, in little room.
quick-calendar = A year is 365 days; a month, a twelfth of it.
# $lack is one of the audit-lack messages.
quick-lack = { $lack }.
quick-picked = { $kind }: these are estimates. Type your own figures if you know them.
# Over what the search found.
picker-matches = Matches
picker-title = Common appliances
picker-note = Estimates to start from, and what each would cost you in a year.
# Under a name in the list, in little room.
picker-figures = { $power } for { $hours } h a day

## My home

home-add = Add an appliance
home-empty = Your home has no appliances yet
# $total is one of the home-total messages.
home-total-carbon = { $total } · { $kg } kg CO2
# For a screen reader. $costs is audit-costs, and $answer a sentence.
home-spoken = Your appliances come to { $costs }. { $answer }
# What a screen reader calls the list of the audit-show messages, where they do not fit side by side.
home-chooser = What is shown
# The last bar of the chart. $count is 2 or more.
ranking-others = { $count } others
# For a screen reader. $share is a percentage, and $saving what the best tip would save on it.
ranking-finding = The appliances by cost a year. { $name } costs most: { $sum }, which is { $share } of them all.
ranking-finding-saving = The appliances by cost a year. { $name } costs most: { $sum }, which is { $share } of them all. { $saving } of that could be saved.
ranking-bar = { $name }: { $sum } a year, { $share }
# The key to a colour, beside the title. It is left out where it does not fit.
ranking-key = could be saved
tips-answer = { $name }: an efficient one would save about { $sum } a year.
tips-no-appliances = Add your appliances, and the answer appears here.
tips-title = What should I replace first?
tips-list = Savings of every kind, the largest first:
# Under a sum.
tips-a-year = a year
# These three stand under an appliance's name, in little room.
tips-replace = Replace with { $new }
tips-shift = Start it at { $start }
tips-unplug = Switch it off at the wall

## The table, for a screen reader. $column is one of audit-column-meaning, and $name an appliance.

cell-remove = Remove { $name }
cell-name = Name: { $name }
cell-value = { $name }, { $column }: { $value }
cell-estimate = { $name }, { $column }: { $value }, an estimate
# $cell is one of the two above, and $doubt a sentence.
cell-doubted = { $cell }. { $doubt }
cell-entry = { $name }, { $column }
cell-sort = Sort by { $column }
cell-removed = Removed { $name }. Undo brings it back.

## What if

# In the empty field for the days that a bill covers.
what-if-bill-days-hint = a month
what-if-no-bill = The list comes to { $monthly } a month. A real bill shows what it leaves out.
what-if-title = What if I replace it?
what-if-chooser = Appliance to try
what-if-constant = It runs around the clock, so it cannot wait for cheap hours.
what-if-no-cheaper-start = No other start time makes it cheaper.
# "It" is an appliance, here and below.
what-if-shift =
    { $way ->
        [saves] Running it from { $start } saves { $sum } a year.
        [costs] Running it from { $start } costs { $sum } a year more.
       *[same] Running it from { $start } changes nothing.
    }
what-if-shift-button = Start at { $start }
what-if-unplug =
    { $way ->
        [saves] Switching it off at the wall saves { $sum } a year.
        [costs] Switching it off at the wall costs { $sum } a year more.
       *[same] Switching it off at the wall changes nothing.
    }
what-if-unplug-button = Switch it off
# "It" is replacing the appliance.
trial-saving =
    { $way ->
        [saves] It saves { $sum } a year.
        [costs] It costs { $sum } a year more.
       *[same] It changes nothing.
    }
# $payback is one of the audit-payback messages.
trial-pays-back =
    { $way ->
        [saves] It saves { $sum } a year and { $payback }.
        [costs] It costs { $sum } a year more and { $payback }.
       *[same] It changes nothing and { $payback }.
    }
trial-replaced =
    { $way ->
        [saves] Replaced { $name }. That saves { $sum } a year.
        [costs] Replaced { $name }. That costs { $sum } a year more.
       *[same] Replaced { $name }. That changes nothing.
    }
trial-no-power = Enter the power of a new one.
trial-mend = Mend the field with a message under it.
trial-replace = Replace it in my home
trial-no-figures = Enter the figures of a new one first.
trial-power = New power
trial-hours = New hours a day
trial-standby = New standby
trial-price = Price of each
# In the empty field for the price: what it is needed for.
trial-price-hint = for payback
trial-balance =
    { $way ->
        [behind] After { $years } years you are { $sum } behind.
       *[ahead] After { $years } years you are { $sum } ahead.
    }
trial-balance-unpriced =
    { $way ->
        [behind] After { $years } years you are { $sum } behind, before its price.
       *[ahead] After { $years } years you are { $sum } ahead, before its price.
    }
# The start of an axis of years, in very little room.
trial-now = now

## Compare

# Under a tariff's sum, beside yours, in little room.
compare-against =
    { $way ->
        [saves] saves { $sum } a year
        [costs] costs { $sum } a year more
       *[same] changes nothing
    }
# Of the sum in the audit's picture.
audit-picture-currency = $
