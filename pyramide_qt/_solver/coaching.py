"""Explains advice: which pair is a trap, and how a loss ends."""

from functools import reduce

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.rules import Goal
from pyramide_qt._solver.jobs import Advice, MoveVerdict, Verdict
from pyramide_qt._solver.layout import lies_behind
from pyramide_qt._solver.proofs import proof_of_loss, why_lost
from pyramide_qt._solver.reasons import NO_SHORT_REASON, Reason
from pyramide_qt._solver.search import solve

_CONSEQUENCE_BUDGET = 2_000
EASY_CHAIN = 4  # cards; more would drown the move that a hint or a puzzle is about


def explained(advice: Advice, game: Game) -> Advice:
    """Add to the advice why the game is lost, or which trap its hint avoids."""
    if game.has_demand:  # only a proof that there is no win at all holds for the goal too
        return advice._replace(reason=None if advice.move else proof_of_loss(advice.position))
    if advice.verdict is Verdict.UNWINNABLE:
        return advice._replace(reason=why_lost(advice.position))
    if advice.move and not takes_king(advice.move):  # a king avoids no trap
        return advice._replace(trap=trap(advice.position, advice.move))
    return advice


def trap(position: Position, hint: Move) -> MoveVerdict | None:
    """Find the losing pair on offer with the shortest reason. `hint` must come from `solve`."""
    pairs = [move for move in position.removals() if move != hint and not takes_king(move)]
    proven = {pair: reason for pair in pairs if (reason := proof_of_loss(position.play(pair)))}
    proven = {pair: reason for pair, reason in proven.items() if len(reason.numbered) <= EASY_CHAIN}
    if proven:
        pair = min(proven, key=lambda each: len(proven[each].cards))
        return MoveVerdict(pair, Verdict.UNWINNABLE, proven[pair])
    if pairs and not isinstance(hint, Removal):  # a solution turns only where every pair loses
        return MoveVerdict(pairs[0], Verdict.UNWINNABLE, NO_SHORT_REASON)
    return None


def consequence(position: Position, reason: Reason) -> tuple[Move, ...]:
    """Play on from a lost position until nothing more can be taken, and return the moves.

    If they can, they first clear every card that the reason's cards are not in the way of.
    """
    moves = list(solve(_without(reason, position), _CONSEQUENCE_BUDGET).moves)
    position = reduce(Position.play, moves, position)
    turns: list[Move] = []
    # Two rounds' worth of turns passes every card, wherever in a round they start.
    while len(turns) <= 2 * len(position.stock + position.waste) + 2:
        if removals := position.removals():
            moves, turns = [*moves, *turns, removals[0]], []
            position = position.play(removals[0])
        elif turn := position.stock_move():
            turns.append(turn)
            position = position.play(turn)
        else:
            break
    return tuple(moves)


def _without(reason: Reason, position: Position) -> Position:
    stuck = [slot for slot, card in enumerate(position.pyramid) if card in reason.cards]
    pyramid = tuple(
        None if any(slot == other or lies_behind(slot, other) for other in stuck) else card
        for slot, card in enumerate(position.pyramid)
    )
    return position._replace(pyramid=pyramid, rules=position.rules._replace(goal=Goal.PYRAMID))
