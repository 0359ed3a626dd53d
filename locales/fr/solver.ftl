unsolved-too-large =
    Cette position est trop grande pour être explorée, et aucun quotient misère n’a été trouvé pour elle.
unsolved-beyond-range =
    Aucune période n’est démontrée pour ce jeu : ses valeurs ne sont connues que pour les tas jusqu’à
    { $last }.
unsolved-stopped = Le calcul a été arrêté avant de donner une réponse.

illegal-no-such-pile = Ce tas n’existe pas.
illegal-empty-pile = Ce tas est vide.
illegal-nothing = Zéro, ce n’est pas un coup. Prends au moins 1.
illegal-too-many = C’est trop : le tas n’en contient que { $size }.
illegal-quantity = Ce jeu ne permet pas d’en prendre { $take }.
illegal-past-the-end = Cela dépasse le bout de la rangée, qui en contient { $size }.
illegal-empties = Dans ce jeu, on ne peut pas vider un tas en prenant { $take }.
illegal-shortens = Dans ce jeu, on ne peut pas simplement réduire un tas en prenant { $take }.
illegal-splits = Dans ce jeu, on ne peut pas couper une rangée en prenant { $take }.
illegal-wrong-end = Dans ce jeu, on prend par le bout droit du tas.
illegal-no-split = Un coup qui ne prend rien doit couper la rangée en deux.
illegal-parts = Ce jeu ne permet pas de laisser { $left } et { $right }.
illegal-heap-too-large = Les coups de ce jeu ne sont calculés que pour les tas jusqu’à { $limit }.

text-blank = Écris un nombre.
text-negative = « { $text } » est négatif. Utilise un nombre entier, sans signe moins.
text-fraction = « { $text } » n’est pas entier. Utilise un nombre entier.
text-grouped = « { $text } » contient un séparateur. Utilise un nombre entier, sans séparer les milliers.
text-not-digits = « { $text } » n’est pas un nombre écrit seulement en chiffres.
text-too-large = « { $text } » est trop grand.
text-leading-zeros =
    « { $text } » commence par un zéro : est-ce la suite du nombre précédent, ou un autre nombre ? Écris
    les milliers sans espace ni autre séparateur.
text-no-heaps = Écris au moins un tas, par exemple 3 4 5.
text-too-many-heaps = Cela fait { $count } tas. La limite est de 100.
text-heap-too-large = Un tas de { $text }, c’est trop grand. La limite est de 1 000 000 000.
text-empty-set = L’ensemble est vide. Écris au moins un nombre, par exemple 1 3 4.
text-zero-member = L’ensemble ne peut pas contenir 0 : un coup doit prendre quelque chose.
text-member-too-large = { $text } est trop grand pour un ensemble. La limite est de 1 000 000.
text-too-many-members = L’ensemble contient trop de nombres. La limite est de 1 000.
text-backward-range = L’intervalle « { $text } » est à l’envers. Mets le plus petit nombre en premier.
text-empty-code = Écris un code octal, par exemple 0.137.
text-not-a-code =
    « { $text } » n’est pas un code octal. Un code, c’est 0 ou 4, un point, puis des chiffres de 0 à 7,
    comme 0.137 ou 0.0(7).
text-not-octal = Le chiffre { $digit } n’est pas octal. Utilise les chiffres de 0 à 7.
text-whole-part = Avant le point, il ne peut y avoir que 0 ou 4. Un 4 permet de couper sans rien prendre.
text-all-zeros = Le code ne contient que des zéros : il ne permet aucun coup.
text-code-too-long = Le code a { $count } chiffres. La limite est de 32.
text-unknown-game =
    « { $text } » n’est pas un jeu. Utilise nim, kayles, sub:1,2,3, octal:0.137 ou take:square(k).
text-unknown-rule = « { $text } » n’est pas une règle. Utilise normal ou misere.
text-unknown-level =
    « { $text } » n’est pas un niveau. Utilise random, counter, casual, sharp ou perfect.
text-move-format = Écris un coup sous la forme tas-quantité, par exemple 2-1.
text-move-format-with-start = Écris un coup sous la forme tas-quantité-place, par exemple 0-2-1.
text-move-format-of-several-piles =
    Écris un coup sous la forme tas-quantité, par exemple 0-3, ou donne les tas qu’il laisse, par exemple
    3x5.
text-no-repeat =
    Rien ne se répète avant les points dans « { $text } ». Mets ce qui se répète entre parenthèses, comme
    dans 0.0(7).

