## An argument whose name ends in _figure is a number as it is printed. The same name without that
## ending is the number itself, for choosing a plural.

article-title = What the numbers say
article-lead =
    Nim is about the last object, so surely you win by counting how many are left? Not in general. But
    there is one corner of the game where counting is exactly right, and it lies where games end.
article-is-live =
    Nothing below is quoted. Your browser is working out every figure as you read, from every position
    in a few spaces. Change them, and the article follows.

position-link-html = <a href="{ $link }" data-position="{ $name }">{ $text }</a>
position-row = a row of { $size }
position-heap = one heap of { $size }

spaces-change = Change the spaces
spaces-label = Spaces
spaces-recompute = Recompute
spaces-help =
    4x7 means four heaps of 0 to 7. Use 1 to 10 heaps, sizes up to 31, and 1,000,000 positions in all.
spaces-edited = Press Recompute for the figures of these spaces.
spaces-refused = There are no figures until the spaces are corrected.

## The guess, scored

counting-title = Putting counting to the test
counting-space =
    { $heaps ->
        [one] { $positions } with { $heaps } heap of 0 to { $largest }
       *[other] { $positions } with { $heaps } heaps of 0 to { $largest }
    }
counting-belief-html =
    Make the belief precise: in normal play, an even total loses for the player to move, and an odd
    total wins. We try that on { $positions } positions: { $spaces }.
counting-score-html =
    The guess is right { $right_figure } { $right ->
        [one] time
       *[other] times
    } and wrong { $wrong_figure } { $wrong ->
        [one] time
       *[other] times
    }. That is an accuracy of { $rate }, with a 95% interval of { $interval }. Now ignore the board
    altogether, and always say that the mover wins. You are right { $won_figure } { $won ->
        [one] time
       *[other] times
    }, or { $won_rate }, { $comparison ->
        [better] which is better than counting.
        [equal] exactly as often as counting.
       *[worse] so in these spaces counting does better.
    }
counting-never-fails-html =
    In these spaces the guess never fails. Allow larger heaps, and see what happens.
counting-errors-html =
    Even totals account for { $even } of the errors, and odd ones for { $odd_figure }. { $odd ->
        [0]
            So every error is of one kind: an odd total always wins, but an even one can win too. The
            smallest that a search finds is { $position }. Try it.
       *[other] The smallest that a search finds is { $position }. Try it.
    }
counting-about-the-interval =
    About that interval: every position was counted, so for these spaces the accuracy is exact. The
    interval (Wilson’s) only shows how far a random sample of this size could stray. It says nothing
    about larger heaps, or about the positions that people really meet.

totals-figure = Positions by their total. Above the line the guess holds, and below it the guess fails.
totals-as-table = The chart as a table
totals-caption = The guess, by total.
totals-total = Total
totals-right = Right
totals-wrong = Wrong
totals-tallest = ▲ Right (tallest bar: { $count })
totals-deepest = ▼ Wrong (deepest bar: { $count })
totals-axis = Counters in total
totals-spoken =
    Bar chart. The guess is right on { $even_right } of { $even } even totals, and on { $odd_right } of
    { $odd } odd totals.

zero-one-title = Where counting is right
zero-one-html =
    In { $positions } of the positions, every heap is 0 or 1, as in { $position }. { $wrong ->
        [0] Counting is right on every one of them.
       *[other] Counting is right on { $right } of them.
    }
zero-one-why-html =
    That is no accident. The true rule writes the heaps in <a { -lesson(number: 3) }>binary</a>, and asks
    whether every column holds an even number of 1s. When no heap exceeds 1 there is only one column
    left, and its <a { -lesson(number: 4) }>XOR</a> is simply the parity of the total. Counting is the
    real rule, seen at the one moment when it is easy. And that moment is the end of the game, the part
    that people remember.

## The guess, played

playouts-title = Counting as a strategy
playouts-intro =
    A rough guess could still be a good guide. So we hand the { $positions ->
        [one] { $positions } won position
       *[other] { $positions } won positions
    } to three of Play’s levels, and let them play each one out against a defender who never errs.
    Perfect knows the theory, Counter leaves an even total when it can, and Random has no plan.
playouts-figure = The share of won positions that each level went on to win. Error bars are 95% intervals.
playouts-spoken = Bar chart of games won: { $bars }.
playouts-caption = The chart’s figures.
playouts-level = Level
playouts-wins = Wins
playouts-rate = Rate
playouts-interval = 95% interval
playouts-thrown-away-html = Of every 100 games that it should win, Counter throws away { $count }.
playouts-no-z-html = It and Random have the same score with no spread at all, so there is no z to compute.
playouts-z-html =
    Against Random’s rate, the two-proportion z is { $z }: { $meaning ->
        [better] counting does beat having no plan, by more than luck would explain.
        [worse] here counting is worse than having no plan.
       *[luck] here the difference could be luck.
    }

## Normal play against misère play. $strays counts the positions that break the pattern described.

conventions-title = When the last object loses
conventions-match =
    { $strays ->
        [0] exactly
        [one] (but for { $strays } position)
       *[other] (but for { $strays } positions)
    }
conventions-outcomes-html =
    Turn the ending round, so that the last object loses, and you might expect a different game. We
    solved every position both ways by brute force. The winner changes in { $differ } of them. Compared
    one by one, they are { conventions-match } the positions where every heap is 0 or 1.
conventions-moves-html =
    The set of winning moves changes in { $differ_figure } { $differ ->
        [one] position
       *[other] positions
    }, or { $rate }. They are { conventions-match } those where a counter is left and fewer than two heaps
    exceed 1. Compare { $normal } in normal play with { $misere } in misère play.
