game-wythoff = Jeu de Wythoff
game-wythoff-rule = Prends ce que tu veux dans un seul tas, ou le même nombre dans les deux.
game-fibonacci = Nim de Fibonacci
game-fibonacci-rule =
    Prends d’abord ce que tu veux, mais pas tout. Ensuite, prends au plus le double de ce qui vient
    d’être pris.
game-staircase = Nim en escalier
game-staircase-rule = Descends d’une marche autant de jetons que tu veux. Ceux de la marche du bas sortent.
game-moore = Nim de Moore
game-moore-rule =
    { $most ->
        [one] Prends ce que tu veux dans { $most } tas.
       *[other] Prends ce que tu veux, dans { $most } tas à la fois au plus.
    }
game-moore-with = Nim de Moore, jusqu’à { $most } tas
game-euclid = Jeu d’Euclide
game-euclid-rule = Prends dans le grand tas un multiple du petit. La partie finit dès qu’un tas est vide.
game-chomp = Chomp
game-chomp-rule = Mange un carré, avec tout le bloc en dessous et à sa droite.
rule-move-formula =
    { $piles ->
        [2] Passe des tas x, y à des tas a, b de total plus petit, si { $condition }.
       *[3] Passe des tas x, y, z à des tas a, b, c de total plus petit, si { $condition }.
    }
rule-poison = Celui qui mange le coin empoisonné perd.
rule-most-to-take = On peut maintenant en prendre jusqu’à { $most }.
example-move = Deux tas passent de x, y à a, b. Utilise z ou c pour trois tas.

step-name = Marche { $pile }
row-name = Rangée { $pile }
axis-name =
    { $pile ->
        [0] Horizontal
       *[other] Vertical
    }
cell-cut = Choisir { $take } dans le tas { $pile }
cell-idle =
    { $is_full ->
        [yes] Pièce { $place } du tas { $pile }
       *[no] Place vide { $place } du tas { $pile }
    }
cell-poison = { $label }, carré empoisonné
cell-square =
    Case { $x }, { $y }{ $is_here ->
        [yes] , avec la pièce
       *[no] {""}
    }{ $loses ->
        [yes] , perdante
       *[no] {""}
    }
show-grid = Grille
show-piles = Tas
form-leave = Laisser dans { $pile }
form-joint-help =
    Choisis un tas et écris son nombre. Si un coup peut toucher plusieurs tas, fais-le pour chacun.
prompt-confirm = { move-instruction } ? Appuie sur Retirer pour confirmer.
prompt-build = Choisis des jetons dans un ou plusieurs tas, puis appuie sur Retirer.
prompt-square = Choisis une case encadrée pour y aller.
prompt-step = Choisis un jeton pour le descendre d’une marche avec ceux à sa droite.
prompt-bite = Choisis un carré pour le manger.

illegal-pile-count =
    { $count ->
        [one] Ce jeu se joue avec { $count } tas.
       *[other] Ce jeu se joue avec exactement { $count } tas.
    }
illegal-too-many-piles = Ce jeu se joue avec { $limit } tas au plus.
illegal-rows-grow =
    Au Chomp, aucune rangée ne peut être plus longue que la précédente. Mets la plus longue en premier.
illegal-total-too-large = Dans ce jeu, les tas peuvent contenir au plus { $limit } pièces en tout.
illegal-unequal-amounts = Pour jouer dans les deux tas, il faut prendre le même nombre dans chacun.
illegal-whole-pile-first = Au premier coup, on ne peut pas prendre tout le tas.
illegal-more-than-twice = C’est plus du double de ce qui vient d’être pris. Prends au plus { $most }.
illegal-too-many-touched =
    { $most ->
        [one] En un coup, on ne peut prendre que dans { $most } tas.
       *[other] En un coup, on peut prendre dans { $most } tas au plus.
    }
illegal-not-a-multiple = Prends un multiple de { $size } dans le grand tas.
illegal-total-must-fall = Un coup doit laisser moins de jetons en tout.
illegal-not-a-move = La règle de ce jeu ne permet pas ce coup.
illegal-not-a-sum =
    Dans ce jeu, les tas ne sont pas indépendants : on ne peut ni le mélanger ni l’utiliser ici.
unsolved-too-many-positions = Ce jeu a plus de { $limit } positions : c’est trop pour les explorer toutes.
text-moore-piles =
    « { $text } » n’est pas un nombre de tas valable pour le Nim de Moore. Utilise un nombre de 1 à 20,
    comme dans moore:2.
