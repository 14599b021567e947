told-title = { $activity }, { $mode }
told-daily = Partie du jour, { $date }
told-deal = { $level }, partie { $deal }
told-just-begun = À peine lancée
told-so-far = { $score } jusqu’ici
told-finished = Terminée, { $score }
told-won = Gagnée, { $score }
told-lost = Perdue, { $score }
told-assisted = { $standing }, avec aide
told-other-level =
    { $level ->
        [own] Paquet perso
       *[other] { $level }
    }
