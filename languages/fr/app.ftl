shell-mode = Mode de jeu
shell-saved = Enregistré dans { $path }.
shell-not-saved = Le fichier n’a pas été enregistré
shell-not-opened = Le fichier n’a pas été ouvert
shell-game-not-opened = La partie n’a pas été ouverte
shell-cannot-start = { $activity } : démarrage impossible
shell-cannot-deal = Impossible de lancer cette donne
shell-file-trouble = Un problème avec les fichiers de Parlour
shell-not-saving = Non enregistré
shell-unsaved-work = Vos derniers coups et chiffres n’ont pas pu être écrits, et seront perdus à la fermeture. Libérez d’abord de la place sur le disque, ou utilisez Enregistrer pour les mettre dans un autre dossier.
shell-muted = Son coupé.
shell-unmuted = Son activé.
shell-quiz-flag = --quiz s’utilise avec guessmaster
shell-already-open = Parlour est déjà ouvert sur ce dossier de données, et sa fenêtre ne répond pas. Passez à cette fenêtre, ou fermez-la et réessayez.

home-status = Les parties du jour sont les mêmes pour tous. Gagnez-en une chaque jour pour lancer une série.
home-today = Aujourd’hui : { $date }
home-games = Jouer à volonté
home-tool = Outil
home-card = { $activity }. { $tagline }
home-card-in-progress = { $activity }. { $tagline }. En cours : { $progress }
home-puzzle = Énigme { $game }
home-daily-puzzle = Énigme du jour, { $game } : { $action }
home-daily-title = { $game } du jour
home-daily = { $game } du jour : { $standing }. { $streak }
home-streak =
    { $days ->
        [0] Aucune série
        [one] Série de { $days } jour
       *[other] Série de { $days } jours
    }
home-past-days = Les jours précédents
home-all-games = Mes parties
home-more-to-continue =
    { $more ->
        [0] Tout l’historique
        [one] { $more } autre en cours
       *[other] { $more } autres en cours
    }
home-continue = Reprendre
home-help = Choisissez une carte pour commencer. Chaque partie est gardée telle que vous la laissez, et Nouveau n’en efface jamais : Reprendre montre celles en cours, et Jeu > Mes parties les réunit toutes.
home-help-coach = Chaque jeu a sa leçon d’une minute et son coach. Demandez-lui un indice, regardez-le jouer ou analysez avec lui une partie terminée.
home-help-daily = Les parties du jour sont les mêmes pour tous. Gagnez-en une chaque jour pour prolonger sa série ; les jours manqués sont dans le calendrier.
help-welcome = Bienvenue dans Parlour
help-title = Aide : { $activity }
help-picture = Illustration : { $activity }
settings-language = Langue
settings-as-the-system = Comme le système
settings-sound = Son
settings-mute = Muet
settings-ask-before-help = Demander avant la première aide d’une partie
settings-offer-lessons = Proposer une leçon quand je découvre un jeu

daily-not-played = Pas encore jouée
daily-lost = Perdue
daily-late = { $result } (en retard)
daily-play = Jouer
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-not-yet = Ces jours sont encore à venir.
calendar-late = La partie d’un jour passé est marquée « en retard » et ne compte pas pour la série.
calendar-today = Gagnez la partie du jour pour prolonger sa série. Choisissez un autre jour pour jouer une partie manquée.
calendar-standing = { $game } : { $standing }
calendar-open = { $action } : { $game }
calendar-weekday-letter =
    { $weekday ->
        [1] L
        [2] M
        [3] M
        [4] J
        [5] V
        [6] S
       *[7] D
    }

library-reading = Lecture de vos parties…
library-unfinished = En cours ({ $count })
library-finished = Terminées ({ $count })
library-none-unfinished = Rien en attente. Une partie est gardée ici dès son premier coup.
library-none-finished = Aucune partie terminée pour l’instant. Vous pourrez les rouvrir et les analyser ici.
library-more = Voir plus
library-continue = Reprendre
library-open = Ouvrir
library-delete = Supprimer
library-delete-for-good = Oui, supprimer
library-keep = Garder
library-really = Supprimer cette partie pour de bon ? Les statistiques ne changent pas.
library-deleted = Partie de { $game } supprimée.
library-button = { $label } : { $title }. { $which }. { $standing }
library-today = aujourd’hui, { $time }
library-yesterday = hier, { $time }

