import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from pyramide_qt._engine.cards import KING, PACK, PAIR_SUM
from pyramide_qt._engine.notation import parse_card
from pyramide_qt._engine.position import Position, Status
from pyramide_qt._engine.rules import RULE_SETS, Rules
from pyramide_qt._engine.scoring import Scoring, score_of
from pyramide_qt._engine.spots import PYRAMID_SIZE, Pile
from pyramide_qt._options import Options, Pace
from pyramide_qt._ui.help import tables
from pyramide_qt._ui.help.dialog import STEPS, HelpDialog
from pyramide_qt._ui.help.practice import Practice

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton
KEYS = [(f"Ctrl+{letter}", f"Do thing {letter}") for letter in "ABCDEFGHIJKLMNOPQ"]
TABLE, FREE, PAIRS, KINGS, STOCK, ROUNDS, WINNING, SIX_PAIRS, SCORING, KEY_TABLE, ADVICE = range(11)

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=str)


def solutions(rules):
    """What each task asks for, with the cards in the order of the clicks."""
    return {
        FREE: "6h+7s",
        PAIRS: "4h+9c Qh+Ac",
        KINGS: "Kh Kc Ks",
        STOCK: "5c+8h turn Td+3c" if rules.open_stock else "turn 5c+8h turn turn Td+3c",
        ROUNDS: "4d+9s 7c+6h" if rules.rounds == 1 else "recycle turn 7c+6h",
        WINNING: "Kc 5h+8d Jd+2c 8s+5c",
    }


class Learner:
    def __init__(self, qtbot, options):
        self.qtbot = qtbot
        self.dialog = HelpDialog(options._replace(pace=Pace.INSTANT), KEYS, None)
        qtbot.addWidget(self.dialog)
        with qtbot.waitActive(self.dialog):
            self.dialog.show()

    @property
    def page(self):
        return next(page for page in self.dialog.pages if page.isVisible())

    @property
    def practice(self):
        return self.page.findChild(Practice)

    @property
    def praised(self):
        return self.practice.response.text() == self.page.step.exercise.praise

    def texts(self):
        return [label.text() for label in self.page.findChildren(QLabel)]

    def go_to(self, index):
        contents = self.dialog.contents
        (item,) = contents.findItems(self.dialog.pages[index].title, Qt.MatchFlag.MatchEndsWith)
        self.qtbot.mouseClick(contents.viewport(), LEFT, pos=contents.visualItemRect(item).center())
        QApplication.processEvents()

    def point_at(self, target):
        table = self.page.table
        position = table.position
        if isinstance(target, str):
            card = parse_card(target)
            target = position.playable().get(card) or position.pyramid.index(card)
        return table.card_scene.layout.showing_rect(position, target).center().toPoint()

    def click(self, *targets):
        for target in targets:
            self.qtbot.mouseClick(self.page.table.viewport(), LEFT, pos=self.point_at(target))

    def play(self, moves):
        for move in moves.split():
            self.click(*([Pile.STOCK] if move in ("turn", "recycle") else move.split("+")))

    def press(self, *keys):
        for key in keys:
            self.qtbot.keyClick(QApplication.focusWidget(), key)


@pytest.fixture
def learner(qtbot):
    return Learner(qtbot, Options())


@every_rule_set
def test_every_picture_shows_a_legal_position(qapp, rules):
    for step in (make(rules) for make in STEPS):
        position = step.position
        in_pyramid = [card for card in position.pyramid if card]
        piles = [*position.stock, *position.waste]
        assert sorted([*in_pyramid, *piles, *position.removed]) == sorted(PACK)
        assert len(piles) <= len(PACK) - PYRAMID_SIZE
        gaps = [slot for slot, card in enumerate(position.pyramid) if not card]
        assert not any(position.covering(slot) for slot in gaps)
        removed = Counter(card.rank for card in position.removed)
        assert all(removed[rank] == removed[PAIR_SUM - rank] for rank in range(1, KING))
        assert position.rules == rules
        assert position.round <= rules.rounds
        assert position.status is Status.PLAYING
        spots = [spot for note in step.notes for spot in note.spots]
        assert all(isinstance(spot, Pile) or position.card_at(spot) for spot in spots)


@every_rule_set
def test_every_exercise_can_be_completed_by_clicks(qtbot, rules):
    learner = Learner(qtbot, Options(rules=rules))
    with_exercise = [index for index, make in enumerate(STEPS) if make(rules).exercise]
    assert list(solutions(rules)) == with_exercise
    for index, moves in solutions(rules).items():
        learner.go_to(index)
        assert not learner.praised
        learner.play(moves)
        assert learner.praised, learner.page.title


def test_a_pair_can_be_dragged(qtbot, learner):
    learner.go_to(FREE)
    viewport, target = learner.page.table.viewport(), learner.point_at("7s")
    qtbot.mousePress(viewport, LEFT, pos=learner.point_at("6h"))
    qtbot.mouseMove(viewport, target)
    qtbot.mouseRelease(viewport, LEFT, pos=target)
    assert learner.praised


