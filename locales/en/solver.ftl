## Why there is no verdict

unsolved-too-large = This position is too large to search, and no misère quotient was found for it.
unsolved-beyond-range =
    No period is proved for this game, so its values are known only for heaps up to { $last }.
unsolved-stopped = The work was stopped before it reached an answer.

## Why the rules forbid a move

illegal-no-such-pile = There is no such pile.
illegal-empty-pile = That pile is empty.
illegal-nothing = Zero is not a move. Take at least one.
illegal-too-many = That is too many: the pile holds only { $size }.
illegal-quantity = This game does not allow taking { $take }.
illegal-past-the-end = That runs past the end of the row, which holds { $size }.
illegal-empties = Taking { $take } may not empty a pile in this game.
illegal-shortens = Taking { $take } may not just shorten a pile in this game.
illegal-splits = Taking { $take } may not split a row in this game.
illegal-wrong-end = This game takes from the right-hand end of a pile.
illegal-no-split = A move that takes nothing must split the row in two.
illegal-parts = This game does not allow leaving { $left } and { $right }.
illegal-heap-too-large = This game’s moves are worked out only for piles up to { $limit }.

## Why typed text was refused. $text is the part at fault, as it was typed.

text-blank = Type a number.
text-negative = “{ $text }” is negative. Use a whole number without a minus sign.
text-fraction = “{ $text }” is a fraction. Use a whole number.
text-grouped = “{ $text }” has a separator. Use a whole number, with nothing between its thousands.
text-not-digits = “{ $text }” is not a number in plain digits.
text-too-large = “{ $text }” is too large.
text-leading-zeros =
    “{ $text }” has leading zeros: is it part of the number before it, or a number of its own? Write
    thousands without separators.
text-no-heaps = Type at least one heap, such as 3 4 5.
text-too-many-heaps = That is { $count } heaps. The limit is 100.
text-heap-too-large = A heap of { $text } is too large. The limit is 1,000,000,000.
text-empty-set = The set is empty. Type at least one number, such as 1 3 4.
text-zero-member = The set cannot hold 0: a move must take something.
text-member-too-large = { $text } is too large for a set. The limit is 1,000,000.
text-too-many-members = The set has too many members. The limit is 1,000.
text-backward-range = The range “{ $text }” runs backwards. Put the smaller number first.
text-empty-code = Type an octal code, such as 0.137.
text-not-a-code =
    “{ $text }” is not an octal code. A code is 0 or 4, a point, and digits from 0 to 7, such as 0.137
    or 0.0(7).
text-not-octal = The digit { $digit } is not octal. Use digits from 0 to 7.
text-whole-part = Only 0 or 4 may stand before the point. A 4 allows a split that takes nothing.
text-all-zeros = The code is all zeros, so it allows no move.
text-code-too-long = The code has { $count } digits. The limit is 32.
text-unknown-game =
    “{ $text }” is not a game. Use nim, kayles, sub:1,2,3, octal:0.137 or take:square(k).
text-unknown-rule = “{ $text }” is not a rule. Use normal or misere.
text-unknown-level = “{ $text }” is not a level. Use random, counter, casual, sharp or perfect.
text-move-format = Write a move as pile-quantity, such as 2-1.
text-move-format-with-start = Write a move as pile-quantity-start, such as 0-2-1.
text-move-format-of-several-piles = Write a move as pile-quantity, such as 0-3, or as the piles that it leaves, such as 3x5.
text-no-repeat = Nothing repeats before the dots in “{ $text }”. Put what repeats in brackets, as in 0.0(7).

## Why the article's spaces were refused

spaces-empty = Type at least one space, such as 4x7 for four heaps of 0 to 7.
spaces-malformed = “{ $text }” is not a space. Write 4x7 for four heaps of 0 to 7.
spaces-heaps = “{ $text }”: a space has 1 to 10 heaps.
spaces-largest = “{ $text }”: the largest size is from 1 to 31.
spaces-too-many-positions = That is too many positions. The limit is 1,000,000 in all.
spaces-too-many = That is too many spaces. The limit is 20.

## Why a formula or a claim was refused. Each of these is the $cause of syntax-at, after its colon.

syntax-at = At character { $place }: { $cause }
syntax-too-long = this is too long. The limit is 500 characters.
syntax-too-long-spelled-out =
    this is too long once “and”, “or” and “not” are spelled out. The limit is 500 characters.
