mastermind-red = rouge
mastermind-green = vert
mastermind-blue = bleu
mastermind-yellow = jaune
mastermind-white = blanc
mastermind-purple = violet
mastermind-orange = orange
mastermind-cyan = cyan
mastermind-black = noir
mastermind-brown = marron
mastermind-red-title = Rouge
mastermind-green-title = Vert
mastermind-blue-title = Bleu
mastermind-yellow-title = Jaune
mastermind-white-title = Blanc
mastermind-purple-title = Violet
mastermind-orange-title = Orange
mastermind-cyan-title = Cyan
mastermind-black-title = Noir
mastermind-brown-title = Marron
mastermind-list-nor = { $others } ni { $last }
mastermind-empty = vide

mastermind-board-size =
    { $rows ->
        [one] { $stones } pions, { $colours } couleurs, { $rows } ligne
       *[other] { $stones } pions, { $colours } couleurs, { $rows } lignes
    }
mastermind-board-size-no-repeats =
    { $rows ->
        [one] { $stones } pions, { $colours } couleurs, { $rows } ligne, sans doublon
       *[other] { $stones } pions, { $colours } couleurs, { $rows } lignes, sans doublon
    }
mastermind-reply =
    { $exact ->
        [one] { $exact } bien placé
       *[other] { $exact } bien placés
    }, { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }
mastermind-choose-stones = Ligne { $row } sur { $rows } : choisissez { $stones } pions.
mastermind-last-guess = Ligne { $row } sur { $rows } : votre dernier essai.
mastermind-row-answered =
    Ligne { $row } : { $guess }, { $exact ->
        [one] { $exact } bien placé
       *[other] { $exact } bien placés
    }, { $misplaced ->
        [one] { $misplaced } mal placé
       *[other] { $misplaced } mal placés
    }.
mastermind-gave-up = Vous avez abandonné.
mastermind-won =
    { $guesses ->
        [one] Vous avez gagné en { $guesses } essai. Le code était { $secret }.
       *[other] Vous avez gagné en { $guesses } essais. Le code était { $secret }.
    }
mastermind-lost-by-giving-up = Vous avez perdu par abandon. Le code était { $secret }.
mastermind-lost-out-of-rows = Vous avez perdu : il ne reste plus de ligne. Le code était { $secret }.
mastermind-shared-score = { $used }/{ $rows }
mastermind-shared-loss = X/{ $rows }
mastermind-codes-remain =
    { $count ->
        [one] Il reste { $count } code.
       *[other] Il reste { $count } codes.
    }
mastermind-these-codes-remain =
    { $count ->
        [one] Il reste { $count } code : { $codes }.
       *[other] Il reste { $count } codes : { $codes }.
    }
mastermind-contradicts-row =
    Ce ne peut pas être le code : la ligne { $row } ({ $earlier }) aurait obtenu { $red ->
        [one] { $red } fiche rouge
       *[other] { $red } fiches rouges
    } et { $white ->
        [one] { $white } blanche
       *[other] { $white } blanches
    }, et non { $given_red } et { $given_white }.

mastermind-game-over = La partie est terminée. Commencez-en une autre, ou annulez.
mastermind-stones-out-of-range = Un plateau a de 2 à 6 pions, pas { $stones }.
mastermind-colours-out-of-range = Un plateau a de 2 à 10 couleurs, pas { $colours }.
mastermind-rows-out-of-range = Un plateau a de 1 à 20 lignes, pas { $rows }.
mastermind-too-few-colours = Sans doublon, { $stones } pions demandent au moins { $stones } couleurs. Ajoutez des couleurs ou autorisez les doublons.
mastermind-wrong-length =
    { $found ->
        [one] Cela fait { $found } pion, et une ligne en contient { $wanted }. Donnez-en exactement { $wanted }.
       *[other] Cela fait { $found } pions, et une ligne en contient { $wanted }. Donnez-en exactement { $wanted }.
    }
