page-new = Auditoría nueva. { $status }
page-loaded = Auditoría cargada. { $status }
page-imported =
    { $count ->
        [one] Se ha importado { $count } aparato.
       *[other] Se han importado { $count } aparatos.
    }
page-no-export = Añade antes un aparato.
page-status-home = ¿Qué sustituir primero? { $answer }
page-status-what-if = Elige un consejo o un aparato. El ahorro es lo que cambia la factura entera.
page-progress =
    { $count ->
        [one] { $count } aparato
       *[other] { $count } aparatos
    }, { $sum } al año
page-chooser = Página
audit-keys-pages = Ctrl+Re Pág, Av Pág
audit-keys-list = Arriba, Abajo, Intro
audit-keys-enter = Intro
audit-keys-arrows = Flechas
audit-keys-change = Escribir, Intro, F2
audit-keys-escape = Esc
audit-keys-delete = Supr
meter-face-month = al mes
meter-face-day = al día
meter-face-energy = kWh al año
meter-face-spoken = { $caption }: { $costs }
quick-title = ¿Cuánto cuesta usarlo?
quick-pointed = { $kind }. Pulsa Intro para elegir este aparato.
quick-name = Aparato
quick-name-hint = Busca en la lista o escribe el tuyo
quick-found = Intro elige { $kind }. Tab conserva el nombre que has escrito.
quick-power = Potencia en kW
quick-caption = { $name }, en un año
quick-add = Añadir a mi casa
quick-calendar = Un año son 365 días; un mes, su doceava parte.
quick-lack = { $lack }.
quick-picked = { $kind }: son estimaciones. Escribe tus propias cifras si las sabes.
picker-matches = Resultados
picker-title = Aparatos comunes
picker-note = Estimaciones de partida, y lo que te costaría cada uno en un año.
picker-figures = { $power }, { $hours } h al día
home-add = Añadir un aparato
home-empty = Tu casa aún no tiene aparatos
home-total-carbon = { $total } · { $kg } kg CO2
home-spoken = Tus aparatos suman { $costs }. { $answer }
home-chooser = Qué se muestra
ranking-others = Otros { $count }
ranking-finding = Los aparatos por coste al año. Lo que más cuesta es { $name }: { $sum }, el { $share } del total.
ranking-finding-saving = Los aparatos por coste al año. Lo que más cuesta es { $name }: { $sum }, el { $share } del total. De eso podrías ahorrar { $saving }.
ranking-bar = { $name }: { $sum } al año, { $share }
ranking-key = ahorro posible
tips-answer = { $name }: un modelo eficiente ahorraría aproximadamente { $sum } al año.
tips-no-appliances = Añade tus aparatos y la respuesta aparecerá aquí.
tips-title = ¿Qué sustituyo primero?
tips-list = Ahorros de todo tipo, de mayor a menor:
tips-a-year = al año
tips-replace = Sustituir por { $new }
tips-shift = Poner a las { $start }
tips-unplug = Desenchufar
cell-remove = Quitar { $name }
cell-name = Nombre: { $name }
cell-value = { $name }, { $column }: { $value }
cell-estimate = { $name }, { $column }: { $value }, una estimación
cell-doubted = { $cell }. { $doubt }
cell-entry = { $name }, { $column }
cell-sort = Ordenar por { $column }
cell-removed = Se ha quitado { $name }. Deshacer recupera el aparato.
what-if-bill-days-hint = un mes
what-if-no-bill = La lista suma { $monthly } al mes. Con una factura real verás cuánto le falta.
what-if-title = ¿Y si lo sustituyo?
what-if-chooser = Aparato que se prueba
what-if-constant = Funciona las 24 horas, así que no se puede aplazar a las horas baratas.
what-if-no-cheaper-start = Con ninguna otra hora de inicio cuesta menos.
what-if-shift =
    Poner el aparato a las { $start } { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    }.
what-if-shift-button = Poner a las { $start }
what-if-unplug =
    Desenchufar el aparato { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    }.
what-if-unplug-button = Desenchufar
trial-saving =
    { $way ->
        [saves] Ahorra { $sum } al año.
        [costs] Cuesta { $sum } más al año.
       *[same] No cambia nada.
    }
trial-pays-back =
    { $way ->
        [saves] Ahorra { $sum } al año y { $payback }.
        [costs] Cuesta { $sum } más al año y { $payback }.
       *[same] No cambia nada y { $payback }.
    }
trial-replaced =
    Se ha sustituido { $name }. Eso { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    }.
trial-no-power = Escribe la potencia del modelo nuevo.
trial-mend = Corrige el campo que tiene un mensaje debajo.
trial-replace = Sustituir en mi casa
trial-no-figures = Escribe antes las cifras del modelo nuevo.
trial-power = Nueva potencia
trial-hours = Nuevas horas al día
trial-standby = Nuevo reposo
trial-price = Precio unitario
trial-price-hint = amortización
trial-balance =
    { $way ->
        [behind] A los { $years } años pierdes { $sum }.
       *[ahead] A los { $years } años ganas { $sum }.
    }
trial-balance-unpriced =
    { $way ->
        [behind] A los { $years } años pierdes { $sum }, sin contar su precio.
       *[ahead] A los { $years } años ganas { $sum }, sin contar su precio.
    }
trial-now = hoy
compare-against =
    { $way ->
        [saves] ahorra { $sum } al año
        [costs] cuesta { $sum } más al año
       *[same] no cambia nada
    }
audit-picture-currency = €
