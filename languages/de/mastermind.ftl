mastermind-red = Rot
mastermind-green = Grün
mastermind-blue = Blau
mastermind-yellow = Gelb
mastermind-white = Weiß
mastermind-purple = Lila
mastermind-orange = Orange
mastermind-cyan = Cyan
mastermind-black = Schwarz
mastermind-brown = Braun
mastermind-red-title = Rot
mastermind-green-title = Grün
mastermind-blue-title = Blau
mastermind-yellow-title = Gelb
mastermind-white-title = Weiß
mastermind-purple-title = Lila
mastermind-orange-title = Orange
mastermind-cyan-title = Cyan
mastermind-black-title = Schwarz
mastermind-brown-title = Braun
mastermind-list-nor = { $others } oder { $last }
mastermind-empty = leer

mastermind-board-size =
    { $rows ->
        [one] { $stones } Steine, { $colours } Farben, { $rows } Reihe
       *[other] { $stones } Steine, { $colours } Farben, { $rows } Reihen
    }
mastermind-board-size-no-repeats =
    { $rows ->
        [one] { $stones } Steine, { $colours } Farben, { $rows } Reihe, keine Farbe doppelt
       *[other] { $stones } Steine, { $colours } Farben, { $rows } Reihen, keine Farbe doppelt
    }
mastermind-reply = { $exact } exakt, { $misplaced } versetzt
mastermind-choose-stones = Reihe { $row } von { $rows }: Wähle { $stones } Steine.
mastermind-last-guess = Reihe { $row } von { $rows }: dein letzter Versuch.
mastermind-row-answered = Reihe { $row }: { $guess }, { $exact } exakt, { $misplaced } versetzt.
mastermind-gave-up = Du hast aufgegeben.
mastermind-won =
    { $guesses ->
        [one] Gewonnen, mit { $guesses } Versuch. Der Code war { $secret }.
       *[other] Gewonnen, mit { $guesses } Versuchen. Der Code war { $secret }.
    }
mastermind-lost-by-giving-up = Verloren: Du hast aufgegeben. Der Code war { $secret }.
mastermind-lost-out-of-rows = Verloren: Keine Reihe ist mehr frei. Der Code war { $secret }.
mastermind-shared-score = { $used }/{ $rows }
mastermind-shared-loss = X/{ $rows }
mastermind-codes-remain =
    { $count ->
        [one] { $count } Code bleibt übrig.
       *[other] { $count } Codes bleiben übrig.
    }
mastermind-these-codes-remain =
    { $count ->
        [one] { $count } Code bleibt übrig: { $codes }.
       *[other] { $count } Codes bleiben übrig: { $codes }.
    }
mastermind-contradicts-row = Das kann nicht der Code sein: Reihe { $row } ({ $earlier }) hätte { $red ->
        [one] { $red } roten
       *[other] { $red } rote
    } und { $white ->
        [one] { $white } weißen Stift
       *[other] { $white } weiße Stifte
    } bekommen, nicht { $given_red } und { $given_white }.

mastermind-game-over = Das Spiel ist vorbei. Beginne ein neues oder nimm einen Zug zurück.
mastermind-stones-out-of-range = Ein Brett hat 2 bis 6 Steine, nicht { $stones }.
mastermind-colours-out-of-range = Ein Brett hat 2 bis 10 Farben, nicht { $colours }.
mastermind-rows-out-of-range = Ein Brett hat 1 bis 20 Reihen, nicht { $rows }.
mastermind-too-few-colours = Ohne Wiederholungen brauchen { $stones } Steine mindestens { $stones } Farben. Nimm mehr Farben oder erlaube Wiederholungen.
mastermind-wrong-length =
    { $found ->
        [one] Das ist { $found } Stein, und eine Reihe fasst { $wanted }. Gib genau { $wanted } an.
       *[other] Das sind { $found } Steine, und eine Reihe fasst { $wanted }. Gib genau { $wanted } an.
    }
