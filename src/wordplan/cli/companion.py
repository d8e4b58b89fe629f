"""The conversation of `wordplan play`."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from wordplan.alphabear import Turn
from wordplan.alphabear.referee import Referee
from wordplan.alphabear.rules import summon, summoners
from wordplan.cli.picture import LOOSE_WIDTH, Square, draw, picture_of, plain_picture
from wordplan.cli.plan_view import name_turn, show_choices
from wordplan.cli.terminal import ask, counted, printable
from wordplan.errors import InputError, quoted, unknown
from wordplan.game.answer import answer
from wordplan.game.simulator import Checked, check_turn
from wordplan.game.sitting import Sitting, parse_new_tiles, save_sitting
from wordplan.letters import upper
from wordplan.lexicon import Lexicon
from wordplan.lexicon.rejected import reject
from wordplan.planner.result import Options

HELP = """\
  Enter           play the suggested word; 2 or 3 plays a runner-up
  WORD            play your own word, on its most urgent tiles
  WORD 2,3        the same, but with the tile in row 2, column 3
  abc             new letters, in reading order; a7 gives A timer 7, a* gives it 10
  :u              undo
  :f 2,3 E4       fix the cell in row 2, column 3 (E, E4, @, #, ?)
  :r [WORD]       the game rejected the word: never suggest it again
  :b              summon now with a bear
  :s [FILE]       save, now and after every step; `wordplan play FILE` resumes
  :q              quit"""
SHOWN = 3


class _Quit(Exception):
    pass


@dataclass
class Companion:
    sitting: Sitting
    lexicon: Lexicon
    options: Options
    saved_in: Path | None

    def run(self) -> None:
        print("→1 marks the suggested word's tiles. Enter takes it; or type your own. :h for help.")
        try:
            while True:
                if self.saved_in:
                    save_sitting(self.sitting, self.saved_in)
                self._converse(self._suggest())
        except _Quit:
            if self.saved_in:
                print(printable(f"Saved. To go on: wordplan play {self.saved_in}"))

    def _suggest(self) -> list[Turn]:
        position, score = self.sitting.now[:2]
        result = answer(self.sitting.to_plan(), self.lexicon, self.options)
        turns = [choice.turn for choice in result.choices[:SHOWN]] or [*result.turns[:1]]
        print(f"\nScore {score}")
        draw(picture_of(position, turns[:1], self.lexicon)._replace(numbered=True))
        if not turns:
            area = f", {result.area_score} of them for the rectangle" * bool(result.area_score)
            print(f"Game over: {counted(score + result.area_score, 'point')}{area}.")
        elif result.choices and position.width:
            show_choices(position, result.choices[:SHOWN], score)
        elif result.choices:  # without the board, a total would mean nothing
            print("   ".join(f"{n} {name_turn(position, turn)}" for n, turn in enumerate(turns, 1)))
        else:
            words = ", ".join(name_turn(position, turn) for turn in result.turns)
            print(f"To finish: {words}, for {score + (result.score or 0)} in all.")
        return turns

    def _converse(self, turns: list[Turn]) -> None:
        """Ask until something has changed."""
        before = self.sitting
        prompt = (
            f"Play {name_turn(before.now.position, turns[0])}? " if turns else "Enter to quit> "
        )
        while self.sitting is before:
            line = self._ask(prompt)
            try:
                if line.startswith(":"):
                    self._command(line, turns[0].word if turns else "")
                elif not line and not turns:
                    raise _Quit
                else:
                    self._reveal(
                        check_turn(before.now.position, self._choose(line, turns), self.lexicon)
                    )
            except InputError as error:
                print(printable(str(error).removeprefix("turn 1, ")))

    def _ask(self, prompt: str) -> str:
        if (line := ask(prompt)) is None:
            raise _Quit
        return line

    def _choose(self, line: str, turns: list[Turn]) -> Turn:
        word, *cells = line.split() or ["1"]
        for number, turn in enumerate(turns, 1):
            if not cells and self.lexicon.key(word) in (str(number), self.lexicon.key(turn.word)):
                return turn
        position, places = self.sitting.now.position, [self._place(cell) for cell in cells]
        preferred = [tile for tile, place in enumerate(position.places) if place in places]
        return Referee(position, self.lexicon).turn_for(word, preferred)

    def _reveal(self, checked: Checked) -> None:
        """Ask for what the word uncovered. A command here takes the word back first."""
        opens, loose = checked.opens, checked.position.width is None
        if not opens and not (loose and self.sitting.now.more_to_come):
            self.sitting = self.sitting.played(checked, [])
            return
        if opens:
            picture = plain_picture(checked.position)
            for tile in checked.tiles:
                picture.squares[checked.position.places[tile]] = Square("@", "cleared")
            for number, place in enumerate(opens, 1):
                picture.squares[place] = Square(f"[{number}]", "tile")
            draw(picture)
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
                self.sitting = self.sitting.played(checked, new, more_to_come=bool(line))
                return
            except InputError as error:
                print(printable(str(error)))
        print(f"{upper(checked.turn.word)} is taken back.")
        if not "undo".startswith(line[1:].strip().lower()):
            self._command(line, checked.turn.word)

    def _command(self, line: str, word: str) -> None:
        name, _, rest = line[1:].strip().partition(" ")
        commands = {
            "help": lambda _: print(HELP),
            "undo": self._undo,
            "fix": self._fix,
            "reject": lambda given: self._reject(given or word),
            "bear": self._summon,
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

    def _undo(self, _: str) -> None:
        self.sitting = self.sitting.undone()

    def _fix(self, text: str) -> None:
        place, _, cell = text.rpartition(" ")
        self.sitting = self.sitting.fixed(self._place(place), cell)

    def _reject(self, word: str) -> None:
        reject([word])
        self.lexicon = self.lexicon.without([word])
        self.sitting = replace(self.sitting, struck=(*self.sitting.struck, word))
        print(f"{upper(word)} is struck out. `wordplan reject {word} --undo` reverses that.")

    def _summon(self, number: str) -> None:
        now = self.sitting.now
        if not (able := [b for b in summoners(now.position) if number in ("", str(b + 1))]):
            raise InputError("no such bear can summon now")
        self.sitting = self.sitting.then(
            now._replace(position=summon(now.position, able[0]), word="")
        )

    def _save(self, name: str) -> None:
        if not (path := Path(name).expanduser() if name else self.saved_in):
            raise InputError("say where, like :s game.json")
        taken = path != self.saved_in and path.exists()
        if taken and not self._ask(printable(f"Replace {path}? [y/N] ")).lower().startswith("y"):
            return
        save_sitting(self.sitting, path)
        self.saved_in = path
        print(printable(f"Saved in {path}."))

    def _quit(self, _: str) -> None:
        raise _Quit
