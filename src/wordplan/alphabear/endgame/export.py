"""Write a position's whole model for other solvers. No move is left out for being hopeless.

DIMACS (CNF) is for SAT solvers, WCNF for MaxSAT solvers, and MPS and LP for integer programming.
Each file says so if the tiles spell offensive words, which no model includes unless asked to.
"""

from itertools import compress
from pathlib import Path

from wordplan.alphabear.endgame.constraints import UNCONSTRAINED, Constraints
from wordplan.alphabear.endgame.engines.sat.encoding import (
    SatEncoding,
    clearing_encoding,
    refuse_unencoded,
    whole_pool,
)
from wordplan.alphabear.endgame.held_back import left_out
from wordplan.alphabear.endgame.problem.endgame import Endgame
from wordplan.alphabear.endgame.problem.goals import clearing_goal
from wordplan.alphabear.endgame.problem.whole import every_goal, require_settled
from wordplan.alphabear.rules import Position
from wordplan.core.files import encode, write_text
from wordplan.core.lexicon import Lexicon, WordSource, as_lexicon

FORMATS = {".cnf": "dimacs", ".dimacs": "dimacs", ".wcnf": "wcnf", ".mps": "mps", ".lp": "lp"}
FORMATS |= dict.fromkeys((".pbtxt", ".textproto", ".pb", ".bin"), "cpsat")


def proof_files(position: Position, lexicon: Lexicon, cnf: str, drat: str) -> dict[str, bytes]:
    """Return, by name, the two files with which a checker confirms that nothing clears."""
    return {
        "clearing.cnf": encode(_with_comment(cnf, left_out(position, lexicon))),
        "clearing.drat": encode(drat),
    }


def _with_comment(text: str, comment: str) -> str:
    """Put a comment after the first line of a CNF, by which such a file is recognised."""
    return text.replace("\n", f"\nc {comment}\n", 1) if comment else text


def export_dimacs(
    position: Position, lexicon: WordSource, path: str | Path, score: int | None = None
) -> None:
    """Write a CNF that is satisfiable exactly when some plan clears, and scores `score` or more."""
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
    """Write a MaxSAT problem. Its first line says how the least cost gives the best score."""
    require_settled(position)
    refuse_unencoded(position)
    endgame = Endgame(position, lexicon := as_lexicon(lexicon))
    goals = every_goal(endgame, allow_stones)
    encoding = SatEncoding(endgame, goals[0].required, whole_pool(endgame))
    cnf, most_area = encoding.cnf, max(goal.area_score for goal in goals)
    # A goal is a set of tiles with the area score that it earns. One must be chosen and played.
    cnf.add(*(scored := [cnf.new() for _ in goals]))
    for chosen, goal in zip(scored, goals):
        for played in compress(encoding.played, goal.required):
            cnf.add(-chosen, played)
    ideal, losses = encoding.losses()
    losses.append([(chosen, most_area - goal.area_score) for chosen, goal in zip(scored, goals)])
    title = f"the best score is {ideal + most_area} less the least cost"
    comments = filter(None, [title, left_out(position, lexicon), *encoding.legend()])
    write_text(Path(path), cnf.weighted(losses, comments))


def export_model(
    position: Position,
    lexicon: WordSource,
    path: str | Path,
    form: str = "cpsat",
    allow_stones: bool = False,
    constraints: Constraints = UNCONSTRAINED,
) -> None:
    """Write a model whose maximum is the best score, in the form "cpsat", "mps" or "lp"."""
    from wordplan.alphabear.endgame.engines.cpsat.model import BagModel
    from wordplan.alphabear.endgame.model import EndgameModel
    from wordplan.core.model_files import write_model

    require_settled(position)
    lexicon = as_lexicon(lexicon)
    if constraints or not (endgame := Endgame(position, lexicon)).orderless:
        cp = EndgameModel(position, lexicon, allow_stones, constraints).cp
    else:  # the order of the words does not matter, so a far smaller model will do
        cp = (model := BagModel(endgame, every_goal(endgame, allow_stones))).cp
        cp.maximize(model.score())
    write_model(cp, Path(path), form, left_out(position, lexicon))
