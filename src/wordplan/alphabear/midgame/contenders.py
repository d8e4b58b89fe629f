"""Pick the turns that deserve a race: a few words, for each promising way to use the bears.

The numbers were chosen by trial.
"""

from dataclasses import dataclass, replace
from itertools import islice

from wordplan.alphabear.endgame.result import DEFAULT_SECONDS, Options
from wordplan.alphabear.midgame.aims import ways_to_use_bears
from wordplan.alphabear.midgame.probes import probe, words_to_probe
from wordplan.alphabear.midgame.race import Contender
from wordplan.alphabear.midgame.rollouts import Rollouts, is_common, rollouts_for
from wordplan.alphabear.midgame.simulator import Prepared, check_turn
from wordplan.alphabear.rules import Plan, Position, Turn
from wordplan.alphabear.rules.actions import asked_by
from wordplan.alphabear.rules.scoring import TIMER_POINTS
from wordplan.core.clock import Clock
from wordplan.core.lexicon.lexicon import Lexicon

COMMON_DEPTH = 200  # how far down the policy's list a common word is sought

# Where there are probes:
PROBES_SHARE = 0.75  # of the time that is left
NETWORK_ERROR = 3.0  # points by which the network is off about the gap between two words
ACTION_ERROR = 3  # points by which it is further off about using an action
ACTION_TIE = 0.3  # points taken off for each action used, so that of equal turns the thrifty wins

# Where there are none:
PLAIN_WORDS, WORDS_AFTER_ACTIONS = 12, 2  # that race with no bear, and after each way to use them
POINTS_A_MERIT = 0.6  # what a point of the policy's merit adds to the final score
ACTION_COST = 2  # as ACTION_TIE, but larger, since a merit knows nothing of an action's later use


def contenders_for(
    position: Position, lexicon: Lexicon, shown: int, options: Options, clock: Clock
) -> list[Contender]:
    """List the turns to race, enough for `shown` choices. There are none if the game is over."""
    if position.turns_left == 0:
        return []
    plain = rollouts_for(position, lexicon, clock)
    # The network cannot see summons that are still to come.
    if plain.appraises and not position.has_summons:
        found = _by_probes(plain, shown, options, clock)
    else:
        found = _by_merit(plain, options, clock)
    return found if position.has_hidden else found + _without_rerolls(plain, options, clock)


def _turns_with(bears: Turn, count: int, plain: Rollouts, clock: Clock) -> list[Contender]:
    """List the best `count` words after a use of the bears, with the policy's ratings as priors.

    With no bear, common words may follow those. An action that brings unknown letters is instead
    a whole turn, because the word must wait for them. `plain` is for the position before the bears.
    """
    position, lexicon = plain.position, plain.lexicon
    if bears.actions and asked_by(position, bears.actions[0]):
        action = check_turn(position, bears, lexicon).turn
        return [Contender(action, action, plain)]
    prepared, used = Prepared(position, bears, lexicon), bears.actions or bears.summons
    rollouts = rollouts_for(prepared.position, lexicon, clock) if used else plain
    moves = rollouts.moves(count)
    # Make sure of two common words, so that one can be offered in place of a rare one.
    if moves and not used and sum(is_common(word.word, lexicon) for _, word in moves) < 2:
        common = (x for x in rollouts.moves(COMMON_DEPTH) if is_common(x[1].word, lexicon))
        moves += [move for move in islice(common, 2) if move not in moves]
    return [Contender(prepared.with_word(word), word, rollouts, rating) for rating, word in moves]


def _by_probes(plain: Rollouts, shown: int, options: Options, clock: Clock) -> list[Contender]:
    """Probe many turns. Keep the best few, each word on its best tiles, and the best common one."""
    count = max(words_to_probe(options), 2 * shown)
    sure, others = list[Contender](), list[Contender]()  # the first are probed however they rate
    for bears in ways_to_use_bears(plain.position):
        words = count // 3 if bears.actions else count
        found = _turns_with(bears, words, plain, clock)
        for one in found:
            one.prior += one.turn.score - one.step.score  # what its actions score
            one.prior_error = NETWORK_ERROR + (ACTION_ERROR if bears.actions else 0)
            if not one.turn.word:  # the network has no opinion, so it starts level with the best
                one.prior = max((other.prior for other in sure), default=0)
                one.prior_error = 3 * NETWORK_ERROR
        # Each use of the bears has its best word probed, as are the common words added above.
        sure += found[:1] + found[words:]
        others += found[1:words]
        if sure and clock.expired():
            break
    if not (probed := sure + sorted(others, key=lambda one: -one.prior)[: count - 1]):
        return []
    with clock.share(PROBES_SHARE):
        probe(probed, options, clock)
    different: dict[object, Contender] = {}
    for one in probed:
        different.setdefault((one.turn.word, one.turn.actions), one)
    common = (one for one in probed if is_common(one.turn.word, plain.lexicon))
    kept = [*dict.fromkeys([*islice(different.values(), shown), *islice(common, 1)])]
    best_prior, best_actions = probed[0].prior, probed[0].turn.actions
    for one in kept:
        one.prior = one.prior - best_prior - ACTION_TIE * len(one.turn.actions)
        one.prior_error += 0 if one.turn.actions == best_actions else ACTION_ERROR
    return kept


def _by_merit(plain: Rollouts, options: Options, clock: Clock) -> list[Contender]:
    """Take the policy's best words as they are. Summons are tried now, next turn and never."""
    count, contenders = max(PLAIN_WORDS, options.top), list[Contender]()
    rate = 1 if plain.appraises else POINTS_A_MERIT * TIMER_POINTS[plain.position.game]
    for bears in ways_to_use_bears(plain.position):
        words = WORDS_AFTER_ACTIONS if bears.actions else count // 2 if bears.summons else count
        found = _turns_with(bears, words, plain, clock)
        best = found[0].prior if found else 0
        for one in found:
            one.prior = rate * (one.prior - best) - ACTION_COST * len(bears.actions)
            contenders.append(one)
            if one.turn.word and one.rollouts.position.has_summons:
                contenders.append(replace(one, summon_next=True))
        if contenders and clock.expired():
            break
    return contenders


@dataclass(eq=False)
class _Certain(Rollouts):
    """The games of a plan that leaves nothing to chance, which all end alike."""

    plan: Plan = Plan()

    def run(
        self, step: Turn, deals: range, clock: Clock, summon: bool = False, words: int = 0
    ) -> list[tuple[float, float]]:
        return [(self.plan.score, self.plan.clears)] * len(deals)


def _without_rerolls(plain: Rollouts, options: Options, clock: Clock) -> list[Contender]:
    """Enter the planner's best turn for a board with every cell open, which a reroll must beat."""
    from wordplan.alphabear.endgame.solve import solve_endgame  # no other advice needs the planner

    bears = tuple(
        replace(bear, action=None) if bear.action and bear.action.do == "reroll" else bear
        for bear in plain.position.bears
    )
    limit = DEFAULT_SECONDS if options.seconds is None else clock.remaining() / 2
    asked = Options(allow_stones=True, time_limit=limit, explain=False)
    asked = replace(asked, stop=options.stop, memory_mb=options.memory_mb)
    plan = solve_endgame(replace(plain.position, bears=bears), plain.lexicon, asked).plans[0]
    certain = _Certain(plain.position, plain.lexicon, plan=plan)
    return [Contender(turn, turn, certain) for turn in plan.turns[:1]]
