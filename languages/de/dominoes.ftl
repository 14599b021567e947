dominoes-pick-up-to-begin = Ziehe zu Beginn Steine aus dem Beutel.
dominoes-pick-up-for-one = Ziehe: Du brauchst einen Stein mit einer { $pips }.
dominoes-pick-up-for-either = Ziehe: Du brauchst einen Stein mit einer { $top } oder einer { $bottom }.
dominoes-any-tile-opens = Jeder Stein darf eröffnen.
dominoes-lay-one = Lege einen Stein mit einer { $pips }.
dominoes-lay-either = Lege einen Stein mit einer { $top } oder einer { $bottom }.
dominoes-won = Gewonnen: Alle { $all } Steine liegen auf dem Tisch.
dominoes-lost-by-giving-up = Verloren, { $laid } von { $all } Steinen gelegt: Du hast aufgegeben.
dominoes-lost-without-one = Verloren, { $laid } von { $all } Steinen gelegt: Kein Stein auf deiner Hand hat eine { $pips }.
dominoes-lost-without-either = Verloren, { $laid } von { $all } Steinen gelegt: Kein Stein auf deiner Hand hat eine { $top } oder eine { $bottom }.
dominoes-bag-held = Der Beutel enthielt { $tiles }.
dominoes-shared-score = { $laid } von { $all } Steinen gelegt
dominoes-shared-key =
    { $narrow ->
        [0] Immer mehrere Steine zur Wahl
        [one] 🟥 Einmal passte nur ein Stein
       *[other] 🟥 { $narrow }-mal passte nur ein Stein
    }

dominoes-picked-up = { $drawn } gezogen.
dominoes-flipped = Auf Platz { $slot } ist jetzt { $tile }.
dominoes-moved-tile = { $tile } auf Platz { $slot } verschoben.
dominoes-moved-space = Lücke auf Platz { $slot } verschoben.
dominoes-placed = { $tile } an Position { $position } gelegt.
dominoes-placed-and-picked-up = { $tile } an Position { $position } gelegt und { $drawn } gezogen.
dominoes-gave-up = Du hast aufgegeben.

dominoes-game-over = Das Spiel ist vorbei. Nimm einen Zug zurück, fang von vorn an oder beginne ein neues.
dominoes-hand-full = Deine Hand ist voll. Lege zuerst einen Stein.
dominoes-bag-empty = Der Beutel ist leer. Lege die Steine von deiner Hand.
dominoes-slot-zero = Es gibt keinen Platz 0. Die Plätze zählen ab 1.
dominoes-no-such-slot = Es gibt keinen Platz { $slot }. Die Hand hat die Plätze 1 bis { $slots }.
dominoes-slot-is-empty = Platz { $slot } ist leer. Wähle einen Stein oder ziehe einen.
dominoes-at-left-end = Dieser Platz ist schon ganz links.
dominoes-at-right-end = Dieser Platz ist schon ganz rechts.
dominoes-upside-down = { $tile } passt so herum nicht zu { $last }. Drehe ihn zuerst.
dominoes-no-match-for-one = { $tile } passt nicht zu { $last }. Du brauchst einen Stein mit einer { $pips }.
dominoes-no-match-for-either = { $tile } passt nicht zu { $last }. Du brauchst einen Stein mit einer { $top } oder einer { $bottom }.
dominoes-foreign-tile = Im Beutel ist { $tile }, ein Stein, der nicht zum Satz der Stufe { $level } gehört.
dominoes-repeated-tile = Im Beutel ist { $tile } doppelt.
dominoes-missing-tile = Im Beutel fehlt { $tile }.
dominoes-not-a-tile = „{ $typed }“ ist kein Stein. Schreibe zwei Zahlen von 0 bis 6, etwa 3|5.
dominoes-no-such-level = Domino hat keine Stufe „{ $typed }“. Die Stufen sind { $levels }.

