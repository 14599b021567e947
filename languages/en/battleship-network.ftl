## The lobby

lobby-title = Play a friend on another computer
lobby-name = Your name
lobby-name-hint = What your friend sees
lobby-where = Where is your friend?
lobby-same-network = Same network
lobby-same-network-needs = On the same Wi-Fi or router. You find each other in a list.
lobby-elsewhere = Somewhere else
lobby-elsewhere-needs = Anywhere on the internet. One of you reads out a short code.
# It stands beside lobby-nearby or lobby-code.
lobby-one-hosts = One of you hosts
lobby-host = Host a game
lobby-host-how = Your name then appears in your friend's list.
lobby-nearby = The other picks the game here
lobby-looking = Looking for games. One appears here as soon as your friend hosts it.
lobby-join-parlour = Join { $name }
lobby-join-kde = Join { $name } (KDE)
lobby-not-listed = Not in the list? Paste the host's invitation
lobby-get-code = Get a code
lobby-get-code-how = You are given a short code to read out to your friend.
lobby-code = The other types the code
lobby-code-hint = Such as { $example }
# The words of a code are English in every language.
lobby-not-a-code = That is not a whole code. It has four digits and two words, such as { $example }.
lobby-ticket = Already have a code or an invitation?
lobby-ticket-hint = Type or paste it here
lobby-ticket-first = Type or paste what the host gave you first.
lobby-join = Join the game
# "These" are the rules above it.
lobby-hosts-rules = These hold if you host.
lobby-friend-starts = Your friend fires first.
lobby-your-friend = Your friend
# Games won and lost.
lobby-record = Your record

## The relay

lobby-relay = Relay
lobby-own-relay = A relay of your own
lobby-relay-address = Its address
lobby-relay-hint = HOST:PORT
lobby-relay-missing = Give your relay's address, or choose a public one.
lobby-relay-what = A relay passes the encrypted game between you. You must both use the same one.
lobby-consent-title = Use a public relay?
lobby-consent = Parlour will connect to { $host }, a relay that other people run and that may be down. They see your internet address and when you play, but cannot read names, shots or chat. Parlour will not ask again about this relay.
lobby-consent-yes = Use this relay

## Advanced

lobby-advanced = Advanced
lobby-other-programs = Allow other programs
lobby-other-programs-what = KDE Naval Battle then sees your game too. It, or any program that speaks the plain protocol, joins unasked and unencrypted.
lobby-port = Port
lobby-not-a-port = A port is a number up to 65535, such as { $usual }.
lobby-unlisted-what = For a VPN or a tunnel, host with an invitation that you send yourself.
lobby-this-computer = This computer only
lobby-unlisted = Host unlisted

## Waiting for an opponent

network-no-opponent-yet = Waiting for an opponent
network-connecting = Connecting
network-asking = Waiting for the host to accept
# The path names the game, battleship-mode-network, lobby-same-network and lobby-join-parlour.
network-listed = Your friend opens Battleship, Network, Same network, and clicks Join { $name }.
network-not-listed = Not in their list?
network-read-out = Read this code to your friend
network-code-how = They type it under Battleship, Network, Somewhere else. Relay: { $relay }.
# The code follows on the next line.
network-seeking = Looking for the host of
network-seeking-how = If this takes more than a moment, check the number with your friend.
network-copy-code = Copy code
network-send-invitation = Send your friend this invitation
network-copy-invitation = Copy invitation
# $host is an IP address.
network-copy-with = Copy with { $host }
network-other-addresses = Other addresses
network-local-only = It works on this computer only, or through a tunnel to it.
network-copied = It is copied. Paste it into a message to your friend.
network-cancel = Cancel
network-wants-to-play = { $name } wants to play
network-digits-host = Check that { $name } sees the same number, and accept. If it differs, someone else may be listening.
network-digits-joiner = Check that the host sees the same number. If it differs, someone else may be listening.
network-accept = Accept
network-decline = Decline
# $how is battleship-how-to-place.
network-place-meanwhile = Place your ships while you wait. { $how }

## The status line, and calls from another activity

network-status-lobby = Host a game, or join one. First choose where your friend is.
lobby-status-same-network = One of you presses Host a game, and the other picks it from the list.
lobby-status-elsewhere = One of you presses Get a code, and the other types it.
network-status-listed = Your game is in the list on this network. Waiting for an opponent.
network-status-code = Read your friend the code { $code }. Waiting for an opponent.
network-status-invitation = Send your friend the invitation. Waiting for an opponent.
network-status-seeking = Looking for the host of { $code }.
network-status-connecting = Connecting.
network-status-connected = Connected.
# $verdict is a net-verdict message, made into a sentence.
network-status-verdict = { $verdict }.
network-someone-asks = Someone wants to play
network-your-turn = Your turn
network-place-your-ships = Place your ships
network-new-message = New message
network-rematch-asked = Rematch?
# On the home screen: a game against that player is under way.
network-playing = Playing { $name }
network-game = A network game

## The game

network-connected = Connected
network-plain = Plain protocol
network-kde = KDE Naval Battle
network-reconnecting = Reconnecting
network-kept = The game is kept, and goes on as soon as both of you are back.
network-moved = Has your address changed?
network-disconnected = Disconnected
network-closed = The connection is closed
network-they-left = The opponent left
network-named-left = Your opponent { $name } left.
network-waiting = Waiting for the opponent
network-waiting-for = Waiting for { $name }
network-other-fleet = The other fleet is being placed
network-nobody-won = Nobody won
network-well-played = Well played
network-checking = Checking the opponent's answers…
network-ask-rematch = Ask for a rematch
network-accept-rematch = Accept the rematch
network-rematch-waits = Rematch asked for
network-again = Host or join again
network-warnings = Warnings
network-chat = Chat
# Who says the line that follows.
network-speaker = { $name }:
network-say-something = Say something
network-send = Send
# A button beside the opponent's name: keep it short.
network-leave = Leave
network-leave-title = Leave this game?
network-leave-text = The game ends for both of you, and cannot be resumed.
network-leave-yes = Leave the game
network-leave-first = You are hosting or playing already. Leave that game first.
# $cause is in the system's words.
network-cannot-start = The game cannot start: { $cause }.
network-give-up-when = You can give up in battle, between shots.
network-no-save = A game between two Parlours is kept by itself after every move.
network-stay-resumable = A network game is under way. It goes on when you open Parlour again, if your opponent waits.
network-stay = A network game is under way, and closing the window ends it.
