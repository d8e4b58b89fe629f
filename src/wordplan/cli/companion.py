"""The conversation of `wordplan play`."""

import re
from pathlib import Path

from wordplan.alphabear import Turn
from wordplan.cli.terminal import ask
from wordplan.game.simulator import Checked
from wordplan.session.session import Session, offered
from wordplan.session.sitting import parse_new_tiles
from wordplan.support.errors import InputError, quoted, unknown
from wordplan.support.letters import upper
from wordplan.views.drawing import draw
from wordplan.views.picture import asking_picture
from wordplan.views.sitting import show_suggestion
from wordplan.views.text import counted, printable
from wordplan.views.turns import LOOSE_WIDTH, advise_turn

HELP = """\
  Enter           play the suggested word; 2 or 3 plays a runner-up
  WORD            play your own word, on its most urgent tiles
  WORD 2,3        the same, but with the tile in row 2, column 3
  abc             new letters, in reading order; a7 gives A timer 7, a* gives it 10
  :u              undo
  :f 2,3 E4       fix the cell in row 2, column 3 (E, E4, ~E4, @, #, ?, *, ?sun, ...)
  :r [WORD]       the game rejected the word: never suggest it again
  :b [N] [2,3]    use bear N's power now, aimed at row 2, column 3 (two cells to swap or copy)
  :d 2,3=10 4,1   the dice are here now; =10 is what one shows
  :s [FILE]       save, now and after every step; `wordplan play FILE` resumes
  :q              quit"""


class _Quit(Exception):
    pass


class Companion(Session):
    """A session that talks to a terminal."""

    def run(self) -> None:
        print("→1 marks the suggested word's tiles. Enter takes it; or type your own. :h for help.")
        try:
            if any(bear.places for bear in self.position.bears) and len(self.sitting.steps) == 1:
                print("Mark any cells that your bears have placed, like :f 2,3 * or :f 2,3 ?sun")
            if self.saved_in:
                self.save_as(self.saved_in)
            while True:
                show_suggestion(self, result := self.suggest())
                self._converse(offered(result))
        except _Quit:
            if self.saved_in:
                print(printable(f"Saved. To go on: wordplan play {self.saved_in}"))

    def _converse(self, turns: list[Turn]) -> None:
        """Ask until something has changed."""
        before = self.sitting
        prompt = f"{advise_turn(before.now.position, turns[0])}? " if turns else "Enter to quit> "
        while self.sitting is before:
            line = self._ask(prompt)
            try:
                if line.startswith(":"):
                    self._command(line, turns[0].word if turns else "")
                elif not line and not turns:
                    raise _Quit
                else:
                    self._reveal(self.check(self._choose(line, turns)))
            except InputError as error:
                print(printable(str(error).removeprefix("turn 1, ")))

    def _ask(self, prompt: str) -> str:
        if (line := ask(prompt)) is None:
            raise _Quit
        return line

    def _choose(self, line: str, turns: list[Turn]) -> Turn:
        word, *cells = line.split() or ["1"]
        for number, turn in enumerate(turns, 1):
            spelled = self.lexicon.key(turn.word) * (
                not turn.actions
            )  # a bear is used only if asked
            if not cells and self.lexicon.key(word) in (str(number), spelled):
                return turn
        return self.turn_for(word, [self._place(cell) for cell in cells])

    def _reveal(self, checked: Checked) -> None:
        """Ask for what the word uncovered. A command here takes the word back first."""
        opens, loose = checked.opens, checked.position.width is None and bool(checked.turn.word)
        if not opens and not (loose and self.sitting.now.more_to_come):
            self.play(checked, [])
            return
        if opens:
            draw(asking_picture(checked.position, opens, checked.tiles))
        prompt = (
            "New letters (- for none, Enter if no more will ever come)"
            if loose
            else counted(len(opens), "new letter")
        )
        while not (line := self._ask(f"{prompt}> ")).startswith(":"):
            try:
                new = parse_new_tiles(
                    line.strip("-"), checked.position, None if loose else len(opens)
                )
                self.play(checked, new, more_to_come=bool(line))
                return
            except InputError as error:
                print(printable(str(error)))
        print(f"{upper(checked.turn.word) or 'The action'} is taken back.")
        if not "undo".startswith(line[1:].strip().lower()):
            self._command(line, checked.turn.word)

    def _command(self, line: str, word: str) -> None:
        name, _, rest = line[1:].strip().partition(" ")
        commands = {
            "help": lambda _: print(HELP),
            "undo": lambda _: self.undo(),
            "fix": self._fix,
            "reject": lambda given: self._reject(given or word),
            "bear": self._bear,
            "dice": self._dice,
            "save": self._save,
            "strike": lambda given: self._reject(given or word),
            "quit": self._quit,
        }
        if not (matches := [full for full in commands if full.startswith(name.lower())]):
            raise unknown("command", name, commands)
        commands[matches[0]](rest.strip())

    def _place(self, text: str) -> int:
        position = self.sitting.now.position
        numbers = [int(number) - 1 for number in re.findall(r"[0-9]{1,6}", text)]
        width = position.width or LOOSE_WIDTH
        if len(numbers) == 2 and numbers[0] >= 0 and 0 <= numbers[1] < width:
            place = numbers[0] * width + numbers[1]
            if place < len(position.cells):
                return place
        raise InputError(f"no cell {quoted(text)}: give its row and column, like 2,3")

    def _fix(self, text: str) -> None:
        place, _, cell = text.rpartition(" ")
        self.fix(self._place(place), cell)

    def _reject(self, word: str) -> None:
        self.reject(word)
        print(f"{upper(word)} is struck out. `wordplan reject {word} --undo` reverses that.")

    def _bear(self, text: str) -> None:
        number, *cells = text.split() or [""]
        if not re.fullmatch(r"[0-9]{1,6}", number):
            number, cells = "", text.split()
        if checked := self.use(int(number) - 1 if number else None, [*map(self._place, cells)]):
            self._reveal(checked)

    def _dice(self, text: str) -> None:
        dice = [item.partition("=")[::2] for item in text.split()]
        if not dice or not all(re.fullmatch(r"[0-9]{0,6}", face) for _, face in dice):
            raise InputError("give each die's row and column, and its number, like :d 2,3=10 4,1=7")
        self.move_dice({self._place(cell): int(face) if face else None for cell, face in dice})

    def _save(self, name: str) -> None:
        if not (path := Path(name).expanduser() if name else self.saved_in):
            raise InputError("say where, like :s game.json")
        taken = path != self.saved_in and path.exists()
        if taken and not self._ask(printable(f"Replace {path}? [y/N] ")).lower().startswith("y"):
            return
        self.save_as(path)
        print(printable(f"Saved in {path}."))

    def _quit(self, _: str) -> None:
        raise _Quit
