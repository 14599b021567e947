## The pages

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
quick-other-prices = Your tariff's other prices count too.
page-status-tariff = Copy the prices from your bill. Every cost follows as you type.
page-status-compare = Each tariff is priced on the same year of your home.
page-wrong-tariff = The tariff had a wrong entry, which is back at its last right value.

## Files that the audit writes

audit-file-save = audit
audit-file-table = appliances
audit-file-report = energy report
audit-file-failed = Making the file failed, through a fault in Parlour.
audit-report-title = Open the report?
audit-report-saved = It is saved as { $path }.
audit-report-open = Open it
audit-report-no-program = No program would open { $path }. Open it from your browser or spreadsheet.
