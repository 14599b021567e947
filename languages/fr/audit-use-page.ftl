use-status-empty = Ouvrez un fichier de votre fournisseur, ou saisissez vos factures.
use-invite-title = Voyez ce que votre logement consomme vraiment
use-invite-why = Les relevés de votre compteur montrent chaque mois et chaque heure, la consommation permanente, et le tarif le moins cher pour vous.
use-invite-how = Sur le site de votre fournisseur ou du gestionnaire de réseau, cherchez « Télécharger mes données » ou « Green Button ». L’idéal est une année à l’heure ou à la demi-heure, en CSV, XML, zip ou classeur. Le fichier reste sur cet ordinateur.
use-invite-open = Ouvrir des relevés…
use-invite-drop = ou déposez le fichier sur cette fenêtre
use-invite-bills = Pas de compteur communicant ? Les dates et kWh de vos factures suffisent.

use-status = Survolez un graphique pour le lire. Comparez ensuite les tarifs sur ces relevés.
use-working = Examen de vos relevés…
use-failed = Les relevés n’ont pas pu être affichés, à cause d’un bogue de Parlour.
use-compare = Comparer les tarifs
use-add-file = Autre fichier…
use-type-bills = Mes factures…
use-remove = Retirer les relevés
use-removed = Les relevés sont retirés. « Annuler » les remet.
use-figure-import = kWh soutirés
use-figure-daily = kWh par jour
use-figure-export = kWh injectés
use-figure-days = jours de relevés
use-earlier = Année précédente
use-later = Année suivante
use-no-earlier = Il n’y a pas de relevés plus anciens.
use-no-later = Il n’y a pas de relevés plus récents.
use-no-appliances = Listez vos appareils pour voir quelle part des relevés ils expliquent.
use-nothing-to-explain = Ces relevés ne montrent aucun soutirage du réseau.
use-add-appliance = Ajouter un appareil
use-no-gaps = Aucune. Rien ne manque entre le premier relevé et le dernier.

use-map-import = Soutirage
use-map-export = Injection
use-map-none = Aucun relevé de ces mois ne donne les heures.
use-map-summary = Carte de la puissance par heure et par jour, { $period }. { $rhythm }
use-map-keys = Gauche et Droite déplacent d’un jour, Haut et Bas d’une heure, Page préc. et Page suiv. de quatre semaines.
use-map-when = { $date }, { $hour }
use-map-reading = { $when } : { $power } en moyenne
use-map-unread = { $when } : aucun relevé

use-bills-title = Mes factures
use-bills-how = Recopiez les dates et les kWh de chaque facture. Une année entière donne le meilleur résultat.
use-bills-none = Vos factures seront listées ici.
use-bills-done = Terminé
use-bill-first = Premier jour
use-bill-last = Dernier jour
use-bill-energy = Consommation
use-bill-unit = kWh
use-bill-date-hint =
    { $order ->
        [day-first] jour/mois/année
       *[month-first] mois/jour/année
    }
use-bill-no-energy = Saisissez les kWh de la facture, par exemple 310.
use-bill-add = Ajouter la facture
use-bill-keep = Garder
use-bill-leave = Annuler
use-bill = { $energy } ({ $period })
use-bill-kept = Facture gardée : { $bill }.
use-bill-removed = Facture retirée : { $bill }.
use-bill-change = Modifier
use-bill-change-named = Modifier { $bill }
use-bill-remove = Retirer
use-bill-remove-named = Retirer { $bill }

use-real-bill-title = La liste explique-t-elle ma facture ?
use-real-bill-readings = La page « Ma conso » compare votre liste aux relevés de votre compteur.
use-real-bill-energy = Énergie d’une vraie facture
use-real-bill-days = Jours couverts

use-months-extremes = Graphique de la consommation par mois. Parmi les mois complets, le maximum est en { $high }, avec { $most }, et le minimum en { $low }, avec { $least }.
use-months-alike = Graphique de la consommation par mois. Chaque mois complet est à { $energy }.
use-months-few = Graphique de la consommation par mois, avec trop peu de mois complets pour comparer.
