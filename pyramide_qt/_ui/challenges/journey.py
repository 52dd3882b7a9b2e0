"""The journey's page: the map, and beside it the chosen stop with its lesson, goal and stars."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from pyramide_qt._control.dealer import challenge_game
from pyramide_qt._control.session import Session
from pyramide_qt._store.journey import SKIPS, Standing, Stop
from pyramide_qt._ui.challenges.nile import NileMap
from pyramide_qt._ui.challenges.star_line import StarLine
from pyramide_qt._ui.widgets import GAP, Caption, Scroller, Surface, button, heading
from pyramide_qt._words import journey
from pyramide_qt._words.language import translate

_SIDE_CHARACTERS = 42


class JourneyPage(QWidget):
    """Opens on the challenge that is being played, or else on the next to do."""

    play_requested = Signal(object)  # a new GameRecord

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._on_table = session.controller.record
        self._progress = progress = session.store.journey()
        self.map = NileMap(progress)
        self._stage_number, self._stage = Caption(), heading(scale=1.2)
        self._lesson = QLabel(wordWrap=True)
        self._number, self._place = Caption(), heading(scale=1.6)
        self._goal, self._rules, self._note = heading(), Caption(wrap=True), Caption(wrap=True)
        self._goal.setWordWrap(True)
        self._stars = [StarLine() for _ in range(3)]
        self.play_button = button("", self._play)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(GAP)
        row.addWidget(self.map, 1)
        row.addWidget(self._side())

        self.map.group.idToggled.connect(self._show_chosen)
        for each in self.map.buttons:
            each.activated.connect(self._play)
        playing = None if self._on_table.finished else self._on_table.challenge
        first = progress.stops[playing].challenge if playing else progress.next_after()
        self.map.buttons[first.number - 1 if first else 0].setChecked(True)
        self.tab_stops: list[QWidget] = [*self.map.buttons, self.play_button]

    @property
    def chosen(self) -> Stop:
        return self.map.buttons[self.map.group.checkedId()].stop

    def focus_choice(self) -> None:
        self.map.buttons[self.map.group.checkedId()].setFocus()

    def _side(self) -> QWidget:
        stage, stop = Surface(), Surface()
        for part in (self._stage_number, self._stage, self._lesson):
            stage.column.addWidget(part)
        for part in (self._number, self._place, self._goal, self._rules):
            stop.column.addWidget(part)
        stop.column.addSpacing(8)
        for part in self._stars:
            stop.column.addWidget(part)
        stop.column.addSpacing(8)
        stop.column.addStretch()
        stop.column.addWidget(self._note)
        stop.column.addSpacing(4)
        stop.column.addWidget(self.play_button)
        self._lesson.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._lesson.setMinimumHeight(5 * self.fontMetrics().lineSpacing())  # so that nothing jumps

        count = len(self._progress.stops)
        text = translate("Journey", "{done} of {count} completed  ·  {stars} of {most} stars")
        done, stars = self._progress.done, self._progress.stars
        total = Caption(text.format(done=done, count=count, stars=stars, most=3 * count), wrap=True)
        total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        side = QWidget()
        column = QVBoxLayout(side)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(GAP)
        column.addWidget(stage)
        column.addWidget(stop, 1)
        column.addWidget(total)
        scroller = Scroller(side)
        scroller.setFixedWidth(_SIDE_CHARACTERS * self.fontMetrics().horizontalAdvance("0"))
        return scroller

    def _show_chosen(self) -> None:
        stop_button = self.map.buttons[self.map.group.checkedId()]
        challenge, standing, stars = self.chosen
        stages = journey.stages()
        stage = stages[challenge.stage]
        text = translate("Journey", "Stage {number} of {count}  ·  {name}")
        self._stage_number.setText(
            text.format(number=challenge.stage + 1, count=len(stages), name=stage.name)
        )
        self._stage.setText(stage.idea)
        self._lesson.setText(stage.lesson)
        number = translate("Journey", "Challenge {number}").format(number=challenge.number)
        self._number.setText(f"{number}  ·  {journey.standing_name(standing)}")
        self._place.setText(challenge.place)
        self._goal.setText(journey.goal_text(challenge.proven_game))
        self._rules.setText(journey.house_rules_text(challenge))
        self._rules.setVisible(bool(self._rules.text()))
        goals = journey.star_goals(challenge)
        for line, goal, is_earned in zip(self._stars, goals, stars, strict=True):
            line.show_star(goal, is_earned)
        self._note.setText(self._note_on(self.chosen))
        self.play_button.setText(self._invitation(self.chosen))
        self.play_button.setEnabled(standing is not Standing.LOCKED)
        told = (self._goal.text(), self._rules.text(), f"{stage.name}: {stage.idea}.", stage.lesson)
        stop_button.setAccessibleDescription(" ".join(filter(None, told)))

    def _note_on(self, stop: Stop) -> str:
        match stop.standing:
            case Standing.LOCKED:
                return translate("Journey", "It opens as you complete the challenges before it.")
            case Standing.OPEN if skips := self._progress.skips_left:
                return translate(
                    "Journey", "Stuck? Choose a later one. You can skip %n more.", "", skips
                )
            case Standing.OPEN:
                text = translate(
                    "Journey",
                    "You have skipped {count}, which is the most. "
                    "A win with hints moves you on too.",
                )
                return text.format(count=SKIPS)
            case Standing.SKIPPED:
                return translate("Journey", "Complete it, and you can skip another.")
            case Standing.DONE if not any(stop.stars):
                return translate("Journey", "Completed with help, so it has no stars yet.")
            case Standing.DONE if not all(stop.stars):
                return translate("Journey", "The stars may come from different tries.")
            case Standing.DONE:
                return ""

    def _invitation(self, stop: Stop) -> str:
        if stop.challenge.id == self._on_table.challenge and not self._on_table.finished:
            return translate("Journey", "&Continue")
        if stop.standing is Standing.DONE:
            return translate("Journey", "&Play again")
        return translate("Journey", "&Play")

    def _play(self) -> None:
        if self.play_button.isEnabled():
            self.play_requested.emit(challenge_game(self.chosen.challenge))
