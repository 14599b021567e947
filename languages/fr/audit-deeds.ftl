audit-undid = Annulé : { $what }.
audit-redid = Rétabli : { $what }.
audit-nothing-to-undo = Il n’y a rien à annuler.
audit-nothing-to-redo = Il n’y a rien à rétablir.

audit-deed-setting =
    { $field ->
        [name] modification du nom de « { $name } »
        [power] modification de la puissance de « { $name } »
        [hours] modification des heures de « { $name } »
        [quantity] modification de la quantité de « { $name } »
        [days] modification des jours de « { $name } »
        [standby] modification de la veille de « { $name } »
        [start] modification de l’heure de début de « { $name } »
        [duty] modification du taux de marche de « { $name } »
        [months] modification des mois de « { $name } »
        [kind] modification du type de « { $name } »
       *[wait] modification du réglage Décalable de « { $name } »
    }
audit-deed-adding = ajout de « { $name } »
audit-deed-removing = retrait de « { $name } »
audit-deed-replacing = remplacement de « { $name } »
audit-deed-habit = modification de « { $name } »
audit-deed-reading = lecture de « { $file } »
audit-deed-import = importation
audit-deed-opening = ouverture d’un fichier
audit-deed-afresh = remise à zéro
audit-deed-entering-real-bill = saisie de la vraie facture
audit-deed-real-bill = modification de la vraie facture
audit-deed-paste = collage
audit-deed-price = modification du prix
audit-deed-hours = modification des horaires supposés
audit-deed-importing = importation de « { $file } »
audit-deed-tariff = modification du tarif
audit-deed-currency = changement de devise
audit-deed-adding-tariff = ajout d’un tarif
audit-deed-removing-tariff = retrait de « { $name } »
audit-deed-adopting = choix de « { $name } » comme votre tarif
audit-deed-removing-readings = retrait des relevés
audit-deed-adding-bill = ajout d’une facture
audit-deed-changing-bill = modification d’une facture
audit-deed-removing-bill = retrait d’une facture
