# This translation was made by a language model and has not been checked by a native speaker.
#
# Spanish of Spain, with words that Latin America shares where there is a choice. The player is "tú". Quotes are «…».
#
# Everywhere: game, deal = partida; deal code = código de partida; daily game = partida del día; move = jugada;
#   coach = tutor; the computer (opponent) = la máquina; computer (device) = equipo; hint = pista; help = ayuda;
#   review = análisis; lesson = lección; streak = racha; best score = mejor marca; level = nivel; guess, try = intento;
#   grade (of a game) = nota; notes = apuntes; puzzle = acertijo; grade (of a puzzle) = grado; rating = puntuación;
#   proof = demostración; give up = rendirse; Settings = Ajustes; file = archivo; workbook = libro; header = encabezado.
# Keys: Intro, Esc, Espacio, Mayús, Ctrl, Supr, Retroceso, Av Pág, Re Pág, Arriba, Abajo, Izquierda, Derecha.
# Mastermind: stone = pieza; peg = clavija; hole = hueco; row = fila; tray = bandeja; code = código; exact = exacta;
#   misplaced = descolocada; fit = encajar; rule out = descartar; cross out = tachar; Check = Probar. A hole "lleva" a
#   colour, a stone "da" a peg, and a row "recibe" it. Start no sentence with Y or O, which are the letters of colours.
# Dominoes = Dominó: tile = ficha; bag = bolsa; hand = mano; slot = casilla; table = mesa; pick up = robar;
#   lay, place = poner; flip = girar; fit = encajar; run = serie; double = doble.
# Battleship = Batalla naval: ship = barco; cell = casilla; chart, board = tablero; dock = muelle; shot = disparo;
#   hit = impacto (as an answer, tocado); miss = fallo (as an answer, agua); salvo = salva; opponent = rival;
#   host = anfitrión; to host = crear una partida; relay = repetidor; rematch = revancha.
# GuessMaster: birthday = cumpleaños (the date to find, fecha); pack = mazo; quiz = concurso; Party = Grupo;
#   clue = indicio; halving = partir por la mitad; timeline = línea de tiempo.
# Energy audit = Auditoría energética: appliance = aparato; kind = tipo; power = potencia; use = consumo;
#   standby = reposo; duty cycle = factor de marcha (in labels, marcha); can wait = aplazable;
#   tariff = tarifa; bill = factura; standing charge = cargo fijo;
#   demand charge = cargo por demanda; tier = tramo; window = franja; exports = excedentes; meter = contador;
#   reading = lectura; gap = laguna; grid = red; always on = consumo permanente; tip = consejo; What if = Simular.

language-name = Español
language-unknown = Parlour no habla ese idioma. Elige { $tags }.
list-comma = { $others }, { $next }
list-and = { $others } y { $last }
list-or = { $others } o { $last }
number-percent = { $number } %
date-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-short-month =
    { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
date-weekday =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    }
date-long = { $day } de { $month } de { $year }
date-short = { $day } { $month } { $year }
date-day-and-month = { $day } de { $month }
date-month-and-year = { $month } de { $year }
date-with-weekday = { $weekday }, { $date }
date-small-words = el de del día año ro º
