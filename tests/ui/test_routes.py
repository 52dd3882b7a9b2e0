"""Random routes through every mode. All screens must agree with a small model of the rules."""

import json
import random
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby

import pytest
from PySide6.QtGui import QGuiApplication

from pyramide_qt import cli
from pyramide_qt._engine.game import Game
from pyramide_qt._engine.notation import game_text
from pyramide_qt._engine.scoring import Scoring, score_of
from pyramide_qt._engine.task import Demand, Task
from pyramide_qt._modes.daily import daily_game
from pyramide_qt._modes.journey import challenge_game, challenges
from pyramide_qt._options import Language, Pace
from pyramide_qt._solver.par import shortest_win
from pyramide_qt._store.deals import Facts
from tests.player import Player, wait_until
from tests.samples import WINNABLE_DEAL, every_turn, numbered, won_game
from tests.ui.readings import calendar, history, journey_map, statistics, win_panel, win_text

ORDINARY, DAILY, JOURNEY, PRACTICE = "Ordinary game", "Daily deal", "The journey", "Practice"
WINS = ("Win with help", "Unaided win", "Clean win")
STREAKS = {"Winning streak": "current", "Unaided streak": "unaided", "Clean streak": "clean"}
TODAY, DAYS, STOPS = 17, (15, 16, 17), (0, 1, 2)
STEPS = 50


@dataclass
class Try:
    """One game, as the rules see it. `line` is the win that the player is following."""

    mode: str
    entry: int | None
    line: Game
    at: int
    origin: tuple | None = None  # the mode and entry that a try from the middle was taken from
    seconds: int = 0
    started: bool = False
    helped: bool = False
    went_back: bool = False
    won: bool = False

    @property
    def grade(self):
        """The index of its win in WINS, or -1 for a loss."""
        return -1 if not self.won else 0 if self.helped else 1 if self.went_back else 2

    @property
    def result(self):
        if self.mode == ORDINARY:
            return WINS[self.grade] if self.won else "Loss"
        return "Not won" if not self.won else "Win with help" if self.helped else "Win"

    def score(self, scoring):
        return score_of(self.line.positions[self.at], self.seconds, scoring).total


