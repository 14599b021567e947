statistics-nothing-to-reset = Il n’y a pas de statistiques à effacer.
statistics-reset = Les statistiques sont effacées. Les anciennes sont gardées dans { $path }.
statistics-unreadable-lines =
    { $lines ->
        [one] Non comptée : { $lines } ligne du fichier de statistiques, endommagée ou venant d’un Parlour plus récent.
       *[other] Non comptées : { $lines } lignes du fichier de statistiques, endommagées ou venant d’un Parlour plus récent.
    }
statistics-wins-beside-coach =
    { $deals ->
        [one] Sur { $deals } partie jouée sans aide, vous en avez gagné { $mine } et le coach { $coach }.
       *[other] Sur { $deals } parties jouées sans aide, vous en avez gagné { $mine } et le coach { $coach }.
    }
statistics-left-unfinished =
    { $games ->
        [one] { $games } partie a été laissée en cours pour une autre. Elle interrompt la série tant que vous ne l’avez pas gagnée.
       *[other] { $games } parties ont été laissées en cours pour d’autres. Chacune interrompt la série tant que vous ne l’avez pas gagnée.
    }
statistics-averages-beside-coach =
    { $unit ->
        [tiles] Dominos posés, en moyenne : vous { $mine }, le coach { $coach }.
        [shots] Tirs nécessaires, en moyenne : vous { $mine }, le coach { $coach }.
        [points] Points, en moyenne : vous { $mine }, et le coach, qui ne connaît aucune date, { $coach }.
       *[guesses] Essais nécessaires, en moyenne : vous { $mine }, le coach { $coach }.
    }
statistics-better = Vous progressez : { $now } sur 100 de moyenne pour vos { $games } dernières parties, contre { $before } pour les { $games } précédentes.
statistics-steady = Vous gardez le cap : { $now } sur 100 de moyenne pour vos { $games } dernières parties, contre { $before } pour les { $games } précédentes.
statistics-worse = Petite baisse : { $now } sur 100 de moyenne pour vos { $games } dernières parties, contre { $before } pour les { $games } précédentes.
