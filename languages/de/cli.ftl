start-nothing-to-resume = In { $game } gibt es kein solches offenes Spiel. `parlour-cli games` listet die aufbewahrten auf.
start-no-such-mode = { $game } hat keinen Modus „{ $name }“. Es gibt { $modes }.
start-not-over-a-network = Ein Netzwerkspiel hat kein Tagesspiel, keinen Modus und keinen Spielstand und wird von selbst fortgesetzt. Lass --daily, --mode, --load und --resume weg.
start-two-have-no-level = Bei zwei Spielern an einem Bildschirm gibt es keinen Computer, der eine Stufe bräuchte. Lass --level weg.

games-none = Noch wurde kein Spiel begonnen.
games-deleted = Spiel gelöscht: { $game }, ID { $id }.
games-no-such-id = Kein Spiel hat eine ID, die mit „{ $id }“ beginnt. `parlour-cli games` listet sie auf.
games-ambiguous-id = Mehrere Spiele haben eine ID, die mit „{ $id }“ beginnt. Gib mehr davon an; --json zeigt die ganzen IDs.
games-column-id = ID
games-column-played = Zuletzt
games-column-game = Spiel
games-column-which = Stufe und Nummer
games-column-standing = Stand

writing-saved = Gespeichert unter { $file }.
writing-backed-up = { $name } enthielt etwas anderes; das bleibt als { $backup } erhalten.
writing-replace = { $name } enthält etwas anderes. Ersetzen? [j/N]
writing-declined = Es wurde nichts geschrieben. Wähle einen anderen Namen.
writing-over-the-table = --save würde { $name } ersetzen, also die Tabelle, die gerade gelesen wird. Wähle einen anderen Namen, etwa home.parlour.

terminal-yes = j ja
terminal-line-too-long = Diese Zeile ist zu lang: Die Grenze liegt bei { $bytes } Bytes.
terminal-not-utf8 = Diese Taste kam nicht als UTF-8 an, daher wurde die Zeile geleert. Stelle das Terminal auf UTF-8 oder schreibe sie ohne diese Taste.
terminal-network-kept = Das Spiel bleibt erhalten. Gib denselben Befehl noch einmal ein, um es fortzusetzen, solange dein Gegner wartet.

cli-tariff = Tarif
cli-tariff-year = Pro Jahr
cli-tariff-against = Gegenüber deinem
cli-tariff-moved = Mit Verschiebung
cli-tariff-mine = deiner
cli-tariff-month = Monat
cli-tariff-prices = { $number }. { $name }: { $prices }.
cli-is-a-tariff = Das ist ein Tarif. Gib ihn nach --tariff an.
cli-is-a-meter-file = Das sind Messwerte eines Zählers. Gib sie nach --meter an.
cli-report-kind = Der Name eines Berichts endet auf .html oder .xlsx.
cli-typical-price = Es gilt ein typischer Preis von { $price } pro kWh. Gib deinen eigenen mit --price an.
cli-no-such-role = --column kennt keine Rolle „{ $role }“. Eine Geräteliste hat { $appliances }. Eine Zählerdatei hat { $meters }.
stats-rating =
    { $tries ->
        [one] { $game }: Wertung { $rating } nach 1 Rätsel. Tagesserie: { $days }.
       *[other] { $game }: Wertung { $rating } nach { $tries } Rätseln. Tagesserie: { $days }.
    }
start-mistakes-have-no-number = Rätsel aus deinen eigenen Fehlern haben keine Nummern. Lass --deal und --daily weg oder gib einen Grad an.

terminal-name-a-relay = Ein Kurzcode braucht ein Relay, für beide Spieler dasselbe. Ergänze --relay HOST:PORT für dein eigenes oder --relay { $public } für ein öffentliches, das andere betreiben.
terminal-no-such-turns = Die Zugregeln sind { $rules }.
terminal-resume-by-code = { $ending } Um das Spiel fortzusetzen, verwende --host-code mit demselben Relay.
terminal-nearby =
    { $count ->
        [0] In diesem Netzwerk ist kein Spiel angekündigt.
       *[other] Zum Beitreten: parlour-cli battleship --join ADRESSE:PORT, bei einem Parlour mit --knock.
    }

stats-none = Noch ist kein Spiel beendet.
stats-column-level = Stufe
stats-column-played = Gespielt
stats-column-unaided = Siege allein
stats-column-assisted = Siege mit Hilfe
stats-column-streak = Serie
stats-column-best-streak = Beste Serie
stats-column-best = Rekord
stats-note = { $game }, { $level }: { $note }
stats-daily-streak =
    { $days ->
        [one] { $game }, Tagesserie: { $days } Tag.
       *[other] { $game }, Tagesserie: { $days } Tage.
    }

solve-no-such-strategy = Diese Strategie gibt es nicht.
solve-progress = { $codes } Codes werden mit { $strategy } gelöst
solve-result = gesamt { $total } maximal { $worst }