mastermind-colour-not-in-game = { $colour } : cette couleur n’est pas en jeu. Choisissez parmi { $letters }.
mastermind-colour-repeated = { $colour } : cette couleur est répétée, or la partie est sans doublon. N’utilisez chaque couleur qu’une fois.
mastermind-code-empty = Il n’y a là aucun pion. Tapez une lettre ou un chiffre par pion, par exemple RGBY ou 1234.
mastermind-not-a-colour = « { $typed } » n’est pas une couleur. Tapez une lettre ou un chiffre par pion, par exemple RGBY ou 1234.
mastermind-code-too-long = Cela fait plus de six pions, et aucun plateau n’en a autant. Tapez une lettre ou un chiffre par pion.
mastermind-not-a-reply = Une réponse, ce sont deux nombres : les pions bien placés, puis les mal placés. Tapez-les ainsi : 1 2
mastermind-no-such-level = Mastermind n’a pas de niveau « { $typed } ». Choisissez easy, medium, hard, extreme, super ou bulls, ou indiquez pions, couleurs et lignes, comme dans custom-4x8x10 ou custom-4x8x10-norepeats.
mastermind-too-large-for-strategy = Ce plateau a { $codes } codes, et la limite pour { $strategy } est de { $limit }. Prenez moins de pions ou de couleurs, ou la stratégie most-parts.
mastermind-search-cancelled = La recherche a été annulée.

mastermind-strategy-knuth = Réduire le plus grand groupe de codes restants
mastermind-strategy-most-parts = Permettre le plus de réponses différentes
mastermind-strategy-entropy = Obtenir le plus d’information
mastermind-strategy-best = Jouer comme les indices
mastermind-strategy-optimal = Prouver le total minimal par recherche (seulement jusqu’à 2 401 codes, et pour Taureaux et vaches)

mastermind-hint = { $guess }. { $reason }
mastermind-reason-only-code = C’est le seul code compatible avec toutes les réponses.
mastermind-reason-last-row = À la dernière ligne, seul un code compatible peut gagner, et c’est l’un des { $codes }.
mastermind-reason-one-of-two = Seuls deux codes sont compatibles : si ce n’est pas celui-ci, c’est l’autre.
mastermind-reason-fits-and-settles = Ce peut être le code, et chacun des { $codes } codes compatibles y répond différemment : la réponse tranchera.
mastermind-reason-only-settles = Ce ne peut pas être le code, mais chacun des { $codes } codes compatibles y répond différemment : la réponse tranchera.
mastermind-reason-fits-and-splits = Ce peut être le code, et il répartit les { $codes } codes compatibles en { $groups } groupes de { $largest } au plus.
mastermind-reason-only-splits = Ce ne peut pas être le code, mais il répartit les { $codes } codes compatibles en { $groups } groupes de { $largest } au plus.
mastermind-reason-sampled = Les codes compatibles sont si nombreux qu’il a été choisi d’après un échantillon.
mastermind-prospect-sure-win =
    { $rows ->
        [one] Avec { $rows } ligne restante, c’est l’essai le plus sûr trouvé, et il assure la victoire.
       *[other] Avec { $rows } lignes restantes, c’est l’essai le plus sûr trouvé, et il assure la victoire.
    }
mastermind-prospect-some-wins =
    { $rows ->
        [one] Avec { $rows } ligne restante, c’est l’essai le plus sûr trouvé, et il gagne pour { $wins } de ces codes.
       *[other] Avec { $rows } lignes restantes, c’est l’essai le plus sûr trouvé, et il gagne pour { $wins } de ces codes.
    }
mastermind-prospect-quickest = Aucun essai ne fait mieux. Essais encore nécessaires, en moyenne : { $guesses }.
mastermind-prospect-estimate = Essais encore à prévoir : environ { $guesses }.

mastermind-review-measure = Essais encore nécessaires
mastermind-review-unit = essais
mastermind-same-as-coach = { $guess } était aussi le choix du coach.
mastermind-as-good-as-coach = { $guess } valait le choix du coach.
mastermind-fault-repeated = { $guess } répétait la ligne { $row }, et ne pouvait donc rien vous apprendre.
mastermind-fault-impossible =
    { $guess } ne pouvait pas être le code : la ligne { $row } ({ $earlier }) aurait obtenu { $red ->
        [one] { $red } fiche rouge
       *[other] { $red } fiches rouges
    } et { $white ->
        [one] { $white } blanche
       *[other] { $white } blanches
    }, et non { $given_red } et { $given_white }.
