bill-energy = Energy
bill-standing = Standing charge
bill-demand = Demand charge
bill-minimum = Up to the minimum
bill-tax = Tax
bill-export = Export credit
