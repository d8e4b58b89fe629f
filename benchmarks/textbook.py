"""The baseline: the obvious CP-SAT model for clearing, with a Boolean per word and turn."""

from collections import Counter

from ortools.sat.python import cp_model

from wordplan import Lexicon, Position
from wordplan.usages import bag_candidates


def textbook_score(position: Position, lexicon: Lexicon, seconds: float) -> int | None:
    """The best clearing score, or None if it was not proved in time. Uses every core."""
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
    solver.parameters.max_time_in_seconds = seconds
    if solver.solve(model) != cp_model.OPTIMAL:
        return None
    return sum(tile.timer for tile in position.tiles) - round(solver.objective_value)
