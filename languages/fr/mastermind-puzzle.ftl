mastermind-puzzle-task = Un seul code est compatible avec toutes ces lignes. Lequel ?
mastermind-puzzle-fits = { $code } est compatible avec toutes les lignes.
mastermind-puzzle-won =
    { $tries ->
        [one] Vous avez gagné. Le code était { $code }.
       *[other] Vous avez gagné en { $tries } tentatives. Le code était { $code }.
    }
mastermind-puzzle-noted = Le trou { $hole } est { $colours }.
mastermind-puzzle-noted-several = Les notes ont changé pour { $count } trous.
mastermind-puzzle-too-large = Une énigme a au plus { $rows } lignes et { $codes } codes, et ses couleurs peuvent se répéter.
mastermind-puzzle-not-one-code = Ces lignes n’admettent pas exactement un code : ce n’est donc pas une énigme.
mastermind-puzzle-not-notes = Les notes sont les lettres des couleurs encore possibles, un mot par trou, par exemple `notes RGB RG Y RGBYWP`.
mastermind-puzzle-foreign-notes = Les notes ont un mot pour chacun des { $stones } trous, formé des lettres { $letters }. Des notes vierges s’écrivent { $blank }.
mastermind-puzzle-emptied-hole = C’est la dernière couleur possible pour le trou { $hole }. Remettez-en d’abord une autre.

mastermind-puzzle-mistake =
    Les { $own } premières lignes sont tirées d’une de vos parties. { $fault } { $added ->
        [0] Vous pouviez déjà connaître le code.
        [one] La dernière ligne est nouvelle : la solution n’est donc pas forcément le code de cette partie.
       *[other] Les autres lignes sont nouvelles : la solution n’est donc pas forcément le code de cette partie.
    }
mastermind-puzzle-no-mistakes = Aucune nouvelle erreur dont faire une énigme. Une partie ordinaire en fournit une au plus, à partir d’une erreur à sa troisième ligne ou après. Jouez-en une autre, ou choisissez un degré.
mastermind-puzzle-mistake-impossible = Vous avez ensuite joué { $played }, alors que la ligne { $row } l’exclut.
mastermind-puzzle-mistake-weak = Vous avez ensuite joué { $played }, une erreur selon l’analyse.

mastermind-puzzle-console-rules = Un code, et un seul, aurait donné toutes ces réponses : un pion bien placé a la bonne couleur à la bonne place (fiche rouge), un pion mal placé la bonne couleur à la mauvaise place (fiche blanche). Une couleur peut se répéter. Tapez le code.
mastermind-puzzle-size = { $stones } pions, { $colours } couleurs
mastermind-puzzle-notes-line = Notes : { $notes }
mastermind-puzzle-order = { $code }.
mastermind-puzzle-command-answer = votre solution, en lettres ou en chiffres
mastermind-puzzle-command-notes = affiche ou fixe les couleurs encore possibles dans chaque trou ; les indices partent de là

mastermind-puzzle-name-no-pegs = Aucune fiche
mastermind-puzzle-name-all-pegs = Une fiche par pion
mastermind-puzzle-name-no-reds = Aucune fiche rouge
mastermind-puzzle-name-reds-found = Fiches rouges expliquées
mastermind-puzzle-name-reds-forced = Juste assez pour les fiches rouges
mastermind-puzzle-name-no-white = Aucune fiche blanche
mastermind-puzzle-name-pegs-found = Toutes les fiches expliquées
mastermind-puzzle-name-one-place = Une seule place possible
mastermind-puzzle-name-holes-needed = Juste assez de places
mastermind-puzzle-name-stones-needed = Il faut tous les pions
mastermind-puzzle-name-last-peg = La dernière fiche est prise
mastermind-puzzle-name-trial = À l’épreuve d’une ligne
mastermind-puzzle-name-added = Deux lignes additionnées
mastermind-puzzle-name-compared = Deux lignes comparées
mastermind-puzzle-name-suppose = Hypothèse : { $colour } au trou { $hole }
mastermind-puzzle-name-wrong-note = Une note erronée
mastermind-puzzle-name-answer = La solution
mastermind-puzzle-name-search = Essayer tous les codes

mastermind-puzzle-look-at-colours = Regardez la ligne { $row }. Que disent ses fiches sur les couleurs du code ?
mastermind-puzzle-look-at-reds =
    { $reds ->
        [0] La ligne { $row } n’a aucune fiche rouge. Qu’en déduire pour chacun de ses pions ?
       *[other] Comptez les fiches rouges de la ligne { $row }. D’après les notes, lesquels de ses pions peuvent être dans le bon trou ?
    }
