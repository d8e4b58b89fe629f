"""The routes for the player's own lists of rejected and accepted words."""

from typing import TYPE_CHECKING, Annotated, Literal, get_args

from msgspec import Struct

from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.core.lexicon.personal import GAME_NAMES, Standing
from wordplan.core.routing import Call, route
from wordplan.core.schema import WordText, about

if TYPE_CHECKING:
    GameName = str
else:  # so that a request may name only a game that exists, and the schema lists them
    GameName = Literal[GAME_NAMES]


class OwnWords(Struct, omit_defaults=True):
    """The player's own words, in capitals."""

    rejected: Annotated[list[str], about("In every game")]
    accepted: list[str]
    rejected_by_game: Annotated[dict[GameName, list[str]], about("In that game alone")] = {}


class NewStanding(Struct):
    """What a word is to be from now on."""

    standing: Standing
    game: Annotated[GameName | None, about("The game that refused it; by default, all")] = None


@route("GET", "/facts/vocabularies")
def vocabularies(call: Call) -> dict[str, str]:
    """Give the name that players see for each vocabulary, the largest first."""
    return {name: name.title() for name in get_args(Vocabulary)[::-1]} | {"all": "Every word"}


@route("GET", "/words")
def own_words(call: Call) -> OwnWords:
    """List the same words as `wordplan reject` and `wordplan accept` do."""
    words = call.words
    by_game = {game: [*map(upper, own)] for game, own in words.rejected_by_game().items()}
    return OwnWords([*map(upper, words.rejected())], [*map(upper, words.accepted())], by_game)


@route("PUT", "/words/{word}")
def mark(call: Call, word: WordText, body: NewStanding) -> OwnWords:
    """Strike a word out, accept it, or make it ordinary again."""
    words = call.words
    # To take a word off the accepted list says nothing of the games that refused it.
    if body.standing == "ordinary" and not body.game and words.standing(word, None) != "accepted":
        words.forgive_everywhere([word])
    words.mark([word], body.standing, body.game)
    return own_words(call)
