panel-new = Nouvelle partie.
panel-dealt = Partie numéro { $deal }.
panel-dealt-today = La même partie pour tous aujourd’hui.
panel-dealt-late = Jouée en retard, elle ne compte pas pour votre série.
panel-dealt-again = Vous avez déjà vu cette partie : elle compte comme jouée avec aide.
panel-loaded = Partie chargée.
panel-resumed = Votre partie, telle que vous l’avez laissée.
panel-daily-resumed = La partie du jour, telle que vous l’avez laissée.
panel-caught-up = Cette partie a été poursuivie dans un terminal.
panel-undone = Annulé. { $status }
panel-redone = Rétabli. { $status }
panel-restarted = La même partie, depuis le début. { $status }
panel-rewound = Retour en arrière. { $status }
panel-playing-on = Retour avant ce coup, pour vous entraîner : votre premier résultat reste acquis. { $status }
panel-back-to-game = Retour à votre partie. { $status }
panel-watching = Le coach joue une copie de cette partie. Échap ramène à la vôtre.
panel-reviewing = Le coach analyse votre partie…
panel-review-keys = Les flèches font défiler vos coups. Échap ferme l’analyse.
panel-coach-moved = Coach : { $what }
panel-no-hint = Le coach n’a aucun coup à suggérer.
panel-coach-failed = Le coach a échoué à cause d’un bogue de Parlour. Votre partie est intacte.
panel-copied-deal = { $code } copié. Il suffit de le coller dans Parlour pour jouer cette donne.
panel-copied-result-and-deal = Résultat et code de donne copiés. Cela ne dévoile rien.
panel-copied-result = Résultat copié. Il ne dévoile rien.

panel-level = Niveau
panel-level-tip = Commencer une partie à un autre niveau
panel-start = Lancer
panel-past-daily = Partie du jour, { $date }
panel-number = Partie numéro { $deal }. Pour l’envoyer à un ami : Édition > Copier le code de donne.
panel-with-help = Avec aide
panel-what-helps = Prendre un indice, annuler un coup qui vous a appris quelque chose ou avoir déjà vu la partie compte comme une aide.
panel-how-to-play = Comment jouer
panel-thinking = Réflexion…
panel-new-game = Nouvelle partie

watch-caption = Le coach joue
watch-pause = Pause
watch-play = Jouer
watch-fast = Rapide
watch-step = 1 coup
watch-back = Retour au jeu
watch-finished = Le coach a terminé.
watch-won = Le coach a gagné avec { $score }.
watch-lost = Le coach a perdu, après { $score }.

consent-help = Cette partie sera marquée « avec aide ». Elle ne comptera ni pour votre record ni pour votre série de victoires. Une partie du jour prolonge tout de même sa série.
consent-going-back = Vous avez vu ce que ce coup a révélé : cette partie sera donc marquée « avec aide ». Elle ne comptera ni pour votre record ni pour votre série de victoires.
consent-help-me = Aidez-moi
consent-go-back = Revenir
consent-no = Non merci
consent-ask = Toujours demander
hint-look = Indice : où regarder
hint-fact = Indice : la déduction
hint-move = Indice : le coup
hint-step = Indice : l’étape suivante
hint-tell-me-more = En savoir plus
hint-show-the-move = Voir le coup
hint-play-it = Le jouer

lesson-offer-title = { $game } : première partie ?
lesson-offer = { $aim } Apprenez en jouant, en une minute environ.
lesson-offer-later = La leçon reste dans le menu Aide.
lesson-just-play = Jouer d’emblée
lesson-step = Leçon, étape { $step } sur { $steps }
lesson-done = Leçon terminée
lesson-aim = Le but
lesson-topics = Dans cette leçon
lesson-skip = Passer la leçon
lesson-play = Jouer pour de vrai
lesson-back = Retour à ma partie

result-won = Gagné !
result-record = Nouveau record !
result-finished = Terminé !
result-lost = Pas cette fois
result-over = Fin de partie
result-you = Vous
result-coach = Le coach
result-coach-note = Le coach a joué cette partie de son côté, pour comparer.
result-playing = joue encore
result-no-win = n’a pas gagné
result-unit =
    { $unit ->
        [tiles] { $score ->
            [one] domino posé
           *[other] dominos posés
        }
        [shots] { $score ->
            [one] tir
           *[other] tirs
        }
        [points] { $score ->
            [one] point
           *[other] points
        }
       *[guesses] { $score ->
            [one] essai
           *[other] essais
        }
    }
