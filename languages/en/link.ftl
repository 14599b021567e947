## Addresses and sockets. $cause is one of the link-cause messages, or else in the system's words.

link-no-address = There is no address. Give the host's invitation, or a name such as localhost:7654.
link-not-a-port = "{ $text }" is not a port. Give a number up to 65535.
link-not-a-host = "{ $text }" is not a host name or an IP address. Give one such as localhost:7654 or [::1]:7654.
link-not-a-code = The code after the slash may hold only letters and digits. Copy the invitation again.
link-port-zero = Port 0 cannot be joined. Give the port that the host shows.
link-port-taken = Port { $port } is taken by another program. Choose another port.
link-port-forbidden = This account may not listen on port { $port }. Choose a port above 1023.
link-cannot-listen = Cannot listen on { $address }: { $cause }. Choose an address that this machine has.
link-unknown-host = No host is known by the name { $name }. Check the spelling, or use its IP address.
link-connection-refused = { $address } refused the connection. Check the port, and that the game is being hosted.
link-host-silent = { $address } does not answer. Check the address, and that no firewall is in the way.
link-unreachable = Cannot reach { $address }: { $cause }. Check the address and this machine's connection.
link-no-relay = Cannot reach the relay at { $address }: { $cause }. Check this machine's connection, or both choose another relay.
link-not-a-relay = What answers at { $address } is not a Magic Wormhole transit relay. Check the address and the port.

link-cause-address-not-available = address not available
link-cause-connection-refused = connection refused
link-cause-connection-reset = connection reset
link-cause-host-unreachable = host unreachable
link-cause-network-down = network down
link-cause-network-unreachable = network unreachable
link-cause-not-connected = not connected
link-cause-permission-denied = permission denied
link-cause-timed-out = timed out

## Why a host will not seat a joiner

link-refused-code = The host refused the code: it is mistyped, or from an earlier game. Check each word or letter with your friend, and try again.
link-refused-busy = The host refused: it already has an opponent. Ask for a new invitation.
link-refused-token = The host refused to resume: it has left this game. Ask for a new invitation.
link-refused-version = The host refused: its version of the protocol is too different. Update Parlour on both sides.
link-refused-rules = The host refused: it plays by rules that this program lacks. Update Parlour.
link-refused-declined = The host did not accept you.

## The public relays. Their names stay as they are.

link-magic-wormhole = Magic Wormhole (public)
link-least-authority = Least Authority (public)

## Who can read a connection

link-plain = Not encrypted: the other program speaks only plain text.
link-sealed = Encrypted.
link-compared = Encrypted, if you both see { $digits }.

## Given as the cause of a damaged file

link-bad-secret = a code has 1 to { $limit } letters and digits
link-not-a-short-code = a short code is four digits and two words
