flags-usage = Utilisation :
flags-heading-commands = Commandes
flags-heading-arguments = Arguments
flags-heading-options = Options
flags-heading-network = Réseau
flags-heading-bill = Tarif et facture
flags-heading-meter = Relevés de compteur
flags-values = Valeurs possibles : { $values }.
flags-value = - { $value } : { $help }
flags-default = [par défaut : { $value }]
flag-help = Afficher l’aide
flag-help-command = Afficher ce message, ou l’aide d’une commande
flag-version = Afficher la version
flag-lang = Parler cette langue : { $tags }
about-terminal = Parlour dans un terminal : quatre jeux et un audit énergétique du logement
about-terminal-end = Dans chaque jeu, tapez `help` pour voir ses commandes.
about-window = Parlour : Mastermind, Dominos, Bataille navale, GuessMaster et un audit énergétique du logement
about-window-end = Sans affichage graphique, utilisez parlour-cli.

about-mastermind = Trouver une ligne cachée de pions de couleur, ou faire trouver la vôtre à l’ordinateur
about-dominoes = Poser tout un sac de dominos
about-battleship = Couler l’autre flotte en premier, contre l’ordinateur ou en réseau
about-guessmaster = Trouver une date de naissance
about-audit = Calculer ce que coûtent à l’usage les appareils d’un logement
about-bot = Un robot joueur de Bataille navale qui parle le protocole simple
about-nearby = Lister les parties de Bataille navale annoncées sur le réseau local
about-solve = Construire une stratégie complète et compter ses essais
about-games = Lister, rouvrir ou supprimer les parties commencées, ici ou dans la fenêtre
about-stats = Afficher, exporter ou effacer les statistiques
about-manuals = Écrire les pages de manuel et les complétions du shell dans un dossier

flag-window-target = mastermind, dominoes, battleship, guessmaster ou audit ; un code de donne comme dominoes/hard/42 ; l’invitation ou le code d’un ami ; ou un fichier à ouvrir
flag-window-level = Commencer une partie à ce niveau
flag-window-deal = Commencer la donne de ce numéro
flag-window-daily = Jouer la donne du jour, la même pour tous
flag-window-quiz = Dans GuessMaster : le quiz, là où les options ci-dessus lanceraient le jeu classique

flag-start-deal = Jouer la donne de ce numéro
flag-start-daily = Jouer la donne du jour, la même pour tous
flag-start-load = Reprendre une partie enregistrée
flag-start-resume = Reprendre la dernière partie en cours, d’ici ou de la fenêtre
flag-start-mode = Un autre mode de jeu, comme reverse au Mastermind ou same-screen à la Bataille navale
flag-start-puzzle = Résoudre une énigme : de degré 1 à 5, tirée de vos parties avec `mistakes`, ou sinon proche de votre classement

flag-mastermind-level = easy, medium (par défaut), hard, extreme, super, bulls ou custom
flag-mastermind-stones = Pions dans le code, de 2 à 6
flag-mastermind-colours = Couleurs au choix, de 2 à 10
flag-mastermind-rows = Essais permis, de 1 à 20
flag-mastermind-no-repeats = Aucune couleur en double, ni dans le code ni dans un essai
flag-mastermind-reverse = L’ordinateur devine votre code ; équivaut à --mode reverse

flag-dominoes-level = beginner, easy, standard (par défaut), hard, puzzle ou chain

flag-battleship-level = Le niveau de l’ordinateur : easy, casual, medium (par défaut) ou hard
flag-battleship-fleet = Les longueurs des navires, par exemple 4,3,2,1 [par défaut : 5,4,3,3,2]
flag-battleship-apart = Les navires ne peuvent pas se toucher, même par un coin
flag-battleship-silent = Répondre seulement « touché » ou « à l’eau », sans annoncer les navires coulés
flag-battleship-turns = single (par défaut), again (qui touche rejoue) ou salvo ; en réseau, c’est l’hôte qui choisit
flag-battleship-second = Laisser l’autre camp commencer

flag-network-host = Attendre un adversaire ; un port seul ne vaut que pour cette machine, 0.0.0.0:PORT pour le réseau
flag-network-invite-only = N’admettre que quelqu’un qui a le code de l’invitation
flag-network-announce = Montrer aussi la partie sur le réseau local, sous le nom donné par --name
flag-network-host-code = Afficher un code court, et attendre sur un relais la personne qui l’a
flag-network-join = Rejoindre un hôte : son invitation ou son code court, ou sa seule adresse si ce n’est pas Parlour
flag-network-knock = Avec une adresse donnée par `nearby` : demander à ce Parlour de jouer, et chiffrer la partie
flag-network-relay = Le relais pour un code court : HÔTE:PORT, ou un relais public, magic-wormhole ou least-authority
flag-network-name = Le nom que voit l’adversaire
flag-network-wait = Combien de temps attendre le retour d’une connexion perdue
flag-network-fresh = Commencer une nouvelle partie, même si une autre est en cours sur ce port ou avec cette invitation

