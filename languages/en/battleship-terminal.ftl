## Hosting. Flags, and words in `backquotes`, are typed, and stay English.

wire-listening = Listening on { $address }
# In these three, leave a space before the gap and nothing after it, so that the line can be pasted whole.
wire-invitation = Invitation: { $invitation }
wire-other-invitation = Or: { $invitation }
wire-code = Code: { $code }
wire-resuming = Resuming the unfinished game. To start a new one instead, add --fresh.
# $ending is net-ended-out-of-patience.
wire-resume-by-hosting = { $ending } To resume the game, use --host { $address }.
wire-resume-by-joining = { $ending } To resume the game, join with the same invitation.

## A network game for a person

wire-heading = Battleship over the network, deal { $deal }. Type `help` for the commands.
wire-help-show = both boards
# How a command is typed. Only the capitals are translated.
wire-typed-say = say TEXT
wire-help-say = chat
wire-help-giveup = end this game
wire-help-rematch = ask for another game, or accept one
wire-help-help = this list
wire-help-quit = leave for good
wire-only-solo = There is no `{ $command }` against another player.
wire-waiting = Waiting for an opponent.
# A title over a board, in 28 characters at most.
wire-waters-of = Waters of { $name }
# The shots fired in this game, and the games won so far. "They" is the one opponent.
wire-tally = Shots: you { $fired }, they { $taken }. Games: you { $won }, they { $lost }.
wire-rematch-or-quit = Type `rematch` or `quit`.
wire-parting = Your opponent is away. Waiting to tell them that you have left; press Enter to go at once.
wire-press-enter = Press Enter to leave.

## The bot. Its opponent reads these. The protocol's lines, such as reply(MISS), stay as they are.

# These two are the subject of battleship-player-missed and the two after it.
bot-itself = The bot
bot-opponent = The opponent
bot-opponent-named = The opponent is { $name }.
bot-answer-due = That is { $cell }. Answer reply(MISS), reply(HIT), or reply(WIN) for your last hit.
bot-shot-due = Your shot: guess(x, y), where x is the column and y the row, from 1 to 10.
bot-hand-over-due = Hand over with yourTurn().
# These two are titles over a board, in 28 characters at most.
bot-waters = The bot's waters
bot-opponents-waters = The opponent's
bot-won =
    { $shots ->
        [one] The bot won in { $shots } shot.
       *[other] The bot won in { $shots } shots.
    }
bot-won-by-resignation = The bot won: the opponent gave up.
bot-lost =
    { $shots ->
        [one] The bot lost in { $shots } shot.
       *[other] The bot lost in { $shots } shots.
    }
