meter-on-line = Ligne { $line } : { $cause }
meter-inside = { $name }, dans le zip : { $cause }
meter-column-lettered = la colonne { $letter }
meter-column-twin = { $header } (colonne { $letter })
meter-the-values = les valeurs

meter-no-table = Il n’y a pas de relevés dans ce fichier : Parlour cherche des lignes ayant chacune une date, comme 2024-01-31 18:30, et un nombre. Si un tableur affiche ses dates comme des nombres tels que 45322,5, mettez-les au format date et réenregistrez.
meter-no-values = Il n’y a pas de relevés dans ce fichier, seulement leurs en-têtes. Retéléchargez-le pour d’autres dates.
meter-not-electricity = Ce fichier n’a pas de relevés d’électricité consommée, seulement de gaz ou d’autre chose. Téléchargez celui de l’électricité.
meter-is-prices = Ce fichier liste des prix, pas la consommation d’un logement. Ouvrez-le comme tarif.
meter-xml-foreign = Ce fichier XML n’a pas de relevés Green Button. Téléchargez celui des données de consommation ou par intervalle.
meter-zip-foreign = Ce zip n’a aucun fichier CSV ou Green Button avec des relevés d’électricité.

meter-zip-damaged = Le zip est endommagé, protégé par un mot de passe ou compressé de façon inhabituelle. Décompressez-le vous-même, et ouvrez son contenu.
meter-zip-too-many = Le zip contient plus de { $limit } fichiers. Décompressez-le vous-même, et ouvrez ceux qui ont des relevés.
meter-zip-too-large = Décompressé, le zip dépasse { $mebibytes } Mio, plus que Parlour ne peut lire. Téléchargez moins d’années à la fois.
meter-too-many = Il y a trop de relevés : un audit en contient au plus { $limit } dans chaque sens. Prenez moins d’années, ou des intervalles plus longs.
meter-too-many-registers = Le fichier a plus de { $limit } compteurs ou types de relevé. Prenez celui d’un seul logement.
meter-too-wide = Le tableau a plus de colonnes qu’un fichier de relevés.
meter-xml-damaged = Le XML est endommagé ou tronqué ici. Retéléchargez le fichier.
meter-xml-unlinked = Le fichier ne dit pas ce que mesurent ses relevés. Retéléchargez-le, ou prenez-le en CSV.
meter-nem12-heading = Un fichier NEM12 doit avoir ici un enregistrement 200, avec le raccordement, le suffixe, kWh ou Wh, et les minutes d’un intervalle. Retéléchargez le fichier.
meter-nem12-day = Ce jour du fichier NEM12 devrait avoir une date, { $count } valeurs et un indicateur de qualité. Retéléchargez le fichier.
meter-nem12-kind = Dans un fichier NEM12, un jour commence par 300, ce qui n’est pas le cas ici. Retéléchargez le fichier.
meter-nem12-quality = Cet enregistrement 400 cite des intervalles que le jour au-dessus n’a pas. Retéléchargez le fichier.
meter-not-a-number = « { $text } » n’est pas un nombre. Corrigez la cellule, ou videz-la pour laisser une lacune.
meter-not-a-time = « { $text } » n’est pas une date ou une heure que Parlour sait lire. Écrivez-la sous la forme 2024-01-31 18:30.
meter-no-time = Cette ligne a une valeur, mais pas d’heure. Donnez-lui-en une, ou supprimez-la.
meter-stray-cell = « { $text } » n’est sous aucun en-tête. Si c’est la fin d’un nombre à virgule, enregistrez le fichier avec des points-virgules entre les cellules.
meter-out-of-years = La date n’est pas dans les années { $first } à { $last }.
meter-bad-length = Ce relevé ne finit pas après son début, ou dure plus de { $days } jours. Corrigez ses heures.
meter-one-reading = Une heure seule ne dit pas combien dure son relevé. Ajoutez une colonne pour sa fin, ou prenez un fichier avec plus de relevés.
meter-lost-mark = { $text } dépasse de loin les autres valeurs, comme si son séparateur décimal avait disparu. C’est ce que fait un tableur réglé pour un autre pays. Utilisez le fichier tel qu’il a été téléchargé.

meter-ask-unit = Le fichier ne donne pas d’unité pour { $name } : kWh, Wh, kW ou W.
meter-ask-edge = Le fichier ne dit pas si une heure comme le { $time } est le début ou la fin de son relevé.
meter-ask-order = Le fichier ne montre pas si le jour ou le mois vient d’abord dans { $text }.
meter-other-order = Dans { $text }, le jour et le mois sont dans l’ordre inverse des dates précédentes.
meter-ask-notation = Le fichier ne montre pas si, dans { $text }, le signe sépare les décimales ou les milliers.
meter-ask-counting = Dans { $name }, les nombres ne font que croître : ce peut être l’index cumulé du compteur, ou la consommation de chaque intervalle.
meter-ask-which-column = La consommation pourrait être dans plusieurs colonnes : { $names }.
meter-ask-unknown-column = Parlour ne sait pas ce que sont les nombres dans { $name }, et ils peuvent changer le total.
meter-ask-value-column = Aucune colonne n’est reconnue comme celle de l’énergie consommée.
meter-ask-time-column = Aucune colonne n’est reconnue comme celle de la date.
meter-ask-rows = Les lignes mesurent des choses différentes, et on ne sait pas laquelle est le compteur du logement : { $labels }.
meter-no-such-rows = Aucune ligne n’est du type choisi.
meter-overlap = Les lignes { $one } et { $other } ont toutes deux un relevé pour le { $time }, comme si le fichier venait de plusieurs compteurs.
meter-too-much = { $energy } en { $length }, c’est plus qu’un logement ne peut consommer. L’unité est peut-être différente, les nombres sont peut-être des index cumulés, ou un tableur a pu supprimer un séparateur décimal.

