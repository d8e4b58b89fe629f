"""Which turns are worth a race: a few words, for each promising way to use the bears."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, islice
from statistics import fmean

from wordplan.alphabear.endgame.result import DEFAULT_SECONDS, Options
from wordplan.alphabear.midgame.aims import ways_to_use_bears
from wordplan.alphabear.midgame.lookahead import FIRST_ERROR, Opinion, look_ahead, words_to_rank
from wordplan.alphabear.midgame.prepared import Prepared
from wordplan.alphabear.midgame.race import Contender
from wordplan.alphabear.midgame.rollouts import KernelRollouts, Rollouts
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.scoring import TIMER_POINTS
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

PLAIN_WORDS = 12  # that race, where there is no lookahead
WORDS_AFTER_BEARS = 2  # that race then, for each way to use the bears
FAMILIAR_DEPTH = 200  # how far down the policy's list to look for a common word
LOOKAHEAD_SHARE = 0.75  # of the time that is left
POINTS_A_MERIT = 0.6  # of the final score, for each point of the policy's merit
ACTION_COST = 2  # points: with nothing to tell them apart, keeping an action beats using it
TIE = 0.3  # points: the same, where the network has counted what keeping it is worth
ACTION_ERROR = 3  # points: how much further off the network is about using an action


def contender(prepared: Prepared, turn: Turn, prior: float = 0) -> Contender:
    return Contender(*prepared.split(turn), prepared.rollouts, prior=prior)


def contenders_for(
    position: Position, lexicon: Lexicon, shown: int, options: Options, clock: Clock
) -> list[Contender]:
    if position.turns_left == 0:
        return []
    ways = (
        Prepared(position, Turn("", (), 0, summons, uses), lexicon, clock)
        for summons, uses in ways_to_use_bears(position)
    )
    plain = next(ways)
    appraised = isinstance(plain.rollouts, KernelRollouts) and plain.rollouts.native.appraises
    if appraised and not any(bear.summons for bear in position.bears):
        found = _by_lookahead(chain([plain], ways), lexicon, shown, options, clock)
    else:
        found = [*_by_merit(chain([plain], ways), lexicon, appraised, options, clock)]
    if not position.has_hidden:
        found += _without_rerolls(position, lexicon, options, clock)
    return found


def _by_lookahead(
    ways: Iterable[Prepared], lexicon: Lexicon, shown: int, options: Options, clock: Clock
) -> list[Contender]:
    """The best few turns, each word on its best tiles, and the best with a common word."""
    count = max(words_to_rank(options), 2 * shown)
    sure, others = list[Opinion](), list[Opinion]()  # the first get a look whatever their worth
    for prepared in ways:
        if sure and clock.expired():
            break
        rollouts = prepared.rollouts
        assert isinstance(rollouts, KernelRollouts)
        if prepared.is_whole_turn:  # the network has no opinion, so it starts level with the best
            worth = max((opinion.worth for opinion in sure), default=0)
            sure.append(Opinion(prepared, rollouts, Turn("", ()), worth, 3 * FIRST_ERROR))
            continue
        uses = len(prepared.bears.actions)
        moves = rollouts.moves(count // 3 if uses else count)
        common = [] if uses else _common_words(rollouts, moves, lexicon)
        error = FIRST_ERROR + ACTION_ERROR * bool(uses)
        for place, (worth, word) in enumerate(moves + common):
            opinion = Opinion(prepared, rollouts, word, prepared.points + worth, error)
            (others if 0 < place < len(moves) else sure).append(opinion)
    opinions = sure + sorted(others, key=lambda opinion: -opinion.worth)[: count - 1]
    if not opinions:
        return []
    with clock.share(LOOKAHEAD_SHARE):
        look_ahead(opinions, options, clock)
    different: dict[object, Opinion] = {}
    for opinion in opinions:
        different.setdefault((opinion.word.word, opinion.prepared.bears.actions), opinion)
    familiar = (x for x in opinions if x.word.word and not lexicon.is_rare(x.word.word))
    kept = dict.fromkeys([*islice(different.values(), shown), *islice(familiar, 1)])
    return [_after_looks(opinion, opinions[0]) for opinion in kept]


def _after_looks(opinion: Opinion, best: Opinion) -> Contender:
    prepared, uses = opinion.prepared, opinion.prepared.bears.actions
    turn = prepared.with_word(opinion.word) if opinion.word.word else prepared.bears
    one = contender(prepared, turn, opinion.worth - best.worth - TIE * len(uses))
    one.prior_error = opinion.error + ACTION_ERROR * (uses != best.prepared.bears.actions)
    if opinion.clears:  # on the deals that both had, so that the two differ by little luck
        gap = fmean(ours - theirs for ours, theirs in zip(opinion.clears, best.clears or [0]))
        one.prior_clear = min(max(fmean(best.clears or [0]) + gap, 0), 1)
    return one


def _by_merit(
    ways: Iterable[Prepared], lexicon: Lexicon, appraised: bool, options: Options, clock: Clock
) -> Iterator[Contender]:
    """With a summons in hand the choice is between now, next turn and never."""
    found, count = False, max(PLAIN_WORDS, options.top)
    for prepared in ways:
        if found and clock.expired():
            return
        if prepared.is_whole_turn:
            found = True
            yield contender(prepared, prepared.bears, -ACTION_COST)
            continue
        summons, uses = prepared.bears.summons, prepared.bears.actions
        rate = 1 if appraised else POINTS_A_MERIT * TIMER_POINTS[prepared.position.game]
        moves = prepared.rollouts.moves(WORDS_AFTER_BEARS if uses else count // (1 + bool(summons)))
        if not (summons or uses):
            moves += _common_words(prepared.rollouts, moves, lexicon)
        for merit, word in moves:
            found, prior = True, rate * (merit - moves[0][0]) - ACTION_COST * len(uses)
            yield (one := contender(prepared, prepared.with_word(word), prior))
            if any(bear.summons for bear in prepared.position.bears):
                yield replace(one, summon_next=True, scores=[], cleared=[])


def _common_words(
    rollouts: Rollouts, moves: list[tuple[float, Turn]], lexicon: Lexicon
) -> list[tuple[float, Turn]]:
    """What must join the moves for two of them to be common words."""
    if not moves or sum(not lexicon.is_rare(turn.word) for _, turn in moves) >= 2:
        return []
    common = (x for x in rollouts.moves(FAMILIAR_DEPTH) if not lexicon.is_rare(x[1].word))
    return [move for move in islice(common, 2) if move not in moves]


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
) -> list[Contender]:
    """With every cell open, the planner's own best is there for a reroll to beat."""
    from wordplan.alphabear.endgame.solve import solve_endgame  # no other advice needs the planner

    bears = (
        replace(b, action=None) if b.action and b.action.do == "reroll" else b
        for b in position.bears
    )
    limit = DEFAULT_SECONDS if options.seconds is None else clock.remaining() / 2
    asked = Options(allow_stones=True, time_limit=limit, explain=False, stop=options.stop)
    plan = solve_endgame(replace(position, bears=tuple(bears)), lexicon, asked).plans[0]
    return [Contender(x, x, _Certain(plan.score - x.score, plan.clears)) for x in plan.turns[:1]]
