guessmaster-span = du { $first } au { $last }
guessmaster-birthdays =
    { $count ->
        [one] { $number } date
       *[other] { $number } dates
    }
guessmaster-share-tiny = moins de 1 %
guessmaster-share-nearly-all = plus de 99 %
guessmaster-under-par = { $guesses } sous le par
guessmaster-level-with-par = à égalité avec le par
guessmaster-over-par = { $guesses } au-dessus du par
guessmaster-entity =
    { $kind ->
        [person] { $name }, naissance le { $date }
        [own] { $name }, naissance le { $date }
       *[other] { $name }, le { $date }
    }
guessmaster-solution = { $name } : { $date }.

guessmaster-pack-all = Tout
guessmaster-pack-people = Personnes
guessmaster-pack-countries = Pays
guessmaster-pack-landmarks = Lieux
guessmaster-pack-things = Choses

guessmaster-question = { $name } : devinez sa date de naissance.
guessmaster-question-described =
    { $kind ->
        [person] { $name } ({ $about }). Devinez sa date de naissance.
        [own] { $name } ({ $about }). Devinez sa date de naissance.
       *[other] { $name } ({ $about }). Devinez la date.
    }
guessmaster-answer-earlier = Non, c’est plus tôt.
guessmaster-answer-later = Non, c’est plus tard.
guessmaster-answer-bingo = BINGO. Vous avez trouvé !
guessmaster-already-ruled-out = Cette date était déjà exclue.
guessmaster-only-day-left = Il ne reste que le { $date }.
guessmaster-days-left-between = C’est entre le { $first } et le { $last }.
guessmaster-clue-given = Piste : c’est { $clue ->
        [decade] dans les années { $period }
       *[other] en { $period }
    }.
guessmaster-gave-up = Vous avez abandonné.
guessmaster-turn-too-late = { $date } : trop tard
guessmaster-turn-too-early = { $date } : trop tôt
guessmaster-turn-right = { $date } : exact
guessmaster-turn-clue = Piste : { $clue ->
        [decade] les années { $period }
       *[other] { $period }
    }
guessmaster-won =
    Vous avez gagné en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }{ $clues ->
        [0] {""}
        [one] {" "}et { $clues } piste
       *[other] {" "}et { $clues } pistes
    }, { $standing } (par { $par }) : { $entity }.
guessmaster-lost =
    Vous avez perdu après { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }{ $clues ->
        [0] {""}
        [one] {" "}et { $clues } piste
       *[other] {" "}et { $clues } pistes
    } (par { $par }) : { $entity }.
guessmaster-summary-found =
    Date { $place } : trouvée en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }{ $clues ->
        [0] {""}
        [one] {" "}et { $clues } piste
       *[other] {" "}et { $clues } pistes
    }, { $standing }
guessmaster-summary-not-found =
    Date { $place } : pas trouvée après { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }{ $clues ->
        [0] {""}
        [one] {" "}et { $clues } piste
       *[other] {" "}et { $clues } pistes
    }

guessmaster-outside-range = La date de naissance est hors de l’intervalle du jeu. Élargissez-le.
guessmaster-game-over = Cette date est connue. Passez à la suivante.
guessmaster-guess-year-out-of-range = L’année est hors limites. Proposez-en une de 0001 à 9999.
guessmaster-no-more-clues = Il n’y a plus de piste : le mois est connu. Devinez le jour.
guessmaster-too-many-guesses = Une partie compte au plus { $limit } essais. Annulez-en, ou abandonnez.
guessmaster-unknown-category = Il n’y a pas de catégorie « { $text } ». Choisissez all, people, countries, landmarks ou things.
guessmaster-name-missing = Il manque le nom. Saisissez-en un.
guessmaster-name-too-long = Le nom est trop long. Réduisez-le à { $limit } caractères.
guessmaster-description-too-long = La description est trop longue. Réduisez-la à { $limit } caractères.
guessmaster-birth-year-out-of-range = L’année est hors limites. Saisissez-en une de 0001 à 9999.
guessmaster-pack-needs-title = Il faut au paquet un titre de 1 à { $limit } caractères.
guessmaster-pack-needs-birthday = Il faut au paquet au moins une date de naissance.
guessmaster-pack-too-large = Un paquet contient au plus { $limit } dates et 3 Mio de texte. Divisez-le en deux.
guessmaster-entity-twice = { $name }, naissance le { $date }, figure déjà dans le paquet.
guessmaster-entity-not-found = Rien ni personne ne s’appelle « { $name } » dans le paquet. Vérifiez l’orthographe, ou indiquez une partie du nom.
guessmaster-several-names-fit = Plusieurs noms correspondent, comme { $names }. Complétez le nom.
guessmaster-illegal-span = un intervalle va d’une date à une date ultérieure, entre les années 1 et 9999