dominoes-advice-lay = Nimm { $tile } von Platz { $slot } und lege ihn an Position { $position }.
dominoes-advice-flip = Nimm { $tile } von Platz { $slot }, drehe ihn und lege ihn an Position { $position }.
dominoes-advice-pick-up-or-lay = Du solltest zuerst ziehen, das kostet nichts. Oder nimm { $tile } von Platz { $slot } und lege ihn an Position { $position }.
dominoes-advice-pick-up-or-flip = Du solltest zuerst ziehen, das kostet nichts. Oder nimm { $tile } von Platz { $slot }, drehe ihn und lege ihn an Position { $position }.
dominoes-reason-nothing-to-lay = Du kannst nichts legen, also ziehe.
dominoes-reason-stuck = Kein Zug ist möglich: Nichts passt, und du kannst nichts ziehen.
dominoes-reason-gave-up = Kein Zug ist möglich: Du hast aufgegeben. Mach das rückgängig, um weiterzuspielen.
dominoes-reason-won = Kein Zug ist möglich: Alle Steine liegen auf dem Tisch.
dominoes-reason-only-fit = Er ist der einzige passende Stein auf deiner Hand.
dominoes-reason-nothing-wins = Von hier aus gewinnt kein Stein, und keiner beginnt eine längere Folge.
dominoes-reason-solves = Nach { $best } gibt es einen Weg durch den ganzen Beutel.
dominoes-reason-certain = Nach { $best } kannst du alle übrigen legen, egal, wie sie aus dem Beutel kommen.
dominoes-reason-dead-end = Kein Stein ist mehr übrig, der auf { $other } folgen könnte.
dominoes-reason-cuts-off = Mit { $other } würdest du { $tiles } von den anderen Steinen abschneiden.
dominoes-reason-splits = Mit { $other } würdest du den Rest in Gruppen teilen, die keine Zahl gemeinsam haben.
dominoes-reason-follow-up =
    { $unseen ->
        [one] Auf { $best } kannst du { $next } folgen lassen; nach { $other } hängst du vom Beutel ab (passend: { $outs } von { $unseen } Stein).
       *[other] Auf { $best } kannst du { $next } folgen lassen; nach { $other } hängst du vom Beutel ab (passend: { $outs } von { $unseen } Steinen).
    }
dominoes-reason-double = Der Pasch { $best } passt nur zu einer Zahl, also legst du ihn am besten, solange er passt.
dominoes-reason-longer-run = Nach { $best } kannst du allein von der Hand noch { $long } legen, nach { $other } nur { $short }.
dominoes-reason-scarce =
    { $few ->
        [one] Zu { $best } kommst du schwerer zurück: Er teilt eine Zahl mit { $few } noch zu legenden Stein, { $other } dagegen mit { $more }.
       *[other] Zu { $best } kommst du schwerer zurück: Er teilt eine Zahl mit { $few } noch zu legenden Steinen, { $other } dagegen mit { $more }.
    }
dominoes-reason-variety = Legst du { $best }, behältst du { $more } verschiedene Zahlen auf der Hand; legst du { $other }, nur { $fewer }.
dominoes-reason-more-options =
    { $more ->
        [one] Nach { $best } hast du { $more } Stein auf der Hand, der folgen könnte; nach { $other } hast du { $fewer }.
       *[other] Nach { $best } hast du { $more } Steine auf der Hand, die folgen könnten; nach { $other } hast du { $fewer }.
    }
dominoes-reason-close = { $best } und { $other } nehmen sich nicht viel.
dominoes-reason-lookahead = Über alle Steine gerechnet, die noch kommen können, lohnt es sich mehr, { $other } zu behalten.
dominoes-chance-of-winning = Gewinnchance: { $chance }.
dominoes-chances-of-winning = Gewinnchance: { $chances }.
dominoes-chance-with-tile = { $chance } mit { $tile }

dominoes-review-measure = Gewinnchance (%)
dominoes-review-unit = Prozentpunkte
dominoes-played-tile = { $tile } gelegt
dominoes-played-give-up = Aufgegeben
dominoes-instead-play-on = Weiterspielen
dominoes-instead-pick-up = Zuerst ziehen
dominoes-instead-lay = { $tile } legen
dominoes-remark-hopeless = Von hier aus war nicht mehr zu gewinnen.
dominoes-remark-forced = Der einzige passende Stein.
dominoes-remark-as-good-as-any = So gut wie jeder andere.
dominoes-fault-gave-up-early = Mit gutem Spiel lag die Chance noch bei { $best }.
dominoes-fault-gap-in-hand = Deine Hand war nicht voll. Mit voller Hand hätte die Chance bei { $best } statt { $taken } gelegen.
dominoes-fault-wrong-tile = Danach lag die Chance bei { $taken }; mit { $tile } wären es { $best } gewesen.
dominoes-fault-wrong-way-up = Andersherum hätte die Chance bei { $best } statt { $taken } gelegen.
dominoes-bag-was-kind =
    Dann hattest du Glück beim Ziehen: Deine Chance stieg um { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    }.
