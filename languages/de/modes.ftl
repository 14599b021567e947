told-title = { $activity }, { $mode }
told-daily = Tagesspiel vom { $date }
told-deal = { $level }, Spiel Nr. { $deal }
told-just-begun = Eben begonnen
told-so-far = Bisher { $score }
told-finished = Beendet, { $score }
told-won = Gewonnen, { $score }
told-lost = Verloren, { $score }
told-assisted = { $standing }, mit Hilfe
told-other-level =
    { $level ->
        [own] Eigenes Paket
       *[other] { $level }
    }
