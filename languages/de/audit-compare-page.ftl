compare-invitation-title = Wäre ein anderer Tarif günstiger?
compare-invitation-own = Gib zuerst die Preise von deiner Rechnung ein, die du jetzt zahlst. Füge dann jedes Angebot hinzu, das du damit vergleichen willst.
compare-invitation-offer = Füge ein Angebot hinzu und sieh, was dein Haushalt damit zahlen würde. Es beginnt als Kopie deines Tarifs.
compare-enter-own = Meinen Tarif eingeben
compare-nothing-waits = Was würde der Betrieb bei Nacht sparen? Füge unter „Gerät“ etwas hinzu, das warten kann, etwa einen Geschirrspüler oder ein E-Auto.
compare-usual-hours = Jedes Gerät läuft zu seinen typischen Zeiten
compare-import = Tarif importieren…
compare-report = Druckbericht speichern…
compare-workbook = Arbeitsmappe speichern…

compare-ranked = { $number }.  { $name }
compare-ranked-spoken = { $name }: { $sum }, { $against }.
compare-yours-now = dein jetziger Tarif
compare-edit = Preise ändern

compare-by-month = Die Rechnung je Monat, in { $currency }
compare-beside = Neben deinem: { $name }
compare-beside-name = Der Tarif, der neben deinem steht
compare-difference = Differenz
compare-rounding = Jeder Betrag ist für sich gerundet, daher kann eine Differenz um einen Cent abweichen.
compare-cell-spoken = { $name } { $sum }
compare-month-spoken = { $month }: { $sums }.

compare-chart-seasons = Ein Diagramm der Rechnung je Monat. In deinem Tarif ist der { $high } mit { $most } am teuersten und der { $low } mit { $least } am günstigsten.
compare-chart-even = Ein Diagramm der Rechnung je Monat. In deinem Tarif kostet jeder Monat { $sum }.
compare-chart-rival =
    { $count ->
        [0] { $seasons } „{ $name }“ ist in keinem Monat günstiger.
        [12] { $seasons } „{ $name }“ ist in jedem Monat günstiger.
       *[other] { $seasons } „{ $name }“ ist in { $count } der 12 Monate günstiger.
    }
