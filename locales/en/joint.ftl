# The games that are not sums of separate piles. $loses says whether the player to move loses.

## Names and rules

game-wythoff = Wythoff’s game
game-wythoff-rule = Take any number from one pile, or the same number from both.
game-fibonacci = Fibonacci Nim
game-fibonacci-rule = First take any number but all. Then take at most twice what was just taken.
game-staircase = Staircase Nim
game-staircase-rule = Move any number of counters down one step, or off the lowest step.
game-moore = Moore’s Nim
game-moore-rule =
    { $most ->
        [one] Take any number from { $most } pile.
       *[other] Take any numbers from up to { $most } piles at once.
    }
game-moore-with = Moore’s Nim, up to { $most } piles
game-euclid = Euclid’s game
game-euclid-rule = Take a multiple of the smaller pile from the larger. An empty pile ends the game.
game-chomp = Chomp
game-chomp-rule = Eat a square, and the whole block below it and to its right.
rule-move-formula =
    { $piles ->
        [2] Go from piles x, y to piles a, b with a smaller total, when { $condition }.
       *[3] Go from piles x, y, z to piles a, b, c with a smaller total, when { $condition }.
    }
rule-poison = Whoever eats the poisoned corner loses.
rule-most-to-take = Up to { $most } may be taken now.
example-move = Two piles go from x, y to a, b. Name z or c for three.

## The board

step-name = Step { $pile }
row-name = Row { $pile }
axis-name =
    { $pile ->
        [0] Across
       *[other] Up
    }
cell-cut = Choose { $take } from pile { $pile }
cell-idle =
    { $is_full ->
        [yes] Piece { $place } of pile { $pile }
       *[no] Empty place { $place } of pile { $pile }
    }
cell-poison = { $label }, poisoned
cell-square =
    Square { $x }, { $y }{ $is_here ->
        [yes] , with the piece
       *[no] {""}
    }{ $loses ->
        [yes] , losing
       *[no] {""}
    }
show-grid = Grid
show-piles = Piles
form-leave = Leave in { $pile }
form-joint-help = Choose a pile and type its number. Where a move may touch several piles, do so for each.
prompt-confirm = { move-instruction }? Press Remove to confirm.
prompt-build = Pick counters in one pile or more, then press Remove.
prompt-square = Pick an outlined square to move there.
prompt-step = Pick a counter to move it, and all to its right, down a step.
prompt-bite = Pick a square to eat it.

## Why a move or an opening is refused

illegal-pile-count =
    { $count ->
        [one] This game is played with { $count } pile.
       *[other] This game is played with exactly { $count } piles.
    }
illegal-too-many-piles = This game is played with at most { $limit } piles.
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
illegal-not-a-sum = In this game the piles are not separate, so it cannot be mixed or used here.
unsolved-too-many-positions = This game has more than { $limit } positions, which is too many to search.
text-moore-piles = “{ $text }” is not a number of piles for Moore’s Nim. Use 1 to 20, as in moore:2.
syntax-unknown-word-in-move =
    “{ $word }” is not part of the language. Use x, y and z for the piles before a move, and a, b and c
    for the piles after it.
syntax-too-costly = this takes too long to work out for every move. Test only numbers below a million with prime.

## The lens

wythoff-summary =
    { $loses ->
        [yes] These piles lie on a golden line.
       *[no] The losing piles that differ by { $difference } are { $pair }, not these.
    }
wythoff-ending = Near the corner, misère play loses only on 0 and 1, and on 2 and 2.
wythoff-explanation =
    For each difference between the piles, just one pair loses: 3 and 5, 4 and 7, 6 and 10, and so on. The
    larger is about 1.618 times the smaller, which is the golden ratio.{ $is_misere ->
        [yes] {" "}Misère play differs only while both piles are 2 or less.
       *[no] {""}
    }
wythoff-hint =
    { $is_misere ->
        [yes] Leave 0 and 1, or 2 and 2, or a pair on a golden line, such as 3 and 5, or 4 and 7.
       *[no] Leave nothing, or a pair on a golden line, such as 1 and 2, 3 and 5, or 4 and 7.
    }
golden-spoken = A plot of the two golden lines, with a ring at { $x } across and { $y } up.
golden-caption =
    { $is_wythoff ->
        [yes] Pile 0 runs across, and pile 1 up. The losing pairs follow the two lines. The ring is this position.
       *[no] Pile 0 runs across, and pile 1 up. Unequal piles between the two lines lose. The ring is this position.
    }

fibonacci-summary =
    { $loses ->
        [yes] The smallest bundle is { $least }, but only { $most } may be taken.
       *[no] The smallest bundle is { $least }, and it may be taken.
    }
fibonacci-last-counter = Only the last counter is left.
fibonacci-explanation =
    { $is_misere ->
        [yes] Set the last counter aside, and tie the rest into Fibonacci bundles, biggest first: { $sum }.
       *[no] Tie the pile into Fibonacci bundles, biggest first: { $sum }.
    } Whoever may take the smallest bundle wins, because the next one is more than twice as big.