statistics-adding-up = Calcul…
statistics-failed = Le calcul a échoué à cause d’un bogue de Parlour.
statistics-empty = Aucune partie terminée pour l’instant.
statistics-none = { $game } : terminez une partie pour la voir ici.
statistics-tile =
    { $played ->
        [one] { $played } jouée
       *[other] { $played } jouées
    }, { $won ->
        [one] { $won } gagnée
       *[other] { $won } gagnées
    }
statistics-tile-quiz =
    { $played ->
        [one] { $played } joué
       *[other] { $played } joués
    }
statistics-level = Niveau des statistiques
statistics-too-few = Quatre parties sans aide montreront si vous progressez.
statistics-played =
    { $count ->
        [one] jouée
       *[other] jouées
    }
statistics-won-alone =
    { $count ->
        [one] gagnée sans aide
       *[other] gagnées sans aide
    }
statistics-won-with-help =
    { $count ->
        [one] gagnée avec aide
       *[other] gagnées avec aide
    }
statistics-run = série en cours
statistics-longest-run = meilleure série
statistics-at-best =
    { $unit ->
        [tiles] dominos, au mieux
        [shots] tirs, au mieux
        [points] points, au mieux
        [tries] tentatives, au mieux
       *[guesses] essais, au mieux
    }
statistics-spread =
    { $unit ->
        [tiles] Parties sans aide, par dominos posés
        [shots] Victoires sans aide, par tirs
        [points] Quiz sans aide, par points
        [tries] Résolues sans aide, par tentatives
       *[guesses] Victoires sans aide, par essais
    }
statistics-review = Analyse : { $result }, { $when }
statistics-spread-finding = Le plus souvent : { $usual }. En tout : { $all }.
statistics-course = { $measure } : de { $first } au début à { $last } maintenant, et { $best } au mieux.
statistics-chart-empty = Le graphique n’a encore aucune partie.
statistics-bar =
    { $games ->
        [one] { $score } dans { $games } partie
       *[other] { $score } dans { $games } parties
    }
statistics-skill = Votre note sur 100, partie après partie
statistics-rating = Votre classement, énigme après énigme
statistics-rated =
    { $tries ->
        [one] Votre classement est de { $rating }, après { $tries } énigme.
       *[other] Votre classement est de { $rating }, après { $tries } énigmes.
    }
statistics-past = Parties passées
statistics-daily-on = partie du jour, { $date }
statistics-not-kept = Il ne reste que le résultat de cette partie.
statistics-reset-button = Effacer…
statistics-reset-title = Effacer les statistiques ?
statistics-reset-warning = Les chiffres et les séries de tous les jeux repartent de zéro. Les anciens sont gardés dans un fichier.
statistics-reset-confirm = Les effacer
statistics-not-reset = Les statistiques n’ont pas été effacées

menu-game = Jeu
menu-file = Fichier

chooser-saves = Sauvegardes Parlour
chooser-tables = Tableaux
chooser-tariffs = Tarifs
chooser-pages = Pages web
chooser-workbooks = Classeurs
chooser-all = Tous les fichiers

menu-edit = Édition
menu-view = Affichage
menu-help = Aide
chooser-open = Ouvrir
chooser-save-as = Enregistrer sous
zoom-needs-room = Agrandissez la fenêtre pour zoomer davantage.
zoom-largest = Le zoom est au maximum.
zoom-smallest = Le zoom est au minimum.
chooser-is-open = Un sélecteur de fichiers est déjà ouvert. Terminez d’abord avec lui.
chooser-replace-title = Remplacer le fichier ?
chooser-replace = Remplacer
chooser-open-title = Ouvrir un fichier
chooser-open-file = Ouvrir
chooser-save-title = Enregistrer un fichier
chooser-save-file = Enregistrer
chooser-no-dialog = Le système n’a pas affiché de sélecteur de fichiers : tapez le chemin du fichier.
chooser-path = Chemin
chooser-no-path = Tapez d’abord le chemin d’un fichier.
menu-name = Menu { $name }
shell-call = { $activity } : { $call }
zoom-now = Zoom : { $zoom }.
chooser-exists = { $path } existe déjà.

