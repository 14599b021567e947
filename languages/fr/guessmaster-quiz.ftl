quiz-mode = Quiz
quiz-party-mode = Groupe
quiz-player = Joueur { $number }

quiz-guesses-left =
    { $guesses ->
        [one] Il reste { $guesses } essai.
       *[other] Il reste { $guesses } essais.
    }
quiz-right-year = Année juste !
quiz-right-month = Mois juste !
quiz-tried = { $guess } : { $answer }
quiz-turn = À vous, { $name }.
quiz-points = Points : { $points }. { $solution } { $closeness }
quiz-no-guess = Vous n’avez fait aucun essai.
quiz-the-very-day = C’était le jour exact.
quiz-had-the-year = L’année était la bonne.
quiz-had-the-month = Le mois était le bon.
quiz-years-out =
    { $years ->
        [one] Votre meilleur essai, { $guess }, se trompait de { $years } an.
       *[other] Votre meilleur essai, { $guess }, se trompait de { $years } ans.
    }
quiz-months-out =
    { $months ->
        [one] Votre meilleur essai, { $guess }, se trompait d’environ un mois.
       *[other] Votre meilleur essai, { $guess }, se trompait d’environ { $months } mois.
    }
quiz-days-out =
    { $count ->
        [one] Votre meilleur essai, { $guess }, se trompait de { $days } jour.
       *[other] Votre meilleur essai, { $guess }, se trompait de { $days } jours.
    }
quiz-score = Score du quiz : { $points } sur { $most }
quiz-score-of = { $name } { $points }
quiz-party-over =
    { $count ->
        [one] { $names } gagne
       *[other] { $names } sont à égalité
    } avec { $points ->
        [one] { $points } point
       *[other] { $points } points
    }. { $scores }.

quiz-over = Ce quiz est terminé. Commencez-en un autre.
quiz-too-few-names = Le paquet a trop peu de noms pour que chacun en ait un. Choisissez un paquet plus grand, ou moins de joueurs.
quiz-players-wrong = Indiquez de { $least } à { $most } joueurs, chacun avec un nom différent de { $limit } lettres au plus.

quiz-named = { $name } ({ $about })
quiz-same-day = Le même jour, { $kind ->
        [person] une autre naissance : { $other }
       *[other] un autre événement : { $other }
    }.
quiz-days-after =
    Cette date tombe { $count ->
        [one] { $days } jour
       *[other] { $days } jours
    } après { $kind ->
        [person] une autre naissance : { $other }
       *[other] un autre événement : { $other }
    }.
quiz-days-before =
    Cette date tombe { $count ->
        [one] { $days } jour
       *[other] { $days } jours
    } avant { $kind ->
        [person] une autre naissance : { $other }
       *[other] un autre événement : { $other }
    }.
quiz-years-after =
    Cette date tombe { $years ->
        [one] un an
       *[other] { $years } ans
    } jour pour jour après { $kind ->
        [person] une autre naissance : { $other }
       *[other] un autre événement : { $other }
    }.
quiz-years-before =
    Cette date tombe { $years ->
        [one] un an
       *[other] { $years } ans
    } jour pour jour avant { $kind ->
        [person] une autre naissance : { $other }
       *[other] un autre événement : { $other }
    }.

quiz-hint = Le coach ne connaît aucune date : son avis est donc gratuit. À défaut d’idée, essayez le milieu de ce qui reste : { $date }.
quiz-review-measure = Points cumulés
quiz-review-unit = points
quiz-review-played =
    { $points ->
        [one] { $name } : { $points } point
       *[other] { $name } : { $points } points
    }
quiz-review-remember = Une date à retenir. { $solution }
quiz-badge-best = L’année ou mieux
quiz-badge-slip = Tout près
quiz-badge-mistake = Assez loin
quiz-badge-blunder = Très loin
quiz-review-perfect = Vous connaissiez toutes les dates.

quiz-topic-year = Une année suffit pour un essai
quiz-topic-know = Utilisez votre savoir
quiz-topic-closest = Votre meilleur essai compte
quiz-teach-year = Quand Einstein est-il né ? Vous avez trois essais, et c’est le plus proche qui compte. Une année seule suffit : tapez 1900 et appuyez sur Entrée, ou cliquez sur la frise sous le drapeau bleu.
quiz-teach-knowing = C’est plus tôt, et la frise montre ce qui reste. Servez-vous maintenant de ce que vous savez. Disons qu’il avait 26 ans en 1905, l’année de la relativité. Quelle année cela donne-t-il ?
quiz-teach-month = La bonne année vaut 75 points. Pour votre dernier essai, cliquez sur un mois ou tapez-le : le bon rapporte 90, un mois proche un peu moins. Une erreur n’enlève rien.
quiz-teach-done = { $points } points ! Un vrai quiz a cinq noms : le sans-faute vaut donc 500. À un ou deux ans près, on marque encore bien.
quiz-teach-this-year = Pour l’instant, proposez { $year }.