fibonacci-hint =
    { $is_misere ->
        [yes] Set one counter aside. Tie the rest into Fibonacci bundles, and take the smallest.
       *[no] Tie the pile into bundles of 1, 2, 3, 5, 8, 13 and so on, biggest first. Take the smallest.
    }
fibonacci-bundles = The pile’s Fibonacci bundles

staircase-summary =
    { $loses ->
        [yes] On the steps that count, every bundle has a partner.
       *[no] On the steps that count, a bundle has no partner.
    }
staircase-ending =
    { $loses ->
        [yes] The steps that count hold an odd number of single counters.
       *[no] The steps that count hold an even number of single counters.
    }
staircase-explanation =
    Only steps 0, 2, 4 and so on count, because counters that are moved onto one of them can be moved on
    at once. Those steps hold { $sizes }, and play like Nim.
staircase-hint =
    { $is_misere ->
        [yes] Play misère Nim on steps 0, 2, 4 and so on. You may also move counters onto them.
       *[no] Play Nim on steps 0, 2, 4 and so on. You may also move counters onto them.
    }

moore-summary =
    { $loses ->
        [yes] Every column adds up to a multiple of { $modulus }.
       *[no] Some column does not add up to a multiple of { $modulus }.
    }
moore-ending =
    { $loses ->
        [yes] The number of single counters is 1 more than a multiple of { $modulus }.
       *[no] The number of single counters is not 1 more than a multiple of { $modulus }.
    }
moore-explanation =
    Tie each pile into bundles of 1, 2, 4 and so on. A move changes a column by at most { $most }, so
    bundles balance in groups of { $modulus }.
moore-hint =
    { $is_misere ->
        [yes]
            Make each column of bundles a multiple of { $modulus }. If only single counters would stay,
            leave 1 more than a multiple of { $modulus }.
       *[no] Make each column of bundles add up to a multiple of { $modulus }.
    }
columns-caption = A 1 is a bundle of its column’s size. A tick marks a sum that is a multiple of { $modulus }.
columns-sum = Sum

euclid-summary =
    { $loses ->
        [yes] The larger pile is less than 1.618… times the smaller.
       *[no] The larger pile is more than 1.618… times the smaller.
    }
euclid-equal =
    { $loses ->
        [yes] The piles are equal, so the only move ends the game and loses.
       *[no] The piles are equal, so the only move ends the game and wins.
    }
euclid-explanation =
    Divide the larger pile by the smaller. Below the golden ratio, 1.618…, there is only one move, and it
    leaves a ratio above it.
euclid-hint =
    { $is_misere ->
        [yes] Leave two piles of which the larger is less than 1.618 times the smaller. They may be equal.
       *[no] Empty a pile if you can. Otherwise leave the larger pile less than 1.618 times the smaller.
    }

chomp-normal = Nothing is poisoned, so eating the whole bar wins.
chomp-explanation =
    Nobody knows a rule for Chomp. This answer came from a search of every shape that the bar can be
    bitten into.
formula-explanation = This answer came from a search of every position with a smaller total.
search-hint = No rule is known here, so only a search finds the move. Press Hint again to see it.
joint-hint-reason = That leaves a position that loses.
winning-more = There are more.

## The Lab

grid-title = Wins and losses
grid-none = The Lab draws a grid only for games that always have two or three piles. Play this one to analyse it.
grid-size = Piles up to
grid-third = Third pile
grid-values = Show Grundy values
grid-values-limit = Grundy values are shown for piles of up to 64.
grid-key-html =
    The first pile runs across, and the second up. In { $rule ->
        [misere] misère play
       *[normal] normal play
    }, the player to move loses on a square like this: <span class="losing-square"></span>
grid-spoken = The losing squares for piles of 0 to { $last }. They are listed under “Losing pairs”.
grid-pairs-title = Losing pairs
grid-pairs =
    { $count ->
        [one] With piles of up to { $last }, the player to move loses on { $count } pair.
       *[other] With piles of up to { $last }, the player to move loses on { $count } pairs.
    }{ $is_symmetric ->
        [yes] {" "}Each also loses the other way round.
       *[no] {""}
    }
grid-no-move =
    This formula never allows a move from piles with a total of up to { $last }. A move must also lower the total.
grid-position = Position
grid-looked-up =
    { $loses ->
        [yes] With piles of { $piles }, the player to move loses.
       *[no] With piles of { $piles }, the player to move wins.
    }

## The class's grid and worksheets

strip-two-piles = Two piles, as a grid
strip-grid-help = It is your turn, with two piles of these sizes. Do you win or lose? Press a square to change it.
strip-no-grid = This game has no strip or grid to colour. Try Wythoff’s game or Euclid’s game.
strip-square-wins = { $tile } wins: leave { $leaves }, and the other player loses.
link-bad-grid-end = A grid ends at a size from 1 to { $limit }.
key-leave = Leave { $options }.
