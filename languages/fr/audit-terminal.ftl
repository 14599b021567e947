terminal-audit-warning = Attention : { $warning }
terminal-audit-no-price = Il manque le prix. Ajoutez = et le prix du kWh, par exemple =0,12.

terminal-audit-day = Par jour
terminal-audit-tariff = Tarif : { $prices }.
terminal-audit-calendar = Une année compte 365 jours, et un mois en est le douzième.
terminal-audit-estimates = Les chiffres marqués ~ sont des estimations ; ces heures-là sont des moyennes sur toute l’année.
terminal-audit-carbon = CO2 : { $kg } kg par an.
terminal-audit-second-tariff =
    { $way ->
        [saves] Le second tarif ({ $prices }) économise { $sum } par an.
        [costs] Le second tarif ({ $prices }) coûte { $sum } de plus par an.
       *[same] Le second tarif ({ $prices }) ne change rien.
    }
terminal-audit-tips = Par où commencer :

interview-welcome = Audit énergétique. Une année compte 365 jours, et un mois en est le douzième. Tapez `help` pour voir les commandes.
interview-price = Prix du kWh ? (Entrée pour { $typical }, un prix courant aux États-Unis)
interview-appliance = Appareil ? (un nom, ou `list` ; `quit` pour finir)
interview-power = { $name } : puissance en kW ?
interview-typical-power = { $name } : puissance en kW ? (Entrée pour une estimation de { $typical })
interview-hours = Heures par jour ?
interview-typical-hours = Heures par jour ? (Entrée pour { $typical }, une moyenne sur l’année)
interview-offer = { $message } Tapez `oui` pour prendre { $offer }.
interview-costs = { $name } coûte { $costs }.
interview-not-added = Cet appareil n’a pas été ajouté.
interview-no-such-number = La liste va de 1 à { $count }. Saisissez un numéro donné par `list`, ou un nom.

order-name-the-file = Indiquez le fichier, par exemple `{ $example }`.
order-list-empty = Rien ne correspond dans la liste. Tapez un nom pour saisir votre propre appareil.
order-list-note = Ce sont des estimations, et les heures par jour sont des moyennes sur toute l’année.
order-no-appliances = Il n’y a pas encore d’appareil. Saisissez-en d’abord un.
order-no-such-row = Désignez un appareil par son # dans `show`, de 1 à { $count }.
order-no-such-field = Les champs sont { $fields }. Indiquez-en un.
order-removed = Appareil retiré : { $name }.
order-replacing =
    { $way ->
        [saves] Remplacer « { $name } » par un modèle de { $power } économise { $sum } par an.
        [costs] Remplacer « { $name } » par un modèle de { $power } coûte { $sum } de plus par an.
       *[same] Remplacer « { $name } » par un modèle de { $power } ne change rien.
    }
order-replacing-pays-back =
    { $way ->
        [saves] Remplacer « { $name } » par un modèle de { $power } économise { $sum } par an, et l’achat { $payback }.
        [costs] Remplacer « { $name } » par un modèle de { $power } coûte { $sum } de plus par an, et l’achat { $payback }.
       *[same] Remplacer « { $name } » par un modèle de { $power } ne change rien, et l’achat { $payback }.
    }
order-shifting = Lancer « { $name } » à { $start } économise { $sum } par an.
order-no-cheap-hours = Ce tarif n’a pas d’heures creuses. Indiquez-les avec --window.
order-no-cheaper-start = Aucune autre heure de début ne réduit le coût de « { $name } ».
order-price-set = Le kWh coûte maintenant { $price }.
order-loaded =
    { $count ->
        [one] { $count } appareil chargé. `undo` remet ce qu’il y avait avant.
       *[other] { $count } appareils chargés. `undo` remet ce qu’il y avait avant.
    }
order-added =
    { $count ->
        [one] { $count } appareil ajouté.
       *[other] { $count } appareils ajoutés.
    }

interview-cycles = Cycles par semaine ? (ou par exemple `10 par mois`)
interview-unfinished = La saisie de « { $name } » est inachevée : pas de coût à afficher.
interview-help =
    Répondez à chaque question ou, à la place d’un appareil, tapez :
      list [MOTS]                      les appareils courants ; choisissez par nom ou par numéro
      show                             tout le logement, et par où commencer ; N est le # affiché
      set N CHAMP VALEUR               modifier name (nom), power (puissance), hours (heures),
                                       quantity (quantité), days (jours), standby (veille),
                                       start (début), duty (taux de marche), months (mois),
                                       kind (type) ou wait (décalable)
      remove N                         retirer un appareil
      replace N PUISSANCE [for SOMME]  ce qu’un neuf économiserait, et quand il serait rentabilisé
      shift N                          ce que le décaler en heures creuses économiserait
      price P                          modifier le prix du kWh
      bill KWH                         la part d’une vraie facture mensuelle que la liste n’explique pas
      undo, redo                       annuler une modification, ou la rétablir
      save FICHIER, load FICHIER       enregistrer l’audit, ou en reprendre un
      export FICHIER, import FICHIER   écrire les appareils en CSV, ou prendre ceux d’un tableau
      help, quit                       cette liste ; finir et afficher le résultat
    La puissance peut être `1,5`, `1500 W`, `250 kWh par an` ou `0,9 kWh par cycle`.
    Les heures : `1,5`, `1:30`, `90 min` ou `10 h par semaine` ; les jours : `200` ou `3 jours par semaine`.
    Pour le reste : `duty 25%`, `months nov.-mars`, `kind lave-vaisselle` et `wait oui`.
