"""The routes of Boggle and the games like it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from wordplan import boggle as game
from wordplan.boggle import Board, Scoring, Word
from wordplan.boggle.claims import BY_THE_LIST, STRUCK, Claim, judge
from wordplan.boggle.notation.arguments import as_board
from wordplan.boggle.notation.corrections import (
    editable_text,
    retyped,
    shown_values,
    with_own_values,
)
from wordplan.boggle.routes.shapes import (
    BoggleAsking,
    BoggleCell,
    BoggleClock,
    BoggleCorrecting,
    BoggleCorrection,
    BoggleGrid,
    BoggleHaving,
    BoggleHints,
    BoggleLength,
    BoggleNote,
    BogglePlayer,
    BoggleRefusal,
    BoggleRemark,
    BoggleRoll,
    BoggleStandings,
    BoggleSwipe,
    BoggleTable,
    BoggleTrace,
    BoggleTyped,
    BoggleView,
    BoggleWord,
)
from wordplan.boggle.rules.scoring import words_and_scoring
from wordplan.boggle.solving.solution import Path
from wordplan.boggle.solving.words import find_words, narrowed
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon, Vocabulary
from wordplan.core.lexicon.personal import WordChoice, checked_word
from wordplan.core.lexicon.typed import split_typed
from wordplan.core.routing import Call, route
from wordplan.core.sizes import check_cells

MOST_PATHS = 50_000  # looked at, to find every cell that a word can start from


@route("POST", "/boggle", "slow")
def solve(call: Call, body: BoggleTyped) -> BoggleView:
    """Find every word of a board."""
    with _asked(call, body) as (board, lexicon, scoring):
        found = game.solve_boggle(
            board, lexicon, scoring, all_paths=True, max_paths=MOST_PATHS, stop=call.stop
        )
        struck = Lexicon.from_words(lexicon.struck)
        struck_here = find_words(board, struck, scoring).words if lexicon.struck else ()
    return BoggleView(
        text=editable_text(board, scoring) if body.grid else body.text,
        tiles=[*map(upper, board.tiles)],
        width=board.width,
        cells=cells_of(board),
        values=shown_values(board, scoring),
        rules=body.rules,
        shortest=scoring.shortest,
        seconds=scoring.seconds,
        score=found.score,
        words=[_word(board, word) for word in found.words],
        struck=[upper(one.word) for one in struck_here],
        notes=[BoggleNote(note.text, note.option) for note in found.notes],
    )


@route("POST", "/boggle/corrections")
def correct(call: Call, body: BoggleCorrecting) -> BoggleCorrection:
    """Give the cells of a board that has been corrected, with the values that they now have."""
    before, given = _board_of(body.before), _board_of(body)
    if not (after := (with_own_values if body.grid else retyped)(before, given)):
        return BoggleCorrection(None)
    cells = cells_of(after)
    changed = [at for at, (old, new) in enumerate(zip(cells_of(before), cells)) if old != new]
    return BoggleCorrection(BoggleGrid(cells, after.width), changed)


@route("POST", "/boggle/claims", "slow")
def check(call: Call, body: BoggleHaving) -> list[BoggleRemark]:
    """List those of a player's words that do not count on a board, with the reasons."""
    with _asked(call, body) as (board, lexicon, scoring):
        claims = judge(board, split_typed(body.have), lexicon, scoring)
    return [BoggleRemark(upper(x.word), x.refusal) for x in claims if x.refusal]


@route("POST", "/boggle/rolls", "slow")
def shake(call: Call, body: BoggleRoll) -> BoggleView:
    """Roll a board, and solve it by its dice's rules."""
    text = "/".join(game.roll(body.dice, seed=body.seed).to_csv().split())
    rules = "standard" if body.dice == "new" or body.dice == "classic" else body.dice
    return solve(call, BoggleTyped(text=text, rules=rules))


@route("POST", "/boggle/swipes", "slow")
def plan(call: Call, body: BoggleClock) -> list[BoggleSwipe]:
    """The words for the most points in the time, in the order to swipe them."""
    with _asked(call, body) as (board, lexicon, scoring):
        swipes = game.plan_swipes(
            board,
            lexicon,
            scoring,
            seconds=body.seconds,
            pace=body.pace,
            have=[body.have],
            stop=call.stop,
        ).swipes
    return [
        BoggleSwipe(
            upper(x.word), x.score, _places(board, x.path), [*map(upper, x.letters)], x.stem
        )
        for x in swipes
    ]


