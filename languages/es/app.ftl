shell-mode = Modo de juego
shell-saved = Guardado en { $path }.
shell-not-saved = No se ha guardado el archivo
shell-not-opened = No se ha abierto el archivo
shell-game-not-opened = No se ha abierto la partida
shell-cannot-start = No se puede iniciar { $activity }
shell-cannot-deal = No se puede preparar esa partida
shell-file-trouble = Un problema con los archivos de Parlour
shell-not-saving = Sin guardar
shell-unsaved-work = Tus últimas jugadas y cifras no se han podido escribir, y se perderán al cerrar. Libera antes espacio en el disco, o usa Guardar con otra carpeta.
shell-muted = Sonido desactivado.
shell-unmuted = Sonido activado.
shell-quiz-flag = --quiz se usa con guessmaster
shell-already-open = Parlour ya está abierto con esta carpeta de datos y su ventana no responde. Ve a esa ventana, o ciérrala y vuelve a intentarlo.
home-status = Las partidas del día son iguales para todos. Gana una cada día para sumar una racha.
home-today = Hoy: { $date }
home-games = Cuando quieras
home-tool = Utilidad
home-card = { $activity }. { $tagline }
home-card-in-progress = { $activity }. { $tagline }. Hasta ahora: { $progress }
home-puzzle = Acertijo de { $game }
home-daily-puzzle = Acertijo de { $game } de hoy: { $action }
home-daily-title = { $game } del día
home-daily = { $game } del día: { $standing }. { $streak }
home-streak =
    { $days ->
        [0] Sin racha diaria
        [one] Racha de { $days } día
       *[other] Racha de { $days } días
    }
home-past-days = Jugar un día pasado
home-all-games = Todas mis partidas
home-more-to-continue =
    { $more ->
        [0] También las terminadas
       *[other] { $more } más sin terminar
    }
home-continue = Continuar
home-help = Elige una tarjeta para empezar. Cada partida se conserva tal como la dejas, y Nueva nunca borra ninguna: en Continuar están las que no has terminado, y en Juego > Mis partidas, todas.
home-help-coach = Cada juego tiene una lección de un minuto y un tutor. Pídele una pista, mira cómo juega o analiza con él una partida terminada.
home-help-daily = Las partidas de hoy son iguales para todos. Gana una cada día para mantener la racha; en el calendario están los días que te saltaste.
help-welcome = ¡Hola! Esto es Parlour
help-title = Ayuda: { $activity }
help-picture = Una imagen de { $activity }
settings-language = Idioma
settings-as-the-system = Como el sistema
settings-sound = Sonido
settings-mute = Silenciar
settings-ask-before-help = Preguntar antes de la primera ayuda de una partida
settings-offer-lessons = Ofrecer una lección en los juegos que no conozco
daily-not-played = Aún sin jugar
daily-lost = Derrota
daily-late = { $result } (tarde)
daily-play = Jugar
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-not-yet = Esos días aún no han llegado.
calendar-late = La partida de un día pasado se marca como tardía y no suma a la racha.
calendar-today = Gana la partida de hoy para mantener la racha. Elige otro día para jugar una que te saltaste.
calendar-standing = { $game }: { $standing }
calendar-open = { $action }: { $game }
calendar-weekday-letter =
    { $weekday ->
        [1] L
        [2] M
        [3] X
        [4] J
        [5] V
        [6] S
       *[7] D
    }
