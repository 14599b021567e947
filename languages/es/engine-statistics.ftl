statistics-nothing-to-reset = No hay estadísticas que reiniciar.
statistics-reset = Se han reiniciado las estadísticas. Las anteriores se conservan en { $path }.
statistics-unreadable-lines =
    Sin contar: { $lines ->
        [one] { $lines } línea del archivo de estadísticas, dañada
       *[other] { $lines } líneas del archivo de estadísticas, dañadas
    } o de un Parlour más reciente.
statistics-wins-beside-coach =
    De { $deals ->
        [one] { $deals } partida
       *[other] { $deals } partidas
    } que jugaste sin ayuda, tú ganaste { $mine } y el tutor, { $coach }.
statistics-left-unfinished =
    { $games ->
        [one] Dejaste { $games } partida sin terminar por otra posterior. Corta la racha hasta que la ganes.
       *[other] Dejaste { $games } partidas sin terminar por otras posteriores. Cada una corta la racha hasta que la ganes.
    }
statistics-averages-beside-coach =
    { $unit ->
        [tiles] Fichas puestas, de media: tú, { $mine }; el tutor, { $coach }.
        [shots] Disparos necesarios, de media: tú, { $mine }; el tutor, { $coach }.
        [points] Puntos de media: tú, { $mine }; el tutor, que no sabe ninguna fecha, { $coach }.
       *[guesses] Intentos necesarios, de media: tú, { $mine }; el tutor, { $coach }.
    }
statistics-better = Vas mejorando: tus últimas { $games } partidas tienen una media de { $now } sobre 100, y las { $games } anteriores, de { $before }.
statistics-steady = Te mantienes: tus últimas { $games } partidas tienen una media de { $now } sobre 100, y las { $games } anteriores, de { $before }.
statistics-worse = Un bache: tus últimas { $games } partidas tienen una media de { $now } sobre 100, y las { $games } anteriores, de { $before }.
