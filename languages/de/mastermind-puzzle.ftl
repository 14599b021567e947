mastermind-puzzle-task = Ein Code passt zu all diesen Reihen. Welcher?
mastermind-puzzle-fits = { $code } passt zu jeder Reihe.
mastermind-puzzle-won =
    { $tries ->
        [one] Gewonnen. Der Code war { $code }.
       *[other] Gewonnen, in { $tries } Anläufen. Der Code war { $code }.
    }
mastermind-puzzle-noted = In Loch { $hole } liegt { $colours }.
mastermind-puzzle-noted-several = Die Notizen haben sich für { $count } Löcher geändert.
mastermind-puzzle-too-large = Ein Rätsel hat höchstens { $rows } Reihen und { $codes } Codes, und seine Farben dürfen sich wiederholen.
mastermind-puzzle-not-one-code = Zu diesen Reihen passt nicht genau ein Code, also sind sie kein Rätsel.
mastermind-puzzle-not-notes = Notizen sind die Buchstaben der noch möglichen Farben, ein Wort pro Loch, etwa `notes RGB RG Y RGBYWP`.
mastermind-puzzle-foreign-notes = Notizen haben für jedes der { $stones } Löcher ein Wort aus { $letters }. Ohne Streichungen lauten sie { $blank }.
mastermind-puzzle-emptied-hole = Das ist die letzte Farbe für Loch { $hole }. Hole zuerst eine andere zurück.

mastermind-puzzle-mistake =
    Die ersten { $own } Reihen sind aus einem deiner Spiele ausgewählt. { $fault } { $added ->
        [0] Da hättest du den Code schon kennen können.
        [one] Die letzte Reihe ist neu, die Lösung muss also nicht der Code jenes Spiels sein.
       *[other] Die anderen Reihen sind neu, die Lösung muss also nicht der Code jenes Spiels sein.
    }
mastermind-puzzle-no-mistakes = Es gibt keinen neuen Fehler für ein Rätsel. Ein normales Spiel liefert höchstens eins, aus einem Fehler ab der dritten Reihe. Spiel noch einmal oder wähle einen Grad.
mastermind-puzzle-mistake-impossible = Danach hast du { $played } gespielt, obwohl Reihe { $row } das ausschließt.
mastermind-puzzle-mistake-weak = Danach hast du { $played } gespielt, laut Analyse ein Fehler.

mastermind-puzzle-console-rules = Genau ein Code hätte all diese Antworten ergeben: Exakte Steine haben die richtige Farbe am richtigen Platz (rote Stifte), versetzte die richtige Farbe am falschen Platz (weiße Stifte). Farben dürfen sich wiederholen. Gib den Code ein.
mastermind-puzzle-size = { $stones } Steine, { $colours } Farben
mastermind-puzzle-notes-line = Notizen: { $notes }
mastermind-puzzle-order = { $code }.
mastermind-puzzle-command-answer = deine Lösung, in Buchstaben oder Ziffern
mastermind-puzzle-command-notes = zeigt oder setzt die noch möglichen Farben jedes Lochs; Tipps bauen darauf auf

mastermind-puzzle-name-no-pegs = Keine Stifte
mastermind-puzzle-name-all-pegs = Für jeden Stein ein Stift
mastermind-puzzle-name-no-reds = Kein roter Stift
mastermind-puzzle-name-reds-found = Rote Stifte sind erklärt
mastermind-puzzle-name-reds-forced = Rote Stifte gehen genau auf
mastermind-puzzle-name-no-white = Kein weißer Stift
mastermind-puzzle-name-pegs-found = Alle Stifte sind erklärt
mastermind-puzzle-name-one-place = Nur ein Platz bleibt
mastermind-puzzle-name-holes-needed = Gerade genug Plätze übrig
mastermind-puzzle-name-stones-needed = Jeder Stein ist nötig
mastermind-puzzle-name-last-peg = Der letzte Stift ist vergeben
mastermind-puzzle-name-trial = Probe an einer Reihe
mastermind-puzzle-name-added = Zwei Reihen addiert
mastermind-puzzle-name-compared = Was zwei Reihen teilen
mastermind-puzzle-name-suppose = Annahme: { $colour } in Loch { $hole }
mastermind-puzzle-name-wrong-note = Falsche Notiz
mastermind-puzzle-name-answer = Die Lösung
mastermind-puzzle-name-search = Alle Codes probieren

