battleship-class-boat = canot
battleship-class-destroyer = torpilleur
battleship-class-cruiser = croiseur
battleship-class-battleship = cuirassé
battleship-class-carrier = porte-avions
battleship-class-flagship = navire amiral
battleship-ship-title = { $class } ({ $length })
battleship-fleet-may-touch = navires de longueur { $lengths }, qui peuvent se toucher
battleship-fleet-apart = navires de longueur { $lengths }, qui ne peuvent pas se toucher
battleship-lying-on = en { $cell }
battleship-lying-between = de { $start } à { $end }
battleship-tally-hits = Impacts : { $hits } sur { $total }
battleship-tally-afloat = À flot : { $lengths }
battleship-tally-none-afloat = À flot : aucun

battleship-not-a-cell = « { $text } » n’est pas une case. Indiquez une colonne de A à J et une ligne de 1 à 10, par exemple B7.
battleship-ship-length-out-of-range = Un navire mesure de 1 à 10 cases.
battleship-ship-off-board =
    { $direction ->
        [across] Un navire de longueur { $length } placé à l’horizontale depuis { $start } sort de la grille. Reculez-le.
       *[down] Un navire de longueur { $length } placé à la verticale depuis { $start } sort de la grille. Reculez-le.
    }
battleship-not-a-ship = Pour un navire, indiquez sa longueur, sa première case, puis across (horizontal) ou down (vertical), par exemple 5 A1 across.
battleship-ship-in-the-way =
    { $length ->
       *[other] Le { $class } en { $cell } gêne. Choisissez des eaux libres.
    }
battleship-ship-touches =
    { $length ->
       *[other] Cela touche le { $class } en { $cell }. Laissez de l’eau entre les navires, même aux coins.
    }
battleship-wrong-ships = La flotte doit se composer de navires de longueur { $lengths }.
battleship-ships-unplaced = Placez d’abord tous les navires. Encore à quai : { $lengths }.
battleship-ship-count-out-of-range = Une flotte compte de 1 à { $limit } navires.
battleship-impossible-length = Un navire mesure de 1 à 10 cases, pas { $length }.
battleship-fleet-cannot-fit = Cette flotte ne peut pas tenir sur la grille. Prenez des navires moins nombreux ou plus courts.
battleship-fleet-too-crowded = Cette flotte est trop à l’étroit : aucun placement n’a été trouvé. Prenez des navires moins nombreux ou plus courts.
battleship-unknown-gunner = Les niveaux sont easy, casual, medium et hard.
battleship-unknown-level = Les niveaux sont easy, casual, medium et hard. Des options peuvent suivre, comme dans hard-salvo-second ou hard-silent-apart-4.3.2.1.
battleship-silent-salvo = En Salve, il faut annoncer les navires coulés, puisque la taille d’une salve trahit chacun d’eux.
battleship-volley-size =
    { $due ->
        [one] Ce tour n’a qu’un tir. Indiquez une case.
       *[other] Cette salve compte { $due } tirs. Visez autant de cases.
    }
battleship-not-ready = La bataille n’a pas commencé. Placez vos navires, puis signalez que tout est prêt.
battleship-under-way = La bataille a commencé : vos navires ne bougent plus. Choisissez une case où tirer.
battleship-already-fired = Vous avez déjà tiré en { $cell }. Choisissez une autre case.
battleship-bad-answer = L’ordinateur fait tous les tirs que les règles lui accordent, pas un de plus, sur des cases qu’il n’a pas essayées.
battleship-game-over = La partie est terminée. Commencez-en une autre.
battleship-no-target = Indiquez aussi la case, par exemple `fire B7`. B7 seul suffit.
battleship-unknown-order = « { $text } » n’est pas une commande. Tapez une case comme B7, ou place, random, ready ou help.
battleship-no-ship-there = Il n’y a pas de navire en { $cell }. Indiquez une case qu’il occupe.

battleship-placed =
    { $length ->
        [1] Le { $class } ({ $length }) est en { $start }.
       *[other] Le { $class } ({ $length }) va de { $start } à { $end }.
    }
