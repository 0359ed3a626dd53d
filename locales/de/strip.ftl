strip-title = Färbe den Streifen
strip-help =
    Du bist am Zug, mit einem Haufen dieser Größe. Gewinnst oder verlierst du? Drücke auf ein Feld, um es zu
    ändern.
strip-tiles = Haufengrößen
strip-tile =
    { $size } { $colour ->
        [win] Gewinn
        [lose] Verlust
       *[blank] leer
    }{ $is_wrong ->
        [yes] , falsch
       *[no] {""}
    }
strip-length = Länge
strip-check = Prüfen
strip-clear = Leeren
strip-show-answers = Lösungen zeigen
strip-hide-answers = Lösungen verbergen

strip-nothing-coloured = Noch ist nichts gefärbt. Fang bei 0 an und arbeite dich nach oben.
strip-all-right = Alle { $count } Felder sind richtig. Welches Muster siehst du?
strip-score =
    { $blank ->
        [0] { $right } richtig und { $wrong } falsch.
       *[other] { $right } richtig, { $wrong } falsch und { $blank } noch leer.
    }
strip-these-are-the-answers = Das sind die Lösungen. Deine eigenen Farben bleiben erhalten.
strip-unsolved = { $cause } Probier einen kürzeren Streifen.
strip-why-wins =
    { $kind ->
        [split] { $tile } gewinnt: Zerlege den Haufen in { move-leaves }, dann verliert dein Gegner.
       *[take] { $tile } gewinnt: Nimm { $take } und lass { move-leaves } übrig, dann verliert dein Gegner.
    }
strip-why-wins-without-a-move = { $tile } gewinnt: Du hast keinen Zug, also hat dein Gegner zuletzt gezogen und verloren.
strip-why-loses-without-a-move = { $tile } verliert: Du hast keinen Zug, also hat dein Gegner zuletzt gezogen und gewonnen.
strip-why-loses = { $tile } verliert: Nach jedem Zug kann dein Gegner gewinnen.
strip-why-loses-to = { $tile } verliert: Nach jedem Zug kann dein Gegner gewinnen ({ $sizes }).

link-bad-strip-end = Ein Streifen endet bei einer Größe von 1 bis { $limit }.
link-bad-colours =
    Schreibe für jede Größe von 0 bis höchstens { $limit } ein w für Gewinn, ein l für Verlust oder ein - für
    leer.

strip-two-piles = Zwei Haufen, als Gitter
strip-grid-help =
    Du bist am Zug, mit zwei Haufen dieser Größen. Gewinnst oder verlierst du? Drücke auf ein Feld, um es
    zu ändern.
strip-no-grid =
    Für dieses Spiel gibt es keinen Streifen und kein Gitter zum Färben. Probier Wythoffs Spiel oder
    Euklids Spiel.
strip-piles-split = In diesem Spiel kann ein Haufen zerfallen, darum ergeben zwei Haufen kein Gitter. Es hat einen Streifen.
strip-square-wins = { $tile } gewinnt: Lass { $leaves } übrig, dann verliert dein Gegner.
link-bad-grid-end = Ein Gitter endet bei einer Größe von 1 bis { $limit }.