mastermind-fault-dead-colours = { $guess } utilisait ce que les réponses avaient déjà exclu : { $colours }.
mastermind-fault-few-colours =
    { $count ->
        [one] { $guess } ne testait qu’une couleur.
       *[other] { $guess } ne testait que { $count } couleurs.
    }
mastermind-fault-hasty = { $guess } pouvait gagner, mais vous apprenait peu de chose en cas d’échec.
mastermind-fault-blunt = { $guess } départageait trop peu les codes.
mastermind-edge-only-code = Seul { $advised } était compatible avec toutes les réponses.
mastermind-edge-leaves-fewer = Il pouvait laisser { $most } des { $codes } codes ; { $advised } en laisse au plus { $advised_most }.
mastermind-edge-more-groups =
    Il avait { $groups ->
        [one] { $groups } réponse possible
       *[other] { $groups } réponses possibles
    }, contre { $advised_groups } pour { $advised } : plus il y en a, plus vite on fait le tri parmi les { $codes } codes.
mastermind-edge-could-win = { $advised } était l’un des { $codes } codes compatibles.
mastermind-edge-quicker-groups = Les codes que laisse { $advised } se départagent plus vite.
mastermind-outcome-last-code = C’était le seul code restant.
mastermind-outcome-hit = Votre ligne était le code : vous aviez 1 chance sur { $before }.
mastermind-outcome-nothing-new = La réponse ne vous a rien appris.
mastermind-outcome-lucky =
    { $after ->
        [one] Les fiches vous ont souri : elles ont laissé { $after } code sur { $before }.
       *[other] Les fiches vous ont souri : elles ont laissé { $after } codes sur { $before }.
    }
mastermind-outcome-unlucky =
    { $after ->
        [one] Pas de chance avec les fiches : elles ont laissé { $after } code sur { $before }.
       *[other] Pas de chance avec les fiches : elles ont laissé { $after } codes sur { $before }.
    }
mastermind-outcome-ordinary =
    { $after ->
        [one] Votre ligne a laissé { $after } code sur { $before }.
       *[other] Votre ligne a laissé { $after } codes sur { $before }.
    }

mastermind-lesson-no-guess = Vous n’avez fait aucun essai. Commencez par trois ou quatre couleurs, puis ne jouez que des lignes compatibles avec toutes les réponses reçues.
mastermind-lesson-nothing-to-change = Chaque essai valait celui du coach. Il n’y a rien à changer.
mastermind-lesson-too-few-rows = Chaque essai valait celui du coach : il y avait trop peu de lignes pour ces réponses. Essayez un plateau qui en a davantage.
mastermind-lesson-keep-going =
    { $rows_left ->
        [one] Chaque essai valait celui du coach, alors persévérez : il lui en faudrait encore environ { $guesses }, et il restait { $rows_left } ligne.
       *[other] Chaque essai valait celui du coach, alors persévérez : il lui en faudrait encore environ { $guesses }, et il restait { $rows_left } lignes.
    }
mastermind-lesson-habit =
    { $count ->
        [one] { $fault ->
            [repeated] La ligne { $rows } répétait une ligne précédente, ce qui a coûté { $price }.
            [impossible] La ligne { $rows } ne pouvait pas être le code, ce qui a coûté { $price }.
            [dead-colours] La ligne { $rows } utilisait des couleurs exclues, ce qui a coûté { $price }.
            [few-colours] La ligne { $rows } testait trop peu de couleurs, ce qui a coûté { $price }.
            [hasty] La ligne { $rows } visait la victoire trop tôt, ce qui a coûté { $price }.
           *[blunt] La ligne { $rows } départageait trop peu les codes, ce qui a coûté { $price }.
        }
       *[other] { $fault ->
            [repeated] Les lignes { $rows } répétaient une ligne précédente, ce qui a coûté { $price }.
            [impossible] Les lignes { $rows } ne pouvaient pas être le code, ce qui a coûté { $price }.
            [dead-colours] Les lignes { $rows } utilisaient des couleurs exclues, ce qui a coûté { $price }.
            [few-colours] Les lignes { $rows } testaient trop peu de couleurs, ce qui a coûté { $price }.
            [hasty] Les lignes { $rows } visaient la victoire trop tôt, ce qui a coûté { $price }.
           *[blunt] Les lignes { $rows } départageaient trop peu les codes, ce qui a coûté { $price }.
        }
    }
