tariff-chooser = Le tarif à modifier
tariff-mine-named = { $name } (le mien)
tariff-add = Ajouter un tarif
tariff-import = Importer…
tariff-save = Enregistrer…
tariff-adopt = En faire le mien
tariff-discard = Retirer
tariff-mend-first = Corrigez d’abord le champ signalé.
tariff-mend = Corrigez le champ signalé
tariff-year-own = Un an à mon tarif
tariff-year-other = Un an avec { $name }
tariff-nothing-title = Que consomme votre logement ?
tariff-nothing = Un tarif se calcule sur votre consommation. Le fichier de relevés de votre fournisseur donne la réponse la plus sûre ; une liste d’appareils donne une estimation.
tariff-nothing-file = Ouvrir des relevés…
tariff-nothing-appliance = Ajouter un appareil
tariff-see-ranking = Voir le classement
tariff-add-offer = Ajouter une offre à comparer
tariff-currency = Symbole monétaire
tariff-added = Ce tarif est une copie du vôtre. Nommez-le, et modifiez ce qui diffère.
tariff-removed = Tarif « { $name } » retiré. « Annuler » le remet.
tariff-former = Mon ancien tarif
tariff-adopted = « { $name } » est maintenant votre tarif.
tariff-imported-own = Tarif « { $name } » importé : c’est maintenant le vôtre.
tariff-imported =
    { $count ->
        [one] Tarif « { $name } » importé.
       *[other] { $count } tarifs importés.
    }
tariff-other-currency-title = Une autre devise
compare-working = Calcul de l’année…
compare-failed = Le calcul de l’année a échoué à cause d’un bogue de Parlour.

breakdown-year = Par an
breakdown-mine = Le mien
breakdown-this = Celui-ci
breakdown-total = Total
breakdown-co2 = CO2
breakdown-kg = { $kg } kg
breakdown-saving =
    { $way ->
        [saves] Ce tarif économise { $sum } par an.
        [costs] Ce tarif coûte { $sum } de plus par an.
       *[same] Ce tarif ne change rien.
    }
breakdown-row = { $name } : { $cells }

prices-through-a-month = Prix au fil du mois. Tirets : votre conso.
prices-through-a-day = Prix au fil du jour. Tirets : votre conso.
prices-around-the-clock = Le prix du kWh sur 24 heures.
prices-listed = Le prix moyen de la liste sur 24 heures.
prices-weekday = Prix en semaine. Tirets : le week-end.
prices-season = Les mois dont les prix sont affichés

prices-spoken = Graphique des prix. { $finding } Prix : { $prices }
prices-day-finding = Le kWh est le moins cher sur { $cheap }, à { $least }, et le plus cher sur { $dear }, à { $most }.
prices-even-finding = Le kWh coûte { $price } toute la journée.
prices-week-finding = En semaine : { $weekday } Le week-end : { $weekend }
prices-tiers-finding =
    { $period ->
        [day] Vous consommez environ { $kwh } kWh par jour, ce qui atteint la tranche à { $price }.
       *[month] Vous consommez environ { $kwh } kWh par mois, ce qui atteint la tranche à { $price }.
    }
