"""The baseline: the obvious CP-SAT model for clearing, with a Boolean per word and turn."""

import multiprocessing
import time
from collections import Counter
from multiprocessing.connection import Connection

from ortools.sat.python import cp_model

from wordplan import Lexicon, Position, load_lexicon, parse_position
from wordplan.core.candidates.usages import bag_candidates


def timed_textbook(position: dict, cap: float) -> tuple[int | None, float]:
    """The proved score, or None at the cap, and the seconds taken after start-up.

    The solve has its own process, to be killed: CP-SAT overruns its time limit on these models.
    """
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    child = context.Process(target=_work, args=(position, theirs), daemon=True)
    child.start()
    theirs.close()
    ours.recv()
    start = time.perf_counter()
    answer = (ours.recv(), time.perf_counter() - start) if ours.poll(cap) else (None, cap)
    child.kill()
    child.join()
    return answer


def _work(position: dict, parent: Connection) -> None:
    lexicon = load_lexicon()
    lexicon.warm_up()
    parent.send("ready")
    parent.send(textbook_score(parse_position(position), lexicon))


def textbook_score(position: Position, lexicon: Lexicon) -> int:
    """The best clearing score. Uses every core."""
    copies = Counter(tile.letters for tile in position.tiles)
    found = bag_candidates(lexicon, [*copies], [*copies.values()], 2)
    needs = found.usages.take(found.usage).counts(len(copies))
    turns = range(min(max(tile.timer for tile in position.tiles), len(position.tiles) // 2))

    model, total = cp_model.CpModel(), cp_model.LinearExpr.weighted_sum
    plays = [[model.new_bool_var("") for _ in needs] for _ in turns]
    for turn in turns:
        model.add_at_most_one(plays[turn])
        if turn:
            model.add(sum(plays[turn]) <= sum(plays[turn - 1]))
    for kind, letters in enumerate(copies):
        users = needs[:, kind].nonzero()[0]
        taken = [
            total([plays[turn][w] for w in users], needs[users, kind].tolist()) for turn in turns
        ]
        model.add(sum(taken) == copies[letters])
        for turn in turns:
            due = sum(t.letters == letters and t.timer <= turn + 1 for t in position.tiles)
            model.add(sum(taken[: turn + 1]) >= due)
    model.minimize(sum(turn * total(plays[turn], needs.sum(axis=1).tolist()) for turn in turns))

    solver = cp_model.CpSolver()
    status = solver.solve(model)
    assert status == cp_model.OPTIMAL
    return sum(tile.timer for tile in position.tiles) - round(solver.objective_value)
