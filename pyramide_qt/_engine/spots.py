"""The places on the table: the slots of the pyramid, and three piles.

The slots are numbered row by row from the peak, so 3 and 4 cover 1:

        0
      1   2
    3   4   5
"""

from enum import Enum, auto


class Pile(Enum):
    STOCK = auto()
    WASTE = auto()
    REMOVED = auto()


Spot = int | Pile

ROWS = 7
SLOT_ROWS = tuple(range(row * (row + 1) // 2, (row + 1) * (row + 2) // 2) for row in range(ROWS))
ROW_OF_SLOT = tuple(row for row, slots in enumerate(SLOT_ROWS) for _ in slots)
PYRAMID_SIZE = len(ROW_OF_SLOT)

# For each slot, the slots in the next row that overlap it.
COVERING_SLOTS: tuple[tuple[int, ...], ...] = tuple(
    (slot + row + 1, slot + row + 2) if row < ROWS - 1 else ()
    for slot, row in enumerate(ROW_OF_SLOT)
)