mastermind-colour-not-in-game = { $colour } gibt es in diesem Spiel nicht. Wähle aus { $letters }.
mastermind-colour-repeated = { $colour } kommt mehrfach vor, aber in diesem Spiel gibt es keine Wiederholungen. Verwende jede Farbe nur einmal.
mastermind-code-empty = Da sind keine Steine. Gib für jeden einen Buchstaben oder eine Ziffer ein, etwa RGBY oder 1234.
mastermind-not-a-colour = „{ $typed }“ ist keine Farbe. Gib für jeden Stein einen Buchstaben oder eine Ziffer ein, etwa RGBY oder 1234.
mastermind-code-too-long = Das sind mehr als sechs Steine, und so viele hat kein Brett. Gib für jeden einen Buchstaben oder eine Ziffer ein.
mastermind-not-a-reply = Eine Antwort besteht aus zwei Zahlen: erst die exakten Steine, dann die versetzten. Gib sie so ein: 1 2
mastermind-no-such-level = Mastermind hat keine Stufe „{ $typed }“. Wähle easy, medium, hard, extreme, super oder bulls, oder gib Steine, Farben und Reihen an, etwa custom-4x8x10 oder custom-4x8x10-norepeats.
mastermind-too-large-for-strategy = Dieses Brett hat { $codes } Codes, und die Grenze für { $strategy } ist { $limit }. Nimm weniger Steine oder Farben oder die Strategie most-parts.
mastermind-search-cancelled = Die Suche wurde abgebrochen.

mastermind-strategy-knuth = Die größte Gruppe übriger Codes klein halten
mastermind-strategy-most-parts = Möglichst viele verschiedene Antworten zulassen
mastermind-strategy-entropy = Möglichst viel Information gewinnen
mastermind-strategy-best = Spielen wie die Tipps
mastermind-strategy-optimal = Die kleinste Summe durch Suche beweisen (nur bis 2.401 Codes und bei „Bullen und Kühe“)

mastermind-hint = { $guess }. { $reason }
mastermind-reason-only-code = Das ist der einzige Code, der zu jeder Antwort passt.
mastermind-reason-last-row = In der letzten Reihe kann nur ein passender Code gewinnen, und das ist einer der { $codes }.
mastermind-reason-one-of-two = Nur zwei Codes passen: Ist es nicht dieser, ist es der andere.
mastermind-reason-fits-and-settles = Das könnte der Code sein, und jeder der { $codes } passenden Codes antwortet darauf anders. Die Antwort bringt also Klarheit.
mastermind-reason-only-settles = Das kann nicht der Code sein, aber jeder der { $codes } passenden Codes antwortet darauf anders. Die Antwort bringt also Klarheit.
mastermind-reason-fits-and-splits = Das könnte der Code sein, und es teilt die { $codes } passenden Codes in { $groups } Gruppen mit je höchstens { $largest } Codes.
mastermind-reason-only-splits = Das kann nicht der Code sein, aber es teilt die { $codes } passenden Codes in { $groups } Gruppen mit je höchstens { $largest } Codes.
mastermind-reason-sampled = Es passen so viele Codes, dass dieser Versuch anhand einer Stichprobe gewählt wurde.
mastermind-prospect-sure-win =
    { $rows ->
        [one] Bei { $rows } freien Reihe ist das der sicherste gefundene Versuch, und er gewinnt garantiert.
       *[other] Bei { $rows } freien Reihen ist das der sicherste gefundene Versuch, und er gewinnt garantiert.
    }
mastermind-prospect-some-wins =
    { $rows ->
        [one] Bei { $rows } freien Reihe ist das der sicherste gefundene Versuch, und er gewinnt bei { $wins } dieser Codes.
       *[other] Bei { $rows } freien Reihen ist das der sicherste gefundene Versuch, und er gewinnt bei { $wins } dieser Codes.
    }
mastermind-prospect-quickest = Schneller geht es nicht: im Schnitt { $guesses } Versuche ab hier.
mastermind-prospect-estimate = Rechne ab hier mit etwa { $guesses } Versuchen.

mastermind-review-measure = Noch nötige Versuche
mastermind-review-unit = Versuche
mastermind-same-as-coach = { $guess } war auch die Wahl des Coachs.
mastermind-as-good-as-coach = { $guess } war so gut wie die Wahl des Coachs.
mastermind-fault-repeated = { $guess } wiederholte Reihe { $row } und konnte dir daher nichts verraten.
mastermind-fault-impossible = { $guess } konnte nicht der Code sein: Reihe { $row } ({ $earlier }) hätte { $red ->
        [one] { $red } roten
       *[other] { $red } rote
    } und { $white ->
        [one] { $white } weißen Stift
       *[other] { $white } weiße Stifte
    } bekommen, nicht { $given_red } und { $given_white }.