quiz-console-rules = Pour chaque nom, vous avez trois essais, et le plus proche rapporte jusqu’à 100 points : 75 pour l’année, 90 pour le mois, 100 pour le jour.
quiz-typed-date = 1968, mars 1968, DATE
quiz-command-guess = un essai : une année, un mois ou un jour
quiz-command-reveal = prendre les points de vos essais jusqu’ici, et voir la date
quiz-console-possible =
    { $order ->
        [day-first] Dates possibles : { $possible }. { $left } En chiffres : jour/mois/année.
       *[month-first] Dates possibles : { $possible }. { $left } En chiffres : mois/jour/année.
    }

quiz-place = { $place } sur { $count }
quiz-grading = La note suit vos points. Connaître toutes les années vaut un B.
quiz-challenge = Le nom { $number } vous a coûté le plus. Le retrouverez-vous de mémoire ?
quiz-ask-me-again = Me réinterroger
quiz-from-memory = Répondez de mémoire. La bonne année suffit.
quiz-tried-already = { $guess } : déjà essayé. Précisez, ou demandez à voir la date.
quiz-remembered = Vous l’avez retenue
quiz-new = Nouveau quiz
quiz-next-name = Nom suivant
quiz-next-player = Ensuite : { $name }
quiz-ask = C’était quand ?
quiz-ask-person = Quand cette personne est-elle née ?
quiz-earlier =
    { $grain ->
        [day] Avant le { $guess }
       *[other] Avant { $guess }
    }
quiz-later =
    { $grain ->
        [day] Après le { $guess }
       *[other] Après { $guess }
    }
quiz-status = Nom { $place } sur { $count }. { $left }
quiz-status-revealed = Entrée passe au nom suivant.
quiz-earned =
    { $points ->
        [0] Aucun point
        [one] +{ $points } point
       *[other] +{ $points } points
    }
quiz-reveal = Voir la date
quiz-reveal-tip = Termine ce nom, avec les points de votre meilleur essai jusqu’ici
quiz-total = sur { $most } points
quiz-row-to-come = Nom { $place }
quiz-scale = Le meilleur essai rapporte
quiz-scale-day = Le jour exact
quiz-scale-month = Le bon mois
quiz-scale-year = La bonne année
quiz-scale-years-out =
    { $years ->
        [one] À { $years } an près
       *[other] À { $years } ans près
    }
quiz-among = Ses voisins dans le temps : { $names }
quiz-players-caption = Joueurs
quiz-players-open = Joueurs…
quiz-add-player = Ajouter un joueur
quiz-remove-player = Retirer
quiz-players-full = Six joueurs au plus.
quiz-players-least = Il faut être deux.
quiz-players-unsound = Donnez à chaque joueur un nom bien à lui.

quiz-tagline = Leur date de naissance ? Visez juste
quiz-aim = Devinez la date de naissance de cinq personnes ou choses : plus vous êtes près, plus vous marquez.
quiz-help-guesses = Vous avez trois essais par nom, et chaque réponse dit plus tôt ou plus tard. Le plus proche compte : une erreur n’enlève donc rien.
quiz-help-points = Une année seule suffit pour un essai. La bonne année rapporte 75 points, le bon mois 90 et le jour exact 100. À un an près, vous marquez encore environ 60.
quiz-help-modes = Dans Groupe, jusqu’à six personnes jouent à tour de rôle sur un écran. Classique est le jeu plus long, où il faut trouver un jour exact.
quiz-help-packs = Dans « Mes paquets », créez un quiz sur votre famille, votre classe ou votre équipe.
quiz-key-type-a-year-or = Taper une année ou une date
quiz-key-guess-it-then-go = La proposer ; puis passer au nom suivant
quiz-key-move-the-guess-later = Déplacer l’essai, plus tard ou plus tôt
quiz-how = Cliquez sur la frise, ou tapez une année.
quiz-guess-of = Passez à l’essai { $guess } sur { $guesses }.
