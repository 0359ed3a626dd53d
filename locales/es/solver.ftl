unsolved-too-large =
    Esta posición es demasiado grande para explorarla, y no se encontró un cociente misère para ella.
unsolved-beyond-range =
    Este juego no tiene un periodo demostrado, así que sus valores solo se conocen para montones de hasta
    { $last }.
unsolved-stopped = El cálculo se detuvo antes de llegar a una respuesta.

illegal-no-such-pile = Ese montón no existe.
illegal-empty-pile = Ese montón está vacío.
illegal-nothing = Quitar cero no es una jugada. Quita al menos 1.
illegal-too-many = Es demasiado: el montón solo tiene { $size }.
illegal-quantity = Este juego no permite quitar { $take }.
illegal-past-the-end = Eso se sale de la fila, que tiene { $size }.
illegal-empties = En este juego no se puede vaciar un montón quitando { $take }.
illegal-shortens = En este juego no se puede quitar { $take } solo para acortar un montón.
illegal-splits = En este juego no se puede dividir una fila quitando { $take }.
illegal-wrong-end = En este juego se quita del extremo derecho del montón.
illegal-no-split = Una jugada que no quita nada debe dividir la fila en dos.
illegal-parts = Este juego no permite dejar { $left } y { $right }.
illegal-heap-too-large = Las jugadas de este juego solo se calculan para montones de hasta { $limit }.

text-blank = Escribe un número.
text-negative = «{ $text }» es negativo. Usa un número entero sin signo menos.
text-fraction = «{ $text }» es una fracción. Usa un número entero.
text-grouped = «{ $text }» tiene un separador. Usa un número entero, sin separar los miles.
text-not-digits = «{ $text }» no es un número escrito solo con cifras.
text-too-large = «{ $text }» es demasiado grande.
text-leading-zeros =
    «{ $text }» tiene ceros a la izquierda: ¿es parte del número anterior o es otro número? Escribe los
    miles sin separadores.
text-no-heaps = Escribe al menos un montón, por ejemplo 3 4 5.
text-too-many-heaps = Son { $count } montones. El límite es 100.
text-heap-too-large = Un montón de { $text } es demasiado grande. El límite es 1.000.000.000.
text-empty-set = El conjunto está vacío. Escribe al menos un número, por ejemplo 1 3 4.
text-zero-member = El conjunto no puede incluir el 0: en cada jugada hay que quitar algo.
text-member-too-large = { $text } es demasiado grande para un conjunto. El límite es 1.000.000.
text-too-many-members = El conjunto tiene demasiados números. El límite es 1.000.
text-backward-range = El intervalo «{ $text }» va al revés. Pon primero el número menor.
text-empty-code = Escribe un código octal, como 0.137.
text-not-a-code =
    «{ $text }» no es un código octal. Un código lleva un 0 o un 4, un punto y cifras del 0 al 7, como
    0.137 o 0.0(7).
text-not-octal = La cifra { $digit } no es octal. Usa cifras del 0 al 7.
text-whole-part = Antes del punto solo puede ir un 0 o un 4. El 4 permite dividir sin quitar nada.
text-all-zeros = El código solo tiene ceros, así que no permite ninguna jugada.
text-code-too-long = El código tiene { $count } cifras. El límite es 32.
text-unknown-game = «{ $text }» no es un juego. Usa nim, kayles, sub:1,2,3, octal:0.137 o take:square(k).
text-unknown-rule = «{ $text }» no es una regla. Usa normal o misere.
text-unknown-level = «{ $text }» no es un nivel. Usa random, counter, casual, sharp o perfect.
text-move-format = Escribe cada jugada como montón-cantidad, por ejemplo 2-1.
text-move-format-with-start = Escribe cada jugada como montón-cantidad-lugar, por ejemplo 0-2-1.
text-move-format-of-several-piles =
    Escribe cada jugada como montón-cantidad, por ejemplo 0-3, o con los montones que deja, por ejemplo
    3x5.
text-no-repeat =
    En «{ $text }» no se repite nada antes de los puntos suspensivos. Pon entre paréntesis lo que se
    repite, como en 0.0(7).