mastermind-fault-dead-colours = { $guess } enthielt { $colours }, was die Antworten schon ausgeschlossen hatten.
mastermind-fault-few-colours =
    { $count ->
        [one] { $guess } testete nur { $count } Farbe.
       *[other] { $guess } testete nur { $count } Farben.
    }
mastermind-fault-hasty = { $guess } hätte gewinnen können, verriet andernfalls aber wenig.
mastermind-fault-blunt = { $guess } half zu wenig, die Codes zu unterscheiden.
mastermind-edge-only-code = Nur { $advised } passte zu jeder Antwort.
mastermind-edge-leaves-fewer = Danach konnten { $most } der { $codes } Codes übrig bleiben; { $advised } lässt höchstens { $advised_most } übrig.
mastermind-edge-more-groups = Mögliche Antworten gab es darauf { $groups }, auf { $advised } aber { $advised_groups }: Mehr Antworten grenzen die { $codes } Codes schneller ein.
mastermind-edge-could-win = { $advised } war einer der { $codes } passenden Codes.
mastermind-edge-quicker-groups = Die Codes, die { $advised } übrig lässt, sind schneller zu unterscheiden.
mastermind-outcome-last-code = Es war der einzige übrige Code.
mastermind-outcome-hit = Deine Reihe war der Code, bei einer Chance von 1 zu { $before }.
mastermind-outcome-nothing-new = Die Antwort hat dir nichts Neues verraten.
mastermind-outcome-lucky = Du hattest Glück mit den Stiften: Sie ließen { $after } von { $before } Codes übrig.
mastermind-outcome-unlucky = Du hattest Pech mit den Stiften: Sie ließen { $after } von { $before } Codes übrig.
mastermind-outcome-ordinary = Deine Reihe ließ { $after } von { $before } Codes übrig.

mastermind-lesson-no-guess = Du hast keinen Versuch gemacht. Beginne mit drei oder vier Farben und spiele dann nur Reihen, die zu allen bisherigen Antworten passen.
mastermind-lesson-nothing-to-change = Jeder Versuch war so gut wie der des Coachs. Da gibt es nichts zu ändern.
mastermind-lesson-too-few-rows = Jeder Versuch war so gut wie der des Coachs: Für diese Antworten waren es zu wenige Reihen. Probiere ein Brett mit mehr.
mastermind-lesson-keep-going =
    { $rows_left ->
        [one] Jeder Versuch war so gut wie der des Coachs, also bleib dran: Er bräuchte noch etwa { $guesses }, bei { $rows_left } freien Reihe.
       *[other] Jeder Versuch war so gut wie der des Coachs, also bleib dran: Er bräuchte noch etwa { $guesses }, bei { $rows_left } freien Reihen.
    }
mastermind-lesson-habit =
    { $count ->
        [one] { $fault ->
            [repeated] Reihe { $rows } wiederholte eine frühere Reihe. Das kostete { $price }.
            [impossible] Reihe { $rows } konnte nicht der Code sein. Das kostete { $price }.
            [dead-colours] Reihe { $rows } enthielt ausgeschlossene Farben. Das kostete { $price }.
            [few-colours] Reihe { $rows } testete zu wenige Farben. Das kostete { $price }.
            [hasty] Reihe { $rows } setzte zu früh auf Sieg. Das kostete { $price }.
           *[blunt] Reihe { $rows } half zu wenig, die Codes zu unterscheiden. Das kostete { $price }.
        }
       *[other] { $fault ->
            [repeated] Die Reihen { $rows } wiederholten eine frühere Reihe. Das kostete { $price }.
            [impossible] Die Reihen { $rows } konnten nicht der Code sein. Das kostete { $price }.
            [dead-colours] Die Reihen { $rows } enthielten ausgeschlossene Farben. Das kostete { $price }.
            [few-colours] Die Reihen { $rows } testeten zu wenige Farben. Das kostete { $price }.
            [hasty] Die Reihen { $rows } setzten zu früh auf Sieg. Das kostete { $price }.
           *[blunt] Die Reihen { $rows } halfen zu wenig, die Codes zu unterscheiden. Das kostete { $price }.
        }
    }
