audit-discard-title = Remplacer cet audit ?
audit-discard-unsaved =
    { $here ->
        [one] Cet audit de { $here } appareil a des modifications non enregistrées dans un fichier.
       *[other] Cet audit de { $here } appareils a des modifications non enregistrées dans un fichier.
    }
audit-discard-replace = Remplacer
audit-import-reading = Lecture : { $file }…
audit-import-failed = Impossible de lire { $file }, à cause d’un bogue de Parlour.
audit-import-title = Importer
audit-import-clipboard = le presse-papiers
audit-import-counts =
    Dans { $file }, il y a { $count ->
        [one] { $count } appareil qui consomme
       *[other] { $count } appareils qui consomment
    } { $energy } par an. { $here ->
        [0] Votre logement n’a encore aucun appareil.
        [one] Votre logement a { $here } appareil.
       *[other] Votre logement a { $here } appareils.
    }
audit-import-own = Les lignes trouvées dans { $file } ont été exportées de Parlour. { $matched }
audit-import-update = Mettre à jour
audit-import-columns = Colonnes
audit-import-add = Les ajouter
audit-import-replace = Tout remplacer
audit-import-cancel = Annuler
audit-import-not-yet = Le tableau ne peut pas encore être lu.
audit-import-mend = Rien n’a été importé. Corrigez les lignes dans { $file }, puis réessayez.
audit-import-map = Dites ce que contient chaque colonne dans { $file }, ou ignorez-la.
audit-pasted =
    { $count ->
        [one] Appareil collé : { $name }, { $power }.
       *[other] { $count } appareils collés, dont le premier : { $name }, { $power }.
    }

audit-cell-kept =
    { $field ->
        [name] { $name } garde son nom. { $reason }
        [power] { $name } garde sa puissance. { $reason }
        [hours] { $name } garde ses heures. { $reason }
        [quantity] { $name } garde sa quantité. { $reason }
        [days] { $name } garde ses jours. { $reason }
        [standby] { $name } garde sa veille. { $reason }
        [start] { $name } garde son heure de début. { $reason }
        [duty] { $name } garde son taux de marche. { $reason }
        [months] { $name } garde ses mois. { $reason }
        [kind] { $name } garde son type. { $reason }
       *[wait] { $name } ne change pas. { $reason }
    }
audit-cell-doubted = { $name } : { $doubt }

audit-sum-a-year = { $sum } par an
audit-usual-hours-source = Les horaires habituels sont ceux que le NREL retient par défaut pour les logements américains (ANSI/RESNET/ICC 301 et Building America), et les profils standard allemands du BDEW pour le chauffage et pour un foyer entier.
audit-heading-name = Appareil
audit-heading-power = kW
audit-heading-hours = Heures
audit-heading-quantity = Qté
audit-heading-days = Jours
audit-heading-standby = Veille W
audit-heading-start = Début
audit-heading-duty = Taux
audit-heading-months = Mois
audit-heading-kind = Type
audit-heading-wait = Décalable

audit-unnamed = Mon appareil
audit-ask-label = Énergie sur l’étiquette
audit-ask-hours = Heures par jour
audit-ask-cycles = Cycles par semaine
audit-ask-quantity = Quantité
audit-ask-days = Jours par an
audit-ask-months = Mois d’usage
audit-ask-duty = Taux de marche
audit-ask-standby = Veille en watts
audit-ask-start = Début habituel
audit-hint-power = 1,5 ou 1500 W
audit-hint-hours = 3 ou 45 min
audit-hint-cycles = 3, ou 10 par mois
audit-hint-not-needed = inutile
audit-hint-days = ou 5/semaine
audit-hint-months = tous, ou nov.-mars
audit-hint-duty = 100 %
audit-hint-start = variable
audit-unit-kw-estimate = kW, estimation
audit-unit-h-estimate = h, estimation
audit-note-average-hours = Ces heures sont une moyenne sur toute l’année.
audit-note-label = L’étiquette énergie suffit : 250 kWh par an, 0,9 kWh par cycle.
audit-note-cycle = C’est l’énergie d’un cycle. Pour une année, ajoutez « par an ».
audit-note-no-hours = L’étiquette donne l’énergie ; les heures, juste la durée d’un usage.
audit-details = Quantité, jours, mois, type, etc.
audit-typical-standby = Mettre une veille typique de { $watts } W
audit-days-beside-cycles = Les cycles donnent déjà la fréquence. Laissez les jours vides.
audit-lack-price = Saisissez le prix du kWh
audit-lack-all = Choisissez un appareil, ou saisissez puissance et heures
audit-lack-power = Saisissez sa puissance
audit-lack-hours = Saisissez ses heures par jour
audit-lack-cycles = Saisissez ses cycles par semaine
audit-lack-mend =
    { $field ->
        [name] Corrigez le nom
        [power] Corrigez la puissance
        [hours] Corrigez les heures par jour
        [cycles] Corrigez les cycles par semaine
        [quantity] Corrigez la quantité
        [days] Corrigez les jours
        [standby] Corrigez les watts en veille
        [start] Corrigez l’heure de début
        [duty] Corrigez le taux de marche
       *[months] Corrigez les mois
    }
