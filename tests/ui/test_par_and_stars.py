"""The win is compared with the best possible, and the table gives nothing away before."""

from datetime import date

import pytest

from pyramide_qt._engine.deals import DealKind
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.rules import DEFAULT_RULES, UNLIMITED, Rules
from pyramide_qt._engine.scoring import Scoring
from pyramide_qt._modes.daily import daily_game, read_diary
from pyramide_qt._modes.ordinary import numbered_game
from pyramide_qt._options import Language
from pyramide_qt._solver.par import shortest_win
from pyramide_qt._store.deals import Facts
from pyramide_qt._store.record import Help
from pyramide_qt._ui.parts.screens import Button
from tests.fonts import in_both_fonts
from tests.histories import finished_game
from tests.player import button_in, texts_in, wait_until
from tests.samples import UNWINNABLE_DEAL, WINNABLE_DEAL, every_turn, won_game


def facts_of(player):
    return wait_until(lambda: player.session.fact_finder.facts)


def win_a_try(player, moves):
    player.play(moves)
    return player.win_panel()


def stars_of_the_day(player):
    return read_diary(player.session.store.history).stars_of(date.today())


def win_slowly(player):
    """A wasted round first. Gives what the panel says."""
    rules = Rules(rounds=UNLIMITED)
    wasted = every_turn(2)[:25]
    player.deal(WINNABLE_DEAL, rules)
    game = Game.of(rules, won_game().deal, [*wasted, *won_game().moves])
    player.play(game.moves)
    return texts_in(player.win_panel())


def test_the_win_shows_the_stars_of_its_try_and_the_day_keeps_those_of_all(player):
    player.controller.start(daily_game(WINNABLE_DEAL, date.today()))
    short = win_a_try(player, shortest_win(player.controller.position).moves).stars
    assert short.few_moves
    player.keys("Ctrl+R")
    panel = win_a_try(player, [*every_turn(2)[:25], *won_game().moves])
    assert panel.stars.won
    assert not panel.stars.few_moves
    assert "from all your tries" in texts_in(panel)
    assert stars_of_the_day(player).few_moves


def test_the_win_names_the_par_and_the_shortest_win_has_that_length(player):
    told, facts = win_slowly(player), facts_of(player)
    points = player.controller.position.points
    assert f"It can be done in {facts.par} moves." in told
    assert f"{points} of {facts.best_points} possible" in told
    assert player.window.play.panel.stars is None
    player.press_button("Watch the shortest win")
    shown = wait_until(lambda: player.window.watching.screen).replay.game
    assert len(shown.moves) == facts.par
    assert shown.positions[-1].is_won

    player.keys("Esc", "Ctrl+R")
    assert not player.controller.record.help


def test_trying_again_shows_the_par_and_can_reach_it(player):
    win_slowly(player)
    player.press_button("Restart deal", player.window.play.panel)
    assert f"best possible {facts_of(player).par}" in texts_in(player.window)
    panel = win_a_try(player, shortest_win(player.controller.position).moves)
    assert "No win is shorter than this" in texts_in(panel)
    assert player.played_and_won == (1, 1)


def test_a_hint_costs_the_stars_of_that_try_only(player):
    player.controller.start(daily_game(WINNABLE_DEAL, date.today()))
    player.controller.note_help(Help.HINT)
    player.play(won_game().moves)
    assert not any(stars_of_the_day(player))
    player.keys("Ctrl+R")
    player.play(won_game().moves)
    assert stars_of_the_day(player).won


def test_the_solution_of_a_daily_deal_forfeits_no_later_star(player):
    player.controller.start(daily_game(WINNABLE_DEAL, date.today()))
    player.commands.solution.trigger()
    assert "You can try again afterwards." in texts_in(player.dialog)
    player.press_button("Show the solution")
    shown = wait_until(lambda: player.window.watching.screen).replay.game
    player.keys("Esc", "Ctrl+R")
    player.play(shown.moves)
    assert stars_of_the_day(player).won


@pytest.mark.parametrize("kind", [DealKind.WINNABLE, DealKind.RANDOM, DealKind.NUMBERED])
def test_the_table_names_the_difficulty_only_of_a_deal_that_was_promised(player, kind):
    player.controller.start(numbered_game(WINNABLE_DEAL, DEFAULT_RULES, kind))
    difficulty = facts_of(player).difficulty.value.capitalize()
    status = player.window.play.notice_bar.deal.text()
    assert ("Timed" in status, difficulty in status) == (True, kind is DealKind.WINNABLE)


def test_a_deal_that_cannot_be_won_has_no_figures(player):
    player.deal(UNWINNABLE_DEAL)
    assert facts_of(player) == Facts(None, None, None)


@pytest.mark.parametrize("language", Language)
@in_both_fonts
def test_a_win_with_every_record_fits_the_smallest_window(player, language):
    player.session.preferences.choose(language=language)
    player.session.store.save(finished_game(clock_ms=290_000))
    player.window.resize(player.window.minimumSize())
    player.deal(WINNABLE_DEAL)
    player.play(won_game().moves)
    player.win_panel()
    figures = player.session.store.figures
    assert len(figures.records_set_by(player.controller.record, Scoring.TIMED)) >= 4
    assert player.table.viewport().rect().contains(player.window.play.panel.geometry())


def test_the_win_keeps_its_focused_button_when_it_is_made_anew(player):
    player.play(won_game().moves)
    first = player.win_panel()
    button_in(first, "Restart deal").setFocus()
    player.window.resize(player.window.size() * 1.1)
    wait_until(lambda: player.window.play.panel is not first)
    assert button_in(player.window.play.panel, "Restart deal").hasFocus()


def test_a_reset_takes_the_streak_off_the_win(player):
    player.play(won_game().moves)
    player.win_panel()
    player.session.store.reset()
    player.session.store.flush()
    wait_until(lambda: "streak" not in texts_in(player.window.play.panel))


def test_a_win_with_help_is_told_its_par_without_three_empty_stars(player):
    player.controller.note_help(Help.HINT)
    player.play(won_game().moves)
    par = facts_of(player).par
    told = texts_in(player.win_panel())
    assert f"It can be done in {par} moves." in told
    assert "Win without help" not in told


@pytest.mark.parametrize("is_daily", [False, True])
def test_the_win_has_three_buttons_in_a_row_that_the_facts_do_not_change(player, is_daily):
    if is_daily:
        player.controller.start(daily_game(WINNABLE_DEAL, date.today()))
    player.window.resize(1280, 720)
    moves = shortest_win(player.controller.position).moves if is_daily else won_game().moves
    for move in moves:  # no event is handled meanwhile, so the solver's answer waits
        player.controller.play(move)
    first = player.window.play.modes.current.panel()
    before = [each.text() for each in first.findChildren(Button)]
    first.deleteLater()
    facts_of(player)
    buttons = player.win_panel().findChildren(Button)
    assert [each.text() for each in buttons] == before
    assert len(buttons) == 3
    assert len({each.y() for each in buttons}) == 1
