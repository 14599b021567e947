## The page of tariffs

tariff-chooser = The tariff to edit
tariff-mine-named = { $name } (mine)
tariff-add = Add a tariff
tariff-import = Import…
tariff-save = Save it to a file…
tariff-adopt = Make this mine
tariff-discard = Remove it
tariff-mend-first = Mend the field with a message under it first.
tariff-mend = Mend the field with a message under it
tariff-year-own = A year on my tariff
tariff-year-other = A year on { $name }
tariff-nothing-title = What does your home use?
tariff-nothing = A tariff is priced on your own use. The file of readings from your utility gives the surest answer; a list of appliances gives an estimate.
tariff-nothing-file = Open a meter file…
tariff-nothing-appliance = Add an appliance
tariff-see-ranking = See the ranking
tariff-add-offer = Add an offer to compare
tariff-currency = Currency symbol
tariff-added = It starts as a copy of yours. Name it, and change what differs.
tariff-removed = Removed { $name }. Undo brings it back.
tariff-former = My old tariff
tariff-adopted = { $name } is now your tariff.
tariff-imported-own = Imported { $name } as your own tariff.
tariff-imported =
    { $count ->
        [one] Imported { $name }.
       *[other] Imported { $count } tariffs.
    }
tariff-other-currency-title = Another currency
compare-working = Working out the year…
compare-failed = Working out the year failed, through a fault in Parlour.

breakdown-year = A year
breakdown-mine = Mine
breakdown-this = This one
breakdown-total = Total
breakdown-co2 = CO2
breakdown-kg = { $kg } kg
breakdown-saving =
    { $way ->
        [saves] This tariff saves { $sum } a year.
        [costs] This tariff costs { $sum } a year more.
       *[same] This tariff changes nothing.
    }
# A row of that table, for a screen reader.
breakdown-row = { $name }: { $cells }

prices-through-a-month = Prices through a month. Dashed: your use.
prices-through-a-day = Prices through a day. Dashed: your use.
prices-around-the-clock = The price of a kWh around the clock.
prices-listed = The average listed price around the clock.
prices-weekday = Weekday prices. Dashed: the weekend.
prices-season = The months whose prices are shown

## What a screen reader says of the chart of prices

# $finding is one of the sentences below, and $prices all that the tariff charges.
prices-spoken = A chart of prices. { $finding } Prices: { $prices }
# $cheap and $dear are hours, such as 23:00-07:00.
prices-day-finding = A kWh is cheapest { $cheap }, at { $least }, and dearest { $dear }, at { $most }.
prices-even-finding = A kWh costs { $price } all day.
# Each is one of the two above.
prices-week-finding = On weekdays: { $weekday } At the weekend: { $weekend }
prices-tiers-finding =
    { $period ->
        [day] You use about { $kwh } kWh a day, which reaches the tier at { $price }.
       *[month] You use about { $kwh } kWh a month, which reaches the tier at { $price }.
    }
