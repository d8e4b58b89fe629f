"""The first questions of `wordplan play`, which get the board in.

A `Level` is a position that has yet to start. Its `opening` lists the cells that open at the start,
whose letters the player must give.
"""

from dataclasses import replace

from wordplan.alphabear.commands.prompts import Prompts, Quit, command_named, fix_named, settle
from wordplan.alphabear.midgame.levels import Level
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.typed import surprises, typed_rows
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.sources import Given, file_source
from wordplan.alphabear.session.starting import fixed_level, read_level, started, with_rows
from wordplan.alphabear.views.diagram import asking_diagram
from wordplan.alphabear.views.drawing import draw
from wordplan.core.errors import InputError
from wordplan.core.files import picture_named
from wordplan.core.lexicon.personal import WordChoice
from wordplan.core.terminal.talking import remark
from wordplan.core.text import printable

HELP = """\
  rinadlue            the open letters, in reading order; a7 gives A timer 7, a* gives it 10
  ???/c3 a3 t/@@#     or the whole board, its rows split by / or a row a line
  shot.png            or a screenshot
  :f 2,3 +            change a cell first (+ open, @, #, ?, *, ?sun, ...); :u takes that back
  :q                  quit"""


def ask_for_start(
    source: Given | None, setup: Setup, choice: WordChoice, prompts: Prompts
) -> History | None:
    """Ask until the board and its open letters are known. Return None if the input ends first."""
    # Every version of the level is kept, for :u. `drawn` is the one that was last printed.
    levels, drawn = [first_level(source, setup, prompts)], None
    while (level := levels[-1]).opening or not level.position.cells:
        if level.opening and level is not drawn:
            draw(asking_diagram((drawn := level).position, level.opening))
        count = len(level.opening)
        wanted = f"The {count} open letters, in reading order" if count else "The open letters"
        try:
            line = prompts.ask(f"{wanted}, or the rows, or a screenshot> ")
            if line.startswith(":"):
                _command(line, levels)
            elif picture := picture_named(line):
                seen = first_level(file_source(picture), setup._replace(bears=()), prompts).position
                levels.append(Level(replace(level.position.with_board_of(seen), game=seen.game)))
            elif not level.opening:
                levels.append(read_level(line, setup))
            elif typed := with_rows(level, line := _all_rows(line, level, prompts)):
                levels.append(typed)
            else:
                return started(level, line, choice)
        except InputError as error:
            print(printable(str(error)))
        except Quit:
            return None
    return started(level, "", choice)


def first_level(source: Given | None, setup: Setup, prompts: Prompts) -> Level:
    """Read the level that a command was given, asking about a screenshot's doubtful cells."""
    if not source:
        return Level(setup.applied(Position(())))
    if source.picture:
        reading = source.reading()
        for note in reading.warnings:
            remark(f"doubtful: {note}")
        return Level(setup.applied(settle(prompts, source, reading.position, reading.doubtful)))
    with source.naming():
        level = read_level(source.text, setup)
    for note in surprises(source.text, level.position):
        remark(f"note: {note}")
    return level


def _all_rows(line: str, level: Level, prompts: Prompts) -> str:
    """Ask for the other rows if a line is just the board's first, and join them all with /."""
    position, rows = level.position, typed_rows(line)
    if not position.width or [len(row.split()) for row in rows] != [position.width]:
        return line
    more = range(2, len(position.cells) // position.width + 1)
    return "/".join([line, *(prompts.ask(f"Row {number}> ") for number in more)])


def _command(line: str, levels: list[Level]) -> None:
    """Run one of the colon commands that can be used before the game has begun."""
    name, rest = command_named(line, ["help", "quit", "undo", "fix"])
    if name == "quit":
        raise Quit
    if name == "help":
        print(HELP)
    elif name == "fix":
        levels.append(fixed_level(levels[-1], *fix_named(levels[-1].position, rest)))
    elif len(levels) == 1:
        raise InputError("there is nothing to undo")
    else:
        levels.pop()