dominoes-bag-was-unkind =
    Dann hattest du Pech beim Ziehen: Deine Chance sank um { $points ->
        [one] { $points } Prozentpunkt
       *[other] { $points } Prozentpunkte
    }.

dominoes-habit-play-on = Spiel weiter, solange etwas passt: Eine kleine Chance ist besser als keine.
dominoes-habit-fill-hand = Fülle vor jedem Stein deine Hand: Ziehen kostet nichts.
dominoes-habit-opening-end = Eröffne mit dem Ende, an das deine Hand anlegen kann.
dominoes-habit-keep-reachable = Bevor du einen der letzten Steine einer Zahl legst, prüfe, ob die übrigen erreichbar bleiben.
dominoes-habit-follow-up = Bevor du einen Stein legst, prüfe, ob du einen hast, der folgen kann.
dominoes-habit-double = Lege einen Pasch, sobald er passt, außer du hast danach nichts zum Anlegen.
dominoes-habit-longer-run = Plane eine Folge durch deine ganze Hand und beginne mit dem Stein, der sie am längsten macht.
dominoes-habit-scarce = Achte darauf, welche Zahlen knapp werden, und lege deren Steine zuerst.
dominoes-habit-variety = Behalte viele verschiedene Zahlen auf der Hand, damit mehr gezogene Steine Anschluss finden.
dominoes-habit-more-options = Nimm lieber den Stein, der dir im nächsten Zug eine Wahl lässt.
dominoes-habit-read-the-bag = Der Beutel ist offen: Suche einen Weg durch die kommenden Steine, bevor du einen legst.
dominoes-habit-plan-the-end = Suche gegen Ende einen Weg durch alle übrigen Steine.
dominoes-habit-watch-unseen = Sieh dir die ungesehenen Steine an und behalte die, die sie mit deiner Hand verbinden.
dominoes-lesson-costliest-tile = Am meisten verschenkt hast du beim { $turn }. Stein, als du { $tile } gelegt hast: Deine Chance sank von { $best } auf { $taken }.
dominoes-lesson-costliest-give-up = Am meisten verschenkt hast du beim { $turn }. Stein, als du aufgegeben hast: Deine Chance sank von { $best } auf { $taken }.
dominoes-lesson-better-play-on = Besser hättest du weitergespielt.
dominoes-lesson-better-pick-up = Besser hättest du zuerst gezogen.
dominoes-lesson-better-lay = Besser hättest du { $tile } gelegt.
dominoes-lesson-nothing-played = Lege einen Stein, dann gibt es etwas zu analysieren.
dominoes-lesson-unlucky = Du hast so gut gewählt wie der Coach; der Beutel war gegen dich.
dominoes-lesson-faultless = Du hast in jedem Zug so gut gewählt wie der Coach.
dominoes-lesson-winnable-until = Mit Blick in den Beutel war das Spiel bis zum { $turn }. Stein noch zu gewinnen.

dominoes-console-table = Tisch: { $tiles }
dominoes-console-hand = Hand: { $tiles }
dominoes-console-bag = Beutel: { $count }
dominoes-console-next = Danach: { $tiles }
dominoes-console-unseen = Ungesehen: { $tiles }
dominoes-console-name-one-slot = Nenne einen Platz, etwa `place 2`.
dominoes-console-name-slot-to-select = Nenne einen Platz, etwa `select 2`.
dominoes-console-name-slots-to-move = Nenne zwei Plätze, etwa `move 1 3`.
dominoes-console-not-a-slot = „{ $typed }“ ist kein Platz. Gib eine Zahl von 1 bis { $slots } an.
dominoes-console-winnable = Dieses Spiel ist noch zu gewinnen.
dominoes-console-unwinnable = Dieses Spiel ist nicht mehr zu gewinnen. Mit `back` gehst du dorthin zurück, wo es noch ging.
dominoes-console-cannot-tell = Ob dieses Spiel noch zu gewinnen ist, lässt sich nicht sagen.
dominoes-console-not-spoilt = Du musst nicht zurückgehen: Dieses Spiel ist noch nicht verloren.
dominoes-console-no-way-back = Von keiner Stellung dieses Spiels ist bekannt, dass sie zu gewinnen ist.

