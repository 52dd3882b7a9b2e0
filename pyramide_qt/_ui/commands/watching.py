"""The commands that show a game on a table of its own: replay, review and solution."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from pyramide_qt._control.controller import Cause, Change, Hold
from pyramide_qt._control.session import Session
from pyramide_qt._engine.game import Game
from pyramide_qt._modes.practice import from_the_middle
from pyramide_qt._solver.jobs import Advice, SolutionJob, Verdict
from pyramide_qt._store.record import GameRecord, Help, Result
from pyramide_qt._ui.commands.dealing import Dealing
from pyramide_qt._ui.commands.questions import Questions
from pyramide_qt._ui.parts.screens import Stack
from pyramide_qt._words import formats, names
from pyramide_qt._words.language import translate
from pyramide_qt._words.modes import title_of

if TYPE_CHECKING:
    from pyramide_qt._ui.watch.screen import WatchScreen


class Watching(QObject):
    """Lays a screen over the game, and notes the help that it gives."""

    changed = Signal()  # `screen` and `title`

    def __init__(
        self, screens: Stack, session: Session, questions: Questions, dealing: Dealing
    ) -> None:
        super().__init__(screens)
        self.screen: WatchScreen | None = None
        self.title = ""  # of what is being watched, for the window
        self._screens = screens
        self._session = session
        self._questions = questions
        self._dealing = dealing
        self._say = dealing.remarked.emit
        dealing.won_game_opened.connect(self._replay_file)
        session.analyst.failed.connect(self._on_failure)
        session.controller.changed.connect(self._on_change)

    def replay(self, record: GameRecord) -> None:
        game = record.game.without_redo()
        screen = self._open(translate("Watch", "Replay"), record, game.at(game.start))
        screen.replay.set_playing(True)

    def _replay_file(self, record: GameRecord) -> None:
        """Replay a win from a file. The player did not play it here, so it counts as a solution."""

        def show() -> None:
            self._session.controller.note_solution_of(record.game)
            self.replay(record)

        self._questions.before_opening_win(record.game, show)

    def review(self, record: GameRecord) -> None:
        controller = self._session.controller

        def show() -> None:
            if record.uid == controller.record.uid:
                controller.note_help(Help.REVIEW)
            controller.note_help_with(record.game)
            screen = self._open(translate("Watch", "Review"), record, record.game.without_redo())
            panel = screen.start_review(self._session.analyst)
            if record.uid == controller.record.uid:
                panel.stock_shown.connect(controller.note_stock_shown)

        self._questions.before_help(record.game, show)

    def offer_solution(self) -> None:
        self._questions.before_solution(self._find_solution)

    def close(self) -> None:
        self._session.analyst.stop()
        if self.screen:
            screen, self.screen, self.title = self.screen, None, ""
            self._screens.pages.removeWidget(screen)
            screen.close()
            screen.deleteLater()
            self._show_current_screen()

    def _find_solution(self) -> None:
        controller = self._session.controller
        game = controller.game
        if game.position.is_won:
            game = game.at(game.start)
        elif not controller.record.finished:
            controller.give_up()
        self._say(translate("Play", "Thinking…"))
        self._session.analyst.run(SolutionJob(game), self._show_solution)

    def _show_solution(self, advice: Advice) -> None:
        if advice.way_to_win:
            from_here = advice.verdict is Verdict.WINNABLE
            self._session.controller.note_solution_of(advice.way_to_win)
            title = (
                translate("Watch", "The solution")
                if from_here
                else translate("Watch", "The solution, from where it could last be won")
            )
            self._say("")
            record = self._session.controller.record
            facts = self._session.fact_finder.facts
            if facts and len(advice.way_to_win.moves) == facts.par and not advice.way_to_win.cursor:
                title = translate("Watch", "The shortest win")
            # Without its result, since the time of the player's own win says nothing here.
            screen = self._open(title, record._replace(result=None), advice.way_to_win)
            screen.replay.set_playing(True)
        elif advice.verdict is Verdict.UNWINNABLE:
            self._say(translate("Play", "This deal can’t be won, however it is played."))
        else:
            self._on_failure()

    def _open(self, title: str, record: GameRecord, game: Game) -> "WatchScreen":
        from pyramide_qt._ui.watch.screen import WatchScreen

        self.close()
        options = self._session.preferences.options._replace(felt=self._session.table_options.felt)
        screen = WatchScreen(game, options, self._screens)
        screen.heading.say(title, *_details(record))
        screen.retry_requested.connect(partial(self._retry, screen, record))
        screen.closed.connect(self.close)
        self.screen, self.title = screen, f"{title}: {title_of(record)}"
        self._screens.pages.setCurrentIndex(self._screens.pages.addWidget(screen))
        self._show_current_screen()
        return screen

    def _show_current_screen(self) -> None:
        self._session.controller.hold(Hold.WATCHING, self.screen is not None)
        if shown := self._screens.pages.currentWidget():
            shown.setFocus()
        self.changed.emit()

    def _retry(self, screen: "WatchScreen", watched: GameRecord, game: Game) -> None:
        """Play on from the position that is shown: in the game itself if that is not over."""
        controller = self._session.controller
        if watched.uid == controller.record.uid and not controller.record.finished:
            self.close()
            controller.go_back_to(game.cursor)
            text = translate("Watch", "Back before move {number}. Try another way.")
            self._say(text.format(number=controller.game.own_moves + 1))
        elif not game.can_undo:
            self.close()
            self._dealing.try_again(watched)
        else:
            retry = from_the_middle(watched, game)
            # A review has shown the way on from here.
            self._dealing.switch_to(retry.after_help(Help.REVIEW) if screen.review_panel else retry)

    def _on_failure(self) -> None:
        if self.screen is None:  # a review says so itself
            self._say(translate("Watch", "No solution could be found this time."))

    def _on_change(self, change: Change) -> None:
        if change.cause is Cause.DEAL:
            self.close()


def _details(record: GameRecord) -> list[str]:
    parts = [title_of(record), names.rules_title(record.game.rules)]
    if record.result is Result.WON:
        time = formats.duration(record.clock_ms // 1000)
        parts.append(translate("Watch", "Won in {time}").format(time=time))
    return parts
