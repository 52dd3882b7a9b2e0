import json
import os
import subprocess
import sys
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF, QSizeF

from pyramide_qt._engine.spots import Pile
from pyramide_qt._ui.art.cards import CARD_HEIGHT, STRIP_HEIGHT
from pyramide_qt._ui.table.layout import Layout
from tests.reference import PROJECT
from tests.samples import everyday_game

SPOTS = [*Pile, *range(28)]
layouts = st.builds(
    Layout,
    st.builds(QSizeF, st.integers(600, 4000), st.integers(280, 2400)),
    st.sampled_from([1, 1.25, 1.5, 2]),
)


@given(layouts)
def test_every_card_is_whole_readable_and_as_large_as_there_is_room_for(layout):
    used = QRectF()
    for spot in SPOTS:
        used = used.united(layout.rect(spot))
        shown = layout.showing_rect(everyday_game().position, spot)
        assert shown.height() >= layout.card.height() * STRIP_HEIGHT / CARD_HEIGHT - 1
        assert layout.spot_at(everyday_game().position, shown.center()) == spot
    assert QRectF(QPointF(), layout.size).contains(used)
    assert max(used.width() / layout.size.width(), used.height() / layout.size.height()) > 0.9


@given(layouts)
def test_no_pile_touches_anything_else(layout):
    for first, second in combinations(SPOTS, 2):
        assert isinstance(first, int) or not layout.rect(first).intersects(layout.rect(second))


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
