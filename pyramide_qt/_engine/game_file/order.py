"""The order of the cards: where the stock stands in the text, and which way the rows run.

The evidence is the labels and the gaps between the cards. Cards fall into groups where each gap
between the groups is wider than any gap within them, whether the gaps are spaces, signs or lines.
"""

from collections.abc import Sequence
from itertools import accumulate, pairwise, product

from pyramide_qt._engine.cards import PACK
from pyramide_qt._engine.game_file.faults import GameFileError, UnclearOrder, WrongStockSize
from pyramide_qt._engine.game_file.sections import Block, Heading
from pyramide_qt._engine.game_file.settings import Settings
from pyramide_qt._engine.game_file.spelling import Token
from pyramide_qt._engine.spots import PYRAMID_SIZE, ROWS

_STOCK_SIZE = len(PACK) - PYRAMID_SIZE
_PEAK_FIRST = list(range(1, ROWS + 1))
_BASE_FIRST = _PEAK_FIRST[::-1]

_WIDTH_OF_SIGN = {" ": 1, "\t": 3, ",": 3}
_OTHER_SIGN, _LINE_BREAK, _PARAGRAPH = 5, 1000, 2000


def in_deal_order(blocks: list[Block], settings: Settings) -> list[Token]:
    """A whole pack's tokens: the pyramid from its peak, and then the stock from its top."""
    pyramid, stock = _by_row_labels(blocks) or _Grouping(blocks).split(settings)
    return pyramid + (stock[::-1] if settings.get("order") == "bottom first" else stock)


def _by_row_labels(blocks: list[Block]) -> tuple[list[Token], list[Token]] | None:
    """Seven numbered rows may stand in any order, and be counted from either end."""
    rows = sorted((b for b in blocks if b.row in _PEAK_FIRST), key=lambda row: len(row.tokens))
    sizes, numbers = [len(row.tokens) for row in rows], [row.row for row in rows]
    if sizes == _PEAK_FIRST and numbers in (_PEAK_FIRST, _BASE_FIRST):
        stock = [block for block in blocks if block.row not in _PEAK_FIRST]
        return _tokens_of(rows), _tokens_of(stock)
    numbered = [(block.row, block.tokens[0].line) for block in blocks if block.row is not None]
    for (earlier, _), (number, line) in pairwise(numbered):
        if 1 < number <= earlier:  # the stock may count from 1 again
            raise GameFileError(UnclearOrder(line))
    return None