library-reading = Leyendo tus partidas…
library-unfinished = Sin terminar ({ $count })
library-finished = Terminadas ({ $count })
library-none-unfinished = No hay nada pendiente. Cada partida se conserva aquí desde su primera jugada.
library-none-finished = Aún no has terminado ninguna partida. Las terminadas se pueden reabrir y analizar aquí.
library-more = Ver más
library-continue = Continuar
library-open = Abrir
library-delete = Borrar
library-delete-for-good = Borrar para siempre
library-keep = Dejar
library-really = ¿Borrar esta partida? Las estadísticas no cambian.
library-deleted = Se ha borrado la partida de { $game }.
library-button = { $label }: { $title }. { $which }. { $standing }
library-today = hoy, { $time }
library-yesterday = ayer, { $time }
statistics-adding-up = Calculando…
statistics-failed = El cálculo ha fallado por un error de Parlour.
statistics-empty = Aún no has terminado ninguna partida.
statistics-none = { $game }: termina una partida y aparecerá aquí.
statistics-tile =
    { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }, { $won ->
        [one] { $won } ganada
       *[other] { $won } ganadas
    }
statistics-tile-quiz =
    { $played ->
        [one] { $played } partida
       *[other] { $played } partidas
    }
statistics-level = Nivel de las estadísticas
statistics-too-few = Con cuatro partidas sin ayuda se verá si vas mejorando.
statistics-played =
    { $count ->
        [one] partida
       *[other] partidas
    }
statistics-won-alone =
    { $count ->
        [one] ganada sin ayuda
       *[other] ganadas sin ayuda
    }
statistics-won-with-help =
    { $count ->
        [one] ganada con ayuda
       *[other] ganadas con ayuda
    }
statistics-run = racha actual
statistics-longest-run = mejor racha
statistics-at-best =
    { $unit ->
        [tiles] máx. de fichas
        [shots] mín. de disparos
        [points] máx. de puntos
        [tries] mín. de intentos
       *[guesses] mín. de intentos
    }
statistics-spread =
    { $unit ->
        [tiles] Partidas sin ayuda, por fichas puestas
        [shots] Victorias sin ayuda, por disparos
        [points] Concursos sin ayuda, por puntos
        [tries] Resueltos sin ayuda, por intentos
       *[guesses] Victorias sin ayuda, por intentos
    }
statistics-review = Analizar: { $result }, { $when }
statistics-spread-finding = Lo más frecuente: { $usual }. En total: { $all }.
statistics-course = { $measure }: de { $first } al principio a { $last } ahora, con un máximo de { $best }.
statistics-chart-empty = El gráfico aún no tiene partidas.
statistics-bar =
    { $score } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
statistics-skill = Tu nota sobre 100, partida a partida
statistics-rating = Tu puntuación, acertijo a acertijo
statistics-rated =
    Tu puntuación es { $rating }, tras { $tries ->
        [one] { $tries } acertijo
       *[other] { $tries } acertijos
    }.
statistics-past = Historial
statistics-daily-on = la partida del día { $date }
statistics-not-kept = De esta partida solo queda el resultado.
statistics-reset-button = Reiniciar…
statistics-reset-title = ¿Reiniciar las estadísticas?
statistics-reset-warning = Las cifras y rachas de todos los juegos vuelven a cero. Las anteriores se conservan en un archivo.
statistics-reset-confirm = Reiniciar estadísticas
statistics-not-reset = No se han reiniciado las estadísticas
menu-game = Juego
menu-file = Archivo
chooser-saves = Archivos de Parlour
chooser-tables = Tablas
chooser-tariffs = Tarifas
chooser-pages = Páginas web
chooser-workbooks = Libros de cálculo
chooser-all = Todos los archivos
menu-edit = Editar
menu-view = Ver
menu-help = Ayuda
chooser-open = Abrir
chooser-save-as = Guardar como
zoom-needs-room = Agranda la ventana para ampliar más.
zoom-largest = Este es el zoom máximo.
zoom-smallest = Este es el zoom mínimo.
chooser-is-open = Ya hay un diálogo de archivos abierto. Termina antes con él.
chooser-replace-title = ¿Sustituir el archivo?
chooser-replace = Sustituir
chooser-open-title = Abrir un archivo
chooser-open-file = Abrir archivo
chooser-save-title = Guardar en un archivo
chooser-save-file = Guardar archivo
chooser-no-dialog = El sistema no ha mostrado el diálogo de archivos, así que escribe dónde está el archivo.
chooser-path = Ruta
chooser-no-path = Escribe antes la ruta de un archivo.
menu-name = Menú { $name }
shell-call = { $activity }: { $call }
zoom-now = Zoom: { $zoom }.
chooser-exists = { $path } ya existe.
fault-closed =
    Parlour ha tenido que cerrarse: { $cause }
    
    Vuelve a abrirlo para seguir desde tu última jugada.
    
    { $log }
