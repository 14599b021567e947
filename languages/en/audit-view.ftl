## The pages

# Six tabs, side by side in the toolbar: keep them short. Other messages name them.
page-appliance = Appliance
page-home = My home
page-use = My use
page-tariff = Tariff
page-compare = Compare
page-what-if = What if
page-opening = Opening your audit…
page-no-report = Add an appliance or meter readings first.
page-lost = Reading a file failed, through a fault in Parlour.
page-progress-readings = Meter readings
page-status-no-appliances = Add an appliance, import a table, or paste rows from a spreadsheet.
page-status-appliance = Pick an appliance, or type your own. With a file of readings from your utility, start at My use.
page-status-tariff = Copy the prices from your bill. Every cost follows as you type.
page-status-compare = Each tariff is priced on the same year of your home.
page-wrong-tariff = The tariff had a wrong entry, which is back at its last right value.

## Appliance

quick-other-prices = Your tariff's other prices count too.
quick-typical-price = A typical US price. Yours is on your bill.
quick-own-price = Charges and tax are under Tariff.
quick-added =
    { $count ->
        [one] Added { $name }. It costs { $sum } a year to run.
       *[other] Added { $name }. Your { $count } appliances cost { $sum } a year to run.
    }

## My home and What if

home-total = My home, for a year
home-total-charged = A year, with charges and tax
home-total-listed = Only this list, for a year
home-total-listed-charged = Only this list, with charges and tax
home-mend-cell = Mend the outlined cell
ranking-title = Where the money goes
ranking-title-listed = Within your list
# $sum is as "$120 a year".
tips-no-better-model = { $name } costs most, at { $sum }. Parlour knows no more efficient model of anything in your list.
tips-none = Choose an appliance to try a new model of it. Standby watts and a time-of-use tariff bring more tips.
what-if-no-hours = Your tariff has no cheap hours.
what-if-try-tariff = Try a second tariff
what-if-hours-elsewhere = Your tariff has no cheap hours, but an offer has.
what-if-see-offers = See what that saves
# $sentence is what-if-shift or what-if-unplug. "My home" and "Compare" are pages.
what-if-done = { $sentence } My home now shows it so.
what-if-done-beside-readings = { $sentence } My home now shows it so. Compare stays with what your meter counted.

## Files that the audit writes

# The names that the file dialog suggests, without an ending.
audit-file-save = audit
audit-file-table = appliances
audit-file-report = energy report
audit-file-failed = Making the file failed, through a fault in Parlour.
audit-report-title = Open the report?
audit-report-saved = It is saved as { $path }.
audit-report-open = Open it
audit-report-later = Not now
audit-report-no-program = No program would open { $path }. Open it from your browser or spreadsheet.

## Help in the window

audit-tagline = Where your money goes, and which tariff to take
audit-aim = Find out what your electricity costs, and how to pay less.
audit-help-cost = Enter your price, an appliance, its power and its hours: the cost appears at once. Add appliances to My home to see what to replace first. The list's figures are estimates.
audit-help-use = Drop in the file of readings from your utility, or type your bills, and My use shows when your home uses power and what is always on.
audit-help-compare = Enter your own prices under Tariff, then each offer. Compare ranks them by a year's bill, says why, and saves a report. Nothing leaves this computer.
audit-key-turn-the-page = Turn the page
audit-key-pick-from-the-list = Pick from the list
audit-key-next-field-then-add = Next field, then add
audit-key-move-in-the-table = Move in the table
audit-key-change-the-cell = Change the cell
audit-key-put-the-cell-back = Put the cell back
audit-key-sort-by-the-column = Sort by the column
audit-key-remove-the-row = Remove the row
