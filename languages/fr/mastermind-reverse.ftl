reverse-mode = L’ordinateur devine
reverse-too-many-hints = C’est impossible : il n’y a que { $stones } pions, et chacun rapporte une fiche au plus. Recomptez.
reverse-nowhere-to-go = C’est impossible : si tous les autres sont bien placés, le dernier pion n’a pas d’autre place. Recomptez.
reverse-no-such-code = C’est impossible : aucun code ne donne cette réponse à { $guess }. Recomptez.
reverse-no-such-row = Il n’y a pas de réponse { $number } à corriger. Indiquez le numéro d’un essai auquel vous avez répondu.
reverse-out-of-turn = Aucun essai n’attend de réponse. Corrigez une réponse, annulez ou commencez une autre partie.
reverse-too-many-guesses = Une partie compte au plus { $limit } essais. Commencez-en une autre.
reverse-illegal-guess = Essai { $number } : { $reason }

reverse-thinking = L’ordinateur réfléchit.
reverse-guess = Essai { $number } : { $guess }
reverse-solved =
    { $guesses ->
        [one] Trouvé en { $guesses } essai. Votre code est { $code }.
       *[other] Trouvé en { $guesses } essais. Votre code est { $code }.
    }
reverse-answer = { $number } ({ $guess } : { $reply })
reverse-conflict = Les réponses { $answers } se contredisent : aucun code n’est compatible avec toutes à la fois. Corrigez-en une, ou annulez.
reverse-stopped = Vous avez arrêté avant que l’ordinateur trouve votre code. Commencez une autre partie, ou annulez.
reverse-answered = Vous avez répondu : { $reply }.
reverse-gave-up = Vous avez abandonné.
reverse-share-solved =
    { $guesses ->
        [one] Il a fallu { $guesses } essai à l’ordinateur pour percer mon code.
       *[other] Il a fallu { $guesses } essais à l’ordinateur pour percer mon code.
    }
reverse-share-stopped = J’ai arrêté avant que l’ordinateur perce mon code.

reverse-greeting =
    Mastermind : pensez à un code. { $board }
    Répondez à chaque essai par deux nombres, les bien placés puis les mal placés, par exemple `1 2`. Tapez `help` pour en savoir plus.
reverse-rules = Pensez à un code. Répondez à chaque essai par deux nombres : les pions bien placés, puis les mal placés.
reverse-command-answer = un bien placé, deux mal placés
reverse-command-correct = changer la réponse à l’essai N
reverse-how-to-correct = Indiquez le numéro de l’essai et sa bonne réponse, par exemple `correct 2 1 0`.
reverse-type-correct = { $conflict } Tapez `correct N BIEN_PLACÉS MAL_PLACÉS`.
reverse-hint = Indice : comptez d’abord les pions bien placés, puis associez chacun des autres une fois au plus.

reverse-asking = L’essai { $number } est { $guess }. Combien de pions bien placés, et combien de mal placés ?
reverse-correcting = Donnez la bonne réponse à l’essai { $number }.
reverse-click-to-correct = { $reply }. Cliquez pour corriger cette réponse.
reverse-open-guess = L’essai de l’ordinateur : { $guess }
reverse-pad = { $reply }. Entrée donne cette réponse.
reverse-pad-count =
    { $peg ->
        [exact] { $count ->
            [one] { $count } bien placé
           *[other] { $count } bien placés
        }
       *[misplaced] { $count ->
            [one] { $count } mal placé
           *[other] { $count } mal placés
        }
    }
reverse-pad-count-chosen =
    { $peg ->
        [exact] { $count ->
            [one] { $count } bien placé, choisi
           *[other] { $count } bien placés, choisi
        }
       *[misplaced] { $count ->
            [one] { $count } mal placé, choisi
           *[other] { $count } mal placés, choisi
        }
    }
reverse-answer-button = Répondre
reverse-your-code = Votre code
reverse-code-laid = Votre code : { $stones }.
reverse-think-of = Pensez à { $stones } pions parmi ces couleurs : { $colours }.
reverse-how-to-answer = Comptez chaque sorte de fiche, puis appuyez sur Répondre. Cliquez sur une ancienne ligne pour la corriger.
reverse-lay-it = Posez-le ici si vous voulez : toute réponse fausse sera signalée. L’ordinateur ne regarde pas.
reverse-add-stone = Ajouter un pion { $colour } à votre code
reverse-clear = Effacer mon code
reverse-wrong-answer = La réponse { $number } est incompatible avec votre code : { $guess } obtient { $reply }. Cliquez sur cette ligne pour la corriger.
reverse-aim = Pensez à un code, et répondez aux essais de l’ordinateur jusqu’à ce qu’il le trouve.
reverse-help-count = Donnez une fiche rouge pour chaque pion qui est dans le bon trou. Puis une blanche pour chaque autre pion dont la couleur reste disponible dans votre code.
reverse-help-slip = Si aucun code n’est compatible avec toutes vos réponses, l’ordinateur indique celles qui se contredisent.