class Route:
    """Takes each step both at the window and in the model."""

    def __init__(self, seed, launch, time, capsys):
        self.rng, self.launch, self.time, self.capsys = random.Random(seed), launch, time, capsys
        self.player, self.scoring = launch(), Scoring.TIMED
        self.unfinished, self.finished, self.table = {}, [], None
        self.numbers = (n for n in range(20, 1000) if won_game(n).moves)
        deal = numbered(WINNABLE_DEAL)
        short = Game.of(deal.rules, deal.deal, shortest_win(deal.position).moves)
        long = Game.of(deal.rules, deal.deal, [*every_turn(2)[:25], *won_game().moves])
        self.daily_lines = [short, long]
        # Given, so that no time goes to the solver, and so that the long win has the feat.
        self.facts = Facts(len(short.moves), long.positions[-1].points)
        self.player.session.store.deals.note_facts(deal, self.facts)
        self.new_deal()

    # The model

    @property
    def ordinary(self):
        return self.unfinished.get((ORDINARY, None))

    def end(self, game):
        del self.unfinished[game.mode, game.entry]
        if game.started:
            self.finished.append(game)

    def bring(self, game):
        old = self.unfinished.get((game.mode, game.entry))
        if old and old is not game:
            self.end(old)
        self.unfinished[game.mode, game.entry] = self.table = game
        ordinary = self.ordinary
        if ordinary and ordinary is not game and ordinary.line.deal == game.line.deal:
            ordinary.went_back |= ordinary.started

    def help_with_the_cards(self):
        if self.ordinary and self.ordinary.line.deal == self.table.line.deal:
            self.ordinary.helped = self.ordinary.started = True

    def stars(self, game):
        if game.mode not in (DAILY, JOURNEY) or not game.won or game.helped:
            return set()
        if game.mode == DAILY:
            feat = game.line.positions[game.at].points == self.facts.best_points
            is_short = game.at <= self.facts.par + 3
        else:
            feat, is_short = not game.went_back, True  # it follows the challenge's proof
        return {name for name, has in (("won", True), ("feat", feat), ("short", is_short)) if has}

    def stars_of(self, mode, entry):
        """The number from all tries, or None if none was won."""
        wins = [g for g in self.finished if (g.mode, g.entry) == (mode, entry) and g.won]
        return len(set().union(*map(self.stars, wins))) if wins else None

    def streak(self, grade):
        """Its current and its longest length."""
        marks = [game.grade >= grade for game in self.finished if game.mode == ORDINARY]
        runs = [len(list(run)) * is_win for is_win, run in groupby(marks)] or [0]
        return runs[-1], max(runs)

    # The steps

    def steps(self):
        """Those that can be taken now, each as often as it should be chosen."""
        game = self.table
        steps = [
            self.new_deal,
            *[self.daily, self.stop] * 2,
            self.paste,
            self.switch,
            self.relaunch,
        ]
        steps += [self.back] * 3 * (self.ordinary not in (None, game))
        steps += [self.back_to_practice] * (
            (PRACTICE, None) in self.unfinished and game.mode != PRACTICE
        )
        if game.won:
            return [*steps, self.new_deal, self.restart, self.retry_from_the_middle]
        steps += [self.move] * 7 + [self.win] * 4 + [self.hint]
        if game.at > game.line.start:
            steps += [self.undo, self.restart] * 2
            steps += [self.slip] * 2 * (game.origin is None)
            steps += [self.paste_a_copy] * 2 * (game.mode == ORDINARY)
        return steps

    def agree(self):
        box = self.player.dialog
        if box:
            (yes,) = (each for each in box.buttons() if each is not box.escapeButton())
            self.player.press_button(yes.text().replace("&", ""))

    def new_deal(self):
        number = next(self.numbers)
        self.player.keys("Ctrl+G", *str(number), "Return")
        assert bool(self.player.dialog) == bool(self.ordinary and self.ordinary.started)
        self.agree()
        self.bring(Try(ORDINARY, None, won_game(number), 0))

    def daily(self):
        day = self.rng.choice(DAYS)
        record = daily_game(WINNABLE_DEAL, date(2027, 5, day), Task(Demand.BEST_POINTS))
        self.player.commands.dealing.take_up(record)
        self.take_up(DAILY, day)

    def stop(self):
        index = self.rng.choice(STOPS)
        self.player.commands.dealing.take_up(challenge_game(list(challenges().values())[index]))
        self.take_up(JOURNEY, index)

    def take_up(self, mode, entry):
        if mode == DAILY:
            line = self.rng.choice(self.daily_lines)
        else:
            line = list(challenges().values())[entry].proven_game
        self.bring(self.unfinished.get((mode, entry)) or Try(mode, entry, line, line.start))

    def back(self):
        self.player.keys("Ctrl+B")
        self.bring(self.ordinary)

    def back_to_practice(self):
        self.player.commands.back_to_practice.trigger()
        self.agree()
        self.bring(self.unfinished[PRACTICE, None])

    def paste(self, line=None, at=3):
        line = line or won_game(next(self.numbers))
        QGuiApplication.clipboard().setText(game_text(line.at(at).without_redo()))
        self.player.keys("Ctrl+V")
        self.agree()
        self.bring(Try(PRACTICE, None, line, at))

    def paste_a_copy(self):
        self.paste(self.table.line, self.table.at - 1)

    def move(self):
        game = self.table
        if moves := game.line.moves[game.at : -1][: self.rng.randint(1, 6)]:
            seconds = self.rng.randint(1, 40)
            self.player.play(moves)
            self.time.passes(seconds, self.player.controller)
            self.player.controller.save()  # as at a tick of the clock
            game.at, game.started = game.at + len(moves), True
            game.seconds += seconds

    def win(self):
        game = self.table
        self.player.play(game.line.moves[game.at :])
        game.at, game.started, game.won = len(game.line.moves), True, True
        self.end(game)
        self.check_the_win()

    def hint(self):
        game, ordinary = self.table, self.ordinary
        is_at_stake = ordinary and ordinary.line.deal == game.line.deal and not ordinary.helped
        self.player.keys("H")
        has_stars = game.mode in (DAILY, JOURNEY) and game.started and not game.helped
        assert bool(self.player.dialog) == bool(
            has_stars or (is_at_stake and self.streak(1)[0] >= 3)
        )
        self.agree()
        wait_until(lambda: self.player.session.adviser.hint)
        self.player.keys("Esc")
        game.helped = game.started = True
        self.help_with_the_cards()

    def undo(self):
        self.player.keys("Ctrl+Z")
        self.table.at -= 1
        self.table.went_back = self.table.started = True

    def slip(self):
        self.player.keys("Ctrl+R", "Ctrl+Z")

    def restart(self):
        game = self.table
        self.player.keys("Ctrl+R")
        self.agree()
        if game.origin or (game.won and game.entry is not None):
            self.take_up(*(game.origin or (game.mode, game.entry)))
        elif game.mode == ORDINARY and not game.won:
            game.at, game.seconds, game.went_back = 0, 0, True
        else:
            mode = PRACTICE if game.mode == ORDINARY else game.mode
            self.bring(Try(mode, game.entry, game.line, game.line.start))

    def retry_from_the_middle(self):
        game, player = self.table, self.player
        player.keys("A")
        self.agree()
        self.help_with_the_cards()
        wait_until(lambda: player.window.watching.screen.review_panel.review)
        player.keys("Home", "Right")
        player.press_button("Try again from here")
        origin = game.origin if game.entry is None else (game.mode, game.entry)
        retry = Try(PRACTICE, None, game.line, game.line.start + 1, origin)
        self.bring(replace(retry, helped=True, started=True))

    def switch(self):
        (self.scoring,) = set(Scoring) - {self.scoring}
        self.player.session.preferences.choose(scoring=self.scoring)

    def relaunch(self):
        self.player.quit()
        self.player = self.launch()
        if self.table.won and self.ordinary:
            self.table = self.ordinary
        elif self.table.won:
            self.new_deal()
        self.check_every_screen()

    # The checks

    def check_the_table(self):
        game, play = self.table, self.player.window.play
        assert self.player.dialog is None
        assert self.player.controller.position == game.line.positions[game.at]
        assert play.top_bar.streak.isVisible() == (game.mode == ORDINARY)
        assert play.top_bar.score.value.text() == str(game.score(self.scoring))

    def check_the_win(self):
        game, panel = self.table, win_panel(self.player)
        told = panel.accessibleDescription()
        if game.mode in (DAILY, JOURNEY):
            assert f" {len(self.stars(game))} of 3 stars." in told
        else:
            assert "of 3 stars" not in told
        grades = [name for name in WINS if name in win_text(self.player)]
        assert grades == ([game.result] if game.mode == ORDINARY else [])
        if game.mode != JOURNEY:
            assert f"Score: {game.score(self.scoring)}." in told

    def check_every_screen(self):
        if self.finished:
            self.check_history()
        self.check_challenges()
        self.check_statistics()

    def check_history(self):
        def row(game):
            stars = len(self.stars(game))
            score = "" if game.mode == JOURNEY else str(game.score(self.scoring))
            mode = f"{DAILY}, {game.entry} May" if game.mode == DAILY else game.mode
            if game.mode == JOURNEY:
                mode = f"Stop {game.entry + 1}: {('Rosetta', 'Buto', 'Tanis')[game.entry]}"
            return mode, game.result, f"{stars} of 3" if stars else "", score

        shown = history(self.player, "Mode", "Result", "Stars", "Score")
        assert shown == list(map(row, self.finished))

    def check_challenges(self):
        days, stops, stats = calendar(self.player), journey_map(self.player), self.stats()
        for day in DAYS:
            stars, when = self.stars_of(DAILY, day), "on the day" if day == TODAY else "later"
            assert days[day].startswith("Won") == (stars is not None)
            assert stars is None or days[day] == f"Won {when}, {stars} of 3 stars"
        for index in STOPS:
            stars = self.stars_of(JOURNEY, index)
            assert stops[index].startswith("Completed") == (stars is not None)
            assert stars is None or stops[index] == f"Completed. {stars} of 3 stars."
        assert stats["daily_stars"] == sum(self.stars_of(DAILY, day) or 0 for day in DAYS)
        assert stats["journey_stars"] == sum(self.stars_of(JOURNEY, each) or 0 for each in STOPS)

    def check_statistics(self):
        games = [game for game in self.finished if game.mode == ORDINARY]
        won, stats = sum(game.won for game in games), self.stats()
        assert stats["played"] == len(games)
        assert stats["won"] == won
        expected = {f"Games played: {len(games)}", f"Games won: {won}"}
        for grade, (name, key) in enumerate(STREAKS.items()):
            current, longest = self.streak(grade)
            assert stats[f"{key}_streak"] == current
            expected.add(f"{name}: {current}. Longest: {longest}")
        if unaided := [game.score(Scoring.STANDARD) for game in games if game.grade > 0]:
            top = stats["top_scores"]["open-3"]
            assert top["standard"] == max(unaided)
            expected.add(
                f"Top score, {self.scoring.value}: {top[self.scoring.value] or 'none yet'}"
            )
        shown = set(statistics(self.player))
        assert bool(shown) == bool(games)
        assert not games or expected - shown == set()

    def stats(self):
        self.capsys.readouterr()
        assert cli.main(["stats", "--json"]) == 0
        return json.loads(self.capsys.readouterr().out)


@pytest.mark.parametrize("seed", [1, 4, 5])
def test_every_screen_agrees_with_the_rules_along_a_random_route(
    qtbot, home, time, travel, capsys, seed
):
    def launch():
        player = Player(home, time)
        player.session.preferences.choose(language=Language.ENGLISH, pace=Pace.INSTANT)
        return player

    travel(f"05-{TODAY}T12:00")
    route = Route(seed, launch, time, capsys)
    taken = []  # for the report of a failure
    try:
        for _ in range(STEPS):
            step = route.rng.choice(route.steps())
            taken.append(step.__name__)
            step()
            route.check_the_table()
        route.relaunch()
    finally:
        print(*taken)
        route.player.quit()
    assert {game.mode for game in route.finished} == {ORDINARY, DAILY, JOURNEY, PRACTICE}
