level-random = Hasard
level-random-description = Hasard joue n’importe quel coup permis, sans aucun plan.
level-counter = Compteur
level-counter-description = Compteur laisse un total pair quand il le peut.
level-casual = Amateur
level-casual-description = Amateur joue un coup gagnant une fois sur deux ; sinon, il joue au hasard.
level-sharp = Expert
level-sharp-description = Expert joue un coup gagnant neuf fois sur dix.
level-perfect = Parfait
level-perfect-description = Parfait ne rate jamais une victoire, et se bat même quand tout est perdu.

ready-one-or-two-rule = Un seul tas. Le dernier jeton fait gagner.
ready-twenty-one = Vingt et un
ready-twenty-one-rule = Prends 1 à 3 jetons. Le dernier fait perdre.
ready-race = Course au but
ready-race-rule = Choisis un nombre, et atteins-le avant l’autre.
ready-marienbad = Marienbad
ready-marienbad-rule = Nim 1 3 5 7. Le dernier jeton fait perdre.
ready-three-four-five = Nim 3 4 5
ready-three-four-five-rule = Le dernier jeton fait gagner.

title-mixed = Tas mixtes
goal-race =
    { $rule ->
        [misere] Celui qui arrive à { $target } perd.
       *[normal] Celui qui arrive à { $target } gagne.
    }

player-name =
    { $player ->
        [you] Toi
        [computer] L’ordinateur
        [machine] La machine
       *[other] Le joueur { $player }
    }
player-wins =
    { $player ->
        [you] Tu gagnes
       *[other] { player-name } gagne
    }
phase-choosing = Qui commence ?
phase-turn =
    { $player ->
        [you] À toi de jouer
        [computer] À l’ordinateur de jouer
        [machine] Au tour de la machine
       *[other] Au joueur { $player } de jouer
    }
phase-won =
    { $player ->
        [you]
            { $loser ->
                [machine] Tu as gagné !
               *[computer] Tu gagnes. L’ordinateur perd.
            }
        [machine] La machine a gagné.
        [computer] L’ordinateur gagne. Tu perds.
        [B] Le joueur B gagne. Le joueur A perd.
       *[A] Le joueur A gagne. Le joueur B perd.
    }
phase-stopped = Partie arrêtée à 10 000 coups, sans résultat.
phase-unplayable = Aucun coup n’est possible au départ.

parts-none = rien
position-cut-short = { $sizes }, et d’autres
opening-in-words =
    { $count ->
        [one] { $count } tas : { $sizes }
       *[other] { $count } tas : { $sizes }
    }

action-no-selection = Choisis d’abord un tas.
action-blank-quantity = Écris combien tu veux en prendre.
action-blank-start = Écris où commencer : la place 1 est tout à gauche de la rangée.
action-bad-start = À partir de : { $cause }
action-start-at-zero = On compte les places à partir de 1, tout à gauche de la rangée.
action-pile-has-no-move = Aucun coup n’est possible dans ce tas.
action-opening-has-no-move = Dans ce jeu, aucun coup n’est possible avec cette position de départ.
action-game-over = La partie est finie. Rejoue-la, ou commence une nouvelle partie.
action-move-limit = La partie a atteint la limite de 10 000 coups.
action-line-limit =
    La partie a atteint la limite de 1 000 variantes. Commence une nouvelle partie pour en essayer
    d’autres.
action-computers-turn = C’est à l’ordinateur de jouer.
action-stale-reply = Le coup de l’ordinateur était prévu pour une autre position.
action-starter-undecided = Choisis d’abord qui commence.
action-starter-decided = On a déjà décidé qui commence.
action-help-is-off = L’aide est désactivée jusqu’à la fin de la partie.
action-nothing-to-undo = Il n’y a rien à annuler.
action-nothing-to-redo = Il n’y a rien à rétablir.
action-no-such-move = Ce coup n’existe pas dans la partie.

link-bad-starter = Utilise you, computer ou ask.
link-bad-opponent = { $cause } Pour deux personnes, utilise human.
link-ready-differs = Ce jeu tout prêt ne peut pas se jouer avec les coups indiqués par « game ».
link-bad-id = Ce n’est pas l’identifiant d’une partie.
link-bad-move = Coup { $number }, « { $text } » : { $cause }
link-bad-line = « { $text } » ne part pas de la variante précédente.
