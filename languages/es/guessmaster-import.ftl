pack-untitled = Mi mazo
pack-nobody = Nadie en el archivo tiene nombre y fecha de nacimiento completa, así que no da para un mazo.
pack-left-out-no-birthday = Se omite, por no tener cumpleaños: { $names }.
pack-left-out-no-year = Se omite, por no tener año de nacimiento: { $names }.
pack-left-out-no-name = Se omite, por no tener nombre: { $names }.
pack-left-out-unreadable = Se omite, por no poder leerse el nombre o el cumpleaños: { $names }.
pack-more-people =
    { $count ->
       *[other] { $number } más
    }
pack-nameless-row = línea { $line }
pack-nameless-card = tarjeta { $number }
pack-card-and-date = { $name } ({ $date })
pack-cards-cut-off = El archivo termina a mitad de una tarjeta, que se omite. Puede que esté incompleto.
pack-repeated-row = La línea { $line } repite la línea { $first }: { $name } se incluye una sola vez.
pack-repeated-card = { $name } está dos veces en el archivo y se incluye una sola vez.
pack-more-repeats = Hay { $number } filas más que repiten otras, y se incluyen una sola vez.
pack-unused-columns =
    { $count ->
        [one] No se usa { $count } columna
       *[other] No se usan { $count } columnas
    }: { $headers }.
pack-date-in-other-order =
    { $date } no puede llevar el { $order ->
        [day-first] día
       *[month-first] mes
    } primero, como sí lo lleva la fecha de la línea { $line }. Escribe todas las fechas en el mismo orden.
pack-date-is-day-count = { $date } parece el número de días de una hoja de cálculo. Da formato de fecha a la columna y vuelve a guardar.
pack-date-short-year = { $date } tiene el año abreviado. Escríbelo con cuatro cifras; en una hoja de cálculo, cambia el formato de fecha de la columna.
pack-date-refused = No se admite { $date }. { $cause }
pack-date-open-order = { $date } podría ser el { $one } o el { $other }, y ninguna fila del archivo lo aclara.
pack-flag-for-order = { $problem } Añade --day-first o --month-first.
pack-import-title = Importación
pack-import-reading = Leyendo…
pack-import-count =
    { $count ->
       *[other] { $file } tiene { $number } cumpleaños.
    }
pack-import-accept = Importar
pack-import-done =
    { $count ->
        [one] Se ha
       *[other] Se han
    } importado { $number } cumpleaños como el mazo { $title }.
pack-import-order-title = ¿Mes o día primero?
pack-import-order-question = { $problem } ¿Cuándo nació { $name }? La respuesta vale para todo el archivo.
pack-import-month-first = Mes primero: { $date }
pack-import-day-first = Día primero: { $date }
pack-import-refused = No se ha importado { $file }
pack-import-failed = La lectura ha fallado por un error de Parlour.
pack-import-problems =
    No se ha cambiado nada. Hay { $count ->
        [one] { $count } problema
       *[other] { $count } problemas
    }:
pack-import-choose = Elegir un archivo…
pack-import-cancel = Cancelar
pack-import-open = Importar…
pack-import-ways = Juega con los cumpleaños de tu familia, tu clase o tu equipo. Escríbelos, pega filas de una hoja de cálculo o importa una tabla (CSV, xlsx u ods) o tus contactos (CSV o vCard).
pack-import-unmapped = Elige las columnas que contienen el nombre y el cumpleaños.
pack-import-map-first = Elige antes las columnas del nombre y del cumpleaños.
pack-import-misread =
    Leído así, hay { $count ->
        [one] { $count } problema. Se muestra
       *[other] { $count } problemas. Se muestran
    } bajo las columnas.
pack-import-mend-first = Elige otras columnas, o corrige las filas y vuelve a importarlas.
pack-paste-count =
    { $count ->
       *[other] Lo que has pegado tiene { $number } cumpleaños.
    }
pack-paste-refused = No se han añadido las filas
pack-paste-hint = Escribe un nombre y una fecha y pulsa Intro, o pega filas de una hoja de cálculo.
pack-paste-done =
    { $count ->
        [0] El mazo ya tiene todos estos cumpleaños.
        [one] Se ha añadido { $number } cumpleaños.
       *[other] Se han añadido { $number } cumpleaños.
    }
pack-role-name = Nombre
pack-role-first-name = Nombre de pila
pack-role-last-name = Apellidos
pack-role-born = Cumpleaños
pack-role-year = Año de nacimiento
pack-role-month = Mes de nacimiento
pack-role-day = Día del mes
pack-role-about = Detalle
pack-list-title = Mis mazos
pack-new = Nuevo mazo
pack-edit = Editar
pack-edit-named = Editar { $title }
pack-play = Jugar
pack-play-named = Jugar con { $title }
pack-editor-title = Editar mazo
pack-title = Título
pack-date-order = Orden de fecha
pack-month-first = Mes primero
pack-day-first = Día primero
pack-field-name = Nombre
pack-field-born = Cumpleaños
pack-field-about = Detalle (opcional)
pack-add = Añadir
pack-change = Cambiar
pack-change-named = Cambiar: { $entity }
pack-change-cancel = Cancelar
pack-kept = Se ha guardado: { $entity }.
pack-not-kept = Este cumpleaños aún no está guardado. Pulsa Intro para guardarlo o vacía los campos.
pack-rows-hint = Haz clic en una fecha para cambiar su fila.
pack-remove = Quitar
pack-remove-named = Quitar: { $name }
pack-removed = Se ha quitado: { $name }.
pack-put-back = Recuperar: { $name }
pack-last-birthday = Un mazo necesita al menos un cumpleaños. Si no lo quieres, borra el mazo.
pack-needs-one = Añade antes un cumpleaños.
pack-play-this = Jugar este mazo
pack-done = Hecho
pack-export = Exportar CSV…
pack-delete-open = Borrar mazo…
pack-delete-title = ¿Borrar este mazo?
pack-delete-warning =
    { $count ->
       *[other] { $title } tiene { $number } cumpleaños. Si lo borras, no se podrá deshacer.
    }
pack-delete = Borrar
pack-deleted = Se ha borrado { $title }.
