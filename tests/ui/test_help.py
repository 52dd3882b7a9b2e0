from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QFont, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from pyramide_qt._engine.cards import KING, PACK, PAIR_SUM
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.intent import Board, Covered
from pyramide_qt._engine.notation import parse_card
from pyramide_qt._engine.position import Status
from pyramide_qt._engine.rules import DEFAULT_RULES, LEGAL_RULES, UNLIMITED, Goal, Rules
from pyramide_qt._engine.spots import PYRAMID_SIZE, Pile
from pyramide_qt._options import Language, Pace
from pyramide_qt._ui.help.lessons import lessons_for
from pyramide_qt._ui.help.page import Passage, Tip
from pyramide_qt._words.names import named_rules
from tests.fonts import in_both_fonts
from tests.player import LEFT, button_in, texts_in, wait_until

every_rule_set = pytest.mark.parametrize("rules", LEGAL_RULES, ids=str)


def solutions(rules):
    """What each task asks for, with the cards in the order of the clicks."""
    piles_left = rules.goal is Goal.ALL and rules.open_stock
    return {
        "Free and covered": "6h+7s",
        "Pairs make 13": "4h+9c Qh+Ac",
        "The king goes alone": "Kh Kc Ks",
        **({"Overlap pairs": "3d+Td 8s+5h 9c+4h"} if rules.overlap else {}),
        "Stock and waste": "5c+8h turn Td+3c" if rules.open_stock else "turn 5c+8h turn turn Td+3c",
        **(
            {"One round": "4d+9s 7c+6h"} if rules.rounds == 1 else {"The rounds": "turn turn 7c+6h"}
        ),
        "Won or stuck": "Kc 5h+8d Jd+2c 8s+5c" + (" 9h+4d" if piles_left else ""),
    }


def spot_of(position, name):
    if name == "turn":
        return Pile.STOCK
    card = parse_card(name)
    return position.playable().get(card) or position.pyramid.index(card)


def after_clicks(lesson, clicks):
    board = Board(Game.starting_at(lesson.position))
    for name in clicks.replace("+", " ").split():
        board = board.after(board.click(spot_of(board.position, name)))
    return board


def lesson_on(title, rules):
    return next(lesson for lesson in lessons_for(rules) if lesson.title == title)