battleship-lifted = Le navire est de retour à quai.
battleship-arranged = Toute la flotte est en place.
battleship-cleared = Tous les navires sont de retour à quai.
battleship-all-placed = Votre flotte est placée. Déplacez un navire, ou signalez que tout est prêt.
battleship-place-ships = Placez vos navires. À quai : { $lengths }.
battleship-favourite-kept = Cette flotte est gardée comme favorite { $number }.
battleship-favourite-forgotten = La favorite { $number } est oubliée.
battleship-favourites-full = Plus de place pour une autre favorite avec ces règles. Oubliez-en d’abord une.
battleship-no-such-favourite =
    { $count ->
        [0] Vous n’avez aucune flotte favorite avec ces règles. Placez-en une, et tapez `keep`.
        [one] Vous avez une seule flotte favorite avec ces règles. Indiquez le numéro 1.
       *[other] Vous avez { $count } flottes favorites avec ces règles. Indiquez un numéro de 1 à { $count }.
    }

battleship-turns-told =
    { $turns ->
        [again] Qui touche rejoue.
        [salvo] Chaque tour est une salve : un tir par navire qui vous reste à flot, tous visés avant la moindre réponse.
       *[single] Un tir par tour.
    }
battleship-turns-caption = Tirs par tour
battleship-turns-single = Un tir
battleship-turns-again = Qui touche rejoue
battleship-turns-salvo = Salve
battleship-who-starts = Qui tire en premier
battleship-you-start = Vous tirez en premier.
battleship-computer-starts = L’ordinateur tire en premier.
battleship-all-games = Toutes vos parties : { $record }.
battleship-sinkings-announced = Annoncer les navires coulés
battleship-sinkings-silent = Les seules réponses sont « touché » et « à l’eau ».
battleship-fire-again = Tirez encore.
battleship-your-salvo = À vous : visez { $due } cases en eaux ennemies. La salve part dès la dernière choisie.
battleship-aimed =
    { $count ->
        [0] Aucune case visée.
        [one] Case visée : { $cells }.
       *[other] Cases visées : { $cells }.
    } Encore { $left } à viser ; choisissez de nouveau une case pour la retirer.

battleship-outcome-miss = à l’eau
battleship-outcome-hit = touché
battleship-outcome-sunk = { $class } ({ $length }) coulé
battleship-you-missed = Vous avez tiré en { $cell } : à l’eau.
battleship-you-hit = Vous avez tiré en { $cell } : touché.
battleship-you-sank = Vous avez tiré en { $cell } : touché, { $class } ({ $length }) coulé.
battleship-computer-missed = L’ordinateur a tiré en { $cell } : à l’eau.
battleship-computer-hit = L’ordinateur a tiré en { $cell } : touché.
battleship-computer-sank = L’ordinateur a tiré en { $cell } : touché, { $class } ({ $length }) coulé.
battleship-they-missed = L’adversaire a tiré en { $cell } : à l’eau.
battleship-they-hit = L’adversaire a tiré en { $cell } : touché.
battleship-they-sank = L’adversaire a tiré en { $cell } : touché, { $class } ({ $length }) coulé.
battleship-player-missed = { $name } a tiré en { $cell } : à l’eau.
battleship-player-hit = { $name } a tiré en { $cell } : touché.
battleship-player-sank = { $name } a tiré en { $cell } : touché, { $class } ({ $length }) coulé.

battleship-battle-begins = La bataille commence, et vous tirez en premier.
battleship-your-salvo-fell =
    { $count ->
        [0] Votre salve est tombée à l’eau.
       *[other] Votre salve a touché { $cells }.
    }
battleship-computers-salvo-fell =
    { $count ->
        [0] La salve de l’ordinateur est tombée à l’eau.
       *[other] La salve de l’ordinateur a touché { $cells }.
    }
battleship-their-salvo-fell =
    { $count ->
        [0] La salve adverse est tombée à l’eau.
       *[other] La salve adverse a touché { $cells }.
    }
battleship-players-salvo-fell =
    { $count ->
        [0] { $name } : sa salve est tombée à l’eau.
       *[other] { $name } : sa salve a touché { $cells }.
    }
