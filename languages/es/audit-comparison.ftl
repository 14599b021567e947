compare-alone = Un año con tu tarifa cuesta { $sum }.
compare-switch = La tarifa más barata es { $name }. Te ahorraría { $sum } al año.
compare-stay = Tu tarifa es la más barata: cuesta { $sum } menos al año que { $name }.
compare-before-peaks = { $name } es la tarifa más barata solo sin contar su cargo por demanda. Para saberlo hacen falta lecturas por horas.
compare-tie = { $name } cuesta lo mismo que tu tarifa.
compare-move-and-stay = Si mantienes tu tarifa y pones lo aplazable en sus horas baratas, ahorrarías { $sum } al año.
compare-move-and-switch = Si eliges { $name } y pones lo aplazable en sus horas baratas, ahorrarías { $sum } al año.
compare-why-same = Cuesta lo mismo que la tuya.
compare-why-price =
    { $way ->
        [cheaper] Más barata porque el kWh sale de media a { $theirs }, frente a { $yours } con la tuya.
       *[dearer] Más cara porque el kWh sale de media a { $theirs }, frente a { $yours } con la tuya.
    }
compare-why-its-hours =
    { $way ->
        [cheaper] Más barata porque el { $share } de tu consumo cae en sus horas más baratas: el kWh sale de media a { $theirs }, frente a { $yours } con la tuya.
       *[dearer] Más cara porque el kWh sale de media a { $theirs }, frente a { $yours } con la tuya, con el { $share } de tu consumo en sus horas más baratas.
    }
compare-why-your-hours =
    { $way ->
        [cheaper] Más barata porque el kWh sale de media a { $theirs }, frente a { $yours } con la tuya, en cuyas horas más baratas cae el { $share } de tu consumo.
       *[dearer] Más cara porque el { $share } de tu consumo cae en las horas más baratas de la tuya: el kWh saldría de media a { $theirs }, frente a { $yours } ahora.
    }
compare-why-standing =
    { $way ->
        [cheaper] Más barata sobre todo porque su cargo fijo supone { $sum } menos al año.
       *[dearer] Más cara sobre todo porque su cargo fijo supone { $sum } más al año.
    }
compare-why-demand =
    { $way ->
        [cheaper] Más barata sobre todo porque tus picos cuestan { $sum } menos al año.
       *[dearer] Más cara sobre todo porque tus picos cuestan { $sum } más al año.
    }
compare-why-minimum =
    { $way ->
        [cheaper] Más barata sobre todo porque pagarías { $sum } menos al año para llegar a una factura mínima.
       *[dearer] Más cara sobre todo porque pagarías { $sum } más al año para llegar a su factura mínima.
    }
compare-why-tax =
    { $way ->
        [cheaper] Más barata sobre todo porque sus impuestos suponen { $sum } menos al año. Comprueba que has indicado los de ambas.
       *[dearer] Más cara sobre todo porque sus impuestos suponen { $sum } más al año. Comprueba que has indicado los de ambas.
    }
compare-why-export =
    { $way ->
        [cheaper] Más barata sobre todo porque tus excedentes te dan { $sum } más al año.
       *[dearer] Más cara sobre todo porque tus excedentes te dan { $sum } menos al año.
    }
compare-moved = Con { $names } en sus horas más baratas: { $sum } al año, es decir, { $less } menos.
compare-moving-is-idle = Cambiar de hora { $names } no ahorraría más: según tu lista o tus lecturas, ya aprovechas sus horas más baratas.
compare-more-loads = { $more } más
compare-waiting-hours = Se supone que un aparato sin hora de inicio funciona ahora a las horas habituales de su tipo, y puede que algunas ya sean baratas.
compare-no-peaks = Su cargo por demanda solo se cuenta donde hay lecturas por horas, así que costaría más.
compare-unlisted = Su lista no tiene precio para el { $share } de tu consumo, al que se aplica la media de la lista para esa hora del día.
compare-days-not-read = Ninguno de sus días «{ $name }» cae dentro de tus lecturas. Indica los de esas mismas fechas.
compare-export-unpaid = No tiene precio para los excedentes, así que los tuyos no te dan nada.
compare-typical-price = Su precio es solo uno típico. Escribe el de tu factura.
compare-on-readings = Esto se basa en las lecturas de tu contador: { $days } días, del { $first } al { $last }.
compare-on-part =
    Esto se basa en parte de un año: { $days ->
        [one] { $days } día
       *[other] { $days } días
    } de lecturas, del { $first } al { $last }. Se supone que el resto del año es parecido, así que la calefacción o el aire acondicionado de otras estaciones podrían cambiar el resultado.
compare-scaled = Los meses a los que les faltan días se completan en proporción, para formar un año entero.
compare-years = Un mes con lecturas de varios años cuenta como la media de ellos.
compare-timeless = Estas lecturas no indican las horas, así que se supone el día de un hogar típico.
compare-on-estimates =
    Esto se basa solo en estimaciones: { $count ->
        [one] el único aparato
       *[other] los { $count } aparatos
    } de tu lista. Con las lecturas de tu contador saldrías de dudas.
compare-even-hours = Un aparato sin hora de inicio se reparte por igual a lo largo del día, lo que favorece a las tarifas con noches baratas.
compare-hangs-evening = La clasificación depende de las horas supuestas: si una quinta parte de tu consumo pasara a la tarde-noche, la tarifa más barata sería { $name }.
compare-hangs-night = La clasificación depende de las horas supuestas: si una quinta parte de tu consumo pasara a la madrugada, la tarifa más barata sería { $name }.
compare-my-tariff = Mi tarifa
compare-numbered-tariff = Tarifa { $number }
compare-too-many = En una auditoría caben hasta { $most } tarifas, con { $prices } precios de lista entre todas. Quita antes una.
