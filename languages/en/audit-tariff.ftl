## A tariff in a phrase

# These phrases are joined into a list. $times is made of the tariff-when phrases, and $hours is as 23:00-07:00.
tariff-says-price = { $price } a kWh
tariff-says-otherwise = otherwise { $price } a kWh
tariff-says-band = { $price } { $times }
tariff-says-tiered-band = { $price } { $times } (but { $tiers })
tariff-says-tier =
    { $place ->
        [0]
            { $period ->
                [day] { $price } for the first { $kwh } kWh of a day
               *[month] { $price } for the first { $kwh } kWh of a month
            }
       *[other]
            { $period ->
                [day] { $price } for the next { $kwh } kWh of a day
               *[month] { $price } for the next { $kwh } kWh of a month
            }
    }
# It also stands alone. $many is $count with its thousands marked; $first and $last are dates such as 2026-01-12.
tariff-says-price-list =
    { $count ->
        [one] { $many } listed price from { $first } to { $last }
       *[other] { $many } listed prices from { $first } to { $last }
    }
tariff-says-holidays =
    { $count ->
        [one] { $count } holiday
       *[other] { $count } holidays
    } at weekend prices
tariff-says-daily = { $sum } a day
tariff-says-monthly = { $sum } a month
tariff-says-yearly = { $sum } a year
tariff-says-minimum = a bill of at least { $charge }
tariff-says-demand = { $price } a kW of the month's peak { $times }
tariff-says-export = { $price } for an exported kWh
tariff-says-export-band = { $price } for a kWh exported { $times }
tariff-says-other-export = { $price } for any other exported kWh
tariff-says-netted = exports taken off what is used
tariff-says-tax = { $percent }% tax
tariff-when-all-day = all day
tariff-when-weekdays = { $hours } on weekdays
tariff-when-weekends = { $hours } on weekends
tariff-when-listed = { $hours } on { $name } days
tariff-when-months = { $times } in { $months }

## What is refused or doubted

tariff-rates-mixed = A tariff cannot have both tiers and time-of-use windows. Keep one kind.
tariff-rates-overlap = The windows { $first } and { $second } overlap. Give each minute one price.
tariff-rates-too-many = A tariff can have up to { $most } tiers or windows. Merge some.
tariff-standing-doubt =
    { $coins ->
        [pence] { $day } a day is { $year } a year. If it is pence, enter { $meant }.
       *[cents] { $day } a day is { $year } a year. If it is cents, enter { $meant }.
    }
tariff-standing-weekly = A charge is for a day, a month or a year. Enter a seventh of it for a day.
# The examples are typed: use a short month of your language, and below the first word of typed-to.
tariff-not-a-date = "{ $text }" is not a date. Enter dates such as 2026-04-03, or 25 Dec for every year.
tariff-not-a-run = A later date must follow "{ $first } to", as in 2026-01-12 to 2026-01-16.
tariff-too-many-dates = A list holds up to { $most } days. Take out the oldest.
tariff-clash = Two prices overlap: { $first }, and { $second }. Give each minute one price, or put one wholly inside the other.
tariff-too-large = A tariff has up to { $prices } prices or tiers in a list, { $times } stretches of hours and { $lists } kinds of day. Merge some.
tariff-no-such-list = A price is for { $name } days, but no such days are listed. List them, or choose other days.
tariff-list-twice = Two kinds of day are called { $name }. Rename one.
tariff-date-twice = { $date } is listed under two kinds of day. Keep it in one.
tariff-band-malformed = A price has no hours, or has tiers though it is for demand or export.
tariff-price-list-size = A price list has 1 to { $most } prices, each for a day or less.
tariff-price-list-year = A price at { $time } is outside the years that Parlour reads.
tariff-other-currency = { $file } has its prices in { $theirs }, and this audit is in { $ours }. Nothing is converted.
tariff-file-unknown = This is no tariff. Parlour reads its own tariff files, URDB records in JSON, and lists of prices by the half hour.

## URDB records

urdb-too-large = A URDB file may have up to { $mebibytes } MiB. Download only the records that you want to compare.
urdb-not-json = This is not whole JSON: { $cause }. Download the record again.
urdb-record-count = The file has { $count } records. Parlour takes 1 to { $most } at a time.
urdb-in-record = Record { $number }: { $cause }
# $what is the name of a field, or one of the five phrases at the end. "max" and "detail=full" are of the record.
urdb-unhonoured = This record has { $what }, which Parlour cannot work out, so its bill would be wrong. If that does not apply to your home, enter the prices by hand.
urdb-missing = This is not a full URDB record: it has no { $field }. Download it as JSON with detail=full.
urdb-malformed = The record's { $field } cannot be read: { $cause }. Download the record again.
urdb-no-such-period = A schedule names period { $period }, which { $field } does not have. Download the record again.
urdb-tiers-out-of-order = Each tier but the last needs a max above the one before. Enter the prices by hand.
urdb-mixed-tiers = tiers both in "kWh" and in "kWh daily"
urdb-two-minimums = two different minimum charges
urdb-tiered-export = a sell price that differs from tier to tier
urdb-demand-unit = a demand charge by "{ $unit }"
urdb-demand-tiers = tiers in its { $field }
