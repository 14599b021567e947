typed-hours = h, Std., Stdn., Stunde, Stunden
typed-minutes = min, Minute, Minuten
typed-day = Tag
typed-days = Tage, Tagen
typed-times = Mal, -mal, x, Zyklus, Zyklen, Durchlauf, Durchläufe, Lauf, Läufe, Ladung, Ladungen, Wäsche, Wäschen, Waschgang, Waschgänge, Spülgang, Spülgänge, Nutzung, Nutzungen
typed-once = einmal, ein Mal
typed-twice = zweimal, zwei Mal
typed-cycles = Zyklen, Betriebszyklen, Waschzyklen, Spülzyklen, Durchläufe, Waschgänge, Spülgänge, Ladungen
typed-watts = Watt
typed-percent = Prozent, Proz.
typed-currency = Euro, Euros, Franken
typed-cents = Cent, Cents, Eurocent

typed-a-day = pro Tag, am Tag, je Tag, /Tag, / Tag, jeden Tag, täglich, taeglich, tägl., tgl.
typed-a-week = pro Woche, in der Woche, die Woche, je Woche, /Woche, / Woche, /Wo., jede Woche, wöchentlich, woechentlich, wöchentl.
typed-a-month = pro Monat, im Monat, je Monat, /Monat, / Monat, /Mon., jeden Monat, monatlich, monatl., mtl.
typed-a-year = pro Jahr, im Jahr, je Jahr, /Jahr, / Jahr, /a, /annum, p. a., p.a., jedes Jahr, jährlich, jaehrlich, jährl.
typed-a-cycle = pro Zyklus, je Zyklus, /Zyklus, / Zyklus, pro Durchlauf, je Durchlauf, /Durchlauf, pro Lauf, je Lauf, /Lauf, pro Ladung, je Ladung, /Ladung, pro Waschgang, je Waschgang, /Waschgang, pro Spülgang, je Spülgang, /Spülgang, pro Wäsche, je Wäsche, /Wäsche, pro Nutzung, je Nutzung, /Nutzung
typed-a-kwh = pro kWh, je kWh, die kWh, /kWh, / kWh, pro Kilowattstunde, je Kilowattstunde

typed-every-day = jeden Tag, täglich, taeglich, tägl., tgl., alle Tage
typed-all-year = ganzjährig, ganzjaehrig, alle, alle Monate, ganzes Jahr, das ganze Jahr, immer
typed-yes = ja, j
typed-no = nein, n
typed-other = Sonstiges, sonstige, andere, anderes, keine

typed-to = bis
typed-and = und
typed-of = of
