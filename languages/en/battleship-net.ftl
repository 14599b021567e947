## Events. None may start with the opponent's text, which could then pass for Parlour's own.

net-knocking = Waiting for the host to accept you. They should see the digits { $digits }.
net-knock = Someone called { $name } asks to play, and should see the digits { $digits }.
net-knock-withdrawn = Nobody is asking to play now.
net-caller-had-no-code = Someone called without the code, and was turned away. A friend needs the whole invitation.
net-caller-had-wrong-code = Someone tried a wrong code. Still waiting for the right one.
net-caller-too-old = Someone called with a Parlour too old for these rules, and was told to update it. One shot a turn would suit them.
# Before a line of chat, and under a score.
net-you = You
net-no-list = This computer does not let Parlour look for games on its network. Ask the host for the invitation instead.
# In place of the name of a player who gave none.
net-nameless = Parlour player
net-unannounced = This game cannot be shown on the local network. Send the invitation instead.
net-silent =
    { $minutes ->
        [0] The opponent has been silent for 30 seconds.
        [one] The opponent has been silent for a minute.
       *[other] The opponent has been silent for { $minutes } minutes.
    }
net-tampered = A message was changed on its way, and will be sent again.
net-unseated = That caller had no valid invitation, or had not come to play. Waiting for another.
net-fleet-outdated = This game has other rules, so place your ships again.
net-opponent-named = Your opponent is { $name }.
net-you-placed = Your fleet is ready.
net-they-placed = The opponent's fleet is ready.
net-impossible-answers = The opponent's answers fit no legal fleet, so one was wrong.
net-you-say = You say: { $text }
# Here and below, "they" is the one opponent.
net-they-say = They say: { $text }
net-you-ask-rematch = You asked for a rematch.
net-they-ask-rematch = The opponent asks for a rematch.
net-they-restarted = The opponent restarted the game.
net-you-open = Game { $number }: you fire first.
net-they-open = Game { $number }: they fire first.
net-link-lost = The connection is lost. Reconnecting; no shot will be lost.
net-resumed = Connected again.
# $cause is a sentence.
net-not-stored = This game will not outlast a restart. { $cause }
# $fleet is battleship-fleet-may-touch or battleship-fleet-apart.
net-connected-plain = Connected in the plain protocol. The fleet is { $fleet }, with one shot a turn.
net-connected-invited = Connected. The fleet is { $fleet }.
net-connected-kde = Connected to KDE Naval Battle. The fleet is { $fleet }.

## Lines from the opponent that were ignored. The protocol's own words, such as guess and HIT, stay as they are.

net-ignored-unknown = Ignored "{ $line }": the messages are guess(x, y), reply(HIT, MISS, WIN or REPEAT) and yourTurn().
net-ignored-arguments = Ignored "{ $line }": it should look like { $form }.
net-ignored-reply = Ignored "{ $line }": it should look like reply(HIT), or MISS, WIN or REPEAT.
net-ignored-off-board = Ignored "{ $line }": x and y go from 1 to 10.
net-ignored-not-kde = Ignored "{ $line }": it is not a message of KDE Naval Battle.
net-ignored-out-of-turn = Ignored "{ $line }": it is out of turn.
net-ignored-not-agreed = Ignored "{ $line }": it is not part of this game's protocol.

## Turns, shots and results

net-turn-your-fleet = Place your ships.
net-turn-their-fleet = The opponent is still placing ships.
net-turn-your-shot = Your turn.
net-turn-their-answer = Waiting for the answer to { $cell }.
net-turn-their-shot = It is the opponent's turn.
net-turn-over = The game is over.
net-false-repeat = They call { $cell } a repeat, though it is not. Fire again.
net-they-repeated = They fired at { $cell } a second time, and go again.
net-won = You won: the whole enemy fleet is sunk.
net-lost = You lost: your last ship is sunk.
net-you-gave-up = You lost: you gave up.
net-they-gave-up = You won: the opponent gave up.
net-both-gave-up = The opponent gave up at the same moment, so nobody wins.

## What the player may not do

# $turn is one of the net-turn messages.
net-not-now = Not now. { $turn }
net-already-placed = Your fleet has sailed, and cannot be moved now.
net-no-opponent = There is no opponent yet. Wait for the connection.
net-already-ended = The connection has ended. Host or join another game.
net-no-chat = The opponent's program has no chat.
net-empty-remark = Type something to say.
net-long-remark = That is too long to send. Keep to { $limit } characters.
net-no-rematch = The opponent's program plays one game only. Host or join again for another.
net-still-playing = Finish this game first, or give it up.
net-already-asked = You have asked already. The opponent has yet to answer.

## Fair play. $said and $truth are battleship-outcome messages.

# These four are headings, with no full stop.
net-verdict-verified = Fair play: verified
net-verdict-caught-at-shot = Fair play: caught at shot { $shot }
net-verdict-caught-at-reveal = Fair play: caught at the reveal
net-verdict-unverified = Fair play: unverified
net-reason-verified = Every answer fits the fleet that was sealed before the first shot.
net-reason-unverified = No sealed fleet was shown, so the answers could not be checked.
net-reason-other-fleet = The fleet shown is not the one that was sealed.
net-reason-illegal-fleet = The fleet that was sealed breaks the rules.
net-reason-false-win = The answer at { $cell } was false about whether it won the game.
net-reason-false-answer = The answer at { $cell } was "{ $said }", and the truth was "{ $truth }".
net-reason-false-repeat = The answer at { $cell } was "repeat", and the truth was "{ $truth }".

## Why a connection is over

net-ended-finished = The game is over and the connection is closed.
net-ended-you-left = You left.
net-ended-they-left = The connection is closed: the opponent left.
net-ended-never-spoke = The host refused: the opponent left before a word was said. If it is Parlour, join with its whole invitation, code included.
net-ended-nobody-there = Nobody is waiting under that code's number. Check the code, and that you both use the same relay.
net-ended-too-many-tries = This code was tried wrongly { $limit } times, and is no longer safe. Host again for a new one.
net-ended-long-line = The connection is closed: the opponent sent a line longer than 4 KiB.
net-ended-flood = The connection is closed: the opponent sent a flood of lines that make no sense.
net-ended-stuck = The game is stopped: the opponent keeps firing at cells that it has tried before.
net-ended-false-repeats = The game is stopped: the opponent keeps answering REPEAT for cells never fired at.
net-ended-exhausted = The game is stopped: every cell has been fired at, and the opponent never said WIN.
net-ended-disagreement = The game is stopped: the two programs no longer agree on what was sent.
net-ended-no-welcome = The host did not answer the invitation. If it is not Parlour, join without a code.
net-ended-unplayable = The host's board or fleet is one that Parlour cannot play. Ask for a 10 by 10 board.
net-ended-out-of-patience = The connection was lost, and the opponent did not come back in time.

## Unfinished games

# In these two, $cause is a sentence.
net-cannot-resume = A game cannot be resumed. { $cause }
net-set-aside = An unfinished game cannot be resumed; it is kept as { $path }. { $cause }
# Given as the cause of a damaged file.
net-illegal-shot = the shot at { $cell } cannot have been played like that