spaces-empty = Escribe al menos un espacio de posiciones, como 4x7 para cuatro montones de 0 a 7.
spaces-malformed = «{ $text }» no es un espacio de posiciones. Escribe 4x7 para cuatro montones de 0 a 7.
spaces-heaps = «{ $text }»: un espacio tiene de 1 a 10 montones.
spaces-largest = «{ $text }»: el tamaño máximo debe estar entre 1 y 31.
spaces-too-many-positions = Son demasiadas posiciones. El límite es 1.000.000 en total.
spaces-too-many = Son demasiados espacios. El límite es 20.

syntax-at = En el carácter { $place }: { $cause }
syntax-too-long = esto es demasiado largo. El límite es de 500 caracteres.
syntax-too-long-spelled-out =
    esto es demasiado largo al escribir «and», «or» y «not» con letras. El límite es de 500 caracteres.
syntax-too-deep = hay demasiadas expresiones unas dentro de otras. El límite es de 32 niveles.
syntax-unknown-word = «{ $word }» no forma parte del lenguaje.
syntax-unknown-word-in-take = { syntax-unknown-word } Usa n para el montón y k para lo que se quita.
syntax-unknown-word-in-split =
    { syntax-unknown-word } Usa n para el montón, k para lo que se quita, y las letras a, b para las
    partes.
syntax-unknown-word-in-conjecture =
    { syntax-unknown-word } Usa n para un montón, o las letras x, y para dos.
syntax-unknown-word-in-family = { syntax-unknown-word } Usa las letras a, b y c.
syntax-set-expected = un conjunto se escribe con números enteros entre llaves, como {"{"}1, 3, 4{"}"}.
syntax-two-numbers-expected = aquí hacen falta dos o más números entre paréntesis, como en gcd(6, 9).
syntax-one-pile-among-several =
    esto trata de varios montones. Usa n para un solo montón, y las letras x, y, z para varios.
syntax-fraction = solo se pueden usar números enteros.
syntax-ambiguous-separator =
    esto puede ser un número decimal o uno entero. Escribe un número entero, sin separar los miles.
syntax-number-too-large = este número es demasiado grande.
syntax-number-expected = esto es verdadero o falso, pero aquí hace falta un número.
syntax-condition-expected =
    esto es un número, pero aquí hace falta algo verdadero o falso. Compáralo, como en { $example } = 4.
syntax-chained-comparison = el lado izquierdo ya es verdadero o falso. Une las comparaciones con «and».
syntax-ambiguous-divisor =
    esto se puede leer de dos formas. Pon entre paréntesis el divisor o la potencia.
syntax-ambiguous-mod =
    esto se puede leer de dos formas. Para un resto escribe %, como en { $example } % 3. Para una congruencia
    añade paréntesis, como en { $example } = 1 (mod 3).
syntax-congruence-expected = una congruencia tiene dos lados y después su módulo, como en { $example } = 1 (mod 3).
syntax-unopened-bracket = este paréntesis no cierra nada.
syntax-missing-closing-bracket = aquí falta cerrar con { $bracket }.
syntax-missing-operator = antes de esto falta un operador, como = o «and».
syntax-missing-operand = aquí falta algo, como { $example } o un número.
syntax-missing-call-brackets = aquí hacen falta paréntesis, como en even({ $example }).
syntax-missing-power-brackets = aquí hacen falta paréntesis, como en power(2, { $example }).
syntax-missing-second-argument = aquí falta un segundo número, como en power(2, { $example }).
syntax-missing-comma = aquí falta una coma.
syntax-overflow =
    el resultado es demasiado grande. Los números deben quedar por debajo de 9 × 10¹⁸, más o menos.
syntax-may-overflow =
    el resultado puede ser demasiado grande con montones de hasta { $heap }. Los números deben quedar por
    debajo de 9 × 10¹⁸, más o menos.
syntax-missing-prefix = empieza con take:, split: o move:, como en take:square(k).
syntax-repeated-prefix = este tipo de jugada aparece dos veces. Une las dos con «or».

illegal-pile-count =
    { $count ->
        [one] Este juego se juega con { $count } montón.
       *[other] Este juego se juega con exactamente { $count } montones.
    }
illegal-mix-count =
    Esta mezcla tiene juegos para { $count } montones, así que necesita { $count } tamaños.
illegal-too-many-piles = Una posición inicial de este juego tiene { $limit } números como máximo.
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
illegal-not-a-position = Esa no es una posición de este juego.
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
