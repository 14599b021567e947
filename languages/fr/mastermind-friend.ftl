friend-mode = Pour un ami
friend-setting = Posez un code à faire trouver à votre ami, pendant qu’il regarde ailleurs.
friend-hidden = Le code est caché. À votre ami de jouer.
friend-dropped = Vous avez perdu : aucun code n’a été posé.

friend-rules = L’un de vous tape un code pendant que l’autre regarde ailleurs, puis l’autre le devine : un pion bien placé a la bonne couleur à la bonne place, un pion mal placé la bonne couleur à la mauvaise place.
friend-command-row = le code, puis chaque essai
friend-command-send = un code de donne contenant ce secret, pour un ami qui est ailleurs
friend-send = Envoyez { $code } à votre ami. Il le colle dans la fenêtre de Parlour, ou lance : parlour-cli mastermind --level { $level } --deal { $deal }

friend-aim = L’un de vous pose un code, et l’autre le trouve en aussi peu de lignes que possible.
friend-help = Posez un code à la première ligne. Cachez-le et cédez l’écran, ou copiez un code de donne à envoyer. Une partie sur cet écran n’a pas de coach et n’entre pas dans vos statistiques.
friend-hide = Cacher
friend-set-caption = Posez un code
friend-here = Votre ami est là ? Posez le code à la première ligne pendant qu’il regarde ailleurs, appuyez sur Cacher et cédez la place.
friend-away = Il est ailleurs ? Posez les pions et envoyez-lui un code de donne : une ligne de texte qui les garde secrets. Il fera Ctrl+V n’importe où dans Parlour.
friend-copy = Copier le code de donne
friend-got-one = Un ami vous a envoyé un code de donne ?
friend-over-caption = À votre ami de jouer
friend-over = Le code est caché. À vous de chercher : remplissez une ligne et appuyez sur Valider.
friend-lay-first = Posez d’abord le code en entier.
friend-copied = { $code } est copié. Collez-le dans un message à votre ami.
