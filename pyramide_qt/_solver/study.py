"""The former home of `review.study`."""

from pyramide_qt._solver.review import study

__all__ = ["study"]