mastermind-puzzle-look-at-colours = Sieh dir Reihe { $row } an. Was sagen ihre Stifte über die Farben im Code?
mastermind-puzzle-look-at-reds =
    { $reds ->
        [0] Reihe { $row } hat keinen roten Stift. Was sagt das über jeden ihrer Steine?
       *[other] Zähle die roten Stifte von Reihe { $row }. Welche ihrer Steine können laut Notizen im richtigen Loch liegen?
    }
mastermind-puzzle-look-at-whites = Reihe { $row } hat keinen weißen Stift. Wenn einer ihrer Steine nicht im richtigen Loch liegt, kann seine Farbe dann woanders sein?
mastermind-puzzle-look-at-pegs = Zähle alle Stifte von Reihe { $row }, rote und weiße: So viele ihrer Steine sind im Code. Welche können es laut Notizen sein, und wo?
mastermind-puzzle-look-at-hole = Sieh dir Reihe { $row } an und probiere jede Farbe in Loch { $hole }. Kann die Reihe ihre Stifte dann noch bekommen?
mastermind-puzzle-look-at-two-reds = Mit einer Reihe allein lässt sich nichts mehr streichen. Nimm die Reihen { $rows } zusammen: Welche Steine können ihre roten Stifte bringen?
mastermind-puzzle-look-at-two-pegs = Mit einer Reihe allein lässt sich nichts mehr streichen. Nimm die Reihen { $rows } zusammen: Welche Farben haben sie gemeinsam, und wie viele Stifte hat jede?
mastermind-puzzle-look-at-two-sums = Mit einer Reihe allein lässt sich nichts mehr streichen. Nimm die Reihen { $rows } zusammen: Wie viele Löcher brauchen ihre Stifte, und wie viele sind übrig?
mastermind-puzzle-look-by-supposing = Nimm an, in Loch { $hole } liegt { $colour }, und prüfe das an den Reihen { $rows }. Geht es auf?

mastermind-puzzle-stone-in = { $colour } in Loch { $hole }
mastermind-puzzle-another = ein weiteres { $colour }
mastermind-puzzle-so-many =
    { $count ->
        [one] { $colour ->
            [red] einen roten Stein
            [green] einen grünen Stein
            [blue] einen blauen Stein
            [yellow] einen gelben Stein
            [white] einen weißen Stein
            [purple] einen lila Stein
            [orange] einen orangen Stein
            [cyan] einen cyanfarbenen Stein
            [black] einen schwarzen Stein
           *[brown] einen braunen Stein
        }
       *[other] { $colour ->
            [red] { $count } rote Steine
            [green] { $count } grüne Steine
            [blue] { $count } blaue Steine
            [yellow] { $count } gelbe Steine
            [white] { $count } weiße Steine
            [purple] { $count } lila Steine
            [orange] { $count } orange Steine
            [cyan] { $count } cyanfarbene Steine
            [black] { $count } schwarze Steine
           *[brown] { $count } braune Steine
        }
    }

mastermind-puzzle-has-pegs =
    { $pegs ->
        [0] Reihe { $row } hat keine Stifte, also ist keiner ihrer Steine im Code.
        [one] Reihe { $row } hat einen Stift, also ist genau einer ihrer Steine im Code.
       *[other] Reihe { $row } hat insgesamt { $pegs } Stifte, also sind { $pegs } ihrer Steine im Code.
    }
