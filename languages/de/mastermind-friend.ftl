friend-mode = Für Freunde
friend-setting = Dein Freund schaut weg: Lege den Code, den er finden soll.
friend-hidden = Der Code ist verdeckt. Jetzt ist dein Freund dran.
friend-dropped = Verloren: Es wurde kein Code gelegt.

friend-rules = Einer von euch gibt verdeckt einen Code ein, der andere errät ihn: Exakte Steine haben die richtige Farbe am richtigen Platz, versetzte die richtige Farbe am falschen Platz.
friend-command-row = der Code, danach jeder Versuch
friend-command-send = ein Spielcode mit diesem Geheimcode, für einen Freund, der woanders ist
friend-send = Schicke deinem Freund { $code }. Er fügt das ins Fenster von Parlour ein oder startet: parlour-cli mastermind --level { $level } --deal { $deal }

friend-aim = Einer von euch legt einen Code, der andere findet ihn in möglichst wenigen Reihen.
friend-help = Lege einen Code in die erste Reihe. Verdecke ihn und übergib den Bildschirm, oder kopiere einen Spielcode zum Verschicken. Ein Spiel an diesem Bildschirm hat keinen Coach und kommt nicht in deine Statistik.
friend-hide = Verdecken
friend-set-caption = Code legen
friend-here = Ist dein Freund hier? Lege den Code in die erste Reihe, während er wegschaut, drücke „Verdecken“ und lass ihn raten.
friend-away = Woanders? Lege die Steine und schicke deinem Freund einen Spielcode: eine Textzeile, die sie nicht verrät. Er drückt irgendwo in Parlour Strg+V.
friend-copy = Spielcode kopieren
friend-got-one = Hast du einen Spielcode bekommen?
friend-over-caption = Dein Freund ist dran
friend-over = Der Code ist verdeckt. Jetzt du: Fülle eine Reihe und drücke „Prüfen“.
friend-lay-first = Lege zuerst den ganzen Code.
friend-copied = { $code } ist kopiert. Füge das in eine Nachricht an deinen Freund ein.