battleship-salvo-sank = Elle a coulé un { $class } ({ $length }).
battleship-computer-begins = La bataille commence, et l’ordinateur tire en premier. { $fired }
battleship-your-turn = À vous : choisissez une case en eaux ennemies. Impacts : { $hits } sur { $needed }.
battleship-gave-up = Vous avez abandonné.
battleship-won =
    Vous avez gagné en { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }, avec { $afloat ->
        [one] { $afloat } navire
       *[other] { $afloat } navires
    } encore à flot.
battleship-lost =
    Vous avez perdu après { $shots ->
        [one] { $shots } tir
       *[other] { $shots } tirs
    }. Encore à flot : { $survivors }.
battleship-survivor =
    { $length ->
        [1] le { $class } en { $start }
       *[other] le { $class } de { $start } à { $end }
    }

battleship-habit-same-places = aux mêmes endroits qu’avant
battleship-habit-along-edge = le long du bord
battleship-habit-end-at-edge = avec un bout contre le bord
battleship-habit-near-edge = à une case du bord
battleship-habit-middle = au milieu
battleship-habit-left = à gauche
battleship-habit-right = à droite
battleship-habit-top = dans la moitié haute
battleship-habit-bottom = dans la moitié basse
battleship-habit-across = à l’horizontale
battleship-habit-down = à la verticale
battleship-habit-warning =
    D’après vos parties terminées, l’ordinateur attend vos navires { $habit ->
        [same-places] aux mêmes endroits qu’avant
        [along-edge] le long du bord
        [end-at-edge] avec un bout contre le bord
        [near-edge] à une case du bord
        [middle] au milieu
        [left] à gauche
        [right] à droite
        [top] dans la moitié haute
        [bottom] dans la moitié basse
        [across] à l’horizontale
       *[down] à la verticale
    }.
battleship-habit-lesson =
    L’ordinateur attendait vos navires { $habit ->
        [same-places] aux mêmes endroits qu’avant
        [along-edge] le long du bord
        [end-at-edge] avec un bout contre le bord
        [near-edge] à une case du bord
        [middle] au milieu
        [left] à gauche
        [right] à droite
        [top] dans la moitié haute
        [bottom] dans la moitié basse
        [across] à l’horizontale
       *[down] à la verticale
    } : variez vos cachettes.

battleship-hint-arrange = Placez votre flotte au hasard. Une habitude se devine, pas le hasard.
battleship-hint-ready = Votre flotte est placée. Signalez que tout est prêt.
battleship-hint-sure = Tirez en { $cell }. Un navire s’y trouve dans { $chance } % des flottes compatibles avec vos tirs.
battleship-hint-chase = Tirez en { $cell }. Le navire touché en { $hit } continue peut-être par là : { $chance } % de chances de toucher.
battleship-hint-search = Tirez en { $cell }. Ce tir a { $chance } % de chances de toucher, et couvre le plus de positions des navires encore cachés.
battleship-hint-sweep = Tirez en { $cell }. Ce tir a { $chance } % de chances de toucher, et fait partie du ratissage le plus rapide auquel un { $class } ({ $length }) ne puisse échapper.
battleship-hint-likeliest = Tirez en { $cell }. Ce tir a { $chance } % de chances de toucher, et sur une grille aussi chargée, il faut prendre la case la plus probable.
battleship-hint-too-crowded = Tirez en { $cell }. C’est le meilleur pari du coach : cette grille est trop chargée pour calculer les chances.
battleship-hint-salvo-search = Tirez en { $cells }. Ces tirs sont répartis pour que chacun explore des eaux que les autres laissent. Impacts à prévoir : { $hits }.
battleship-hint-salvo-chase = Tirez en { $cells }. Ces tirs couvrent les positions les plus probables d’un navire touché. Impacts à prévoir : { $hits }.
battleship-hint-salvo-both =
    Tirez en { $cells }. { $chasing } { $count ->
        [one] exploite
       *[other] exploitent
    } un impact, et le reste cherche d’autres navires. Impacts à prévoir : { $hits }.
