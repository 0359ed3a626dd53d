game-wythoff = Wythoffs Spiel
game-wythoff-rule = Nimm beliebig viele von einem Haufen oder gleich viele von beiden.
game-fibonacci = Fibonacci-Nim
game-fibonacci-rule =
    Nimm zuerst beliebig viele, aber nicht alle. Danach höchstens doppelt so viele wie im Zug davor.
game-staircase = Treppen-Nim
game-staircase-rule = Schiebe beliebig viele Steine eine Stufe tiefer oder von der untersten Stufe herunter.
game-moore = Moores Nim
game-moore-rule =
    { $most ->
        [one] Nimm beliebig viele von { $most } Haufen.
       *[other] Nimm beliebig viele von bis zu { $most } Haufen auf einmal.
    }
game-moore-with = Moores Nim, bis zu { $most } Haufen
game-euclid = Euklids Spiel
game-euclid-rule = Nimm vom größeren Haufen ein Vielfaches des kleineren. Ist einer leer, endet die Partie.
game-chomp = Chomp
game-chomp-rule = Iss ein Stück und dazu alle Stücke darunter und rechts davon.
rule-move-formula =
    { $piles ->
        [2] Mach aus den Haufen x, y die Haufen a, b mit kleinerer Gesamtzahl, wenn { $condition } gilt.
       *[3] Mach aus den Haufen x, y, z die Haufen a, b, c mit kleinerer Gesamtzahl, wenn { $condition } gilt.
    }
rule-poison = Wer die vergiftete Ecke isst, verliert.
rule-most-to-take = Jetzt darf man höchstens { $most } nehmen.
example-move = Aus zwei Haufen x, y wird a, b. Mit z oder c sind es drei.

step-name = Stufe { $pile }
row-name = Reihe { $pile }
axis-name =
    { $pile ->
        [0] Rechts
       *[other] Hoch
    }
cell-cut = Wähle { $take } von Haufen { $pile }
cell-idle =
    { $is_full ->
        [yes] Stück { $place } von Haufen { $pile }
       *[no] Leerer Platz { $place } von Haufen { $pile }
    }
cell-poison = { $label }, vergiftet
cell-square =
    Feld { $x }, { $y }{ $is_here ->
        [yes] , mit der Figur
       *[no] {""}
    }{ $loses ->
        [yes] , verliert
       *[no] {""}
    }
show-grid = Gitter
show-piles = Haufen
form-leave = Rest in { $pile }
form-joint-help =
    Wähle einen Haufen und gib seine Zahl ein. Darf ein Zug mehrere Haufen ändern, mach das für jeden.
prompt-confirm = { move-instruction }? Bestätige mit „Nehmen“.
prompt-build = Wähle Steine in einem oder mehreren Haufen und drücke auf „Nehmen“.
prompt-square = Wähle ein umrandetes Feld, um dorthin zu ziehen.
prompt-step = Wähle einen Stein. Er und alle rechts davon rutschen eine Stufe tiefer.
prompt-bite = Wähle ein Stück, um es zu essen.

illegal-pile-count =
    { $count ->
        [one] Dieses Spiel spielt man mit { $count } Haufen.
       *[other] Dieses Spiel spielt man mit genau { $count } Haufen.
    }
illegal-too-many-piles = Dieses Spiel spielt man mit höchstens { $limit } Haufen.
illegal-rows-grow = Bei Chomp darf keine Reihe länger sein als die davor. Fang mit der längsten Reihe an.
illegal-total-too-large = In diesem Spiel dürfen die Haufen zusammen höchstens { $limit } Stücke haben.
illegal-unequal-amounts = Wer von beiden Haufen nimmt, muss von jedem gleich viele nehmen.
illegal-whole-pile-first = Der erste Zug darf nicht den ganzen Haufen nehmen.
illegal-more-than-twice = Das ist mehr als doppelt so viel wie im Zug davor. Nimm höchstens { $most }.
illegal-too-many-touched =
    { $most ->
        [one] Ein Zug darf nur von { $most } Haufen nehmen.
       *[other] Ein Zug darf von höchstens { $most } Haufen nehmen.
    }
illegal-not-a-multiple = Nimm vom größeren Haufen ein Vielfaches von { $size }.
illegal-total-must-fall = Nach einem Zug müssen insgesamt weniger Steine da sein.
illegal-not-a-move = Die Regel dieses Spiels erlaubt diesen Zug nicht.
illegal-not-a-sum =
    In diesem Spiel sind die Haufen verbunden. Darum lässt es sich weder mischen noch hier verwenden.
unsolved-too-many-positions = Dieses Spiel hat mehr als { $limit } Stellungen. Das sind zu viele für eine Suche.
text-moore-piles = „{ $text }“ ist keine Haufenzahl für Moores Nim. Verwende 1 bis 20, etwa moore:2.
syntax-unknown-word-in-move =
    „{ $word }“ gehört nicht zur Formelsprache. Verwende x, y und z für die Haufen vor einem Zug und a, b
    und c für die Haufen danach.
