import json
import os
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsSimpleTextItem

from pyramide_qt._engine.spots import Pile
from pyramide_qt._options import Language, Options
from pyramide_qt._ui.art.cards import CARD_HEIGHT, STRIP_HEIGHT
from pyramide_qt._ui.table.layout import Layout
from tests.fonts import in_both_fonts
from tests.reference import PROJECT
from tests.samples import everyday_game

SPOTS = [*Pile, *range(28)]
layouts = st.builds(
    Layout,
    st.builds(QSizeF, st.integers(400, 4000), st.integers(350, 2400)),
    st.sampled_from([1, 1.25, 1.5, 2]),
    st.builds(
        Options, **dict.fromkeys(("show_counter", "spread_piles", "left_handed"), st.booleans())
    ),
)


@given(layouts)
def test_every_card_is_whole_readable_and_as_large_as_there_is_room_for(layout):
    used = layout.counter | layout.spread
    for spot in SPOTS:
        used = used.united(layout.rect(spot))
        shown = layout.showing_rect(everyday_game().position, spot)
        assert shown.height() >= layout.card.height() * STRIP_HEIGHT / CARD_HEIGHT - 1
        assert layout.spot_at(everyday_game().position, shown.center()) == spot
    assert QRectF(QPointF(), layout.size).contains(used)
    assert max(used.width() / layout.size.width(), used.height() / layout.size.height()) > 0.85


@given(layouts)
def test_piles_captions_and_the_memory_keep_clear_of_each_other_and_of_the_pyramid(layout):
    captioned = [layout.rect(pile).adjusted(0, 0, 0, 3 * layout.text_size) for pile in Pile]
    parts = [*captioned, layout.turn_button, layout.counter, layout.spread]
    assert not any(first.intersects(second) for first, second in combinations(parts, 2))
    assert not any(part.intersects(layout.rect(slot)) for part in parts for slot in range(28))
    gap = 0.2 * layout.card.width()
    around_waste = layout.rect(Pile.WASTE).adjusted(-gap, 0, gap, gap)
    assert not any(around_waste.intersects(layout.rect(slot)) for slot in range(28))


@given(layouts, st.booleans())
def test_the_stock_is_on_the_side_that_was_chosen(layout, left_handed):
    layout = Layout(layout.size, options=Options(left_handed=left_handed))
    piles = sorted(Pile, key=lambda pile: layout.centre(pile).x(), reverse=left_handed)
    assert piles == list(Pile)


@in_both_fonts
@pytest.mark.parametrize("language", list(Language))
def test_no_caption_touches_another_or_leaves_the_table(player, language):
    player.session.preferences.choose(language=language)
    player.keys("Space")
    scene = player.table.card_scene
    for width in range(400, 1300, 75):
        player.window.resize(width, max(480, width * 2 // 3))
        QTest.qWait(1)
        player.settle()
        texts = (each for each in scene.items() if isinstance(each, QGraphicsSimpleTextItem))
        boxes = [each.sceneBoundingRect() for each in texts if each.isVisible() and each.text()]
        lines = [box.adjusted(0, box.height() / 4, 0, -box.height() / 4) for box in boxes]
        assert lines
        assert not any(first.intersects(second) for first, second in combinations(lines, 2))
        assert all(map(QRectF(QPointF(), scene.layout.size).contains, lines))


_MEASURE_SHARPNESS = """
import json, os, pathlib
from PySide6.QtWidgets import QApplication
from tests.player import Player
app = QApplication([])
player = Player(pathlib.Path(os.environ["PYRAMIDE_HOME"]))
player.deal(18)
player.settle()
player.click(21)
player.settle()
item = player.table.card_scene.cards[player.controller.position.pyramid[25]]
ratio = player.table.devicePixelRatioF()
corner = (item.pos() + item.offset()) * ratio
drawn = item.pixmap().toImage()
shown = player.table.viewport().grab().toImage().copy(drawn.rect().translated(corner.toPoint()))
inner = drawn.rect().adjusted(25, 25, -25, -25)
mark = player.table.card_scene.cards[player.controller.selected].mark
same = shown.copy(inner).convertToFormat(drawn.format()) == drawn.copy(inner)
print(json.dumps([ratio, drawn.devicePixelRatio(), mark.pixmap().devicePixelRatio(), same]))
player.quit()
"""


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_and_marks_are_shown_pixel_for_pixel_at_any_scale(ratio):
    environment = os.environ | {"QT_SCALE_FACTOR": str(ratio)}
    command = [sys.executable, "-c", _MEASURE_SHARPNESS]
    output = subprocess.check_output(command, env=environment, cwd=PROJECT)
    assert json.loads(output) == [ratio, ratio, ratio, True]
