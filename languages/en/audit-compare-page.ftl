compare-step-hours = changing the assumed hours
compare-invitation-title = Would another tariff be cheaper?
compare-invitation-own = First enter the prices that you pay now, from your bill. Then add each offer that you want to rank against them.
compare-invitation-offer = Add an offer, and see what your home would pay on it. It starts as a copy of your tariff.
compare-enter-own = Enter my tariff
compare-nothing-waits = To see what running things at night would save, add those that can wait, such as a dishwasher or a car, under Appliance.
compare-usual-hours = Run each appliance at the usual hours of its kind
compare-import = Import a tariff…
compare-report = Save a report to print…
compare-workbook = Save a workbook…

compare-ranked = { $number }.  { $name }
compare-ranked-spoken = { $name }: { $sum }, { $against }.
compare-yours-now = what you have now
compare-edit = Edit prices

compare-by-month = The bill by month, in { $currency }
compare-beside = Beside yours: { $name }
compare-beside-name = The tariff shown beside yours
compare-difference = Difference
compare-rounding = Each figure is rounded on its own, so a difference may be a cent out.
compare-chart-spoken = A chart of each month's bill. Its figures follow.
compare-cell-spoken = { $name } { $sum }
compare-month-spoken = { $month }: { $sums }.