@route("POST", "/boggle/hints", "slow")
def hint(call: Call, body: BoggleAsking) -> BoggleHints:
    """Say what is left to find, without the answer. By default it counts the common words."""
    with _asked(call, body, "common") as (board, lexicon, scoring):
        hints = game.give_hints(
            board,
            [body.have],
            lexicon,
            scoring,
            level=body.level,
            counts=body.counts,
            stop=call.stop,
        )
    return BoggleHints(
        found=[*map(upper, hints.found)],
        refused=[BoggleRemark(upper(x.word), x.refusal) for x in hints.refused],
        left=hints.left,
        rarer=hints.rarer,
        by_length=[
            BoggleLength(n, left, [upper(x) for x in hints.first_letters if len(x) == n])
            for n, left in hints.by_length.items()
        ],
        by_start=[*hints.by_start],
        word=_trace(board, hints.word) if hints.word else None,
        estimated=hints.estimated,
        caveats=hints.caveats,
    )


@route("POST", "/boggle/standings", "slow")
def score_table(call: Call, body: BoggleTable) -> BoggleStandings:
    """Score each player's list. The table's own rulings on words come before the word list."""
    lists = {one.name: split_typed(one.words) for one in body.players}
    if len(lists) < len(body.players):
        raise InputError("two players have the same name")
    allowed, disallowed = [*map(checked_word, body.allow)], [*map(checked_word, body.disallow)]
    with _asked(call, body) as (board, lexicon, scoring):
        if allowed or disallowed:
            lexicon = narrowed(lexicon, board).including(allowed).without(disallowed)
        table = game.score_players(
            board, lists, lexicon, scoring, cancel=body.cancel, stop=call.stop
        )
    players = [
        BogglePlayer(
            one.name,
            one.score,
            wins=one.name in table.winners,
            scored=[BoggleRemark(upper(x.word), f"{x.score:,}") for x in one.scored],
            cancelled=[BoggleRemark(upper(x.word), ", ".join(x.others)) for x in one.cancelled],
            refused=[_refusal(claim, disallowed) for claim in one.refused],
        )
        for one in table.players
    ]
    return BoggleStandings(players, [_trace(board, word) for word in table.missed])


def _refusal(claim: Claim, disallowed: list[str]) -> BoggleRefusal:
    by_table = claim.refusal == STRUCK and claim.word in disallowed
    says = "the table disallowed it" if by_table else claim.refusal
    return BoggleRefusal(upper(claim.word), says, claim.refusal in BY_THE_LIST)


@contextmanager
def _asked(
    call: Call, body: BoggleTyped, usual: Vocabulary | None = None
) -> Iterator[tuple[Board, Lexicon, Scoring]]:
    """Give what a request is about. Work that fails inside is refused in a player's words."""
    board = _board_of(body)
    words = call.words.lexicon(WordChoice(), game=body.rules)
    yield board, *words_and_scoring(words.within(body.vocabulary or usual), body.rules)


def _board_of(body: BoggleTyped) -> Board:
    board = _from_grid(body.grid) if body.grid else game.parse_board(body.text, body.q, body.rules)
    check_cells(len(board.tiles))
    return board


def _from_grid(grid: BoggleGrid) -> Board:
    rows = [grid.cells[at : at + grid.width] for at in range(0, len(grid.cells), grid.width)]
    return as_board(
        {
            "board": [[cell.tile for cell in row] for row in rows],
            "multipliers": [[cell.multiplier for cell in row] for row in rows],
            "values": [[cell.value for cell in row] for row in rows],
        },
        Scoring(),
    )


def cells_of(board: Board) -> list[BoggleCell]:
    multipliers = [str(one).strip(".") for one in board.multipliers] or [""] * len(board.tiles)
    values: Sequence[int | None] = board.values or [None] * len(board.tiles)
    return [*map(BoggleCell, map(upper, board.tiles), multipliers, values)]


def _places(board: Board, path: Path) -> list[int]:
    return [row * board.width + column for row, column in path]


def _trace(board: Board, word: Word) -> BoggleTrace:
    letters = [*map(upper, word.spelled(board, str))]
    return BoggleTrace(upper(word.word), word.score, _places(board, word.paths[0]), letters)


def _word(board: Board, word: Word) -> BoggleWord:
    best, starts = _trace(board, word), {path[0]: path for path in reversed(word.paths)}
    by_start = [_places(board, starts[cell]) for cell in sorted(starts)]
    return BoggleWord(best.word, best.score, best.path, best.letters, by_start)