def spoken(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


class Learner:
    """A player who has pressed F1."""

    def __init__(self, player, **options):
        player.session.preferences.choose(pace=Pace.INSTANT, **options)
        self.keys = player.keys
        self.keys("F1")
        self.dialog = wait_until(lambda: player.dialog)

    @property
    def page(self):
        return next(page for page in self.dialog.pages if page.isVisible())

    @property
    def response(self):
        return spoken(self.page.findChild(Tip).passage)

    @property
    def praised(self):
        return "Well done!" in self.response or "You won!" in self.response

    def go_to(self, title):
        contents = self.dialog.contents
        (item,) = contents.findItems(
            title, Qt.MatchFlag.MatchEndsWith | Qt.MatchFlag.MatchCaseSensitive
        )
        contents.scrollToItem(item)
        QTest.mouseClick(contents.viewport(), LEFT, pos=contents.visualItemRect(item).center())
        QApplication.processEvents()

    def read(self, title):
        self.go_to(title)
        return [spoken(passage) for passage in self.page.findChildren(Passage)]

    def point_at(self, name):
        table = self.page.table
        spot = spot_of(table.position, name)
        return table.card_scene.layout.showing_rect(table.position, spot).center().toPoint()

    def click(self, clicks):
        for name in clicks.replace("+", " ").split():
            QTest.mouseClick(self.page.table.viewport(), LEFT, pos=self.point_at(name))

    def press(self, text):
        QTest.mouseClick(button_in(self.dialog, text), LEFT)

    def tab_stops(self):
        """From the contents to the buttons under the page."""
        self.dialog.contents.setFocus()
        stops = []
        for _ in range(60):
            self.keys("Tab")
            if not self.page.isAncestorOf(QApplication.focusWidget()):
                return stops
            stops.append(QApplication.focusWidget())
        pytest.fail("the focus never left the page")


@pytest.fixture
def learner(player):
    return Learner(player)


@every_rule_set
def test_every_picture_shows_a_legal_position(rules):
    for lesson in lessons_for(rules):
        position = lesson.position
        piles = [*position.stock, *position.waste]
        assert sorted([*filter(None, position.pyramid), *piles, *position.removed]) == sorted(PACK)
        assert len(piles) <= len(PACK) - PYRAMID_SIZE
        gaps = [slot for slot, card in enumerate(position.pyramid) if not card]
        assert not any(position.covering(slot) for slot in gaps)
        removed = Counter(card.rank for card in position.removed)
        assert all(removed[rank] == removed[PAIR_SUM - rank] for rank in range(1, KING))
        assert (position.rules, position.status) == (rules, Status.PLAYING)
        assert rules.has_round_after(position.round - 1)
        for place in lesson.notes.keys() - set(Pile):
            assert all(map(position.card_at, place if isinstance(place, range) else [place]))


@every_rule_set
def test_every_exercise_is_done_by_its_last_click_and_no_sooner(rules):
    lessons = [lesson for lesson in lessons_for(rules) if lesson.exercise]
    assert [lesson.title for lesson in lessons] == list(solutions(rules))
    for lesson, clicks in zip(lessons, solutions(rules).values(), strict=True):
        almost = after_clicks(lesson, clicks[:-2]).position
        assert lesson.exercise.is_possible(almost)
        assert not lesson.exercise.is_done(almost)
        end = after_clicks(lesson, clicks).position
        assert lesson.exercise.is_done(end)
    assert end.is_won


@every_rule_set
def test_the_notes_say_what_the_rules_allow(rules):
    covered = lesson_on("Free and covered", rules)
    can_pair = parse_card("8c") in after_clicks(covered, "5d+8c").position.removed
    assert can_pair == ("can’t be paired" not in covered.notes[5][1])
    kings = lesson_on("The king goes alone", rules)
    assert after_clicks(kings, "Kc").position == kings.position
    assert ("stock" in kings.notes[Pile.WASTE][1]) == rules.open_stock
    assert ("52" in lesson_on("The table", rules).lead) == (rules.goal is Goal.ALL)
    rounds = {1: "only once", 2: "2 rounds", 3: "3 rounds", UNLIMITED: "as many as you like"}
    assert rounds[rules.rounds] in lessons_for(rules)[-2].lead
    winning = lesson_on("Won or stuck", rules)
    assert not winning.exercise.is_possible(after_clicks(winning, "8d+5c").position)


def test_the_overlap_lesson_refuses_what_its_notes_rule_out():
    lesson = lesson_on("Overlap pairs", Rules(overlap=True))
    assert after_clicks(lesson, "9c").click(3) == Covered(3)
    assert after_clicks(lesson, "3s").click(5) == Covered(5)


@pytest.mark.parametrize("rules", named_rules(), ids=str)
def test_every_exercise_can_be_done_in_the_window(player, rules):
    learner = Learner(player, rules=rules)
    for title, clicks in solutions(rules).items():
        learner.go_to(title)
        assert not learner.praised
        learner.click(clicks)
        assert learner.praised, title


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_pictures_follow_the_players_hand_and_no_number_lies_on_a_pile(player, left_handed):
    learner = Learner(player, left_handed=left_handed)
    for lesson in lessons_for(DEFAULT_RULES):
        learner.go_to(lesson.title)
        layout, overlay = learner.page.table.card_scene.layout, learner.page.overlay
        assert (layout.centre(Pile.STOCK).x() > layout.centre(0).x()) == left_handed
        assert {number for number, *_ in overlay.numbers()} == set(range(1, len(lesson.notes) + 1))
        for _, centre, _ in overlay.numbers():
            assert overlay.rect().contains(centre.toPoint())
            assert not any(layout.rect(pile).contains(centre) for pile in Pile), lesson.title


@pytest.mark.parametrize("left_handed", [False, True])
def test_no_number_lies_on_the_caption_of_the_waste(player, left_handed):
    learner = Learner(player, left_handed=left_handed)
    for lesson in lessons_for(DEFAULT_RULES):
        learner.go_to(lesson.title)
        overlay = learner.page.overlay
        for height in range(240, 400, 20):
            overlay.parentWidget().resize(460, height)
            layout = learner.page.table.card_scene.layout
            captioned = layout.rect(Pile.WASTE).adjusted(-4, 0, 4, 2.5 * layout.text_size)
            assert not any(captioned.contains(at) for _, at, _ in overlay.numbers()), lesson.title


def test_the_help_names_the_rules_as_the_table_does(learner):
    assert "Your rules: Classic (open stock, 3 rounds)" in texts_in(learner.dialog)


def test_a_pair_can_be_dragged(learner):
    learner.go_to("Free and covered")
    viewport, target = learner.page.table.viewport(), learner.point_at("7s")
    QTest.mousePress(viewport, LEFT, pos=learner.point_at("6h"))
    QTest.mouseMove(viewport, target)
    QTest.mouseRelease(viewport, LEFT, pos=target)
    assert learner.praised


def test_an_exercise_is_read_and_then_done_by_keyboard(learner, player):
    learner.keys("Return")
    stops = [spoken(stop).partition(":")[0][:12] for stop in learner.tab_stops()]
    notes = ["1. Free. Not", "2. Covered. ", "3. Still cov"]
    assert stops == ["Free and cov", *notes, "Try it", "Card table", "Try again"]
    learner.keys("Shift+Tab", "Shift+Tab", "Right", "Return", "Right", "Return")
    assert learner.praised
    learner.keys("Space")
    assert learner.page.table.position.waste
    learner.keys("Tab")
    assert spoken(QApplication.focusWidget()) == "Try again"
    learner.keys("Shift+Tab", "Esc")
    assert player.dialog is None


def test_tab_reaches_every_text_from_the_top_down_and_each_is_named_in_words(player):
    learner = Learner(player, rules=Rules(overlap=True))
    for page in learner.dialog.pages:
        learner.go_to(page.title)
        texts = [stop for stop in learner.tab_stops() if isinstance(stop, QLabel)]
        assert set(texts) == {label for label in page.findChildren(QLabel) if label.isVisible()}
        assert spoken(texts[0]).startswith(page.title)
        assert all(spoken(text) and "<" not in spoken(text) for text in texts)
        corners = [text.mapTo(page, text.rect().topLeft()) for text in texts]
        assert corners == sorted(corners, key=lambda corner: (corner.y(), corner.x()))


def test_a_refusal_is_explained(learner):
    learner.go_to("Pairs make 13")
    learner.click("7d Ac")
    assert "7 + 1 = 8" in learner.response
    learner.click("Qh")
    assert "Covered by 4 of hearts" in learner.response
    assert learner.page.table.position == lesson_on("Pairs make 13", DEFAULT_RULES).position


def test_a_dead_end_is_pointed_out_and_can_be_undone_or_tried_again(learner):
    learner.go_to("Won or stuck")
    learner.click("Kc 8d+5c")
    assert "leads nowhere" in learner.response
    learner.keys(QKeySequence(QKeySequence.StandardKey.Undo).toString())
    assert "leads nowhere" not in learner.response
    learner.click("5h+8d Jd+2c 8s+5c")
    assert learner.praised
    learner.press("Try again")
    assert not learner.praised
    assert learner.page.table.position == lesson_on("Won or stuck", DEFAULT_RULES).position


def test_enter_leafs_through_every_page_and_then_closes(learner, player):
    assert not button_in(learner.dialog, "Previous").isEnabled()
    for page in learner.dialog.pages:
        assert learner.page is page
        learner.keys("Return")
    assert player.dialog is None


def test_the_contents_skip_their_headings(learner):
    learner.go_to("Won or stuck")
    learner.keys("Down")
    assert learner.page.title == "The six pairs"
    learner.press("Previous")
    assert learner.page.title == "Won or stuck"


def test_the_pages_to_look_things_up_in_follow_the_options(player):
    learner = Learner(player, pause_when_away=False)
    assert "It runs on" in learner.read("Streaks and the clock")[-1]


def test_the_scoring_has_a_column_for_each_kind(learner):
    assert learner.read("Scoring")[-4:] == [
        "A pair: Timed +10, Standard +10",
        "A king: Timed +5, Standard +5",
        "Every full 10 seconds: Timed −2, Standard 0",
        "Time bonus for a win: each second under 5:00: Timed +1, Standard 0",
    ]


@pytest.fixture(params=[100, 200], ids=["usual-spacing", "double-spacing"])
def spacing(qapp, font, request):
    spaced = qapp.font()
    spaced.setLetterSpacing(QFont.SpacingType.PercentageSpacing, request.param)
    qapp.setFont(spaced)


@pytest.mark.parametrize("language", Language)
@in_both_fonts
def test_a_small_window_scrolls_by_keyboard_and_never_sideways(spacing, player, language):
    learner = Learner(player, language=language)
    learner.dialog.setFixedSize(learner.dialog.minimumWidth(), 240)
    for page in learner.dialog.pages:
        learner.go_to(page.title)
        assert page.horizontalScrollBar().maximum() == 0, page.title
    learner.keys("Tab", "PgDown")
    assert learner.page.verticalScrollBar().value() > 0
