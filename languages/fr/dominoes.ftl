dominoes-pick-up-to-begin = Piochez dans le sac pour commencer.
dominoes-pick-up-for-one = Piochez : il vous faut un domino avec un { $pips }.
dominoes-pick-up-for-either = Piochez : il vous faut un domino avec un { $top } ou un { $bottom }.
dominoes-any-tile-opens = Commencez par le domino de votre choix.
dominoes-lay-one = Posez un domino avec un { $pips }.
dominoes-lay-either = Posez un domino avec un { $top } ou un { $bottom }.
dominoes-won = Vous avez gagné : les { $all } dominos sont sur la table.
dominoes-lost-by-giving-up =
    Vous avez perdu par abandon, avec { $laid ->
        [one] { $laid } domino posé
       *[other] { $laid } dominos posés
    } sur { $all }.
dominoes-lost-without-one =
    Vous avez perdu avec { $laid ->
        [one] { $laid } domino posé
       *[other] { $laid } dominos posés
    } sur { $all } : aucun domino de votre main n’a de { $pips }.
dominoes-lost-without-either =
    Vous avez perdu avec { $laid ->
        [one] { $laid } domino posé
       *[other] { $laid } dominos posés
    } sur { $all } : aucun domino de votre main n’a de { $top } ni de { $bottom }.
dominoes-bag-held = Le sac contenait { $tiles }.
dominoes-shared-score =
    { $laid ->
        [one] { $laid } domino posé sur { $all }
       *[other] { $laid } dominos posés sur { $all }
    }
dominoes-shared-key =
    { $narrow ->
        [0] Toujours le choix entre plusieurs dominos
        [one] 🟥 Une fois, un seul domino convenait
       *[other] 🟥 { $narrow } fois, un seul domino convenait
    }

dominoes-picked-up = Pioché : { $drawn }.
dominoes-flipped = L’emplacement { $slot } contient maintenant { $tile }.
dominoes-moved-tile = { $tile } déplacé à l’emplacement { $slot }.
dominoes-moved-space = Place vide déplacée à l’emplacement { $slot }.
dominoes-placed = { $tile } posé en position { $position }.
dominoes-placed-and-picked-up = { $tile } posé en position { $position }. Pioché : { $drawn }.
dominoes-gave-up = Vous avez abandonné.

dominoes-game-over = La partie est terminée. Annulez, rejouez-la ou commencez-en une autre.
dominoes-hand-full = Votre main est pleine. Posez d’abord un domino.
dominoes-bag-empty = Le sac est vide. Posez les dominos de votre main.
dominoes-slot-zero = Il n’y a pas d’emplacement 0. Ils se comptent à partir de 1.
dominoes-no-such-slot = Il n’y a pas d’emplacement { $slot }. Ceux de la main vont de 1 à { $slots }.
dominoes-slot-is-empty = L’emplacement { $slot } est vide. Choisissez un domino, ou piochez.
dominoes-at-left-end = Cet emplacement est déjà tout à gauche.
dominoes-at-right-end = Cet emplacement est déjà tout à droite.
dominoes-upside-down = { $tile } ne va pas avec { $last } dans ce sens. Tournez-le d’abord.
dominoes-no-match-for-one = { $tile } ne va pas avec { $last }. Il vous faut un domino avec un { $pips }.
dominoes-no-match-for-either = { $tile } ne va pas avec { $last }. Il vous faut un domino avec un { $top } ou un { $bottom }.
dominoes-foreign-tile = Le sac contient { $tile }, qui n’est pas dans le jeu du niveau { $level }.
dominoes-repeated-tile = Le sac contient deux fois { $tile }.
dominoes-missing-tile = Il manque { $tile } dans le sac.
dominoes-not-a-tile = « { $typed } » n’est pas un domino. Écrivez deux chiffres de 0 à 6, par exemple 3|5.
dominoes-no-such-level = Il n’y a pas de niveau « { $typed } » aux Dominos. Les niveaux sont { $levels }.

