level-random = Azar
level-random-description = Azar hace cualquier jugada permitida, sin ningún plan.
level-counter = Contador
level-counter-description = Contador deja un total par siempre que puede.
level-casual = Relajado
level-casual-description = Relajado hace una jugada ganadora la mitad de las veces; si no, juega al azar.
level-sharp = Astuto
level-sharp-description = Astuto hace una jugada ganadora nueve de cada diez veces.
level-perfect = Perfecto
level-perfect-description = Perfecto nunca deja escapar una victoria, y si va perdiendo, no se rinde.

ready-one-or-two-rule = Un montón. La última ficha gana.
ready-twenty-one = Veintiuno
ready-twenty-one-rule = Quita de 1 a 3. La última ficha pierde.
ready-race = Carrera a la meta
ready-race-rule = Elige una meta, ve contando y llega antes que tu rival.
ready-marienbad = Marienbad
ready-marienbad-rule = Nim 1 3 5 7. La última ficha pierde.
ready-three-four-five = Nim 3 4 5
ready-three-four-five-rule = La última ficha gana.

title-mixed = Mezcla de juegos
goal-race =
    { $rule ->
        [misere] Quien llega a { $target } pierde.
       *[normal] Quien llega a { $target } gana.
    }

player-name =
    { $player ->
        [you] Tú
        [computer] La computadora
        [machine] La máquina
       *[other] El jugador { $player }
    }
player-wins =
    { $player ->
        [you] Tú ganas
       *[other] { player-name } gana
    }
phase-choosing = ¿Quién empieza?
phase-turn =
    { $player ->
        [you] Te toca
        [computer] Juega la computadora
        [machine] Juega la máquina
       *[other] Turno del jugador { $player }
    }
phase-won =
    { $player ->
        [you]
            { $loser ->
                [machine] ¡Ganas tú!
               *[computer] Ganaste. La computadora perdió.
            }
        [machine] Gana la máquina.
        [computer] La computadora ganó. Perdiste.
        [B] Ganó el jugador B. Perdió el A.
       *[A] Ganó el jugador A. Perdió el B.
    }
phase-stopped = Detenida, sin resultado, a las 10.000 jugadas.
phase-unplayable = Esta posición inicial no tiene jugadas.

parts-none = nada
position-cut-short = { $sizes } y más
opening-in-words =
    { $count ->
        [one] { $count } montón: { $sizes }
       *[other] { $count } montones: { $sizes }
    }

action-no-selection = Primero elige un montón.
action-blank-quantity = Escribe cuánto quieres quitar.
action-blank-start = Escribe dónde empezar: el primer lugar de la fila, por la izquierda, es el 1.
action-bad-start = Desde: { $cause }
action-start-at-zero = Los lugares se cuentan desde el 1, que es el primero por la izquierda.
action-pile-has-no-move = En ese montón no se puede hacer ninguna jugada.
action-opening-has-no-move = En este juego, esa posición inicial no tiene ninguna jugada.
action-game-over = La partida terminó. Reiníciala o empieza una nueva.
action-move-limit = La partida llegó al límite de 10.000 jugadas.
action-line-limit = La partida llegó al límite de 1.000 variantes. Empieza una nueva para probar más.
action-computers-turn = Le toca a la computadora.
action-stale-reply = La jugada de la computadora era para otra posición.
action-starter-undecided = Primero elige quién empieza.
action-starter-decided = Ya está decidido quién empieza.
action-help-is-off = No hay ayuda hasta que termine la partida.
action-nothing-to-undo = No hay nada que deshacer.
action-nothing-to-redo = No hay nada que rehacer.
action-no-such-move = Esa jugada no existe en la partida.

link-bad-starter = Usa you, computer o ask.
link-bad-opponent = { $cause } Para dos personas, usa human.
link-ready-differs = Ese juego preparado no se puede jugar con las jugadas que indica «game».
link-bad-id = No es el identificador de una partida.
link-bad-move = Jugada { $number }, «{ $text }»: { $cause }
link-bad-line = «{ $text }» no sale de la variante anterior.
