## The computer's levels

level-random = Random
level-random-description = Random plays any legal move, without a plan.
level-counter = Counter
level-counter-description = Counter leaves an even total when it can.
level-casual = Casual
level-casual-description = Casual plays a winning move half of the time, else at random.
level-sharp = Sharp
level-sharp-description = Sharp plays a winning move nine times in ten.
level-perfect = Perfect
level-perfect-description = Perfect never misses a win, and fights on when lost.

## Ready games

ready-one-or-two-rule = One pile. The last counter wins.
ready-twenty-one = Twenty-one
ready-twenty-one-rule = Take 1 to 3. The last counter loses.
ready-race = Race to a target
ready-race-rule = Set a target, count on, and get there first.
ready-marienbad = Marienbad
ready-marienbad-rule = Nim 1 3 5 7. The last counter loses.
ready-three-four-five = Nim 3 4 5
ready-three-four-five-rule = The last counter wins.

title-mixed = Mixed piles
goal-race =
    { $rule ->
        [misere] Whoever counts to { $target } loses.
       *[normal] Whoever counts to { $target } wins.
    }

## Players and turns. $player is "A", "B", "you" or "computer".

player-name =
    { $player ->
        [you] You
        [computer] The computer
        [machine] The machine
       *[other] Player { $player }
    }
player-wins =
    { $player ->
        [you] You win
       *[other] { player-name } wins
    }
phase-choosing = First or second?
phase-turn =
    { $player ->
        [you] Your turn
        [computer] The computer’s turn
        [machine] The machine’s turn
       *[other] Player { $player } to move
    }
phase-won =
    { $player ->
        [you]
            { $loser ->
                [machine] You win!
               *[computer] You win. The computer loses.
            }
        [machine] The machine wins.
        [computer] The computer wins. You lose.
        [B] Player B wins. Player A loses.
       *[A] Player A wins. Player B loses.
    }
phase-stopped = Stopped, unscored, at 10,000 moves.
phase-unplayable = This opening has no move.

## Positions

parts-none = none
position-cut-short = { $sizes }, and more
opening-in-words =
    { $count ->
        [one] { $count } pile: { $sizes }
       *[other] { $count } piles: { $sizes }
    }

## Why an action changed nothing

action-no-selection = Choose a pile first.
action-blank-quantity = Type how many to take.
action-blank-start = Type where to start: the row’s leftmost place is 1.
action-bad-start = Starting at: { $cause }
action-start-at-zero = Places are counted from 1, the row’s leftmost.
action-pile-has-no-move = No move can be made from that pile.
action-opening-has-no-move = No move can be made from that opening in this game.
action-game-over = The game is over. Reset it, or start a new game.
action-move-limit = The game has reached the limit of 10,000 moves.
action-line-limit = The game has reached the limit of 1,000 lines. Start a new game to try more.
action-computers-turn = It is the computer’s turn.
action-stale-reply = The computer’s move was meant for another position.
action-starter-undecided = Choose who starts first.
action-starter-decided = Who starts is already decided.
action-help-is-off = Help is off until the game is over.
action-nothing-to-undo = There is nothing to undo.
action-nothing-to-redo = There is nothing to redo.
action-no-such-move = The game has no such move.

## Why a game's link cannot be opened. $cause is a whole sentence.

link-bad-starter = Use you, computer or ask.
link-bad-opponent = { $cause } For two people, use human.
link-ready-differs = That ready game cannot be played with the moves that “game” names.
link-bad-id = It is not a game’s ID.
link-bad-move = Move { $number }, “{ $text }”: { $cause }
link-bad-line = “{ $text }” does not branch from the line before.