dominoes-advice-lay = Prenez { $tile } à l’emplacement { $slot } et posez-le en position { $position }.
dominoes-advice-flip = Prenez { $tile } à l’emplacement { $slot }, tournez-le et posez-le en position { $position }.
dominoes-advice-pick-up-or-lay = Mieux vaut piocher d’abord : cela ne coûte rien. Sinon, prenez { $tile } à l’emplacement { $slot } et posez-le en position { $position }.
dominoes-advice-pick-up-or-flip = Mieux vaut piocher d’abord : cela ne coûte rien. Sinon, prenez { $tile } à l’emplacement { $slot }, tournez-le et posez-le en position { $position }.
dominoes-reason-nothing-to-lay = Vous n’avez rien à poser : piochez.
dominoes-reason-stuck = Aucun coup possible : rien ne convient, et vous ne pouvez pas piocher.
dominoes-reason-gave-up = Aucun coup possible : vous avez abandonné. Annulez pour continuer.
dominoes-reason-won = Aucun coup possible : tous les dominos sont sur la table.
dominoes-reason-only-fit = C’est le seul domino de votre main qui convienne.
dominoes-reason-nothing-wins = À partir d’ici, aucun domino ne fait gagner, et aucun n’ouvre une suite plus longue.
dominoes-reason-solves = Après { $best }, il existe un moyen de poser tout le sac.
dominoes-reason-certain = Après { $best }, vous pouvez poser tout le reste, quel que soit l’ordre du sac.
dominoes-reason-dead-end = Il ne reste aucun domino qui puisse suivre { $other }.
dominoes-reason-cuts-off = Poser { $other } isolerait { $tiles } des autres dominos.
dominoes-reason-splits = Poser { $other } diviserait le reste en groupes sans chiffre commun.
dominoes-reason-follow-up =
    { $outs ->
        [one] Poser { $best } vous laisse { $next } pour le suivre ; après { $other }, vous dépendez du sac, où { $outs } domino sur { $unseen } conviendrait.
       *[other] Poser { $best } vous laisse { $next } pour le suivre ; après { $other }, vous dépendez du sac, où { $outs } dominos sur { $unseen } conviendraient.
    }
dominoes-reason-double = Le double { $best } ne va qu’avec un chiffre : mieux vaut le poser tant qu’il convient.
dominoes-reason-longer-run = Après { $best }, vous pouvez en poser encore { $long } avec votre seule main ; après { $other }, seulement { $short }.
dominoes-reason-scarce =
    { $few ->
        [one] Il est plus dur de revenir à { $best } : il partage un chiffre avec { $few } domino encore à poser, contre { $more } pour { $other }.
       *[other] Il est plus dur de revenir à { $best } : il partage un chiffre avec { $few } dominos encore à poser, contre { $more } pour { $other }.
    }
dominoes-reason-variety = Poser { $best } vous laisse { $more } chiffres différents en main ; poser { $other }, seulement { $fewer }.
dominoes-reason-more-options =
    { $more ->
        [one] Poser { $best } laisse en main { $more } domino qui pourrait suivre ; { $other } en laisse { $fewer }.
       *[other] Poser { $best } laisse en main { $more } dominos qui pourraient suivre ; { $other } en laisse { $fewer }.
    }
dominoes-reason-close = { $best } et { $other } se valent presque.
dominoes-reason-lookahead = Vu tous les dominos qui peuvent arriver, { $other } est le plus utile à garder.
dominoes-chance-of-winning = Chances de gagner : { $chance }.
dominoes-chances-of-winning = Chances de gagner : { $chances }.
dominoes-chance-with-tile = { $chance } avec { $tile }

