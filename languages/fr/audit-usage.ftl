stored-readings-expected = une liste de lignes de relevés
stored-readings-shape = « { $text } » n’est pas une ligne de relevés, qui comporte import ou export, une heure, des minutes et des wattheures.
stored-readings-years = Un relevé est hors des années { $first } à { $last }.
stored-readings-minutes = « { $text } » n’est pas la durée d’un relevé, qui va de 1 à { $most } minutes.
stored-readings-energy = « { $text } » n’est pas une valeur de 0 à { $most } wattheures, à trois décimales au plus.
stored-readings-order = Le relevé du { $time } n’est pas dans l’ordre.
stored-readings-overlap = Le relevé du { $time } en chevauche un autre, plus qu’un changement d’heure ne l’explique.
stored-readings-too-many = Il y a plus de { $limit } relevés dans un même sens.

usage-month-of-year = { $month } { $year }
usage-day = { $day } { $month }
usage-month-short-year = { $month } { $year }
usage-or-more = { $power } ou plus
usage-moment = { $date } à { $time }
usage-span = { $first } – { $last }
usage-watts = { $watts } W
usage-kilowatts = { $kilowatts } kW
usage-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
usage-hours = { $hours } heures
usage-days = { $days } jours

usage-totals-import = Sur la période ({ $period }), le logement a soutiré { $import } du réseau, soit { $daily } par jour.
usage-totals-both = Sur la période ({ $period }), le logement a soutiré { $import } du réseau, soit { $daily } par jour, et y a injecté { $export }.
usage-totals-export = Sur la période ({ $period }), le logement a injecté { $export } dans le réseau. Il n’y a aucun relevé de ce qu’il a soutiré : ajoutez un fichier qui en contient.
usage-covered-none = aucun relevé
usage-covered-whole = { $all } jours complets
usage-covered-part = { $days } j sur { $all }
usage-month-unread = { $month } : aucun relevé
usage-month-import = { $month } : { $import } en { $covered }
usage-month-export = { $month } : injection de { $export }
usage-month-both = { $month } : soutirage de { $import } et injection de { $export }, en { $covered }
usage-bills-spread = Une facture est répartie également sur ses jours.
usage-rhythm = L’heure la plus chargée est { $busy }, avec { $most } en moyenne, et la plus calme { $quiet }, avec { $least }.
usage-rhythm-even = Toutes les heures de la journée se ressemblent, avec { $power } en moyenne.

usage-always-on = La consommation permanente est d’environ { $power }. C’est { $share } de ce que soutire le logement, et cela coûte { $cost } par an.
usage-always-on-solar = La consommation permanente est d’environ { $power }. Elle coûte jusqu’à { $cost } par an, moins quand votre propre production la couvre.
usage-always-on-no-hours = La consommation permanente ne se voit qu’avec des relevés horaires ou plus fins.
usage-always-on-unclear = Ces relevés ne montrent pas la consommation permanente. Il faut trois jours entiers, et un logement qui soutire du réseau à chaque heure de la nuit, ce qui n’est pas toujours le cas avec une batterie.
usage-always-on-method = C’est le minimum que le logement soutire un jour ordinaire, estimé sur { $days } jours.
usage-always-on-method-solar = C’est le minimum que le logement soutire une nuit ordinaire, estimé sur { $days } nuits, car les panneaux le masquent le jour.
usage-always-on-causes = Les causes habituelles sont les réfrigérateurs et congélateurs, la ventilation, les pompes, la box, et tout ce qui reste en veille.
usage-typical-price = Le coût est calculé à un prix indicatif, tant que vous n’avez pas saisi votre tarif.

usage-explained-part = Vos appareils expliquent { $share } des relevés : { $listed } sur { $metered }. Le reste, soit { $rest }, n’est pas dans votre liste.
usage-explained-all = Vos appareils expliquent la totalité des relevés : { $listed }, pour { $metered } au compteur.
usage-explained-over = Vos appareils totalisent { $listed } sur la même période, soit { $rest } de plus que les { $metered } du compteur. Des puissances, des heures ou des mois d’usage sont surestimés.
usage-explained-solar = Vos appareils totalisent { $listed } sur la même période, soit { $share } des { $metered } du compteur. Le compteur ne voit pas ce que vous consommez de votre propre production : une liste complète donne donc davantage.

usage-gaps =
    { $count ->
        [one] Il y a une lacune de { $length }, sans relevés. Elle est ignorée, et non comptée comme zéro.
       *[other] Il y a { $gaps } lacunes sans relevés, totalisant { $length }. Elles sont ignorées, et non comptées comme zéro.
    }
usage-gap-days = { $period } ({ $length })
usage-gap-from = À partir du { $start } ({ $length })
usage-gaps-more =
    { $count ->
        [one] Une autre, pas plus longue que celles-ci
       *[other] { $gaps } autres, pas plus longues que celles-ci
    }

usage-bill-date-refused =
    Saisissez une date entre { $first } et { $last }, par exemple { $order ->
        [day-first] 31/1/2025 ou 31 janv. 2025
       *[month-first] 1/31/2025 ou 31 janv. 2025
    }.
usage-bill-too-much = C’est trop pour une facture. Saisissez au plus { $most } kWh.
usage-bill-backwards = Le dernier jour doit venir après le premier. Vérifiez les deux dates.
usage-bill-too-long = Une facture peut couvrir au plus { $days } jours. Vérifiez les années.
usage-bill-no-room = Un audit contient au plus { $limit } relevés, et celui-ci est plein.
usage-bill-overlaps-bill = Certains de ces jours sont déjà sur une de vos factures ({ $period }). Changez les dates ici, ou modifiez cette facture.
usage-bill-overlaps-readings = Les relevés de votre compteur couvrent déjà certains de ces jours, à partir du { $date }. Ne saisissez que les jours qui leur manquent.

usage-column-month = Mois
usage-column-import = Soutirage (kWh)
usage-column-export = Injection (kWh)
usage-column-covered = Jours relevés
usage-title-months = Mois par mois
usage-title-hours = Heure par heure
usage-title-always-on = En permanence
usage-title-explained = Ce qu’expliquent les appareils
usage-title-gaps = Lacunes
usage-key-part = Mois incomplet
usage-key-unread = Aucun relevé
usage-unread = aucun
