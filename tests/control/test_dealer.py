from datetime import date

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.position import TURN
from pyramide_qt._engine.rules import DEFAULT_RULES, Rules
from pyramide_qt._modes.daily import daily_game
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._modes.practice import imported_game
from pyramide_qt._solver.dealer import daily_deal
from pyramide_qt._solver.jobs import Verdict
from pyramide_qt._solver.search import solve

HARD_RULES = Rules(False, 1)
PATIENCE_MS = 60_000


def test_the_next_deals_are_ready_before_they_are_asked_for(qtbot, session):
    session.preferences.choose(rules=HARD_RULES)
    session.begin()
    shelf = "ready.closed-1.winnable"
    qtbot.waitUntil(
        lambda: len(session.store.settings.get(shelf, "").split()) == 3, timeout=PATIENCE_MS
    )
    delivered = []
    for _ in range(3):
        session.dealer.deal(delivered.append)
    assert len({record.deal_number for record in delivered}) == 3
    for record in delivered:
        assert (record.game.rules, record.kind) == (HARD_RULES, DealKind.WINNABLE)
        assert solve(record.game.position).verdict is Verdict.WINNABLE


def test_new_rules_replace_an_untouched_deal_with_one_that_suits_them(qtbot, session, controller):
    controller.start(numbered_game(18, DEFAULT_RULES, DealKind.WINNABLE))
    session.preferences.choose(rules=HARD_RULES)
    qtbot.waitUntil(lambda: controller.game.rules == HARD_RULES, timeout=PATIENCE_MS)
    assert solve(controller.position).verdict is Verdict.WINNABLE


def test_new_rules_keep_the_cards_of_a_deal_chosen_by_number(session, controller):
    cards = controller.game.deal
    session.preferences.choose(rules=HARD_RULES)
    assert (controller.game.rules, controller.game.deal) == (HARD_RULES, cards)


def test_new_rules_leave_a_started_game_alone(session, controller):
    controller.play(TURN)
    session.preferences.choose(rules=HARD_RULES)
    assert (controller.game.rules, controller.game.cursor) == (DEFAULT_RULES, 1)


def test_the_daily_deal_has_the_default_rules_and_leaves_the_players_own(qtbot, session):
    session.preferences.choose(rules=HARD_RULES)
    delivered = []
    session.dealer.deal_daily(date.today(), delivered.append)
    qtbot.waitUntil(lambda: bool(delivered), timeout=PATIENCE_MS)
    (daily,) = delivered
    assert daily.entry == str(date.today())
    assert daily.deal_number == daily_deal(date.today())
    assert (daily.game.rules, session.preferences.options.rules) == (DEFAULT_RULES, HARD_RULES)


def test_new_rules_reach_an_untouched_game_that_waits_behind_a_try(qtbot, session, controller):
    controller.start(daily_game(18, date(2025, 6, 1)))
    rules = Rules(rounds=2)
    session.preferences.choose(rules=rules)
    qtbot.waitUntil(lambda: controller.waiting.game.rules == rules, timeout=30_000)
    assert controller.game.rules == Rules()
    assert session.store.unfinished("ordinary").uid == controller.waiting.uid
    assert not session.store.history.any_listed()


def test_new_rules_follow_a_waiting_game_back_to_the_table(qtbot, session, controller):
    controller.start(session.dealer.deal_now())
    controller.start(daily_game(18, date(2025, 6, 1)))
    session.preferences.choose(rules=Rules(rounds=2))
    controller.start(controller.waiting)
    qtbot.waitUntil(lambda: controller.game.rules == Rules(rounds=2), timeout=30_000)


def test_new_rules_for_a_copy_cost_the_original_no_more_restarts(session, controller):
    controller.play(TURN)
    controller.start(imported_game(controller.game.at(0).without_redo()))
    for rounds in (2, 1):
        session.preferences.choose(rules=Rules(rounds=rounds))
    assert (controller.waiting.restarts, controller.game.rules.rounds) == (1, 1)
    assert controller.game.may_know_more
