typed-hours = h, heure, heures, hr, hrs
typed-minutes = min, minute, minutes, mn, mins
typed-day = jour, j
typed-days = jours, j, jrs, journées, journees
typed-times = fois, cycle, cycles, lavage, lavages, lessive, lessives, machine, machines, séchage, séchages, sechage, sechages, usage, usages, utilisation, utilisations, charge, charges, recharge, recharges
typed-once = une fois
typed-twice = deux fois
typed-cycles = cycles, lavages
typed-watts = watts, watt
typed-percent = pour cent, pourcent, pourcents, pour-cent
typed-currency = euros, euro, francs, franc, dollars, dollar
typed-cents = centimes, centime, cts, cents, cent, centimes d’euro, centime d’euro

typed-a-day = par jour, /jour, / jour, /j, chaque jour, tous les jours, quotidien, quotidiens, quotidiennement
typed-a-week = par semaine, /semaine, / semaine, /sem, par sem, chaque semaine, toutes les semaines, hebdo, hebdomadaire, hebdomadaires
typed-a-month = par mois, /mois, / mois, chaque mois, tous les mois, mensuel, mensuels, mensuellement
typed-a-year = par an, /an, / an, par année, par annee, /année, /annee, l’an, à l’année, chaque année, chaque annee, tous les ans, annuel, annuels, annuellement
typed-a-cycle = par cycle, /cycle, / cycle, le cycle, par lavage, /lavage, par lessive, par machine, par séchage, par sechage, par usage, /usage, par utilisation, /utilisation, par charge, par recharge
typed-a-kwh = par kWh, le kWh, du kWh, /kWh, / kWh

typed-every-day = tous les jours, chaque jour, quotidien, quotidiennement
typed-all-year = toute l’année, toute l’annee, tous, tout, tous les mois
typed-yes = oui, o
typed-no = non, n
typed-other = autre, autres, aucun

typed-to = à, a, au, jusqu’à, jusqu’a, jusqu’au
typed-and = et
typed-of = de, du, le