battleship-hint-endgame = Tirez en { $cell }. Seuls { $fleets } placements restent possibles. Ce tir, à { $chance } % de chances de toucher, laisse le moins de tirs à l’eau : { $misses } en moyenne.

battleship-review-measure = Vos impacts
battleship-review-unit = tirs
battleship-review-played = { $cell } : { $outcome }
battleship-review-chance = Ce tir avait { $chance } % de chances de toucher.
battleship-review-same-choice = C’est aussi le choix du coach.
battleship-review-as-good = À peu près aussi bon qu’un autre.
battleship-review-hopeless = Vu vos impacts et vos tirs à l’eau, aucun navire ne pouvait être là ; { $best } était à { $chance } %.
battleship-review-strayed = Il restait un navire touché à achever : { $best } était à { $chance } %.
battleship-review-wrong-way = Une autre case voisine d’un impact était plus probable : { $best } était à { $chance } %.
battleship-review-cramped = Peu de navires pouvaient tenir là ; { $best } était à { $chance } % et couvrait plus de positions.
battleship-review-salvo = Impacts à prévoir pour cette salve : { $hits }.
battleship-review-salvo-hopeless = Son tir le plus faible était { $cell }, où aucun navire ne pouvait être.
battleship-review-salvo-strayed = Son tir le plus faible était { $cell }, alors qu’il restait un navire touché à achever.
battleship-review-salvo-wrong-way = Son tir le plus faible était { $cell } : une autre case voisine d’un impact était plus probable.
battleship-review-salvo-cramped = Son tir le plus faible était { $cell }, qui ajoutait peu aux autres.
battleship-review-no-ship = Vu vos impacts et vos tirs à l’eau, aucun navire ne pouvait être là.
battleship-review-too-crowded = La grille était trop chargée pour calculer les chances de ce tir.
battleship-lesson-too-crowded = Cette grille est trop chargée pour que le coach juge vos tirs.
battleship-lesson-no-shots = Vous n’avez pas tiré : il n’y a rien à analyser.
battleship-lesson-outpaced = Vous avez visé à peu près aussi bien que le coach : l’ordinateur a simplement trouvé vos navires le premier.
battleship-lesson-aimed-well = Vous avez visé à peu près aussi bien que le coach. Continuez ainsi.
battleship-lesson-hopeless = Vous avez tiré { $shots } fois là où aucun navire restant ne pouvait être. Vérifiez qu’un espace peut contenir un navire à flot, et que vos impacts ne les ont pas déjà tous trouvés.
battleship-lesson-strayed = Vous avez tiré { $shots } fois ailleurs alors qu’il restait un navire touché à achever. Après un impact, essayez les cases voisines et suivez la ligne jusqu’au bout.
battleship-lesson-wrong-way = Vous avez tiré { $shots } fois du côté le moins probable d’un impact. Essayez d’abord le côté qui a le plus de cases libres et, dès que deux impacts s’alignent, restez sur cette ligne.
battleship-lesson-cramped = Vous avez tiré { $shots } fois là où peu de navires pouvaient tenir, comme au bord ou près d’un tir à l’eau. Explorez d’abord les plus grandes zones libres, selon des diagonales espacées de la longueur du plus petit navire.

battleship-mode-solo = Solo
battleship-mode-network = Réseau
battleship-level-name-easy = Facile
battleship-level-name-casual = Détente
battleship-level-name-medium = Moyen
battleship-level-name-hard = Difficile
battleship-level-name-with-turns =
    { $turns ->
        [salvo] { $gunner }, salve
       *[again] { $gunner }, qui touche rejoue
    }
