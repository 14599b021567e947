field-cut = Couper
field-copy = Copier
field-paste = Coller
field-select-all = Tout sélectionner
field-nothing-selected = Sélectionnez d’abord du texte.
field-empty = Le champ est vide.
field-use-offer = Mettre { $offer }

import-encoding = Encodage
import-encoding-choice = { $script } ({ $encoding })
import-read-as = Le fichier a été lu en { $encoding }. Si ses lettres semblent fausses, choisissez un autre encodage.
import-show-more = Voir plus (il en reste { $hidden })
import-copy-all = Tout copier

mapping-title = Contenu de chaque colonne
mapping-sheet = Feuille
mapping-lettered = Colonne { $letter }
mapping-role-of = Ce que contient { $column }
mapping-leave-out = Ignorer
mapping-choose = Choisir…
mapping-empty-columns =
    { $count ->
        [one] { $count } colonne vide n’est pas affichée.
       *[other] { $count } colonnes vides ne sont pas affichées.
    }
grade-figure = Note : { $skill } sur 100