spaces-empty = Écris au moins un espace de positions, par exemple 4x7 pour quatre tas de 0 à 7.
spaces-malformed = « { $text } » n’est pas un espace de positions. Écris 4x7 pour quatre tas de 0 à 7.
spaces-heaps = « { $text } » : un espace a de 1 à 10 tas.
spaces-largest = « { $text } » : la taille maximale va de 1 à 31.
spaces-too-many-positions = Cela fait trop de positions. La limite est de 1 000 000 en tout.
spaces-too-many = Cela fait trop d’espaces de positions. La limite est de 20.

syntax-at = Au caractère { $place } : { $cause }
syntax-too-long = c’est trop long. La limite est de 500 caractères.
syntax-too-long-spelled-out =
    c’est trop long une fois « and », « or » et « not » écrits en toutes lettres. La limite est de 500
    caractères.
syntax-too-deep = il y a trop de niveaux imbriqués. La limite est de 32.
syntax-unknown-word = « { $word } » ne fait pas partie du langage.
syntax-unknown-word-in-take = { syntax-unknown-word } Utilise n pour le tas et k pour ce qu’on prend.
syntax-unknown-word-in-split =
    { syntax-unknown-word } Utilise n pour le tas, k pour ce qu’on prend, et a et b pour les morceaux.
syntax-unknown-word-in-conjecture =
    { syntax-unknown-word } Utilise n pour un tas, ou x et y pour deux tas.
syntax-unknown-word-in-family = { syntax-unknown-word } Utilise les lettres a, b et c.
syntax-set-expected =
    un ensemble s’écrit avec des nombres entiers entre accolades, comme {"{"}1, 3, 4{"}"}.
syntax-two-numbers-expected = il faut ici au moins deux nombres entre parenthèses, comme dans gcd(6, 9).
syntax-one-pile-among-several =
    il est question de plusieurs tas. Utilise n pour un seul tas, et x, y et z pour plusieurs.
syntax-fraction = on ne peut utiliser que des nombres entiers.
syntax-ambiguous-separator =
    ceci peut être un nombre décimal ou un entier. Écris un nombre entier, sans séparer les milliers.
syntax-number-too-large = ce nombre est trop grand.
syntax-number-expected = ceci est vrai ou faux, mais il faut ici un nombre.
syntax-condition-expected =
    ceci est un nombre, mais il faut ici quelque chose de vrai ou de faux. Compare-le, comme dans
    { $example } = 4.
syntax-chained-comparison = le côté gauche est déjà vrai ou faux. Relie les comparaisons par « and ».
syntax-ambiguous-divisor =
    ceci peut se lire de deux façons. Mets des parenthèses autour du diviseur, ou autour de la puissance.
syntax-ambiguous-mod =
    ceci peut se lire de deux façons. Pour un reste, écris %, comme dans { $example } % 3. Pour une congruence,
    ajoute des parenthèses, comme dans { $example } = 1 (mod 3).
syntax-congruence-expected = une congruence a deux membres, puis son module, comme dans { $example } = 1 (mod 3).
syntax-unopened-bracket = cette parenthèse ne ferme rien.
syntax-missing-closing-bracket = il manque ici le signe fermant { $bracket }.
syntax-missing-operator = il manque un opérateur juste avant, comme « = » ou « and ».
syntax-missing-operand = il manque quelque chose ici, comme { $example } ou un nombre.
syntax-missing-call-brackets = il faut ici des parenthèses, comme dans even({ $example }).
syntax-missing-power-brackets = il faut ici des parenthèses, comme dans power(2, { $example }).
syntax-missing-second-argument = il manque ici un deuxième nombre, comme dans power(2, { $example }).
syntax-missing-comma = il manque ici une virgule.
syntax-overflow = le résultat est trop grand. Les nombres doivent rester en dessous d’environ 9 × 10¹⁸.
syntax-may-overflow =
    le résultat peut être trop grand avec des tas jusqu’à { $heap }. Les nombres doivent rester en
    dessous d’environ 9 × 10¹⁸.
syntax-missing-prefix = commence par take:, split: ou move:, comme dans take:square(k).
syntax-repeated-prefix = ce type de coup apparaît deux fois. Relie les deux par « or ».

illegal-pile-count =
    { $count ->
        [one] Ce jeu se joue avec { $count } tas.
       *[other] Ce jeu se joue avec exactement { $count } tas.
    }
illegal-mix-count = Ce mélange a un jeu par tas, et { $count } tas : il faut donc autant de tailles.
illegal-too-many-piles = Une position de départ de ce jeu a { $limit } nombres au plus.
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
illegal-not-a-position = Ce n’est pas une position de ce jeu.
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