battleship-level-name-custom = { $gunner }, au choix
battleship-console-rules = Cachez vos navires avec `place` ou `random`, tapez `ready`, puis indiquez une case comme B7 pour y tirer.
battleship-own-fleet = Votre flotte
battleship-enemy-waters = Eaux ennemies
battleship-each-side-may-touch = Chaque camp a des navires de longueur { $lengths }, qui peuvent se toucher.
battleship-each-side-apart = Chaque camp a des navires de longueur { $lengths }, qui ne peuvent pas se toucher.
battleship-legend = # navire   X touché   * coulé   o à l’eau   [ ] dernier tir
battleship-command-place = placer ou déplacer un navire : sa longueur, sa case en haut à gauche, puis across (horizontal) ou down (vertical)
battleship-command-remove = ramener à quai le navire de cette case
battleship-command-random = placer toute la flotte au hasard
battleship-command-clear = ramener tous les navires à quai
battleship-command-keep = garder cette flotte comme favorite
battleship-command-favourite = placer votre première flotte favorite, ou l’oublier
battleship-command-ready = commencer la bataille
battleship-command-fire = tirer en colonne B, ligne 7 ; pour une salve, indiquez ses cases sur une ou plusieurs lignes
battleship-mend-the-fleet = Corrigez d’abord la flotte.
battleship-the-computer = L’ordinateur
battleship-use-these-rules = Appliquer
battleship-rules-caption = Règles

battleship-look-wounded =
    { $count ->
        [one] Regardez votre impact en { $cell }.
       *[other] Regardez vos { $count } impacts à partir de { $cell }.
    } Par où un navire pourrait-il continuer ?
battleship-look-several-wounded = Regardez vos { $count } impacts à partir de { $cell }. Ils ne sont pas alignés : il y a donc plusieurs navires. Par où l’un d’eux pourrait-il continuer ?
battleship-look-room = Cherchez les plus grandes zones libres. Où un { $class } ({ $length }) tient-il encore ?
battleship-fact-wounded =
    { $count ->
        [one] Vos tirs montrent qu’un navire occupe forcément { $cells }.
       *[other] Vos tirs montrent qu’un navire occupe forcément { $cells } : au moins un de ces tirs touchera.
    }
battleship-fact-room =
    { $places ->
        [one] Les tirs à l’eau et les épaves ne laissent qu’une position à un { $class } ({ $length }).
       *[other] Les tirs à l’eau et les épaves laissent { $places } positions à un { $class } ({ $length }).
    } Il en passe { $most } par { $others ->
        [0] { $cell }
        [one] { $cell }, comme par une autre case
       *[other] { $cell }, comme par { $others } autres cases
    }, et nulle part davantage.

battleship-notes-how = Un clic droit, ou M, barre une case ; un second y épingle un navire.
battleship-notes-may-hold = Vos tirs ne prouvent pas que la case { $cell } est vide.
battleship-notes-may-be-water = Vos tirs ne prouvent pas qu’il y a un navire en { $cell }.

battleship-cell = { $place } : { $sight }
battleship-cell-with-chance = { $place } : { $sight }, { $chance } %
battleship-cell-miss = à l’eau
battleship-cell-hit = touché
battleship-cell-sunk =
    { $length ->
       *[other] { $class } coulé
    }
battleship-cell-crossed = barrée
battleship-cell-pinned = épinglée
battleship-cell-dead = près d’une épave, donc vide
battleship-cell-awaited = tir parti, pas encore de réponse
battleship-cell-aimed = visée
battleship-cell-water = mer
battleship-enemy-cell = Case ennemie { $cell }
battleship-own-cell = Votre case { $cell }
battleship-cell-untried = pas encore essayée

battleship-topic-hide = Cachez vos navires
battleship-topic-fire = Tirez sur la grille ennemie
battleship-topic-turns = Chacun son tour
battleship-topic-follow = Exploitez un impact
battleship-topic-sink = Coulez toute la flotte
battleship-teach-place = Chaque camp cache ses navires sur sa grille. Vous en avez deux à cacher : faites-les glisser depuis le quai ou appuyez sur Hasard, puis sur Prêt.
battleship-teach-fire = Les deux navires de l’ordinateur sont cachés en eaux ennemies. Faites votre premier tir : cliquez sur { $cell }, sous le viseur.
battleship-teach-miss = Une gerbe blanche, c’est un tir à l’eau. L’ordinateur a ensuite tiré sur votre flotte : chacun son tour, un tir à la fois. Tirez maintenant en { $cell }.
battleship-teach-hit = Touché ! Les navires sont en ligne droite : celui-ci continue en haut, en bas, à gauche ou à droite. Tirez à côté de votre impact.
battleship-teach-line = Deux impacts donnent son orientation. Tirez à un bout de la ligne : un navire coule quand toutes ses cases sont touchées.
battleship-teach-sunk = Coulé ! La bande sous la grille montre ce qui reste à flot. Le dernier navire est en { $cell } : tirez-y.
battleship-teach-finish = Touché. Ce navire mesure deux cases. Achevez-le.
battleship-teach-done = Le premier qui coule tous les navires gagne. Une vraie partie a cinq navires et pas de viseur pour vous guider : dispersez vos tirs jusqu’à toucher, puis suivez le navire.
battleship-teach-the-marked-cell = Pour l’instant, tirez en { $cell }.
battleship-teach-beside-it = C’est trop loin. Tirez sur une case qui a un côté commun avec votre impact.

