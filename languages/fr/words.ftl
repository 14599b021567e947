# This translation was made by a language model and has not been checked by a native speaker.
#
# Glossary. The player is "vous". No sentence agrees with the player or with a name, and no name follows "de".
#
# Everywhere: game = partie (one played), jeu (the kind); deal = donne; deal code = code de donne; move = coup;
#   daily game = partie du jour; level = niveau; coach = coach; hint = indice; with help = avec aide; lesson = leçon;
#   review = analyse; streak = série; grade (A to E) = note; puzzle = énigme; grade (1 to 5) = degré;
#   rating = classement; guess = essai; try = tentative; notes = notes; cross out = barrer; pin = épingler;
#   Undo = Annuler; Redo = Rétablir; Restart = Rejouer; Save = Enregistrer; Load = Charger; Settings = Paramètres.
# Mastermind: stone = pion; peg = fiche; hole = trou; row = ligne; tray = palette; exact = bien placé;
#   misplaced = mal placé; to fit = être compatible; to earn = obtenir (a row), rapporter (a stone); Check = Valider.
#   A colour is a bare name, which also serves as an adjective after "pion" or "trou".
# Dominoes: tile = domino; bag = sac; hand = main; slot = emplacement; number = chiffre; pick up = piocher;
#   lay, place = poser; flip = tourner; to fit = convenir; run = suite; dead end = impasse.
# Battleship: Bataille navale; ship = navire; cell = case; chart, board = grille; dock = quai; shot = tir;
#   salvo = salve; miss = à l'eau; hit = touché (the answer), impact (the noun); sunk = coulé; afloat = à flot;
#   host = hôte, héberger; relay = relais; rematch = revanche.
# GuessMaster: birthday = date de naissance (date, for short); pack = paquet; timeline = frise; clue = piste;
#   halving = dichotomie; par = par; Party = Groupe.
# Audit: appliance = appareil; kind = type; home = logement; My home = Chez moi; My use = Ma conso; tariff = tarif;
#   offer = offre; standing charge = abonnement; demand charge = frais de pointe; tier = tranche; window = plage;
#   cheap hours = heures creuses; meter = compteur; reading = relevé; gap = lacune; import = soutirage;
#   export = injection; standby = veille; duty cycle = taux de marche; can wait = décalable;
#   always on = consommation permanente; tip = conseil; workbook = classeur; header = en-tête.
# Keys: Entrée, Échap, Espace, Maj, Ctrl, Tab, Suppr, Retour arrière, Gauche, Droite, Haut, Bas, Page suiv., Page préc.

language-name = Français
language-unknown = Parlour ne parle pas cette langue. Choisissez { $tags }.

list-comma = { $others }, { $next }
list-and = { $others } et { $last }
list-or = { $others } ou { $last }

number-percent = { $number } %

date-month =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
date-short-month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
date-weekday =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    }
date-long =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-short =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month } { $year }
date-day-and-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month }
date-month-and-year = { $month } { $year }
date-with-weekday = { $weekday } { $date }
date-small-words = le du de en er