flag-bot-level = Son niveau de jeu : easy, casual, medium ou hard
flag-bot-deal = Tirer sa flotte et son hasard de ce numéro
flag-bot-second = Laisser l’autre camp commencer
flag-bot-turns = single, again (qui touche rejoue) ou salvo ; en réseau, c’est l’hôte qui choisit
flag-bot-sunk = Envoyer et attendre des lignes sunk(N) dans le protocole simple

flag-nearby-seconds = Combien de temps écouter

flag-guessmaster-level = La catégorie : all, people, countries, landmarks ou things ; --category revient au même
flag-guessmaster-quiz = Jouer au quiz : cinq noms, trois essais chacun, et des points selon la précision
flag-guessmaster-players = Jouer un quiz à tour de rôle : de deux à six noms, par exemple Anne,Paul
flag-guessmaster-entity = Commencer par cette personne ou cette chose ; une partie du nom suffit
flag-guessmaster-pack = Jouer avec votre paquet : un tableau (CSV, xlsx ou ods) de noms et de dates de naissance, un fichier vCard, ou le titre d’un paquet gardé dans la fenêtre
flag-guessmaster-encoding = L’encodage d’un fichier CSV qui n’est pas en Unicode, par exemple windows-1250
flag-guessmaster-column = Ce que contient chaque colonne du paquet, par exemple born=Naissance, ou sheet=NOM pour choisir une feuille ; à répéter pour chacune
flag-guessmaster-day-first = Lire 3/9/2009 comme le 3 septembre, à la saisie et dans un paquet qui ne tranche pas
flag-guessmaster-month-first = Lire 3/9/2009 comme le 9 mars, à la saisie et dans un paquet qui ne tranche pas

flag-audit-file = Un tableau d’appareils (CSV, xlsx ou ods), ou un audit enregistré. Sans lui ni --meter, chaque chiffre vous est demandé tour à tour
flag-audit-tariff = Un tarif à classer : une fiche URDB, un fichier de tarif ou une liste de prix ; à répéter pour chacun. Le premier est le vôtre, sauf si un audit enregistré ou les options de prix le donnent
flag-audit-encoding = L’encodage d’un fichier CSV qui n’est pas en Unicode, par exemple windows-1250
flag-audit-column = Ce que contient chaque colonne, par exemple watts=Puissance, ou ignore=EN-TÊTE pour en ignorer une ; à répéter pour chacune
flag-audit-format = Comment afficher le résultat
flag-audit-save = Enregistrer aussi l’audit, pour l’ouvrir dans la fenêtre ou ici
flag-audit-save-tariff = Enregistrer aussi votre tarif dans un fichier, pour --tariff
flag-audit-report = Écrire aussi un rapport : une page à imprimer (FICHIER.html) ou un classeur (FICHIER.xlsx) ; à répéter pour avoir les deux

flag-format-table = Pour être lu : le plus coûteux d’abord, les totaux, et par où commencer
flag-format-csv = Pour les tableurs ; peut être relu par Parlour
flag-format-json = Pour les scripts

flag-audit-price = Le prix du kWh au-delà des tranches et hors des plages
flag-audit-tier = Le prix des KWH suivants du mois ; à répéter pour chaque tranche
flag-audit-window = Le prix à ces heures, tous les jours ; à répéter pour chaque plage
flag-audit-weekday-window = Comme --window, du lundi au vendredi seulement
flag-audit-weekend-window = Comme --window, le samedi et le dimanche seulement
flag-audit-standing = L’abonnement par mois, ou tel qu’il est facturé : "53,8 ct par jour", 150/an
flag-audit-standing-per-day = L’abonnement par jour
flag-audit-tax = La taxe sur l’énergie et l’abonnement
flag-audit-currency = Le symbole monétaire, par exemple € ou kr
flag-audit-co2 = Les grammes de CO2 par kWh
flag-audit-bill = Les kWh d’une vraie facture, pour voir quelle part la liste n’explique pas
flag-audit-bill-days = Les jours que couvre la vraie facture, si ce n’est pas un mois

