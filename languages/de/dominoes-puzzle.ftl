dominoes-puzzle-task = Lege die letzten { $left } Steine. { $fitting } passen jetzt, und nur einer davon gewinnt.
dominoes-puzzle-task-again = Lege die letzten { $left } Steine. { $fitting } passen jetzt, aber nicht alle davon gewinnen.
dominoes-puzzle-go-on =
    { $left ->
        [one] Noch ein Stein.
       *[other] Noch { $left } Steine.
    }
dominoes-puzzle-won =
    { $tries ->
        [one] Gewonnen: Alle Steine liegen auf dem Tisch.
       *[other] Gewonnen, in { $tries } Anläufen: Alle Steine liegen auf dem Tisch.
    }
dominoes-puzzle-lost = Verloren: Du hast aufgegeben.
dominoes-puzzle-mistake = Das stammt aus einem deiner Spiele. Du hast hier { $tile } gelegt, und von da an war es nicht mehr zu gewinnen.
dominoes-puzzle-no-mistakes = Es gibt keinen neuen Fehler für ein Rätsel. Dazu braucht es ein normales Spiel, das an einem der letzten { $most } Steine verloren ging, als die Sackgasse schon in Sicht war. Spiel noch einmal oder wähle einen Grad.
dominoes-puzzle-no-endgame = Ein Rätsel hat eine Folge passender Steine auf dem Tisch und 1 bis { $most } übrige Steine.
dominoes-puzzle-unwinnable = Diese Steine lassen sich nicht alle legen, also sind sie kein Rätsel.
dominoes-puzzle-always-winnable = Ein Rätsel ist immer noch zu gewinnen: Ein Stein, der verlieren würde, kommt auf deine Hand zurück.
dominoes-puzzle-console-rules = Lege alle übrigen Steine. Ein Stein, geschrieben als oben|unten, darf dem letzten folgen, wenn ihre oberen oder ihre unteren Zahlen gleich sind (in einer Kette: wenn seine obere Zahl zur unteren des letzten passt), und `lay N` dreht ihn, falls nötig. Nach jedem ziehst du den ersten Stein unter „Danach“.

dominoes-puzzle-best-line =
    { $count ->
        [0] { $tile } verliert: Darauf kann nichts folgen.
        [one] { $tile } verliert, egal, was du danach legst. Bestenfalls folgt { $line }, dann passt nichts mehr.
       *[other] { $tile } verliert, egal, was du danach legst. Bestenfalls folgen { $line }. Dann passt nichts mehr.
    }
dominoes-puzzle-left-over =
    { $bag ->
        [0] Du bleibst auf { $tiles } sitzen.
        [one] Du bleibst auf { $tiles } sitzen, dazu auf dem Stein im Beutel.
       *[other] Du bleibst auf { $tiles } sitzen, dazu auf den { $bag } Steinen im Beutel.
    }
dominoes-puzzle-comes-back = { $why } Der Stein kommt auf deine Hand zurück.

dominoes-puzzle-name-choice = Die Wahl
dominoes-puzzle-name-why-not = Warum nicht { $tile }
dominoes-puzzle-name-double = Ein Pasch, der jetzt weg muss
dominoes-puzzle-name-now = Jetzt oder nie
dominoes-puzzle-name-link = Die letzte Brücke
dominoes-puzzle-name-wait = Denk an den Beutel
dominoes-puzzle-name-no-choice = Keine Wahl
dominoes-puzzle-name-free-choice = Freie Wahl
dominoes-puzzle-name-at-best = Wie weit es ginge
dominoes-puzzle-name-what-is-left = Was übrig bleibt
dominoes-puzzle-name-line = Bis zum Ende

dominoes-puzzle-look = { $tiles } passen. Lege jeden in Gedanken: Was könnte folgen, und kämst du noch an jeden anderen Stein?
dominoes-puzzle-look-now = { $tiles } passen, und einer davon kann nicht warten. Welcher braucht eine Zahl, die ein anderer aufbrauchen würde?
dominoes-puzzle-look-link = { $tiles } passen. Probiere jeden in Gedanken und behalte { $group } im Auge: Ein falscher Anfang kann die Verbindung zu den anderen Steinen kappen.
dominoes-puzzle-look-wait = { $tiles } passen. Probiere jeden in Gedanken, mit dem, was der Beutel als Nächstes bringt: Hättest du immer einen passenden Stein auf der Hand?
dominoes-puzzle-these-fit =
    { $count ->
        [one] Nur { $tiles } passt.
       *[other] { $count } Steine passen: { $tiles }.
    }
dominoes-puzzle-try = Angenommen, du legst { $tile }.
dominoes-puzzle-lay = Du müsstest { $tile } legen.
dominoes-puzzle-try-first = Nach { $back }, Möglichkeit 1 von { $choices }: Angenommen, du legst { $tile }.
dominoes-puzzle-try-instead = Zurück zur Stellung nach { $back }, für Möglichkeit { $choice } von { $choices }: Angenommen, du legst stattdessen { $tile }.
dominoes-puzzle-tile-fails = Also scheitert { $tile } hier.
dominoes-puzzle-line-fails = Also scheitert alles, was auf { $line } folgen könnte.
dominoes-puzzle-choices-left =
    { $left ->
        [one] Eine Möglichkeit bleibt noch nach { $back }.
       *[other] { $left } Möglichkeiten bleiben noch nach { $back }.
    }
