game-wythoff = Juego de Wythoff
game-wythoff-rule = Quita lo que quieras de un montón, o la misma cantidad de los dos.
game-fibonacci = Nim de Fibonacci
game-fibonacci-rule =
    Al empezar, quita lo que quieras, pero no todo. Después, hasta el doble de lo que se acaba de quitar.
game-staircase = Nim en escalera
game-staircase-rule = Baja un escalón las fichas que quieras, o sácalas del escalón más bajo.
game-moore = Nim de Moore
game-moore-rule =
    { $most ->
        [one] Quita lo que quieras de { $most } montón.
       *[other] Quita lo que quieras de hasta { $most } montones a la vez.
    }
game-moore-with = Nim de Moore, hasta { $most } montones
game-euclid = Juego de Euclides
game-euclid-rule =
    Quita del montón mayor un múltiplo del menor. La partida termina al vaciarse un montón.
game-chomp = Chomp
game-chomp-rule = Cómete una casilla, con todas las que queden debajo y a su derecha.
rule-move-formula =
    { $piles ->
        [2] Pasa de los montones x, y a los montones a, b, con un total menor, si { $condition }.
       *[3] Pasa de los montones x, y, z a los montones a, b, c, con un total menor, si { $condition }.
    }
rule-poison = Quien se come la esquina envenenada pierde.
rule-most-to-take = Ahora se puede quitar hasta { $most }.
example-move = Dos montones pasan de ser x, y a ser a, b. Para tres, usa z o c.

step-name = Escalón { $pile }
row-name = Fila { $pile }
axis-name =
    { $pile ->
        [0] Derecha
       *[other] Arriba
    }
cell-cut = Elegir { $take } del montón { $pile }
cell-idle =
    { $is_full ->
        [yes] Pieza { $place } del montón { $pile }
       *[no] Lugar vacío { $place } del montón { $pile }
    }
cell-poison = { $label }, con veneno
cell-square =
    Casilla { $x }, { $y }{ $is_here ->
        [yes] , con la pieza
       *[no] {""}
    }{ $loses ->
        [yes] , perdedora
       *[no] {""}
    }
show-grid = Cuadrícula
show-piles = Montones
form-leave = Dejar en el { $pile }
form-joint-help =
    Elige un montón y escribe su cantidad. Si la jugada puede afectar a varios montones, hazlo con cada
    uno.
prompt-confirm = { move-instruction }: pulsa Quitar para confirmar.
prompt-build = Elige fichas de uno o más montones y pulsa Quitar.
prompt-square = Elige una casilla con borde para ir a ella.
prompt-step = Elige una ficha: esa y las de su derecha bajan un escalón.
prompt-bite = Elige una casilla para comértela.

illegal-pile-count =
    { $count ->
        [one] Este juego se juega con { $count } montón.
       *[other] Este juego se juega con exactamente { $count } montones.
    }
illegal-too-many-piles = Este juego se juega con { $limit } montones como máximo.
illegal-rows-grow = En Chomp, ninguna fila puede ser más larga que la anterior. Pon primero la más larga.
illegal-total-too-large =
    En este juego, los montones pueden tener como máximo { $limit } piezas en total.
illegal-unequal-amounts = Si juegas en los dos montones, debes quitar lo mismo de cada uno.
illegal-whole-pile-first = En la primera jugada no se puede quitar todo el montón.
illegal-more-than-twice = Eso es más del doble de lo que se acaba de quitar. Quita { $most } como máximo.
illegal-too-many-touched =
    { $most ->
        [one] En una jugada solo se puede quitar de { $most } montón.
       *[other] En una jugada se puede quitar de { $most } montones como máximo.
    }
illegal-not-a-multiple = Quita un múltiplo de { $size } del montón mayor.
illegal-total-must-fall = Una jugada debe dejar menos fichas en total.
illegal-not-a-move = La regla de este juego no permite esa jugada.
illegal-not-a-sum =
    En este juego los montones no son independientes, así que no se puede mezclar ni usar aquí.
unsolved-too-many-positions =
    Este juego tiene más de { $limit } posiciones: son demasiadas para explorarlas.
text-moore-piles =
    «{ $text }» no sirve como número de montones del Nim de Moore. Usa uno del 1 al 20, como en moore:2.