audit-add-needs-figures = Saisissez d’abord ses chiffres.
audit-working-in-months = { $sum } ({ $months })
audit-working-and-standby = { $sum }, plus la veille

audit-kind-is = Type : { $kind }
audit-kind-that-waits = Type : { $kind }, décalable
audit-kind-button = Type : { $kind }…
audit-kind-title = Type d’appareil
audit-kind-explained = Le type donne ses conseils et ses horaires habituels. Vos chiffres ne changent pas.
audit-kind-search = Chercher un type
audit-kind-other = Autre : aucun de ceux-ci
audit-wait-explained = Son usage peut être décalé en heures creuses.

audit-invitation = Ajoutez-les un par un, importez un tableau, ou copiez ses lignes et collez-les ici : un nom, une puissance et des heures par jour.
audit-show-figures = Chiffres
audit-show-habits = Type et horaires
audit-show-chart = Graphique, conseils
audit-estimate-mark = ~ signale une estimation.
audit-heading-power-or-label = kW ou étiq.
audit-heading-month = Par mois
audit-heading-year = Par an
audit-cell-any-time = libre
audit-cell-all-months = tous
audit-column-meaning =
    { $column ->
        [name] nom
        [power] puissance en kW
        [hours] heures par jour
        [quantity] quantité
        [days] jours par an
        [standby] veille en watts
        [start] heure de début habituelle
        [duty] taux de marche
        [months] mois d’usage
        [kind] type
        [wait] décalable
        [energy] kWh par an
        [month] coût par mois
        [year] coût par an
       *[remove] retirer
    }
audit-ranking-empty = Rien ici ne coûte encore quoi que ce soit.

audit-trial-now = Actuellement : { $power } pendant { $hours }.
audit-trial-now-label = Actuellement : { $label }.
audit-trial-estimates = { $now } Les chiffres ci-dessous sont des estimations pour « { $kind } ».

audit-full = Un audit contient au plus 10 000 appareils. Regroupez ceux qui se ressemblent sur une ligne, avec une quantité.
audit-costs = { $day } par jour, { $month } par mois, { $year } par an ({ $energy })
audit-tip = { $action } : { $sum } d’économie par an.
audit-tip-replace = Remplacer « { $name } » par « { $new } », environ { $power }
audit-tip-shift = Lancer « { $name } » à { $start }
audit-tip-unplug = Couper « { $name } » à la prise

audit-payback-never = n’est jamais rentabilisé
audit-payback-at-once = est rentabilisé tout de suite
audit-payback-century = met plus de 100 ans à être rentabilisé
audit-payback-months =
    { $months ->
        [one] est rentabilisé en { $months } mois au plus
       *[other] est rentabilisé en { $months } mois au plus
    }
audit-payback-years = est rentabilisé en { $years } ans

audit-bill-explained = La liste explique toute la facture, soit { $real }.
audit-bill-unexplained = La liste explique { $listed } sur les { $real } de la facture. Le reste, soit { $gap }, est inexpliqué et coûte environ { $sum } par an.
audit-bill-exceeded = La liste totalise { $listed }, soit { $gap } de plus que les { $real } de la facture. Des puissances ou des heures sont trop élevées, ou la facture date d’une saison calme.
