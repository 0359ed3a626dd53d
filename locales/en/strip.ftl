strip-title = Colour the strip
strip-help =
    It is your turn, with one pile of this size. Do you win or lose? Press a tile to change it.
strip-tiles = Pile sizes
strip-tile =
    { $size } { $colour ->
        [win] win
        [lose] lose
       *[blank] blank
    }{ $is_wrong ->
        [yes] , wrong
       *[no] {""}
    }
strip-length = Length
strip-check = Check
strip-clear = Clear
strip-show-answers = Show the answers
strip-hide-answers = Hide the answers

## What checking finds. $tile is the size on a wrongly coloured tile.

strip-nothing-coloured = Nothing is coloured yet. Start at 0, and work upwards.
strip-all-right = All { $count } tiles are right. What is the pattern?
strip-score =
    { $blank ->
        [0] { $right } right and { $wrong } wrong.
       *[other] { $right } right, { $wrong } wrong and { $blank } still blank.
    }
strip-these-are-the-answers = These are the answers. Your own colours are kept.
strip-unsolved = { $cause } Try a shorter strip.
strip-why-wins =
    { $kind ->
        [split] { $tile } wins: split it into { move-leaves }, and the other player loses.
       *[take] { $tile } wins: take { $take } and leave { move-leaves }, and the other player loses.
    }
strip-why-wins-without-a-move = { $tile } wins: you have no move, so the other player moved last and lost.
strip-why-loses-without-a-move = { $tile } loses: you have no move, so the other player moved last and won.
strip-why-loses = { $tile } loses: every move leaves the other player a win.
strip-why-loses-to = { $tile } loses: every move leaves the other player a win ({ $sizes }).

link-bad-strip-end = A strip ends at a size from 1 to { $limit }.
link-bad-colours = Write w for a win, l for a loss or - for a blank, for each size from 0 to at most { $limit }.

## The grid of two piles

strip-two-piles = Two piles, as a grid
strip-grid-help = It is your turn, with two piles of these sizes. Do you win or lose? Press a square to change it.
strip-no-grid = This game has no strip or grid to colour. Try Wythoff’s game or Euclid’s game.
strip-piles-split = A pile can split in this game, so two piles make no grid. It has a strip.
strip-square-wins = { $tile } wins: leave { $leaves }, and the other player loses.
link-bad-grid-end = A grid ends at a size from 1 to { $limit }.
