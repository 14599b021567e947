dominoes-puzzle-task = Posez les { $left } derniers dominos. { $fitting } conviennent maintenant, et un seul fait gagner.
dominoes-puzzle-task-again = Posez les { $left } derniers dominos. { $fitting } conviennent maintenant, mais tous ne font pas gagner.
dominoes-puzzle-go-on =
    { $left ->
        [one] Encore { $left } domino.
       *[other] Encore { $left } dominos.
    }
dominoes-puzzle-won =
    { $tries ->
        [one] Vous avez gagné : tous les dominos sont sur la table.
       *[other] Vous avez gagné en { $tries } tentatives : tous les dominos sont sur la table.
    }
dominoes-puzzle-lost = Vous avez perdu par abandon.
dominoes-puzzle-mistake = Ceci vient d’une de vos parties. Vous avez posé { $tile } ici, et dès lors elle n’était plus gagnable.
dominoes-puzzle-no-mistakes = Aucune nouvelle erreur dont faire une énigme. Il faut une partie ordinaire perdue à cause d’un seul domino, parmi les { $most } derniers et en vue de l’impasse. Jouez-en une autre, ou choisissez un degré.
dominoes-puzzle-no-endgame = Une énigme a une suite de dominos assortis sur la table, et de 1 à { $most } dominos restants.
dominoes-puzzle-unwinnable = Ces dominos ne peuvent pas tous être posés : ce n’est donc pas une énigme.
dominoes-puzzle-always-winnable = Une énigme reste toujours gagnable : un domino qui ferait perdre revient dans votre main.
dominoes-puzzle-console-rules = Posez tous les dominos restants. Un domino, noté haut|bas, peut suivre le dernier s’ils ont le même haut ou le même bas (dans une chaîne, si son haut est égal au bas du dernier), et `lay N` le tourne s’il le faut. Après chacun, vous piochez le premier domino de la ligne « À venir ».

dominoes-puzzle-best-line =
    { $count ->
        [0] { $tile } fait perdre : rien ne peut le suivre.
        [one] { $tile } fait perdre, quoi que vous posiez ensuite. Au mieux { $line } suit, puis plus rien ne convient.
       *[other] { $tile } fait perdre, quoi que vous posiez ensuite. La meilleure suite possible est { $line }. Puis plus rien ne convient.
    }
dominoes-puzzle-left-over =
    { $bag ->
        [0] Impossible alors de poser { $tiles }.
        [one] Impossible alors de poser { $tiles }, ni le domino du sac.
       *[other] Impossible alors de poser { $tiles }, ni les { $bag } dominos du sac.
    }
dominoes-puzzle-comes-back = { $why } Le domino revient dans votre main.

dominoes-puzzle-name-choice = Le choix
dominoes-puzzle-name-why-not = Pourquoi pas { $tile }
dominoes-puzzle-name-double = Un double à poser sans attendre
dominoes-puzzle-name-now = Maintenant ou jamais
dominoes-puzzle-name-link = Un dernier lien
dominoes-puzzle-name-wait = Gare au sac
dominoes-puzzle-name-no-choice = Pas le choix
dominoes-puzzle-name-free-choice = Un choix libre
dominoes-puzzle-name-at-best = Jusqu’où cela irait
dominoes-puzzle-name-what-is-left = Ce qui reste
dominoes-puzzle-name-line = Jusqu’au bout

dominoes-puzzle-look = { $tiles } conviennent. Essayez chacun mentalement : qu’est-ce qui pourrait le suivre, et tous les autres resteraient-ils accessibles ?
dominoes-puzzle-look-now = { $tiles } conviennent, et l’un d’eux ne peut pas attendre. Lequel a besoin d’un chiffre qu’un autre épuiserait ?
dominoes-puzzle-look-link = { $tiles } conviennent. Essayez chacun mentalement, et surveillez { $group }, qu’un mauvais départ peut isoler des autres dominos.
dominoes-puzzle-look-wait = { $tiles } conviennent. Essayez chacun mentalement, avec ce que le sac apporte ensuite : auriez-vous toujours en main un domino qui convient ?
dominoes-puzzle-these-fit =
    { $count ->
        [one] Seul { $tiles } convient.
       *[other] { $count } dominos conviennent : { $tiles }.
    }
dominoes-puzzle-try = Supposons que vous posiez { $tile }.
dominoes-puzzle-lay = Il faut donc poser { $tile }.
dominoes-puzzle-try-first = Après { $back }, choix 1 sur { $choices } : supposons que vous posiez { $tile }.
dominoes-puzzle-try-instead = Revenons juste après { $back }, pour le choix { $choice } sur { $choices } : supposons que vous posiez plutôt { $tile }.
dominoes-puzzle-tile-fails = Donc { $tile } échoue ici.
dominoes-puzzle-line-fails = Donc tout ce qui pourrait suivre { $line } échoue.
dominoes-puzzle-choices-left =
    { $left ->
        [one] Il reste { $left } choix après { $back }.
       *[other] Il reste { $left } choix après { $back }.
    }