syntax-unknown-word-in-move =
    «{ $word }» no forma parte del lenguaje. Usa x, y, z para los montones antes de la jugada, y las
    letras a, b, c para los montones después de ella.
syntax-too-costly =
    calcular esto para cada jugada lleva demasiado tiempo. Usa prime solo con números menores que un
    millón.

wythoff-summary =
    { $loses ->
        [yes] Estos montones están sobre una recta áurea.
       *[no] Con una diferencia de { $difference }, los montones que pierden son { $pair }, no estos.
    }
wythoff-ending = Cerca de la esquina, en la versión misère solo se pierde con 0 y 1, y con 2 y 2.
wythoff-explanation =
    Para cada diferencia entre los montones, solo hay un par que pierde: 3 y 5, 4 y 7, 6 y 10, etcétera.
    El mayor es más o menos 1,618 veces el menor, y ese es el número áureo.{ $is_misere ->
        [yes] {" "}La versión misère solo es distinta cuando los dos montones tienen 2 o menos.
       *[no] {""}
    }
wythoff-hint =
    { $is_misere ->
        [yes] Deja 0 y 1, o 2 y 2, o un par que esté sobre una recta áurea, como 3 y 5, o 4 y 7.
       *[no] No dejes nada, o deja un par que esté sobre una recta áurea, como 1 y 2, 3 y 5, o 4 y 7.
    }
golden-spoken =
    Gráfico de las dos rectas áureas, con un anillo en { $x } hacia la derecha y { $y } hacia arriba.
golden-caption =
    { $is_wythoff ->
        [yes]
            El montón 0 va hacia la derecha, y el 1 hacia arriba. Los pares perdedores siguen las dos
            rectas. El anillo es esta posición.
       *[no]
            El montón 0 va hacia la derecha, y el 1 hacia arriba. Entre las dos rectas, los montones
            desiguales pierden. El anillo es esta posición.
    }

fibonacci-summary =
    { $loses ->
        [yes] El paquete más pequeño es de { $least }, pero solo se puede quitar hasta { $most }.
       *[no] El paquete más pequeño es de { $least }, y se puede quitar.
    }
fibonacci-last-counter = Solo queda la última ficha.
fibonacci-explanation =
    { $is_misere ->
        [yes]
            Aparta la última ficha y agrupa las demás en paquetes de Fibonacci, empezando por el mayor:
            { $sum }.
       *[no] Agrupa el montón en paquetes de Fibonacci, empezando por el mayor: { $sum }.
    } Gana quien pueda quitar el paquete más pequeño, porque el siguiente tiene más del doble.
fibonacci-hint =
    { $is_misere ->
        [yes] Aparta una ficha. Agrupa las demás en paquetes de Fibonacci y quita el más pequeño.
       *[no]
            Agrupa el montón en paquetes de 1, 2, 3, 5, 8, 13, etcétera, empezando por el mayor. Quita el
            más pequeño.
    }
fibonacci-bundles = Los paquetes de Fibonacci del montón

staircase-summary =
    { $loses ->
        [yes] En los escalones que cuentan, todos los paquetes tienen pareja.
       *[no] En los escalones que cuentan, hay un paquete sin pareja.
    }
staircase-ending =
    { $loses ->
        [yes] En los escalones que cuentan hay un número impar de fichas solas.
       *[no] En los escalones que cuentan hay un número par de fichas solas.
    }
staircase-explanation =
    Solo cuentan los escalones 0, 2, 4, etcétera, porque las fichas que llegan a uno de ellos se pueden
    volver a bajar enseguida. Esos escalones tienen { $sizes }, y se juegan como el Nim.
staircase-hint =
    { $is_misere ->
        [yes]
            Juega al Nim misère en los escalones 0, 2, 4, etcétera. También puedes bajar fichas a ellos.
       *[no] Juega al Nim en los escalones 0, 2, 4, etcétera. También puedes bajar fichas a ellos.
    }

moore-summary =
    { $loses ->
        [yes] Cada columna suma un múltiplo de { $modulus }.
       *[no] Alguna columna no suma un múltiplo de { $modulus }.
    }
moore-ending =
    { $loses ->
        [yes] El número de fichas solas supera en 1 a un múltiplo de { $modulus }.
       *[no] El número de fichas solas no supera en 1 a ningún múltiplo de { $modulus }.
    }
