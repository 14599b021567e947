page-appliance = Appareil
page-home = Chez moi
page-use = Ma conso
page-tariff = Tarif
page-compare = Comparer
page-what-if = Et si…
page-opening = Ouverture de votre audit…
page-no-report = Ajoutez d’abord un appareil ou des relevés de compteur.
page-lost = La lecture d’un fichier a échoué à cause d’un bogue de Parlour.
page-progress-readings = Relevés de compteur
page-status-no-appliances = Ajoutez un appareil, importez un tableau, ou collez des lignes d’un tableur.
page-status-appliance = Choisissez un appareil, ou saisissez le vôtre. Avec un fichier de relevés de votre fournisseur, commencez par « Ma conso ».
page-status-tariff = Recopiez les prix de votre facture. Les coûts se mettent à jour aussitôt.
page-status-compare = Chaque tarif est calculé sur la même année de votre logement.
page-wrong-tariff = Le tarif avait une saisie incorrecte, revenue à sa dernière valeur correcte.

quick-other-prices = Les autres prix de votre tarif comptent aussi.
quick-typical-price = Prix courant aux États-Unis. Le vôtre est sur votre facture.
quick-own-price = Abonnement, taxe : voir Tarif.
quick-added =
    { $count ->
        [one] Appareil ajouté : { $name }. Son usage coûte { $sum } par an.
       *[other] Appareil ajouté : { $name }. L’usage de vos { $count } appareils coûte { $sum } par an.
    }

home-total = Chez moi, sur un an
home-total-charged = Un an, avec frais et taxe
home-total-listed = Cette liste seule, sur un an
home-total-listed-charged = Cette liste seule, avec frais et taxe
home-mend-cell = Corrigez la cellule encadrée
ranking-title = Où va l’argent
ranking-title-listed = Dans votre liste
tips-no-better-model = « { $name } » coûte le plus : { $sum }. Parlour ne connaît de modèle plus économe pour aucun appareil de votre liste.
tips-none = Choisissez un appareil pour en essayer un nouveau modèle. Pour d’autres conseils, indiquez la veille ou un tarif à heures creuses.
what-if-no-hours = Votre tarif n’a pas d’heures creuses.
what-if-try-tariff = Essayer un autre tarif
what-if-hours-elsewhere = Votre tarif n’a pas d’heures creuses, mais une offre en a.
what-if-see-offers = Voir l’économie
what-if-done = { $sentence } La page « Chez moi » en tient compte.
what-if-done-beside-readings = { $sentence } La page « Chez moi » en tient compte. Comparer s’en tient à ce que votre compteur a mesuré.

audit-file-save = audit
audit-file-table = appareils
audit-file-report = rapport énergétique
audit-file-failed = La création du fichier a échoué à cause d’un bogue de Parlour.
audit-report-title = Ouvrir le rapport ?
audit-report-saved = Il est enregistré sous { $path }.
audit-report-open = L’ouvrir
audit-report-later = Plus tard
audit-report-no-program = Aucun programme n’a pu ouvrir { $path }. Ouvrez-le depuis votre navigateur ou votre tableur.

audit-tagline = Où va votre argent, et quel tarif choisir
audit-aim = Découvrez ce que coûte votre électricité, et comment payer moins.
audit-help-cost = Saisissez votre prix, un appareil, sa puissance et ses heures : le coût s’affiche aussitôt. Ajoutez des appareils dans « Chez moi » pour voir quoi remplacer d’abord. Les chiffres de la liste sont des estimations.
audit-help-use = Déposez le fichier de relevés de votre fournisseur, ou saisissez vos factures : « Ma conso » montre quand votre logement consomme, et sa consommation permanente.
audit-help-compare = Saisissez vos prix dans Tarif, puis chaque offre. Comparer les classe selon la facture d’une année, explique pourquoi, et enregistre un rapport. Rien ne quitte cet ordinateur.
audit-key-turn-the-page = Changer de page
audit-key-pick-from-the-list = Choisir dans la liste
audit-key-next-field-then-add = Champ suivant, puis ajouter
audit-key-move-in-the-table = Parcourir le tableau
audit-key-change-the-cell = Modifier la cellule
audit-key-put-the-cell-back = Restaurer la cellule
audit-key-sort-by-the-column = Trier selon la colonne
audit-key-remove-the-row = Retirer la ligne
