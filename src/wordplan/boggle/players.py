"""Scoring a round at a table: each player's list, less the words that another has too."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordplan.boggle.claims import Claim, judge
from wordplan.boggle.notation.arguments import BoardSource
from wordplan.boggle.player_lists import BoardWords, read_players
from wordplan.boggle.rules.board import Board
from wordplan.boggle.rules.scoring import ScoringSource, words_and_scoring
from wordplan.boggle.solving.solution import Solution, Word
from wordplan.boggle.solving.words import Flag, solve_boggle, suggestible
from wordplan.core.errors import InputError
from wordplan.core.languages import speaking
from wordplan.core.letters import upper
from wordplan.core.lexicon import WordSource
from wordplan.core.lexicon.typed import TypedWords
from wordplan.core.text import counted

MAX_PLAYERS = 100
MISSED_NAMED = 10


class Cancelled(NamedTuple):
    word: str
    others: tuple[str, ...]  # the other players who have it


@dataclass(frozen=True)
class Player:
    name: str
    scored: tuple[Claim, ...]
    cancelled: tuple[Cancelled, ...]
    refused: tuple[Claim, ...]

    @property
    def score(self) -> int:
        return sum(claim.score for claim in self.scored)

    def lines(self) -> Iterator[str]:
        yield f"{self.name}: {counted(self.score, 'point')}"
        if self.scored:
            yield "  scores    " + ", ".join(f"{upper(x.word)} {x.score:,}" for x in self.scored)
        if shared := [f"{upper(x.word)} ({', '.join(x.others)})" for x in self.cancelled]:
            yield "  cancelled " + ", ".join(shared)
        yield from (f"  refused   {upper(x.word)}: {x.refusal}" for x in self.refused)


@dataclass(frozen=True)
class Standings:
    solution: Solution
    players: tuple[Player, ...]  # the highest score first
    missed: tuple[Word, ...]  # the best words that nobody has

    @property
    def board(self) -> Board:
        return self.solution.board

    @property
    def winners(self) -> list[str]:
        return [one.name for one in self.players if one.score == self.players[0].score]

    def __str__(self) -> str:
        lines = [line for player in self.players for line in player.lines()]
        if len(self.players) > 1:
            *others, last = self.winners
            lines += ["", f"{', '.join(others)} and {last} tie." if others else f"{last} wins."]
        if missed := ", ".join(f"{upper(one.word)} {one.score:,}" for one in self.missed):
            lines += [f"The best words that nobody found: {missed}"]
        return "\n".join(lines)

    def to_json(self) -> dict[str, Any]:
        players = [
            {
                "name": one.name,
                "score": one.score,
                "words": [{"word": x.word, "score": x.score} for x in one.scored],
                "cancelled": [{"word": x.word, "others": [*x.others]} for x in one.cancelled],
                "refused": [{"word": x.word, "reason": x.refusal} for x in one.refused],
            }
            for one in self.players
        ]
        missed = [one.to_json() for one in self.missed]
        return {
            "players": players,
            "winners": self.winners,
            "missed": missed,
        } | self.board.to_json()


def score_players(
    board: BoardSource,
    players: Mapping[str, TypedWords] | TypedWords,
    lexicon: WordSource = None,
    scoring: ScoringSource = None,
    *,
    cancel: bool = True,
    stop: Flag | None = None,
) -> Standings:
    """Score each player's words on a board.

    `players` has each name's words; or it is text like "Ann: cat dog", or files of players' lists.
    Every word of the list counts for a player. The vocabulary limits only the missed words.
    """
    lexicon, scoring = words_and_scoring(lexicon, scoring)
    solution = solve_boggle(board, lexicon, scoring, stop=stop)
    on_board = {lexicon.key(one.word) for one in solution.words}
    lists = read_players(players, BoardWords(on_board, lexicon))
    if not 1 <= len(lists) <= MAX_PLAYERS:
        raise InputError(f"give the words of 1 to {MAX_PLAYERS} players, like 'Ann: cat dog'")
    with speaking(lexicon.language):
        claims = {name: judge(solution.board, x, lexicon, scoring) for name, x in lists.items()}
    finders: dict[str, list[str]] = defaultdict(list)
    for name, theirs in claims.items():
        for claim in theirs:
            finders[lexicon.key(claim.word)] += [] if claim.refusal else [name]

    def player(name: str) -> Player:
        good = [claim for claim in claims[name] if not claim.refusal]
        rivals = {x: tuple(n for n in finders[lexicon.key(x.word)] if n != name) for x in good}
        return Player(
            name,
            tuple(x for x in good if not (cancel and rivals[x])),
            tuple(Cancelled(x.word, rivals[x]) for x in good if cancel and rivals[x]),
            tuple(claim for claim in claims[name] if claim.refusal),
        )

    missed = [x for x in suggestible(solution, lexicon) if not finders.get(lexicon.key(x.word))]
    missed.sort(key=lambda one: (-one.score, lexicon.level(one.word), -len(one.word)))
    ranked = sorted(map(player, claims), key=lambda one: -one.score)
    return Standings(solution, tuple(ranked), tuple(missed[:MISSED_NAMED]))