dominoes-review-measure = Chances de gagner (%)
dominoes-review-unit = points
dominoes-played-tile = { $tile } posé
dominoes-played-give-up = Abandon
dominoes-instead-play-on = Continuer
dominoes-instead-pick-up = Piocher d’abord
dominoes-instead-lay = Poser { $tile }
dominoes-remark-hopeless = Plus aucun coup ne pouvait gagner.
dominoes-remark-forced = Le seul domino qui convenait.
dominoes-remark-as-good-as-any = Aussi bon qu’un autre.
dominoes-fault-gave-up-early = En jouant bien, vos chances étaient encore de { $best }.
dominoes-fault-gap-in-hand = Votre main n’était pas pleine. La remplir d’abord donnait { $best } de chances, contre { $taken }.
dominoes-fault-wrong-tile = Cela laissait { $taken } de chances, quand { $tile } en donnait { $best }.
dominoes-fault-wrong-way-up = L’autre sens donnait { $best } de chances, contre { $taken }.
dominoes-bag-was-kind = Le sac vous a ensuite souri : vos chances ont monté de { $points } sur 100.
dominoes-bag-was-unkind = Le sac a ensuite été cruel : vos chances ont baissé de { $points } sur 100.

dominoes-habit-play-on = Continuez tant qu’un domino convient : une petite chance vaut mieux que rien.
dominoes-habit-fill-hand = Remplissez votre main avant chaque domino : piocher ne coûte rien.
dominoes-habit-opening-end = Ouvrez par le bout que votre main peut suivre.
dominoes-habit-keep-reachable = Avant de poser un des derniers dominos d’un chiffre, vérifiez que les autres restent accessibles.
dominoes-habit-follow-up = Avant de poser un domino, vérifiez que vous en avez un pour le suivre.
dominoes-habit-double = Posez un double dès qu’il convient, sauf si vous n’avez alors rien pour le suivre.
dominoes-habit-longer-run = Prévoyez une suite avec toute votre main, et commencez par le domino qui la rend la plus longue.
dominoes-habit-scarce = Surveillez les chiffres qui s’épuisent, et posez leurs dominos d’abord.
dominoes-habit-variety = Gardez en main beaucoup de chiffres différents, pour mieux enchaîner avec ce que vous piochez.
dominoes-habit-more-options = Préférez le domino qui vous laisse le choix au coup suivant.
dominoes-habit-read-the-bag = Le sac est visible : tracez un chemin parmi les dominos à venir avant d’en poser un.
dominoes-habit-plan-the-end = Vers la fin, cherchez un chemin qui passe par tous les dominos restants.
dominoes-habit-watch-unseen = Regardez les dominos pas encore vus, et gardez ceux qui les relient à votre main.
dominoes-lesson-costliest-tile = Votre choix le plus coûteux est venu au domino { $turn }, où vous avez posé { $tile } : vos chances sont tombées de { $best } à { $taken }.
dominoes-lesson-costliest-give-up = Votre choix le plus coûteux est venu au domino { $turn }, où vous avez abandonné : vos chances sont tombées de { $best } à { $taken }.
dominoes-lesson-better-play-on = Il valait mieux continuer.
dominoes-lesson-better-pick-up = Il valait mieux piocher d’abord.
dominoes-lesson-better-lay = Il valait mieux poser { $tile }.
dominoes-lesson-nothing-played = Posez un domino, et il y aura de quoi analyser.
dominoes-lesson-unlucky = Vous avez choisi aussi bien que le coach ; le sac était contre vous.
dominoes-lesson-faultless = Vous avez choisi aussi bien que le coach à chaque tour.
dominoes-lesson-winnable-until = En connaissant le sac, la partie restait gagnable jusqu’au domino { $turn }.

