net-knocking = L’hôte doit accepter votre demande. Il devrait voir les chiffres { $digits }.
net-knock = Une personne nommée { $name } demande à jouer, et devrait voir les chiffres { $digits }.
net-knock-withdrawn = Plus personne ne demande à jouer.
net-caller-had-no-code = Quelqu’un s’est présenté sans le code, et a été refusé. Votre ami a besoin de l’invitation entière.
net-caller-had-wrong-code = Quelqu’un a essayé un mauvais code. L’attente du bon continue.
net-caller-too-old = Quelqu’un s’est présenté avec un Parlour trop ancien pour ces règles, et a été invité à le mettre à jour. Un tir par tour lui conviendrait.
net-you = Vous
net-no-list = Cet ordinateur ne laisse pas Parlour chercher des parties sur son réseau. Demandez plutôt l’invitation à l’hôte.
net-nameless = Joueur Parlour
net-unannounced = Cette partie ne peut pas être montrée sur le réseau local. Envoyez plutôt l’invitation.
net-silent =
    { $minutes ->
        [0] L’adversaire ne dit rien depuis 30 secondes.
        [one] L’adversaire ne dit rien depuis une minute.
       *[other] L’adversaire ne dit rien depuis { $minutes } minutes.
    }
net-tampered = Un message a été modifié en chemin, et va être renvoyé.
net-unseated = Ce visiteur n’avait pas d’invitation valide, ou ne venait pas jouer. En attente d’un autre.
net-fleet-outdated = Cette partie a d’autres règles : replacez vos navires.
net-opponent-named = Votre adversaire est { $name }.
net-you-placed = Votre flotte est prête.
net-they-placed = La flotte adverse est prête.
net-impossible-answers = Les réponses de l’adversaire ne correspondent à aucune flotte permise : l’une d’elles était fausse.
net-you-say = Vous dites : { $text }
net-they-say = L’adversaire dit : { $text }
net-you-ask-rematch = Vous avez demandé une revanche.
net-they-ask-rematch = L’adversaire demande une revanche.
net-they-restarted = L’adversaire a relancé la partie.
net-you-open = Partie { $number } : vous tirez en premier.
net-they-open = Partie { $number } : l’adversaire tire en premier.
net-link-lost = Connexion perdue. Reconnexion en cours ; aucun tir ne sera perdu.
net-resumed = Connexion rétablie.
net-not-stored = Cette partie ne survivra pas à un redémarrage. { $cause }
net-connected-plain = Connexion établie avec le protocole simple. La flotte : { $fleet }. Un tir par tour.
net-connected-invited = Connexion établie. La flotte : { $fleet }.
net-connected-kde = Connexion établie avec KDE Naval Battle. La flotte : { $fleet }.

net-ignored-unknown = Ligne « { $line } » ignorée : les messages sont guess(x, y), reply(HIT, MISS, WIN ou REPEAT) et yourTurn().
net-ignored-arguments = Ligne « { $line } » ignorée : elle devrait ressembler à { $form }.
net-ignored-reply = Ligne « { $line } » ignorée : elle devrait ressembler à reply(HIT), ou MISS, WIN ou REPEAT.
net-ignored-off-board = Ligne « { $line } » ignorée : x et y vont de 1 à 10.
net-ignored-not-kde = Ligne « { $line } » ignorée : ce n’est pas un message de KDE Naval Battle.
net-ignored-out-of-turn = Ligne « { $line } » ignorée : elle arrive hors tour.
net-ignored-not-agreed = Ligne « { $line } » ignorée : elle n’appartient pas au protocole de cette partie.

net-turn-your-fleet = Placez vos navires.
net-turn-their-fleet = L’adversaire place encore ses navires.
net-turn-your-shot = À vous.
net-turn-their-answer = En attente de la réponse pour { $cell }.
net-turn-their-shot = C’est au tour de l’adversaire.
net-turn-over = La partie est terminée.
net-false-repeat = L’adversaire dit à tort que la case { $cell } est déjà jouée. Tirez encore.
net-they-repeated = L’adversaire a tiré une seconde fois en { $cell }, et rejoue.
net-won = Vous avez gagné : toute la flotte ennemie est coulée.
net-lost = Vous avez perdu : votre dernier navire est coulé.
net-you-gave-up = Vous avez perdu par abandon.
net-they-gave-up = Vous avez gagné : l’adversaire a abandonné.
net-both-gave-up = L’adversaire a abandonné au même moment : personne ne gagne.