syntax-too-deep = this is nested too deeply. The limit is 32 levels.
syntax-unknown-word = “{ $word }” is not part of the language.
syntax-unknown-word-in-take = { syntax-unknown-word } Use n for the heap and k for what is taken.
syntax-unknown-word-in-split =
    { syntax-unknown-word } Use n for the heap, k for what is taken, and a and b for the parts.
syntax-unknown-word-in-conjecture = { syntax-unknown-word } Use n for one heap, or x and y for two piles.
syntax-unknown-word-in-family = { syntax-unknown-word } Use the letters a, b and c.
syntax-set-expected = a set is whole numbers in curly brackets, as in {"{"}1, 3, 4{"}"}.
syntax-two-numbers-expected = this needs two numbers or more in brackets, as in gcd(6, 9).
syntax-one-pile-among-several = this is about several piles. Use n for one pile, and x, y and z for several.
syntax-fraction = only whole numbers can be used.
syntax-ambiguous-separator =
    this could be a fraction or a whole number. Use a whole number, with nothing between its thousands.
syntax-number-too-large = this number is too large.
syntax-number-expected = this is true or false, but a number is needed here.
syntax-condition-expected =
    this is a number, but true or false is needed here. Compare it, as in { $example } = 4.
syntax-chained-comparison = the left side is already true or false. Join comparisons with and.
syntax-ambiguous-divisor = this can be read in two ways. Put brackets around what you divide by, or around the power.
syntax-ambiguous-mod =
    this can be read in two ways. For a remainder write %, as in { $example } % 3. For a congruence add
    brackets, as in { $example } = 1 (mod 3).
syntax-congruence-expected = a congruence has two sides and then its modulus, as in { $example } = 1 (mod 3).
syntax-unopened-bracket = this bracket closes nothing.
syntax-missing-closing-bracket = a closing { $bracket } is missing here.
syntax-missing-operator = an operator is missing before this, such as = or and.
syntax-missing-operand = something is missing here, such as { $example } or a number.
syntax-missing-call-brackets = brackets are needed here, as in even({ $example }).
syntax-missing-power-brackets = brackets are needed here, as in power(2, { $example }).
syntax-missing-second-argument = a second number is missing here, as in power(2, { $example }).
syntax-missing-comma = a comma is missing here.
syntax-overflow = this overflows. Numbers must stay below about 9 × 10¹⁸.
syntax-may-overflow =
    this can overflow on heaps up to { $heap }. Numbers must stay below about 9 × 10¹⁸.
syntax-missing-prefix = start with take:, split: or move:, as in take:square(k).
syntax-repeated-prefix = this kind of move stands twice. Join the two with or.

## Why a move or an opening of one of the other games is refused

illegal-pile-count =
    { $count ->
        [one] This game is played with { $count } pile.
       *[other] This game is played with exactly { $count } piles.
    }
illegal-mix-count = This mix has a game for each of { $count } piles, so it needs { $count } sizes.
illegal-too-many-piles = An opening of this game has at most { $limit } numbers.
illegal-rows-grow = In Chomp no row may be longer than the row before it. Put the longest row first.
illegal-total-too-large = In this game the piles may hold at most { $limit } pieces in all.
illegal-unequal-amounts = A move on both piles must take the same number from each.
illegal-whole-pile-first = The first move may not take the whole pile.
illegal-more-than-twice = That is more than twice what was just taken. Take at most { $most }.
illegal-too-many-touched =
    { $most ->
        [one] A move may take from only { $most } pile.
       *[other] A move may take from at most { $most } piles.
    }
illegal-not-a-multiple = Take a multiple of { $size } from the larger pile.
illegal-total-must-fall = A move must leave fewer counters in all.
illegal-not-a-move = This game’s rule does not allow that move.
illegal-not-a-position = That is not a position of this game.
illegal-not-a-sum = In this game the piles are not separate, so it cannot be mixed or used here.
unsolved-too-many-positions = This game has more than { $limit } positions, which is too many to search.
text-moore-piles = “{ $text }” is not a number of piles for Moore’s Nim. Use 1 to 20, as in moore:2.
syntax-unknown-word-in-move =
    “{ $word }” is not part of the language. Use x, y and z for the piles before a move, and a, b and c
    for the piles after it.
syntax-too-costly = this takes too long to work out for every move. Test only numbers below a million with prime.
