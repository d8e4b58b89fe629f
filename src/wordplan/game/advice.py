"""The next move when something is left to chance: the best few are played out many times."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from wordplan.alphabear.actions import asked_by
from wordplan.alphabear.ceiling import ceiling
from wordplan.alphabear.position import Position
from wordplan.alphabear.referee import Referee, Turn
from wordplan.alphabear.rulebook import (
    BASICS,
    BY_COPY,
    HIDDEN,
    ICE,
    SURE_ACTIONS,
    action_rule,
    require,
    rules_of,
)
from wordplan.alphabear.scoring import TIMER_POINTS, score_to_win, word_score
from wordplan.game.aims import ways
from wordplan.game.race import Entrant, Race
from wordplan.game.rollouts import KERNEL_CELLS, rollouts_for
from wordplan.game.summons import renumbered
from wordplan.lexicon.lexicon import Lexicon, or_default
from wordplan.planner.result import DEFAULT_SECONDS, Options, Result
from wordplan.planner.solve import solve_endgame
from wordplan.support.clock import Clock

SUPPORTED = (
    BASICS
    | BY_COPY
    | SURE_ACTIONS
    | {HIDDEN, ICE, "summons", "alphabear1", action_rule("reroll")}
    | {cell.__name__.lower() for cell in KERNEL_CELLS}
)
ENTRANTS = 12
WORDS_A_WAY = 2  # for each way to use the bears
SHOWN = 5
PRIOR_SLOPE = 0.6  # points of final score for each point of the policy's merit
THRIFT = 2  # points: with nothing to tell them apart, keeping an action is better than using it


def advise(
    position: Position, lexicon: Lexicon | None = None, options: Options | None = None
) -> Result:
    """Uses only the position, which holds no hidden letter, and the odds of the supply."""
    lexicon, options = or_default(lexicon), options or Options()
    require(rules_of(position), SUPPORTED, "advice")
    lexicon.warm_up()
    clock = Clock(options.seconds, options.stop)
    position = position.folded(lexicon.key)
    entrants = list(_entrants(position, lexicon, max(ENTRANTS, options.top), clock))
    if not position.has_hidden:
        entrants += _without_rerolls(position, lexicon, options, clock)
    if not entrants:
        end = Referee(position, lexicon).finish()
        return Result("estimate", end.score, end.score, False, (), end.stones, end.area_score)
    bound, race = ceiling(position), Race(entrants, score_to_win(position))
    with clock.share(0.95):
        race.run(options, clock)
    choices = race.choices(options.top if options.top > 1 else SHOWN)
    best = choices[0]
    score = best.turn.score if best.expected is None else round(best.expected)
    return Result("estimate", score, bound, None, (best.turn,), choices=tuple(choices))


def _entrants(position: Position, lexicon: Lexicon, count: int, clock: Clock) -> Iterator[Entrant]:
    """With a summons in hand the choice is between now, next turn and never."""
    if position.turns_left == 0:
        return
    found, slope = False, PRIOR_SLOPE * TIMER_POINTS[position.game]
    for summons, uses in ways(position):
        if found and clock.expired():
            return
        if uses and asked_by(position, uses[0]):
            found, turn = True, Turn("", (), actions=uses)
            yield Entrant(turn, turn, rollouts_for(position, lexicon, clock), prior=-THRIFT)
            continue
        referee = Referee(position, lexicon)
        referee.prepare(bears := Turn("", (), 0, summons, uses))
        after = referee.now() if summons or uses else position
        rollouts = rollouts_for(after, lexicon, clock)
        moves = rollouts.moves(WORDS_A_WAY if uses else count // (1 + bool(summons)))
        for merit, inner in moves:
            turn = referee.judged(
                replace(bears, word=inner.word, tiles=renumbered(inner, after, referee).tiles)
            )
            score = word_score(after.bears, [after.tiles[tile] for tile in inner.tiles], after.game)
            found, prior = True, slope * (merit - moves[0][0]) - THRIFT * len(uses)
            for next_turn in (False, True)[: 1 + any(bear.summons for bear in after.bears)]:
                yield Entrant(turn, replace(inner, score=score), rollouts, next_turn, prior)


@dataclass(frozen=True)
class _Certain:
    """In place of rollouts: the rest of a plan that leaves nothing to chance."""

    points: int
    clears: bool

    def moves(self, count: int) -> list[tuple[float, Turn]]:
        return []

    def run(
        self, turn: Turn, summon: bool, deal: int, count: int, clock: Clock
    ) -> list[tuple[int, bool]]:
        return [(self.points, self.clears)] * count


def _without_rerolls(
    position: Position, lexicon: Lexicon, options: Options, clock: Clock
) -> list[Entrant]:
    """With every cell open, the planner's own best is there for a reroll to beat."""
    bears = (
        replace(b, action=None) if b.action and b.action.do == "reroll" else b
        for b in position.bears
    )
    limit = DEFAULT_SECONDS if options.seconds is None else clock.remaining() / 2
    asked = Options(allow_stones=True, time_limit=limit, explain=False, stop=options.stop)
    plan = solve_endgame(replace(position, bears=tuple(bears)), lexicon, asked).plans[0]
    return [Entrant(x, x, _Certain(plan.score - x.score, plan.clears)) for x in plan.turns[:1]]
