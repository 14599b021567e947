wire-listening = Escuchando en { $address }
wire-invitation = Invitación: { $invitation }
wire-other-invitation = O bien: { $invitation }
wire-code = Código: { $code }
wire-resuming = Se reanuda la partida sin terminar. Para empezar otra, añade --fresh.
wire-resume-by-hosting = { $ending } Para reanudar la partida, usa --host { $address }.
wire-resume-by-joining = { $ending } Para reanudar la partida, únete con la misma invitación.
wire-heading = Batalla naval en red, partida { $deal }. Escribe `help` para ver los comandos.
wire-help-show = ambos tableros
wire-typed-say = say TEXTO
wire-help-say = chatear
wire-help-giveup = terminar esta partida
wire-help-rematch = pedir otra partida o aceptarla
wire-help-help = esta lista
wire-help-quit = salir definitivamente
wire-only-solo = No hay `{ $command }` contra otro jugador.
wire-waiting = Esperando a un rival.
wire-waters-of = Aguas de { $name }
wire-tally = Disparos: tú { $fired }, rival { $taken }. Partidas: tú { $won }, rival { $lost }.
wire-rematch-or-quit = Escribe `rematch` o `quit`.
wire-parting = Tu rival está ausente. Esperando para decirle que te has ido; pulsa Intro para salir ya.
wire-press-enter = Pulsa Intro para salir.
bot-itself = El bot
bot-opponent = El rival
bot-opponent-named = El rival es { $name }.
bot-answer-due = Eso es { $cell }. Responde reply(MISS), reply(HIT), o reply(WIN) si es el impacto que acaba con tu flota.
bot-shot-due = Tu disparo: guess(x, y), donde x es la columna e y la fila, de 1 a 10.
bot-hand-over-due = Cede el turno con yourTurn().
bot-waters = Aguas del bot
bot-opponents-waters = Aguas del rival
bot-won =
    El bot ha ganado en { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }.
bot-won-by-resignation = El bot ha ganado: el rival se ha rendido.
bot-lost =
    El bot ha perdido en { $shots ->
        [one] { $shots } disparo
       *[other] { $shots } disparos
    }.
