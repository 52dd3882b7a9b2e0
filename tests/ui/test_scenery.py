"""The scenery: what can be read on it, where it shows, and how it is earned and chosen."""

import pytest
from PySide6.QtCore import QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtWidgets import QRadioButton

from pyramide_qt._engine.spots import Pile
from pyramide_qt._options import SCENERIES, Felt, Options
from pyramide_qt._ui.art import theme
from pyramide_qt._ui.art.felt import paint_felt
from pyramide_qt._ui.table.layout import Layout
from pyramide_qt._ui.table.marks import Mark
from pyramide_qt._ui.table.view import TableView
from tests.player import Player, texts_in
from tests.samples import numbered
from tests.ui.colours import contrast
from tests.ui.test_journey import IDS, begin, completed, proof_of

# From the smallest window's table to a very tall and a very wide one. A larger is the same, scaled.
SIZES = [(400, 320), (400, 900), (560, 560), (760, 560), (1152, 660), (1280, 560), (1700, 600)]
CLOTHS = ["Green", "Blue", "Wine red", "Slate grey"]


def painted(felt, width, height):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        paint_felt(painter, QRectF(image.rect()), felt)
    return image


def colours_in(image, rect):
    part = image.copy(rect.toAlignedRect() & image.rect())
    return [QColor(pixel) for pixel in set(part.constBits().cast("I"))]


def least_contrast(ink, grounds):
    return min(contrast(QColor(ink), ground) for ground in grounds)


def under(veil, grounds):
    return [theme.blend(ground, QColor(veil.rgb()), veil.alphaF()) for ground in grounds]


def table_of(qtbot, options):
    position = numbered(18).position
    table = TableView(position, options)
    qtbot.addWidget(table)
    table.resize(1000, 540)
    table.show()
    return table


@pytest.mark.parametrize("felt", SCENERIES)
def test_the_captions_and_the_turn_button_meet_wcag_aa_wherever_they_fall(qtbot, felt):
    button = table_of(qtbot, Options(felt=felt)).card_scene.stock_controls.button.pixmap().toImage()
    veil = button.pixelColor(button.height() // 4, button.height() // 2)
    for size in SIZES:
        image = painted(felt, *size)
        for left_handed, counter in ((False, False), (True, False), (False, True), (True, True)):
            layout = Layout(
                QSizeF(*size), 1, Options(left_handed=left_handed, show_counter=counter)
            )
            for pile in Pile:
                card = layout.rect(pile)
                words = QRectF(card.bottomLeft(), QSizeF(card.width(), 3 * layout.text_size))
                assert least_contrast(theme.MUTED, colours_in(image, words)) >= 4.5, size
            grounds = under(veil, colours_in(image, layout.turn_button))
            assert least_contrast(theme.IVORY, grounds) >= 4.5, size


@pytest.mark.parametrize("felt", SCENERIES)
def test_the_card_memory_meets_wcag_aa_even_over_a_sun(qtbot, felt):
    table = table_of(qtbot, Options(felt=felt, show_counter=True, spread_piles=True))
    scene = table.card_scene
    for room in (scene.layout.counter, scene.layout.spread):
        pane = next(each for each in scene.items() if each.pos() == room.topLeft())
        picture = pane.pixmap().toImage()
        plate = picture.pixelColor(picture.width() // 2, 1)
        grounds = under(plate, colours_in(painted(felt, 1000, 540), room))
        assert least_contrast(theme.MUTED, grounds) >= 4.5
        assert least_contrast(theme.GOLD, grounds) >= 4.5


@pytest.mark.parametrize("felt", SCENERIES)
def test_a_marks_ring_stands_out_against_the_bright_horizon(qtbot, felt):
    table = table_of(qtbot, Options(felt=felt))
    card = table.card_scene.layout.rect(10)
    line = QRectF(card.left(), card.top() + card.width() / 4, 0, 1)
    beside = line + QMarginsF(card.width() / 16, 0, -1, 0)
    for mark in (Mark.SELECTED, Mark.WRONG, Mark.NEEDED):
        table.card_scene.show_marks({10: frozenset([mark])})
        colours = sorted(colours_in(table.grab().toImage(), beside), key=QColor.lightness)
        assert contrast(colours[0], colours[-1]) >= 3


@pytest.mark.parametrize("felt", SCENERIES)
@pytest.mark.parametrize("size", [(200, 900), (900, 200)])
def test_a_scenery_fills_a_table_of_any_shape(qapp, felt, size):
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        paint_felt(painter, QRectF(image.rect()), felt)
    assert min(image.constBits()[3::4]) == 255


def felt_shown(player):
    return player.table.card_scene.options.felt


def tables_offered(player):
    player.keys("Ctrl+,", "Alt+O")
    buttons = player.dialog.findChildren(QRadioButton)
    return {b.accessibleName(): b for b in buttons if b.accessibleDescription() == "Table"}


def test_a_stop_has_its_stages_table_and_bars_and_the_own_game_keeps_the_chosen(player):
    def bar():
        return player.window.menuBar().grab().toImage().pixelColor(1, 1).name()

    player.session.preferences.choose(felt=Felt.WINE)
    player.keys("Space")
    begin(player, "karnak")
    assert felt_shown(player) is Felt.THEBES
    assert bar() == theme.FELTS[Felt.THEBES].bar
    player.keys("Ctrl+B")
    assert felt_shown(player) is Felt.WINE
    assert bar() == theme.FELTS[Felt.WINE].bar


def test_the_win_that_finishes_a_stage_earns_its_table(player):
    player.session.store.save(*map(completed, IDS[1:6]))
    assert list(tables_offered(player)) == CLOTHS
    player.keys("Esc")
    for is_news in (True, False):
        begin(player, "rosetta")
        player.play(proof_of("rosetta"))
        assert ("choose its table" in texts_in(player.win_panel())) == is_news
    assert list(tables_offered(player)) == [*CLOTHS, "The Delta"]


def test_a_chosen_scenery_outlasts_a_reset_and_a_quit(home, time, qtbot):
    player = Player(home, time)
    player.session.store.save(*map(completed, IDS[:12]))
    tables_offered(player)["The Pyramids"].click()
    player.keys("Esc")
    player.session.store.reset()
    player.quit()
    player = Player(home, time)
    assert felt_shown(player) is Felt.PYRAMIDS
    assert list(tables_offered(player)) == [*CLOTHS, "The Pyramids"]
    player.keys("Esc")
    player.quit()
