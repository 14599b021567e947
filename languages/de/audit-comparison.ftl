compare-alone = Ein Jahr kostet in deinem Tarif { $sum }.
compare-switch = „{ $name }“ ist am günstigsten. Du würdest { $sum } pro Jahr sparen.
compare-stay = Dein eigener Tarif ist am günstigsten, mit { $sum } pro Jahr Abstand zu „{ $name }“.
compare-before-peaks = „{ $name }“ ist nur ohne den Leistungspreis am günstigsten. Klären lässt sich das erst mit stündlichen Messwerten.
compare-tie = „{ $name }“ kostet so viel wie dein eigener Tarif.
compare-move-and-stay = Bleibst du bei deinem Tarif und verlegst alles, was warten kann, in die günstigen Stunden, sparst du { $sum } pro Jahr.
compare-move-and-switch = Wechselst du zu „{ $name }“ und verlegst alles, was warten kann, in die günstigen Stunden, sparst du { $sum } pro Jahr.

compare-why-same = Dieser Tarif kostet am Ende so viel wie deiner.
compare-why-price =
    { $way ->
        [cheaper] Günstiger, weil eine kWh im Schnitt { $theirs } kostet, bei deinem { $yours }.
       *[dearer] Teurer, weil eine kWh im Schnitt { $theirs } kostet, bei deinem { $yours }.
    }
compare-why-its-hours =
    { $way ->
        [cheaper] Günstiger, weil { $share } deines Verbrauchs in seine günstigsten Stunden fallen: Eine kWh kostet im Schnitt { $theirs }, bei deinem { $yours }.
       *[dearer] Teurer, weil eine kWh im Schnitt { $theirs } kostet, bei deinem { $yours }; in seine günstigsten Stunden fallen { $share } deines Verbrauchs.
    }
compare-why-your-hours =
    { $way ->
        [cheaper] Günstiger, weil eine kWh im Schnitt { $theirs } kostet, bei deinem { $yours }; in dessen günstigste Stunden fallen { $share } deines Verbrauchs.
       *[dearer] Teurer, weil { $share } deines Verbrauchs in die günstigsten Stunden deines eigenen Tarifs fallen: Eine kWh würde im Schnitt { $theirs } kosten statt jetzt { $yours }.
    }
compare-why-standing =
    { $way ->
        [cheaper] Günstiger vor allem, weil sein Grundpreis { $sum } pro Jahr niedriger ist.
       *[dearer] Teurer vor allem, weil sein Grundpreis { $sum } pro Jahr höher ist.
    }
compare-why-demand =
    { $way ->
        [cheaper] Günstiger vor allem, weil deine Lastspitzen { $sum } pro Jahr weniger kosten.
       *[dearer] Teurer vor allem, weil deine Lastspitzen { $sum } pro Jahr mehr kosten.
    }
compare-why-minimum =
    { $way ->
        [cheaper] Günstiger vor allem, weil du { $sum } pro Jahr weniger zahlen würdest, um einen Mindestbetrag zu erreichen.
       *[dearer] Teurer vor allem, weil du { $sum } pro Jahr mehr zahlen würdest, um seinen Mindestbetrag zu erreichen.
    }
compare-why-tax =
    { $way ->
        [cheaper] Günstiger vor allem, weil seine Steuer { $sum } pro Jahr niedriger ist. Prüfe, ob bei beiden die Steuer eingetragen ist.
       *[dearer] Teurer vor allem, weil seine Steuer { $sum } pro Jahr höher ist. Prüfe, ob bei beiden die Steuer eingetragen ist.
    }
compare-why-export =
    { $way ->
        [cheaper] Günstiger vor allem, weil deine Einspeisung { $sum } pro Jahr mehr einbringt.
       *[dearer] Teurer vor allem, weil deine Einspeisung { $sum } pro Jahr weniger einbringt.
    }

compare-moved = Verschiebst du { $names } in seine günstigsten Stunden, sind es { $sum } pro Jahr, also { $less } weniger.
compare-moving-is-idle = { $names } zu verschieben, würde nichts weiter sparen: Laut deiner Liste oder deinen Messwerten werden seine günstigsten Stunden schon genutzt.
compare-more-loads =
    { $more ->
        [one] 1 weiteres
       *[other] { $more } weitere
    }
compare-waiting-hours = Für ein Gerät ohne Startzeit wird angenommen, dass es derzeit zu den üblichen Zeiten seiner Art läuft, und manche davon sind vielleicht schon günstig.

compare-no-peaks = Sein Leistungspreis zählt nur dort, wo es stündliche Messwerte gibt; er würde also mehr kosten.
compare-unlisted = Seine Liste hat für { $share } deines Verbrauchs keinen Preis; dafür gilt der Durchschnitt der Liste zu dieser Tageszeit.
compare-days-not-read = Keiner seiner Tage der Art „{ $name }“ fällt in die Zeit deiner Messwerte. Trage die aus diesem Zeitraum ein.
compare-export-unpaid = Er hat keine Einspeisevergütung, deine Einspeisung bringt also nichts ein.
compare-typical-price = Sein Preis ist nur ein typischer Wert. Gib den von deiner Rechnung ein.

compare-on-readings = Das beruht auf den Messwerten deines Zählers: { $days } Tage, vom { $first } bis zum { $last }.
compare-on-part =
    Das beruht auf einem Teil des Jahres: { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    } mit Messwerten, vom { $first } bis zum { $last }. Der Rest des Jahres wird als ähnlich angenommen; Heizen oder Kühlen in anderen Jahreszeiten könnte das Ergebnis also ändern.
compare-scaled = Monate mit fehlenden Tagen werden hochgerechnet, damit ein ganzes Jahr entsteht.
compare-years = Ein Monat, der in mehreren Jahren gemessen wurde, zählt mit deren Durchschnitt.
compare-timeless = Diese Messwerte nennen keine Uhrzeiten, daher wird der Tagesverlauf eines üblichen Haushalts angenommen.
compare-on-estimates =
    Das beruht nur auf Schätzungen: auf { $count ->
        [one] dem einen Gerät
       *[other] den { $count } Geräten
    } in deiner Liste. Die Messwerte deines Zählers brächten Gewissheit.
compare-even-hours = Ein Gerät ohne Startzeit wird gleichmäßig über den Tag verteilt; das lässt günstigen Nachtstrom besser aussehen.
compare-hangs-evening = Die Rangfolge hängt an den angenommenen Zeiten: Wanderte ein Fünftel deines Verbrauchs in den Abend, wäre „{ $name }“ am günstigsten.
compare-hangs-night = Die Rangfolge hängt an den angenommenen Zeiten: Wanderte ein Fünftel deines Verbrauchs in die Nacht, wäre „{ $name }“ am günstigsten.

compare-my-tariff = Mein Tarif
compare-numbered-tariff = Tarif { $number }
compare-too-many = Ein Energiecheck fasst bis zu { $most } Tarife mit zusammen { $prices } Listenpreisen. Entferne zuerst einen.