mastermind-puzzle-look-at-whites = La ligne { $row } n’a aucune fiche blanche. Si un de ses pions n’est pas dans le bon trou, sa couleur peut-elle être ailleurs ?
mastermind-puzzle-look-at-pegs = Comptez toutes les fiches de la ligne { $row }, rouges et blanches : c’est le nombre de ses pions qui sont dans le code. D’après les notes, lesquels peuvent y être, et où ?
mastermind-puzzle-look-at-hole = Regardez la ligne { $row }, et essayez chaque couleur au trou { $hole }. La ligne peut-elle encore obtenir ses fiches ?
mastermind-puzzle-look-at-two-reds = Aucune ligne, à elle seule, ne barre plus rien. Prenez ensemble les lignes { $rows } : quels pions peuvent rapporter leurs fiches rouges ?
mastermind-puzzle-look-at-two-pegs = Aucune ligne, à elle seule, ne barre plus rien. Prenez ensemble les lignes { $rows } : quelles couleurs ont-elles en commun, et combien de fiches a chacune ?
mastermind-puzzle-look-at-two-sums = Aucune ligne, à elle seule, ne barre plus rien. Prenez ensemble les lignes { $rows } : combien de trous faut-il pour leurs fiches, et combien en reste-t-il ?
mastermind-puzzle-look-by-supposing = Supposez que le trou { $hole } soit { $colour }, et suivez-en les effets sur les lignes { $rows }. Est-ce que cela tient ?

mastermind-puzzle-stone-in = un { $colour } au trou { $hole }
mastermind-puzzle-another = un autre { $colour }
mastermind-puzzle-so-many =
    { $count ->
        [one] un pion { $colour ->
            [red] rouge
            [green] vert
            [blue] bleu
            [yellow] jaune
            [white] blanc
            [purple] violet
            [orange] orange
            [cyan] cyan
            [black] noir
           *[brown] marron
        }
       *[other] { $colour ->
            [red] rouge
            [green] vert
            [blue] bleu
            [yellow] jaune
            [white] blanc
            [purple] violet
            [orange] orange
            [cyan] cyan
            [black] noir
           *[brown] marron
        } ({ $count } fois)
    }

mastermind-puzzle-has-pegs =
    { $pegs ->
        [0] La ligne { $row } n’a aucune fiche, donc aucun de ses pions n’est dans le code.
        [one] La ligne { $row } a une fiche, donc un seul de ses pions est dans le code.
       *[other] La ligne { $row } a { $pegs } fiches en tout, donc { $pegs } de ses pions sont dans le code.
    }
mastermind-puzzle-has-reds =
    { $reds ->
        [0] La ligne { $row } n’a aucune fiche rouge, donc aucun de ses pions n’est dans le bon trou.
        [one] La ligne { $row } a une fiche rouge, donc un seul de ses pions est dans le bon trou.
       *[other] La ligne { $row } a { $reds } fiches rouges, donc { $reds } de ses pions sont dans le bon trou.
    }
mastermind-puzzle-found =
    { $owed ->
        [0] { $count ->
            [one] Nous avons déjà { $stones }, qui rapporte cette fiche.
           *[other] Nous avons déjà { $stones }, qui rapportent ces fiches.
        }
        [one] Nous avons déjà { $stones } : il reste une fiche à expliquer.
       *[other] Nous avons déjà { $stones } : il reste { $owed } fiches à expliquer.
    }
mastermind-puzzle-earning-nothing =
    { $count ->
        [one] La ligne contient { $own }, pas plus, et aucun pion ne compte deux fois : { $stones } ne rapporte donc rien.
       *[other] La ligne contient { $own }, pas plus, et aucun pion ne compte deux fois : { $stones } ne rapportent donc rien.
    }
mastermind-puzzle-spent = Un autre pion { $colours } dans le code ne rapporterait rien, car la ligne n’en a pas davantage.
mastermind-puzzle-no-room = Les notes excluent { $colours }.
mastermind-puzzle-room-for-one = Les notes ne laissent de place que pour un seul pion { $colour }.
mastermind-puzzle-little-room = Les notes laissent de la place pour { $stones }, pas plus.
mastermind-puzzle-stones-left =
    { $pegs ->
        [one] Sa fiche vient forcément de l’un de ces pions : { $stones }.
       *[other] Ses fiches viennent forcément des pions suivants : { $stones }.
    }
