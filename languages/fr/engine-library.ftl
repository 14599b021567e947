library-gone = Cette partie n’est plus dans la liste.
library-recovered = Une seconde fenêtre d’un ancien Parlour a laissé son propre audit. Il est gardé sous le nom { $path } : ouvrez-le avec Charger.
library-unreadable = Fichier illisible, donc absent de la liste : { $path }. { $reason }