def test_an_exercise_can_be_reached_and_done_by_keyboard(learner):
    learner.press(Key.Key_Return)
    assert learner.page is learner.dialog.pages[FREE]
    learner.press(Key.Key_Tab, Key.Key_Tab, Key.Key_Tab)
    assert learner.page.table.hasFocus()
    learner.press(Key.Key_Right, Key.Key_Return, Key.Key_Right, Key.Key_Return)
    assert learner.praised
    learner.press(Key.Key_Space)
    assert learner.page.table.position.waste
    learner.press(Key.Key_Tab)
    assert learner.practice.again.hasFocus()
    learner.press(Key.Key_Tab, Key.Key_Tab)
    assert learner.dialog.next_button.hasFocus()


def test_a_refusal_is_explained(learner):
    learner.go_to(PAIRS)
    learner.click("7d", "Ac")
    assert "7 + 1 = 8" in learner.practice.response.text()
    learner.click("Qh")
    assert "Covered by 4 of hearts" in learner.practice.response.text()
    assert learner.page.table.position == learner.page.step.position


def test_a_dead_end_is_pointed_out_and_can_be_tried_again(qtbot, learner):
    learner.go_to(WINNING)
    learner.play("8d+5c")
    assert "Try again" in learner.practice.response.text()
    qtbot.mouseClick(learner.practice.again, LEFT)
    assert "Try again" not in learner.practice.response.text()
    learner.play(solutions(Rules())[WINNING])
    assert learner.page.table.position.is_won
    qtbot.mouseClick(learner.practice.again, LEFT)
    assert not learner.praised
    assert learner.page.table.position == learner.page.step.position


def test_a_dead_end_can_be_undone_as_the_step_says(qtbot, learner):
    learner.go_to(WINNING)
    learner.play("Kc 8d+5c")
    qtbot.keySequence(QApplication.focusWidget(), QKeySequence.StandardKey.Undo)
    assert "Try again" not in learner.practice.response.text()
    learner.play("5h+8d Jd+2c 8s+5c")
    assert learner.praised


def test_a_detour_is_no_dead_end(learner):
    learner.go_to(STOCK)
    learner.play("turn turn")
    assert "Try again" not in learner.practice.response.text()


def test_escape_closes_from_the_table(learner):
    learner.go_to(PAIRS)
    learner.click("4h")
    learner.press(Key.Key_Right, Key.Key_Escape)
    assert not learner.dialog.isVisible()


def test_enter_leafs_through_every_page_and_then_closes(learner):
    assert not learner.dialog.previous_button.isEnabled()
    for page in learner.dialog.pages:
        assert learner.page is page
        learner.press(Key.Key_Return)
    assert not learner.dialog.isVisible()


def test_the_contents_skip_their_headings(qtbot, learner):
    learner.go_to(WINNING)
    learner.press(Key.Key_Down)
    assert learner.page is learner.dialog.pages[SIX_PAIRS]
    qtbot.mouseClick(learner.dialog.previous_button, LEFT)
    assert learner.page is learner.dialog.pages[WINNING]


def test_mnemonics_are_unique(learner):
    learner.go_to(PAIRS)
    buttons = [b for b in learner.dialog.findChildren(QPushButton) if b.isVisible() and b.text()]
    letters = [re.search("&(.)", button.text())[1].lower() for button in buttons]
    assert len(set(letters)) == len(letters) == 4


def test_the_text_fits_the_rules(qapp):
    assert "2 rounds" in STEPS[ROUNDS](Rules(rounds=2)).lead
    assert "only once" in STEPS[ROUNDS](Rules(rounds=1)).lead
    assert "stock" in STEPS[KINGS](Rules(open_stock=True)).notes[-1].text
    assert "stock" not in STEPS[KINGS](Rules(open_stock=False)).notes[-1].text


def test_the_scoring_example_agrees_with_the_game(learner):
    removed = PACK[: 2 * tables.EXAMPLE_PAIRS + tables.EXAMPLE_KINGS]
    won = Position(Rules(), (None,) * PYRAMID_SIZE, stock=(), removed=removed)
    learner.go_to(SCORING)
    for scoring in Scoring:
        assert str(score_of(won, tables.EXAMPLE_SECONDS, scoring).total) in learner.texts()


def test_a_small_window_scrolls_by_keyboard_and_never_sideways(learner):
    learner.dialog.resize(760, 520)
    for index in range(len(learner.dialog.pages)):
        learner.go_to(index)
        assert learner.dialog.size().toTuple() == (760, 520)
        assert learner.page.horizontalScrollBar().maximum() == 0
    learner.dialog.resize(760, 400)
    learner.go_to(KEY_TABLE)
    assert {text for row in KEYS for text in row} <= set(learner.texts())
    learner.press(Key.Key_Tab, Key.Key_PageDown)
    assert learner.page.verticalScrollBar().value() > 0
