load-unreadable = Impossible de lire le fichier : { $reason }
load-empty = Le fichier est vide. Choisissez-en un autre.
load-too-large = Le fichier est trop gros : Parlour lit jusqu’à { $mebibytes } Mio. Choisissez-en un autre.
load-cut-short = Le fichier est tronqué, peut-être par une copie inachevée. Essayez-en une autre copie.
load-not-ours = Ce n’est pas une sauvegarde de Parlour. Choisissez un fichier .parlour ou .ron écrit par Parlour.
load-newer = Le fichier vient d’une version plus récente de Parlour (format { $found } ; celle-ci lit jusqu’au format { $newest }). Mettez Parlour à jour pour l’ouvrir.
load-other-activity = C’est une sauvegarde de « { $found } », et non de « { $wanted } ». Ouvrez-la avec `parlour-cli { $command }`.
load-other-mode = C’est une sauvegarde du mode « { $found } », et non du mode « { $wanted } ». Ouvrez-la dans ce mode, ou mettez Parlour à jour s’il ne l’a pas.
load-damaged = Le fichier est endommagé à la ligne { $line } : { $cause }. Corrigez cette ligne ou choisissez un autre fichier.
load-illegal = Le fichier contient quelque chose d’interdit, peut-être après une modification à la main. { $reason }
load-version-zero = Il n’y a pas de version 0 du format.
save-cursor-past-the-end = Son curseur est au coup { $cursor } sur { $count }.
save-illegal-setup = Mise en place : { $reason }
save-illegal-move = Coup { $number } : { $reason }

hindrance-no-such-file = ce fichier n’existe pas. Vérifiez son nom et son dossier.
hindrance-no-such-folder = ce dossier n’existe pas. Créez-le, ou choisissez-en un autre.
hindrance-in-use = il est en cours d’utilisation. Fermez-le dans l’autre programme, puis réessayez.
hindrance-not-readable = vous n’avez pas le droit de le lire. Vérifiez ses permissions.
hindrance-read-only = le fichier ou son dossier est en lecture seule. Choisissez-en un autre, ou changez ses permissions.
hindrance-is-a-folder = c’est un dossier. Indiquez un fichier dans ce dossier.
hindrance-file-for-folder = un fichier occupe la place de son dossier. Déplacez ce fichier.
hindrance-disk-full = le disque est plein. Faites de la place, ou choisissez-en un autre.
hindrance-bad-name = un fichier ne peut pas porter ce nom ici. Choisissez-en un plus court ou plus simple.
hindrance-other = le système répond « { $cause } ». Vérifiez le disque, ou essayez un autre fichier.

write-refused = Impossible d’écrire { $path } : { $reason } Rien n’a été modifié.
write-newer = { $path } vient d’une version plus récente de Parlour, et n’a donc pas été touché. Choisissez un autre nom.

activity-mastermind = Mastermind
activity-dominoes = Dominos
activity-battleship = Bataille navale
activity-guessmaster = GuessMaster
activity-audit = Audit énergétique
score-guesses =
    { $score ->
        [one] { $score } essai
       *[other] { $score } essais
    }
score-tries =
    { $score ->
        [one] { $score } tentative
       *[other] { $score } tentatives
    }
score-tiles =
    { $score ->
        [one] { $score } domino
       *[other] { $score } dominos
    }
score-points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
score-shots =
    { $score ->
        [one] { $score } tir
       *[other] { $score } tirs
    }

review-sound-and-lucky = Vos choix valaient ceux du coach ; en { $unit }, la chance vous a fait gagner { $luck }.
review-sound-and-unlucky = Vos choix valaient ceux du coach ; en { $unit }, la malchance a coûté { $luck }.
review-sound-and-even = Vos choix valaient ceux du coach ; le hasard n’a pas pesé.
review-costly-and-lucky = En { $unit }, vos choix ont coûté { $cost } ; la chance vous a fait gagner { $luck }.
review-costly-and-unlucky = En { $unit }, vos choix ont coûté { $cost } ; la malchance a coûté { $luck }.
review-costly-and-even = En { $unit }, vos choix ont coûté { $cost } ; le hasard n’a pas pesé.

console-heading = { $game }, { $level }, donne { $deal }
console-heading-daily = { $game }, { $level }, donne { $deal } (du jour, { $date })
console-heading-undealt = { $game }, { $mode }, { $level }
console-rules = { $rules } Tapez `help` pour voir les commandes.
console-not-a-command = « { $typed } » n’est pas une commande. Tapez `help` pour voir la liste.
console-no-way-back = Impossible de revenir en arrière.

settings-reset = { $path } contient une valeur incorrecte pour { $names }. La valeur par défaut la remplace ; le reste ne change pas.

badge-best = Bon coup
badge-slip = Imprécision
badge-mistake = Erreur
badge-blunder = Grosse erreur
grade = Note { $letter } : { $praise }, { $skill } sur 100
grade-praise =
    { $letter ->
        [A] Magistral
        [B] Bien vu
        [C] Solide
        [D] En bonne voie
       *[E] À travailler
    }
