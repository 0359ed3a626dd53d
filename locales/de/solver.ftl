unsolved-too-large = Diese Stellung ist zu groß für eine Suche, und es wurde kein Misère-Quotient für sie gefunden.
unsolved-beyond-range =
    Für dieses Spiel ist keine Periode bewiesen. Darum sind seine Werte nur für Haufen bis { $last } bekannt.
unsolved-stopped = Die Berechnung wurde angehalten, bevor sie eine Antwort hatte.

illegal-no-such-pile = Diesen Haufen gibt es nicht.
illegal-empty-pile = Dieser Haufen ist leer.
illegal-nothing = Null ist kein Zug. Nimm mindestens 1.
illegal-too-many = Das sind zu viele: Der Haufen hat nur { $size }.
illegal-quantity = In diesem Spiel darf man nicht { $take } nehmen.
illegal-past-the-end = Das geht über das Ende der Reihe hinaus. Sie hat nur { $size }.
illegal-empties = Wer in diesem Spiel { $take } nimmt, darf damit keinen Haufen leeren.
illegal-shortens = Wer in diesem Spiel { $take } nimmt, darf einen Haufen damit nicht bloß kürzen.
illegal-splits = Wer in diesem Spiel { $take } nimmt, darf damit keine Reihe zerlegen.
illegal-wrong-end = In diesem Spiel nimmt man vom rechten Ende eines Haufens.
illegal-no-split = Ein Zug, der nichts nimmt, muss die Reihe in zwei zerlegen.
illegal-parts = In diesem Spiel darf man nicht { $left } und { $right } übrig lassen.
illegal-heap-too-large = Die Züge dieses Spiels werden nur für Haufen bis { $limit } berechnet.

text-blank = Gib eine Zahl ein.
text-negative = „{ $text }“ ist negativ. Verwende eine ganze Zahl ohne Minuszeichen.
text-fraction = „{ $text }“ ist eine Bruchzahl. Verwende eine ganze Zahl.
text-grouped = „{ $text }“ enthält ein Trennzeichen. Verwende eine ganze Zahl ohne Zeichen zwischen den Tausendern.
text-not-digits = „{ $text }“ ist keine Zahl aus einfachen Ziffern.
text-too-large = „{ $text }“ ist zu groß.
text-leading-zeros =
    „{ $text }“ beginnt mit Nullen: Gehört das zur Zahl davor, oder ist es eine eigene Zahl? Schreibe
    Tausender ohne Trennzeichen.
text-no-heaps = Gib mindestens einen Haufen ein, etwa 3 4 5.
text-too-many-heaps = Das sind { $count } Haufen. Die Grenze liegt bei 100.
text-heap-too-large = Ein Haufen mit { $text } ist zu groß. Die Grenze liegt bei 1.000.000.000.
text-empty-set = Die Menge ist leer. Gib mindestens eine Zahl ein, etwa 1 3 4.
text-zero-member = Die Menge darf keine 0 enthalten: Ein Zug muss etwas nehmen.
text-member-too-large = { $text } ist zu groß für eine Menge. Die Grenze liegt bei 1.000.000.
text-too-many-members = Die Menge enthält zu viele Zahlen. Die Grenze liegt bei 1.000.
text-backward-range = Die Spanne „{ $text }“ läuft rückwärts. Schreibe die kleinere Zahl zuerst.
text-empty-code = Gib einen Oktalcode ein, etwa 0.137.
text-not-a-code =
    „{ $text }“ ist kein Oktalcode. Ein Code besteht aus 0 oder 4, einem Punkt und Ziffern von 0 bis 7, etwa
    0.137 oder 0.0(7).
text-not-octal = { $digit } ist keine Oktalziffer. Verwende Ziffern von 0 bis 7.
text-whole-part = Vor dem Punkt darf nur 0 oder 4 stehen. Eine 4 erlaubt, zu zerlegen, ohne etwas zu nehmen.
text-all-zeros = Der Code besteht nur aus Nullen und erlaubt darum keinen Zug.
text-code-too-long = Der Code hat { $count } Ziffern. Die Grenze liegt bei 32.
text-unknown-game =
    „{ $text }“ ist kein Spiel. Verwende nim, kayles, sub:1,2,3, octal:0.137 oder take:square(k).
text-unknown-rule = „{ $text }“ ist keine Regel. Verwende normal oder misere.
text-unknown-level = „{ $text }“ ist kein Level. Verwende random, counter, casual, sharp oder perfect.
text-move-format = Schreibe einen Zug als Haufen-Anzahl, etwa 2-1.
text-move-format-with-start = Schreibe einen Zug als Haufen-Anzahl-Platz, etwa 0-2-1.
text-move-format-of-several-piles =
    Schreibe einen Zug als Haufen-Anzahl, etwa 0-3, oder als die Haufen, die übrig bleiben, etwa 3x5.
text-no-repeat =
    Vor den Punkten in „{ $text }“ wiederholt sich nichts. Setze das, was sich wiederholt, in Klammern, wie
    in 0.0(7).

spaces-empty = Gib mindestens einen Bereich ein, etwa 4x7 für vier Haufen von 0 bis 7.
spaces-malformed = „{ $text }“ ist kein Bereich. Schreibe 4x7 für vier Haufen von 0 bis 7.
spaces-heaps = „{ $text }“: Ein Bereich hat 1 bis 10 Haufen.
spaces-largest = „{ $text }“: Die Höchstgröße muss eine Zahl von 1 bis 31 sein.
spaces-too-many-positions = Das sind zu viele Stellungen. Die Grenze liegt bei insgesamt 1.000.000.
spaces-too-many = Das sind zu viele Bereiche. Die Grenze liegt bei 20.

