"""The next word when cells are hidden: the best few moves race on the same sampled deals."""

from dataclasses import dataclass, field, replace
from statistics import fmean

from wordplan.alphabear import Position, Turn
from wordplan.alphabear.ceiling import ceiling
from wordplan.alphabear.referee import Referee
from wordplan.alphabear.rulebook import BASICS, BY_COPY, HIDDEN, require, rules_of
from wordplan.game.rollouts import Rollouts, rollouts_for
from wordplan.game.summons import renumbered, summonings
from wordplan.lexicon.lexicon import Lexicon, or_default
from wordplan.planner.result import Choice, Options, Result
from wordplan.support.clock import Clock
from wordplan.support.estimates import standard_error

SUPPORTED = BASICS | BY_COPY | {HIDDEN, "summons"}
ENTRANTS = 12
SHOWN = 5
PRIOR_ROLLOUTS = 25  # the policy's own opinion of a move counts for as much as so many rollouts
PRIOR_SLOPE = 0.6  # points of final score for each point of the policy's merit
MOST_ROLLOUTS = 200_000  # more would sharpen nothing


@dataclass
class _Entrant:
    turn: Turn  # as the player sees it
    inner: Turn  # in the position after its summons
    rollouts: Rollouts
    summon_next: bool
    prior: float  # points behind the policy's favourite
    scores: list[int] = field(default_factory=list)
    cleared: list[bool] = field(default_factory=list)


def advise(
    position: Position, lexicon: Lexicon | None = None, options: Options | None = None
) -> Result:
    """Uses only the position, which holds no hidden letter, and the odds of the supply."""
    lexicon, options = or_default(lexicon), options or Options()
    require(rules_of(position), SUPPORTED, "advice")
    lexicon.warm_up()
    clock = Clock(options.seconds, options.stop)
    position = position.folded(lexicon.key)
    if not (entrants := _entrants(position, lexicon, max(ENTRANTS, options.top), clock)):
        end = Referee(position, lexicon).finish()
        return Result("estimate", end.score, end.score, False, (), end.stones, end.area_score)
    with clock.share(0.95):
        _race(entrants, options, clock)
    choices = _choices(entrants)[: options.top if options.top > 1 else SHOWN]
    best = choices[0]
    score = best.turn.score if best.expected is None else round(best.expected)
    return Result("estimate", score, ceiling(position), None, (best.turn,), choices=tuple(choices))


def _entrants(position: Position, lexicon: Lexicon, count: int, clock: Clock) -> list[_Entrant]:
    """With a summons in hand the choice is between now, next turn and never."""
    entrants: list[_Entrant] = []
    ways = [((), position), *summonings(position)] if position.turns_left != 0 else []
    for bears, after in ways:
        if entrants and clock.expired():
            break
        referee, rollouts = Referee(position, lexicon), rollouts_for(after, lexicon, clock)
        for bear in bears:
            referee.summon(bear)
        pending = any(bear.summons for bear in after.bears)
        moves = rollouts.moves(max(count // len(ways), 2))
        for merit, inner in moves:
            turn = referee.judged(replace(renumbered(inner, after, referee), summons=bears))
            prior = PRIOR_SLOPE * (merit - moves[0][0])
            entrants += [
                _Entrant(turn, inner, rollouts, x, prior) for x in (False, True)[: 1 + pending]
            ]
    return entrants


def _race(entrants: list[_Entrant], options: Options, clock: Clock) -> None:
    """Successive halving: heats share the budget equally, and the better half goes on."""
    running = sorted(entrants, key=lambda entrant: -entrant.prior)
    budget = options.rollouts or MOST_ROLLOUTS
    heats = max((len(running) - 1).bit_length() - 1, 1)
    for remaining in range(heats, 0, -1):
        quota = max(budget // remaining // len(running), 1)
        budget -= quota * len(running)
        with clock.share(1 / remaining):
            _run_heat(running, quota, options.seed, clock)
        leader = _leader(running)
        running.sort(key=lambda entrant: -_estimate(entrant, leader))
        del running[(len(running) + 1) // 2 :]


def _run_heat(running: list[_Entrant], quota: int, seed: int, clock: Clock) -> None:
    goal = (level := min(len(entrant.scores) for entrant in running)) + quota
    while level < goal and not clock.expired():
        level = min(level + 1 + level // 8, goal)
        for entrant in running:
            done = len(entrant.scores)
            deals = (seed << 32) + done, max(level - done, 0)
            for points, cleared in entrant.rollouts.run(
                entrant.inner, entrant.summon_next, *deals, clock
            ):
                entrant.scores.append(entrant.turn.score + points)
                entrant.cleared.append(cleared)


def _leader(entrants: list[_Entrant]) -> _Entrant:
    return max(entrants, key=lambda entrant: len(entrant.scores))


def _estimate(entrant: _Entrant, leader: _Entrant) -> float:
    """Points ahead of the leader, on the deals that both had, tempered by the prior."""
    played = len(entrant.scores)
    ahead = sum(entrant.scores) - sum(leader.scores[:played])
    return (ahead + PRIOR_ROLLOUTS * (entrant.prior - leader.prior)) / (played + PRIOR_ROLLOUTS)


def _choices(entrants: list[_Entrant]) -> list[Choice]:
    leader = _leader(entrants)
    choices: dict[Turn, Choice] = {}
    for entrant in sorted(entrants, key=lambda entrant: -_estimate(entrant, leader)):
        if played := len(entrant.scores):
            expected = fmean(leader.scores) + _estimate(entrant, leader)
            figures = expected, standard_error(entrant.scores), fmean(entrant.cleared)
            choices.setdefault(entrant.turn, Choice(entrant.turn, *figures, played))
        else:
            choices.setdefault(entrant.turn, Choice(entrant.turn, None, None, None, 0))
    return list(choices.values())