mastermind-price-chance = eine Chance, rechtzeitig zu gewinnen
mastermind-price-one-guess = einen ganzen Versuch
mastermind-price-guesses = { $guesses } Versuche
mastermind-remedy-repeated = Sieh dir vor dem Prüfen die früheren Reihen an: Derselbe Versuch bekommt dieselbe Antwort.
mastermind-remedy-impossible = Bevor du eine Reihe spielst, tu so, als wäre sie der Code, und werte jede frühere Reihe daran aus. Fiele eine Antwort anders aus, ändere deine Reihe.
mastermind-remedy-dead-colours = Behalte die ausgeschlossenen Farben im Blick und nutze deine Steine für die anderen.
mastermind-remedy-few-colours = Solange viele Codes passen, spiele drei oder vier Farben in einem Versuch, damit eine Antwort sie alle testet.
mastermind-remedy-hasty = Wenn sich die passenden Codes ähneln, probiere sie nicht einzeln durch: Opfere eine Reihe für die Farben und Plätze, in denen sie sich unterscheiden.
mastermind-remedy-blunt = Nimm lieber eine Reihe, die viele verschiedene Antworten bekommen kann: Ändere sowohl Farben als auch Plätze, die noch unklar sind.

mastermind-console-board = { $board }: { $stones }.
mastermind-console-stone = { $stone } { $colour }
mastermind-console-contradicts-row = Dieser Versuch konnte nicht der Code sein: Er widerspricht Reihe { $row }.

mastermind-mode = Du rätst
mastermind-level-name-easy = Leicht
mastermind-level-name-medium = Mittel
mastermind-level-name-hard = Schwer
mastermind-level-name-extreme = Extrem
mastermind-level-name-super = Super
mastermind-level-name-bulls = Bullen und Kühe
mastermind-level-name-custom = Eigene

mastermind-console-rules = Finde den verdeckten Code. Zu jedem Versuch erfährst du, wie viele Steine exakt sind (richtige Farbe, richtiger Platz) und wie viele versetzt (richtige Farbe, falscher Platz).
mastermind-command-guess = ein Versuch, in Buchstaben oder Ziffern
mastermind-command-remaining = wie viele Codes noch passen
mastermind-no-such-board = Diese Zahlen ergeben kein Brett.

mastermind-look =
    { $count ->
        [one] Sieh dir Reihe { $rows } an.
       *[other] Vergleiche die Reihen { $rows }.
    } { $about ->
        [absent] Kannst du eine Farbe ausschließen?
        [present] Erkennst du etwas, das der Code enthalten muss?
        [hole] Kannst du etwas über ein Loch sagen?
       *[pegs] Was verraten dir ihre Stifte?
    }
mastermind-fact-nothing = Noch ist nichts bekannt: Der Code ist einer von { $codes }. Eine Reihe mit mehreren Farben testet sie alle auf einmal.
mastermind-fact-absent =
    { $count ->
        [one] Reihe { $rows } zeigt, dass kein { $colours } vorkommt.
       *[other] Die Reihen { $rows } zeigen, dass kein { $colours } vorkommt.
    }
mastermind-fact-fixed =
    { $count ->
        [one] Reihe { $rows } zeigt, dass in Loch { $hole } { $colour } liegt.
       *[other] Die Reihen { $rows } zeigen, dass in Loch { $hole } { $colour } liegt.
    }
mastermind-fact-not-at =
    { $count ->
        [one] Reihe { $rows } zeigt, dass in Loch { $hole } kein { $colour } liegt.
       *[other] Die Reihen { $rows } zeigen, dass in Loch { $hole } kein { $colour } liegt.
    }
mastermind-fact-present =
    { $count ->
        [one] { $least ->
            [one] Reihe { $rows } zeigt, dass mindestens ein Stein die Farbe { $colours } hat.
           *[other] Reihe { $rows } zeigt, dass mindestens { $least } Steine die Farbe { $colours } haben.
        }
       *[other] { $least ->
            [one] Die Reihen { $rows } zeigen, dass mindestens ein Stein die Farbe { $colours } hat.
           *[other] Die Reihen { $rows } zeigen, dass mindestens { $least } Steine die Farbe { $colours } haben.
        }
    }
mastermind-fact-exactly =
    { $count ->
        [one] { $stones ->
            [one] Reihe { $rows } zeigt, dass genau ein Stein die Farbe { $colour } hat.
           *[other] Reihe { $rows } zeigt, dass genau { $stones } Steine die Farbe { $colour } haben.
        }
       *[other] { $stones ->
            [one] Die Reihen { $rows } zeigen, dass genau ein Stein die Farbe { $colour } hat.
           *[other] Die Reihen { $rows } zeigen, dass genau { $stones } Steine die Farbe { $colour } haben.
        }
    }
