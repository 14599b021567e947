compare-invitation-title = Un autre tarif serait-il moins cher ?
compare-invitation-own = Saisissez d’abord vos prix actuels, d’après votre facture. Ajoutez ensuite chaque offre que vous voulez leur comparer.
compare-invitation-offer = Ajoutez une offre pour voir ce que vous paieriez avec elle. Votre tarif sert de point de départ.
compare-enter-own = Saisir mon tarif
compare-nothing-waits = Pour voir ce que vous gagneriez à faire tourner des appareils la nuit, ajoutez dans Appareil ceux qui sont décalables, comme un lave-vaisselle ou une voiture.
compare-usual-hours = Faire tourner chaque appareil aux horaires habituels de son type
compare-import = Importer un tarif…
compare-report = Créer un rapport à imprimer…
compare-workbook = Créer un classeur…

compare-ranked = { $number }.  { $name }
compare-ranked-spoken = { $name } : { $sum }, { $against }.
compare-yours-now = votre tarif actuel
compare-edit = Modifier les prix

compare-by-month = La facture par mois, en { $currency }
compare-beside = Face au vôtre : { $name }
compare-beside-name = Le tarif affiché face au vôtre
compare-difference = Écart
compare-rounding = Chaque montant est arrondi à part : un écart peut être faux d’un centime.
compare-cell-spoken = { $name } { $sum }
compare-month-spoken = { $month } : { $sums }.

compare-chart-seasons = Graphique de la facture de chaque mois. Avec votre tarif, le mois le plus cher est { $high }, à { $most }, et le moins cher { $low }, à { $least }.
compare-chart-even = Graphique de la facture de chaque mois. Avec votre tarif, chaque mois coûte { $sum }.
compare-chart-rival =
    { $count ->
        [0] { $seasons } Le tarif « { $name } » n’est moins cher aucun mois.
        [12] { $seasons } Le tarif « { $name } » est moins cher tous les mois.
       *[other] { $seasons } Le tarif « { $name } » est moins cher { $count } mois sur 12.
    }
