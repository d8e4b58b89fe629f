"""The rules of Alphabear. Nothing here imports a solver.

Glossary: a *position* has *cells*; an open cell holds a *tile* with letters and a *timer*. A *turn*
spells a word from tiles, and a *plan* is a sequence of turns. A tile whose timer runs out is a
*stone*. A plan *clears* when it plays every tile. *Bears* add to the score or change the game;
an *action* is a bear's power that the player triggers, and a *use* is one triggering of it.

A *place* is a cell's number in reading order; a turn names its tiles by their own numbers instead.
*Loose* tiles have no board, and so no width. A *hidden* cell *opens* when a word is played beside
it, and a *special* one, such as a bulb or a key, has a rule of its own: see cells.py. An *iced*
tile cannot be played until a word beside it *thaws* it, and a *frozen* tile's timer never drops. A
tile at timer 1 is *due*. A bear's *summons* are tiles that it can add, once.
"""

from wordplan.alphabear.rules.bears import Bear
from wordplan.alphabear.rules.cells import Hidden, Ice, Mark, Tile
from wordplan.alphabear.rules.notation import format_position, load_position, parse_position
from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.powers import Action, Use
from wordplan.alphabear.rules.referee import IllegalPlan, Plan, Turn, replay

__all__ = [
    "Action",
    "Bear",
    "Hidden",
    "Ice",
    "IllegalPlan",
    "Mark",
    "Plan",
    "Position",
    "Tile",
    "Turn",
    "Use",
    "format_bear",
    "format_position",
    "load_position",
    "parse_bear",
    "parse_position",
    "replay",
]