mastermind-price-chance = une chance de gagner à temps
mastermind-price-one-guess = un essai entier
mastermind-price-guesses = { $guesses } en nombre d’essais
mastermind-remedy-repeated = Relisez les lignes précédentes avant de valider : le même essai reçoit la même réponse.
mastermind-remedy-impossible = Avant de jouer une ligne, imaginez que c’est le code et comptez les fiches de chaque ligne précédente. Si une réponse diffère, modifiez votre ligne.
mastermind-remedy-dead-colours = Gardez en tête les couleurs exclues, et consacrez vos pions aux autres.
mastermind-remedy-few-colours = Tant que beaucoup de codes sont compatibles, jouez trois ou quatre couleurs par essai : une seule réponse les teste toutes.
mastermind-remedy-hasty = Quand les codes compatibles se ressemblent, ne les essayez pas un par un : consacrez une ligne aux couleurs et aux places qui les distinguent.
mastermind-remedy-blunt = Préférez une ligne qui peut recevoir beaucoup de réponses différentes : changez à la fois les couleurs et les places incertaines.

mastermind-console-board = { $board } : { $stones }.
mastermind-console-stone = { $stone } { $colour }
mastermind-console-contradicts-row = Cet essai ne pouvait pas être le code : il contredit la ligne { $row }.

mastermind-mode = Vous devinez
mastermind-level-name-easy = Facile
mastermind-level-name-medium = Moyen
mastermind-level-name-hard = Difficile
mastermind-level-name-extreme = Extrême
mastermind-level-name-super = Super
mastermind-level-name-bulls = Taureaux et vaches
mastermind-level-name-custom = Au choix

mastermind-console-rules = Trouvez le code caché. À chaque essai, vous apprenez combien de pions sont bien placés (bonne couleur, bonne place) et combien sont mal placés (bonne couleur, mauvaise place).
mastermind-command-guess = un essai, en lettres ou en chiffres
mastermind-command-remaining = combien de codes sont encore compatibles
mastermind-no-such-board = Ces nombres ne font pas un plateau.

mastermind-look =
    { $count ->
        [one] Regardez la ligne { $rows }.
       *[other] Comparez les lignes { $rows }.
    } { $about ->
        [absent] Pouvez-vous exclure une couleur ?
        [present] Voyez-vous ce que le code contient forcément ?
        [hole] Pouvez-vous en déduire quelque chose sur un trou ?
       *[pegs] Que vous disent ses fiches ?
    }
mastermind-fact-nothing = On ne sait encore rien : il y a { $codes } codes possibles. Une ligne de plusieurs couleurs les teste toutes à la fois.
mastermind-fact-absent =
    { $count ->
        [one] La ligne { $rows } montre qu’il n’y a aucun pion { $colours }.
       *[other] Les lignes { $rows } montrent qu’il n’y a aucun pion { $colours }.
    }
mastermind-fact-fixed =
    { $count ->
        [one] La ligne { $rows } montre que le trou { $hole } est { $colour }.
       *[other] Les lignes { $rows } montrent que le trou { $hole } est { $colour }.
    }
mastermind-fact-not-at =
    { $count ->
        [one] La ligne { $rows } montre que le trou { $hole } n’est pas { $colour }.
       *[other] Les lignes { $rows } montrent que le trou { $hole } n’est pas { $colour }.
    }
mastermind-fact-present =
    { $count ->
        [one] { $least ->
            [one] La ligne { $rows } montre qu’au moins un pion est { $colours }.
           *[other] La ligne { $rows } montre qu’il y a au moins { $least } fois un pion { $colours }.
        }
       *[other] { $least ->
            [one] Les lignes { $rows } montrent qu’au moins un pion est { $colours }.
           *[other] Les lignes { $rows } montrent qu’il y a au moins { $least } fois un pion { $colours }.
        }
    }