syntax-at = Bei Zeichen { $place }: { $cause }
syntax-too-long = Das ist zu lang. Die Grenze liegt bei 500 Zeichen.
syntax-too-long-spelled-out =
    Das ist zu lang, wenn „and“, „or“ und „not“ ausgeschrieben werden. Die Grenze liegt bei 500 Zeichen.
syntax-too-deep = Das ist zu tief verschachtelt. Die Grenze liegt bei 32 Ebenen.
syntax-unknown-word = „{ $word }“ gehört nicht zur Formelsprache.
syntax-unknown-word-in-take = { syntax-unknown-word } Verwende n für den Haufen und k für das, was man nimmt.
syntax-unknown-word-in-split =
    { syntax-unknown-word } Verwende n für den Haufen, k für das, was man nimmt, und a und b für die Teile.
syntax-unknown-word-in-conjecture = { syntax-unknown-word } Verwende n für einen Haufen oder x und y für zwei.
syntax-unknown-word-in-family = { syntax-unknown-word } Verwende die Buchstaben a, b und c.
syntax-set-expected = Eine Menge besteht aus ganzen Zahlen in geschweiften Klammern, etwa {"{"}1, 3, 4{"}"}.
syntax-two-numbers-expected = Hier müssen mindestens zwei Zahlen in Klammern stehen, wie in gcd(6, 9).
syntax-one-pile-among-several = Hier geht es um mehrere Haufen. Verwende n für einen und x, y und z für mehrere.
syntax-fraction = Nur ganze Zahlen sind erlaubt.
syntax-ambiguous-separator =
    Das kann ein Bruch oder eine ganze Zahl sein. Schreibe eine ganze Zahl, ohne Trennzeichen.
syntax-number-too-large = Diese Zahl ist zu groß.
syntax-number-expected = Das ist wahr oder falsch, aber hier wird eine Zahl gebraucht.
syntax-condition-expected =
    Das ist eine Zahl, aber hier wird wahr oder falsch gebraucht. Vergleiche sie, wie in { $example } = 4.
syntax-chained-comparison = Die linke Seite ist schon wahr oder falsch. Verbinde Vergleiche mit „and“.
syntax-ambiguous-divisor = Das lässt sich auf zwei Arten lesen. Setze Klammern um den Divisor oder um die Potenz.
syntax-ambiguous-mod =
    Das lässt sich auf zwei Arten lesen. Schreibe % für einen Rest, wie in { $example } % 3. Setze Klammern
    für eine Kongruenz, wie in { $example } = 1 (mod 3).
syntax-congruence-expected = Eine Kongruenz hat zwei Seiten und dann ihren Modul, wie in { $example } = 1 (mod 3).
syntax-unopened-bracket = Diese Klammer schließt nichts.
syntax-missing-closing-bracket = Hier fehlt die schließende Klammer { $bracket }.
syntax-missing-operator = Davor fehlt ein Operator, etwa = oder „and“.
syntax-missing-operand = Hier fehlt etwas, etwa { $example } oder eine Zahl.
syntax-missing-call-brackets = Hier müssen Klammern stehen, wie in even({ $example }).
syntax-missing-power-brackets = Hier müssen Klammern stehen, wie in power(2, { $example }).
syntax-missing-second-argument = Hier fehlt eine zweite Zahl, wie in power(2, { $example }).
syntax-missing-comma = Hier fehlt ein Komma.
syntax-overflow = Das Ergebnis wird zu groß. Zahlen müssen unter etwa 9 × 10¹⁸ bleiben.
syntax-may-overflow =
    Bei Haufen bis { $heap } kann das Ergebnis zu groß werden. Zahlen müssen unter etwa 9 × 10¹⁸ bleiben.
syntax-missing-prefix = Beginne mit take:, split: oder move:, wie in take:square(k).
syntax-repeated-prefix = Diese Art von Zug kommt zweimal vor. Verbinde beide mit „or“.

illegal-pile-count =
    { $count ->
        [one] Dieses Spiel spielt man mit { $count } Haufen.
       *[other] Dieses Spiel spielt man mit genau { $count } Haufen.
    }
illegal-mix-count = Dieser Mix hat Spiele für { $count } Haufen und braucht darum { $count } Größen.
illegal-too-many-piles = Eine Startstellung dieses Spiels hat höchstens { $limit } Zahlen.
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
illegal-not-a-position = Das ist keine Stellung dieses Spiels.
illegal-not-a-sum =
    In diesem Spiel sind die Haufen verbunden. Darum lässt es sich weder mischen noch hier verwenden.
unsolved-too-many-positions = Dieses Spiel hat mehr als { $limit } Stellungen. Das sind zu viele für eine Suche.
text-moore-piles = „{ $text }“ ist keine Haufenzahl für Moores Nim. Verwende 1 bis 20, etwa moore:2.
syntax-unknown-word-in-move =
    „{ $word }“ gehört nicht zur Formelsprache. Verwende x, y und z für die Haufen vor einem Zug und a, b
    und c für die Haufen danach.
syntax-too-costly = Das für jeden Zug zu berechnen, dauert zu lange. Teste mit prime nur Zahlen unter einer Million.
