keeper-failing = Parlour no puede conservar tu progreso. { $reason } Puedes seguir y usar Guardar con otra carpeta; Parlour seguirá intentándolo.
keeper-set-aside = No se ha podido abrir { $path }. { $reason } Se conserva como { $aside }, y Parlour sigue sin él.
keeper-left-alone = No se ha podido abrir { $path }. { $reason } Se deja como está y no se guardará nada encima.