syntax-unknown-word-in-move =
    « { $word } » ne fait pas partie du langage. Utilise x, y et z pour les tas avant un coup, et a, b et
    c pour les tas après.
syntax-too-costly =
    c’est trop long à calculer pour chaque coup. Avec prime, ne teste que des nombres inférieurs à un
    million.

wythoff-summary =
    { $loses ->
        [yes] Ces tas sont sur une droite d’or.
       *[no] Avec un écart de { $difference }, les tas perdants sont { $pair }, pas ceux-ci.
    }
wythoff-ending = Près du coin, en version misère, seules deux paires sont perdantes : 0 et 1, et 2 et 2.
wythoff-explanation =
    Pour chaque écart entre les tas, une seule paire est perdante : 3 et 5, 4 et 7, 6 et 10, etc. Le grand
    tas fait environ 1,618 fois le petit : c’est le nombre d’or.{ $is_misere ->
        [yes] {" "}La version misère ne diffère que si aucun des deux tas ne dépasse 2.
       *[no] {""}
    }
wythoff-hint =
    { $is_misere ->
        [yes] Laisse 0 et 1, ou 2 et 2, ou une paire sur une droite d’or, comme 3 et 5, ou 4 et 7.
       *[no] Prends tout, ou laisse une paire sur une droite d’or, comme 1 et 2, 3 et 5, ou 4 et 7.
    }
golden-spoken =
    Graphique des deux droites d’or, avec un anneau à { $x } vers la droite et { $y } vers le haut.
golden-caption =
    { $is_wythoff ->
        [yes]
            Le tas 0 se lit vers la droite, et le tas 1 vers le haut. Les paires perdantes suivent les
            deux droites. L’anneau marque cette position.
       *[no]
            Le tas 0 se lit vers la droite, et le tas 1 vers le haut. Entre les deux droites, les tas
            inégaux sont perdants. L’anneau marque cette position.
    }

fibonacci-summary =
    { $loses ->
        [yes] Le plus petit paquet est de { $least }, mais on ne peut prendre que { $most }.
       *[no] Le plus petit paquet est de { $least }, et on peut le prendre.
    }
fibonacci-last-counter = Il ne reste que le dernier jeton.
fibonacci-explanation =
    { $is_misere ->
        [yes]
            Mets le dernier jeton de côté, et range le reste en paquets de Fibonacci, le plus grand
            d’abord : { $sum }.
       *[no] Range le tas en paquets de Fibonacci, le plus grand d’abord : { $sum }.
    } Celui qui peut prendre le plus petit paquet gagne, car le suivant fait plus du double.
fibonacci-hint =
    { $is_misere ->
        [yes] Mets un jeton de côté. Range le reste en paquets de Fibonacci, et prends le plus petit.
       *[no]
            Range le tas en paquets de 1, 2, 3, 5, 8, 13, etc., le plus grand d’abord. Prends le plus
            petit.
    }
fibonacci-bundles = Les paquets de Fibonacci du tas

staircase-summary =
    { $loses ->
        [yes] Sur les marches qui comptent, chaque paquet a un partenaire.
       *[no] Sur les marches qui comptent, un paquet n’a pas de partenaire.
    }
staircase-ending =
    { $loses ->
        [yes] Sur les marches qui comptent, il y a un nombre impair de jetons isolés.
       *[no] Sur les marches qui comptent, il y a un nombre pair de jetons isolés.
    }
staircase-explanation =
    Seules les marches 0, 2, 4, etc. comptent, car les jetons qui y arrivent peuvent en repartir
    aussitôt. Ces marches portent { $sizes }, et se jouent comme au Nim.
staircase-hint =
    { $is_misere ->
        [yes] Joue au Nim misère sur les marches 0, 2, 4, etc. Tu peux aussi y faire descendre des jetons.
       *[no] Joue au Nim sur les marches 0, 2, 4, etc. Tu peux aussi y faire descendre des jetons.
    }

moore-summary =
    { $loses ->
        [yes] La somme de chaque colonne est un multiple de { $modulus }.
       *[no] La somme d’au moins une colonne n’est pas un multiple de { $modulus }.
    }
moore-ending =
    { $loses ->
        [yes] Le nombre de jetons isolés dépasse de 1 un multiple de { $modulus }.
       *[no] Le nombre de jetons isolés ne dépasse pas de 1 exactement un multiple de { $modulus }.
    }
