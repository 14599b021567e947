net-knocking = Warte, bis der Gastgeber dich annimmt. Er sollte die Ziffern { $digits } sehen.
net-knock = Jemand namens { $name } möchte spielen und sollte die Ziffern { $digits } sehen.
net-knock-withdrawn = Gerade möchte niemand spielen.
net-caller-had-no-code = Jemand hat ohne Code angefragt und wurde abgewiesen. Dein Freund braucht die ganze Einladung.
net-caller-had-wrong-code = Jemand hat einen falschen Code probiert. Parlour wartet weiter auf den richtigen.
net-caller-too-old = Jemand hat mit einem Parlour angefragt, das für diese Regeln zu alt ist, und wurde zum Aktualisieren aufgefordert. Mit einem Schuss pro Zug ginge es.
net-you = Du
net-no-list = Dieser Computer lässt Parlour nicht nach Spielen in seinem Netzwerk suchen. Bitte den Gastgeber stattdessen um die Einladung.
net-nameless = Parlour-Spieler
net-unannounced = Dieses Spiel lässt sich nicht im lokalen Netzwerk zeigen. Schicke stattdessen die Einladung.
net-silent =
    { $minutes ->
        [0] Der Gegner schweigt seit 30 Sekunden.
        [one] Der Gegner schweigt seit einer Minute.
       *[other] Der Gegner schweigt seit { $minutes } Minuten.
    }
net-tampered = Eine Nachricht wurde unterwegs verändert und wird noch einmal gesendet.
net-unseated = Wer da anfragte, hatte keine gültige Einladung oder wollte nicht spielen. Parlour wartet auf jemand anderen.
net-fleet-outdated = Dieses Spiel hat andere Regeln, also setze deine Schiffe neu.
net-opponent-named = Du spielst gegen { $name }.
net-you-placed = Deine Flotte ist bereit.
net-they-placed = Die Flotte des Gegners ist bereit.
net-impossible-answers = Die Antworten des Gegners passen zu keiner erlaubten Flotte, also war eine falsch.
net-you-say = Du sagst: { $text }
net-they-say = Der Gegner sagt: { $text }
net-you-ask-rematch = Du hast um Revanche gebeten.
net-they-ask-rematch = Der Gegner bittet um Revanche.
net-they-restarted = Der Gegner hat das Spiel neu gestartet.
net-you-open = Spiel { $number }: Du schießt zuerst.
net-they-open = Spiel { $number }: Der Gegner schießt zuerst.
net-link-lost = Die Verbindung ist abgerissen und wird neu aufgebaut; kein Schuss geht verloren.
net-resumed = Wieder verbunden.
net-not-stored = Dieses Spiel übersteht keinen Neustart. { $cause }
net-connected-plain = Im Klartextprotokoll verbunden. Die Flotte: { $fleet }. Es gibt einen Schuss pro Zug.
net-connected-invited = Verbunden. Die Flotte: { $fleet }.
net-connected-kde = Mit KDE Naval Battle verbunden. Die Flotte: { $fleet }.

net-ignored-unknown = Ignoriert: „{ $line }“. Die Nachrichten sind guess(x, y), reply(HIT, MISS, WIN oder REPEAT) und yourTurn().
net-ignored-arguments = Ignoriert: „{ $line }“. Es sollte aussehen wie { $form }.
net-ignored-reply = Ignoriert: „{ $line }“. Es sollte aussehen wie reply(HIT), oder mit MISS, WIN oder REPEAT.
net-ignored-off-board = Ignoriert: „{ $line }“. x und y gehen von 1 bis 10.
net-ignored-not-kde = Ignoriert: „{ $line }“. Das ist keine Nachricht von KDE Naval Battle.
net-ignored-out-of-turn = Ignoriert: „{ $line }“. Das ist jetzt nicht an der Reihe.
net-ignored-not-agreed = Ignoriert: „{ $line }“. Das gehört nicht zum Protokoll dieses Spiels.

net-turn-your-fleet = Setze deine Schiffe.
net-turn-their-fleet = Der Gegner setzt noch Schiffe.
net-turn-your-shot = Du bist dran.
net-turn-their-answer = Die Antwort auf { $cell } steht noch aus.
net-turn-their-shot = Der Gegner ist dran.
net-turn-over = Das Spiel ist vorbei.
net-false-repeat = Der Gegner nennt { $cell } eine Wiederholung, obwohl es keine ist. Schieß noch einmal.
net-they-repeated = Der Gegner hat zum zweiten Mal auf { $cell } geschossen und ist noch einmal dran.
net-won = Gewonnen: Die ganze feindliche Flotte ist versenkt.
net-lost = Verloren: Dein letztes Schiff ist versenkt.
net-you-gave-up = Verloren: Du hast aufgegeben.
net-they-gave-up = Gewonnen: Der Gegner hat aufgegeben.
net-both-gave-up = Der Gegner hat im selben Moment aufgegeben, also gewinnt niemand.

