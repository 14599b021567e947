audit-months-refused = "{ $text }" is not months. Enter some such as Nov-Mar, or Jan, Jul.
audit-months-number = { $number } could be a month or a number of months. Name them, as in Nov-Mar.

audit-label-advice = Enter up to 100000 kWh, such as 250 kWh a year or 0.9 kWh a cycle.
audit-label-unclear = "{ $text }" does not say in what time. End it with a year, a month, a week, a day or a cycle.
audit-runtime-advice = Enter hours, such as 10 h a week.
audit-runtime-is-often = "{ $text }" says how often, not how long. Enter hours or minutes here, and that as its days.
audit-often-week-advice = Enter 0 to 7 days a week.
audit-often-month-advice = Enter 0 to 31 days a month.
audit-often-times-advice = Enter how often, such as 3 times a week or 5 days a week.
audit-duty-advice = Enter 0 to 100%, such as 25% or 0.25.
