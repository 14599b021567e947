bill-energy = Énergie
bill-standing = Abonnement
bill-demand = Frais de pointe
bill-minimum = Complément au minimum
bill-tax = Taxe
bill-export = Crédit d’injection