net-not-now = Jetzt nicht. { $turn }
net-already-placed = Deine Flotte ist ausgelaufen und lässt sich nicht mehr verschieben.
net-no-opponent = Es gibt noch keinen Gegner. Warte auf die Verbindung.
net-already-ended = Die Verbindung ist beendet. Eröffne ein neues Spiel oder tritt einem bei.
net-no-chat = Das Programm des Gegners hat keinen Chat.
net-empty-remark = Gib ein, was du sagen willst.
net-long-remark = Das ist zum Senden zu lang. Bleib bei höchstens { $limit } Zeichen.
net-no-rematch = Das Programm des Gegners spielt nur ein Spiel. Für ein weiteres eröffne neu oder tritt neu bei.
net-still-playing = Beende erst dieses Spiel oder gib es auf.
net-already-asked = Du hast schon gefragt. Der Gegner hat noch nicht geantwortet.

net-verdict-verified = Fair Play: bestätigt
net-verdict-caught-at-shot = Fair Play: ertappt bei Schuss { $shot }
net-verdict-caught-at-reveal = Fair Play: ertappt beim Aufdecken
net-verdict-unverified = Fair Play: ungeprüft
net-reason-verified = Jede Antwort passt zu der Flotte, die vor dem ersten Schuss versiegelt wurde.
net-reason-unverified = Es wurde keine versiegelte Flotte gezeigt, daher ließen sich die Antworten nicht prüfen.
net-reason-other-fleet = Die gezeigte Flotte ist nicht die, die versiegelt wurde.
net-reason-illegal-fleet = Die versiegelte Flotte verstößt gegen die Regeln.
net-reason-false-win = Die Antwort bei { $cell } gab falsch an, ob damit das Spiel gewonnen war.
net-reason-false-answer = Die Antwort bei { $cell } war „{ $said }“, richtig war „{ $truth }“.
net-reason-false-repeat = Die Antwort bei { $cell } war „Wiederholung“, richtig war „{ $truth }“.

net-ended-finished = Das Spiel ist vorbei und die Verbindung geschlossen.
net-ended-you-left = Du bist gegangen.
net-ended-they-left = Die Verbindung ist geschlossen: Der Gegner ist gegangen.
net-ended-never-spoke = Der Gastgeber hat abgelehnt: Der Gegner ist ohne ein Wort gegangen. Falls er Parlour verwendet, tritt mit der ganzen Einladung samt Code bei.
net-ended-nobody-there = Unter der Nummer dieses Codes wartet niemand. Prüfe den Code und ob ihr beide dasselbe Relay verwendet.
net-ended-too-many-tries = Dieser Code wurde { $limit }-mal falsch probiert und ist nicht mehr sicher. Eröffne das Spiel noch einmal, um einen neuen zu bekommen.
net-ended-long-line = Die Verbindung ist geschlossen: Der Gegner hat eine Zeile von mehr als 4 KiB gesendet.
net-ended-flood = Die Verbindung ist geschlossen: Der Gegner hat eine Flut sinnloser Zeilen gesendet.
net-ended-stuck = Das Spiel ist abgebrochen: Der Gegner schießt immer wieder auf Felder, die er schon probiert hat.
net-ended-false-repeats = Das Spiel ist abgebrochen: Der Gegner antwortet immer wieder REPEAT für Felder, auf die nie geschossen wurde.
net-ended-exhausted = Das Spiel ist abgebrochen: Auf jedes Feld wurde geschossen, und der Gegner hat nie WIN gemeldet.
net-ended-disagreement = Das Spiel ist abgebrochen: Die beiden Programme sind sich nicht mehr einig, was gesendet wurde.
net-ended-no-welcome = Der Gastgeber hat auf die Einladung nicht geantwortet. Falls er kein Parlour verwendet, tritt ohne Code bei.
net-ended-unplayable = Mit dem Brett oder der Flotte des Gastgebers kann Parlour nicht spielen. Bitte um ein Brett mit 10 mal 10 Feldern.
net-ended-out-of-patience = Die Verbindung ist abgerissen, und der Gegner kam nicht rechtzeitig zurück.

net-cannot-resume = Ein Spiel lässt sich nicht fortsetzen. { $cause }
net-set-aside = Ein offenes Spiel lässt sich nicht fortsetzen; es bleibt als { $path } erhalten. { $cause }
net-illegal-shot = Der Schuss auf { $cell } kann so nicht gespielt worden sein