moore-explanation =
    Agrupa cada montón en paquetes de 1, 2, 4, etcétera. Una jugada cambia una columna en { $most } como
    máximo, así que los paquetes se equilibran en grupos de { $modulus }.
moore-hint =
    { $is_misere ->
        [yes]
            Haz que cada columna de paquetes sume un múltiplo de { $modulus }. Si solo van a quedar
            fichas solas, deja 1 más que un múltiplo de { $modulus }.
       *[no] Haz que cada columna de paquetes sume un múltiplo de { $modulus }.
    }
columns-caption =
    Cada 1 es un paquete del tamaño de su columna. Las sumas marcadas son múltiplos de { $modulus }.
columns-sum = Suma

euclid-summary =
    { $loses ->
        [yes] El montón mayor tiene menos de 1,618… veces lo que el menor.
       *[no] El montón mayor tiene más de 1,618… veces lo que el menor.
    }
euclid-equal =
    { $loses ->
        [yes] Los montones son iguales, así que la única jugada termina la partida y pierde.
       *[no] Los montones son iguales, así que la única jugada termina la partida y gana.
    }
euclid-explanation =
    Divide el tamaño del montón mayor entre el del menor. Si sale menos que el número áureo, 1,618…, solo
    hay una jugada, y después de ella sale más.
euclid-hint =
    { $is_misere ->
        [yes]
            Deja dos montones de modo que el mayor no llegue a 1,618 veces el menor. Pueden ser iguales.
       *[no] Si puedes, vacía un montón. Si no, haz que el mayor no llegue a 1,618 veces el menor.
    }

chomp-normal = No hay nada envenenado, así que gana quien se come toda la tableta.
chomp-explanation =
    Nadie conoce una regla para ganar al Chomp. Esta respuesta salió de explorar todas las formas en que
    puede quedar la tableta a mordiscos.
formula-explanation = Esta respuesta salió de explorar todas las posiciones con un total menor.
search-hint =
    Aquí no se conoce ninguna regla, así que la jugada solo se encuentra buscando. Pulsa Pista otra vez
    para verla.
joint-hint-reason = Así queda una posición que pierde.
winning-more = Hay más.

grid-title = Victorias y derrotas
grid-none =
    El Laboratorio solo dibuja la cuadrícula de los juegos que siempre tienen dos o tres montones. Para
    analizar este, juégalo.
grid-size = Montones hasta
grid-third = Tercer montón
grid-values = Ver valores de Grundy
grid-values-limit = Los valores de Grundy se muestran para montones de hasta 64.
grid-key-html =
    El primer montón va hacia la derecha, y el segundo hacia arriba. En la { $rule ->
        [misere] versión misère
       *[normal] versión normal
    }, quien tiene el turno pierde en las casillas como esta: <span class="losing-square"></span>
grid-spoken =
    Las casillas perdedoras para montones de 0 a { $last }. La lista está en «Pares perdedores».
grid-pairs-title = Pares perdedores
grid-pairs =
    { $count ->
        [one] Con montones de hasta { $last }, quien tiene el turno pierde en { $count } par.
       *[other] Con montones de hasta { $last }, quien tiene el turno pierde en { $count } pares.
    }{ $is_symmetric ->
        [yes] {" "}Cada par pierde también en el orden inverso.
       *[no] {""}
    }
grid-no-move =
    Esta fórmula no permite ninguna jugada con montones que sumen hasta { $last }. Además, toda jugada debe
    reducir el total.
grid-position = Posición
grid-looked-up =
    { $loses ->
        [yes] Con montones de { $piles }, quien tiene el turno pierde.
       *[no] Con montones de { $piles }, quien tiene el turno gana.
    }

strip-two-piles = Dos montones, en cuadrícula
strip-grid-help =
    Te toca y hay dos montones de estos tamaños. ¿Ganas o pierdes? Pulsa una casilla para cambiarla.
strip-no-grid =
    Este juego no tiene tira ni cuadrícula para colorear. Prueba el juego de Wythoff o el de Euclides.
strip-square-wins = { $tile } gana: dejas { $leaves }, y tu rival pierde.
link-bad-grid-end = Una cuadrícula termina en un tamaño entre 1 y { $limit }.
key-leave = Deja { $options }.
