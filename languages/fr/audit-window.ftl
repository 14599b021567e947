page-new = Nouvel audit. { $status }
page-loaded = Audit chargé. { $status }
page-imported =
    { $count ->
        [one] { $count } appareil importé.
       *[other] { $count } appareils importés.
    }
page-no-export = Ajoutez d’abord un appareil.
page-status-home = Que remplacer d’abord ? { $answer }
page-status-what-if = Choisissez un conseil ou un appareil. Les économies sont calculées sur toute la facture.
page-progress =
    { $count ->
        [one] { $count } appareil, { $sum } par an
       *[other] { $count } appareils, { $sum } par an
    }
page-chooser = Page

audit-keys-pages = Ctrl+Page préc., suiv.
audit-keys-list = Haut, Bas, Entrée
audit-keys-enter = Entrée
audit-keys-arrows = Flèches
audit-keys-change = Taper, Entrée, F2
audit-keys-escape = Échap
audit-keys-delete = Suppr

meter-face-month = par mois
meter-face-day = par jour
meter-face-energy = kWh par an
meter-face-spoken = { $caption } : { $costs }

quick-title = Que coûte cet appareil ?
quick-pointed = { $kind }. Appuyez sur Entrée pour choisir cet appareil.
quick-name = Appareil
quick-name-hint = Cherchez, ou nommez le vôtre
quick-found = Entrée choisit « { $kind } ». Tab garde le nom que vous avez tapé.
quick-power = Puissance en kW
quick-caption = { $name }, sur un an
quick-add = Ajouter chez moi
quick-calendar = 1 an = 365 jours ; 1 mois = 1/12 d’année.
quick-lack = { $lack }.
quick-picked = { $kind } : ce sont des estimations. Saisissez vos chiffres si vous les connaissez.
picker-matches = Résultats
picker-title = Appareils courants
picker-note = Des estimations de départ, et ce que chacun vous coûterait par an.
picker-figures = { $power }, { $hours } h par jour

home-add = Ajouter un appareil
home-empty = Votre logement n’a pas encore d’appareil
home-total-carbon = { $total } · { $kg } kg CO2
home-spoken = Vos appareils reviennent à { $costs }. { $answer }
home-chooser = Ce qui est affiché
ranking-others = { $count } autres
ranking-finding = Les appareils par coût annuel. « { $name } » coûte le plus : { $sum }, soit { $share } du total.
ranking-finding-saving = Les appareils par coût annuel. « { $name } » coûte le plus : { $sum }, soit { $share } du total. Économie possible sur cette somme : { $saving }.
ranking-bar = { $name } : { $sum } par an, { $share }
ranking-key = économie possible
tips-answer = { $name } : un modèle économe ferait gagner environ { $sum } par an.
tips-no-appliances = Ajoutez vos appareils, et la réponse s’affichera ici.
tips-title = Que remplacer d’abord ?
tips-list = Toutes les économies, la plus grosse d’abord :
tips-a-year = par an
tips-replace = Remplacer par : { $new }
tips-shift = Lancer à { $start }
tips-unplug = Couper à la prise

cell-remove = Retirer { $name }
cell-name = Nom : { $name }
cell-value = { $name }, { $column } : { $value }
cell-estimate = { $name }, { $column } : { $value }, une estimation
cell-doubted = { $cell }. { $doubt }
cell-entry = { $name }, { $column }
cell-sort = Trier par { $column }
cell-removed = Appareil retiré : { $name }. « Annuler » le remet.

what-if-bill-days-hint = un mois
what-if-no-bill = La liste totalise { $monthly } par mois. Une vraie facture montre ce qu’elle oublie.
what-if-title = Et si je le remplaçais ?
what-if-chooser = Appareil à tester
what-if-constant = Il tourne jour et nuit : impossible de le décaler en heures creuses.
what-if-no-cheaper-start = Aucune autre heure de début ne réduit son coût.
what-if-shift =
    { $way ->
        [saves] Le lancer à { $start } économise { $sum } par an.
        [costs] Le lancer à { $start } coûte { $sum } de plus par an.
       *[same] Le lancer à { $start } ne change rien.
    }
what-if-shift-button = Lancer à { $start }
what-if-unplug =
    { $way ->
        [saves] Le couper à la prise économise { $sum } par an.
        [costs] Le couper à la prise coûte { $sum } de plus par an.
       *[same] Le couper à la prise ne change rien.
    }
what-if-unplug-button = Le couper
trial-saving =
    { $way ->
        [saves] Cela économise { $sum } par an.
        [costs] Cela coûte { $sum } de plus par an.
       *[same] Cela ne change rien.
    }
trial-pays-back =
    { $way ->
        [saves] Cela économise { $sum } par an, et l’achat { $payback }.
        [costs] Cela coûte { $sum } de plus par an, et l’achat { $payback }.
       *[same] Cela ne change rien, et l’achat { $payback }.
    }
trial-replaced =
    { $way ->
        [saves] Appareil remplacé : { $name }. Cela économise { $sum } par an.
        [costs] Appareil remplacé : { $name }. Cela coûte { $sum } de plus par an.
       *[same] Appareil remplacé : { $name }. Cela ne change rien.
    }
trial-no-power = Saisissez la puissance d’un modèle neuf.
trial-mend = Corrigez le champ signalé.
trial-replace = Le remplacer chez moi
trial-no-figures = Saisissez d’abord les chiffres d’un modèle neuf.
trial-power = Puiss. (neuf)
trial-hours = Heures/jour (neuf)
trial-standby = Veille (neuf)
trial-price = Prix unitaire
trial-price-hint = pour le bilan
trial-balance =
    { $way ->
        [behind] Après { $years } ans, vous perdez { $sum }.
       *[ahead] Après { $years } ans, vous gagnez { $sum }.
    }
trial-balance-unpriced =
    { $way ->
        [behind] Après { $years } ans, vous perdez { $sum }, hors prix d’achat.
       *[ahead] Après { $years } ans, vous gagnez { $sum }, hors prix d’achat.
    }
trial-now = auj.

compare-against =
    { $way ->
        [saves] { $sum } de moins par an
        [costs] { $sum } de plus par an
       *[same] ne change rien
    }
audit-picture-currency = €