dominoes-console-table = Table : { $tiles }
dominoes-console-hand = Main : { $tiles }
dominoes-console-bag = Sac : { $count }
dominoes-console-next = À venir : { $tiles }
dominoes-console-unseen = Pas encore vus : { $tiles }
dominoes-console-name-one-slot = Indiquez un emplacement, par exemple `place 2`.
dominoes-console-name-slot-to-select = Indiquez un emplacement, par exemple `select 2`.
dominoes-console-name-slots-to-move = Indiquez deux emplacements, par exemple `move 1 3`.
dominoes-console-not-a-slot = « { $typed } » n’est pas un emplacement. Indiquez un nombre de 1 à { $slots }.
dominoes-console-winnable = Cette partie est encore gagnable.
dominoes-console-unwinnable = Cette partie n’est plus gagnable. Tapez `back` pour revenir à la dernière position gagnable.
dominoes-console-cannot-tell = Il est trop difficile de dire si cette partie est encore gagnable.
dominoes-console-not-spoilt = Inutile de revenir en arrière : cette partie n’est pas compromise.
dominoes-console-no-way-back = On ne connaît aucune position gagnable de cette partie.

dominoes-mode = Solitaire
dominoes-level-name-beginner = Débutant
dominoes-level-name-easy = Facile
dominoes-level-name-standard = Standard
dominoes-level-name-hard = Difficile
dominoes-level-name-puzzle = Sac ouvert
dominoes-level-name-chain = Chaîne

dominoes-console-rules = Posez tout le sac. Un domino, noté haut|bas, peut suivre le dernier s’ils ont le même haut ou le même bas ; au niveau chain, son haut doit être égal au bas du dernier.
dominoes-command-pickup = piocher un domino, ou autant que la main peut en tenir
dominoes-command-select = choisir l’emplacement N, en comptant à partir de 1
dominoes-command-flip = tourner le domino choisi, ou celui de l’emplacement N
dominoes-command-place = le poser tel quel
dominoes-command-lay = le poser, en le tournant s’il le faut, et remplir la main
dominoes-command-swap = échanger l’emplacement choisi avec son voisin
dominoes-command-move = déplacer un domino vers un autre emplacement
dominoes-typed-move = move DE VERS
dominoes-command-suggest = comme hint
dominoes-command-unseen = les dominos encore dans le sac
dominoes-command-winnable = si la partie est encore gagnable ; elle compte alors comme jouée avec aide
dominoes-command-back = revenir à la dernière position gagnable ; la partie compte alors comme jouée avec aide

dominoes-look-last-tile = Regardez les deux chiffres du dernier domino. Lequel de vos dominos a l’un d’eux ?
dominoes-look-after = Regardez { $tile }. Que pourriez-vous poser après lui ?
dominoes-look-link = Regardez { $tile }. Quels dominos ne sont accessibles que par lui ?
dominoes-look-scarce = Regardez les dominos qui conviennent. Auquel serait-il le plus dur de revenir ?
dominoes-look-links = Regardez les dominos qui conviennent. Avec combien de dominos encore à poser chacun partage-t-il un chiffre ?
dominoes-look-run = Regardez les dominos qui conviennent. Jusqu’où iriez-vous après chacun avec votre seule main ?
dominoes-fact-room = Il y a de la place dans votre main, et piocher ne coûte rien.
dominoes-fact-only-one = Un seul domino de votre main convient : il n’y a pas à choisir.
dominoes-fact-no-follower = Aucun domino de votre main ne pourrait suivre { $tile }, et seulement { $outs } sur { $unseen } dans le sac.
dominoes-fact-few-links =
    { $links ->
        [0] Aucun autre domino encore à poser ne partage un chiffre avec { $tile }.
        [one] Un seul autre domino encore à poser partage un chiffre avec { $tile }.
       *[other] Seuls { $links } autres dominos encore à poser partagent un chiffre avec { $tile }.
    } Il y a plus de moyens de revenir à chacun des autres dominos qui conviennent.
dominoes-fact-count = { $count } pour { $tile }
dominoes-fact-runs = La plus longue suite avec votre seule main dépend du premier domino : { $runs }.
dominoes-fact-links = Comptez les dominos encore à poser qui partagent un chiffre avec chacun : { $links }. Moins il y en a, plus il est dur d’y revenir.
dominoes-fact-level-links = Il n’est pas plus dur de revenir à l’un qu’à l’autre : chacun partage un chiffre avec { $links } des dominos encore à poser. Choisissez selon ce que vous pourriez poser ensuite.
dominoes-plain-pick-up = Remplissez d’abord votre main : cela ne coûte rien.
dominoes-plain-lay = Posez { $tile }. { $reason } Sous chaque domino figurent ses chances de gagner.

