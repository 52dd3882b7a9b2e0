"""The solver's three answers. Light to import, as the app needs them at launch."""

from enum import Enum
from typing import NamedTuple

from pyramide_qt._engine.position import Move


class Verdict(Enum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"  # the budget was spent first


class Solution(NamedTuple):
    verdict: Verdict
    moves: tuple[Move, ...]  # from the position to the win; empty unless it is winnable
    visited: int  # the positions searched, which is what a budget counts
