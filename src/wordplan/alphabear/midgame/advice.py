"""The next move when something is left to chance.

Near the end every letter that can come is worked out (exact.py). Before that, a few promising
moves are picked (contenders.py, lookahead.py), and each is played out many times (race.py).
"""

from statistics import fmean
from typing import NamedTuple

from wordplan.alphabear.endgame.result import Choice, Options, Result
from wordplan.alphabear.midgame.contenders import contender, contenders_for
from wordplan.alphabear.midgame.exact import best_turns, exact_choice
from wordplan.alphabear.midgame.prepared import Prepared
from wordplan.alphabear.midgame.race import Race
from wordplan.alphabear.rules.ceiling import ceiling
from wordplan.alphabear.rules.notation import as_position
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Referee, Turn
from wordplan.alphabear.rules.rulebook import (
    BASICS,
    BY_COPY,
    HIDDEN,
    ICE,
    SURE_ACTIONS,
    action_rule,
    require,
    rules_of,
)
from wordplan.alphabear.rules.scoring import score_to_win
from wordplan.core.clock import Clock
from wordplan.core.estimates import standard_error
from wordplan.core.lexicon.lexicon import Lexicon, WordSource, as_lexicon

SUPPORTED = (
    BASICS
    | BY_COPY
    | SURE_ACTIONS
    | {HIDDEN, ICE, "summons", "alphabear1", action_rule("reroll")}
    | {"sun", "moon", "egg", "dice", "megaphone", "bulb", "key", "lock"}
)
SHOWN = 5  # choices
EXACT_SHARE, RACE_SHARE = 0.7, 0.95  # each, of the time that is then left


def advise(
    position: Position | str, lexicon: WordSource = None, options: Options | None = None
) -> Result:
    """Uses only the position, which holds no hidden letter, and the odds of the supply."""
    lexicon, options = as_lexicon(lexicon), options or Options()
    position, clock = _begin(as_position(position), lexicon, options)
    shown = options.top if options.top > 1 else SHOWN
    with clock.share(EXACT_SHARE):
        choices, proved, familiar = best_turns(position, lexicon, shown, options, clock)
    if not proved:
        hints = [choice.turn for choice in choices]
        choices, familiar = _by_rollouts(position, lexicon, shown, hints, options, clock)
    if not choices:
        end = Referee(position, lexicon).finish()
        return Result("estimate", end.score, end.score, False, (), end.stones, end.area_score)
    best, bound = choices[0], ceiling(position)
    score = best.turn.score if best.expected is None else round(best.expected)
    turns = (best.turn,)
    return Result("estimate", score, bound, None, turns, choices=tuple(choices), familiar=familiar)


class Lead(NamedTuple):
    """How far one turn is ahead of another. An error is a standard error, and 0 if exact."""

    points: float  # of the board's, before any percent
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
    """How far `turn` is ahead of `other`: exactly where it can be, or else on the same deals."""
    lexicon, options = as_lexicon(lexicon), options or Options()
    position, clock = _begin(position, lexicon, options)
    needed = score_to_win(position)
    with clock.share(EXACT_SHARE):
        ours = exact_choice(position, turn, lexicon, options, clock)
        theirs = ours and exact_choice(position, other, lexicon, options, clock)
    if ours and theirs:
        points = (ours.expected or 0) - (theirs.expected or 0)
        win = (ours.win_chance or 0) - (theirs.win_chance or 0)
        return Lead(points, 0.0, None, None) if needed is None else Lead(points, 0.0, win, 0.0)
    both = [contender(Prepared(position, one, lexicon, clock), one) for one in (turn, other)]
    Race(both, position).run(options, clock)
    games = list(zip(both[0].scores, both[1].scores))
    gaps = [first - second for first, second in games]
    if needed is None:
        return Lead(fmean(gaps or [0]), standard_error(gaps), None, None)
    wins = [(first >= needed) - (second >= needed) for first, second in games]
    return Lead(fmean(gaps or [0]), standard_error(gaps), fmean(wins or [0]), standard_error(wins))


def _begin(position: Position, lexicon: Lexicon, options: Options) -> tuple[Position, Clock]:
    require(rules_of(position), SUPPORTED, "advice")
    return position.folded(lexicon.key), Clock(options.seconds, options.stop)


def _by_rollouts(
    position: Position,
    lexicon: Lexicon,
    shown: int,
    hints: list[Turn],
    options: Options,
    clock: Clock,
) -> tuple[list[Choice], Choice | None]:
    """The best choices, and the best common word if the first is rare. `hints` race too."""
    contenders = contenders_for(position, lexicon, shown, options, clock)
    for hint in hints:
        if all(one.turn != hint for one in contenders):
            contenders.append(contender(Prepared(position, hint, lexicon, clock), hint))
    if not contenders:
        return [], None
    race = Race(contenders, position)
    with clock.share(RACE_SHARE):
        race.run(options, clock)
    choices = race.choices(shown)
    if not lexicon.is_rare(choices[0].turn.word):
        return choices, None
    return choices, race.best(lambda turn: bool(turn.word) and not lexicon.is_rare(turn.word))