guessmaster-date-empty = La date est vide. Saisissez par exemple 9 mars 2009.
guessmaster-date-stray = « { $text } » ne fait pas partie d’une date. Saisissez par exemple 9 mars 2009.
guessmaster-date-shape = Une date a un jour, un mois et une année, comme 9 mars 2009.
guessmaster-date-short-year = Saisissez l’année sur quatre chiffres, comme 2009.
guessmaster-date-negative = Une date n’a ni nombre négatif ni année 0. Saisissez une année de 0001 à 9999, sur quatre chiffres.
guessmaster-date-no-such-month = Il n’y a pas de mois { $month }. Saisissez un mois de 1 à 12, ou son nom.
guessmaster-date-not-month-first = Il n’y a pas de mois { $month } : l’ordre des dates est réglé sur « Mois d’abord ». Inversez les nombres, ou passez à « Jour d’abord ».
guessmaster-date-not-day-first = Il n’y a pas de mois { $month } : l’ordre des dates est réglé sur « Jour d’abord ». Inversez les nombres, ou passez à « Mois d’abord ».
guessmaster-date-not-leap = { $year } n’est pas une année bissextile : février y a 28 jours. Saisissez un autre jour.
guessmaster-date-no-such-day = Il n’y a pas de { $day } en { $month } { $year }. Saisissez un jour de 1 à { $last }.
guessmaster-date-other-weekday = Le { $date } est un { $weekday }. Corrigez la date, ou retirez le jour de la semaine.

guessmaster-hint-clue = C’est { $clue ->
        [decade] dans les années { $period }
       *[other] en { $period }
    }.
guessmaster-hint-only-day = Essayez le { $date } : c’est le seul jour restant.
guessmaster-hint-two-days = Essayez le { $date } : sinon, c’est le lendemain.
guessmaster-hint-halve =
    Essayez le { $date } : cela coupe en deux { $count ->
        [one] { $days } jour restant
       *[other] les { $days } jours restants
    }, et par dichotomie, vous trouverez en { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } au plus.