meter-prices-which = Le prix pourrait être dans plusieurs colonnes : { $names }. N’en gardez qu’une.
meter-prices-order = { $cause } Écrivez les dates sous la forme 2024-01-31.
meter-prices-none = La liste a des heures, mais pas de prix.

meter-remark-repeated =
    { $count ->
        [one] Une heure figure deux fois, et n’est comptée qu’une fois.
       *[other] { $count } heures figurent deux fois, et ne sont comptées qu’une fois.
    }
meter-remark-total =
    { $count ->
        [one] Une ligne de total est ignorée.
       *[other] { $count } lignes de total sont ignorées.
    }
meter-remark-reset =
    { $count ->
        [one] L’index cumulé baisse une fois, comme lors d’un changement de compteur. Cet intervalle est une lacune.
       *[other] L’index cumulé baisse { $count } fois, comme lors d’une remise à zéro du compteur. Ces intervalles sont des lacunes.
    }
meter-remark-guessed-bill = Une facture n’a pas de voisine qui indique sa durée : elle est supposée aussi longue que la plupart des autres.
meter-remark-net = Les valeurs négatives sont prises pour de l’énergie injectée dans le réseau.
meter-remark-localised = Les heures sont passées au fuseau de cet ordinateur.
meter-remark-connections = Les raccordements { $meters } sont additionnés.
meter-remark-meters = Les { $count } compteurs électriques du fichier sont additionnés.
meter-remark-rows-left-out = Ces lignes sont ignorées : { $labels }.
meter-remark-columns-left-out = Ces colonnes sont ignorées : { $names }.
meter-remark-entry-left-out = Le fichier { $name } n’a pas de relevés d’électricité, et est ignoré.

meter-time = { $date } à { $hour }
meter-minutes =
    { $count ->
        [one] { $count } minute
        [60] 1 heure
       *[other] { $count } minutes
    }
meter-hours = { $count } heures
meter-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
meter-found-import = Du { $first } au { $last }, le logement a soutiré { $import } du réseau.
meter-found-export = Du { $first } au { $last }, le logement a injecté { $export } dans le réseau.
meter-found-both = Du { $first } au { $last }, le logement a soutiré { $import } du réseau et y a injecté { $export }.
meter-even =
    { $count ->
        [one] { $many } relevé de { $length }
       *[other] { $many } relevés de { $length }
    }
meter-uneven = { $many } relevés d’environ { $length }
meter-no-gaps = { $counted }, sans lacune.
meter-gaps =
    { $count ->
        [one] { $counted }, avec une lacune de { $missing }, du { $from } au { $to }.
       *[other] { $counted }, avec { $count } lacunes totalisant { $missing }. La plus longue va du { $from } au { $to }.
    }
meter-nothing-new = L’audit contient déjà tous ces relevés.
meter-overlaps-known = L’audit a déjà des relevés pour { $length } de cette période. Là, ce sont les plus fins qui comptent, ou sinon ceux de ce fichier, et rien n’est compté deux fois.

meter-read-green-button = Lu comme du XML Green Button.
meter-read-nem12 = Lu comme du NEM12, dont les heures sont en UTC+10 toute l’année.
meter-read-layout = Lu comme un tableau au format { $layout } : { $settings }.
meter-read-table = Lu comme un tableau : { $settings }.
meter-read-column =
    { $flow ->
        [labelled] soutirage ou injection dans { $names } selon { $direction }
        [export] injection dans { $names }
        [net] soutirage moins injection dans { $names }
       *[import] soutirage dans { $names }
    }
meter-read-energy = { $unit } par intervalle
meter-read-power = puissance moyenne en { $unit }
meter-read-running = index cumulés en { $unit }
meter-read-starts = les heures marquent le début
meter-read-ends = les heures marquent la fin
meter-read-order =
    { $order ->
        [day-first] jour avant le mois
       *[month-first] mois avant le jour
    }

meter-account = { $how } { $found } { $coverage }
meter-no-such-column = Aucun fichier de relevés n’a de colonne intitulée « { $header } ». Indiquez l’en-tête tel que le fichier l’écrit, ou la lettre de la colonne.
meter-not-a-filter = Écrivez EN-TÊTE=TEXTE, par exemple Compteur=12345.
meter-flag-columns = Précisez les colonnes avec --column time=EN-TÊTE, --column kwh=EN-TÊTE, --column export=EN-TÊTE ou --column ignore=EN-TÊTE.
meter-flag-unit = Précisez les valeurs avec --meter-unit kwh, wh, kw ou w, et --meter-values running si ce sont des index cumulés.
meter-flag-counting = Ajoutez --meter-values running ou --meter-values interval.
meter-flag-edge = Ajoutez --meter-times start ou --meter-times end.
meter-flag-order = Ajoutez --day-first ou --month-first.
meter-flag-notation = Ajoutez --meter-decimal point ou --meter-decimal comma.
meter-flag-rows = Choisissez les lignes à lire avec --meter-rows EN-TÊTE=TEXTE.