moore-explanation =
    Range chaque tas en paquets de 1, 2, 4, etc. Un coup change une colonne de { $most } au plus, donc
    les paquets s’équilibrent par groupes de { $modulus }.
moore-hint =
    { $is_misere ->
        [yes]
            Fais de chaque colonne de paquets un multiple de { $modulus }. S’il ne doit rester que des
            jetons isolés, laisses-en 1 de plus qu’un multiple de { $modulus }.
       *[no] Fais en sorte que la somme de chaque colonne de paquets soit un multiple de { $modulus }.
    }
columns-caption =
    Un 1 est un paquet de la taille de sa colonne. Une coche marque une somme multiple de { $modulus }.
columns-sum = Somme

euclid-summary =
    { $loses ->
        [yes] Le grand tas fait moins de 1,618… fois le petit.
       *[no] Le grand tas fait plus de 1,618… fois le petit.
    }
euclid-equal =
    { $loses ->
        [yes] Les tas sont égaux : le seul coup possible termine la partie et perd.
       *[no] Les tas sont égaux : le seul coup possible termine la partie et gagne.
    }
euclid-explanation =
    Divise le grand tas par le petit. En dessous du nombre d’or, 1,618…, il n’y a qu’un seul coup, et il
    laisse un rapport au-dessus de ce nombre.
euclid-hint =
    { $is_misere ->
        [yes] Laisse deux tas dont le grand fait moins de 1,618 fois le petit. Ils peuvent être égaux.
       *[no] Vide un tas si tu peux. Sinon, laisse un grand tas qui fait moins de 1,618 fois le petit.
    }

chomp-normal = Rien n’est empoisonné : manger toute la tablette fait donc gagner.
chomp-explanation =
    Personne ne connaît de méthode pour le Chomp. Cette réponse a été trouvée en explorant toutes les
    formes que peut prendre la tablette quand on la croque.
formula-explanation = Cette réponse a été trouvée en explorant toutes les positions de total plus petit.
search-hint =
    On ne connaît pas de méthode ici : seule une recherche trouve le coup. Appuie encore sur Indice pour
    le voir.
joint-hint-reason = Cela laisse une position perdante.
winning-more = Il y en a d’autres.

grid-title = Victoires et défaites
grid-none =
    Le Labo ne dessine une grille que pour les jeux qui ont toujours deux ou trois tas. Joue à celui-ci
    pour l’analyser.
grid-size = Tas jusqu’à
grid-third = Troisième tas
grid-values = Voir les valeurs de Grundy
grid-values-limit = Les valeurs de Grundy sont affichées pour les tas jusqu’à 64.
grid-key-html =
    Le premier tas se lit vers la droite, et le deuxième vers le haut. En { $rule ->
        [misere] version misère
       *[normal] version normale
    }, celui qui doit jouer perd sur une case comme celle-ci : <span class="losing-square"></span>
grid-spoken =
    Les cases perdantes pour les tas de 0 à { $last }. Leur liste se trouve sous « Paires perdantes ».
grid-pairs-title = Paires perdantes
grid-pairs =
    { $count ->
        [one] Avec des tas jusqu’à { $last }, celui qui doit jouer perd sur { $count } paire.
       *[other] Avec des tas jusqu’à { $last }, celui qui doit jouer perd sur { $count } paires.
    }{ $is_symmetric ->
        [yes] {" "}Chacune est aussi perdante dans l’autre sens.
       *[no] {""}
    }
grid-no-move =
    Cette formule ne permet aucun coup tant que le total des tas ne dépasse pas { $last }. Un coup doit aussi
    faire baisser le total.
grid-position = Position
grid-looked-up =
    { $loses ->
        [yes] Avec des tas de { $piles }, celui qui doit jouer perd.
       *[no] Avec des tas de { $piles }, celui qui doit jouer gagne.
    }

strip-two-piles = Deux tas, en grille
strip-grid-help =
    C’est à toi de jouer, avec deux tas de ces tailles. Gagnes-tu ou perds-tu ? Appuie sur une case pour
    la changer.
strip-no-grid = Ce jeu n’a ni bande ni grille à colorier. Essaie le jeu de Wythoff ou le jeu d’Euclide.
strip-square-wins = La case { $tile } est gagnante : laisse { $leaves }, et l’autre joueur perd.
link-bad-grid-end = Une grille se termine à une taille comprise entre 1 et { $limit }.
key-leave = Laisser { $options }.
