"""A turn in words: the word, and what the bears do first."""

from collections.abc import Iterable, Sequence

from wordplan.alphabear.rules.bears import Bear
from wordplan.alphabear.rules.phrases import format_action
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Use
from wordplan.alphabear.rules.referee import Referee, Turn, follow
from wordplan.alphabear.rules.scoring import bear_points, word_score
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted, printable

RARE = "†"  # marks a word that few players know
LOOSE_WIDTH = 10  # loose tiles are drawn, and named, in rows of so many


def name_powers(position: Position, turn: Turn) -> list[str]:
    """Describe each thing that the bears do before a turn's word."""
    summoned = [upper(x) for bear in turn.summons for x in position.bears[bear].summons or ()]
    first = [f"summon {' '.join(summoned)}"] if summoned else []
    return first + [name_use(position, use) for use in turn.actions]


def name_turn(position: Position, turn: Turn, lexicon: Lexicon | None = None) -> str:
    """Name a turn by its word and its bears. Given a word list, it marks a rare word."""
    first = name_powers(position, turn)
    if not turn.word:
        return ", then ".join(first)
    word = printable(upper(turn.word))
    word += RARE if lexicon is not None and lexicon.is_rare(turn.word) else ""
    return word + (f" (first {', then '.join(first)})" if first else "")


def advise_turn(position: Position, turn: Turn) -> str:
    """Tell the player to make a turn, as in "Play CAT"."""
    return f"{'Play' if turn.word else 'Use'} {name_turn(position, turn)}"


def name_use(position: Position, use: Use) -> str:
    """Describe one use of an action, as in "double row at 2,3 with Rainbow"."""
    bear = position.bears[use.bear]
    assert bear.action
    cells = [name_cell(position, row * (position.width or 0) + column) for row, column in use.at]
    where = " at " + (" onto " if bear.action.do == "copy" else " and ").join(cells)
    who = f" with {printable(bear.name)}" if bear.name else ""
    anywhere = bear.action.to in ("all", "due")
    return format_action(bear.action, counts=False) + ("" if anywhere else where) + who


def name_cell(position: Position, place: int) -> str:
    """Name a cell by its row and column from 1, as the drawn board numbers them."""
    row, column = divmod(place, position.width or LOOSE_WIDTH)
    return f"{row + 1},{column + 1}"


def name_cells(position: Position, places: Iterable[int]) -> str:
    """Name some cells. Put "at" before them, and the page, which has no numbers, drops them."""
    return " ".join(name_cell(position, place) for place in places)


def name_bear(bears: Sequence[Bear], number: int) -> str:
    """Give a bear's name, or else its number in the team."""
    return printable(bears[number].name) or f"bear {number + 1}"


def bears_share(referee: Referee, turn: Turn) -> str:
    """Say what the bears added to the turn that the referee has just seen: "Dice +24"."""
    position, tiles = referee.position, [referee.tile(x, turns_ago=1) for x in turn.tiles]
    added = enumerate(bear_points(position.bears, tiles, position.game))
    shares = [f"{name_bear(position.bears, bear)} +{points}" for bear, points in added if points]
    if scored := referee.turns[-1].score - word_score(position.bears, tiles, position.game):
        shares.append(f"score action +{scored}")
    return ", ".join(shares)


def how_to_tap(position: Position, turn: Turn, lexicon: Lexicon) -> str:
    """Tell the player which cells to tap for a turn, in order."""
    referee = follow(position, [turn], lexicon)
    taps = ((referee.tiles[tile].letters, referee.places[tile]) for tile in turn.tiles)
    cells = (f"{upper(letters)} {name_cell(position, place)}" for letters, place in taps)
    share = bears_share(referee, turn)
    return f"Tap {'  '.join(cells)}" + (f"  ({share})" if share else "")


def why_over(position: Position) -> str:
    """Say why no more can be played."""
    if position.turns_left != 0:
        return "no word can be spelled"
    left = counted(max(position.seconds_left, 0), "second")
    return f"{left} left, and a word takes {position.seconds_per_word}"


def familiar_line(position: Position, turn: Turn, cost: float | None) -> str:
    """Offer the best common word in place of a rare one, with its cost if that is known."""
    less = counted(round(cost), "point") + " less" if cost and round(cost) > 0 else "as much"
    price = "" if cost is None else f", for {less}"
    return f"{RARE} is a rare word. The best common one is {name_turn(position, turn)}{price}."
