"""Where the arrow keys take the keyboard's cursor."""

from PySide6.QtCore import Qt

from pyramide_qt._engine.position import Position
from pyramide_qt._engine.spots import Pile, Spot
from pyramide_qt._ui.table.layout import Layout

ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def stops(position: Position, layout: Layout) -> list[Spot]:
    """The stock, the waste's card, then the free cards from left to right."""
    spots = position.playable().values()
    free = sorted((s for s in spots if isinstance(s, int)), key=lambda s: layout.centre(s).x())
    return [Pile.STOCK, *([Pile.WASTE] if position.waste else []), *free]


def moved(cursor: Spot | None, key: int, position: Position, layout: Layout) -> Spot:
    """Left and right go round all the stops; up goes to the piles, and down to the pyramid."""
    spots = stops(position, layout)
    piles: list[Spot] = [spot for spot in spots if isinstance(spot, Pile)]
    free = spots[len(piles) :] or piles
    if key == Qt.Key.Key_Up:
        return piles[0] if cursor == piles[-1] else piles[-1]
    if cursor is None or cursor not in spots:
        return free[-1] if key == Qt.Key.Key_Left else free[0]
    if key == Qt.Key.Key_Down:
        return free[(free.index(cursor) + 1) % len(free)] if cursor in free else free[0]
    step = -1 if key == Qt.Key.Key_Left else 1
    return spots[(spots.index(cursor) + step) % len(spots)]


def nearest_stop(cursor: Spot, position: Position, layout: Layout) -> Spot:
    """For when the card under the cursor has gone."""
    here = layout.centre(cursor)
    return min(
        stops(position, layout), key=lambda spot: (layout.centre(spot) - here).manhattanLength()
    )
