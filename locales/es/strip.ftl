strip-title = Colorea la tira
strip-help = Te toca y hay un montón de este tamaño. ¿Ganas o pierdes? Pulsa una casilla para cambiarla.
strip-tiles = Tamaños del montón
strip-tile =
    { $size } { $colour ->
        [win] gana
        [lose] pierde
       *[blank] en blanco
    }{ $is_wrong ->
        [yes] , incorrecto
       *[no] {""}
    }
strip-length = Longitud
strip-check = Comprobar
strip-clear = Borrar
strip-show-answers = Ver respuestas
strip-hide-answers = Ocultar respuestas

strip-nothing-coloured = Aún no hay nada coloreado. Empieza por el 0 y ve subiendo.
strip-all-right = Las { $count } casillas están bien. ¿Qué patrón siguen?
strip-score =
    { $blank ->
        [0] { $right } bien y { $wrong } mal.
       *[other] { $right } bien, { $wrong } mal y { $blank } aún en blanco.
    }
strip-these-are-the-answers = Estas son las respuestas. Tus colores se conservan.
strip-unsolved = { $cause } Prueba con una tira más corta.
strip-why-wins =
    { $kind ->
        [split] { $tile } gana: lo divides en { move-leaves }, y tu rival pierde.
       *[take] { $tile } gana: quitas { $take } para dejar { move-leaves }, y tu rival pierde.
    }
strip-why-wins-without-a-move =
    { $tile } gana: no puedes jugar, así que tu rival hizo la última jugada y perdió.
strip-why-loses-without-a-move =
    { $tile } pierde: no puedes jugar, así que tu rival hizo la última jugada y ganó.
strip-why-loses = { $tile } pierde: hagas lo que hagas, tu rival puede ganar.
strip-why-loses-to =
    { $tile } pierde: todas las jugadas le dejan a tu rival un tamaño que gana ({ $sizes }).

link-bad-strip-end = Una tira termina en un tamaño entre 1 y { $limit }.
link-bad-colours =
    Escribe w si gana, l si pierde o - si está en blanco, para cada tamaño desde 0 hasta { $limit } como
    máximo.

strip-two-piles = Dos montones, en cuadrícula
strip-grid-help =
    Te toca y hay dos montones de estos tamaños. ¿Ganas o pierdes? Pulsa una casilla para cambiarla.
strip-no-grid =
    Este juego no tiene tira ni cuadrícula para colorear. Prueba el juego de Wythoff o el de Euclides.
strip-piles-split = En este juego un montón se puede dividir, así que dos montones no forman una cuadrícula. Sí tiene tira.
strip-square-wins = { $tile } gana: dejas { $leaves }, y tu rival pierde.
link-bad-grid-end = Una cuadrícula termina en un tamaño entre 1 y { $limit }.
