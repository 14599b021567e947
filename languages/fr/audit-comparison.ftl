compare-alone = Une année à votre tarif revient à { $sum }.
compare-switch = Le tarif le moins cher est « { $name } ». Vous économiseriez { $sum } par an.
compare-stay = Votre tarif est le moins cher : { $sum } par an de moins que « { $name } ».
compare-before-peaks = « { $name } » n’est le tarif le moins cher que hors frais de pointe. Il faut des relevés horaires pour trancher.
compare-tie = « { $name } » coûte autant que votre tarif.
compare-move-and-stay = En gardant votre tarif et en passant les usages décalables dans ses heures creuses, vous économiseriez { $sum } par an.
compare-move-and-switch = En prenant « { $name } » et en passant les usages décalables dans ses heures creuses, vous économiseriez { $sum } par an.

compare-why-same = Il revient au même que le vôtre.
compare-why-price =
    { $way ->
        [cheaper] Moins cher, car le kWh revient en moyenne à { $theirs }, contre { $yours } avec le vôtre.
       *[dearer] Plus cher, car le kWh revient en moyenne à { $theirs }, contre { $yours } avec le vôtre.
    }
compare-why-its-hours =
    { $way ->
        [cheaper] Moins cher, car ses heures les moins chères couvrent { $share } de votre consommation : le kWh revient en moyenne à { $theirs }, contre { $yours } avec le vôtre.
       *[dearer] Plus cher, car le kWh revient en moyenne à { $theirs }, contre { $yours } avec le vôtre ; ses heures les moins chères couvrent { $share } de votre consommation.
    }
compare-why-your-hours =
    { $way ->
        [cheaper] Moins cher, car le kWh revient en moyenne à { $theirs }, contre { $yours } avec le vôtre, dont les heures les moins chères couvrent { $share } de votre consommation.
       *[dearer] Plus cher, car les heures les moins chères de votre tarif couvrent { $share } de votre consommation : le kWh reviendrait en moyenne à { $theirs }, contre { $yours } aujourd’hui.
    }
compare-why-standing =
    { $way ->
        [cheaper] Moins cher, surtout parce que son abonnement coûte { $sum } de moins par an.
       *[dearer] Plus cher, surtout parce que son abonnement coûte { $sum } de plus par an.
    }
compare-why-demand =
    { $way ->
        [cheaper] Moins cher, surtout parce que vos pointes coûtent { $sum } de moins par an.
       *[dearer] Plus cher, surtout parce que vos pointes coûtent { $sum } de plus par an.
    }
compare-why-minimum =
    { $way ->
        [cheaper] Moins cher, surtout parce que vous paieriez { $sum } de moins par an pour atteindre une facture minimale.
       *[dearer] Plus cher, surtout parce que vous paieriez { $sum } de plus par an pour atteindre sa facture minimale.
    }
compare-why-tax =
    { $way ->
        [cheaper] Moins cher, surtout parce que sa taxe coûte { $sum } de moins par an. Vérifiez que la taxe est saisie pour les deux.
       *[dearer] Plus cher, surtout parce que sa taxe coûte { $sum } de plus par an. Vérifiez que la taxe est saisie pour les deux.
    }
compare-why-export =
    { $way ->
        [cheaper] Moins cher, surtout parce que votre injection rapporte { $sum } de plus par an.
       *[dearer] Plus cher, surtout parce que votre injection rapporte { $sum } de moins par an.
    }

compare-moved = Avec { $names } dans ses heures les moins chères : { $sum } par an, soit { $less } de moins.
compare-moving-is-idle = Décaler { $names } n’économiserait rien de plus : d’après votre liste ou vos relevés, ses heures les moins chères sont déjà utilisées.
compare-more-loads =
    { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }
compare-waiting-hours = Un appareil sans heure de début est supposé tourner actuellement aux horaires habituels de son type, dont certains sont peut-être déjà en heures creuses.

compare-no-peaks = Ses frais de pointe ne sont comptés que là où il y a des relevés horaires : il coûterait donc plus.
compare-unlisted = Sa liste n’a pas de prix pour { $share } de votre consommation ; cette part est comptée au prix moyen de la liste à la même heure.
compare-days-not-read = Aucun de ses jours « { $name } » ne tombe dans vos relevés. Indiquez ceux de la même période.
compare-export-unpaid = Il n’a pas de prix d’injection : ce que vous injectez ne rapporte rien.
compare-typical-price = Son prix n’est qu’un prix indicatif. Saisissez celui de votre facture.

compare-on-readings = Ce résultat repose sur les relevés de votre compteur : { $days } jours, du { $first } au { $last }.
compare-on-part =
    Ce résultat repose sur une partie de l’année : { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    } de relevés, du { $first } au { $last }. Le reste de l’année est supposé semblable : le chauffage ou la climatisation des autres saisons pourrait donc le changer.
compare-scaled = Les mois incomplets sont extrapolés pour faire une année entière.
compare-years = Un mois relevé sur plusieurs années compte pour leur moyenne.
compare-timeless = Ces relevés ne donnent pas les heures : le calcul suppose la journée d’un foyer ordinaire.
compare-on-estimates =
    Ce résultat ne repose que sur des estimations : { $count ->
        [one] le seul appareil
       *[other] les { $count } appareils
    } de votre liste. Les relevés de votre compteur le rendraient plus fiable.
compare-even-hours = Un appareil sans heure de début est réparti également sur la journée, ce qui avantage les nuits à bas prix.
compare-hangs-evening = Le classement dépend des horaires supposés : si un cinquième de votre consommation passait en soirée, le tarif le moins cher serait « { $name } ».
compare-hangs-night = Le classement dépend des horaires supposés : si un cinquième de votre consommation passait la nuit, le tarif le moins cher serait « { $name } ».

compare-my-tariff = Mon tarif
compare-numbered-tariff = Tarif { $number }
compare-too-many = Un audit contient au plus { $most } tarifs, et { $prices } prix listés en tout. Retirez d’abord un tarif.
