bill-energy = Energie
bill-standing = Grundpreis
bill-demand = Leistungspreis
bill-minimum = Bis zum Mindestbetrag
bill-tax = Steuer
bill-export = Einspeisevergütung