result-so-far = { $level }, à ce jour
result-played =
    { $count ->
        [one] jouée
       *[other] jouées
    }
result-won-count =
    { $count ->
        [one] gagnée
       *[other] gagnées
    }
result-best = record
result-grades = Vos dernières notes sans aide
result-share = Partager
result-streak = { $wins } victoires de suite sans aide.
result-daily-streak =
    { $days ->
        [one] Une série commence. Revenez demain pour la prolonger.
       *[other] { $days } jours de suite. À demain pour la prochaine.
    }
result-late = Jouée en retard : votre série ne change pas.
result-ready = Vous pouvez viser plus haut.
result-try-level = Essayer { $level }
result-still-to-play = Reste à jouer :
result-daily = { $game } du jour

review-title = Analyse
review-close = Fermer l’analyse
review-challenge = Le coup { $number } vous a coûté le plus. Ferez-vous mieux ?
review-grading = La note juge vos choix, d’après ce que vous pouviez voir. La chance ne compte pas.
review-find = Trouver mieux
review-moves = Vos coups
review-both = Coups des deux camps
review-walk = Les parcourir
review-badge = Coup { $number } : { $badge }
review-tally = { $badge } : { $count }
review-lesson = À retenir
review-previous = Coup précédent
review-next = Coup suivant
review-at-first = C’est le premier coup.
review-at-last = C’est le dernier coup.
review-move-of = Coup { $number } sur { $count }
review-yours = Vous : { $played }
review-coachs = Coach : { $better }
review-try-again = Réessayer
review-play-on = Reprendre d’ici
review-play-on-tip = Revenir avant ce coup. Cela compte comme une aide, et votre premier résultat reste acquis.
review-retry = Voici le jeu avant le coup { $number }. Votre coup : { $played }. Trouvez le meilleur, d’après ce que vous pouviez voir alors, sans plus.
review-no-better = { $played }. Ce n’est pas mieux. Essayez autre chose.
review-closer = { $played }. C’est mieux ! Mais il y a mieux encore : réessayez, ou appuyez sur Montrez-moi.
review-hindsight = { $played }. Cela gagne, mais vous ne pouviez pas le savoir. Quel était le meilleur coup d’après ce que vous voyiez ?
review-found = Vous avez trouvé mieux
review-show-me = Montrez-moi
review-on = Suite de l’analyse

ladder-dealing = Création d’une énigme…
ladder-dealing-failed = Aucune énigme n’a pu être créée, à cause d’un bogue de Parlour.
ladder-daily-caption = Énigme du jour. { $level }
ladder-solved-at-once = Résolue du premier coup !
ladder-solved = Résolue
ladder-next = Énigme suivante
ladder-explain = Expliquer
ladder-rating = votre classement
ladder-streak =
    { $days ->
        [one] jour d’affilée
       *[other] jours d’affilée
    }
ladder-at-stake =
    Réussissez du premier coup, sans indice, pour gagner { $gain } au classement. { $loss ->
        [0] Un échec ne coûte rien.
       *[other] Un échec vous en fait perdre { $loss }.
    }
ladder-rose =
    { $change ->
        [0] Cette énigme était trop facile pour le faire monter.
       *[other] En hausse de { $change } avec cette énigme.
    }
ladder-fell =
    { $change ->
        [0] Ce n’était pas un sans-faute, mais sur une énigme aussi dure, cela ne coûte rien.
       *[other] En baisse de { $change } avec cette énigme. Seule la première tentative compte.
    }
ladder-not-counted = Cette énigme ne compte pas pour votre classement.
ladder-daily = Énigme du jour
ladder-detail-rated = plus dur selon vos progrès
ladder-detail-mistakes = d’après vos parties
ladder-caption-mistakes = Tirée d’une de vos parties
ladder-caption-grade = Degré { $grade } sur 5 : { $detail }
consent-puzzle =
    { $loss ->
        [0] Un indice compte comme un échec. Sur une énigme aussi dure, cela ne coûte rien, mais vous renoncez à un gain possible de { $gain }.
       *[other] Un indice compte comme un échec : votre classement baisse de { $loss }. Les indices suivants sont gratuits pour cette énigme.
    }
ladder-help = « Indice » montre l’étape suivante et sa raison. Votre classement monte quand vous résolvez une énigme du premier coup, et les suivantes sont plus dures.

review-chart =
    { $measure } : de { $first } au début à { $last } après { $steps ->
        [one] { $steps } étape
       *[other] { $steps } étapes
    }.
review-chart-turn = Le tournant est l’étape { $step }, de { $before } à { $after }.
