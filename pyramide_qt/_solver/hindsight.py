"""What a review finds, as plain values. They stand apart from `jobs`, which the launch imports."""

from pyramide_qt._solver.jobs import Chance, Odds, Review

__all__ = ["Chance", "Odds", "Review"]