class _Grouping:
    """The cards as they are grouped in the text. An offset counts the cards that stand before."""

    def __init__(self, blocks: list[Block]) -> None:
        self._tokens = _tokens_of(blocks)
        self._line_sizes = [len(block.tokens) for block in blocks]
        self._blocks = dict(zip(accumulate(self._line_sizes, initial=0), blocks, strict=False))
        self._gaps = [self._gap_before(offset) for offset in range(len(PACK))]

    def split(self, settings: Settings) -> tuple[list[Token], list[Token]]:
        start = _STOCK_SIZE if self._is_stock_first("stock first" in settings) else 0
        end = start + PYRAMID_SIZE
        pyramid, stock = self._tokens[start:end], self._tokens[:start] + self._tokens[end:]
        if self._is_grouped(start, _BASE_FIRST):
            rows = [pyramid[a:b] for a, b in pairwise(accumulate(_BASE_FIRST, initial=0))]
            return [token for row in reversed(rows) for token in row], stock
        is_in_doubt = not self._is_grouped(start, _PEAK_FIRST) and (
            self._has_stray_rows(start) or self._is_nearly_another_shape(start)
        )
        if is_in_doubt or "base first" in settings:
            raise self._unclear(start)
        return pyramid, stock

    def _is_stock_first(self, is_said: bool) -> bool:
        stock, pyramid = self._labelled_parts()
        is_said |= pyramid == _STOCK_SIZE
        if stock or self._has_rows(0):
            if is_said:
                raise self._unclear(0)
            return False
        if is_said or self._has_rows(_STOCK_SIZE):
            return True
        if self._blocks[0].heading is Heading.CARDS and self._gaps[_STOCK_SIZE] == _LINE_BREAK:
            return False  # a game file's own line, which a mail program has wrapped
        widest_later = max(self._gaps[_STOCK_SIZE + 1 :])
        margin = self._gaps[_STOCK_SIZE] - widest_later
        if margin > _OTHER_SIGN or (margin > 0 and widest_later == 0):
            return True
        if stock == 0 and self._changes_after_24():
            return True
        # A stray sign may be a slip of the finger, and a stray space is taken for one.
        if margin > 1 or self._changes_after_24() or stock == 0:
            raise self._unclear(0)
        return False

    def _labelled_parts(self) -> tuple[int | None, int | None]:
        """The offsets that headings give the stock and the pyramid."""
        stock = self._offset_of(Heading.STOCK, Heading.WASTE)
        pyramid, waste = self._offset_of(Heading.PYRAMID), self._offset_of(Heading.WASTE)
        if waste is not None and waste != PYRAMID_SIZE:  # a game under way, whose order is lost
            raise self._unclear(waste)
        if stock and stock != PYRAMID_SIZE:
            raise GameFileError(WrongStockSize(len(PACK) - stock, self._tokens[stock].line))
        if stock == 0 and pyramid and pyramid != _STOCK_SIZE:
            raise GameFileError(WrongStockSize(pyramid, self._tokens[0].line))
        return stock, pyramid

    def _changes_after_24(self) -> bool:
        """Whether the lines take other lengths there, as lines that merely wrap would not."""
        if _STOCK_SIZE not in self._blocks or PYRAMID_SIZE in self._blocks:
            return False
        count = list(self._blocks).index(_STOCK_SIZE)
        before, after = self._line_sizes[:count], self._line_sizes[count:]
        return set(before).isdisjoint(after[:-1])

    def _has_rows(self, start: int) -> bool:
        return self._is_grouped(start, _PEAK_FIRST) or self._is_grouped(start, _BASE_FIRST)

    def _is_grouped(self, start: int, sizes: Sequence[int]) -> bool:
        cuts = set(accumulate(sizes, initial=start))
        within = [self._gaps[at] for at in range(start, start + PYRAMID_SIZE) if at not in cuts]
        return min(self._gaps[cut] for cut in cuts if 0 < cut < len(PACK)) > max(within)

    def _is_nearly_another_shape(self, start: int) -> bool:
        """Whether it would be read in another order, were it not for a gap or two."""
        for other_start, sizes in product((0, _STOCK_SIZE), (_PEAK_FIRST, _BASE_FIRST)):
            gaps = {at: self._gaps[other_start + at] for at in range(1, PYRAMID_SIZE)}
            usual = sorted(gaps.values())[len(gaps) // 2]
            wide = {at for at, gap in gaps.items() if gap > usual}
            misfits = wide ^ set(accumulate(sizes[:-1]))
            if len(misfits) <= 2 and (other_start, sizes) != (start, _PEAK_FIRST):
                return True
        return False

    def _has_stray_rows(self, start: int) -> bool:
        """Whether the lines have the lengths of a pyramid's rows, but in a jumble."""
        lines = (block for at, block in self._blocks.items() if start <= at < start + PYRAMID_SIZE)
        sizes = [len(line.tokens) for line in lines]
        return sorted(sizes) == _PEAK_FIRST != sizes

    def _offset_of(self, *headings: Heading) -> int | None:
        return next((at for at, block in self._blocks.items() if block.heading in headings), None)

    def _gap_before(self, offset: int) -> int:
        if block := self._blocks.get(offset):
            return _PARAGRAPH if block.is_set_off else _LINE_BREAK
        width = sum(_WIDTH_OF_SIGN.get(sign, _OTHER_SIGN) for sign in self._tokens[offset].gap)
        return min(width, _LINE_BREAK // 2)

    def _unclear(self, offset: int) -> GameFileError:
        return GameFileError(UnclearOrder(self._tokens[offset].line))


def _tokens_of(blocks: list[Block]) -> list[Token]:
    return [token for block in blocks for token in block.tokens]
