wire-listening = En écoute sur { $address }
wire-invitation = Invitation : { $invitation }
wire-other-invitation = Ou : { $invitation }
wire-code = Code : { $code }
wire-resuming = Reprise de la partie en cours. Pour en commencer plutôt une nouvelle, ajoutez --fresh.
wire-resume-by-hosting = { $ending } Pour reprendre la partie, utilisez --host { $address }.
wire-resume-by-joining = { $ending } Pour reprendre la partie, rejoignez-la avec la même invitation.

wire-heading = Bataille navale en réseau, donne { $deal }. Tapez `help` pour voir les commandes.
wire-help-show = les deux grilles
wire-typed-say = say TEXTE
wire-help-say = envoyer un message
wire-help-giveup = abandonner cette partie
wire-help-rematch = demander une revanche, ou l’accepter
wire-help-help = cette liste
wire-help-quit = quitter pour de bon
wire-only-solo = La commande `{ $command }` n’existe pas contre un autre joueur.
wire-waiting = En attente d’un adversaire.
wire-waters-of = Eaux : { $name }
wire-tally = Tirs : vous { $fired }, l’adversaire { $taken }. Parties : vous { $won }, l’adversaire { $lost }.
wire-rematch-or-quit = Tapez `rematch` ou `quit`.
wire-parting = Votre adversaire est absent. Parlour attend pour lui annoncer votre départ ; appuyez sur Entrée pour quitter tout de suite.
wire-press-enter = Appuyez sur Entrée pour quitter.

bot-itself = Le robot
bot-opponent = L’adversaire
bot-opponent-named = L’adversaire est { $name }.
bot-answer-due = C’est la case { $cell }. Répondez reply(MISS), reply(HIT), ou reply(WIN) pour le dernier impact.
bot-shot-due = À vous de tirer : guess(x, y), où x est la colonne et y la ligne, de 1 à 10.
bot-hand-over-due = Passez la main avec yourTurn().
bot-waters = Eaux du robot
bot-opponents-waters = Eaux de l’adversaire
bot-won =
    { $shots ->
        [one] Le robot a gagné en { $shots } tir.
       *[other] Le robot a gagné en { $shots } tirs.
    }
bot-won-by-resignation = Le robot a gagné : l’adversaire a abandonné.
bot-lost =
    { $shots ->
        [one] Le robot a perdu en { $shots } tir.
       *[other] Le robot a perdu en { $shots } tirs.
    }
