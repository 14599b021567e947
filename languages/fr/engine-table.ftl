table-empty = Le fichier est vide. Choisissez-en un autre.
table-too-large = Le fichier est trop gros : Parlour lit jusqu’à { $mebibytes } Mio. Divisez-le en fichiers plus petits.
table-too-many-rows = Le fichier a trop de lignes : Parlour en lit jusqu’à { $limit }. Divisez-le en fichiers plus petits.
table-other-format = C’est { $format }, que Parlour ne sait pas lire comme un tableau. Dans votre tableur, choisissez Enregistrer sous, puis CSV, xlsx ou ods.
table-not-text = La ligne { $line } contient un NUL ou d’autres octets qui ne sont pas du texte : le fichier est binaire, endommagé, ou en UTF-16 sans marque d’ordre des octets. Réenregistrez-le en CSV UTF-8.
table-no-header = Le fichier n’a pas d’en-tête. Ajoutez une première ligne qui nomme les colonnes { $columns }, séparées par des virgules, des points-virgules ou des tabulations.
table-missing-columns = Ligne { $line } : l’en-tête n’a pas de colonne pour { $missing } ; il contient { $found }. Ajoutez-en ou renommez-en une.
table-no-rows = Le fichier a un en-tête, mais aucune ligne. Ajoutez des lignes en dessous.

table-problem = Ligne { $line }, colonne { $column } : { $cause }
table-row-above-header = Cette ligne est au-dessus de l’en-tête, qui est à la ligne { $header }. Déplacez-la en dessous, ou supprimez-la.
table-column-twice = La colonne { $letter } ({ $header }) donne déjà { $name }. Supprimez ou renommez l’une des deux.
table-unclosed-quote = Un guillemet ouvre cette cellule, mais aucun ne la ferme à la fin. Retirez-le, ou mettez toute la cellule entre guillemets en doublant ceux qu’elle contient.
table-stray-cell =
    « { $text } » n’est sous aucun en-tête : la ligne a donc plus de cellules que l’en-tête. { $separator ->
        [comma] Supprimez ce texte, ou mettez entre guillemets toute valeur contenant une virgule.
        [semicolon] Supprimez ce texte, ou mettez entre guillemets toute valeur contenant un point-virgule.
        [tab] Supprimez ce texte, ou mettez entre guillemets toute valeur contenant une tabulation.
       *[other] Supprimez ce texte, ou mettez entre guillemets toute valeur contenant le séparateur.
    }

table-assumed-encoding = Le fichier n’est pas en Unicode : il a été lu en Windows-1252. Si ses lettres semblent fausses, indiquez son encodage, par exemple --encoding windows-1250.
table-wrong-encoding = Le fichier ne se lit pas en { $encoding }. Indiquez un autre encodage avec --encoding.
table-unknown-encoding = Parlour ne connaît pas l’encodage « { $label } ». Indiquez par exemple windows-1250, windows-1251, shift_jis ou utf-8.

table-script-arabic = Arabe
table-script-baltic = Balte
table-script-central-european = Europe centrale
table-script-cyrillic = Cyrillique
table-script-greek = Grec
table-script-hebrew = Hébreu
table-script-japanese = Japonais
table-script-korean = Coréen
table-script-simplified-chinese = Chinois simplifié
table-script-thai = Thaï
table-script-traditional-chinese = Chinois traditionnel
table-script-turkish = Turc
table-script-unicode = Unicode
table-script-vietnamese = Vietnamien
table-script-western = Europe occidentale

table-format-zip = une archive ZIP, un fichier .numbers, ou un fichier .xlsx ou .ods endommagé
table-format-xls = un classeur Excel ancien (.xls) ou protégé par un mot de passe
table-format-pdf = un document PDF
table-format-rtf = un document en texte enrichi (.rtf)

table-not-an-assignment = « { $text } » ne dit pas ce que contient une colonne. Écrivez RÔLE=EN-TÊTE, par exemple watts=Puissance.
table-column-unread = Cette colonne n’a pas été lue.
table-unknown-numbers = Parlour ne connaît pas cette colonne, et ses nombres ({ $samples }) pourraient changer le résultat. Dites ce qu’elle contient, ou ignorez-la.
table-no-such-header = Le fichier n’a pas de colonne « { $header } » à lire comme { $role } ; il contient { $found }.
table-no-such-role = La colonne « { $header } » ne peut pas être lue comme { $role } : ce type de tableau n’a pas ce rôle.
table-flag-for-numbers = Dites ce que contient une colonne avec --column RÔLE=EN-TÊTE, ou ignorez-la avec { $ignore }. Les rôles sont { $roles }.
table-flag-for-columns = Ou dites ce que contiennent les colonnes { $headers } avec --column RÔLE=EN-TÊTE, et ignorez-en une avec --column ignore=EN-TÊTE. Les rôles sont { $roles }.

table-sheet-read = C’est la feuille « { $sheet } » qui a été lue, et non { $others }.
table-no-such-sheet = Le classeur n’a pas de feuille « { $sheet } » qui contienne quelque chose ; il a { $sheets }.
table-flag-for-sheet = { $note } Choisissez-en une autre avec --column sheet=NOM.
workbook-damaged = Le classeur est endommagé. Ouvrez-le dans votre tableur, puis réenregistrez-le, tel quel ou en CSV.
workbook-locked = Le classeur a un mot de passe. Enregistrez-en une copie sans mot de passe.
workbook-too-much-packed = Le classeur est trop gros : une fois décompressé, il ne doit dépasser ni { $mebibytes } Mio ni { $growth } fois sa taille. Enregistrez seulement la feuille utile, en CSV.
workbook-too-much-text = Les cellules du classeur sont trop remplies : Parlour lit jusqu’à { $mebibytes } Mio, et moins si les cellules ne font que se répéter. Enregistrez seulement les lignes utiles.
workbook-too-many-sheets = Le classeur a plus de { $limit } feuilles. Enregistrez seulement celle qu’il vous faut.
workbook-far-cell = La cellule { $cell } de la feuille « { $sheet } » est trop loin : Parlour lit jusqu’à { $columns } colonnes et { $rows } lignes. Supprimez-la, puis réenregistrez.
workbook-formula-failed = Cette formule donne { $error } et aucune valeur. Corrigez-la dans votre tableur, ou laissez-le la calculer, puis réenregistrez.