battleship-how-to-place = Faites glisser un navire sur la grille, ou cliquez sur une case pour placer le suivant. Pour le faire pivoter : clic droit, molette ou R.
battleship-dock = Quai
battleship-dock-ship =
    { $length ->
        [1] Canot
        [2] Torpilleur
        [3] Croiseur
        [4] Cuirassé
        [5] Porte-avions
       *[other] Navire amiral
    } ({ $length })
battleship-dock-waiting = { $ship } : à quai
battleship-dock-placed = { $ship } : { $span }
battleship-turn = Pivoter
battleship-clear = Vider
battleship-random = Hasard
battleship-ready = Prêt
battleship-turn-tip = Ou clic droit, molette ou R
battleship-pick-up-first = Prenez d’abord un navire.
battleship-all-in-the-dock = Tous les navires sont à quai.
battleship-move-by-keys = Déplacez le navire avec les flèches, ou tapez une case. Entrée l’y place.
battleship-taken-from-the-dock = Choisissez une case pour le navire. Pour le faire pivoter : clic droit, molette ou R.
battleship-picked-up = Vous tenez le { $class } ({ $length }). Choisissez-lui une case.
battleship-let-go = Le navire est revenu à sa place.
battleship-held-lies-across = Le navire en main est maintenant à l’horizontale.
battleship-held-lies-down = Le navire en main est maintenant à la verticale.
battleship-typed-no-cell = Ce n’est pas une case. Tapez une lettre de A à J, puis un nombre de 1 à 10.
battleship-lengths = Longueurs des navires
battleship-not-lengths = Indiquez la longueur de chaque navire, de 1 à 10, par exemple 5 4 3 3 2.
battleship-preset-classic = Classique
battleship-preset-short = Courte
battleship-preset-armada = Armada
battleship-may-touch = Navires accolés permis
battleship-has-learned = L’ordinateur a appris
battleship-afloat = Navires à flot
battleship-afloat-ships = { $waters } : { $ships }.
battleship-afloat-several = { $count } × { $class } ({ $length })
battleship-position-ship = { $ship } : de { $first } à { $last }.
battleship-position-hits = Touché, mais pas coulé : { $cells }.
battleship-position-misses =
    { $count ->
        [one] { $count } tir à l’eau.
       *[other] { $count } tirs à l’eau.
    }
battleship-afloat-none = { $waters } : tous les navires sont coulés.
battleship-afloat-unknown =
    { $waters } : { $hits ->
        [one] { $hits } case touchée
       *[other] { $hits } cases touchées
    } sur { $total }. Les navires coulés ne sont pas annoncés.
battleship-favourites = Flottes favorites
battleship-favourite = Favorite { $number } : { $ships }
battleship-keep-fleet = Garder cette flotte
battleship-forget-fleet = Oublier cette flotte
battleship-lay-fleet = Placer cette flotte
battleship-place-first = Placez d’abord tous les navires, ou appuyez sur Hasard.
battleship-fleet-kept = Cette flotte est gardée. Dans une prochaine partie, cliquez sur son image pour la placer.
battleship-fleet-forgotten = Cette flotte n’est plus une favorite.
battleship-cannot-fire = Vous ne pouvez pas tirer maintenant. { $why }.
battleship-no-more-firing = { $result }. La partie est terminée.
battleship-banner-turn =
    { $left ->
        [0] À vous
        [1] Encore un, et la salve part
       *[other] À vous : { $left } tirs à viser
    }
