bill-energy = Energía
bill-standing = Cargo fijo
bill-demand = Cargo por demanda
bill-minimum = Hasta el mínimo
bill-tax = Impuestos
bill-export = Abono por excedentes