dominoes-mode = Solitär
dominoes-level-name-beginner = Anfänger
dominoes-level-name-easy = Leicht
dominoes-level-name-standard = Standard
dominoes-level-name-hard = Schwer
dominoes-level-name-puzzle = Beutel offen
dominoes-level-name-chain = Kette

dominoes-console-rules = Lege alle Steine aus dem Beutel. Ein Stein, geschrieben als oben|unten, darf dem letzten folgen, wenn ihre oberen oder ihre unteren Zahlen gleich sind; auf der Stufe „Kette“ muss seine obere Zahl zur unteren des letzten passen.
dominoes-command-pickup = einen Stein aus dem Beutel ziehen, oder so viele, wie Platz haben
dominoes-command-select = Platz N wählen, gezählt ab 1
dominoes-command-flip = den gewählten Stein drehen, oder den auf Platz N
dominoes-command-place = ihn so legen, wie er steht
dominoes-command-lay = ihn legen, wenn nötig gedreht, und die Hand füllen
dominoes-command-swap = den gewählten Platz mit seinem Nachbarn tauschen
dominoes-command-move = einen Stein auf einen anderen Platz verschieben
dominoes-typed-move = move VON NACH
dominoes-command-suggest = dasselbe wie hint
dominoes-command-unseen = die Steine, die noch im Beutel sind
dominoes-command-winnable = ob das Spiel noch zu gewinnen ist; es gilt dann als mit Hilfe gespielt
dominoes-command-back = dorthin zurückgehen, wo es noch ging; es gilt dann als mit Hilfe gespielt

dominoes-look-last-tile = Sieh dir die beiden Zahlen des letzten Steins an. Welcher deiner Steine hat eine davon?
dominoes-look-after = Sieh dir { $tile } an. Was könntest du danach legen?
dominoes-look-link = Sieh dir { $tile } an. Welche Steine sind nur über ihn zu erreichen?
dominoes-look-scarce = Sieh dir die passenden Steine an. Zu welchem kämst du am schwersten zurück?
dominoes-look-links = Sieh dir die passenden Steine an. Mit wie vielen der noch zu legenden Steine teilt jeder eine Zahl?
dominoes-look-run = Sieh dir die passenden Steine an. Wie weit kämst du von jedem aus allein mit deiner Hand?
dominoes-fact-room = Auf deiner Hand ist Platz, und Ziehen kostet nichts.
dominoes-fact-only-one = Nur ein Stein auf deiner Hand passt, also gibt es nichts zu wählen.
dominoes-fact-no-follower = Von deiner Hand könnte nichts auf { $tile } folgen, und aus dem Beutel nur { $outs } von { $unseen }.
dominoes-fact-few-links =
    { $links ->
        [one] Nur 1 weiterer noch zu legender Stein teilt eine Zahl mit { $tile }.
       *[other] Nur { $links } weitere noch zu legende Steine teilen eine Zahl mit { $tile }.
    } Zu jedem anderen passenden Stein führen mehr Wege zurück.
dominoes-fact-count = { $count } bei { $tile }
dominoes-fact-runs = Die längste Folge allein von deiner Hand hängt vom Anfang ab: { $runs }.
dominoes-fact-links = Zähle für jeden die noch zu legenden Steine, die eine Zahl mit ihm teilen: { $links }. Je weniger, desto schwerer kommst du zu ihm zurück.
dominoes-fact-level-links = Zu keinem kommst du schwerer zurück: Jeder teilt eine Zahl mit { $links } der noch zu legenden Steine. Wähle danach, was du als Nächstes legen könntest.
dominoes-plain-pick-up = Fülle zuerst deine Hand: Das kostet nichts.
dominoes-plain-lay = Lege { $tile }. { $reason } Unter jedem Stein steht seine Gewinnchance.

