load-unreadable = No se puede leer el archivo: { $reason }
load-empty = El archivo está vacío. Elige otro.
load-too-large = El archivo es demasiado grande: Parlour lee hasta { $mebibytes } MiB. Elige otro.
load-cut-short = El archivo está incompleto, quizá por una copia que no terminó. Prueba con otra copia.
load-not-ours = Este archivo no lo ha guardado Parlour. Elige un archivo .parlour o .ron escrito por Parlour.
load-newer = El archivo es de una versión más reciente de Parlour (formato { $found }; esta lee hasta el { $newest }). Actualiza Parlour para abrirlo.
load-other-activity = Este archivo es de { $found }, no de { $wanted }. Ábrelo con `parlour-cli { $command }`.
load-other-mode = Este archivo es del modo «{ $found }», no de «{ $wanted }». Ábrelo en ese modo, o actualiza Parlour si no lo tiene.
load-damaged = El archivo está dañado en la línea { $line }: { $cause }. Corrige esa línea o elige otro archivo.
load-illegal = El archivo contiene algo no permitido, quizá por haberse editado a mano. { $reason }
load-version-zero = No existe la versión 0 del formato.
save-cursor-past-the-end = Su cursor está en la jugada { $cursor } de { $count }.
save-illegal-setup = La preparación: { $reason }
save-illegal-move = Jugada { $number }: { $reason }
hindrance-no-such-file = ese archivo no existe. Comprueba su nombre y su carpeta.
hindrance-no-such-folder = esa carpeta no existe. Créala o elige otra.
hindrance-in-use = está en uso. Ciérralo en el otro programa y vuelve a intentarlo.
hindrance-not-readable = no tienes permiso para leerlo. Comprueba sus permisos.
hindrance-read-only = el archivo o su carpeta son de solo lectura. Elige otro o cambia sus permisos.
hindrance-is-a-folder = eso es una carpeta. Indica un archivo dentro de ella.
hindrance-file-for-folder = hay un archivo donde debería estar su carpeta. Mueve ese archivo a otro sitio.
hindrance-disk-full = el disco está lleno. Libera espacio o elige otro.
hindrance-bad-name = aquí un archivo no puede llamarse así. Elige un nombre más corto o más sencillo.
hindrance-other = el sistema dice «{ $cause }». Comprueba el disco o prueba con otro archivo.
write-refused = No se ha podido escribir { $path }: { $reason } No se ha cambiado nada.
write-newer = { $path } es de una versión más reciente de Parlour, así que no se ha tocado. Elige otro nombre.
activity-mastermind = Mastermind
activity-dominoes = Dominó
activity-battleship = Batalla naval
activity-guessmaster = GuessMaster
activity-audit = Auditoría energética
score-guesses =
    { $score ->
        [one] { $score } intento
       *[other] { $score } intentos
    }
score-tries =
    { $score ->
        [one] { $score } intento
       *[other] { $score } intentos
    }
score-tiles =
    { $score ->
        [one] { $score } ficha
       *[other] { $score } fichas
    }
score-points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } puntos
    }
score-shots =
    { $score ->
        [one] { $score } disparo
       *[other] { $score } disparos
    }
review-sound-and-lucky = Tus decisiones fueron tan buenas como las del tutor; la suerte te dio { $luck } { $unit }.
review-sound-and-unlucky = Tus decisiones fueron tan buenas como las del tutor; la mala suerte costó { $luck } { $unit }.
review-sound-and-even = Tus decisiones fueron tan buenas como las del tutor; la suerte no influyó.
review-costly-and-lucky = Tus decisiones costaron { $cost } { $unit }; la suerte te dio { $luck } { $unit }.
review-costly-and-unlucky = Tus decisiones costaron { $cost } { $unit }; la mala suerte costó { $luck } { $unit }.
review-costly-and-even = Tus decisiones costaron { $cost } { $unit }; la suerte no influyó.
console-heading = { $game }, { $level }, partida { $deal }
console-heading-daily = { $game }, { $level }, partida { $deal } (del día { $date })
console-heading-undealt = { $game }, { $mode }, { $level }
console-rules = { $rules } Escribe `help` para ver los comandos.
console-not-a-command = «{ $typed }» no es un comando. Escribe `help` para ver la lista.
console-no-way-back = No hay vuelta atrás.
settings-reset = { $path } tiene un valor incorrecto en { $names }. Solo eso vuelve a su valor predeterminado.
badge-best = Buena jugada
badge-slip = Desliz
badge-mistake = Error
badge-blunder = Error grave
grade = Nota { $letter }: { $praise }, { $skill } sobre 100
grade-praise =
    { $letter ->
        [A] Magistral
        [B] Notable
        [C] Bien
        [D] En camino
       *[E] Puedes mejorar
    }