guessmaster-review-measure = Essais encore requis par dichotomie
guessmaster-review-unit = essais
guessmaster-played-clue = Piste demandée
guessmaster-played-give-up = Abandon
guessmaster-review-found-last-day = BINGO : c’était le seul jour restant.
guessmaster-review-found =
    BINGO, sur { $count ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
guessmaster-review-ruled-out =
    Cette date était déjà exclue : elle n’a rien éliminé sur { $count ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
guessmaster-review-narrowed =
    Sur { $count ->
        [one] { $days } jour
       *[other] { $days } jours
    }, cet essai en a éliminé { $share }, laissant { $count_left ->
        [one] { $days_left } jour
       *[other] { $days_left } jours
    } ; la dichotomie en élimine au moins la moitié.
guessmaster-review-clue =
    Elle a révélé { $clue ->
        [decade] les années { $period }
        [year] l’année { $period }
       *[other] { $period }
    }, ce qui a laissé { $count ->
        [one] { $days } jour
       *[other] { $days } jours
    }.
guessmaster-review-gave-up =
    Avec { $count ->
        [one] { $days } jour restant
       *[other] { $days } jours restants
    }, la dichotomie demandait encore { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } au plus.
guessmaster-lesson-wasted =
    { $guesses ->
        [one] { $guesses } essai était déjà exclu : restez dans l’intervalle encore possible.
       *[other] { $guesses } essais étaient déjà exclus : restez dans l’intervalle encore possible.
    }
guessmaster-lesson-far-from-middle = Le { $date } a éliminé seulement { $share } de l’intervalle. Dans le doute, visez le milieu : le { $middle } en aurait éliminé la moitié.
guessmaster-comment-knew = { $comment } C’était bien plus près que le milieu : vous saviez donc quelque chose.
guessmaster-lesson-gamble-paid = Dans l’ensemble, vos essais loin du milieu ont payé.
guessmaster-lesson-keep-going =
    Persévérez la prochaine fois : la dichotomie demandait encore { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    } au plus.
guessmaster-lesson-no-guesses = Partez de l’année qui vous semble la plus probable, puis coupez en deux ce qui reste.
guessmaster-lesson-knew-more = Vous en saviez plus que la dichotomie, et cela s’est vu.
guessmaster-lesson-beat-par = Vous n’avez presque rien gaspillé, et vous avez battu le par.
guessmaster-lesson-wasted-nothing = Vous n’avez presque rien gaspillé. Pour battre le par, partez de ce que vous savez de ce nom.

guessmaster-mode = Classique

guessmaster-console-rules = Bienvenue dans GuessMaster ! Tapez des dates jusqu’à trouver la date de naissance ; chaque réponse dit plus tôt ou plus tard. Comme au golf, le « par » est le score à battre : le nombre d’essais qu’il faut par dichotomie, en coupant toujours l’intervalle en deux.
guessmaster-typed-date = DATE
guessmaster-command-date = un essai, comme 2009-03-09, 9 mars 2009, ou des nombres seuls dans l’ordre choisi
guessmaster-command-order = lire 3/9/2009 comme le 9 mars, ou comme le 3 septembre
guessmaster-command-clue = la décennie, puis l’année, puis le mois ; `hint` donne aussi cette piste
guessmaster-console-order-set =
    { $order ->
        [day-first] Les dates se lisent maintenant dans l’ordre jour/mois/année.
       *[month-first] Les dates se lisent maintenant dans l’ordre mois/jour/année.
    }
guessmaster-console-shuffled-again = Le paquet est épuisé, et a été remélangé.
guessmaster-console-question = { $place } sur { $count } : { $question }
guessmaster-console-possible =
    { $order ->
        [day-first] Dates possibles : { $possible }. Le par est de { $most } au plus. En chiffres : jour/mois/année.
       *[month-first] Dates possibles : { $possible }. Le par est de { $most } au plus. En chiffres : mois/jour/année.
    }
guessmaster-console-other-order = { $reason } Pour le régler, tapez `{ $command }` ou lancez le jeu avec --{ $flag }.
guessmaster-console-left =
    { $count ->
        [one] Du { $first } au { $last } : { $days } jour
       *[other] Du { $first } au { $last } : { $days } jours
    }
guessmaster-console-read-as = Date lue : { $date }.
guessmaster-next = Date suivante

guessmaster-look = Regardez les jours encore possibles. Quel essai en exclurait autant, que la réponse soit plus tôt ou plus tard ?
guessmaster-fact-between =
    { $count ->
        [one] { $early }, c’était trop tôt, et { $late }, trop tard : il reste { $days } jour.
       *[other] { $early }, c’était trop tôt, et { $late }, trop tard : il reste { $days } jours.
    }
guessmaster-fact-after =
    { $count ->
        [one] { $early }, c’était trop tôt : il reste { $days } jour.
       *[other] { $early }, c’était trop tôt : il reste { $days } jours.
    }
guessmaster-fact-before =
    { $count ->
        [one] { $late }, c’était trop tard : il reste { $days } jour.
       *[other] { $late }, c’était trop tard : il reste { $days } jours.
    }
guessmaster-fact-open =
    { $count ->
        [one] Il y a { $days } jour possible.
       *[other] Il y a { $days } jours possibles.
    }
guessmaster-fact-halving =
    { $count ->
        [one] Un essai au milieu laisse au plus { $days } jour.
       *[other] Un essai au milieu laisse au plus { $days } jours.
    }

guessmaster-topic-day = Un essai est un jour
guessmaster-topic-halve = Le milieu exclut la moitié
guessmaster-topic-exact = Seul le jour exact gagne
guessmaster-teach-first = Trouvez le jour exact où Darwin est né. Pour aller vite, le mois est donné. Commencez au milieu, que ce soit juste ou non : cliquez sur le { $date } dans la frise, sous le drapeau bleu.
guessmaster-teach-halve = Chaque réponse dit plus tôt ou plus tard, et la frise zoome sur ce qui reste. Quand vous n’avez aucune idée, visez le milieu : il exclut la moitié.
guessmaster-teach-finish = Continuez jusqu’à trouver le jour. Vous pouvez aussi taper une date et appuyer sur Entrée.
guessmaster-teach-done = Bingo ! Dans une vraie partie, ce peut être n’importe quel jour depuis 1750. Toujours viser le milieu, c’est la dichotomie : 17 essais au plus. Si vous connaissez à peu près l’époque, partez de là pour faire mieux.

guessmaster-guess = Proposer
guessmaster-your-guess = Votre essai
guessmaster-field-month-first = mois/jour/année
guessmaster-field-day-first = jour/mois/année
guessmaster-field-year = une année, ou une date
guessmaster-write-it-out = Ou écrivez-la, comme 9 mars 2009. Une année seule y déplace le repère.
guessmaster-field-month = un mois, ou un jour
guessmaster-field-day = un jour
guessmaster-year-is-settled = L’année est facultative : mars, ou 9 mars, suffit.
guessmaster-month-is-settled = Le jour seul suffit, par exemple 9.
guessmaster-hindsight = C’est la réponse, mais vous ne pouviez pas le savoir. Quelle était la meilleure date d’après ce que vous voyiez ?
guessmaster-year-will-do = Une année suffit. Un mois ou un jour, comme mars 2009, peut rapporter plus.
guessmaster-ruled-out = { $date } : c’est exclu. Encore possible : { $possible }.
guessmaster-moves-marker =
    { $grain ->
        [day] Entrée place le repère au { $period }. Cela ne coûte pas d’essai.
       *[other] Entrée place le repère en { $period }. Cela ne coûte pas d’essai.
    }
guessmaster-marker-moved = Repère : { $date }. Entrée propose cette date ; Haut et Bas le déplacent.
guessmaster-enter-quits = Entrée ferme Parlour. La partie est gardée.
guessmaster-see-settings = { $reason } L’ordre se règle dans Paramètres.
guessmaster-flag-you = Vous : { $date }
guessmaster-flag-coach = Coach : { $date }
guessmaster-flag-ruled-out = Exclu : { $date }
guessmaster-left =
    { $count ->
        [one] { $days } jour possible
       *[other] { $days } jours possibles
    }
guessmaster-timeline =
    { $count ->
        [one] Frise : { $days } jour. { $left }
       *[other] Frise : { $days } jours. { $left }
    }
guessmaster-classic-name = le jeu classique
guessmaster-grading = La dichotomie vaut un C. Pour faire mieux, servez-vous de ce que vous savez de ce nom.
guessmaster-place-in-pack = { $place } sur { $count } dans le paquet
guessmaster-card = { $place } · { $group }
guessmaster-kind-person = Personne
guessmaster-kind-country = Pays
guessmaster-kind-landmark = Lieu
guessmaster-kind-thing = Chose
guessmaster-status-won = Vous avez gagné. { $name } : { $date }.
guessmaster-status-lost = Vous avez perdu. Entrée passe à la date suivante.
guessmaster-so-far =
    { $guesses ->
        [one] essai jusqu’ici
       *[other] essais jusqu’ici
    }
guessmaster-halving-needs = encore au plus, par dichotomie
guessmaster-clue-decade = Révéler la décennie
guessmaster-clue-year = Révéler l’année
guessmaster-clue-month = Révéler le mois
guessmaster-month-known = Le mois est connu.
guessmaster-own-packs = Votre famille, classe ou équipe
guessmaster-my-packs = Mes paquets…
guessmaster-beat-halving =
    { $guesses ->
        [one] { $guesses } essai de moins que la dichotomie pour cette date.
       *[other] { $guesses } essais de moins que la dichotomie pour cette date.
    }
guessmaster-as-halving = Autant d’essais que la dichotomie pour cette date.
guessmaster-behind-halving =
    { $guesses ->
        [one] { $guesses } essai de plus que la dichotomie pour cette date.
       *[other] { $guesses } essais de plus que la dichotomie pour cette date.
    }
guessmaster-enter-guesses =
    { $grain ->
        [day] Entrée propose le { $period }.
       *[other] Entrée propose { $period }.
    }
guessmaster-welcome = Trouverez-vous la date ?
guessmaster-how = Cliquez sur la frise, ou tapez une date.
guessmaster-it-was = C’était le { $date }.
guessmaster-you-guessed = Votre essai : { $date }.
guessmaster-was-ruled-out = { $date } : c’était déjà exclu.
guessmaster-shuffled = Le paquet est épuisé, et remélangé.
guessmaster-leaf-month = MOIS
guessmaster-leaf-day = JOUR
guessmaster-leaf-year = ANNÉE
guessmaster-band =
    { $years ->
        [10] années { $first }
       *[other] dès { $first }
    }
guessmaster-picture = Plus tôt ou plus tard ?

guessmaster-removed = Éliminé par chaque essai
guessmaster-row-earlier = plus tôt
guessmaster-row-later = plus tard
guessmaster-row-bingo = BINGO
guessmaster-row-found = Essai { $number }, { $turn }
guessmaster-row-missed = Essai { $number }, { $turn } ; a éliminé { $share }
guessmaster-unlisted =
    { $count ->
       *[other] et { $number } avant ceux-ci
    }
guessmaster-bar-own = Votre essai a éliminé
guessmaster-bar-halving = La dichotomie élimine

guessmaster-tagline = Sa date de naissance : plus tôt ou plus tard ?
guessmaster-aim = Trouvez la date de naissance exacte en aussi peu d’essais que possible.
guessmaster-help-answers = Chaque réponse vous dit d’essayer plus tôt ou plus tard, et la frise zoome sur les jours qui restent.
guessmaster-help-dates = Cliquez sur la frise, ou tapez une date sous une forme courante : 2009-03-09, 9 mars 2009 ou 9/3/2009. Une année seule, ou un mois et une année, y déplace le repère sans rien coûter.
guessmaster-help-par = Toujours viser le milieu de ce qui reste, c’est la dichotomie. Servez-vous de ce que vous savez pour la battre.
guessmaster-help-packs = Dans « Mes paquets », ajoutez votre famille, votre classe ou votre équipe : en tapant, en collant, ou depuis un tableur ou un carnet d’adresses.
guessmaster-keys-any = Lettre ou chiffre
guessmaster-keys-enter = Entrée
guessmaster-keys-arrows = Haut, Bas
guessmaster-keys-shifted-arrows = Maj+Haut, Maj+Bas
guessmaster-key-type-a-date = Taper une date
guessmaster-key-guess-it-after-the = La proposer ; après la partie, passer à la suivante
guessmaster-key-move-the-date-later = Déplacer la date sur la frise, plus tard ou plus tôt
guessmaster-key-move-it-by-one = La déplacer d’un jour
