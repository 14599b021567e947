tariff-name = Nom du tarif
tariff-kind-flat = Prix unique
tariff-kind-tiers = Tranches
tariff-kind-timed = Selon l’heure
tariff-kind-listed = Liste de prix
tariff-price = Prix du kWh
tariff-price-beyond = Prix du kWh au-delà des tranches
tariff-price-otherwise = Prix du kWh le reste du temps
tariff-other-times =
    { $place ->
        [removed] les autres heures
       *[alone] Autres heures
    }
tariff-list-invitation = Certains fournisseurs fixent un prix par demi-heure, et les publient dans un fichier avec une heure et un prix par ligne.
tariff-list-choose = Choisir une liste de prix…
tariff-carbon = CO2 par kWh
tariff-carbon-unknown = inconnu
tariff-tax-name = Taxe en %
tariff-a-day = /jour
tariff-a-month = /mois
tariff-a-year = /an

tariff-remove = Retirer { $what }
tariff-for = { $label } : { $owner }
tariff-no-more-rows = Un tarif ne peut pas en contenir davantage.
tariff-field-kwh = { $row }, kWh
tariff-field-price = { $row }, prix
tariff-field-from = { $row }, de
tariff-field-to = { $row }, à
tariff-field-months = { $row }, mois
tariff-field-days = { $row }, jours
tariff-field-name = { $row }, nom
tariff-field-dates = { $row }, dates

tariff-tier =
    { $place ->
        [removed] la tranche { $number }
       *[alone] Tranche { $number }
    }
tariff-tier-of = { $owner }, tranche { $number }
tariff-tier-size = Tranche
tariff-tier-price = Son prix
tariff-tier-first = d’abord
tariff-tier-next = puis
tariff-add-tier = Autre tranche
tariff-tiers-monthly = Tranches en kWh par mois
tariff-tiers-daily = par jour

tariff-window =
    { $place ->
        [removed] la plage { $number }
       *[alone] Plage { $number }
    }
tariff-export-window =
    { $place ->
        [removed] la plage d’injection { $number }
       *[alone] Plage d’injection { $number }
    }
tariff-demand-window =
    { $place ->
        [removed] les frais de pointe { $number }
       *[alone] Frais de pointe { $number }
    }
tariff-more-hours = { $owner }, horaire { $number }
tariff-from = De
tariff-to = À
tariff-months = Mois
tariff-all-year = tous
tariff-days-every = Chaque jour
tariff-days-weekdays = En semaine
tariff-days-weekends = Week-end
tariff-days-listed = Jours { $name }
tariff-band-price = Prix du kWh (plage)
tariff-band-price-beyond = Prix au-delà des tranches
tariff-demand-price = Prix du kW, par mois
tariff-add-hours = Autre horaire
tariff-add-window = Ajouter un prix ou une saison
tariff-add-export-window = Ajouter une plage d’injection
tariff-add-demand = Ajouter des frais de pointe

tariff-extras = Injection, frais de pointe, facture minimale, jours spéciaux
tariff-exports = Ce que vous injectez
tariff-exports-unpaid = Non payé
tariff-exports-paid = Racheté
tariff-exports-netted = Comptage net
tariff-export-price = Prix du kWh injecté
tariff-demand = Des frais sur la puissance maximale du mois
tariff-peak-over = La pointe est la plus forte moyenne sur :
tariff-peak-minutes = { $minutes } minutes
tariff-minimum = Facture minimale
tariff-holidays = Jours fériés, au prix du week-end
tariff-dates-example = 25 déc., 2026-04-03, 2026-01-12 à 2026-01-16
tariff-day-kind =
    { $place ->
        [removed] le type de jour { $number }
       *[alone] Type de jour { $number }
    }
tariff-day-name = Un type de jour, et ses dates
tariff-day-new = Spécial { $number }
tariff-day-in-use = Un prix s’applique à ces jours. Modifiez-le ou retirez-le d’abord.
tariff-day-start = Un tel jour commence à
tariff-day-note = Pour donner un prix à un type de jour, choisissez-le dans une plage, sous « Selon l’heure ».
tariff-add-day-kind = Ajouter un type de jour, comme les jours rouges

tariff-period-of = { $charge } : période
tariff-kind = Type de prix
tariff-tier-period = Ce que comptent les tranches
