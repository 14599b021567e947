keeper-failing = Parlour kann deinen Fortschritt nicht sichern. { $reason } Du kannst weitermachen und mit „Speichern“ einen anderen Ordner wählen; Parlour versucht es weiter.
keeper-set-aside = { $path } ließ sich nicht öffnen. { $reason } Die Datei bleibt als { $aside } erhalten, und Parlour macht ohne sie weiter.
keeper-left-alone = { $path } ließ sich nicht öffnen. { $reason } Die Datei bleibt, wie sie ist, und wird nicht überschrieben.
