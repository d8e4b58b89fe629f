"""The question `score-players`: each player's points for a round, less their shared words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from wordplan.boggle.claims import WordClaim, judge, refusals_json
from wordplan.boggle.notation.boards import BoardSource, as_board
from wordplan.boggle.player_lists import BoardWords, read_players
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import ScoringSource, words_and_scoring
from wordplan.boggle.solving.solution import Solution, Word
from wordplan.boggle.solving.words import narrowed, solve_boggle, suggestible
from wordplan.core.clock import Stop
from wordplan.core.errors import InputError, listed
from wordplan.core.languages import speaking
from wordplan.core.letters import upper
from wordplan.core.lexicon import WordSource
from wordplan.core.lexicon.personal import checked_word
from wordplan.core.lexicon.typed import TypedWords
from wordplan.core.questions import Setting
from wordplan.core.text import counted, with_and

MAX_PLAYERS = 100  # in one round; more are refused
MISSED_NAMED = 10  # of the words that nobody found

_PLAYERS = Setting(
    '"Ann: cat dog", or a file with one such list or several. Repeatable.',
    metavar="LIST",
    flags=("-p", "--player", "--players"),
    form=list[str],
)
_ALLOW = Setting("Count these words, though the list refuses them.", "WORDS", form=list[str])
_CANCEL = Setting("A word that two players have scores 0.", flags=("--cancel/--no-cancel",))


class Cancelled(NamedTuple):
    """A good word that scores nothing, because other players have it too."""

    word: str
    others: tuple[str, ...]  # their names


@dataclass(frozen=True)
class PlayerScore:
    """What became of one player's words."""

    name: str
    scored: tuple[WordClaim, ...]
    cancelled: tuple[Cancelled, ...]
    refused: tuple[WordClaim, ...]

    @property
    def score(self) -> int:
        return sum(claim.score for claim in self.scored)

    def lines(self) -> Iterator[str]:
        """Write the player's part of the score sheet."""
        yield f"{self.name}: {counted(self.score, 'point')}"
        if self.scored:
            yield "  scores    " + ", ".join(f"{upper(x.word)} {x.score:,}" for x in self.scored)
        if shared := [f"{upper(x.word)} ({', '.join(x.others)})" for x in self.cancelled]:
            yield "  cancelled " + ", ".join(shared)
        yield from (f"  refused   {upper(x.word)}: {x.refusal}" for x in self.refused)

    def to_json(self) -> dict[str, Any]:
        """Give one player's score as JSON, with the words that counted and those that did not."""
        return {
            "name": self.name,
            "score": self.score,
            "words": [{"word": x.word, "score": x.score} for x in self.scored],
            "cancelled": [{"word": x.word, "others": [*x.others]} for x in self.cancelled],
            "refused": refusals_json(self.refused),
        }


@dataclass(frozen=True)
class Standings:
    """The score sheet of a round."""

    solution: Solution
    players: tuple[PlayerScore, ...]  # the highest score first
    missed: tuple[Word, ...]  # the best words that nobody has

    @property
    def board(self) -> Board:
        return self.solution.board

    @property
    def winners(self) -> list[str]:
        return [one.name for one in self.players if one.score == self.players[0].score]

    def __str__(self) -> str:
        """List each player's words, then the winners and the best words that were missed."""
        lines = [line for player in self.players for line in player.lines()]
        if len(self.players) > 1:
            lines += ["", f"{with_and(self.winners)} {'tie' if self.winners[1:] else 'wins'}."]
        if missed := ", ".join(f"{upper(one.word)} {one.score:,}" for one in self.missed):
            lines += [f"The best words that nobody found: {missed}"]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        players, missed = [x.to_json() for x in self.players], [x.to_json() for x in self.missed]
        data = {"players": players, "winners": self.winners, "missed": missed}
        return data | self.board.to_json()


def score_players(
    board: BoardSource,
    players: Annotated[Mapping[str, TypedWords] | TypedWords, _PLAYERS],
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    allow: Annotated[Iterable[str], _ALLOW] = (),
    cancel: Annotated[bool, _CANCEL] = True,
    stop: Stop | None = None,
) -> Standings:
    """Score each player's words on a board.

    `players` has each name's words; or it is text like "Ann: cat dog", or files of players' lists.
    Every word of the list counts for a player, and so do the words to `allow`. The vocabulary
    limits only the missed words.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    with speaking(lexicon.language):
        given = as_board(board, scoring, lexicon=lexicon)
        allowed = " ".join(listed("words", allow)).replace(",", " ").split()
        lexicon = lexicon.including(map(checked_word, allowed))
    # A table's rulings make a new list for each round, and its whole trie would be slow to build.
    solution = solve_boggle(given, narrowed(lexicon, given), scoring, stop=stop)
    on_board = {lexicon.key(one.word) for one in solution.words}
    lists = read_players(players, BoardWords(on_board, lexicon))
    if not 1 <= len(lists) <= MAX_PLAYERS:
        raise InputError(f"give the words of 1 to {MAX_PLAYERS} players, like 'Ann: cat dog'")
    claims = {name: judge(solution.board, words, lexicon, scoring) for name, words in lists.items()}
    good = {name: [x for x in theirs if not x.refusal] for name, theirs in claims.items()}
    finders: dict[str, list[str]] = defaultdict(list)
    for name, theirs in good.items():
        for claim in theirs:
            finders[lexicon.key(claim.word)].append(name)

    def player(name: str) -> PlayerScore:
        """Sort one player's words into those that score, are cancelled and are refused."""
        shared = {claim: finders[lexicon.key(claim.word)] if cancel else [] for claim in good[name]}
        rivals = {claim: tuple(x for x in names if x != name) for claim, names in shared.items()}
        return PlayerScore(
            name,
            scored=tuple(x for x in rivals if not rivals[x]),
            cancelled=tuple(Cancelled(x.word, rivals[x]) for x in rivals if rivals[x]),
            refused=tuple(claim for claim in claims[name] if claim.refusal),
        )

    missed = [one for key, one in suggestible(solution, lexicon).items() if key not in finders]
    missed.sort(key=lambda one: (-one.score, lexicon.level(one.word), -len(one.word)))
    ranked = sorted(map(player, claims), key=lambda one: -one.score)
    return Standings(solution, tuple(ranked), tuple(missed[:MISSED_NAMED]))
