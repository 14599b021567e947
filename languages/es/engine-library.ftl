library-gone = Esa partida ya no está entre tus partidas.
library-recovered = Una segunda ventana de un Parlour anterior dejó su propia auditoría. Se conserva como { $path }: ábrela con Cargar.
library-unreadable = No aparece porque no se ha podido leer: { $path }. { $reason }
