"""Advise on the next turn when something is left to chance.

Near the end every letter that can come is worked out (exact.py). Before that, a few promising
turns are picked (contenders.py, probes.py), and each is played out many times (race.py).
"""

from itertools import chain, islice
from statistics import fmean
from typing import NamedTuple

from wordplan.alphabear.endgame.result import Choice, Options, Result
from wordplan.alphabear.midgame.contenders import contenders_for
from wordplan.alphabear.midgame.exact import exact_choice, start_search
from wordplan.alphabear.midgame.race import contender_for, race, ranked_choices
from wordplan.alphabear.midgame.rollouts import is_common
from wordplan.alphabear.midgame.simulator import check_turn
from wordplan.alphabear.rules import rulebook
from wordplan.alphabear.rules.ceiling import ceiling
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Referee, Turn
from wordplan.alphabear.rules.scoring import score_to_win
from wordplan.core.clock import Clock
from wordplan.core.estimates import standard_error
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon

# The rules that rollouts know. A position with any other is refused, never misjudged.
SUPPORTED = (
    rulebook.BASICS
    | rulebook.BY_COPY
    | rulebook.SURE_ACTIONS
    | {rulebook.HIDDEN, rulebook.ICE, "summons", "alphabear1", rulebook.action_rule("reroll")}
    | {"sun", "moon", "egg", "dice", "megaphone", "bulb", "key", "lock"}
)
SHOWN = 5  # the choices that are given unless `top` asks for more
# Each is a share of the time that is then left. The first leaves enough for a race if the exact
# search gives up, and the second for working out the figures.
EXACT_SHARE, RACE_SHARE = 0.7, 0.95


def advise(
    position: Position | str, lexicon: WordSource = None, options: Options | None = None
) -> Result:
    """Advise on the next turn, from what the position shows and the odds of its supply."""
    lexicon, options = as_lexicon(lexicon), options or Options()
    position, clock = _begin(as_position(position), lexicon, options)
    shown = options.top if options.top > 1 else SHOWN
    choices, familiar = _best_choices(position, lexicon, shown, options, clock)
    if not choices:
        end = Referee(position, lexicon).finish()
        return Result("estimate", end.score, end.score, False, (), end.stones, end.area_score)
    best, bound = choices[0], ceiling(position)
    score = best.turn.score if best.expected is None else round(best.expected)
    turns = (best.turn,)
    return Result("estimate", score, bound, None, turns, choices=tuple(choices), familiar=familiar)


class Lead(NamedTuple):
    """How far one turn is ahead of another. An error is a standard error, and 0 if exact."""

    points: float  # on the board, before any percent
    error: float | None  # None with fewer than two games
    win: float | None  # in the chance of reaching the target, from -1 to 1; None without one
    win_error: float | None


def lead(
    position: Position,
    turn: Turn,
    other: Turn,
    lexicon: Lexicon | None = None,
    options: Options | None = None,
) -> Lead:
    """Measure how far `turn` is ahead of `other`: exactly if possible, or on the same deals."""
    lexicon, options = as_lexicon(lexicon), options or Options()
    position, clock = _begin(position, lexicon, options)
    needed = score_to_win(position)
    turns = [check_turn(position, x, lexicon) for x in (turn, other)]
    with clock.share(EXACT_SHARE):
        ours = exact_choice(turns[0], lexicon, options, clock)
        theirs = ours and exact_choice(turns[1], lexicon, options, clock)
    if ours and theirs:
        points = (ours.expected or 0) - (theirs.expected or 0)
        win = (ours.win_chance or 0) - (theirs.win_chance or 0)
        return Lead(points, 0.0, None, None) if needed is None else Lead(points, 0.0, win, 0.0)
    both = [contender_for(checked, lexicon, clock) for checked in turns]
    race(both, position, options, clock)
    games = list(zip(both[0].scores, both[1].scores))
    gaps = [first - second for first, second in games]
    if needed is None:
        return Lead(fmean(gaps or [0]), standard_error(gaps), None, None)
    wins = [(first >= needed) - (second >= needed) for first, second in games]
    return Lead(fmean(gaps or [0]), standard_error(gaps), fmean(wins or [0]), standard_error(wins))


def _begin(position: Position, lexicon: Lexicon, options: Options) -> tuple[Position, Clock]:
    """Refuse unknown rules, put the letters in the word list's form, and start the clock."""
    rulebook.require(rulebook.rules_of(position), SUPPORTED, "advice")
    return position.folded(lexicon.key), Clock(options.seconds, options.stop)


def _best_choices(
    position: Position, lexicon: Lexicon, shown: int, options: Options, clock: Clock
) -> tuple[list[Choice], Choice | None]:
    """Find the best choices, and the best one with a common word if the first's word is rare."""
    with clock.share(EXACT_SHARE):
        search = start_search(position, lexicon, options, clock)
        if search and search.settle(1):
            if is_rare := lexicon.is_rare(search.choices(1)[0].turn.word):
                search.settle(1, common=True)
            common = search.choices(1, common=True) if is_rare else []
            search.settle(shown)
            return search.choices(shown), next(iter(common), None)
    contenders = contenders_for(position, lexicon, shown, options, clock)
    for best in search.choices(1) if search else ():  # a search that gave up still has a favourite
        if all(one.turn != best.turn for one in contenders):
            checked = check_turn(position, best.turn, lexicon)
            contenders.append(contender_for(checked, lexicon, clock))
    if not contenders:
        return [], None
    with clock.share(RACE_SHARE):
        race(contenders, position, options, clock)
    choices = [*islice(ranked := ranked_choices(contenders, position), shown)]
    familiar = (x for x in chain(choices, ranked) if is_common(x.turn.word, lexicon))
    return choices, next(familiar, None) if lexicon.is_rare(choices[0].turn.word) else None