mastermind-puzzle-whole-row = Chaque pion de la ligne { $row } a rapporté une fiche, donc le code est fait de ces pions-là : { $stones }.
mastermind-puzzle-left-to-place = Nous avons déjà { $stones }. Reste à placer : { $left }.
mastermind-puzzle-wanted =
    { $owed ->
        [one] La fiche à expliquer vient forcément d’un pion { $colours }.
       *[other] Les { $owed } fiches à expliquer viennent forcément chacune d’un pion { $colours }.
    }
mastermind-puzzle-reds-among =
    { $count ->
        [one] D’après les notes, cette fiche vient forcément de l’un de ces pions : { $stones }.
       *[other] D’après les notes, ces { $count } fiches viennent forcément des pions suivants : { $stones }.
    }
mastermind-puzzle-only-places =
    { $count ->
        [one] Les notes n’admettent un pion { $colour } qu’au trou { $holes }.
       *[other] Les notes n’admettent un pion { $colour } qu’aux trous { $holes }.
    }

mastermind-puzzle-no-pegs = La ligne { $row } n’a aucune fiche, donc aucune de ses couleurs n’est dans le code.
mastermind-puzzle-all-pegs = La ligne { $row } a une fiche par pion, donc le code est fait de ses couleurs.
mastermind-puzzle-reds-found = Les autres pions de la ligne ne peuvent pas être dans le bon trou.
mastermind-puzzle-reds-forced = Les notes excluent { $wrong } : il reste seulement { $stones }.
mastermind-puzzle-known-wrong =
    { $count ->
        [one] La ligne { $row } a { $stones }, mais les notes l’excluent à cette place.
       *[other] La ligne { $row } a { $stones }, mais les notes les excluent à ces places.
    }
mastermind-puzzle-no-red-left = Il ne reste de fiche rouge pour aucun pion { $colour } de cette ligne.
mastermind-puzzle-too-often = Elle contient { $stones }, donc au moins un de ces pions est dans un mauvais trou.
mastermind-puzzle-white-anywhere-else =
    { $count ->
        [one] Si le code avait un pion { $colours } ailleurs, ce pion de la ligne rapporterait une fiche blanche. Or la ligne { $row } n’a aucune fiche blanche.
       *[other] Si le code avait un pion { $colours } ailleurs, l’un de ces pions rapporterait une fiche blanche. Or la ligne { $row } n’a aucune fiche blanche.
    }
mastermind-puzzle-white-in-holes =
    { $count ->
        [one] Si le code avait un pion { $colours } au trou { $holes }, où la ligne a une autre couleur, ce pion de la ligne rapporterait une fiche blanche. Or la ligne { $row } n’a aucune fiche blanche.
       *[other] Si le code avait un pion { $colours } au trou { $holes }, où la ligne a une autre couleur, l’un de ces pions rapporterait une fiche blanche. Or la ligne { $row } n’a aucune fiche blanche.
    }
mastermind-puzzle-pegs-found = Si le code contenait aussi { $stones }, la ligne { $row } aurait une fiche de trop.
mastermind-puzzle-holes-needed =
    { $count ->
        [one] Seul le trou { $holes } peut encore recevoir un tel pion.
       *[other] Seuls les trous { $holes } peuvent encore recevoir de tels pions, donc chacun en a un.
    }
mastermind-puzzle-every-hole-left = C’est autant qu’il reste de trous à remplir : il n’y a donc de place pour aucune autre couleur.
mastermind-puzzle-stones-needed =
    { $pegs ->
        [one] Un seul pion peut encore compter, et il est donc dans le code : { $stones }.
       *[other] Seuls ces pions peuvent encore compter, et ils sont donc tous dans le code : { $stones }.
    }
mastermind-puzzle-last-peg = Le trou { $hole } est { $colours } et, dans tous les cas, il rapporte cette fiche. Si le code contenait aussi { $others }, la ligne aurait une fiche de trop.
mastermind-puzzle-trial =
    Avec un pion { $colours } au trou { $hole }, aucune façon de remplir les autres trous d’après les notes ne donne à la ligne { $row } sa réponse : { $red ->
        [one] { $red } fiche rouge
       *[other] { $red } fiches rouges
    } et { $white ->
        [one] { $white } blanche
       *[other] { $white } blanches
    }.