dominoes-topic-bag = Ziehen kostet nichts
dominoes-topic-match = Oben gleich oder unten gleich
dominoes-topic-flip = Steine lassen sich drehen
dominoes-topic-double = Einen Pasch früh legen
dominoes-topic-stuck = Bleib nicht stecken
dominoes-teach-bag = Dieses Spiel ist halb gespielt, sieben Steine sind noch zu legen. Klicke auf den Beutel, um deine Hand zu füllen. Das kostet nichts.
dominoes-teach-match = Ein Stein darf dem letzten folgen, wenn ihre oberen oder ihre unteren Hälften gleich sind. Der letzte Stein hat unten eine 2, der mit dem blauen Ring auch. Schiebe ihn auf den Tisch oder drücke „Legen“.
dominoes-teach-flip = Deine Hand hat sich wieder gefüllt. Jetzt brauchst du oben eine 3. Der Stein mit dem Ring hat seine 3 unten, muss also gedreht werden, wie der runde Pfeil darunter zeigt. Schiebe ihn auf den Tisch, dann dreht er sich von selbst.
dominoes-teach-double = Jetzt passen vier Steine, also wähle mit Bedacht. Ein Pasch hat nur eine Zahl und bleibt leicht übrig. Lege einen Pasch.
dominoes-teach-finish = Lege den Rest und denke einen Stein voraus. Passt einmal nichts und du kannst nicht ziehen, ist das Spiel verloren.
dominoes-teach-done = Alle Steine liegen auf dem Tisch: gewonnen! Auch in deinem eigenen Spiel füllt sich die Hand von selbst. Lege jeden Pasch früh, solange etwas auf ihn folgen kann.
dominoes-teach-the-ringed-one = Der passt auch, aber lege erst einmal den Stein mit dem blauen Ring.
dominoes-teach-stranded = Der passt, aber dann bliebe ein Pasch übrig, zu dem nichts führt. Lege zuerst den Pasch.

dominoes-slot-yours = Du
dominoes-slot-coachs = Coach
dominoes-button-pickup = Ziehen
dominoes-button-place = Legen
dominoes-button-flip-and-place = Gedreht legen
dominoes-button-flip = Drehen
dominoes-button-left = Links
dominoes-button-right = Rechts
dominoes-button-suggest = Vorschlag
dominoes-button-restart = Von vorn
dominoes-tip-pickup = Aus dem Beutel ziehen (P)
dominoes-tip-place = Den gewählten Stein legen (Enter)
dominoes-tip-flip = Den gewählten Stein drehen (F)
dominoes-tip-left = Den gewählten Stein auf der Hand nach links schieben (Umschalt+Links)
dominoes-tip-right = Den gewählten Stein auf der Hand nach rechts schieben (Umschalt+Rechts)
dominoes-tip-suggest = Sofort der Stein des Coachs, mit der Chance jedes Steins (S)
dominoes-tip-restart = Alle Steine in derselben Reihenfolge zurück in den Beutel
dominoes-tip-bag = Die Hand füllen (Leertaste)
dominoes-keep-filled = Immer auffüllen
dominoes-tip-keep-filled = Nach jedem gelegten Stein ziehen
dominoes-not-in-practice = Das geht nur in deinem eigenen Spiel. Esc führt dorthin zurück.
dominoes-warning = Vorsicht: Von deiner Hand könnte nichts auf diesen Stein folgen, und ein anderer ist sicherer. Lege ihn noch einmal, wenn du es so willst.
dominoes-risky-note = Vorsicht bei einem Stein mit „!“: Von deiner Hand könnte nichts auf ihn folgen.
dominoes-level-detail = { $tiles } Steine, { $slots } auf der Hand
dominoes-level-detail-bag-shown = { $tiles } Steine, { $slots } auf der Hand, Beutel offen
dominoes-level-detail-chain = { $tiles } Steine, { $slots } auf der Hand, Ende an Ende
dominoes-extra-help = Das zählt als Hilfe
dominoes-show-chances = Chance jedes Steins zeigen
dominoes-show-light = Zeigen, ob ein Sieg drin ist
dominoes-tip-light = Dafür schaut der Coach in den Beutel
dominoes-progress = von { $all } Steinen gelegt
dominoes-plain-placed = { $tile } gelegt.
dominoes-plain-filled =
    { $count ->
        [one] 1 Stein gezogen.
       *[other] { $count } Steine gezogen.
    }