mastermind-fact-exactly =
    { $count ->
        [one] { $stones ->
            [one] La ligne { $rows } montre qu’il y a exactement un pion { $colour }.
           *[other] La ligne { $rows } montre qu’il y a exactement { $stones } fois un pion { $colour }.
        }
       *[other] { $stones ->
            [one] Les lignes { $rows } montrent qu’il y a exactement un pion { $colour }.
           *[other] Les lignes { $rows } montrent qu’il y a exactement { $stones } fois un pion { $colour }.
        }
    }
mastermind-fact-pegs = La ligne { $rows } montre que le code contient { $shared } de ses pions, dont { $exact } à la même place. Pour pouvoir être le code, une ligne doit en faire autant.
mastermind-plain-hint = Essayez { $guess }. { $reason }
mastermind-plain-fits = Ce peut être le code. Sinon, il restera au plus { $largest } des { $codes } codes possibles.
mastermind-plain-tests = Ce ne peut pas être le code, mais c’est un bon test : il restera au plus { $largest } des { $codes } codes possibles.

mastermind-notes-still-possible = Le trou { $hole } peut encore être { $colour } : { $code } est compatible avec toutes les lignes.
mastermind-notes-not-certain = Le trou { $hole } n’est pas forcément { $colour } : { $code } est compatible avec toutes les lignes.
mastermind-notes-how = Un clic si la couleur est impossible dans ce trou, deux si elle y est forcément.
mastermind-note-cell =
    { $note ->
        [crossed] Note, trou { $hole }, { $colour } : barré
        [pinned] Note, trou { $hole }, { $colour } : épinglé
       *[open] Note, trou { $hole }, { $colour } : sans marque
    }
mastermind-note-colour = Barrer le pion { $colour } dans tous les trous

mastermind-topic-guess = Un essai est une ligne de couleurs
mastermind-topic-none = Pas de fiche : pas dans le code
mastermind-topic-red = Fiche rouge, ou « bien placé » : bonne couleur, bon trou
mastermind-topic-white = Fiche blanche, ou « mal placé » : bonne couleur, mauvais trou
mastermind-teach-first-row = Quatre pions de couleur sont cachés en haut. Faites un premier essai : cliquez sur { $guess } dans la palette à droite, puis sur Valider. Les pions pâles ne sont que des repères.
mastermind-teach-no-pegs = Des fiches à côté de la ligne répondent à votre essai. Celui-ci n’en a aucune : le code n’a donc ni jaune ni blanc. Essayez maintenant { $guess }.
mastermind-teach-red-peg = Une fiche rouge : un pion est de la bonne couleur, dans le bon trou. Les fiches ne disent jamais lequel, mais vous savez que ce n’est pas un jaune. Le code commence donc par du rouge ! Essayez { $guess }, pour découvrir l’autre fiche.
mastermind-teach-white-pegs = Une fiche blanche, c’est une bonne couleur dans le mauvais trou. Deux fiches rouges et deux blanches : ce sont les quatre bons pions, et il faut en échanger deux. Vous savez où va le rouge. Posez le code à la ligne 4 ; un clic droit retire un pion.
mastermind-teach-done = Quatre fiches rouges : code percé ! Une couleur peut se répéter, comme ici le bleu. Ces lignes étaient simples exprès : dans une vraie partie, trois ou quatre couleurs par essai en disent plus.
mastermind-teach-copy-it = Pour l’instant, jouez { $colours }. Un clic droit retire un pion.
mastermind-teach-swap = Pas tout à fait. Prenez les pions de la ligne 3, le rouge en premier. Un clic droit retire un pion.

mastermind-peg-exact = Fiche rouge (bien placé) : bonne couleur, bon trou
mastermind-peg-misplaced = Fiche blanche (mal placé) : bonne couleur, mauvais trou
mastermind-how-repeats = Les fiches ne disent pas de quel pion il s’agit. Une couleur peut se répéter. La molette change de couleur.
mastermind-how-no-repeats = Les fiches ne disent pas de quel pion il s’agit. Aucune couleur ne se répète. La molette change de couleur.
mastermind-warning = { $contradiction } Vous pouvez tout de même jouer cet essai, pour tester.
mastermind-warn = Avertir si l’essai ne peut pas être le code
mastermind-repeated = C’est le même essai qu’à la ligne { $row } : il aurait les mêmes fiches. Appuyez encore sur Valider pour le jouer quand même.
mastermind-still-possible =
    { $count ->
        [one] code encore possible
       *[other] codes encore possibles
    }