dominoes-topic-bag = Piocher est gratuit
dominoes-topic-match = Même haut, ou même bas
dominoes-topic-flip = On peut tourner un domino
dominoes-topic-double = Les doubles d’abord
dominoes-topic-stuck = Évitez l’impasse
dominoes-teach-bag = Cette partie est à moitié jouée, et il reste sept dominos à poser. Cliquez sur le sac pour remplir votre main : cela ne coûte rien.
dominoes-teach-match = Un domino peut suivre le dernier s’ils ont la même moitié du haut, ou la même moitié du bas. Le dernier a un 2 en bas, comme celui qui est cerclé de bleu. Faites-le glisser sur la table, ou appuyez sur Poser.
dominoes-teach-flip = Votre main s’est remplie toute seule. Il vous faut maintenant un 3 en haut. Le domino cerclé a son 3 en bas : il faut le tourner, comme l’indique la flèche ronde dessous. Faites-le glisser sur la table, et il tournera de lui-même.
dominoes-teach-double = Quatre dominos conviennent : choisissez bien. Un double n’a qu’un chiffre, et reste facilement sur les bras. Posez un double.
dominoes-teach-finish = Posez le reste, en prévoyant un coup d’avance. Si rien ne convient et que vous ne pouvez pas piocher, la partie est perdue.
dominoes-teach-done = Tous les dominos sont sur la table : gagné ! Dans votre partie aussi, la main se remplira toute seule. Posez les doubles tôt, tant que quelque chose peut les suivre.
dominoes-teach-the-ringed-one = Celui-là convient aussi, mais pour l’instant posez le domino cerclé de bleu.
dominoes-teach-stranded = Il convient, mais il laisserait un double auquel rien ne mène. Posez d’abord le double.

dominoes-slot-yours = Vous
dominoes-slot-coachs = Coach
dominoes-button-pickup = Piocher
dominoes-button-place = Poser
dominoes-button-flip-and-place = Tourner et poser
dominoes-button-flip = Tourner
dominoes-button-left = Gauche
dominoes-button-right = Droite
dominoes-button-suggest = Suggérer
dominoes-button-restart = Rejouer
dominoes-tip-pickup = Piocher dans le sac (P)
dominoes-tip-place = Poser le domino choisi (Entrée)
dominoes-tip-flip = Tourner le domino choisi (F)
dominoes-tip-left = Décaler le domino choisi vers la gauche de la main (Maj+Gauche)
dominoes-tip-right = Décaler le domino choisi vers la droite de la main (Maj+Droite)
dominoes-tip-suggest = Le domino du coach tout de suite, avec les chances de chacun (S)
dominoes-tip-restart = Remettre tous les dominos dans le sac, dans le même ordre
dominoes-tip-bag = Remplir la main (Espace)
dominoes-keep-filled = Pioche auto
dominoes-tip-keep-filled = Piocher après chaque domino posé
dominoes-not-in-practice = C’est réservé à votre partie. Échap vous y ramène.
dominoes-warning = Attention : rien dans votre main ne pourrait suivre ce domino, et un autre est plus sûr. Posez-le de nouveau si vous y tenez.
dominoes-risky-note = Méfiez-vous d’un domino marqué « ! » : rien dans votre main ne pourrait le suivre.
dominoes-level-detail = { $tiles } dominos, { $slots } en main
dominoes-level-detail-bag-shown = { $tiles } dominos, { $slots } en main, sac visible
dominoes-level-detail-chain = { $tiles } dominos, { $slots } en main, bout à bout
dominoes-extra-help = Comptent comme aide
dominoes-show-chances = Chances de chaque domino
dominoes-show-light = Voir si c’est gagnable
dominoes-tip-light = Cette option regarde dans le sac
dominoes-progress = sur { $all } dominos posés
dominoes-plain-placed = { $tile } posé.
dominoes-plain-filled =
    { $count ->
        [one] { $count } domino pioché.
       *[other] { $count } dominos piochés.
    }

