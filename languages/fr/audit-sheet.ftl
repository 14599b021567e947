sheet-no-power-column = L’en-tête n’a pas de colonne pour la puissance. Ajoutez-en ou renommez-en une : kw ou watts, ou kwh_per_year pour une étiquette énergie.
sheet-no-power = Cette cellule est vide. Saisissez une puissance, ou l’énergie indiquée sur l’étiquette.
sheet-no-hours = Cette cellule est vide. Saisissez la durée de fonctionnement, de 0 à 24 heures par jour.
sheet-power-has-no-unit = { $text } est ambigu : ce peut être des watts ou des kilowatts. Intitulez la colonne kw ou watts.
sheet-label-has-no-unit = { $text } n’a pas d’unité. Intitulez la colonne kwh_per_year ou kwh_per_cycle.
sheet-duty-unclear = { $text } pourrait être une fraction, mais d’autres valeurs de cette colonne sont des pourcentages. Écrivez-le avec le signe %.
sheet-columns-differ = Cette colonne indique { $here }, mais une autre indique { $there }. Corrigez ou videz l’une des deux cellules.
sheet-daily-or-each-use = L’appareil sert plusieurs fois par jour : ce peut donc être la durée par jour ou par usage. Intitulez la colonne hours_per_use ou minutes_per_use, ou ignorez le nombre d’usages.
sheet-row-of-units = Cette ligne n’a pas de nombres. Si elle donne les unités, supprimez-la et intitulez la colonne de puissance kw ou watts.

sheet-row-is-heading = Cette ligne n’a ni puissance ni heures : prise pour un titre, elle a été ignorée.
sheet-row-is-header = Cette ligne répète l’en-tête : elle a été ignorée.
sheet-row-is-sum = Cette ligne fait le total d’autres lignes : elle a été ignorée.
sheet-row-under-total = Cette ligne est sous le total, et il lui manque la puissance ou les heures : elle a été ignorée.
sheet-days-unclear =
    { $period ->
        [week] Ces valeurs sont lues comme des jours par an, mais aucune ne dépasse 7. Si ce sont des jours par semaine, donnez à la colonne le rôle days_per_week.
       *[month] Ces valeurs sont lues comme des jours par an, mais aucune ne dépasse 31. Si ce sont des jours par mois, donnez à la colonne le rôle days_per_month.
    }
sheet-uses-uncounted = Rien n’indique sa fréquence d’usage : il compte donc une fois par jour. Ajoutez une colonne cycles_per_week.
sheet-energy-as-label = Il manque à cette ligne la puissance ou les heures : cette valeur est donc prise pour son étiquette énergie.
sheet-energy-of-each = Cette valeur est comptée pour chacun des { $count }. Si elle vaut pour l’ensemble, mettez la quantité à 1.
sheet-energy-differs = Les autres chiffres de la ligne donnent { $ours } par an, et comptent à la place de cette valeur.
sheet-energy-differs-in-more =
    { $more ->
        [0] { $cause }
        [one] { $cause } Une autre ligne diffère aussi.
       *[other] { $cause } { $more } autres lignes diffèrent aussi.
    }
sheet-updated =
    Appareils rapprochés des vôtres par leur nom : { $unchanged ->
        [one] { $unchanged } identique
       *[other] { $unchanged } identiques
    }, { $changed ->
        [one] { $changed } modifié
       *[other] { $changed } modifiés
    } et { $added ->
        [one] { $added } nouveau
       *[other] { $added } nouveaux
    }.

sheet-role-field =
    { $field ->
        [name] Appareil
        [power] Puissance en kW
        [quantity] Quantité
        [standby] Veille en watts
        [start] Heure de début
        [duty] Taux de marche
        [months] Mois d’usage
        [kind] Type
       *[wait] Décalable
    }
sheet-role-watts = Puissance en watts
sheet-role-power = Puissance avec unité
sheet-role-label = Énergie avec unité
sheet-role-wh = Wh par jour
sheet-role-kwh =
    { $per ->
        [use] kWh par cycle
        [day] kWh par jour
        [month] kWh par mois
       *[year] kWh par an
    }
sheet-role-hours =
    { $per ->
        [use] Heures par usage
        [day] Heures par jour
        [week] Heures par semaine
        [month] Heures par mois
       *[year] Heures par an
    }
sheet-role-minutes =
    { $per ->
        [use] Minutes par usage
       *[day] Minutes par jour
    }
sheet-role-days =
    { $per ->
        [week] Jours par semaine
        [month] Jours par mois
       *[year] Jours par an
    }
sheet-role-cycles =
    { $per ->
        [day] Cycles ou usages par jour
        [week] Cycles ou usages par semaine
        [month] Cycles ou usages par mois
       *[year] Cycles ou usages par an
    }

sheet-kw-or-watts = kw (ou watts)