fault-closed =
    Parlour a dû se fermer : { $cause }

    Relancez-le pour reprendre à votre dernier coup.

    { $log }
fault-no-window =
    Parlour ne peut pas ouvrir sa fenêtre : { $cause }

    Tout fonctionne aussi dans un terminal : essayez `parlour-cli --help`.

    { $log }
fault-beside =
    C’est un bogue de Parlour : { $cause }

    Vos parties sont gardées. Si quelque chose ne fonctionne plus, relancez Parlour.

    { $log }
fault-in-the-terminal = Parlour a rencontré une erreur, et vous n’y êtes pour rien : { $cause }
fault-log = Les détails sont dans { $path }
fault-display = l’affichage est inutilisable ({ $error }).
fault-graphics = il lui faut OpenGL 2 ou plus récent. Installez le pilote graphique ou mettez-le à jour. ({ $error })
fault-no-wayland = il n’y a pas d’affichage (le socket Wayland { $socket } ne répond pas).
fault-no-display = il n’y a pas d’affichage (ni DISPLAY ni WAYLAND_DISPLAY ne sont définis).
fault-unknown = une erreur inconnue
fault-no-log = Aucun journal n’a pu être écrit.
fault-beside-title = Un élément de Parlour a échoué
shell-quit-parlour = Quitter Parlour

credits-licence = Licence
credits-licence-text = Parlour est un logiciel libre, sous licence MIT ou Apache 2.0, à votre choix.
credits-birthdays = Naissances
credits-birthdays-text = Les dates viennent de Wikipédia en anglais et de DBpedia (CC BY-SA), de Wikidata (CC0) et du World Factbook de la CIA (domaine public). La sélection, les catégories et les descriptions sont l’œuvre d’un modèle.
credits-appliances = Appareils
credits-appliances-text = Les valeurs typiques viennent du département de l’Énergie des États-Unis, du livre de David MacKay Sustainable Energy – Without the Hot Air, du Florida Solar Energy Center et de tableaux de fournisseurs ; certaines sont estimées par un modèle. Les horaires viennent d’OpenStudio-HPXML et de ResStock (NREL), et des profils de charge standard du BDEW.
credits-type = Police
credits-type-text = Inter, par les auteurs du projet Inter, sous licence SIL Open Font License 1.1.
credits-libraries = Licences des bibliothèques
credits-folder = Vos parties et statistiques sont dans
credits-licences = Licences
credits-licences-text = Parlour utilise ces bibliothèques et cette police. Leurs licences sont données telles que leurs auteurs les ont écrites.
credits-version = Version { $version }. Quatre jeux et un audit énergétique du logement.
credits-translations = Langues
credits-translations-text = Parlour est écrit en anglais. Ses traductions ont été faites par un modèle de langage, et aucun locuteur natif ne les a relues.

deal-sheet-code = Code de donne
deal-sheet-note = Le jeu, le niveau et le numéro. Vous pouvez aussi en coller un directement dans la fenêtre.
deal-sheet-play = Jouer cette donne
deal-sheet-title = Jouer une donne
help-keys = Touches
help-everywhere = Partout
help-switch = Changer d’activité
help-tab-keys = Tab, F10
help-tab = Élément suivant, les menus
shell-close-title = Fermer Parlour ?
shell-close = Fermer Parlour
settings-symbols = Des symboles sur les pions, au lieu de lettres
settings-reduce-motion = Moins d’animations
settings-theme = Thème
settings-light = Clair
settings-dark = Sombre
settings-zoom = Zoom
settings-dates = Dates
settings-month-first = Mois d’abord
settings-day-first = Jour d’abord
settings-currency = Devise
settings-currency-note = pour un nouvel audit ; vide : celle du système
help-key-range = { $first } à { $last }
