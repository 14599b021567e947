meter-import-title = Relevés de votre compteur
meter-import-reading = Lecture : { $file }…
meter-import-failed = Impossible de lire { $file }, à cause d’un bogue de Parlour. Rien n’a changé.
meter-import-done = Les relevés du fichier { $file } sont dans l’audit.
meter-import-where = Le site de votre fournisseur propose en général le bon fichier sous un nom comme « Télécharger mes données », « Historique de consommation » ou « Green Button ». Parlour lit le CSV, les classeurs, le XML Green Button, le NEM12, et les zips de ces fichiers.
meter-import-use = Utiliser ces relevés
meter-import-add = Ajouter aux miens
meter-import-replace = Tout remplacer
meter-import-cancel = Annuler
meter-import-dismiss = OK
meter-import-not-yet = Le fichier ne peut pas encore être lu avec certitude.
meter-import-no-room = Il n’y a pas la place pour ces relevés en plus de ceux de l’audit.
meter-import-all-settings = Voir comment il est lu

meter-import-first-readings = Les premiers relevés
meter-import-taken = Soutirage
meter-import-sent = Injection
meter-import-period = { $from } – { $to }
meter-import-kwh = { $kwh } kWh
meter-import-no-value = rien
meter-import-column = Colonnes du fichier
meter-import-first-cell = Premières cellules

meter-import-choose = Choisir…
meter-import-reset = Annuler mes réglages
meter-import-unchanged = Vous n’avez rien modifié.
meter-import-unit = Unité
meter-import-unit-name =
    { $unit ->
        [kW] kW, puissance moy.
        [W] W, puissance moy.
       *[other] { $unit }
    }
meter-import-counting = Chaque valeur est
meter-import-interval = Celle de son intervalle
meter-import-running = Un index cumulé
meter-import-edge = Chaque heure marque
meter-import-start = Le début de son relevé
meter-import-end = La fin de son relevé
meter-import-order = Les dates ont
meter-import-day-first = Le jour d’abord
meter-import-month-first = Le mois d’abord
meter-import-notation = Signe décimal
meter-import-point = Un point, comme 0.25
meter-import-comma = Une virgule, comme 0,25
meter-import-rows = Lignes à lire
meter-import-all-rows = Toutes
meter-import-rows-with = { $column } : { $text }
meter-import-clock = Fuseau
meter-import-file-clock = Du fichier
meter-import-computer-clock = De cet ordinateur

meter-import-columns = Contenu de chaque colonne
meter-role-ignore = Ignorer
meter-role-import = Soutiré du réseau
meter-role-export = Injecté au réseau
meter-role-net = Soutiré moins injecté
meter-role-time = Date ou heure
meter-role-start = Début
meter-role-end = Fin
meter-role-minutes = Durée en minutes
meter-role-unit = L’unité
meter-role-direction = Sens : soutiré ou injecté
