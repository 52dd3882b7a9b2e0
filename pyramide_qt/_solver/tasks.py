"""Solves a game together with its task, so that hints and reviews aim at a challenge's goal."""

from collections.abc import Callable, Iterator

from pyramide_qt._engine.game import Game
from pyramide_qt._engine.position import Move, Position, Removal
from pyramide_qt._engine.task import Demand, Task, pairs_from_waste
from pyramide_qt._solver.jobs import Solution, Verdict
from pyramide_qt._solver.layout import Layout, Shape, Talon
from pyramide_qt._solver.par import shortest_win
from pyramide_qt._solver.pruning import Partners
from pyramide_qt._solver.search import BudgetSpentError, Search, Step, solve, steps_from

# Whether a step may be taken from this shape, gap and number of recycles.
_Allows = Callable[[Step, Shape, int, int], bool]


def solve_game(game: Game, budget: int | None = None) -> Solution:
    """Decide the position at the cursor. The given moves of a task count as played."""
    task = game.task or Task()
    game = game.at(max(game.cursor, task.start))
    if task.is_missed(game):
        return Solution(Verdict.UNWINNABLE, (), 0)
    position = game.position
    layout = Layout(position)
    match task.demand:
        case Demand.WIN:
            return solve(position, budget)
        case Demand.FEW_MOVES:
            found = shortest_win(position, budget)
            is_too_long = len(found.moves) > task.moves_left(game)
            return Solution(Verdict.UNWINNABLE, (), found.visited) if is_too_long else found
        case Demand.RANK_FIRST:
            return _solve_with(_waits_for(layout.slots_holding(task.number)), game, layout, budget)
        case Demand.NO_WASTE:
            return _solve_with(_spares_the_waste, game, layout, budget)


def _waits_for(slots: Shape) -> _Allows:
    """No new round while one of these slots holds its card."""
    return lambda step, shape, gap, recycles: step[-1] == recycles or not shape & slots


def _spares_the_waste(step: Step, shape: Shape, gap: int, recycles: int) -> bool:
    _, _, start, end, recycles_left = step
    return end - start < 2 and (start >= gap or recycles_left < recycles)


def _solve_with(allows: _Allows, game: Game, layout: Layout, budget: int | None) -> Solution:
    """The usual search, over fewer steps. Its pruning holds, as a pair still does no harm early."""
    uses_waste = allows is not _spares_the_waste
    if not layout.recycle_cost or not (uses_waste or game.rules.open_stock):
        raise ValueError(f"{game.task} can't be solved under the rules {game.rules}")

    def steps(
        layout: Layout, partners: Partners, shape: Shape, talon: Talon, gap: int, recycles: int
    ) -> Iterator[Step]:
        every = steps_from(layout, partners, shape, talon, gap, recycles)
        return (step for step in every if allows(step, shape, gap, recycles))

    search = Search(layout, budget, steps)
    try:
        couples = search.run()
    except BudgetSpentError:
        return Solution(Verdict.UNKNOWN, (), search.visited)
    if couples is None:
        return Solution(Verdict.UNWINNABLE, (), search.visited)
    pairs = [Removal.of(*map(layout.cards.__getitem__, couple)) for couple in couples]
    moves = _spelt_out(game.position, pairs, uses_waste=uses_waste)
    return Solution(Verdict.WINNABLE, tuple(moves), search.visited)


def _spelt_out(position: Position, pairs: list[Removal], *, uses_waste: bool) -> Iterator[Move]:
    """Each pair as soon as the task allows it, with the kings and the turns put back."""
    while not position.is_won:
        on_offer = position.removals()
        move: Move | None = next((each for each in on_offer if len(each.cards) == 1), None)
        if not move and pairs[0] in on_offer:
            is_allowed = uses_waste or not pairs_from_waste(position, pairs[0])
            move = pairs.pop(0) if is_allowed else None
        move = move or position.stock_move()
        assert move, "the search found a way to each pair"
        yield move
        position = position.play(move)