syntax-too-costly = Das für jeden Zug zu berechnen, dauert zu lange. Teste mit prime nur Zahlen unter einer Million.

wythoff-summary =
    { $loses ->
        [yes] Diese Haufen liegen auf einer goldenen Linie.
       *[no] Beim Unterschied { $difference } verlieren die Haufen { $pair }, nicht diese hier.
    }
wythoff-ending = Nahe der Ecke verlieren im Misère-Spiel nur 0 und 1 sowie 2 und 2.
wythoff-explanation =
    Für jeden Unterschied zwischen den Haufen verliert genau ein Paar: 3 und 5, 4 und 7, 6 und 10 und so
    weiter. Der größere ist etwa 1,618-mal so groß wie der kleinere. Das ist der Goldene
    Schnitt.{ $is_misere ->
        [yes] {" "}Das Misère-Spiel ist nur anders, solange kein Haufen größer als 2 ist.
       *[no] {""}
    }
wythoff-hint =
    { $is_misere ->
        [yes] Lass 0 und 1 übrig, 2 und 2 oder ein Paar auf einer goldenen Linie, etwa 3 und 5 oder 4 und 7.
       *[no] Lass nichts übrig oder ein Paar auf einer goldenen Linie, etwa 1 und 2, 3 und 5 oder 4 und 7.
    }
golden-spoken = Ein Diagramm der beiden goldenen Linien, mit einem Ring bei { $x } nach rechts und { $y } nach oben.
golden-caption =
    { $is_wythoff ->
        [yes]
            Haufen 0 läuft nach rechts, Haufen 1 nach oben. Die Verlustpaare folgen den beiden Linien. Der
            Ring ist diese Stellung.
       *[no]
            Haufen 0 läuft nach rechts, Haufen 1 nach oben. Ungleiche Haufen zwischen den beiden Linien
            verlieren. Der Ring ist diese Stellung.
    }

fibonacci-summary =
    { $loses ->
        [yes] Das kleinste Bündel ist { $least }, aber man darf nur { $most } nehmen.
       *[no] Das kleinste Bündel ist { $least }, und man darf es nehmen.
    }
fibonacci-last-counter = Nur noch der letzte Stein ist übrig.
fibonacci-explanation =
    { $is_misere ->
        [yes] Leg den letzten Stein beiseite und packe den Rest in Fibonacci-Bündel, das größte zuerst: { $sum }.
       *[no] Packe den Haufen in Fibonacci-Bündel, das größte zuerst: { $sum }.
    } Wer das kleinste Bündel nehmen darf, gewinnt, denn das nächste ist mehr als doppelt so groß.
fibonacci-hint =
    { $is_misere ->
        [yes] Leg einen Stein beiseite. Packe den Rest in Fibonacci-Bündel und nimm das kleinste.
       *[no] Packe den Haufen in Bündel zu 1, 2, 3, 5, 8, 13 und so weiter, das größte zuerst. Nimm das kleinste.
    }
fibonacci-bundles = Die Fibonacci-Bündel des Haufens

staircase-summary =
    { $loses ->
        [yes] Auf den Stufen, die zählen, hat jedes Bündel einen Partner.
       *[no] Auf den Stufen, die zählen, ist ein Bündel ohne Partner.
    }
staircase-ending =
    { $loses ->
        [yes] Auf den Stufen, die zählen, liegt eine ungerade Anzahl einzelner Steine.
       *[no] Auf den Stufen, die zählen, liegt eine gerade Anzahl einzelner Steine.
    }
staircase-explanation =
    Nur die Stufen 0, 2, 4 und so weiter zählen, denn Steine, die dorthin geschoben werden, kann man sofort
    weiterschieben. Auf diesen Stufen spielt man wie bei Nim, hier mit { $sizes }.
staircase-hint =
    { $is_misere ->
        [yes] Spiele Misère-Nim auf den Stufen 0, 2, 4 und so weiter. Du darfst auch Steine dorthin schieben.
       *[no] Spiele Nim auf den Stufen 0, 2, 4 und so weiter. Du darfst auch Steine dorthin schieben.
    }

moore-summary =
    { $loses ->
        [yes] Die Summe jeder Spalte ist ein Vielfaches von { $modulus }.
       *[no] In mindestens einer Spalte ist die Summe kein Vielfaches von { $modulus }.
    }
moore-ending =
    { $loses ->
        [yes] Die Anzahl einzelner Steine ist um 1 größer als ein Vielfaches von { $modulus }.
       *[no] Die Anzahl einzelner Steine ist nicht um 1 größer als ein Vielfaches von { $modulus }.
    }
moore-explanation =
    Packe jeden Haufen in Bündel zu 1, 2, 4 und so weiter. Ein Zug ändert eine Spalte um höchstens
    { $most }. Darum gleichen sich die Bündel in { $modulus }er-Gruppen aus.