flag-audit-meter = Un fichier de relevés ou de factures datées de votre fournisseur : CSV, classeur, XML Green Button, NEM12, ou un zip de ces fichiers ; à répéter pour chaque fichier
flag-audit-meter-unit = L’unité des valeurs : énergie, ou puissance moyenne
flag-audit-meter-values = Si une valeur est celle de son intervalle, ou l’index cumulé du compteur
flag-audit-meter-times = Si une heure marque le début ou la fin de son relevé
flag-audit-day-first = Lire 03/04/2024 comme le 3 avril
flag-audit-month-first = Lire 03/04/2024 comme le 4 mars
flag-audit-meter-decimal = Le séparateur décimal
flag-audit-meter-rows = Ne lire que les lignes qui ont TEXTE sous EN-TÊTE, par exemple celles d’un seul compteur
flag-audit-meter-clock = Garder les heures du fichier, ou les passer au fuseau de cet ordinateur, comme c’est le cas des heures en UTC

about-solve-mastermind = Jouer une stratégie contre chaque code ; affiche le total des essais et la partie la plus longue
flag-solve-stones = Pions dans un code, de 2 à 6
flag-solve-colours = Couleurs, de 2 à 10
flag-solve-no-repeats = Aucune couleur en double dans un code ou un essai, comme à Taureaux et vaches
flag-solve-strategy = Comment chaque essai est choisi
flag-solve-games = Afficher d’abord une ligne par code : les essais joués, le dernier étant le code
flag-solve-threads = Fils d’exécution à utiliser, de 1 à 256 [par défaut : un par cœur]

flag-games-json = Afficher la liste en JSON
flag-games-open = Reprendre cette partie, ou la revoir ; le début de son identifiant suffit
flag-games-delete = Supprimer cette partie ; son résultat reste dans les statistiques

flag-stats-csv = Afficher chaque partie sur une ligne de CSV
flag-stats-reset = Repartir de zéro ; les anciennes statistiques sont gardées dans un fichier à côté des nouvelles

flag-manuals-folder = Où mettre les dossiers `man` et `completions`

value-language = LANGUE
value-activity-file = ACTIVITÉ | FICHIER
value-addr-port = [ADR:]PORT
value-address-code = ADRESSE | CODE
value-clock = HORLOGE
value-days = JOURS
value-edge = BORNE
value-command = COMMANDE
value-options = OPTIONS
value-folder = DOSSIER
value-file = FICHIER
value-grade = DEGRÉ
value-grams = GRAMMES
value-header-text = EN-TÊTE=TEXTE
value-hh-mm-hh-mm-p = HH:MM-HH:MM=P
value-id = ID
value-kind = TYPE
value-kwh = KWH
value-kwh-p = KWH=P
value-label = LIBELLÉ
value-lengths = LONGUEURS
value-mark = SIGNE
value-name = NOM
value-names = NOMS
value-per-day = PAR_JOUR
value-per-month = PAR_MOIS
value-percent = POURCENTAGE
value-relay = RELAIS
value-role-header = RÔLE=EN-TÊTE
value-rule = RÈGLE
value-seconds = SECONDES
value-symbol = SYMBOLE
value-unit = UNITÉ

flags-unknown = Il n’y a pas d’option ni d’argument « { $flag } » ici.
flags-no-such-command = Il n’y a pas de commande « { $name } ».
flags-name-a-command = Indiquez une commande : { $names }.
flags-needs-a-value = « { $flag } » demande une valeur.
flags-wrong-value = « { $value } » ne convient pas pour « { $flag } ». { $reason }
flags-not-a-whole-number = Il faut un nombre entier, écrit en chiffres et pas trop grand.
flags-out-of-range = Il faut un nombre entier de { $least } à { $most }.
flags-twice = « { $flag } » ne peut figurer qu’une fois.
flags-conflict = « { $flag } » ne peut pas s’utiliser avec « { $other } ».
flags-missing = Il faut aussi : { $flags }.
flags-too-many-values = « { $value } » est une valeur de trop pour « { $flag } ».
flags-not-unicode = Un argument n’est pas en UTF-8. Réglez le terminal sur UTF-8.
flags-unreadable = La ligne de commande est illisible.
flags-did-you-mean = Vouliez-vous dire « { $guess } » ?
flags-try-help = Pour en savoir plus, essayez --help.
flags-need-a-game = --level, --deal et --daily s’utilisent avec mastermind, dominoes, battleship ou guessmaster.
