strip-title = Colorie la bande
strip-help =
    C’est à toi de jouer, avec un seul tas de cette taille. Gagnes-tu ou perds-tu ? Appuie sur une case
    pour la changer.
strip-tiles = Tailles du tas
strip-tile =
    { $size } { $colour ->
        [win] gagne
        [lose] perd
       *[blank] vide
    }{ $is_wrong ->
        [yes] , faux
       *[no] {""}
    }
strip-length = Longueur
strip-check = Vérifier
strip-clear = Effacer
strip-show-answers = Voir les réponses
strip-hide-answers = Cacher les réponses

strip-nothing-coloured = Rien n’est encore colorié. Commence à 0, puis avance case par case.
strip-all-right = Les { $count } cases sont justes. Quel est le motif ?
strip-score =
    { $right ->
        [one] { $right } case juste
       *[other] { $right } cases justes
    }{ $blank ->
        [0] {" "}et
       *[other] ,
    } { $wrong ->
        [one] { $wrong } fausse
       *[other] { $wrong } fausses
    }{ $blank ->
        [0] .
        [one] {" "}et { $blank } encore vide.
       *[other] {" "}et { $blank } encore vides.
    }
strip-these-are-the-answers = Voici les réponses. Tes couleurs sont conservées.
strip-unsolved = { $cause } Essaie une bande plus courte.
strip-why-wins =
    { $kind ->
        [split] { $tile } est gagnant : coupe-le en { move-leaves }, et l’autre joueur perd.
       *[take]
            { $tile } est gagnant : prends { $take } pour laisser { move-leaves }, et l’autre joueur
            perd.
    }
strip-why-wins-without-a-move =
    { $tile } est gagnant : tu ne peux pas jouer, donc l’autre joueur a joué en dernier et a perdu.
strip-why-loses-without-a-move =
    { $tile } est perdant : tu ne peux pas jouer, donc l’autre joueur a joué en dernier et a gagné.
strip-why-loses = { $tile } est perdant : chaque coup laisse à l’autre joueur une position gagnante.
strip-why-loses-to =
    { $tile } est perdant : chaque coup laisse à l’autre joueur une position gagnante ({ $sizes }).

link-bad-strip-end = Une bande se termine à une taille comprise entre 1 et { $limit }.
link-bad-colours =
    Écris w pour « gagne », l pour « perd » ou - pour une case vide, pour chaque taille de 0 à { $limit }
    au plus.

strip-two-piles = Deux tas, en grille
strip-grid-help =
    C’est à toi de jouer, avec deux tas de ces tailles. Gagnes-tu ou perds-tu ? Appuie sur une case pour
    la changer.
strip-no-grid = Ce jeu n’a ni bande ni grille à colorier. Essaie le jeu de Wythoff ou le jeu d’Euclide.
strip-piles-split = Dans ce jeu, un tas peut se couper en deux, donc deux tas ne font pas une grille. Il a une bande.
strip-square-wins = La case { $tile } est gagnante : laisse { $leaves }, et l’autre joueur perd.
link-bad-grid-end = Une grille se termine à une taille comprise entre 1 et { $limit }.