mastermind-show-which = Voir lesquels
mastermind-possible-code = Code possible : { $stones }
mastermind-possible-code-tip = Le mettre dans la ligne en cours
mastermind-row-tip = { $reply }.
mastermind-click-to-copy = { $reply }. Cliquez pour copier cette ligne, ou faites-en glisser un pion.
mastermind-open-row = Ligne { $row } : { $stones }.
mastermind-open-row-again = Ligne en cours : { $stones }.
mastermind-colour-chosen = { $colour } : couleur choisie.
mastermind-no-such-letter = { $typed } n’est pas une des couleurs de ce plateau, qui sont { $letters }.
mastermind-check = Valider
mastermind-code-label = CODE
mastermind-code-hidden = Le code : caché
mastermind-code-shown = Le code : { $stones }
mastermind-fill-first = Remplissez d’abord tous les trous.
mastermind-hole-empty = Le trou { $hole } est vide. Remplissez la ligne, puis validez-la.
mastermind-colour-tip = { $colour } ({ $letter } ou { $digit })

mastermind-row-name = Ligne { $row } : { $stones } ; { $reply }
mastermind-stone-name = Ligne { $row }, pion { $hole } : { $colour }
mastermind-tray-colour = Couleur : { $colour }
mastermind-tray-colour-chosen = Couleur : { $colour }, choisie

mastermind-funnel = Codes restants après chaque ligne
mastermind-funnel-all = Tous
mastermind-funnel-best = La ligne { $row } a le plus réduit le nombre de codes, de { $before } à { $after }.
mastermind-funnel-counts = Au début, puis après chaque ligne : { $counts }

mastermind-custom-stones = Pions
mastermind-custom-colours = Couleurs
mastermind-custom-rows = Lignes
mastermind-custom-repeats = Une couleur peut se répéter
mastermind-custom-codes = { $count } codes possibles.

mastermind-tagline = Percez un code secret de pions colorés
mastermind-aim = Trouvez le code caché avant d’épuiser vos essais.
mastermind-help-guess = Composez votre essai dans la ligne éclairée et appuyez sur Valider. À la plupart des niveaux, une couleur peut se répéter.
mastermind-help-pegs = Une fiche rouge pleine signale un pion de la bonne couleur dans le bon trou. Un anneau blanc, une bonne couleur dans le mauvais trou. À vous de déduire de quels pions il s’agit.
mastermind-help-mouse = Cliquez sur une couleur de la palette, faites-la glisser, ou tournez la molette et cliquez sur un trou. Un clic droit vide un trou. Cliquez sur une ancienne ligne pour la copier, ou faites-en glisser un pion.
mastermind-help-letters = Pour taper une couleur, utilisez sa lettre ou son chiffre : rouge R ou 1, vert G ou 2, bleu B ou 3, jaune Y ou 4, blanc W ou 5, violet P ou 6, orange O ou 7, cyan C ou 8, noir K ou 9, et marron N ou 0.
mastermind-help-reverse = Dans « L’ordinateur devine », c’est vous qui pensez au code et donnez les fiches.
mastermind-key-place-that-colour = Poser cette couleur
mastermind-key-choose-a-hole = Choisir un trou
mastermind-key-choose-a-colour = Choisir une couleur
mastermind-key-place-the-chosen-colour = Poser la couleur choisie
mastermind-key-empty-a-hole = Vider un trou
mastermind-key-check-the-row-or = Valider la ligne, ou celle du coach
mastermind-key-answer-the-computer-exact = Répondre : bien placés, puis mal placés

mastermind-keys-colours = R, G, B… ou 1, 2, 3…
mastermind-keys-left-right = Gauche, Droite
mastermind-keys-up-down = Haut, Bas
mastermind-keys-space = Espace
mastermind-keys-backspace = Retour arrière
mastermind-keys-enter = Entrée
mastermind-keys-two-digits = Deux chiffres