dominoes-light-winnable = Noch zu gewinnen
dominoes-light-unwinnable = Nicht mehr zu gewinnen
dominoes-light-unknown = Schwer zu sagen
dominoes-light-failed = Coach ausgefallen
dominoes-light-looking = Prüft…
dominoes-light-go-back = Zurück, wo es noch ging

dominoes-to-come = Kommen noch
dominoes-not-seen = Noch ungesehen
dominoes-in-the-bag = { $count } im Beutel
dominoes-would-fit = { $count } passend
dominoes-unseen-name = Ungesehene Steine: { $tiles }
dominoes-unseen-name-fitting = Im Beutel: { $count }, davon passend: { $fitting }. Ungesehene Steine: { $tiles }

dominoes-tile-spoken = { $top } über { $bottom }
dominoes-bag-name =
    { $count ->
        [one] Beutel: { $count } Stein. Die Hand füllen
       *[other] Beutel: { $count } Steine. Die Hand füllen
    }
dominoes-queue-name = Als Nächstes im Beutel: { $tiles }
dominoes-table-name-empty = Tisch: 0 von { $all } Steinen
dominoes-table-name = Tisch: { $laid } von { $all } Steinen, zuletzt { $last }
dominoes-position-name = Position { $position }: { $tile }
dominoes-slot-name-empty = Platz { $slot }: leer
dominoes-slot-name =
    { $fit ->
        [fits] Platz { $slot }: { $tile }, passt
        [flipped] Platz { $slot }: { $tile }, passt gedreht
       *[no] Platz { $slot }: { $tile }
    }
dominoes-slot-name-chance = { $name }, Gewinnchance { $chance }
dominoes-slot-name-risky = { $name }, nichts von deiner Hand kann folgen
dominoes-slot-name-tried = { $name }, würde verlieren

dominoes-tagline = Lege alle Steine aus dem Beutel aneinander
dominoes-aim = Lege alle Steine aus dem Beutel auf den Tisch, jeden passend zum letzten.
dominoes-help-match = Ein Stein darf dem letzten folgen, wenn ihre oberen oder ihre unteren Zahlen gleich sind. Jeder Stein darf eröffnen. Nur die Stufe „Kette“ ist anders: Dort liegen die Steine Ende an Ende.
dominoes-help-mouse = Klicke auf den Beutel, um deine Hand zu füllen. Schiebe einen Stein auf den Tisch oder doppelklicke darauf; wenn nötig, dreht er sich von selbst. Ein Pfeil markiert jeden passenden Stein, ein runder, wenn er gedreht werden muss. Verschiebe Steine auf der Hand, um eine Folge zu planen.
dominoes-help-losing = Du verlierst, wenn nichts passt und du nichts ziehen kannst. Jedes Spiel ist zu gewinnen: Halte deine Hand voll, lege jeden Pasch früh und schneide nie die letzten Steine einer Zahl ab.
dominoes-key-fill-the-hand = Die Hand füllen
dominoes-key-pick-up = Ziehen
dominoes-key-select-a-slot = Einen Platz wählen
dominoes-key-lay-the-tile-flipping = Den Stein legen, wenn nötig gedreht
dominoes-key-flip-the-tile = Den Stein drehen
dominoes-key-move-the-tile-along = Den Stein auf der Hand verschieben
dominoes-key-suggest-a-tile = Einen Stein vorschlagen
dominoes-key-put-a-dragged-tile = Einen gegriffenen Stein zurücklegen
dominoes-press-now = Drücke jetzt hier: { $tip }

dominoes-keys-space = Leertaste
dominoes-keys-select = Links, Rechts, 1 bis 8
dominoes-keys-enter = Enter
dominoes-keys-flip = F oder Hoch
dominoes-keys-move = Umschalt+Links/Rechts
dominoes-keys-escape = Esc
dominoes-keys-read = Bild ab, Bild auf