battleship-banner-won = Victoire
battleship-banner-beaten = Défaite
battleship-banner-sank =
    { $length ->
       *[other] Un { $class } coulé !
    }
battleship-banner-lost =
    { $length ->
       *[other] Votre { $class } a coulé
    }
battleship-log = Tirs, le dernier d’abord
battleship-log-line = { $shooter } en { $cell } : { $outcome }
battleship-log-earlier = Tirs précédents
battleship-log-you = Vous
battleship-log-computer = Ordinateur
battleship-detail-easy = tire au hasard
battleship-detail-casual = suit un impact, mais oublie vite
battleship-detail-medium = cherche, puis traque
battleship-detail-hard = pèse les chances, retient vos habitudes
battleship-caption =
    { $level ->
        [easy] L’ordinateur tire au hasard
        [casual] L’ordinateur suit un impact, mais oublie vite
        [medium] L’ordinateur cherche, puis traque
       *[hard] L’ordinateur pèse les chances, retient vos habitudes
    }
battleship-status-place = Placez vos navires, puis appuyez sur Prêt.
battleship-status-lost = Vous avez perdu. Les navires que vous n’avez pas coulés sont en doré.
battleship-status-aim = Choisissez une case en eaux ennemies. Impacts : { $hits } sur { $needed }.
battleship-wreck-unknown = Un navire a coulé, mais vos impacts lui laissent plusieurs positions possibles. Son épave sera dessinée dès qu’ils auront tranché.
battleship-review-key = Analyse : l’anneau doré est votre tir
battleship-review-key-both = Analyse : l’anneau doré est votre tir, le bleu celui du coach
battleship-next-lies-across = Le prochain navire ira de gauche à droite.
battleship-next-lies-down = Le prochain navire ira de haut en bas.
battleship-heat-key = { $advice } Les nombres sont les chances de toucher sur chaque case, en pourcentage.
battleship-heat-too-crowded = Cette grille est trop chargée pour calculer les chances. Seuls les impacts certains sont montrés.
battleship-heat-map = Chances de chaque case (compte comme aide)
battleship-heat-best = Aucune case n’est plus probable que { $cell }, à { $chance } %.

battleship-tagline = Coulez la flotte d’un ami ou de l’ordinateur
battleship-aim = Trouvez et coulez tous les navires cachés avant que les vôtres soient coulés.
battleship-help-placing = Chaque camp cache une flotte sur sa grille. Faites glisser vos navires depuis le quai, ou appuyez sur Hasard, puis sur Prêt.
battleship-help-firing = Tirez à tour de rôle sur une case de l’autre grille. Un anneau d’écume signifie « à l’eau » ; une gerbe de feu, « touché ». Un navire coule quand toutes ses cases sont touchées.
battleship-help-tactics = Après un impact, essayez les cases voisines. Sinon, explorez les eaux libres en diagonales : aucun navire ne peut se cacher entre elles.
battleship-help-opponents = Solo se joue contre l’ordinateur, Deux joueurs sur ce même écran, et Réseau avec un ami sur un autre ordinateur. Avant la bataille, « Autres règles… » propose Salve, « Qui touche rejoue » et le choix de qui commence.
battleship-help-hard = Au niveau Difficile, l’ordinateur apprend où vous aimez cacher vos navires.
battleship-keys-arrows = Flèches
battleship-keys-cell = A à J, 1 à 10
battleship-keys-enter = Entrée
battleship-keys-mark = M ou clic droit
battleship-keys-delete = Suppr
battleship-keys-escape = Échap
battleship-key-move-over-the-chart = Se déplacer sur la grille
battleship-key-go-to-that-column = Aller à cette colonne ou ligne
battleship-key-fire-lay-or-pick = Tirer ; placer ou prendre un navire
battleship-key-pencil-a-mark = Annoter une case
battleship-key-turn-the-ship = Faire pivoter le navire
battleship-key-take-the-ship-back = Ramener le navire à quai
battleship-key-let-go = Lâcher le navire