mastermind-puzzle-has-reds =
    { $reds ->
        [0] Reihe { $row } hat keinen roten Stift, also liegt keiner ihrer Steine im richtigen Loch.
        [one] Reihe { $row } hat einen roten Stift, also liegt genau einer ihrer Steine im richtigen Loch.
       *[other] Reihe { $row } hat { $reds } rote Stifte, also liegen { $reds } ihrer Steine im richtigen Loch.
    }
mastermind-puzzle-found =
    { $owed ->
        [0] { $count ->
            [one] Wir haben schon { $stones }; das erklärt diesen Stift.
           *[other] Wir haben schon { $stones }; das erklärt diese Stifte.
        }
        [one] Wir haben schon { $stones }; ein Stift bleibt zu erklären.
       *[other] Wir haben schon { $stones }; { $owed } Stifte bleiben zu erklären.
    }
mastermind-puzzle-earning-nothing =
    { $count ->
        [one] Die Reihe hat nur { $own }, und kein Stein zählt doppelt, also bringt { $stones } nichts.
       *[other] Die Reihe hat nur { $own }, und kein Stein zählt doppelt, also bringen { $stones } nichts.
    }
mastermind-puzzle-spent = Ein weiteres { $colours } im Code brächte nichts, denn mehr hat die Reihe davon nicht.
mastermind-puzzle-no-room = Die Notizen schließen { $colours } aus.
mastermind-puzzle-room-for-one = Die Notizen lassen nur für ein { $colour } Platz.
mastermind-puzzle-little-room = Die Notizen lassen nur für { $stones } Platz.
mastermind-puzzle-stones-left =
    { $pegs ->
        [one] Ihr Stift muss von einem dieser Steine stammen: { $stones }.
       *[other] Ihre Stifte müssen aus folgender Auswahl stammen: { $stones }.
    }
mastermind-puzzle-whole-row = Jeder Stein von Reihe { $row } hat einen Stift gebracht, also besteht der Code genau aus diesen Steinen: { $stones }.
mastermind-puzzle-left-to-place = Wir haben schon { $stones }. Unterbringen müssen wir noch { $left }.
mastermind-puzzle-wanted =
    { $owed ->
        [one] Der offene Stift muss von einem Stein der Farbe { $colours } stammen.
       *[other] Die { $owed } offenen Stifte müssen von Steinen der Farbe { $colours } stammen.
    }
mastermind-puzzle-reds-among =
    { $count ->
        [one] Laut Notizen muss dieser Stift von einem dieser Steine stammen: { $stones }.
       *[other] Laut Notizen müssen diese { $count } Stifte von Steinen aus dieser Auswahl stammen: { $stones }.
    }
mastermind-puzzle-only-places =
    { $count ->
        [one] Die Notizen erlauben { $colour } nur in Loch { $holes }.
       *[other] Die Notizen erlauben { $colour } nur in den Löchern { $holes }.
    }

mastermind-puzzle-no-pegs = Reihe { $row } hat keine Stifte, also ist keine ihrer Farben im Code.
mastermind-puzzle-all-pegs = Reihe { $row } hat für jeden Stein einen Stift, also besteht der Code aus ihren Farben.
mastermind-puzzle-reds-found = Die anderen Steine der Reihe können nicht im richtigen Loch liegen.
mastermind-puzzle-reds-forced = Die Notizen schließen { $wrong } aus und lassen nur { $stones } übrig.
mastermind-puzzle-known-wrong =
    { $count ->
        [one] Reihe { $row } hat { $stones }, aber die Notizen schließen diesen Stein dort aus.
       *[other] Reihe { $row } hat { $stones }, aber die Notizen schließen diese Steine dort aus.
    }
mastermind-puzzle-no-red-left = Für ihr { $colour } ist kein roter Stift übrig.
mastermind-puzzle-too-often = Sie hat { $stones }, also liegt mindestens einer davon im falschen Loch.
mastermind-puzzle-white-anywhere-else =
    { $count ->
        [one] Hätte der Code { $colours } woanders, brächte dieser Stein der Reihe einen weißen Stift. Reihe { $row } hat aber keinen weißen Stift.
       *[other] Hätte der Code { $colours } woanders, brächte einer dieser Steine einen weißen Stift. Reihe { $row } hat aber keinen weißen Stift.
    }
