link-no-address = Die Adresse fehlt. Gib die Einladung des Gastgebers an oder einen Namen wie localhost:7654.
link-not-a-port = „{ $text }“ ist kein Port. Gib eine Zahl bis 65535 an.
link-not-a-host = „{ $text }“ ist weder Hostname noch IP-Adresse. Gib etwas wie localhost:7654 oder [::1]:7654 an.
link-not-a-code = Der Code nach dem Schrägstrich darf nur Buchstaben und Ziffern enthalten. Kopiere die Einladung noch einmal.
link-port-zero = Über Port 0 kann man nicht beitreten. Gib den Port an, den der Gastgeber anzeigt.
link-port-taken = Port { $port } ist von einem anderen Programm belegt. Wähle einen anderen Port.
link-port-forbidden = Dieses Konto darf an Port { $port } keine Verbindungen annehmen. Wähle einen Port über 1023.
link-cannot-listen = An { $address } lassen sich keine Verbindungen annehmen: { $cause }. Wähle eine Adresse, die dieser Computer hat.
link-unknown-host = Kein Rechner ist unter dem Namen { $name } bekannt. Prüfe die Schreibweise oder verwende seine IP-Adresse.
link-connection-refused = { $address } hat die Verbindung abgelehnt. Prüfe den Port und ob das Spiel eröffnet ist.
link-host-silent = { $address } antwortet nicht. Prüfe die Adresse und ob eine Firewall im Weg ist.
link-unreachable = { $address } ist nicht erreichbar: { $cause }. Prüfe die Adresse und die Verbindung dieses Computers.
link-no-relay = Das Relay unter { $address } ist nicht erreichbar: { $cause }. Prüfe die Verbindung dieses Computers, oder wählt beide ein anderes Relay.
link-not-a-relay = Was unter { $address } antwortet, ist kein Transit-Relay von Magic Wormhole. Prüfe Adresse und Port.

link-cause-address-not-available = Adresse nicht verfügbar
link-cause-connection-refused = Verbindung abgelehnt
link-cause-connection-reset = Verbindung zurückgesetzt
link-cause-host-unreachable = Rechner nicht erreichbar
link-cause-network-down = Netzwerk ausgefallen
link-cause-network-unreachable = Netzwerk nicht erreichbar
link-cause-not-connected = nicht verbunden
link-cause-permission-denied = keine Berechtigung
link-cause-timed-out = Zeitüberschreitung

link-refused-code = Der Gastgeber hat den Code abgelehnt: Er ist vertippt oder von einem früheren Spiel. Geh ihn mit deinem Freund Wort für Wort oder Zeichen für Zeichen durch und versuche es noch einmal.
link-refused-busy = Der Gastgeber hat abgelehnt: Er hat schon einen Gegner. Bitte um eine neue Einladung.
link-refused-token = Der Gastgeber hat das Fortsetzen abgelehnt: Er hat dieses Spiel verlassen. Bitte um eine neue Einladung.
link-refused-version = Der Gastgeber hat abgelehnt: Seine Protokollversion weicht zu stark ab. Aktualisiert Parlour auf beiden Seiten.
link-refused-rules = Der Gastgeber hat abgelehnt: Er spielt nach Regeln, die dieses Programm nicht kennt. Aktualisiere Parlour.
link-refused-declined = Der Gastgeber hat dich nicht angenommen.

link-magic-wormhole = Magic Wormhole (öffentlich)
link-least-authority = Least Authority (öffentlich)

link-plain = Nicht verschlüsselt: Das andere Programm spricht nur Klartext.
link-sealed = Verschlüsselt.
link-compared = Verschlüsselt, wenn ihr beide { $digits } seht.

link-bad-secret = Ein Code hat 1 bis { $limit } Buchstaben und Ziffern
link-not-a-short-code = Ein Kurzcode besteht aus vier Ziffern und zwei Wörtern
