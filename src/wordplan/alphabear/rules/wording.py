"""A turn in words: the word, and what the bears do first."""

from collections.abc import Sequence

from wordplan.alphabear.rules.bears import Bear
from wordplan.alphabear.rules.phrases import format_action
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.referee import Referee, Turn, follow
from wordplan.alphabear.rules.scoring import bear_points, word_score
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted, printable

RARE = "†"
LOOSE_WIDTH = 10  # loose tiles are drawn, and named, in rows of so many


def name_powers(position: Position, turn: Turn) -> list[str]:
    """What the bears do before the word."""
    summoned = [upper(x) for bear in turn.summons for x in position.bears[bear].summons or ()]
    first = [f"summon {' '.join(summoned)}"] * bool(summoned)
    return first + [name_use(position, use) for use in turn.actions]


def name_turn(position: Position, turn: Turn, lexicon: Lexicon | None = None) -> str:
    """With a lexicon, a rare word is marked."""
    first = name_powers(position, turn)
    if not turn.word:
        return ", then ".join(first)
    word = printable(upper(turn.word)) + RARE * (lexicon is not None and lexicon.is_rare(turn.word))
    return word + (f" (first {', then '.join(first)})" if first else "")


def advise_turn(position: Position, turn: Turn) -> str:
    return f"{'Play' if turn.word else 'Use'} {name_turn(position, turn)}"


def name_use(position: Position, use: Use) -> str:
    """Cells are row,column from 1, as the picture numbers them."""
    bear = position.bears[use.bear]
    assert bear.action
    at = use.at if position.width else [divmod(column, LOOSE_WIDTH) for _, column in use.at]
    cells = [f"{row + 1},{column + 1}" for row, column in at]
    where = " at " + (" onto " if bear.action.do == "copy" else " and ").join(cells)
    who = f" with {printable(bear.name)}" if bear.name else ""
    anywhere = bear.action.to in ("all", "due")
    return format_action(bear.action, counts=False) + where * (not anywhere) + who


def name_cell(position: Position, place: int) -> str:
    row, column = divmod(place, position.width or LOOSE_WIDTH)
    return f"{row + 1},{column + 1}"


def name_bear(bears: Sequence[Bear], number: int) -> str:
    return printable(bears[number].name) or f"bear {number + 1}"


def bears_share(referee: Referee, turn: Turn) -> str:
    """Such as "Dice +24", for the turn that the referee has just seen."""
    position, tiles = referee.position, [referee.tile(x, turns_ago=1) for x in turn.tiles]
    added = enumerate(bear_points(position.bears, tiles, position.game))
    shares = [f"{name_bear(position.bears, bear)} +{points}" for bear, points in added if points]
    if scored := referee.turns[-1].score - word_score(position.bears, tiles, position.game):
        shares.append(f"score action +{scored}")
    return ", ".join(shares)


def how_to_tap(position: Position, turn: Turn, lexicon: Lexicon) -> str:
    referee = follow(position, [turn], lexicon)
    cells = (
        f"{upper(referee.tiles[x].letters)} {name_cell(position, referee.places[x])}"
        for x in turn.tiles
    )
    share = bears_share(referee, turn)
    return f"Tap {'  '.join(cells)}" + (f"  ({share})" if share else "")


def why_over(position: Position) -> str:
    if position.turns_left != 0:
        return "no word can be spelled"
    left = (position.seconds or 0) + sum(bear.extra_seconds for bear in position.bears)
    return f"{counted(max(left, 0), 'second')} left, and a word takes {position.seconds_per_word}"


def familiar_line(position: Position, turn: Turn, cost: float | None) -> str:
    less = counted(round(cost), "point") + " less" if cost and round(cost) > 0 else "as much"
    price = "" if cost is None else f", for {less}"
    return f"{RARE} is a rare word. The best common one is {name_turn(position, turn)}{price}."