conventions-games-html =
    How often does a real game pass through them? We played { $games } perfect misère games from random
    openings, and { $matter } had at least one move for which the convention matters. A game lasted
    { $length } moves on average, and the first such move came, on average, at move { $first }. Such moves
    made up { $rate } of all moves, with a 95% interval of { $interval } (which treats moves as independent,
    though those of one game are not).
conventions-normal-player-html =
    Now take a player who knows only the normal rule. Given the { $positions ->
        [one] { $positions } misère position
       *[other] { $positions } misère positions
    } that can be won, that player wins { $wins }. { $are_all_forced ->
        [yes] All
       *[no] { $forced }
    } of those wins are from positions where every heap is 0 or 1, so that no choice matters (they include
    { $empty ->
        [one] { $empty } empty board).
       *[other] { $empty } empty boards).
    }
conventions-one-exception-html =
    That is the one exception. Everywhere else, the normal rule marches faultlessly to the last object,
    and takes it.

## Kayles

kayles-title = A game that counting cannot touch
kayles-intro-html =
    In Kayles even the sizes mislead. A row of n pins is worth some Nim heap, its
    <a { -lesson(number: 7) }>Grundy value</a>, and that must be worked out from the move rule, row after
    row.
kayles-caption =
    The value of one row of n pins. Add a line’s n to a column’s number. Exceptions to the period are
    ringed.
kayles-period-html =
    The values repeat with period { $period }, and none is above { $largest }. There are { $exceptions }
    exceptions, and the last is at n = { $last }: { $position }. So the period holds from n = { $preperiod }
    on, which is the least preperiod.
kayles-books-html = Books start the period at { $start }, where a printed line begins.
kayles-no-period-html = No period with exceptions was proved.
kayles-sources =
    The project’s tests compare these values with OEIS A002186 and with the table in Wikipedia’s article.
    This page uses neither.

## The audit

audit-title = Checking the checker
audit-intro-html =
    Why believe the engine? Here is a second opinion, from a plain win-or-lose search that has never
    heard of <a { -lesson(number: 4) }>XOR</a> or <a { -lesson(number: 7) }>mex</a>. It plays a position
    beside a Nim heap of every candidate size. Exactly one size must lose for the mover, and that size
    must be the engine’s <a { -lesson(number: 7) }>Grundy value</a>.
audit-result-html =
    In each of the three games it tried every single heap up to { $single } and every pair up to
    { $paired }. That is { $positions } positions and { $checks } checks, with { $failures ->
        [0] { $failures_figure } failures. The engine passed them all.
        [one] { $failures_figure } failure. Do not trust this page.
       *[other] { $failures_figure } failures. Do not trust this page.
    }
audit-broken-html =
    A check that cannot fail proves nothing. So we broke the engine’s own routine for Kayles in { $ways }
    ways, and the audit caught { $caught }.
audit-caption = Where each broken rule is first caught.
audit-rule = Broken rule
audit-caught-at = Caught at
audit-claimed = It says
audit-truth = Truth
audit-not-caught-html = not caught
audit-inert-html =
    The last one is inert, and we do not count it as caught. The first player wins every single Kayles
    row, by leaving two equal rows or none. So 0 is always among a row’s options, and a
    <a { -lesson(number: 7) }>mex</a> that starts at 1 gives the same answers. In Kayles there is nothing
    to catch; in another game there would be.
broken-parts-added = Parts added, not XORed
broken-parts-ored = Parts ORed, not XORed
broken-no-two-pin-move = No two-pin move
broken-no-split = No move that splits
broken-largest-plus-one = Largest plus one, not mex
broken-mex-from-one = A mex that starts at 1

## The reader's own claim

claim-title = Test your own rule
claim-intro =
    Do you have a better idea than counting? Say when the player to move loses, and it is tried on every
    position of the spaces above.
claim-help = The player to move loses when …
claim-label = Claim
claim-test = Test it
claim-even-total = Even total
claim-all-equal = All heaps equal
claim-paired = Heaps pair up
claim-nim-sum-zero = Nim-sum zero
claim-needs-spaces = No claim can be tested until the spaces, at the top, are corrected.
claim-score-html =
    Right on { $right_figure } { $right ->
        [one] position
       *[other] positions
    } and wrong on { $wrong_figure }: an accuracy of { $rate }. It wrongly predicts a loss
    { $losses_figure } { $losses ->
        [one] time
       *[other] times
    }, and wrongly predicts a win { $wins_figure } { $wins ->
        [one] time.
       *[other] times.
    }
claim-counterexample-html =
    { $wins ->
        [yes] The smallest counterexample is { $position }, which the player to move in fact wins.
       *[no] The smallest counterexample is { $position }, which the player to move in fact loses.
    }
claim-fails-only-when-empty-html = It fails only on the empty board, where there is nothing to play.
claim-holds-html =
    Your rule holds on every position tried. That is evidence, not a proof: a larger position might still
    break it.

claim-words = The words you can use
claim-words-caption = Any letter case will do.
claim-words-write = Write
claim-words-meaning = Meaning
claim-word-total = all the objects
claim-word-heaps = how many heaps are not empty
claim-word-largest = among those heaps, or 0 if there is none
claim-word-xor = the XOR of the sizes, and of the Grundy values
claim-word-count = how many heaps have size k
claim-word-paired = every size above 0 occurs an even number of times
claim-word-even = tests of a number
claim-word-arithmetic = on whole numbers: / rounds down, x / 0 is 0, and x % 0 is x
claim-word-logic = comparisons and logic, with brackets
claim-word-functions = of whole numbers, as in gcd(total, 6). sqrt rounds down
claim-word-in = a number is in a set
claim-word-loses = the true outcome, for a whole statement such as “loses iff xor = 0”
claim-other-game = Test it on another game
claim-other-game-help = The game must be solvable on every position of the spaces.