moore-hint =
    { $is_misere ->
        [yes]
            Bring die Anzahl der Bündel in jeder Spalte auf ein Vielfaches von { $modulus }. Blieben nur
            einzelne Steine, lass 1 mehr als ein Vielfaches von { $modulus } übrig.
       *[no] Bring die Anzahl der Bündel in jeder Spalte auf ein Vielfaches von { $modulus }.
    }
columns-caption =
    Eine 1 ist ein Bündel in der Größe ihrer Spalte. Ein Haken zeigt, dass die Summe ein Vielfaches von
    { $modulus } ist.
columns-sum = Summe

euclid-summary =
    { $loses ->
        [yes] Der größere Haufen ist weniger als 1,618…-mal so groß wie der kleinere.
       *[no] Der größere Haufen ist mehr als 1,618…-mal so groß wie der kleinere.
    }
euclid-equal =
    { $loses ->
        [yes] Die Haufen sind gleich groß. Der einzige Zug beendet also die Partie und verliert.
       *[no] Die Haufen sind gleich groß. Der einzige Zug beendet also die Partie und gewinnt.
    }
euclid-explanation =
    Teile den größeren Haufen durch den kleineren. Liegt das Verhältnis unter dem Goldenen Schnitt 1,618…,
    gibt es nur einen Zug, und danach liegt es darüber.
euclid-hint =
    { $is_misere ->
        [yes]
            Lass zwei Haufen übrig, von denen der größere weniger als 1,618-mal so groß ist wie der
            kleinere. Sie dürfen gleich groß sein.
       *[no]
            Leere einen Haufen, wenn du kannst. Sonst sorge dafür, dass der größere weniger als 1,618-mal
            so groß ist wie der kleinere.
    }

chomp-normal = Nichts ist vergiftet. Wer die ganze Tafel isst, gewinnt also.
chomp-explanation =
    Niemand kennt eine Gewinnregel für Chomp. Für diese Antwort wurden alle Formen durchsucht, die beim
    Abbeißen aus der Tafel entstehen können.
formula-explanation = Für diese Antwort wurden alle Stellungen mit kleinerer Gesamtzahl durchsucht.
search-hint =
    Hier ist keine Gewinnregel bekannt, nur eine Suche findet den Zug. Drücke noch mal auf „Tipp“, um ihn
    zu sehen.
joint-hint-reason = Dann bleibt eine Verluststellung übrig.
winning-more = Es gibt noch mehr.

grid-title = Gewinn und Verlust
grid-none =
    Das Labor zeichnet ein Gitter nur für Spiele, die immer zwei oder drei Haufen haben. Spiele dieses
    Spiel, um es zu untersuchen.
grid-size = Haufen bis
grid-third = Dritter Haufen
grid-values = Grundy-Werte zeigen
grid-values-limit = Grundy-Werte werden für Haufen bis 64 gezeigt.
grid-key-html =
    Der erste Haufen läuft nach rechts, der zweite nach oben. { $rule ->
        [misere] Im Misère-Spiel
       *[normal] Im Normalspiel
    } verliert, wer am Zug ist, auf einem solchen Feld: <span class="losing-square"></span>
grid-spoken = Die Verlustfelder für Haufen von 0 bis { $last }. Sie sind unter „Verlustpaare“ aufgelistet.
grid-pairs-title = Verlustpaare
grid-pairs =
    { $count ->
        [one] Mit Haufen bis { $last } verliert der Spieler am Zug bei { $count } Paar.
       *[other] Mit Haufen bis { $last } verliert der Spieler am Zug bei { $count } Paaren.
    }{ $is_symmetric ->
        [yes] {" "}Jedes Paar verliert auch andersherum.
       *[no] {""}
    }
grid-no-move =
    Diese Formel erlaubt bei einer Gesamtzahl bis { $last } nie einen Zug. Ein Zug muss auch die Gesamtzahl
    verkleinern.
grid-position = Stellung
grid-looked-up =
    { $loses ->
        [yes] Bei den Haufen { $piles } verliert, wer am Zug ist.
       *[no] Bei den Haufen { $piles } gewinnt, wer am Zug ist.
    }

strip-two-piles = Zwei Haufen, als Gitter
strip-grid-help =
    Du bist am Zug, mit zwei Haufen dieser Größen. Gewinnst oder verlierst du? Drücke auf ein Feld, um es
    zu ändern.
strip-no-grid =
    Für dieses Spiel gibt es keinen Streifen und kein Gitter zum Färben. Probier Wythoffs Spiel oder
    Euklids Spiel.
strip-square-wins = { $tile } gewinnt: Lass { $leaves } übrig, dann verliert dein Gegner.
link-bad-grid-end = Ein Gitter endet bei einer Größe von 1 bis { $limit }.
key-leave = Lass { $options } übrig.
