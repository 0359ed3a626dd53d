level-random = Zufall
level-random-description = „Zufall“ macht irgendeinen erlaubten Zug, ganz ohne Plan.
level-counter = Zähler
level-counter-description = „Zähler“ lässt möglichst eine gerade Gesamtzahl übrig.
level-casual = Locker
level-casual-description = „Locker“ macht in der Hälfte der Fälle einen Gewinnzug, sonst irgendeinen.
level-sharp = Schlau
level-sharp-description = „Schlau“ macht in neun von zehn Fällen einen Gewinnzug.
level-perfect = Perfekt
level-perfect-description = „Perfekt“ verpasst keinen Sieg und kämpft auch in verlorener Stellung weiter.

ready-one-or-two-rule = Ein Haufen. Der letzte Stein gewinnt.
ready-twenty-one = Einundzwanzig
ready-twenty-one-rule = Nimm 1 bis 3. Der letzte Stein verliert.
ready-race = Wettlauf zum Ziel
ready-race-rule = Leg ein Ziel fest, zähle weiter und komm zuerst an.
ready-marienbad = Marienbad
ready-marienbad-rule = Nim 1 3 5 7. Der letzte Stein verliert.
ready-three-four-five = Nim 3 4 5
ready-three-four-five-rule = Der letzte Stein gewinnt.

title-mixed = Gemischte Haufen
goal-race =
    { $rule ->
        [misere] Wer bis { $target } zählt, verliert.
       *[normal] Wer bis { $target } zählt, gewinnt.
    }

player-name =
    { $player ->
        [you] Du
        [computer] Der Computer
        [machine] Die Maschine
       *[other] Spieler { $player }
    }
player-wins =
    { $player ->
        [you] Du gewinnst
       *[other] { player-name } gewinnt
    }
phase-choosing = Wer fängt an?
phase-turn =
    { $player ->
        [you] Du bist am Zug
        [computer] Der Computer ist am Zug
        [machine] Die Maschine ist am Zug
       *[other] Spieler { $player } ist am Zug
    }
phase-won =
    { $player ->
        [you]
            { $loser ->
                [machine] Du gewinnst!
               *[computer] Du gewinnst. Der Computer verliert.
            }
        [machine] Die Maschine gewinnt.
        [computer] Der Computer gewinnt. Du verlierst.
        [B] Spieler B gewinnt. Spieler A verliert.
       *[A] Spieler A gewinnt. Spieler B verliert.
    }
phase-stopped = Nach 10.000 Zügen ohne Wertung beendet.
phase-unplayable = Diese Startstellung erlaubt keinen Zug.

parts-none = nichts
position-cut-short = { $sizes } und weitere
opening-in-words = { $count } Haufen: { $sizes }

action-no-selection = Wähle zuerst einen Haufen.
action-blank-quantity = Gib ein, wie viele du nehmen willst.
action-blank-start = Gib ein, wo es losgeht: Der Platz ganz links in der Reihe ist 1.
action-bad-start = Ab Platz: { $cause }
action-start-at-zero = Die Plätze werden ab 1 gezählt, von ganz links.
action-pile-has-no-move = Bei diesem Haufen ist kein Zug möglich.
action-opening-has-no-move = Aus dieser Startstellung ist in diesem Spiel kein Zug möglich.
action-game-over = Die Partie ist vorbei. Drücke auf „Neustart“ oder beginne eine neue Partie.
action-move-limit = Die Partie hat die Grenze von 10.000 Zügen erreicht.
action-line-limit =
    Die Partie hat die Grenze von 1.000 Varianten erreicht. Beginne eine neue, um mehr auszuprobieren.
action-computers-turn = Der Computer ist am Zug.
action-stale-reply = Der Zug des Computers war für eine andere Stellung gedacht.
action-starter-undecided = Wähle zuerst, wer anfängt.
action-starter-decided = Es steht schon fest, wer anfängt.
action-help-is-off = Die Hilfe ist aus, bis die Partie vorbei ist.
action-nothing-to-undo = Es gibt nichts zurückzunehmen.
action-nothing-to-redo = Es gibt nichts wiederherzustellen.
action-no-such-move = Diesen Zug gibt es in der Partie nicht.

link-bad-starter = Verwende you, computer oder ask.
link-bad-opponent = { $cause } Für zwei Menschen verwende human.
link-ready-differs = Dieses fertige Spiel lässt sich nicht mit den Zügen spielen, die „game“ angibt.
link-bad-id = Das ist keine ID einer Partie.
link-bad-move = Zug { $number }, „{ $text }“: { $cause }
link-bad-line = „{ $text }“ zweigt nicht von der Variante davor ab.
