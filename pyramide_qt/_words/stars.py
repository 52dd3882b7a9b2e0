"""What each of the three stars asks for, in the same words on every screen."""

from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._modes.stars import MOVES_OVER_PAR
from pyramide_qt._words.feats import feat_name
from pyramide_qt._words.language import translate


def star_goals(
    feat: Task | None, most_moves: int | None, best_points: int | None = None
) -> list[str]:
    """Say what each star takes. A part is left out until the solver has found it."""
    if most_moves is None:
        few_moves = translate("Daily", "Within %n move(s) of the shortest win", "", MOVES_OVER_PAR)
    else:
        few_moves = translate("Play", "Win in at most %n move(s)", "", most_moves)
    name = feat_name(feat) if feat else translate("Feat", "The day’s feat")
    if feat == Task(Demand.BEST_POINTS) and best_points is not None:
        name += f": {best_points}"
    return [translate("Play", "Win without help"), name, few_moves]


def star_rule() -> str:
    return translate(
        "Play", "A try with help earns no stars. The stars may come from different tries."
    )