dominoes-puzzle-then = { $before } puis { $tile }
dominoes-puzzle-picked-up = Vous piochez { $tile }.
dominoes-puzzle-now-fit =
    { $count ->
        [one] Seul { $tiles } convient alors.
       *[other] Maintenant, { $tiles } conviennent. Essayons-les tour à tour.
    }
dominoes-puzzle-dead-end = Aucun domino de votre main ne porte un { $pips } : c’est l’impasse.
dominoes-puzzle-cut-off =
    { $count ->
        [one] { $tiles } est alors isolé : aucun autre domino restant ne porte un { $pips }.
       *[other] { $tiles } sont alors isolés : aucun autre domino restant ne porte un { $pips }.
    }
dominoes-puzzle-alone-in-hand = Posez-le maintenant, et c’est l’impasse. Posez autre chose, et il ne conviendra plus jamais.
dominoes-puzzle-alone-and-forced = C’est le seul domino qui convienne, et rien ne peut le suivre.
dominoes-puzzle-alone-in-bag = Il est encore dans le sac, et quand vous le piocherez, plus rien n’ira avec lui.
dominoes-puzzle-alone-unfit = Il ne convient pas maintenant, et rien de ce que vous poserez n’y changera quoi que ce soit.
dominoes-puzzle-two-groups = Il faut poser tous les dominos, mais rien ne mène de ces dominos aux autres, ni l’inverse.
dominoes-puzzle-so-it-loses =
    { $ways ->
        [one] Commencer par { $tile } fait donc perdre.
       *[other] C’était la dernière possibilité. Quoi que vous posiez après { $tile }, c’est l’impasse : commencer par { $tile } fait donc perdre.
    }

dominoes-puzzle-one-wins =
    { $losers ->
        [one] L’autre domino fait perdre : posez donc { $tiles }.
       *[other] Les autres dominos font perdre : posez donc { $tiles }.
    }
dominoes-puzzle-trap-at-once = Le piège : supposons que vous posiez d’abord { $wrong }.
dominoes-puzzle-trap-forced = Le piège : si vous posez d’abord { $wrong }, vous devez continuer par { $line }.
dominoes-puzzle-trap-example = Le piège : si vous posez d’abord { $wrong }, tous les choix suivants échouent. Par exemple, vous continuez par { $line }.
dominoes-puzzle-trap-now = Il ne reste alors aucun autre domino qui aille avec { $winner } : impossible de poser à la fois celui-ci et le reste.
dominoes-puzzle-trap-link = Ce dernier domino était le seul lien entre deux groupes. D’un côté : { $group }. De l’autre : { $others }. Ils n’ont aucun chiffre commun, donc vous ne pourrez jamais poser les deux groupes.
dominoes-puzzle-trap-wait = Plus rien ne convient alors dans votre main. { $awaited } conviendrait, mais il est encore dans le sac.
dominoes-puzzle-several-win =
    { $count ->
        [2] Vous gagnez avec { $tiles }, au choix.
       *[other] Vous pouvez gagner avec { $tiles }.
    }
    Par exemple, posez { $tile } maintenant, et ensuite { $line }.
dominoes-puzzle-the-line = Voici un ordre qui les pose tous : { $line }.

dominoes-puzzle-aim = Posez tous les dominos restants. Choisissez bien : un domino qui convient peut mener à une impasse.
dominoes-puzzle-how = Un domino convient s’il partage un chiffre avec le dernier posé. Chaque fois que vous en posez un, vous piochez le suivant dans le sac.
dominoes-puzzle-how-in-a-chain = Un domino convient s’il a le chiffre du bout libre de la chaîne. Chaque fois que vous en posez un, vous piochez le suivant dans le sac.
dominoes-puzzle-help-match = Faites glisser un domino sur la table, ou double-cliquez dessus : il tourne de lui-même s’il le faut. Une flèche marque chaque domino qui convient, ronde s’il doit être tourné.
dominoes-puzzle-help-wrong = Si un domino fait perdre, la meilleure suite possible vous est montrée, et il revient dans votre main.
dominoes-puzzle-key-back = Quitter une suite seulement supposée
dominoes-puzzle-queue = À venir du sac
dominoes-puzzle-what-if = Et si…
dominoes-puzzle-fork = { $choice } sur { $choices }
dominoes-puzzle-try-again = Réessayer
dominoes-puzzle-back = Retour à l’énigme
dominoes-puzzle-lay-it = Poser ce domino : { $top }-{ $bottom }
dominoes-puzzle-refuted = Pas celui-là
dominoes-puzzle-missed = { $tile } ferait perdre. Vous pouvez en essayer un autre.
dominoes-puzzle-right = { $tile } est le bon. { $next }
dominoes-puzzle-grade =
    { $reach ->
        [one] prévoir { $reach } domino
       *[other] prévoir { $reach } dominos
    }
