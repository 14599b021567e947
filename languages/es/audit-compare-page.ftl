compare-invitation-title = ¿Saldría más barata otra tarifa?
compare-invitation-own = Escribe primero los precios que pagas ahora, según tu factura. Luego añade cada oferta que quieras comparar con ellos.
compare-invitation-offer = Añade una oferta y mira cuánto pagaría tu casa con ella. Empieza como una copia de tu tarifa.
compare-enter-own = Escribir mi tarifa
compare-nothing-waits = Para ver cuánto ahorrarías usando aparatos de noche, añade en Aparato los aplazables, como un lavavajillas o un vehículo eléctrico.
compare-usual-hours = Usar cada aparato a las horas habituales de su tipo
compare-import = Importar una tarifa…
compare-report = Guardar informe imprimible…
compare-workbook = Guardar en Excel…
compare-ranked = { $number }.  { $name }
compare-ranked-spoken = { $name }: { $sum }, { $against }.
compare-yours-now = lo que tienes ahora
compare-edit = Editar precios
compare-by-month = La factura por meses, en { $currency }
compare-beside = Junto a la tuya: { $name }
compare-beside-name = La tarifa que se muestra junto a la tuya
compare-difference = Diferencia
compare-rounding = Cada cifra se redondea por separado, así que una diferencia puede variar en un céntimo.
compare-cell-spoken = { $name } { $sum }
compare-month-spoken = { $month }: { $sums }.
compare-chart-seasons = Un gráfico de la factura de cada mes. Con tu tarifa, el mes más caro es { $high }, con { $most }, y el más barato, { $low }, con { $least }.
compare-chart-even = Un gráfico de la factura de cada mes. Con tu tarifa, todos los meses cuestan { $sum }.
compare-chart-rival =
    { $count ->
        [0] { $seasons } { $name } no cuesta menos ningún mes.
        [12] { $seasons } { $name } cuesta menos todos los meses.
       *[other] { $seasons } { $name } cuesta menos en { $count } de los 12 meses.
    }