fault-no-window =
    Parlour no puede abrir su ventana: { $cause }
    
    Todo funciona también en una terminal: prueba `parlour-cli --help`.
    
    { $log }
fault-beside =
    Es un error de Parlour: { $cause }
    
    Tus partidas se conservan. Si algo ha dejado de funcionar, vuelve a abrir Parlour.
    
    { $log }
fault-in-the-terminal = Parlour ha fallado, y no es culpa tuya: { $cause }
fault-log = Los detalles están en { $path }
fault-display = no se puede usar la pantalla ({ $error }).
fault-graphics = necesita OpenGL 2 o posterior. Instala o actualiza el controlador gráfico. ({ $error })
fault-no-wayland = no hay pantalla ({ $socket }, de Wayland, no responde).
fault-no-display = no hay pantalla (no se ha definido DISPLAY ni WAYLAND_DISPLAY).
fault-unknown = un error desconocido
fault-no-log = No se ha podido escribir ningún registro.
fault-beside-title = Ha fallado una parte de Parlour
shell-quit-parlour = Salir de Parlour
credits-licence = Licencia
credits-licence-text = Parlour es software libre, con licencia MIT o Apache 2.0, a tu elección.
credits-birthdays = Cumpleaños
credits-birthdays-text = Las fechas proceden de la Wikipedia en inglés y DBpedia (CC BY-SA), Wikidata (CC0) y el CIA World Factbook (dominio público). La selección, las categorías y las descripciones las ha etiquetado un modelo.
credits-appliances = Aparatos
credits-appliances-text = Las cifras típicas proceden del Departamento de Energía de EE. UU., del libro de David MacKay «Sustainable Energy – Without the Hot Air», del Florida Solar Energy Center y de tablas de compañías eléctricas; algunas las ha estimado un modelo. Las horas del día proceden de OpenStudio-HPXML y ResStock, del NREL, y de los perfiles de carga estándar de la BDEW.
credits-type = Fuente
credits-type-text = Inter, de The Inter Project Authors, con licencia SIL Open Font License 1.1.
credits-libraries = Licencias de las bibliotecas
credits-folder = Tus partidas y estadísticas están en
credits-licences = Licencias
credits-licences-text = Parlour está hecho con estas bibliotecas y esta fuente. Sus licencias figuran tal como las escribieron sus autores.
credits-version = Versión { $version }. Cuatro juegos y una auditoría energética del hogar.
credits-translations = Idiomas
credits-translations-text = Parlour está escrito en inglés. Sus traducciones las ha hecho un modelo de lenguaje y ningún hablante nativo las ha revisado.
deal-sheet-code = Código de partida
deal-sheet-note = El juego, el nivel y el número. También puedes pegarlo directamente en la ventana.
deal-sheet-play = Jugar esta partida
deal-sheet-title = Jugar con código
help-keys = Teclas
help-everywhere = En todas partes
help-switch = Cambiar de actividad
help-tab-keys = Tab, F10
help-tab = Control siguiente, los menús
shell-close-title = ¿Cerrar Parlour?
shell-close = Cerrar Parlour
settings-symbols = Marcar las piezas con símbolos en vez de letras
settings-reduce-motion = Menos movimiento
settings-theme = Tema
settings-light = Claro
settings-dark = Oscuro
settings-zoom = Zoom
settings-dates = Fechas
settings-month-first = Mes primero
settings-day-first = Día primero
settings-currency = Moneda
settings-currency-note = en auditorías nuevas; vacía, la del sistema
help-key-range = { $first } a { $last }