mastermind-puzzle-pegs-added = La ligne { $first } demande { $these }, et la ligne { $second } demande { $those }. Aucun pion ne sert aux deux : ensemble, elles remplissent donc { $owed } + { $more } = { $count } trous.
mastermind-puzzle-reds-added = Ces pions des lignes { $first } et { $second } ne sont jamais identiques dans un même trou, donc aucun trou ne sert aux deux. Ensemble, leurs fiches rouges demandent { $owed } + { $more } = { $count } trous.
mastermind-puzzle-reds-need-all = Cela fait tous les trous, donc chacun a le pion de l’une ou de l’autre ligne.
mastermind-puzzle-reds-need-these =
    { $count ->
        [one] Seul le trou { $holes } peut les rapporter, donc il a le pion de l’une ou de l’autre ligne.
       *[other] Seuls les trous { $holes } peuvent les rapporter, donc chacun a le pion de l’une ou de l’autre ligne.
    }

mastermind-puzzle-some-of = au moins { $least } pions parmi { $stones }
mastermind-puzzle-shares = Les lignes { $first } et { $second } ont en commun { $shared }.
mastermind-puzzle-shared-reds =
    { $count ->
        [0] { $least ->
            [one] Rien d’autre ne peut rapporter de fiche rouge à la ligne { $first }, donc le code doit avoir { $some }.
           *[other] Rien d’autre ne peut rapporter de fiche rouge à la ligne { $first }, donc le code doit avoir { $some }.
        }
        [one] { $least ->
            [one] À la ligne { $first }, { $stones } rapporte au plus une fiche rouge, donc le code doit avoir { $some }.
           *[other] À la ligne { $first }, { $stones } rapporte au plus une fiche rouge, donc le code doit avoir { $some }.
        }
       *[other] { $least ->
            [one] À la ligne { $first }, { $stones } rapportent au plus { $count } fiches rouges, donc le code doit avoir { $some }.
           *[other] À la ligne { $first }, { $stones } rapportent au plus { $count } fiches rouges, donc le code doit avoir { $some }.
        }
    }
mastermind-puzzle-reds-used-up =
    { $least ->
        [one] Cette fiche est prise par { $some }, donc les autres pions de la ligne ne peuvent pas être dans le bon trou.
       *[other] Ces fiches sont prises par { $some }, donc les autres pions de la ligne ne peuvent pas être dans le bon trou.
    }
mastermind-puzzle-own-reds-needed = Les pions communs ne lui en rapportant que { $least }, la ligne { $first } demande aussi { $stones }.
mastermind-puzzle-shared-pegs =
    { $count ->
        [0] Les fiches de la ligne { $first } ne peuvent venir que de ces pions : { $shared }. Le code doit donc contenir { $some }.
        [one] Sur les { $pegs } fiches de la ligne { $first }, le pion { $stones } en rapporte une au plus. Le reste vient forcément des pions suivants : { $shared }. Le code doit donc contenir { $some }.
       *[other] Sur les { $pegs } fiches de la ligne { $first }, ces pions en rapportent { $count } au plus : { $stones }. Le reste vient forcément des pions suivants : { $shared }. Le code doit donc contenir { $some }.
    }
mastermind-puzzle-shares-too = Regardez maintenant la ligne { $second }, qui contient elle aussi { $shared }.
mastermind-puzzle-pegs-used-up =
    { $least ->
        [one] Cette fiche est prise par un pion { $some }.
       *[other] Ces fiches sont prises par { $some }.
    }
mastermind-puzzle-one-too-many = Si le code contenait aussi { $colours }, la ligne { $second } aurait une fiche de trop.
mastermind-puzzle-own-pegs-needed = Les pions communs ne lui en rapportant que { $least }, la ligne { $first } exige que le code contienne aussi { $stones }.

mastermind-puzzle-suppose = Supposons que le trou { $hole } soit { $colour }. Que se passerait-il ?
mastermind-puzzle-too-many-reds =
    { $count ->
        [one] Mais { $stones } serait alors bien placé. C’est trop.
       *[other] Mais { $stones } seraient alors bien placés. Cela fait { $count } : c’est trop.
    }
mastermind-puzzle-too-few-reds =
    { $count ->
        [0] Mais les notes les excluraient alors tous : { $wrong }.
       *[other] Mais les notes excluraient alors { $wrong }, ce qui n’en laisse que { $count }. C’est trop peu.
    }
