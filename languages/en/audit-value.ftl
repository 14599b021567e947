# The examples are typed: use the short months of your language.
audit-months-refused = "{ $text }" is not months. Enter some such as Nov-Mar, or Jan, Jul.
audit-months-number = { $number } could be a month or a number of months. Name them, as in Nov-Mar.

# In the advice and examples here, use the words of audit-typed.ftl, so that they can be typed as they stand.
audit-label-advice = Enter up to 100000 kWh, such as 250 kWh a year or 0.9 kWh a cycle.
audit-label-unclear = "{ $text }" does not say in what time. End it with a year, a month, a week, a day or a cycle.
audit-runtime-advice = Enter hours, such as 10 h a week.
audit-runtime-is-often = "{ $text }" says how often, not how long. Enter hours or minutes here, and that as its days.
audit-often-week-advice = Enter 0 to 7 days a week.
audit-often-month-advice = Enter 0 to 31 days a month.
audit-often-times-advice = Enter how often, such as 3 times a week or 5 days a week.
audit-duty-advice = Enter 0 to 100%, such as 25% or 0.25.

## The way out of a refused entry: the $advice of the messages below. Write the examples as they are typed in your
## language, with its decimal mark and the words of audit-typed.ftl. Do not mark the thousands.

audit-power-advice = Enter over 0 and up to 50 kW, such as 1.5 or 1500 W.
audit-quantity-advice = Enter a whole number from 0 to 1000.
audit-days-advice = Enter 0 to 365.
audit-standby-advice = Enter 0 to 1000 watts.
audit-kwh-advice = Enter over 0 and up to 10000000 kWh.
audit-bill-days-advice = Enter 1 to 3650 days.
audit-carbon-advice = Enter 0 to 2000 grams.
audit-watts-advice = Enter over 0 and up to 50000 watts.
audit-hours-advice = Enter 0 to 24.
audit-price-advice = Enter up to 100000, such as 0.17.
audit-money-advice = Enter 0 to 1000000000, such as 7.50.
audit-tax-advice = Enter 0 to 100 percent.
audit-currency-advice = Enter up to five characters, such as $, € or kr.

## Why an entry is refused. $text is what was typed, and $advice a whole sentence.

audit-entry-empty = This is empty. { $advice }
# The $text below, unless that is a bare number.
audit-entry-quoted = "{ $text }"
audit-entry-not-a-number = { $text } is not a number. { $advice }
audit-entry-too-many-digits = { $text } has too many digits. { $advice }
audit-entry-unknown-unit = { $text } is not understood. { $advice }
audit-entry-not-hours-and-minutes = { $text } is not hours and minutes, as 1:30 is. { $advice }
audit-entry-negative = { $text } is negative. { $advice }
audit-entry-too-little = { $text } is too little. { $advice }
audit-entry-too-much = { $text } is too much. { $advice }
audit-entry-too-many = { $text } is too many. { $advice }
audit-entry-over-fifty-kilowatts = { $text } is more than 50 kW. { $advice }
audit-entry-over-a-day = { $text } is more than a day has. { $advice }
audit-entry-over-a-year = { $text } is more than a year has. { $advice }
audit-entry-not-whole = { $text } is not whole. { $advice }
audit-entry-too-many-decimals = { $text } has too many decimals. { $advice }
# These two are about a number such as 1,500, whose mark could stand before decimals or between thousands.
audit-entry-ambiguous = { $text } is ambiguous. Write { $large } or { $small }.
# $text is such as 1.500, in a language whose thousands are marked so.
audit-entry-thousands = { $text } is read as { $taken }. If you mean { $other }, write it so.
audit-entry-settled = { $text } is read as { $taken }, since { $other } is not allowed.

audit-power-in-watts = { $text } is more than 50 kW. If it is watts, enter { $meant }.
audit-power-high = { $power } kW is over ten times the usual { $usual }. Check its label.
audit-power-high-or-watts = { $power } kW is over ten times the usual { $usual }. If it is watts, enter { $power } W.
audit-price-dear =
    { $coins ->
        [pence] { $price } a kWh is very dear. If it is pence, enter { $meant }.
       *[cents] { $price } a kWh is very dear. If it is cents, enter { $meant }.
    }
# "6 pm" is understood in every language; so are "18 Uhr" and "18h30".
audit-time-refused = "{ $text }" is not a time of day. Enter one such as 18:30 or 6 pm.
audit-span-empty = It starts and ends at { $time }. For the whole day, enter 00:00 to 24:00.
audit-span-refused = "{ $text }" is not two times. Enter a span such as 23:00-07:00.
audit-name-missing = The name is missing. Enter one.
audit-name-too-long = The name is too long. Shorten it to { $count } characters.
audit-name-cleaned = The name had a line break or a control character, which was replaced.
audit-currency-refused = "{ $text }" is not a currency symbol. { $advice }

## Sums of money. Only the order and the spaces can change; use a no-break space.

# With a sign such as $ or €. Where the sign follows the sum: { $number } { $symbol }
audit-money = { $symbol }{ $number }
# With letters, such as EUR or kr.
audit-money-lettered = { $symbol } { $number }
