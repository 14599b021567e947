start-nothing-to-resume = Aucune partie de { $game } en cours ne correspond. `parlour-cli games` liste celles qui sont gardées.
start-no-such-mode = Le jeu { $game } n’a pas de mode « { $name } ». Il a { $modes }.
start-not-over-a-network = Une partie en réseau n’a ni donne du jour, ni mode, ni sauvegarde, et reprend d’elle-même. Retirez --daily, --mode, --load et --resume.
start-two-have-no-level = À deux sur un écran, il n’y a pas d’ordinateur dont régler le niveau. Retirez --level.

games-none = Aucune partie commencée pour l’instant.
games-deleted = La partie de { $game } d’identifiant { $id } est supprimée.
games-no-such-id = Aucune partie n’a d’identifiant commençant par « { $id } ». `parlour-cli games` en donne la liste.
games-ambiguous-id = Plusieurs parties ont un identifiant commençant par « { $id } ». Complétez-le ; --json affiche les identifiants entiers.
games-column-id = Id
games-column-played = Dernier coup
games-column-game = Jeu
games-column-which = Niveau et donne
games-column-standing = État

writing-saved = Enregistré dans { $file }.
writing-backed-up = { $name } contenait autre chose, qui est gardé sous le nom { $backup }.
writing-replace = { $name } contient autre chose. Le remplacer ? [o/N]
writing-declined = Rien n’a été écrit. Choisissez un autre nom.
writing-over-the-table = --save remplacerait { $name }, le tableau en cours de lecture. Choisissez un autre nom, par exemple home.parlour.

terminal-yes = o oui
terminal-line-too-long = Cette ligne est trop longue : la limite est de { $bytes } octets.
terminal-not-utf8 = Cette touche n’est pas arrivée en UTF-8 : la ligne est effacée. Réglez le terminal sur UTF-8, ou retapez-la sans cette touche.
terminal-network-kept = La partie est gardée. Relancez la même commande pour la reprendre, tant que votre adversaire attend.

cli-tariff = Tarif
cli-tariff-year = Par an
cli-tariff-against = Face au vôtre
cli-tariff-moved = Usages décalés
cli-tariff-mine = le vôtre
cli-tariff-month = Mois
cli-tariff-prices = { $number }. { $name } : { $prices }.
cli-is-a-tariff = C’est un tarif. Indiquez-le après --tariff.
cli-is-a-meter-file = Ce sont des relevés de compteur. Indiquez-les après --meter.
cli-report-kind = Le nom d’un rapport se termine par .html ou .xlsx.
cli-typical-price = Prix indicatif utilisé : { $price } le kWh. Indiquez le vôtre avec --price.
cli-no-such-role = --column ne connaît pas le rôle « { $role } ». Une liste d’appareils a { $appliances }. Un fichier de relevés a { $meters }.
stats-rating =
    { $tries ->
        [one] { $game } : classement de { $rating } après { $tries } énigme. Série quotidienne : { $days }.
       *[other] { $game } : classement de { $rating } après { $tries } énigmes. Série quotidienne : { $days }.
    }
start-mistakes-have-no-number = Les énigmes tirées de vos erreurs n’ont pas de numéro. Retirez --deal et --daily, ou indiquez un degré.

terminal-name-a-relay = Un code court demande un relais, le même pour les deux joueurs. Ajoutez --relay HÔTE:PORT pour le vôtre, ou --relay { $public } pour un relais public, géré par d’autres personnes.
terminal-no-such-turns = Les règles de tour sont { $rules }.
terminal-resume-by-code = { $ending } Pour reprendre la partie, utilisez --host-code avec le même relais.
terminal-nearby =
    { $count ->
        [0] Aucune partie n’est annoncée sur ce réseau.
       *[other] Pour en rejoindre une : parlour-cli battleship --join ADRESSE:PORT, avec --knock si c’est un Parlour.
    }

stats-none = Aucune partie terminée pour l’instant.
stats-column-level = Niveau
stats-column-played = Jouées
stats-column-unaided = Gagnées sans aide
stats-column-assisted = Gagnées avec aide
stats-column-streak = Série
stats-column-best-streak = Série record
stats-column-best = Record
stats-note = { $game }, { $level } : { $note }
stats-daily-streak =
    { $days ->
        [one] { $game }, série quotidienne : { $days } jour.
       *[other] { $game }, série quotidienne : { $days } jours.
    }

solve-no-such-strategy = Cette stratégie n’existe pas.
solve-progress = Résolution de { $codes } codes avec { $strategy }
solve-result = total { $total } pire { $worst }
