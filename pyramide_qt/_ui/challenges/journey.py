"""The journey's page: the map, and beside it the chosen stop with its lesson, goal and stars."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLabel

from pyramide_qt._control.session import Session
from pyramide_qt._modes.journey import FEAT, JOURNEY, challenge_game, read_journey
from pyramide_qt._ui.challenges.ending import EndingDialog
from pyramide_qt._ui.challenges.nile import NileMap, paint_landmark
from pyramide_qt._ui.challenges.page import NIGHT, ChallengePage
from pyramide_qt._ui.parts.prompts import present
from pyramide_qt._ui.parts.widgets import Caption, Surface, button, heading
from pyramide_qt._words import journey
from pyramide_qt._words.goals import goal_text
from pyramide_qt._words.language import translate
from pyramide_qt._words.stars import star_goals


class JourneyPage(ChallengePage):
    """Opens on the stop that is being played, or else on the next to do."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._progress = progress = read_journey(session.store.history)
        self.map = NileMap(progress)
        self._stage_number, self._stage = Caption(), heading(scale=1.2)
        self._lesson = QLabel(wordWrap=True, alignment=Qt.AlignmentFlag.AlignTop)
        self._lesson.setMinimumHeight(5 * self.fontMetrics().lineSpacing())  # so that nothing jumps
        self._number, self._place = Caption(), heading(scale=1.6)
        self._goal, self._rules = heading(wrap=True), Caption(wrap=True)
        note = Caption(translate("Journey", "You may take the stops in any order."), wrap=True)
        stage = Surface()
        for part in (self._stage_number, self._stage, self._lesson):
            stage.column.addWidget(part)
        stop = self.card_of_choice((self._number, self._place, self._goal, self._rules), note)
        total = Caption(journey.stars_text(progress), wrap=True)
        total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ending = button(translate("Journey", "See the &ending"), self._show_ending)
        self._scroller = self.lay_out(self.map, (stop, stage, total, ending))
        ending.setVisible(progress.is_complete)
        self.tab_stops += [*self.map.buttons, self.play_button, ending]

        self.map.group.idToggled.connect(self._show_chosen)
        self.play_button.clicked.connect(self._play)
        for each in self.map.buttons:
            each.activated.connect(self._play)
        on_table = session.controller.record
        playing = None if on_table.finished else progress.stops.get(on_table.entry or "")
        first = playing.challenge if playing else progress.next_after(progress.latest)
        self.map.buttons[first.number - 1 if first else 0].setChecked(True)
        self._honour_new_stage()

    def focus_choice(self) -> None:
        self.map.chosen.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(0, self, self._scroll_to_chosen)  # once the map has its size

    def _scroll_to_chosen(self) -> None:
        self._scroller.ensureWidgetVisible(self.map.chosen)

    def _honour_new_stage(self) -> None:
        finished = {str(index): index for index in reversed(self.map.finished_stages)}
        if (index := self.first_not_honoured("honoured_stages", finished)) is not None:
            text = f"{journey.stage_stars(self._progress, index)}. {journey.scenery_earned()}"
            title = translate("Journey", "Stage completed!")
            self.present_honour(partial(paint_landmark, index, NIGHT), title, text)

    def _show_ending(self) -> None:
        present(EndingDialog(self._progress, self))

    def _show_chosen(self) -> None:
        challenge, wins, stars = self.map.chosen.stop
        self._scroll_to_chosen()
        stages = journey.stages()
        stage = stages[challenge.stage]
        text = translate("Journey", "Stage {number} of {count}  ·  {name}")
        self._stage_number.setText(
            text.format(number=challenge.stage + 1, count=len(stages), name=stage.name)
        )
        self._stage.setText(stage.idea)
        self._lesson.setText(stage.lesson)
        number = translate("Journey", "Stop {number}").format(number=challenge.number)
        completed = translate("Journey", "Completed")
        self._number.setText(f"{number}  ·  {completed}" if wins else number)
        self._place.setText(challenge.place)
        self._goal.setText(goal_text(challenge.proven_game))
        self._rules.setText(journey.house_rules_text(challenge))
        self._rules.setVisible(bool(self._rules.text()))
        self.show_stars(star_goals(FEAT, challenge.star_moves), stars)
        self.invite(JOURNEY, challenge.id, is_won=wins > 0)
        told = (self._goal.text(), self._rules.text(), f"{stage.name}: {stage.idea}.", stage.lesson)
        self.map.chosen.setAccessibleDescription(" ".join(filter(None, told)))

    def _play(self) -> None:
        self.play_requested.emit(challenge_game(self.map.chosen.stop.challenge))
