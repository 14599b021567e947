reverse-mode = Computer rät
reverse-too-many-hints = Das ist unmöglich: Es sind nur { $stones } Steine, und jeder bringt höchstens einen Stift. Zähle noch einmal.
reverse-nowhere-to-go = Das ist unmöglich: Sind alle anderen exakt, bleibt dem letzten Stein kein anderer Platz. Zähle noch einmal.
reverse-no-such-code = Das ist unmöglich: Kein Code ergibt für { $guess } diese Antwort. Zähle noch einmal.
reverse-no-such-row = Es gibt keine Antwort { $number } zum Korrigieren. Gib die Nummer eines Versuchs an, den du beantwortet hast.
reverse-out-of-turn = Kein Versuch wartet auf eine Antwort. Korrigiere eine Antwort, nimm sie zurück oder beginne ein neues Spiel.
reverse-too-many-guesses = Ein Spiel hat höchstens { $limit } Versuche. Beginne ein neues.
reverse-illegal-guess = Versuch { $number }: { $reason }

reverse-thinking = Der Computer überlegt.
reverse-guess = Versuch { $number }: { $guess }
reverse-solved =
    { $guesses ->
        [one] Mit 1 Versuch gelöst. Dein Code ist { $code }.
       *[other] Mit { $guesses } Versuchen gelöst. Dein Code ist { $code }.
    }
reverse-answer = { $number } ({ $guess }: { $reply })
reverse-conflict = Die Antworten { $answers } widersprechen sich: Kein Code passt zu allen. Korrigiere eine oder nimm sie zurück.
reverse-stopped = Du hast das Spiel beendet, bevor der Computer deinen Code hatte. Beginne ein neues oder mach es rückgängig.
reverse-answered = Deine Antwort: { $reply }.
reverse-gave-up = Du hast aufgegeben.
reverse-share-solved =
    { $guesses ->
        [one] Der Computer hat 1 Versuch gebraucht, um meinen Code zu knacken.
       *[other] Der Computer hat { $guesses } Versuche gebraucht, um meinen Code zu knacken.
    }
reverse-share-stopped = Ich habe aufgehört, bevor der Computer meinen Code geknackt hat.

reverse-greeting =
    Mastermind: Denk dir einen Code aus. { $board }
    Beantworte jeden Versuch mit zwei Zahlen, erst exakt, dann versetzt, etwa `1 2`. Mehr erfährst du mit `help`.
reverse-rules = Denk dir einen Code aus. Beantworte jeden Versuch mit zwei Zahlen: erst die exakten Steine, dann die versetzten.
reverse-command-answer = einer exakt, zwei versetzt
reverse-command-correct = die Antwort auf Versuch N ändern
reverse-how-to-correct = Gib die Nummer des Versuchs und die richtige Antwort an, etwa `correct 2 1 0`.
reverse-type-correct = { $conflict } Gib `correct N EXAKT VERSETZT` ein.
reverse-hint = Tipp: Zähle zuerst die exakten Steine und ordne dann jeden übrigen höchstens einmal zu.

reverse-asking = Versuch { $number } ist { $guess }. Wie viele sind exakt, wie viele versetzt?
reverse-correcting = Gib die richtige Antwort auf Versuch { $number }.
reverse-click-to-correct = { $reply }. Klicke, um diese Antwort zu korrigieren.
reverse-open-guess = Der Versuch des Computers: { $guess }
reverse-pad = { $reply }. Enter gibt diese Antwort.
reverse-pad-count =
    { $peg ->
        [exact] { $count } exakt
       *[misplaced] { $count } versetzt
    }
reverse-pad-count-chosen =
    { $peg ->
        [exact] { $count } exakt, gewählt
       *[misplaced] { $count } versetzt, gewählt
    }
reverse-answer-button = Antworten
reverse-your-code = Dein Code
reverse-code-laid = Dein Code: { $stones }.
reverse-think-of = Denk dir { $stones } Steine aus. Zur Wahl stehen { $colours }.
reverse-how-to-answer = Zähle die Stifte jeder Art und drücke „Antworten“. Klicke auf eine frühere Reihe, um sie zu korrigieren.
reverse-lay-it = Lege deinen Code hier ab, wenn du magst: Dann fällt eine falsche Antwort auf. Der Computer schaut nicht hin.
reverse-add-stone = { $colour } zu deinem Code hinzufügen
reverse-clear = Meinen Code leeren
reverse-wrong-answer = Antwort { $number } passt nicht zu deinem Code: { $guess } ergibt { $reply }. Klicke auf die Reihe, um sie zu korrigieren.
reverse-aim = Denk dir einen Code aus und beantworte die Versuche des Computers, bis er ihn findet.
reverse-help-count = Gib einen roten Stift für jeden Stein im richtigen Loch. Gib dann einen weißen für jeden weiteren Stein, dessen Farbe in deinem Code noch übrig ist.
reverse-help-slip = Passt kein Code zu all deinen Antworten, nennt der Computer die, die sich widersprechen.
