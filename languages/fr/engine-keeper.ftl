keeper-failing = Parlour ne peut pas garder votre progression. { $reason } Vous pouvez continuer, et la mettre dans un autre dossier avec Enregistrer ; Parlour réessaie de son côté.
keeper-set-aside = Impossible d’ouvrir { $path }. { $reason } Le fichier est gardé sous le nom { $aside }, et Parlour continue sans lui.
keeper-left-alone = Impossible d’ouvrir { $path }. { $reason } Le fichier est laissé tel quel, et rien ne viendra l’écraser.