mastermind-puzzle-white-in-holes =
    { $count ->
        [one] Hätte der Code { $colours } in Loch { $holes }, wo die Reihe eine andere Farbe hat, brächte dieser Stein der Reihe einen weißen Stift. Reihe { $row } hat aber keinen weißen Stift.
       *[other] Hätte der Code { $colours } in Loch { $holes }, wo die Reihe eine andere Farbe hat, brächte einer dieser Steine einen weißen Stift. Reihe { $row } hat aber keinen weißen Stift.
    }
mastermind-puzzle-pegs-found = Hätte der Code auch { $stones }, bekäme Reihe { $row } einen Stift zu viel.
mastermind-puzzle-holes-needed =
    { $count ->
        [one] Nur in Loch { $holes } könnte noch so ein Stein liegen.
       *[other] Nur in den Löchern { $holes } könnten noch solche Steine liegen, also muss in jedem einer sein.
    }
mastermind-puzzle-every-hole-left = Genau so viele Löcher sind noch zu füllen, also ist für keine andere Farbe Platz.
mastermind-puzzle-stones-needed =
    { $pegs ->
        [one] Nur { $stones } kann noch einen Stift bringen und ist daher im Code.
       *[other] Nur { $stones } können noch Stifte bringen, also ist jeder dieser Steine im Code.
    }
mastermind-puzzle-last-peg = In Loch { $hole } liegt { $colours }, und das bringt in jedem Fall diesen Stift. Hätte der Code auch { $others }, bekäme die Reihe einen Stift zu viel.
mastermind-puzzle-trial = Mit { $colours } in Loch { $hole } lassen sich die anderen Löcher laut Notizen nicht so füllen, dass Reihe { $row } wie gegeben { $red ->
        [one] { $red } roten
       *[other] { $red } rote
    } und { $white ->
        [one] { $white } weißen Stift
       *[other] { $white } weiße Stifte
    } bekommt.
mastermind-puzzle-pegs-added = Reihe { $first } braucht { $these }, und Reihe { $second } braucht { $those }. Kein Stein zählt für beide, also füllen sie zusammen { $owed } + { $more } = { $count } Löcher.
mastermind-puzzle-reds-added = Diese Steine von Reihe { $first } und Reihe { $second } sind nie im selben Loch gleich, also zählt kein Loch für beide. Zusammen brauchen ihre roten Stifte { $owed } + { $more } = { $count } Löcher.
mastermind-puzzle-reds-need-all = Das sind alle Löcher, also liegt in jedem der Stein der einen oder der anderen Reihe.
mastermind-puzzle-reds-need-these =
    { $count ->
        [one] Nur Loch { $holes } kann sie bringen, also liegt dort der Stein der einen oder der anderen Reihe.
       *[other] Nur die Löcher { $holes } können sie bringen, also liegt in jedem davon der Stein der einen oder der anderen Reihe.
    }

mastermind-puzzle-some-of = mindestens { $least } dieser Steine ({ $stones })
mastermind-puzzle-shares = Reihe { $first } hat { $shared } mit Reihe { $second } gemeinsam.
mastermind-puzzle-shared-reds =
    { $count ->
        [0] { $least ->
            [one] Reihe { $first } hat nichts anderes, das rote Stifte bringen könnte, also muss { $some } richtig sein.
           *[other] Reihe { $first } hat nichts anderes, das rote Stifte bringen könnte, also müssen { $some } richtig sein.
        }
        [one] { $least ->
            [one] In Reihe { $first } bringt { $stones } höchstens einen roten Stift, also muss { $some } richtig sein.
           *[other] In Reihe { $first } bringt { $stones } höchstens einen roten Stift, also müssen { $some } richtig sein.
        }
       *[other] { $least ->
            [one] In Reihe { $first } bringen { $stones } höchstens { $count } rote Stifte, also muss { $some } richtig sein.
           *[other] In Reihe { $first } bringen { $stones } höchstens { $count } rote Stifte, also müssen { $some } richtig sein.
        }
    }
