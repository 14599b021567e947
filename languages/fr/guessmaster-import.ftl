pack-untitled = Mon paquet
pack-nobody = Personne dans ce fichier n’a à la fois un nom et une date de naissance complète : impossible d’en faire un paquet.
pack-left-out-no-birthday = Mis de côté, faute de date de naissance : { $names }.
pack-left-out-no-year = Mis de côté, faute d’année de naissance : { $names }.
pack-left-out-no-name = Mis de côté, faute de nom : { $names }.
pack-left-out-unreadable = Mis de côté, car le nom ou la date est illisible : { $names }.
pack-more-people =
    { $count ->
        [one] { $number } autre
       *[other] { $number } autres
    }
pack-nameless-row = ligne { $line }
pack-nameless-card = fiche { $number }
pack-card-and-date = { $name } ({ $date })
pack-cards-cut-off = Le fichier s’arrête au milieu d’une fiche, qui est mise de côté. Il a peut-être été tronqué.
pack-repeated-row = La ligne { $line } répète la ligne { $first } : { $name } ne compte qu’une fois.
pack-repeated-card = { $name } figure deux fois dans le fichier, et ne compte qu’une fois.
pack-more-repeats = { $number } autres sont des doublons, et ne comptent qu’une fois.
pack-unused-columns =
    { $count ->
        [one] { $count } colonne n’est pas utilisée : { $headers }.
       *[other] { $count } colonnes ne sont pas utilisées : { $headers }.
    }
pack-date-in-other-order =
    { $order ->
        [day-first] { $date } ne peut pas se lire jour d’abord, comme la date de la ligne { $line }. Écrivez toutes les dates dans le même ordre.
       *[month-first] { $date } ne peut pas se lire mois d’abord, comme la date de la ligne { $line }. Écrivez toutes les dates dans le même ordre.
    }
pack-date-is-day-count = { $date } ressemble à un numéro de jour de tableur. Mettez la colonne au format date, puis réenregistrez.
pack-date-short-year = { $date } a une année abrégée. Écrivez-la sur quatre chiffres ; dans un tableur, changez le format de date de la colonne.
pack-date-refused = La date { $date } est refusée. { $cause }
pack-date-open-order = { $date } peut être le { $one } ou le { $other }, et aucune ligne du fichier ne permet de trancher.
pack-flag-for-order = { $problem } Ajoutez --day-first ou --month-first.

pack-import-title = Importation
pack-import-reading = Lecture…
pack-import-count =
    { $count ->
        [one] { $file } contient { $number } date de naissance.
       *[other] { $file } contient { $number } dates de naissance.
    }
pack-import-accept = Importer
pack-import-done =
    { $count ->
        [one] { $number } date importée dans le paquet { $title }.
       *[other] { $number } dates importées dans le paquet { $title }.
    }
pack-import-order-title = Mois ou jour d’abord ?
pack-import-order-question = { $problem } Quelle est la bonne date pour { $name } ? La réponse vaut pour tout le fichier.
pack-import-month-first = Mois d’abord : { $date }
pack-import-day-first = Jour d’abord : { $date }
pack-import-refused = { $file } n’a pas été importé
pack-import-failed = La lecture a échoué à cause d’un bogue de Parlour.
pack-import-problems =
    { $count ->
        [one] Rien n’a été modifié. Il y a { $count } problème :
       *[other] Rien n’a été modifié. Il y a { $count } problèmes :
    }
pack-import-choose = Choisir un fichier…
pack-import-cancel = Annuler
pack-import-open = Importer…
pack-import-ways = Jouez avec les dates de naissance de votre famille, classe ou équipe. Tapez-les, collez des lignes d’un tableur, ou importez un tableau (CSV, xlsx ou ods) ou votre carnet d’adresses (CSV ou vCard).
pack-import-unmapped = Choisissez les colonnes qui contiennent le nom et la date de naissance.
pack-import-map-first = Choisissez d’abord les colonnes du nom et de la date de naissance.
pack-import-misread =
    { $count ->
        [one] Avec cette lecture, il y a { $count } problème. Il est indiqué sous les colonnes.
       *[other] Avec cette lecture, il y a { $count } problèmes. Ils sont listés sous les colonnes.
    }
pack-import-mend-first = Choisissez d’autres colonnes, ou corrigez les lignes et réimportez-les.
pack-paste-count =
    { $count ->
        [one] Le texte collé contient { $number } date de naissance.
       *[other] Le texte collé contient { $number } dates de naissance.
    }
pack-paste-refused = Les lignes n’ont pas été ajoutées
pack-paste-hint = Tapez un nom et une date puis Entrée, ou collez des lignes d’un tableur.
pack-paste-done =
    { $count ->
        [0] Le paquet contient déjà toutes ces dates.
        [one] { $number } date ajoutée.
       *[other] { $number } dates ajoutées.
    }

pack-role-name = Nom
pack-role-first-name = Prénom
pack-role-last-name = Nom de famille
pack-role-born = Naissance
pack-role-year = Année de naissance
pack-role-month = Mois de naissance
pack-role-day = Jour du mois
pack-role-about = Description

pack-list-title = Mes paquets
pack-new = Nouveau paquet
pack-edit = Éditer
pack-edit-named = Éditer { $title }
pack-play = Jouer
pack-play-named = Jouer avec { $title }

pack-editor-title = Modifier le paquet
pack-title = Titre
pack-date-order = Ordre des dates
pack-month-first = Mois d’abord
pack-day-first = Jour d’abord
pack-field-name = Nom
pack-field-born = Naissance
pack-field-about = Description (facult.)
pack-add = Ajouter
pack-change = Modifier
pack-change-named = Modifier { $entity }
pack-change-cancel = Annuler
pack-kept = C’est gardé : { $entity }.
pack-not-kept = Cette date n’est pas encore gardée. Appuyez sur Entrée pour la garder, ou videz les champs.
pack-rows-hint = Cliquez sur une date pour modifier sa ligne.
pack-remove = Retirer
pack-remove-named = Retirer { $name }
pack-removed = Vous avez retiré { $name }.
pack-put-back = Remettre { $name }
pack-last-birthday = Il faut au paquet au moins une date. Supprimez plutôt le paquet.
pack-needs-one = Ajoutez d’abord une date de naissance.
pack-play-this = Jouer ce paquet
pack-done = Terminé
pack-export = Export CSV…
pack-delete-open = Supprimer…
pack-delete-title = Supprimer ce paquet ?
pack-delete-warning =
    { $count ->
        [one] Le paquet { $title } contient { $number } date. Sa suppression est définitive.
       *[other] Le paquet { $title } contient { $number } dates. Sa suppression est définitive.
    }
pack-delete = Supprimer
pack-deleted = Paquet { $title } supprimé.
