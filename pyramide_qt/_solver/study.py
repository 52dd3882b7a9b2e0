"""The review of a finished game, cut down to what is worth storing."""

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import takes_king
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._solver.jobs import Judgement, Study, Verdict
from pyramide_qt._solver.odds import order_is_known
from pyramide_qt._solver.review import judge_move, review


def study(game: Game) -> Study:
    snapshots = review(game)
    found = next(snapshots)
    index, reason = found.losing_index, found.reason
    if index is None or reason is None:
        return Study(found.judgement)
    before = game.positions[index]
    is_plain = reason.holds_on_every_order(before, game.moves[index])
    if order_is_known(before, game.at(index).unseen):
        is_fair = is_plain or (bool(reason.cards) and not game.may_know_more)
        return Study(Judgement.MISTAKE_ALL_SEEN, reason.kind, index if is_fair else None)
    if is_plain:  # it needs no odds, which take longest
        is_fair = _needs_no_luck(before)
        return Study(Judgement.MISTAKE_ON_THE_ODDS, reason.kind, index if is_fair else None)
    return Study([found, *snapshots][-1].judgement, reason.kind)


def _needs_no_luck(position: Position) -> bool:
    """Whether every move that loses can be seen to lose, also once the free kings are gone."""
    reached = [position]
    for current in reached:  # the list grows as it is read
        for move in current.legal_moves():
            if not takes_king(move):
                if _loses_unseen(current, move):
                    return False
            elif (after := current.play(move)) not in reached:
                reached.append(after)
    return True


def _loses_unseen(position: Position, move: Move) -> bool:
    _, verdict, reason = judge_move(position, move)
    is_plain = reason is not None and reason.holds_on_every_order(position, move)
    return verdict is not Verdict.WINNABLE and not is_plain
