"""The conversation of `wordplan play`: each line that is typed becomes a move of the session.

A game's *view* is all that a screen shows of it, and an *offer* is a move that the advice suggests:
see ../session/shapes.py. A *place* is a cell's number in reading order, from 0. *Loose* tiles have
no board, and so no width.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import structs

from wordplan.alphabear.commands.autosave import Autosave
from wordplan.alphabear.commands.prompts import (
    Prompts,
    Quit,
    command_named,
    fix_named,
    saying_errors,
    settle,
)
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.inputs import cell_named, places_named
from wordplan.alphabear.rules.notation import format_position
from wordplan.alphabear.session import shapes
from wordplan.alphabear.session.following import AnotherGame
from wordplan.alphabear.session.saving import GameFile
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.shapes import GameView, Offer
from wordplan.alphabear.session.sources import file_source
from wordplan.alphabear.session.starting import next_level
from wordplan.alphabear.views.coach import show_game_review, show_hint, show_verdict, show_words
from wordplan.alphabear.views.drawing import draw
from wordplan.alphabear.views.game import (
    keyed_offers,
    name_offer,
    show_advice,
    show_board,
    standing,
    view_diagram,
)
from wordplan.core.errors import InputError
from wordplan.core.files import picture_named
from wordplan.core.letters import lower, upper
from wordplan.core.text import counted, printable

SHARED_HELP = """\
  WORD 2,3        play a word with the tile in row 2, column 3
  :c WORD         is this word any good?
  :w 2,3 q        which words use these tiles?
  :b [N] [2,3]    use bear N's power now, aimed at row 2, column 3 (two cells to swap or copy)
  :u              undo the last thing that you did
  :review         what each word so far cost, and why"""
HELP = f"""\
  Enter           play the suggested word; 2 or 3 plays a runner-up, 4 the best common word
  WORD            play your own word, on its most urgent tiles; WORD! if our list lacks it
{SHARED_HELP}
  abc             new letters, in reading order; a7 has timer 7, a* has 10, re+15 a bonus
  shot.png        the next screenshot, in place of the word and its new letters
  :hint           the next of four hints; only the last names the word
  :f 2,3 E4       fix the cell in row 2, column 3 (E, E4, ~E4, RE4+15, @, #, ?, *, ?sun, ...)
  :p 120          fix the score, as the game shows it; :p alone confirms a guessed one
  :r [WORD]       the game rejected the word: never suggest it again
  :d 2,3=10 4,1   the dice are here now; =10 is what one shows
  :t 40           there are 40 seconds left
  :e              the game has ended, though words are left
  :s [FILE]       save, now and after every step; `wordplan play FILE` resumes
  :q              quit"""
PRACTICE_HELP = f"""\
  WORD            play a word, on its most urgent tiles
{SHARED_HELP}
  :hint, or ?     the next of four hints; only the last names the word, and Enter then plays it
  :e              give up, and see the planner's score
  :s [FILE]       save to another file
  :q              quit; the game is saved"""
WELCOME = "→1, →2 ... are the tiles to tap. Enter takes the word, or type yours. :h for help."
WELCOME_WITH_HINTS = "Type a word to play it, :hint for a hint, or :h for help."
LOOSE_PROMPT = "New letters (- for none, Enter if no more will ever come)> "
# The longest numbers that may be typed. Each keeps within its limit in ../session/shapes.py.
POINTS_DIGITS, SECONDS_DIGITS, DIE_DIGITS = 12, 6, 5


@dataclass
class Companion:
    """Runs a game in the terminal. The methods from `_hint` on are its colon commands."""

    session: Session
    options: Options
    autosave: Autosave
    prompts: Prompts
    hints_given: int = 0  # on this turn
    offers: dict[str, Offer] = field(default_factory=dict)  # on this turn, by the key to type

    def run(self) -> None:
        """Converse until the player quits or the input ends."""
        print(WELCOME_WITH_HINTS if self.session.history.hints else WELCOME)
        try:
            while True:
                self._converse()
        except Quit:
            self.autosave.finish(self.session.history)

    def _converse(self) -> None:
        """Show where the game stands, and ask until something has changed."""
        before, view = self.session.history, self.session.view()
        self.hints_given, self.offers = 0, {}
        prompt = self._show(view)
        while self.session.history is before:
            line = self.prompts.ask(prompt)
            with saying_errors():
                self._obey(":hint" if line == "?" else line, view)

    def _show(self, view: GameView) -> str:
        """Print the board and any advice, and return the prompt that goes with them."""
        if view.asking is not None:
            print(standing(view))
            return self._prompt_for_letters(view.asking)
        if view.hints and not view.over:
            show_board(view)
            return "Your word> "
        show_advice(view, advice := self.session.awaited_advice(self.options))
        self.offers = keyed_offers(advice)
        if first := self.offers.get("1"):
            return f"{'Play' if first.word else 'Use'} {name_offer(first, marked=False)}? "
        if not view.over:
            return "Your word, or :e to end the game> "
        return "Enter to quit, or :review> " if view.hints else "Enter to quit> "

    def _obey(self, line: str, view: GameView) -> None:
        """Take a line as a command, a screenshot, new letters or a word."""
        if line.startswith(":"):
            self._command(line, view)
        elif picture := picture_named(line):
            self._look(picture, view.over)
        elif view.asking is not None:
            self._make(shapes.Letters(line.strip("-"), last=not line and not view.width))
        elif line or self.offers:
            self._play(line)
        elif view.over:
            raise Quit
        else:
            print("Type a word, or :e." if view.out_of_words else "Type a word, or :hint.")

    def _prompt_for_letters(self, places: list[int]) -> str:
        """Draw the cells that await their letters, and return the prompt for those letters."""
        if not places:
            return LOOSE_PROMPT
        draw(view_diagram(self.session.view(), asking=places))
        return f"{counted(len(places), 'new letter')}> "

    def _make(self, move: shapes.Move) -> shapes.MoveResult:
        """Make a move, save the game, and print any news of it."""
        result = self.session.apply(move)
        self.autosave.keep(self.session.history)
        if result.news:
            print(printable(result.news))
        return result

    def _play(self, line: str) -> None:
        """Play an offer by its key, or a typed word. An empty line takes the first offer."""
        word, *cells = line.split() or ["1"]
        if word in self.offers and not cells:
            self._with_letters(shapes.Play(self.offers[word].turn))
            return
        spell = shapes.Spell(word.rstrip("!"), self._places(cells), accept=word.endswith("!"))
        if self._make(spell).unknown_word:
            unknown = f"{upper(word)} is not in our list, or your vocabulary."
            if not self.prompts.confirm(f"{unknown} Did the game take it?"):
                raise InputError(f"{upper(word)} is not a word of the list, so it was not played")
            self._make(structs.replace(spell, accept=True))

    def _with_letters(self, move: shapes.Play | shapes.UseBear) -> None:
        """Make a move, and ask first for any letters that its action brings."""
        if not (places := self._make(move).needs_letters):
            return
        line = self.prompts.ask(self._prompt_for_letters(places))
        if line.startswith(":") or picture_named(line):
            print("The action is not recorded.")
            if not line.startswith(":u"):
                self.prompts.put_back(line)
        else:
            self._make(structs.replace(move, letters=line))

    def _look(self, picture: Path, over: bool) -> None:
        """Go on to the next screenshot. After a game that is over, it may start another."""
        reading = (source := file_source(picture)).reading()
        for warning in reading.warnings:
            print(f"Doubtful: {warning}.")
        seen = settle(self.prompts, source, *self.session.doubts(reading))
        try:
            self._make(shapes.See(json.dumps(format_position(seen))))
        except AnotherGame:
            if not over or self.autosave.file:
                raise
            print("A new game.")
            self.session.history = next_level(self.session.history, seen)

    def _command(self, line: str, view: GameView) -> None:
        """Run a colon command. Of those that begin alike, the first listed has the short name."""
        # `:r` alone strikes the suggested word, or the one whose new letters are awaited.
        last = view.words[-1] if view.asking is not None and view.words else ""
        word = self.offers["1"].word if self.offers else last
        commands: dict[str, Callable[[str], object]] = {
            "help": lambda _: print(PRACTICE_HELP if view.practice else HELP),
            "hint": lambda _: self._hint(view),
            "check": self._check,
            "words": lambda text: self._words(text, view),
            "undo": lambda _: self._make(shapes.Undo()),
            "fix": self._fix,
            "points": lambda text: self._points(text, view),
            "reject": lambda text: self._make(shapes.Reject(text or lower(word))),
            "review": lambda _: show_game_review([*self.session.review()]),
            "bear": self._bear,
            "dice": self._dice,
            "time": self._time,
            "end": lambda _: self._make(shapes.End()),
            "save": self._save,
            "quit": self._quit,
        }
        name, rest = command_named(line, commands)
        commands[name](rest)

    def _hint(self, view: GameView) -> None:
        """Give the next hint. Once one has named the word, Enter plays it."""
        hint = self.session.hint(self.hints_given + 1, self.options)
        self.hints_given = hint.step
        show_hint(view, hint)
        if hint.offer:
            self.offers["1"] = hint.offer
            print("Enter plays it.")

    def _check(self, text: str) -> None:
        """Judge a word, on any cells that follow it, without playing it."""
        if not text:
            raise InputError("give the word, like :c stared")
        word, *cells = text.split()
        if not self.session.current_advice:  # so that it is judged against the word of the hints
            self.session.awaited_advice(self.options)
        show_verdict(self.session.check(word, self._places(cells), self.options))

    def _words(self, text: str, view: GameView) -> None:
        """List the words that use the tiles named, by their letters or their cells."""
        places = places_named(self.session.history.now.position, text.split())
        show_words(self.session.words_using(places), view.width)

    def _places(self, cells: list[str]) -> tuple[int, ...]:
        """Find the places of cells that were typed like 2,3."""
        return tuple(cell_named(self.session.history.now.position, cell) for cell in cells)

    def _points(self, text: str, view: GameView) -> None:
        """Correct the score or, with no number, confirm one that was guessed."""
        if not text and view.guessed and not view.unscored:
            text = str(view.points)
        how = "give the board's points so far, like :p 120"
        self._make(shapes.Score(_number(text, POINTS_DIGITS, how)))

    def _time(self, text: str) -> None:
        """Record how many seconds are left."""
        seconds = _number(text, SECONDS_DIGITS, "give the seconds that are left, like :t 40")
        self._make(shapes.ChangeSettings(seconds=seconds))

    def _fix(self, text: str) -> None:
        """Correct a cell, given like 2,3 E4."""
        self._make(shapes.Fix(*fix_named(self.session.history.now.position, text)))

    def _bear(self, text: str) -> None:
        """Use a bear's power. Its number, from 1, may come before the cells that it is aimed at."""
        number, *cells = text.split() or [""]
        if not re.fullmatch(r"[0-9]{1,6}", number):
            number, cells = "", text.split()
        self._with_letters(shapes.UseBear(int(number) - 1 if number else None, self._places(cells)))

    def _dice(self, text: str) -> None:
        """Record where the dice are now, and what they show."""
        how = "give each die's row and column, and its number, like :d 2,3=10 4,1=7"
        if not (given := [item.partition("=")[::2] for item in text.split()]):
            raise InputError(how)
        dice = [
            shapes.Die(self._places([cell])[0], _number(face, DIE_DIGITS, how) if face else None)
            for cell, face in given
        ]
        self._make(shapes.MoveDice(dice))

    def _save(self, name: str) -> None:
        """Save the game now and from now on, in the named file or else in the present one."""
        current = self.autosave.file
        if not (name or current):
            raise InputError("say where, like :s game.json")
        file = GameFile.at(Path(name).expanduser()) if name else None
        if file and current and Path(file.label).resolve() == Path(current.label).resolve():
            file = None
        if file and file.content and not self.prompts.confirm(f"Replace {file.label}?"):
            return
        self.autosave.begin(self.session.history, file or current)
        print(printable(f"Saved in {self.autosave.file and self.autosave.file.label}."))

    def _quit(self, _: str) -> None:
        """End the conversation."""
        raise Quit


def _number(text: str, digits: int, how: str) -> int:
    """Parse a number of at most so many digits, or raise an error that says `how` to give it."""
    if not re.fullmatch(f"[0-9]{{1,{digits}}}", text):
        raise InputError(how)
    return int(text)
