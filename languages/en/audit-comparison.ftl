## The verdict

compare-alone = A year on your tariff comes to { $sum }.
compare-switch = { $name } is the cheapest. It would save you { $sum } a year.
compare-stay = Your own tariff is the cheapest, by { $sum } a year over { $name }.
compare-before-peaks = { $name } is the cheapest only before its demand charge. It takes readings by the hour to tell.
compare-tie = { $name } costs the same as your own tariff.
compare-move-and-stay = Keep your tariff and run what can wait in its cheap hours, and you would save { $sum } a year.
compare-move-and-switch = Take { $name } and run what can wait in its cheap hours, and you would save { $sum } a year.

## Why a tariff differs from the home's own

compare-why-same = It comes to the same as yours.
# $theirs and $yours are prices, and $share below a percentage.
compare-why-price =
    { $way ->
        [cheaper] Cheaper because a kWh averages { $theirs }, against { $yours } on yours.
       *[dearer] Dearer because a kWh averages { $theirs }, against { $yours } on yours.
    }
compare-why-its-hours =
    { $way ->
        [cheaper] Cheaper because { $share } of your use falls in its cheapest hours: a kWh averages { $theirs }, against { $yours } on yours.
       *[dearer] Dearer because a kWh averages { $theirs }, against { $yours } on yours, with { $share } of your use in its cheapest hours.
    }
compare-why-your-hours =
    { $way ->
        [cheaper] Cheaper because a kWh averages { $theirs }, against { $yours } on yours, whose cheapest hours have { $share } of your use.
       *[dearer] Dearer because { $share } of your use falls in your own cheapest hours: a kWh would average { $theirs }, against { $yours } now.
    }
compare-why-standing =
    { $way ->
        [cheaper] Cheaper mainly because its standing charge is { $sum } a year less.
       *[dearer] Dearer mainly because its standing charge is { $sum } a year more.
    }
compare-why-demand =
    { $way ->
        [cheaper] Cheaper mainly because your peaks cost { $sum } a year less.
       *[dearer] Dearer mainly because your peaks cost { $sum } a year more.
    }
compare-why-minimum =
    { $way ->
        [cheaper] Cheaper mainly because you would pay { $sum } a year less to reach a minimum bill.
       *[dearer] Dearer mainly because you would pay { $sum } a year more to reach its minimum bill.
    }
compare-why-tax =
    { $way ->
        [cheaper] Cheaper mainly because its tax is { $sum } a year less. Check that both have their tax entered.
       *[dearer] Dearer mainly because its tax is { $sum } a year more. Check that both have their tax entered.
    }
compare-why-export =
    { $way ->
        [cheaper] Cheaper mainly because your exports earn { $sum } a year more.
       *[dearer] Dearer mainly because your exports earn { $sum } a year less.
    }

## Moving what can wait

# $names are appliances, and may end in compare-more-loads.
compare-moved = With { $names } in its cheapest hours: { $sum } a year, which is { $less } less.
compare-moving-is-idle = Moving { $names } would save no more: by your list or your readings, its cheapest hours are used already.
compare-more-loads = { $more } more
compare-waiting-hours = An appliance with no start time is taken to run at the usual hours of its kind now, and some of those may be cheap already.

## What one tariff's figure leaves out

compare-no-peaks = Its demand charge is counted only where there are readings by the hour, so it would cost more.
compare-unlisted = Its list has no price for { $share } of your use, which is priced at the list's average for that time of day.
# $name is the user's own for a kind of day, such as Red.
compare-days-not-read = None of its { $name } days falls within your readings. List those of the same dates.
compare-export-unpaid = It has no export price, so your exports earn nothing.
compare-typical-price = Its price is only a typical one. Enter the one on your bill.

## What the answer rests on

compare-on-readings = This rests on your meter's readings: { $days } days, from { $first } to { $last }.
compare-on-part =
    This rests on a part of a year: { $days ->
        [one] { $days } day
       *[other] { $days } days
    } of readings, from { $first } to { $last }. The rest of the year is taken to be like them, so heating or cooling in other seasons could change the answer.
compare-scaled = Months with days missing are scaled up, to make a whole year.
compare-years = A month that was read in several years counts as their average.
compare-timeless = These readings do not tell the hours, so the day of a usual household is assumed.
compare-on-estimates =
    This rests only on estimates: the { $count ->
        [one] one appliance
       *[other] { $count } appliances
    } in your list. Your meter's readings would make it certain.
compare-even-hours = An appliance with no start time is spread evenly over the day, which flatters cheap nights.
compare-hangs-evening = The ranking hangs on the assumed hours: if a fifth of your use moved to the evening, { $name } would be the cheapest.
compare-hangs-night = The ranking hangs on the assumed hours: if a fifth of your use moved to the night, { $name } would be the cheapest.

## Tariffs without a name

compare-my-tariff = My tariff
compare-numbered-tariff = Tariff { $number }
compare-too-many = An audit holds up to { $most } tariffs, with { $prices } listed prices between them. Remove one first.
