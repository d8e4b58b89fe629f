"""A position's whole model, with nothing priced away, for other solvers."""

from itertools import islice
from pathlib import Path

from wordplan.alphabear import Position
from wordplan.alphabear.rulebook import BASICS, BY_COPY, ICE, UNEVEN_TIMERS, require, rules_of
from wordplan.lexicon import Lexicon
from wordplan.planner.engines.sat.encoding import (
    Encoding,
    clearing_encoding,
    refuse_unencoded,
    whole_pool,
)
from wordplan.planner.problem.endgame import Endgame
from wordplan.planner.problem.goals import clearing_goal, free_goal, rectangle_goals
from wordplan.support.clock import Clock
from wordplan.support.errors import InputError
from wordplan.support.files import naming, write_text

MAX_GOALS = 5000


def require_settled(position: Position) -> None:
    if position.has_hidden or any(bear.summons for bear in position.bears):
        raise InputError("a model needs every tile open, with no hidden cell or unused summons")
    require(rules_of(position), BASICS | BY_COPY | {UNEVEN_TIMERS, ICE}, "a single model")


def export_dimacs(
    position: Position, lexicon: Lexicon, path: Path, score: int | None = None
) -> None:
    """Satisfiable exactly when some plan clears, and scores `score` or more if that is given."""
    require_settled(position)
    if score is None:
        encoding, title = clearing_encoding(position, lexicon), "some plan clears"
    else:
        refuse_unencoded(position)
        endgame, goal = Endgame(position, lexicon), clearing_goal(position)
        encoding = Encoding(endgame, goal.required, whole_pool(endgame))
        encoding.score_at_least(score - goal.area_score)
        title = f"some plan clears and scores {score} or more"
    write_text(path, encoding.dimacs(f"satisfiable exactly when {title}"))


def export_cpsat(
    position: Position, lexicon: Lexicon, path: Path, allow_stones: bool = False
) -> None:
    """A CpModelProto whose maximum is the best score: binary for a .pb or .bin file, else text."""
    from wordplan.planner.engines.cpsat.model import BagModel, Model, TurnModel

    require_settled(position)
    endgame, goals = Endgame(position, lexicon), [clearing_goal(position)]
    if allow_stones:
        goals = [
            free_goal(position),
            *islice(rectangle_goals(position, endgame.unplayable), MAX_GOALS),
        ]
        if len(goals) > MAX_GOALS:
            raise InputError(f"the board has too many rectangles; the limit is {MAX_GOALS:,}")
    model: Model
    if (pairs := whole_pool(endgame)) is None:
        model = BagModel(endgame, goals, Clock())
    else:
        model = TurnModel(endgame, goals, pairs, Clock())
    model.cp.maximize(model.score())
    if path.suffix.lower() not in (".pb", ".bin"):
        write_text(path, str(model.cp.proto))
        return
    with naming(path):
        path.write_bytes(b"")  # the library would only say that it failed, not why
        if not model.cp.export_to_file(str(path)):
            raise OSError("cannot be written")