mastermind-puzzle-reds-used-up =
    { $least ->
        [one] Dieser Stift ist an { $some } vergeben, also können die anderen Steine der Reihe nicht im richtigen Loch liegen.
       *[other] Diese Stifte sind an { $some } vergeben, also können die anderen Steine der Reihe nicht im richtigen Loch liegen.
    }
mastermind-puzzle-own-reds-needed = Mit nur { $least } von den gemeinsamen Steinen braucht Reihe { $first } auch { $stones }.
mastermind-puzzle-shared-pegs =
    { $count ->
        [0] Reihe { $first } kann Stifte nur für { $shared } bekommen, also muss der Code { $some } enthalten.
        [one] Von den { $pegs } Stiften der Reihe { $first } kann { $stones } höchstens einen bringen. Der Rest muss aus folgender Auswahl stammen: { $shared }. Also muss der Code { $some } enthalten.
       *[other] Von den { $pegs } Stiften der Reihe { $first } können { $stones } höchstens { $count } bringen. Der Rest muss aus folgender Auswahl stammen: { $shared }. Also muss der Code { $some } enthalten.
    }
mastermind-puzzle-shares-too = Sieh dir nun Reihe { $second } an, die ebenfalls { $shared } hat.
mastermind-puzzle-pegs-used-up =
    { $least ->
        [one] Dieser Stift ist an { $some } vergeben.
       *[other] Diese Stifte sind an { $some } vergeben.
    }
mastermind-puzzle-one-too-many = Hätte der Code auch { $colours }, bekäme Reihe { $second } einen Stift zu viel.
mastermind-puzzle-own-pegs-needed = Mit nur { $least } von den gemeinsamen Steinen braucht Reihe { $first } auch { $stones } im Code.

mastermind-puzzle-suppose = Angenommen, in Loch { $hole } liegt { $colour }. Was würde folgen?
mastermind-puzzle-too-many-reds =
    { $count ->
        [one] Nun wäre aber { $stones } richtig. Das ist zu viel.
       *[other] Nun wären aber { $stones } richtig. Das sind { $count }, also zu viele.
    }
mastermind-puzzle-too-few-reds =
    { $count ->
        [0] Nun würden die Notizen aber jeden ausschließen: { $wrong }.
        [one] Nun würden die Notizen aber { $wrong } ausschließen, sodass nur einer bliebe. Das ist zu wenig.
       *[other] Nun würden die Notizen aber { $wrong } ausschließen, sodass nur { $count } blieben. Das sind zu wenige.
    }
mastermind-puzzle-too-many-pegs = Nun hätte der Code aber { $count } davon: { $stones }. Das ist zu viel.
mastermind-puzzle-one-peg-more = Nun läge aber { $colours } in Loch { $hole }, und das ergibt in jedem Fall einen zu viel.
mastermind-puzzle-too-few-holes =
    { $count ->
        [0] Nun könnte aber in keinem der noch offenen Löcher { $colours } liegen.
        [one] Von den noch offenen Löchern käme nun aber nur Loch { $holes } für { $colours } infrage. Das ist zu wenig.
       *[other] Von den noch offenen Löchern kämen nun aber nur die Löcher { $holes } für { $colours } infrage. Das sind zu wenige.
    }
mastermind-puzzle-too-few-stones =
    { $count ->
        [one] Dann könnte aber nur einer der Steine der Reihe einen Stift bringen: { $stones }. Das ist zu wenig.
       *[other] Dann könnten aber nur { $count } Steine der Reihe einen Stift bringen: { $stones }. Das sind zu wenige.
    }
