audit-undid = Deshecho: { $what }.
audit-redid = Rehecho: { $what }.
audit-nothing-to-undo = No hay nada que deshacer.
audit-nothing-to-redo = No hay nada que rehacer.
audit-deed-setting =
    { $field ->
        [name] cambiar el nombre de { $name }
        [power] cambiar la potencia de { $name }
        [hours] cambiar las horas de { $name }
        [quantity] cambiar la cantidad de { $name }
        [days] cambiar los días de { $name }
        [standby] cambiar el reposo de { $name }
        [start] cambiar el inicio de { $name }
        [duty] cambiar el factor de marcha de { $name }
        [months] cambiar los meses de { $name }
        [kind] cambiar el tipo de { $name }
       *[wait] cambiar si { $name } es aplazable
    }
audit-deed-adding = añadir { $name }
audit-deed-removing = quitar { $name }
audit-deed-replacing = sustituir { $name }
audit-deed-habit = el cambio en { $name }
audit-deed-reading = leer { $file }
audit-deed-import = la importación
audit-deed-opening = abrir un archivo
audit-deed-afresh = empezar de cero
audit-deed-entering-real-bill = escribir la factura real
audit-deed-real-bill = cambiar la factura real
audit-deed-paste = pegar
audit-deed-price = cambiar el precio
audit-deed-hours = cambiar las horas supuestas
audit-deed-importing = importar { $file }
audit-deed-tariff = cambiar la tarifa
audit-deed-currency = cambiar la moneda
audit-deed-adding-tariff = añadir una tarifa
audit-deed-removing-tariff = quitar { $name }
audit-deed-adopting = hacer de { $name } tu tarifa
audit-deed-removing-readings = quitar las lecturas
audit-deed-adding-bill = añadir una factura
audit-deed-changing-bill = cambiar una factura
audit-deed-removing-bill = quitar una factura
