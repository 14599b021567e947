tariff-says-price = { $price } le kWh
tariff-says-otherwise = sinon { $price } le kWh
tariff-says-band = { $price } { $times }
tariff-says-tiered-band = { $price } { $times } (mais { $tiers })
tariff-says-tier =
    { $place ->
        [0]
            { $period ->
                [day] { $price } pour les { $kwh } premiers kWh du jour
               *[month] { $price } pour les { $kwh } premiers kWh du mois
            }
       *[other]
            { $period ->
                [day] { $price } pour les { $kwh } kWh suivants du jour
               *[month] { $price } pour les { $kwh } kWh suivants du mois
            }
    }
tariff-says-price-list =
    { $count ->
        [one] { $many } prix listé du { $first } au { $last }
       *[other] { $many } prix listés du { $first } au { $last }
    }
tariff-says-holidays =
    { $count ->
        [one] { $count } jour férié
       *[other] { $count } jours fériés
    } aux prix du week-end
tariff-says-daily = { $sum } par jour
tariff-says-monthly = { $sum } par mois
tariff-says-yearly = { $sum } par an
tariff-says-minimum = une facture d’au moins { $charge }
tariff-says-demand = { $price } par kW de la pointe du mois { $times }
tariff-says-export = { $price } par kWh injecté
tariff-says-export-band = { $price } par kWh injecté { $times }
tariff-says-other-export = { $price } pour tout autre kWh injecté
tariff-says-netted = injection déduite de la consommation
tariff-says-tax = { $percent } % de taxe
tariff-when-all-day = toute la journée
tariff-when-weekdays = { $hours } en semaine
tariff-when-weekends = { $hours } le week-end
tariff-when-listed = { $hours } les jours « { $name } »
tariff-when-months = { $times } ({ $months })

tariff-rates-mixed = Un tarif ne peut pas avoir à la fois des tranches et des plages horaires. Gardez un seul type.
tariff-rates-overlap = Les plages { $first } et { $second } se chevauchent. Donnez un seul prix à chaque minute.
tariff-rates-too-many = Un tarif peut avoir au plus { $most } tranches ou plages. Fusionnez-en.
tariff-standing-doubt =
    { $coins ->
        [pence] { $day } par jour, cela fait { $year } par an. Si ce sont des pence, saisissez { $meant }.
       *[cents] { $day } par jour, cela fait { $year } par an. Si ce sont des centimes, saisissez { $meant }.
    }
tariff-standing-weekly = Ces frais se comptent par jour, par mois ou par an. Saisissez-en le septième, par jour.
tariff-not-a-date = « { $text } » n’est pas une date. Saisissez des dates comme 2026-04-03, ou 25 déc. pour chaque année.
tariff-not-a-run = Une date ultérieure doit suivre « { $first } à », comme dans 2026-01-12 à 2026-01-16.
tariff-too-many-dates = Une liste contient au plus { $most } jours. Retirez les plus anciens.
tariff-clash = Deux prix se chevauchent : { $first }, et { $second }. Donnez un seul prix à chaque minute, ou placez une plage entièrement dans l’autre.
tariff-too-large = Un tarif a au plus { $prices } prix ou tranches par liste, { $times } horaires et { $lists } types de jour. Fusionnez-en.
tariff-no-such-list = Un prix s’applique aux jours « { $name } », mais aucun n’est listé. Listez-les, ou choisissez d’autres jours.
tariff-list-twice = Deux types de jour s’appellent « { $name } ». Renommez-en un.
tariff-date-twice = La date { $date } figure sous deux types de jour. Gardez-la dans un seul.
tariff-band-malformed = Un prix n’a pas d’horaire, ou a des tranches alors qu’il porte sur la pointe ou l’injection.
tariff-price-list-size = Une liste de prix compte de 1 à { $most } prix, chacun pour un jour ou moins.
tariff-price-list-year = Un prix daté du { $time } est hors des années que Parlour sait lire.
tariff-other-currency = Dans { $file }, les prix sont en { $theirs }, et cet audit est en { $ours }. Rien n’est converti.
tariff-file-unknown = Ce n’est pas un tarif. Parlour lit ses propres fichiers de tarif, les fiches URDB en JSON, et les listes de prix par demi-heure.

urdb-too-large = Un fichier URDB peut faire au plus { $mebibytes } Mio. Ne téléchargez que les fiches à comparer.
urdb-not-json = Ce n’est pas du JSON complet : { $cause }. Retéléchargez la fiche.
urdb-record-count =
    Le fichier contient { $count ->
        [one] { $count } fiche
       *[other] { $count } fiches
    }. Parlour en prend de 1 à { $most } à la fois.
urdb-in-record = Fiche { $number } : { $cause }
urdb-unhonoured = Cette fiche contient { $what }, ce que Parlour ne sait pas calculer : sa facture serait donc fausse. Si cela ne concerne pas votre logement, saisissez les prix à la main.
urdb-missing = Ce n’est pas une fiche URDB complète : il manque { $field }. Téléchargez-la en JSON avec detail=full.
urdb-malformed = Le champ { $field } de la fiche est illisible : { $cause }. Retéléchargez la fiche.
urdb-no-such-period = Un calendrier cite la période { $period }, absente du champ { $field }. Retéléchargez la fiche.
urdb-tiers-out-of-order = Chaque tranche, sauf la dernière, doit avoir un max supérieur à celui de la précédente. Saisissez les prix à la main.
urdb-mixed-tiers = des tranches à la fois en « kWh » et en « kWh daily »
urdb-two-minimums = deux montants minimaux différents
urdb-tiered-export = un prix de vente qui varie selon la tranche
urdb-demand-unit = des frais de pointe par « { $unit } »
urdb-demand-tiers = des tranches dans son champ { $field }