mastermind-fact-pegs = Reihe { $rows } zeigt, dass der Code { $shared } ihrer Steine enthält, davon { $exact } am selben Platz. Für eine Reihe, die der Code sein könnte, muss dasselbe gelten.
mastermind-plain-hint = Probiere { $guess }. { $reason }
mastermind-plain-fits = Das könnte der Code sein. Wenn nicht, hast du danach höchstens noch { $largest } der { $codes } möglichen Codes übrig.
mastermind-plain-tests = Das kann nicht der Code sein, ist aber ein guter Test: Danach hast du höchstens noch { $largest } der { $codes } möglichen Codes übrig.

mastermind-notes-still-possible = In Loch { $hole } könnte noch { $colour } liegen: { $code } passt zu jeder Reihe.
mastermind-notes-not-certain = In Loch { $hole } muss nicht { $colour } liegen: { $code } passt zu jeder Reihe.
mastermind-notes-how = Klicke einmal, wenn eine Farbe nicht in dem Loch liegen kann, zweimal, wenn sie dort liegen muss.
mastermind-note-cell =
    { $note ->
        [crossed] Notiz, Loch { $hole }, { $colour }: gestrichen
        [pinned] Notiz, Loch { $hole }, { $colour }: als sicher markiert
       *[open] Notiz, Loch { $hole }, { $colour }: offen
    }
mastermind-note-colour = { $colour } in jedem Loch streichen

mastermind-topic-guess = Ein Versuch ist eine Reihe Farben
mastermind-topic-none = Kein Stift: nicht im Code
mastermind-topic-red = Roter Stift, „exakt“: richtige Farbe, richtiges Loch
mastermind-topic-white = Weißer Stift, „versetzt“: richtige Farbe, falsches Loch
mastermind-teach-first-row = Oben sind vier farbige Steine verdeckt. Dein erster Versuch: Klicke rechts im Vorrat auf { $guess } und drücke „Prüfen“. Die blassen Steine zeigen nur, wohin sie kommen.
mastermind-teach-no-pegs = Stifte neben der Reihe beantworten deinen Versuch. Dieser hat keinen bekommen, also enthält der Code weder Gelb noch Weiß. Probiere nun { $guess }.
mastermind-teach-red-peg = Ein roter Stift: Ein Stein hat die richtige Farbe im richtigen Loch. Stifte sagen nie, welcher, aber du weißt: Gelb ist es nicht. Also beginnt der Code mit Rot! Probiere nun { $guess }, um die andere Art Stift kennenzulernen.
mastermind-teach-white-pegs = Ein weißer Stift heißt richtige Farbe im falschen Loch. Zwei rote und zwei weiße: Das sind die richtigen vier Steine, und zwei müssen den Platz tauschen. Wohin Rot gehört, weißt du. Lege den Code in Reihe 4; ein Rechtsklick nimmt einen Stein wieder heraus.
mastermind-teach-done = Vier rote Stifte: geknackt! Farben dürfen sich wiederholen, wie hier Blau. Diese Reihen waren bewusst einfach: Im echten Spiel verraten dir drei oder vier Farben pro Versuch mehr.
mastermind-teach-copy-it = Spiele erst einmal { $colours }. Ein Rechtsklick nimmt einen Stein heraus.
mastermind-teach-swap = Nicht ganz. Nimm die Steine aus Reihe 3, Rot zuerst. Ein Rechtsklick nimmt einen Stein heraus.

mastermind-peg-exact = Roter Stift (exakt): richtige Farbe, richtiges Loch
mastermind-peg-misplaced = Weißer Stift (versetzt): richtige Farbe, falsches Loch
mastermind-how-repeats = Stifte sagen nicht, welchen Stein sie meinen. Farben dürfen sich wiederholen. Das Mausrad wechselt deine Farbe.
mastermind-how-no-repeats = Stifte sagen nicht, welchen Stein sie meinen. Keine Farbe kommt doppelt vor. Das Mausrad wechselt deine Farbe.
mastermind-warning = { $contradiction } Als Test kannst du es trotzdem spielen.
mastermind-warn = Warnen, wenn es nicht der Code sein kann
mastermind-repeated = Reihe { $row } war derselbe Versuch, und er bekäme dieselben Stifte. Drücke noch einmal „Prüfen“, um ihn trotzdem zu spielen.
mastermind-still-possible =
    { $count ->
        [one] Code ist noch möglich
       *[other] Codes sind noch möglich
    }
