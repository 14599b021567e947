duel-mode = Deux joueurs
duel-classic = Classique
duel-custom = Au choix
duel-no-such-level = À deux joueurs, il n’y a qu’un niveau : classic. Des options peuvent suivre, comme dans classic-salvo ou classic-silent-apart-4.3.2.1.
duel-first-player = Joueur 1
duel-second-player = Joueur 2
duel-unnamed-own = Joueur
duel-unnamed-opponent = Adversaire
duel-fleet-of = Flotte : { $player }
duel-waters-of = Eaux : { $player }
duel-caption = { $first } contre { $second }
duel-caption-won =
    { $place ->
        [network] { $winner } a battu { $loser } en réseau
       *[here] { $winner } a battu { $loser }
    }

duel-placing = { $player }, placez vos navires ; { $other }, regardez ailleurs.
duel-aiming =
    { $due ->
        [one] { $player }, choisissez une case chez { $other }.
       *[other] { $player }, visez { $due } cases chez { $other }.
    }
duel-over-to = À vous, { $player }
duel-named = Le joueur { $number } est { $name }.
duel-gave-up = { $player } a abandonné.
duel-won = { $player } a gagné.
duel-banner-won = { $player } a gagné
duel-score = { $first } { $won }, { $second } { $lost }
duel-your-score = Vous { $won }, { $second } { $lost }
duel-games = Parties : { $score }.
duel-share = { $result } Tirs : { $one } pour { $first }, { $other } pour { $second }.

duel-review-measure = Avance du premier joueur, en impacts
duel-review-played = { $player } en { $played }
duel-review-graded = { $player }, note { $grade } : { $lesson }
duel-review-lesson = { $player } : { $lesson }

duel-rules = Deux joueurs se partagent cet écran. Chacun peut donner son nom avec `name`, cache sa flotte avec `place` ou `random` et tape `ready` ; indiquez ensuite à tour de rôle une case comme B7.
duel-typed-name = name NOM
duel-command-name = le nom du joueur dont c’est le tour
duel-terminal-cover = À vous, { $player } : tapez `show` quand { $other } regarde ailleurs.

duel-hand-over = Passez l’écran à { $player }, qui appuie sur Espace.
duel-look-away = { $other }, regardez ailleurs : { $player } vous dira quand c’est prêt.
duel-i-am = Je suis { $player }
duel-space = Espace
duel-only-at-the-screen = Seul le joueur devant l’écran peut abandonner.
duel-players = Joueurs
duel-name-of = Nom du joueur { $number }
duel-games-won = Victoires
duel-starts = { $player } tire en premier.
duel-turn-of =
    { $left ->
        [0] À vous, { $player }
        [1] { $player } : encore un, et la salve part
       *[other] { $player } : { $left } tirs à viser
    }
duel-shoots-again = Touché ! { $player } rejoue
duel-placing-caption = Flotte : { $player }. { $other }, ne regardez pas
duel-cell = { $cell } chez { $player }
duel-review-key = En doré le tir, en bleu celui du coach
duel-detail =
    { $turns ->
        [again] tirez tant que vous touchez
        [salvo] un tir par navire à flot
       *[single] un tir par tour
    }
