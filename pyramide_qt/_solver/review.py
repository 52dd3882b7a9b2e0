"""Looks back over a game: where it could still be won, and what lost it."""

from collections.abc import Iterator

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move, Position
from pyramide_qt._solver.coaching import consequence
from pyramide_qt._solver.hindsight import Review
from pyramide_qt._solver.jobs import Judgement, Verdict
from pyramide_qt._solver.odds import Comparison, choices, first_choice, order_is_known
from pyramide_qt._solver.proofs import proof_of_loss, why_lost
from pyramide_qt._solver.search import APP_BUDGET, solve
from pyramide_qt._solver.tasks import solve_game

_ORDERS_PER_SNAPSHOT = 5


def last_winnable(game: Game, budget: int | None = APP_BUDGET) -> int | None:
    """Return the last cursor, up to the game's own, at which a win is proven possible."""
    return _last_winnable_of(_timeline(game, budget))


def review(game: Game, budget: int | None = APP_BUDGET) -> Iterator[Review]:
    """Yield ever more complete reviews of the moves played. `budget` is for each position."""
    verdicts = _timeline(game, budget)
    index = _last_winnable_of(verdicts)
    if index is None or verdicts[index + 1 : index + 2] != (Verdict.UNWINNABLE,):
        reason = why_lost(game.positions[0]) if verdicts[0] is Verdict.UNWINNABLE else None
        yield Review(1.0, verdicts, _judgement_without_losing_move(game, verdicts), reason=reason)
        return

    before, unseen = game.positions[index], game.at(index).unseen
    after = game.positions[index + 1]
    if game.has_demand:  # odds and consequences are about a plain win
        saving_move = solve_game(game.at(index), budget).moves[0]
        reason = proof_of_loss(after)
        yield Review(1.0, verdicts, Judgement.GOAL_LOST, index, saving_move, reason=reason)
        return
    reason = why_lost(after)
    # No sample is needed to call a move a mistake if it could never have won.
    is_hopeless = reason.holds_on_every_order(before, game.moves[index])
    proven = Judgement.MISTAKE_ON_THE_ODDS if is_hopeless else None
    saving_move = _saving_move(before, unseen, budget)
    found = Review(0.0, verdicts, proven or Judgement.UNDECIDED, index, saving_move)
    found = found._replace(reason=reason, consequence=consequence(after, reason))
    if order_is_known(before, unseen):
        yield found._replace(progress=1.0, judgement=Judgement.MISTAKE_ALL_SEEN)
        return
    if game.may_know_more:
        yield found._replace(progress=1.0, judgement=proven or Judgement.LOST_BY_A_MOVE)
        return

    yield found
    comparison = Comparison(before, unseen, game.moves[index], budget)
    while comparison.progress < 1:
        comparison.try_orders(_ORDERS_PER_SNAPSHOT)
        judgement = comparison.judgement() if comparison.progress == 1 else Judgement.UNDECIDED
        yield found._replace(
            progress=comparison.progress,
            judgement=proven or judgement,
            saving_move=comparison.saving_move() or found.saving_move,
            odds=comparison.odds(),
        )


def study(game: Game) -> Review:
    """Review a game only until it is judged, since the odds are slow and seldom needed for that."""
    return next(
        found
        for found in review(game)
        if found.judgement is not Judgement.UNDECIDED or found.progress == 1
    )


def _saving_move(position: Position, unseen: int, budget: int | None) -> Move:
    """Return a move that keeps the win: a solution's first choice, or a king in the way of it."""
    moves = solve(position, budget).moves
    lines, choice = choices(position, unseen), first_choice(moves)
    return lines[choice][0] if choice in lines else moves[0]


def _timeline(game: Game, budget: int | None) -> tuple[Verdict, ...]:
    """Give a verdict for each position so far. A lost game stays lost, so bisection is enough."""
    verdicts = [Verdict.UNKNOWN] * (game.cursor + 1)
    untried = list(range(len(verdicts)))
    # The last position goes first: if it is winnable, that settles all the others.
    cursor = game.cursor
    while True:
        untried.remove(cursor)
        verdict = solve_game(game.at(cursor), budget).verdict
        if verdict is Verdict.WINNABLE:
            verdicts[: cursor + 1] = [verdict] * (cursor + 1)
        elif verdict is Verdict.UNWINNABLE:
            verdicts[cursor:] = [verdict] * (len(verdicts) - cursor)
        untried = [other for other in untried if verdicts[other] is Verdict.UNKNOWN]
        if not untried:
            return tuple(verdicts)
        cursor = untried[len(untried) // 2]


def _last_winnable_of(verdicts: tuple[Verdict, ...]) -> int | None:
    winnable = verdicts.count(Verdict.WINNABLE)
    return winnable - 1 if winnable else None


def _judgement_without_losing_move(game: Game, verdicts: tuple[Verdict, ...]) -> Judgement:
    if game.is_won:
        return Judgement.WON
    if verdicts[-1] is Verdict.WINNABLE:
        return Judgement.STILL_WINNABLE
    if verdicts[0] is Verdict.UNWINNABLE:
        return Judgement.NEVER_WINNABLE
    return Judgement.UNDECIDED
