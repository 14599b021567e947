### What Undo and Redo say in the audit.

# $what is one of the phrases below. "Undone: { $what }." will do.
audit-undid = Undid { $what }.
audit-redid = Redid { $what }.
audit-nothing-to-undo = There is nothing to undo.
audit-nothing-to-redo = There is nothing to redo.

## What was done. $name is an appliance or a tariff.

audit-deed-setting =
    { $field ->
        [name] changing the name of { $name }
        [power] changing the power of { $name }
        [hours] changing the hours of { $name }
        [quantity] changing the quantity of { $name }
        [days] changing the days of { $name }
        [standby] changing the standby of { $name }
        [start] changing the start of { $name }
        [duty] changing the duty of { $name }
        [months] changing the months of { $name }
        [kind] changing the kind of { $name }
       *[wait] changing whether { $name } can wait
    }
audit-deed-adding = adding { $name }
audit-deed-removing = removing { $name }
audit-deed-replacing = replacing { $name }
audit-deed-habit = the change to { $name }
audit-deed-reading = reading { $file }
audit-deed-import = the import
audit-deed-opening = opening a file
audit-deed-afresh = starting afresh
audit-deed-entering-real-bill = entering the real bill
audit-deed-real-bill = changing the real bill
audit-deed-paste = the paste
audit-deed-price = changing the price
audit-deed-hours = changing the assumed hours
audit-deed-importing = importing { $file }
audit-deed-tariff = changing the tariff
audit-deed-currency = changing the currency
audit-deed-adding-tariff = adding a tariff
audit-deed-removing-tariff = removing { $name }
audit-deed-adopting = making { $name } yours
audit-deed-removing-readings = removing the readings
audit-deed-adding-bill = adding a bill
audit-deed-changing-bill = changing a bill
audit-deed-removing-bill = removing a bill
