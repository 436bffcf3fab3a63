# For a newcomer, X and O are the first and the second side.
-first-side = { LOOK() ->
    [wood] { mark-black }
    *[paper] the first side
    }
-First-side = { LOOK() ->
    [wood] { mark-black }
    *[paper] The first side
    }
-second-side = { LOOK() ->
    [wood] { mark-white }
    *[paper] the second side
    }

## Tournament openings

opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosorv = Soosõrv-8
opening-taraguchi = Taraguchi-10
opening-rif-line = One player places three marks, and the other picks a side. { -First-side } then offers two fifth moves, and { -second-side } keeps one.
opening-yamaguchi-line = As RIF, but the player who opens also says how many fifth moves must be offered.
opening-soosorv-line = After three marks you may swap. The fourth mark comes with a number of fifth moves to offer, and you may swap again.
opening-taraguchi-line = You may swap after each of the first five marks, or offer ten fifth moves instead.
opening-named = Opening: { $name }
new-fouls-lose = A forbidden move loses the game
new-fouls-line = As in a tournament. Otherwise the move is refused, and you choose another.

## What the opening asks for

stage-within = This mark goes within the central { $side }×{ $side } squares.
stage-anywhere = This mark may go anywhere.
stage-pick-side = Pick a side. Then play goes on.
stage-deciding-on-wood = Pick a side. { side-o } moves next.
stage-swap = You have { $mark }. Keep your side, or swap.
stage-offers-due = { $count ->
    [one] { -First-side } will offer one fifth move.
    *[other] { -First-side } will offer { $count } fifth moves, and { -second-side } keeps one of them.
    }
stage-or-ten = Or keep it and offer ten fifth moves; then nobody swaps again.
stage-declare = Say how many fifth moves { -first-side } must offer, from 1 to { $most }. More offers make it harder for that side. Your opponent picks a side afterwards.
stage-offer = { $left ->
    [one] Offer one square for the fifth mark.
    *[other] Offer { $left } squares for the fifth mark.
    } Your opponent keeps the weakest. No two may mirror each other.
stage-keep = Keep one of the offers as your opponent’s fifth mark. Choose the one that suits you best.
decision-offer-ten = Offer ten
decision-declare = Declare { $count }
square-offered = { $square }, offered

## What was done

club-chose = { $name } chose { $side }.
club-declared = { $count ->
    [one] { $name } declared one fifth move.
    *[other] { $name } declared { $count } fifth moves.
    }
club-offered = { $name } offered { $squares }.
club-kept = { $name } kept { $square }.
club-passed = { $name } passed.
club-offers-draw = { $name } offers a draw.
club-declined-draw = { $name } wants to play on.
club-pass-ends = If you pass too, it is a draw.
status-foul = { $loser } played the forbidden move { $square }. { $winner } wins!
status-draw-agreed = Draw by agreement
status-draw-passes = Draw: both passed

## In the list of moves

step-pass = pass
step-take = takes { $mark }
step-place-two = two more
step-declare = declares { $count }
step-offer = offers { $square }
step-offer-draw = offers a draw
step-decline-draw = plays on
step-draw = draw agreed
step-waive = free opening
note-swap = swap
note-no-swap = no swap
note-sides-changed = sides changed
note-other-offers = or { $squares }
note-offer-count = of { $count } offers
note-swapped = { $name } swapped sides.
note-stayed = { $name } did not swap.
note-ended-swapped = The players changed sides in the opening. The record does not say how.
note-offers = Offered: { $squares }.
step-edit = edit

## Passes and draws

action-pass = Pass
action-offer-draw = Offer a draw
action-accept-draw = Accept the draw
action-decline-draw = Play on

## Refusals

refused-misfit = { $word } does not fit the opening or the position there.
refused-early-pass = You can pass once the opening is over.
refused-no-opening = There is no such choice to make now.
refused-offered-twice = { $square } is already offered.
refused-mirrors = { $square } is the same move as { $other }, only mirrored or turned. Offer another square.
refused-not-offered = { $square } is not one of the offers.
refused-draw-again = A draw has just been offered. Make a move first.
refused-no-draw = Nobody has offered a draw.
refused-not-begun = The game has not begun yet.
refused-wrong-mode = That cannot be done here. Go back to the game first.
refused-wrong-game = This game has no such thing.
