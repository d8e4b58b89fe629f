"""A position's whole model, with no move left out for being hopeless, for other solvers."""

from collections import Counter
from collections.abc import Iterable
from itertools import compress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal

from wordplan.alphabear.endgame.constraints import UNCONSTRAINED, Constraints
from wordplan.alphabear.endgame.engines.sat.encoding import (
    SatEncoding,
    clearing_encoding,
    refuse_unencoded,
    whole_pool,
)
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import clearing_goal
from wordplan.alphabear.endgame.problem.whole import every_goal, require_settled
from wordplan.alphabear.rules import Position
from wordplan.core.candidates import Bag, walk
from wordplan.core.files import encode, naming, write_outputs, write_text
from wordplan.core.lexicon import Lexicon, WordSource, as_lexicon
from wordplan.core.text import counted

if TYPE_CHECKING:
    from ortools.sat.python.cp_model import CpModel

BINARY_SUFFIXES = ".pb", ".bin"
FORMATS = {".cnf": "dimacs", ".dimacs": "dimacs", ".wcnf": "wcnf", ".mps": "mps", ".lp": "lp"}
FORMATS |= dict.fromkeys((".pbtxt", ".textproto", *BINARY_SUFFIXES), "cpsat")


def left_out(position: Position, lexicon: Lexicon, hidden: Iterable[str] = ()) -> str:
    """A sentence on the held-back words that the tiles spell; empty if they spell none."""
    if lexicon.held_back is None:
        return ""
    copies = Counter(map(lexicon.key, [*(tile.letters for tile in position.tiles), *hidden]))
    words = {word for word, _ in walk(lexicon.held_back, Bag([*copies], [*copies.values()]))}
    return f"leaves out {counted(len(words), 'offensive word')} that the tiles spell" * bool(words)


def proof_files(position: Position, lexicon: Lexicon, cnf: str, drat: str) -> dict[str, bytes]:
    """Return, by name, the two files with which a checker confirms that nothing clears."""
    return {
        "clearing.cnf": encode(_with_comment(cnf, left_out(position, lexicon))),
        "clearing.drat": encode(drat),
    }


def _with_comment(text: str, comment: str, mark: str = "c") -> str:
    return text.replace("\n", f"\n{mark} {comment}\n", 1) if comment else text


def export_dimacs(
    position: Position, lexicon: WordSource, path: str | Path, score: int | None = None
) -> None:
    """Satisfiable exactly when some plan clears, and scores `score` or more if that is given."""
    require_settled(position)
    lexicon = as_lexicon(lexicon)
    if score is None:
        encoding, title = clearing_encoding(position, lexicon), "some plan clears"
    else:
        refuse_unencoded(position)
        endgame, goal = Endgame(position, lexicon), clearing_goal(position)
        encoding = SatEncoding(endgame, goal.required, whole_pool(endgame))
        encoding.score_at_least(score - goal.area_score)
        title = f"some plan clears and scores {score} or more"
    cnf = encoding.dimacs(f"satisfiable exactly when {title}")
    write_text(Path(path), _with_comment(cnf, left_out(position, lexicon)))


def export_wcnf(
    position: Position, lexicon: WordSource, path: str | Path, allow_stones: bool = False
) -> None:
    """For a MaxSAT solver. Its first line says what to take the least cost from, for the score."""
    require_settled(position)
    refuse_unencoded(position)
    endgame = Endgame(position, lexicon := as_lexicon(lexicon))
    goals = every_goal(endgame, allow_stones)
    encoding = SatEncoding(endgame, goals[0].required, whole_pool(endgame))
    cnf, most_area = encoding.cnf, max(goal.area_score for goal in goals)
    cnf.add(*(scored := [cnf.new() for _ in goals]))
    for chosen, goal in zip(scored, goals):
        for played in compress(encoding.played, goal.required):
            cnf.add(-chosen, played)
    ideal, losses = encoding.losses()
    losses.append([(chosen, most_area - goal.area_score) for chosen, goal in zip(scored, goals)])
    title = f"the best score is {ideal + most_area} less the least cost"
    comments = filter(None, [title, left_out(position, lexicon), *encoding.legend()])
    write_text(Path(path), cnf.weighted(losses, comments))


def _whole_model(
    position: Position, lexicon: Lexicon, allow_stones: bool, constraints: Constraints
) -> "CpModel":
    from wordplan.alphabear.endgame.engines.cpsat.model import BagModel
    from wordplan.alphabear.endgame.model import EndgameModel

    require_settled(position)
    if constraints or not (endgame := Endgame(position, lexicon)).orderless:
        return EndgameModel(position, lexicon, allow_stones, constraints).cp
    model = BagModel(endgame, every_goal(endgame, allow_stones))
    model.cp.maximize(model.score())
    return model.cp


def export_linear(
    position: Position,
    lexicon: WordSource,
    path: str | Path,
    form: Literal["mps", "lp"],
    allow_stones: bool = False,
    constraints: Constraints = UNCONSTRAINED,
) -> None:
    """An integer program whose maximum is the best score."""
    from wordplan.alphabear.endgame.linear import integer_program

    lexicon = as_lexicon(lexicon)
    program = integer_program(_whole_model(position, lexicon, allow_stones, constraints))
    text = program.export_to_mps_string() if form == "mps" else program.export_to_lp_string()
    note = left_out(position, lexicon)
    write_text(Path(path), _with_comment(text, note, "*" if form == "mps" else "\\"))


def export_cpsat(
    position: Position,
    lexicon: WordSource,
    path: str | Path,
    allow_stones: bool = False,
    constraints: Constraints = UNCONSTRAINED,
) -> None:
    """A CpModelProto whose maximum is the best score: binary for a .pb or .bin file, else text."""
    lexicon, path = as_lexicon(lexicon), Path(path)
    model = _whole_model(position, lexicon, allow_stones, constraints)
    if note := left_out(position, lexicon):
        model.name = note
    if path.suffix.lower() not in BINARY_SUFFIXES:
        write_text(path, str(model.proto))
        return
    with naming(path), TemporaryDirectory() as folder:  # OR-Tools writes binary only to a file
        if not model.export_to_file(str(draft := Path(folder, "model.pb"))):
            raise OSError("cannot be written")
        write_outputs({path: draft.read_bytes()})
