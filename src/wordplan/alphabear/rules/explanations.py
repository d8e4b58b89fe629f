"""The rules and the cells, in words for someone who has never played."""

from msgspec import Struct

from wordplan.alphabear.rules.bears import TEAM_SIZE
from wordplan.alphabear.rules.cells import (
    BULB_REACH,
    DICE_FACES,
    SKULL,
    STAR,
    Bulb,
    Key,
    Lock,
    Moon,
    Sun,
)
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.scoring import TIMER_POINTS
from wordplan.alphabear.rules.spelling import MIN_LETTERS


class Explanation(Struct, frozen=True):
    """What a kind of cell is called, and what it does."""

    name: str
    does: str


RULES = {
    "words": f"Spell a word of {MIN_LETTERS} or more letters from any tiles. They need not touch.",
    "timers": "A tile's number is its timer. It is what the tile scores, and it drops by 1 after "
    "each word.",
    "scoring": "A word scores its tiles' numbers, added up. Alphabear 1 multiplies that by "
    f"{TIMER_POINTS['alphabear1']}.",
    "last_turn": "A tile at 1 is on its last turn. Use it now, or it turns to stone.",
    "stones": "A tile that runs down to 0 turns to stone. It cannot be played, and it gets in the "
    "way of your rectangle.",
    "opening": "The tiles that you use are cleared, and the hidden cells at their sides open.",
    "ending": "The game ends when no word is left. You win if your score reaches the target.",
    "rectangle": "At the end, the largest rectangle of cleared cells scores, usually "
    f"{Position.area_bonus} points a cell. We outline it.",
    "rectangles": "In Alphabear 1, every rectangle of cleared cells scores at the end, and a large "
    "one far more than two small ones. We outline them.",
    "bears": f"You take up to {TEAM_SIZE} bears into a level. Each has a power, such as more "
    "points for long words, or more time for some tiles.",
}

# The keys are the kinds of a cell's view, and then two things that any tile can have.
CELLS = {
    "tile": Explanation("Tile", RULES["timers"]),
    "hidden": Explanation(
        "Hidden cell",
        "It opens as a new tile when you use a tile at its side. A number on it is the timer that "
        "it will have.",
    ),
    "opening": Explanation("Starting tile", "It is open when the game starts. Type its letter."),
    "cleared": Explanation("Cleared cell", "It can be part of a rectangle that scores at the end."),
    "stone": Explanation("Stone", "It cannot be played, and no scoring rectangle can cover it."),
    "void": Explanation("Gap", "It is not part of the board."),
    "star": Explanation("Star", f"It opens as a tile with a timer of {STAR.timer}."),
    "skull": Explanation(
        "Skull", f"It opens as a tile with a timer of {SKULL.timer}, so you must use it at once."
    ),
    "ice": Explanation(
        "Ice", "Its timer runs, but it cannot be played until you use a tile at its side."
    ),
    "sun": Explanation(
        "Sun",
        f"It opens with a timer of {Sun.first}. If your word does not open it, it becomes a moon, "
        f"which opens with {Moon.first}.",
    ),
    "moon": Explanation(
        "Moon",
        f"It opens with a timer of {Moon.first}. If your word does not open it, it becomes a sun, "
        f"which opens with {Sun.first}.",
    ),
    "egg": Explanation(
        "Egg", "It opens with the number that it shows, which grows by 1 after each word."
    ),
    "dice": Explanation(
        "Die",
        "It opens with the number that it shows. After each word it moves to another hidden cell, "
        f"and rolls again, from {min(DICE_FACES)} to {max(DICE_FACES)}.",
    ),
    "megaphone": Explanation(
        "Megaphone", "It opens with the number that it shows, which copies your last word's score."
    ),
    "bulb": Explanation(
        "Bulb",
        f"It opens with a timer of {Bulb.first}. The hidden cells within {BULB_REACH} steps open "
        "with it, each with 1 more on its timer. Only a lock stays shut, since that needs a key.",
    ),
    "key": Explanation("Key", f"It opens with a timer of {Key.first}, and opens every lock."),
    "lock": Explanation("Lock", f"It opens only when a key does, with a timer of {Lock.first}."),
    "frozen": Explanation("Stopped timer", "A number with ! after it never drops."),
    "bonus": Explanation("Bonus", "The number after + is added to the word that uses the tile."),
}