mastermind-puzzle-supposed-wrongly = Die Annahme, in Loch { $hole } liege { $colour }, hat zu einem Widerspruch geführt.

mastermind-puzzle-so = Daraus folgt, dass { $clauses }.
mastermind-puzzle-in-that-case = Unter dieser Annahme folgt, dass { $clauses }.
mastermind-puzzle-there-is-no = kein { $colours } vorkommt
mastermind-puzzle-there-is-no-more = kein weiteres { $colours } vorkommt
mastermind-puzzle-holes-are =
    { $count ->
        [one] in Loch { $holes } { $colours } liegt
       *[other] in den Löchern { $holes } jeweils { $colours } liegt
    }
mastermind-puzzle-holes-are-not =
    { $count ->
        [one] in Loch { $holes } kein { $colours } liegt
       *[other] in den Löchern { $holes } kein { $colours } liegt
    }
mastermind-puzzle-that-leaves = Damit bleibt nur { $colours }.
mastermind-puzzle-colour-for =
    { $count ->
        [one] { $colour } für Loch { $holes }
       *[other] { $colour } für die Löcher { $holes }
    }

mastermind-puzzle-wrong-note = Du hast die Farbe gestrichen, die in Loch { $hole } gehört. Hole dort alle Farben zurück und mach von da aus weiter.
mastermind-puzzle-all-settled = Für jedes Loch bleibt eine Farbe, also ist der Code { $code }.
mastermind-puzzle-search = Kein kurzer Schluss führt weiter. Von allen Codes passt nur { $code } zu jeder Reihe.

mastermind-puzzle-aim = Finde den einen Code, der die Stifte aller Reihen ergeben hätte.
mastermind-puzzle-how = Farben dürfen sich wiederholen. In den Notizen streicht ein Klick einen Stein, ein Rechtsklick behält nur ihn.
mastermind-puzzle-help-notes = Unter jedem Loch zeigen die Notizen, welche Farben dort noch liegen könnten. Streiche, was die Reihen ausschließen. Bleibt nur eine Farbe, steht das Loch fest.
mastermind-puzzle-help-answer = Steht ein Loch fest, erscheint sein Stein von selbst in der hellen Reihe; du kannst sie auch aus dem Vorrat oder per Tastatur füllen. Drücke dann „Prüfen“.
mastermind-puzzle-key-cross = In den Notizen: Farbe streichen oder zurückholen
mastermind-puzzle-key-settle = In den Notizen: nur diese Farbe behalten
mastermind-puzzle-keys-cross = Tab, Pfeile, Enter
mastermind-puzzle-keys-settle = Umschalt+Enter
mastermind-puzzle-keys-read = Bild ab, Bild auf
mastermind-puzzle-what-if = Was, wenn…
mastermind-puzzle-mark-it = In die Notizen
mastermind-puzzle-unmark-it = Farben zurückholen
mastermind-puzzle-answer-it = Diese Lösung abgeben
mastermind-puzzle-missed = Das passt nicht zu Reihe { $row }. Ändere deine Lösung und prüfe sie noch einmal.
mastermind-puzzle-cell =
    { $standing ->
        [settled] Loch { $hole }, { $colour }: die einzige übrige Farbe
        [crossed] Loch { $hole }, { $colour }: gestrichen
        [supposed] Loch { $hole }, { $colour }: durch die Annahme gestrichen
        [going] Loch { $hole }, { $colour }: wird in diesem Schritt gestrichen
        [settling] Loch { $hole }, { $colour }: bleibt in diesem Schritt als einzige übrig
       *[open] Loch { $hole }, { $colour }: möglich
    }
mastermind-puzzle-grade =
    { $grade ->
        [1] rote Stifte zählen
        [2] Reihe für Reihe
        [3] zwei Reihen zusammen
        [4] ein kurzes „Was, wenn“
       *[5] ein längeres „Was, wenn“
    }
mastermind-puzzle-hole = Loch