mastermind-show-which = Codes zeigen
mastermind-possible-code = Möglicher Code: { $stones }
mastermind-possible-code-tip = In die offene Reihe legen
mastermind-row-tip = { $reply }.
mastermind-click-to-copy = { $reply }. Klicke, um diese Reihe zu kopieren, oder ziehe einen Stein heraus.
mastermind-open-row = Reihe { $row }: { $stones }.
mastermind-open-row-again = Die offene Reihe: { $stones }.
mastermind-colour-chosen = { $colour } ist gewählt.
mastermind-no-such-letter = { $typed } ist keine Farbe dieses Bretts. Es hat { $letters }.
mastermind-check = Prüfen
mastermind-code-label = CODE
mastermind-code-hidden = Der Code: verdeckt
mastermind-code-shown = Der Code: { $stones }
mastermind-fill-first = Fülle zuerst jedes Loch.
mastermind-hole-empty = Loch { $hole } ist leer. Fülle die Reihe und prüfe sie dann.
mastermind-colour-tip = { $colour } ({ $letter } oder { $digit })

mastermind-row-name = Reihe { $row }: { $stones }; { $reply }
mastermind-stone-name = Reihe { $row }, Stein { $hole }: { $colour }
mastermind-tray-colour = Farbe { $colour }
mastermind-tray-colour-chosen = Farbe { $colour }, gewählt

mastermind-funnel = Übrige Codes nach jeder Reihe
mastermind-funnel-all = Alle
mastermind-funnel-best = Reihe { $row } hat die Codes am stärksten eingegrenzt, von { $before } auf { $after }.
mastermind-funnel-counts = Am Anfang, dann nach jeder Reihe: { $counts }

mastermind-custom-stones = Steine
mastermind-custom-colours = Farben
mastermind-custom-rows = Reihen
mastermind-custom-repeats = Farben dürfen sich wiederholen
mastermind-custom-codes = { $count } mögliche Codes.

mastermind-tagline = Knacke einen Code aus farbigen Steinen
mastermind-aim = Finde den verdeckten Farbcode, bevor dir die Reihen ausgehen.
mastermind-help-guess = Lege deinen Versuch in die helle Reihe und drücke „Prüfen“. Auf den meisten Stufen darf eine Farbe mehrmals vorkommen.
mastermind-help-pegs = Ein voller roter Stift steht für einen Stein der richtigen Farbe im richtigen Loch, ein weißer Ring für die richtige Farbe im falschen Loch. Welche Steine gemeint sind, musst du herausfinden.
mastermind-help-mouse = Klicke im Vorrat auf eine Farbe, ziehe eine aufs Brett oder drehe das Mausrad und klicke auf ein Loch. Ein Rechtsklick leert ein Loch. Klicke auf eine alte Reihe, um sie zu kopieren, oder ziehe einen Stein heraus.
mastermind-help-letters = Eine Farbe gibst du mit ihrem Buchstaben oder ihrer Ziffer ein: Rot ist R oder 1, Grün G oder 2, Blau B oder 3, Gelb Y oder 4, Weiß W oder 5, Lila P oder 6, Orange O oder 7, Cyan C oder 8, Schwarz K oder 9 und Braun N oder 0.
mastermind-help-reverse = Unter „Computer rät“ denkst du dir den Code aus und vergibst die Stifte.
mastermind-key-place-that-colour = Diese Farbe legen
mastermind-key-choose-a-hole = Ein Loch wählen
mastermind-key-choose-a-colour = Eine Farbe wählen
mastermind-key-place-the-chosen-colour = Die gewählte Farbe legen
mastermind-key-empty-a-hole = Ein Loch leeren
mastermind-key-check-the-row-or = Deine Reihe oder die des Coachs prüfen
mastermind-key-answer-the-computer-exact = Dem Computer antworten: erst exakt, dann versetzt

mastermind-keys-colours = R, G, B… oder 1, 2, 3…
mastermind-keys-left-right = Links, Rechts
mastermind-keys-up-down = Hoch, Runter
mastermind-keys-space = Leertaste
mastermind-keys-backspace = Rücktaste
mastermind-keys-enter = Enter
mastermind-keys-two-digits = Zwei Ziffern