mastermind-puzzle-too-many-pegs = Mais le code en aurait alors { $count } : { $stones }. C’est trop.
mastermind-puzzle-one-peg-more = Mais le trou { $hole } serait alors { $colours } et, dans tous les cas, cela ferait une fiche de trop.
mastermind-puzzle-too-few-holes =
    { $count ->
        [0] Mais aucun des trous à remplir ne pourrait alors recevoir un pion { $colours }.
        [one] Mais parmi les trous à remplir, seul le trou { $holes } pourrait alors recevoir un pion { $colours }. C’est trop peu.
       *[other] Mais parmi les trous à remplir, seuls les trous { $holes } pourraient alors recevoir un pion { $colours }. C’est trop peu.
    }
mastermind-puzzle-too-few-stones =
    { $count ->
        [1] Mais alors, un seul pion de la ligne pourrait rapporter une fiche : { $stones }. C’est trop peu.
       *[other] Mais alors, seuls { $count } pions de la ligne pourraient rapporter une fiche : { $stones }. C’est trop peu.
    }
mastermind-puzzle-supposed-wrongly = Un pion { $colour } au trou { $hole } mène à une contradiction.

mastermind-puzzle-so = Donc { $clauses }.
mastermind-puzzle-in-that-case = Donc, dans cette hypothèse, { $clauses }.
mastermind-puzzle-there-is-no = il n’y a aucun pion { $colours }
mastermind-puzzle-there-is-no-more = il n’y a aucun autre pion { $colours }
mastermind-puzzle-holes-are =
    { $count ->
        [one] le trou { $holes } est { $colours }
       *[other] les trous { $holes } ont chacun un pion { $colours }
    }
mastermind-puzzle-holes-are-not =
    { $count ->
        [one] le trou { $holes } n’est pas { $colours }
       *[other] les trous { $holes } n’ont pas de pion { $colours }
    }
mastermind-puzzle-that-leaves = Il reste { $colours }.
mastermind-puzzle-colour-for =
    { $count ->
        [one] { $colour } pour le trou { $holes }
       *[other] { $colour } pour les trous { $holes }
    }

mastermind-puzzle-wrong-note = Vous avez barré la bonne couleur du trou { $hole }. Remettez toutes ses couleurs, et repartez de là.
mastermind-puzzle-all-settled = Il ne reste qu’une couleur par trou, donc le code est { $code }.
mastermind-puzzle-search = Aucun raisonnement court ne mène plus loin. De tous les codes, seul { $code } est compatible avec toutes les lignes.

mastermind-puzzle-aim = Trouvez le seul code qui aurait donné les fiches de chaque ligne.
mastermind-puzzle-how = Une couleur peut se répéter. Dans les notes, un clic barre un pion, un clic droit ne garde que lui.
mastermind-puzzle-help-notes = Sous chaque trou, les notes montrent les couleurs encore possibles. Barrez ce que les lignes excluent. Un trou où il ne reste qu’une couleur est résolu.
mastermind-puzzle-help-answer = Les trous résolus remplissent d’eux-mêmes la ligne éclairée ; vous pouvez aussi la remplir avec la palette ou au clavier. Appuyez ensuite sur Valider.
mastermind-puzzle-key-cross = Dans les notes : barrer une couleur, ou la remettre
mastermind-puzzle-key-settle = Dans les notes : ne garder que cette couleur
mastermind-puzzle-keys-cross = Tab, flèches, Entrée
mastermind-puzzle-keys-settle = Maj+Entrée
mastermind-puzzle-keys-read = Page suiv., Page préc.
mastermind-puzzle-what-if = Et si…
mastermind-puzzle-mark-it = Mettre en notes
mastermind-puzzle-unmark-it = Les remettre
mastermind-puzzle-answer-it = Jouer cette solution
mastermind-puzzle-missed = C’est incompatible avec la ligne { $row }. Modifiez votre solution, et validez de nouveau.
mastermind-puzzle-cell =
    { $standing ->
        [settled] Trou { $hole }, { $colour } : seule couleur restante
        [crossed] Trou { $hole }, { $colour } : barré
        [supposed] Trou { $hole }, { $colour } : barré par l’hypothèse
        [going] Trou { $hole }, { $colour } : cette étape le barre
        [settling] Trou { $hole }, { $colour } : cette étape n’en laisse pas d’autre
       *[open] Trou { $hole }, { $colour } : possible
    }
mastermind-puzzle-grade =
    { $grade ->
        [1] compter les fiches rouges
        [2] une ligne à la fois
        [3] deux lignes ensemble
        [4] une courte hypothèse
       *[5] une hypothèse plus longue
    }
mastermind-puzzle-hole = Trou
