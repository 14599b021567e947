link-no-address = Il manque l’adresse. Indiquez l’invitation de l’hôte, ou un nom comme localhost:7654.
link-not-a-port = « { $text } » n’est pas un port. Indiquez un nombre jusqu’à 65535.
link-not-a-host = « { $text } » n’est ni un nom d’hôte ni une adresse IP. Indiquez par exemple localhost:7654 ou [::1]:7654.
link-not-a-code = Le code après la barre oblique ne peut contenir que des lettres et des chiffres. Recopiez l’invitation.
link-port-zero = Impossible de rejoindre le port 0. Indiquez le port affiché chez l’hôte.
link-port-taken = Le port { $port } est pris par un autre programme. Choisissez-en un autre.
link-port-forbidden = Ce compte n’a pas le droit d’écouter sur le port { $port }. Choisissez un port supérieur à 1023.
link-cannot-listen = Impossible d’écouter sur { $address } : { $cause }. Choisissez une adresse de cette machine.
link-unknown-host = Aucun hôte connu ne s’appelle { $name }. Vérifiez l’orthographe, ou utilisez son adresse IP.
link-connection-refused = { $address } a refusé la connexion. Vérifiez le port, et que la partie est bien hébergée.
link-host-silent = { $address } ne répond pas. Vérifiez l’adresse, et qu’aucun pare-feu ne fait obstacle.
link-unreachable = Impossible de joindre { $address } : { $cause }. Vérifiez l’adresse et la connexion de cette machine.
link-no-relay = Impossible de joindre le relais { $address } : { $cause }. Vérifiez la connexion de cette machine, ou choisissez tous les deux un autre relais.
link-not-a-relay = Ce qui répond à l’adresse { $address } n’est pas un relais de transit Magic Wormhole. Vérifiez l’adresse et le port.

link-cause-address-not-available = adresse indisponible
link-cause-connection-refused = connexion refusée
link-cause-connection-reset = connexion réinitialisée
link-cause-host-unreachable = hôte injoignable
link-cause-network-down = réseau hors service
link-cause-network-unreachable = réseau injoignable
link-cause-not-connected = pas de connexion
link-cause-permission-denied = permission refusée
link-cause-timed-out = délai dépassé

link-refused-code = L’hôte a refusé le code : il est mal tapé, ou vient d’une ancienne partie. Vérifiez chaque mot ou lettre avec votre ami, puis réessayez.
link-refused-busy = L’hôte a refusé : il a déjà un adversaire. Demandez une nouvelle invitation.
link-refused-token = L’hôte a refusé de reprendre : il a quitté cette partie. Demandez une nouvelle invitation.
link-refused-version = L’hôte a refusé : sa version du protocole est trop différente. Mettez Parlour à jour des deux côtés.
link-refused-rules = L’hôte a refusé : il joue avec des règles que ce programme ne connaît pas. Mettez Parlour à jour.
link-refused-declined = L’hôte n’a pas accepté votre demande.

link-magic-wormhole = Magic Wormhole (public)
link-least-authority = Least Authority (public)

link-plain = Connexion non chiffrée : l’autre programme ne communique qu’en clair.
link-sealed = Connexion chiffrée.
link-compared = Connexion chiffrée, si vous voyez tous les deux { $digits }.

link-bad-secret = un code compte de 1 à { $limit } lettres et chiffres
link-not-a-short-code = un code court se compose de quatre chiffres et de deux mots
