wire-listening = Empfangsbereit auf { $address }
wire-invitation = Einladung: { $invitation }
wire-other-invitation = Oder: { $invitation }
wire-code = Code: { $code }
wire-resuming = Das offene Spiel wird fortgesetzt. Um stattdessen ein neues zu beginnen, ergänze --fresh.
wire-resume-by-hosting = { $ending } Um das Spiel fortzusetzen, verwende --host { $address }.
wire-resume-by-joining = { $ending } Um das Spiel fortzusetzen, tritt mit derselben Einladung bei.

wire-heading = Schiffe versenken übers Netzwerk, Spiel Nr. { $deal }. `help` zeigt die Befehle.
wire-help-show = beide Bretter
wire-typed-say = say TEXT
wire-help-say = chatten
wire-help-giveup = dieses Spiel beenden
wire-help-rematch = um ein weiteres Spiel bitten oder eins annehmen
wire-help-help = diese Liste
wire-help-quit = endgültig gehen
wire-only-solo = Gegen einen anderen Spieler gibt es kein `{ $command }`.
wire-waiting = Warten auf einen Gegner.
wire-waters-of = Gewässer: { $name }
wire-tally = Schüsse: du { $fired }, Gegner { $taken }. Spiele: du { $won }, Gegner { $lost }.
wire-rematch-or-quit = Gib `rematch` oder `quit` ein.
wire-parting = Dein Gegner ist weg. Parlour wartet, um ihm zu sagen, dass du gegangen bist; mit Enter gehst du sofort.
wire-press-enter = Drücke Enter, um zu gehen.

bot-itself = Der Bot
bot-opponent = Der Gegner
bot-opponent-named = Der Gegner ist { $name }.
bot-answer-due = Das ist { $cell }. Antworte mit reply(MISS), reply(HIT) oder, beim letzten Treffer auf dich, reply(WIN).
bot-shot-due = Dein Schuss: guess(x, y), mit x als Spalte und y als Zeile, von 1 bis 10.
bot-hand-over-due = Übergib mit yourTurn().
bot-waters = Gewässer des Bots
bot-opponents-waters = Gewässer des Gegners
bot-won =
    { $shots ->
        [one] Der Bot hat mit { $shots } Schuss gewonnen.
       *[other] Der Bot hat mit { $shots } Schüssen gewonnen.
    }
bot-won-by-resignation = Der Bot hat gewonnen: Der Gegner hat aufgegeben.
bot-lost =
    { $shots ->
        [one] Der Bot hat nach { $shots } Schuss verloren.
       *[other] Der Bot hat nach { $shots } Schüssen verloren.
    }