dominoes-puzzle-then = { $before } und dann { $tile }
dominoes-puzzle-picked-up = Aus dem Beutel kommt { $tile }.
dominoes-puzzle-now-fit =
    { $count ->
        [one] Jetzt passt nur { $tiles }.
       *[other] Jetzt passen { $tiles }. Wir probieren sie der Reihe nach.
    }
dominoes-puzzle-dead-end = Kein Stein auf deiner Hand hat eine { $pips }: eine Sackgasse.
dominoes-puzzle-cut-off =
    { $count ->
        [one] Jetzt ist { $tiles } abgeschnitten: Kein anderer übriger Stein hat eine { $pips }.
       *[other] Jetzt sind { $tiles } abgeschnitten: Kein anderer übriger Stein hat eine { $pips }.
    }
dominoes-puzzle-alone-in-hand = Legst du ihn jetzt, steckst du fest. Legst du etwas anderes, passt er nie wieder.
dominoes-puzzle-alone-and-forced = Er ist der einzige passende Stein, und auf ihn kann nichts folgen.
dominoes-puzzle-alone-in-bag = Er ist noch im Beutel, und bis du ihn ziehst, passt nichts mehr zu ihm.
dominoes-puzzle-alone-unfit = Er passt jetzt nicht auf den Tisch, und nichts, was du legst, kann das ändern.
dominoes-puzzle-two-groups = Jeder Stein muss gelegt werden, aber nichts führt von diesen Steinen zu den anderen oder zurück.
dominoes-puzzle-so-it-loses =
    { $ways ->
        [one] Beginnst du mit { $tile }, verlierst du also.
       *[other] Das war die letzte Möglichkeit. Was auch auf { $tile } folgt, du bleibst stecken. Beginnst du mit { $tile }, verlierst du also.
    }

dominoes-puzzle-one-wins =
    { $losers ->
        [one] Der andere Stein verliert, also lege { $tiles }.
       *[other] Die anderen Steine verlieren, also lege { $tiles }.
    }
dominoes-puzzle-trap-at-once = Die Falle: Angenommen, du legst zuerst { $wrong }.
dominoes-puzzle-trap-forced = Die Falle: Legst du zuerst { $wrong }, musst du mit { $line } weitermachen.
dominoes-puzzle-trap-example = Die Falle: Legst du zuerst { $wrong }, scheitert danach jede Möglichkeit. Zum Beispiel machst du mit { $line } weiter.
dominoes-puzzle-trap-now = Dann ist jeder andere Stein weg, der zu { $winner } passt, und du kannst nicht sowohl ihn als auch den Rest legen.
dominoes-puzzle-trap-link = Dieser letzte Stein war die einzige Brücke zwischen zwei Gruppen von Steinen. Die eine besteht aus { $group }, die andere aus { $others }. Sie haben keine Zahl gemeinsam, also kannst du nie beide legen.
dominoes-puzzle-trap-wait = Dann passt nichts auf deiner Hand. { $awaited } würde passen, ist aber noch im Beutel.
dominoes-puzzle-several-win =
    { $count ->
        [2] Ob { $tiles }: Beide gewinnen.
       *[other] Du kannst mit { $tiles } gewinnen.
    }
    Lege zum Beispiel jetzt { $tile } und danach { $line }.
dominoes-puzzle-the-line = Eine Reihenfolge, in der alle aufgehen: { $line }.

dominoes-puzzle-aim = Lege alle übrigen Steine. Wähle mit Bedacht: Auch ein passender Stein kann in eine Sackgasse führen.
dominoes-puzzle-how = Ein Stein passt, wenn er mit dem letzten auf dem Tisch eine Zahl gemeinsam hat. Nach jedem Legen ziehst du den nächsten aus dem Beutel.
dominoes-puzzle-how-in-a-chain = Ein Stein passt, wenn er die Zahl am offenen Ende der Kette hat. Nach jedem Legen ziehst du den nächsten aus dem Beutel.
dominoes-puzzle-help-match = Schiebe einen Stein auf den Tisch oder doppelklicke darauf; wenn nötig, dreht er sich von selbst. Ein Pfeil markiert jeden passenden Stein, ein runder, wenn er gedreht wird.
dominoes-puzzle-help-wrong = Würde ein Stein verlieren, siehst du, was bestenfalls folgen könnte, und er kommt auf deine Hand zurück.
dominoes-puzzle-key-back = Eine nur angenommene Folge verlassen
dominoes-puzzle-queue = Nächste im Beutel
dominoes-puzzle-what-if = Was, wenn…
dominoes-puzzle-fork = { $choice } von { $choices }
dominoes-puzzle-try-again = Noch einmal
dominoes-puzzle-back = Zurück zum Rätsel
dominoes-puzzle-lay-it = Stein legen: { $top }-{ $bottom }
dominoes-puzzle-refuted = Dieser nicht
dominoes-puzzle-missed = { $tile } würde verlieren. Probiere einen anderen.
dominoes-puzzle-right = { $tile } ist richtig. { $next }
dominoes-puzzle-grade =
    { $reach ->
        [one] 1 Stein vorausdenken
       *[other] { $reach } Steine vorausdenken
    }