net-not-now = Pas maintenant. { $turn }
net-already-placed = Votre flotte a pris la mer, et ne peut plus bouger.
net-no-opponent = Il n’y a pas encore d’adversaire. Attendez la connexion.
net-already-ended = La connexion est fermée. Hébergez ou rejoignez une autre partie.
net-no-chat = Le programme de l’adversaire n’a pas de tchat.
net-empty-remark = Tapez un message.
net-long-remark = C’est trop long pour être envoyé. Limitez-vous à { $limit } caractères.
net-no-rematch = Le programme de l’adversaire ne joue qu’une partie. Pour une autre, hébergez ou rejoignez de nouveau.
net-still-playing = Terminez d’abord cette partie, ou abandonnez.
net-already-asked = Vous avez déjà demandé. L’adversaire n’a pas encore répondu.

net-verdict-verified = Fair-play : vérifié
net-verdict-caught-at-shot = Fair-play : pris en faute au tir { $shot }
net-verdict-caught-at-reveal = Fair-play : pris en faute au dévoilement
net-verdict-unverified = Fair-play : non vérifié
net-reason-verified = Chaque réponse correspond à la flotte scellée avant le premier tir.
net-reason-unverified = Aucune flotte scellée n’a été montrée : les réponses n’ont pas pu être vérifiées.
net-reason-other-fleet = La flotte montrée n’est pas celle qui a été scellée.
net-reason-illegal-fleet = La flotte scellée enfreint les règles.
net-reason-false-win = La réponse en { $cell } annonçait ou taisait à tort la victoire.
net-reason-false-answer = La réponse en { $cell } était « { $said } », alors que la vérité était « { $truth } ».
net-reason-false-repeat = La réponse en { $cell } était « déjà jouée », alors que la vérité était « { $truth } ».

net-ended-finished = La partie est terminée et la connexion est fermée.
net-ended-you-left = Vous avez quitté la partie.
net-ended-they-left = La connexion est fermée : l’adversaire a quitté la partie.
net-ended-never-spoke = L’hôte a refusé : l’adversaire est parti sans un mot. Si c’est Parlour, rejoignez-le avec son invitation entière, code compris.
net-ended-nobody-there = Personne n’attend sous le numéro de ce code. Vérifiez le code, et que vous utilisez tous les deux le même relais.
net-ended-too-many-tries = Ce code a subi { $limit } tentatives erronées, et n’est plus sûr. Hébergez de nouveau pour en obtenir un autre.
net-ended-long-line = La connexion est fermée : l’adversaire a envoyé une ligne de plus de 4 Kio.
net-ended-flood = La connexion est fermée : l’adversaire a envoyé un flot de lignes qui n’ont pas de sens.
net-ended-stuck = La partie est arrêtée : l’adversaire ne cesse de tirer sur des cases déjà essayées.
net-ended-false-repeats = La partie est arrêtée : l’adversaire ne cesse de répondre REPEAT pour des cases jamais jouées.
net-ended-exhausted = La partie est arrêtée : toutes les cases ont été jouées, et l’adversaire n’a jamais dit WIN.
net-ended-disagreement = La partie est arrêtée : les deux programmes ne s’accordent plus sur ce qui a été envoyé.
net-ended-no-welcome = L’hôte n’a pas répondu à l’invitation. Si ce n’est pas Parlour, rejoignez-le sans code.
net-ended-unplayable = Parlour ne sait pas jouer avec la grille ou la flotte de l’hôte. Demandez une grille de 10 sur 10.
net-ended-out-of-patience = La connexion a été perdue, et l’adversaire n’est pas revenu à temps.

net-cannot-resume = Une partie ne peut pas être reprise. { $cause }
net-set-aside = Une partie en cours ne peut pas être reprise ; elle est gardée sous le nom { $path }. { $cause }
net-illegal-shot = le tir en { $cell } n’a pas pu être joué ainsi
