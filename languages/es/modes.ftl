told-title = { $activity }, { $mode }
told-daily = Partida del día { $date }
told-deal = { $level }, partida { $deal }
told-just-begun = Recién empezada
told-so-far = { $score } por ahora
told-finished = Terminada, { $score }
told-won = Victoria, { $score }
told-lost = Derrota, { $score }
told-assisted = { $standing }, con ayuda
told-other-level =
    { $level ->
        [own] Mazo propio
       *[other] { $level }
    }
