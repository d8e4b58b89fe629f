"""The CP-SAT model of a chain. models/letterboxed.md has it as mathematics."""

from collections import defaultdict
from itertools import pairwise

from ortools.sat.python.cp_model import CpModel, IntVar, LinearExpr

from wordplan.core.clock import Clock
from wordplan.core.cpsat import run
from wordplan.letterboxed.rules import Chain
from wordplan.letterboxed.task import Link, Task

# The linear relaxation is nearly exact, so it is loaded whole, and nothing else is worth its time.
PARAMETERS = {
    "cp_model_presolve": False,
    "cp_model_probing_level": 0,
    "symmetry_level": 0,
    "linearization_level": 2,
    "add_lp_constraints_lazily": False,
    "cut_level": 0,
}

Ends = tuple[str, str]  # a word's first and last letters


def shortest_chain(task: Task, length: int, clock: Clock) -> Chain | None:
    """Find the winning chain of so many words with the fewest letters, or None if there is none.

    Raises TimeoutError if the clock runs out before that is proved.
    """
    if not (groups := _useful_words(task, length)):
        return None
    model, total = CpModel(), LinearExpr.sum
    links = [link for group in groups.values() for link in group]
    plays = {link: model.new_int_var(0, length, link.word) for link in links}

    # The chain has a joint before, between and after its words, and each joint is one letter.
    letters = sorted(filter(None, task.links))
    joints = [{letter: model.new_bool_var("") for letter in letters} for _ in range(length + 1)]
    for joint in joints:
        model.add_exactly_one(joint.values())
    if task.start:
        model.add(joints[0][task.start] == 1)

    # A step from one joint to the next takes some word with those ends.
    steps = [{ends: model.new_bool_var("") for ends in groups} for _ in range(length)]
    for step, around in zip(steps, pairwise(joints)):
        for end, joint in enumerate(around):
            for letter in letters:
                model.add(
                    total([x for ends, x in step.items() if ends[end] == letter]) == joint[letter]
                )
    for ends, group in groups.items():
        model.add(total([plays[link] for link in group]) == total([step[ends] for step in steps]))

    # A letter at an inner joint is in two words, and only one of them can count as using it.
    for letter, bit in task.bits.items():
        shared = total([joint[letter] for joint in joints[1:-1]])
        model.add(total([plays[link] for link in links if link.uses & bit]) >= 1 + shared)

    model.minimize(LinearExpr.weighted_sum([*plays.values()], [len(x.word) for x in links]))
    solver, found, settled, _ = run(model, clock, **PARAMETERS)
    if not settled:
        raise TimeoutError
    if not found:
        return None

    def chosen(variables: dict[Ends, IntVar]) -> Ends:
        return next(ends for ends, variable in variables.items() if solver.value(variable))

    played = {
        ends: [link.word for link in group for _ in range(solver.value(plays[link]))]
        for ends, group in groups.items()
    }
    return tuple(played[chosen(step)].pop() for step in steps)


def _useful_words(task: Task, length: int) -> dict[Ends, list[Link]]:
    """Group the words by their ends, without any that a best chain of this length cannot need."""
    most = max((link.uses.bit_count() for link in task.links[""]), default=0)
    groups: dict[Ends, list[Link]] = defaultdict(list)
    for link in task.links[""]:
        # Even if each other word had the `most` letters of any, together they must use them all.
        if link.uses.bit_count() + (length - 1) * most >= len(task.bits):
            group = groups[link.word[0], link.word[-1]]
            # The shortest words come first. If an earlier one has all its letters, it is needless.
            if all(link.uses & ~other.uses for other in group):
                group.append(link)
    return groups