dominoes-light-winnable = Encore gagnable
dominoes-light-unwinnable = N’est plus gagnable
dominoes-light-unknown = Difficile à dire
dominoes-light-failed = Le coach a échoué
dominoes-light-looking = Recherche…
dominoes-light-go-back = Revenir avant l’erreur

dominoes-to-come = À venir
dominoes-not-seen = Pas encore vus
dominoes-in-the-bag = { $count } dans le sac
dominoes-would-fit =
    { $count ->
        [one] { $count } convient
       *[other] { $count } conviennent
    }
dominoes-unseen-name = Dominos pas encore vus : { $tiles }
dominoes-unseen-name-fitting =
    Sur { $count } dans le sac, { $fitting ->
        [one] { $fitting } conviendrait
       *[other] { $fitting } conviendraient
    }. Dominos pas encore vus : { $tiles }

dominoes-tile-spoken = { $top } sur { $bottom }
dominoes-bag-name =
    { $count ->
        [one] Sac : { $count } domino. Remplir la main
       *[other] Sac : { $count } dominos. Remplir la main
    }
dominoes-queue-name = À venir dans le sac : { $tiles }
dominoes-table-name-empty = Table : 0 des { $all } dominos
dominoes-table-name = Table : { $laid } des { $all } dominos, le dernier étant { $last }
dominoes-position-name = Position { $position } : { $tile }
dominoes-slot-name-empty = Emplacement { $slot } : vide
dominoes-slot-name =
    { $fit ->
        [fits] Emplacement { $slot } : { $tile }, convient
        [flipped] Emplacement { $slot } : { $tile }, convient une fois tourné
       *[no] Emplacement { $slot } : { $tile }
    }
dominoes-slot-name-chance = { $name }, { $chance } de chances de gagner
dominoes-slot-name-risky = { $name }, rien dans votre main ne le suit
dominoes-slot-name-tried = { $name }, ferait perdre

dominoes-tagline = Posez tout le sac, domino après domino
dominoes-aim = Posez sur la table tous les dominos du sac, chacun assorti au précédent.
dominoes-help-match = Un domino peut suivre le dernier s’ils ont le même haut ou le même bas. Commencez par n’importe lequel. Seul le niveau Chaîne diffère : les dominos s’y posent bout à bout.
dominoes-help-mouse = Cliquez sur le sac pour remplir votre main. Faites glisser un domino sur la table, ou double-cliquez dessus : il tourne de lui-même s’il le faut. Une flèche marque chaque domino qui convient, ronde s’il faut le tourner. Déplacez-les dans la main pour préparer une suite.
dominoes-help-losing = Vous perdez quand rien ne convient et que vous ne pouvez pas piocher. Toute partie est gagnable : gardez la main pleine, posez les doubles tôt, et n’isolez jamais les derniers dominos d’un chiffre.
dominoes-key-fill-the-hand = Remplir la main
dominoes-key-pick-up = Piocher
dominoes-key-select-a-slot = Choisir un emplacement
dominoes-key-lay-the-tile-flipping = Poser le domino, tourné s’il le faut
dominoes-key-flip-the-tile = Tourner le domino
dominoes-key-move-the-tile-along = Déplacer le domino dans la main
dominoes-key-suggest-a-tile = Suggérer un domino
dominoes-key-put-a-dragged-tile = Remettre en place le domino saisi
dominoes-press-now = Appuyez ici maintenant : { $tip }

dominoes-keys-space = Espace
dominoes-keys-select = Gauche, Droite, 1 à 8
dominoes-keys-enter = Entrée
dominoes-keys-flip = F ou Haut
dominoes-keys-move = Maj+Gauche, Maj+Droite
dominoes-keys-escape = Échap
dominoes-keys-read = Page suiv., Page préc.
