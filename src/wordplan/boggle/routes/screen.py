"""The routes of the page's screen for grid games.

They ask the same questions as asking.py, with the same defaults. But a board may come as the cells
that the player has corrected, and each answer is in a shape that is ready to show.
"""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Any

from msgspec import Meta, Struct, field

from wordplan import boggle
from wordplan.boggle import Board, Word
from wordplan.boggle.claims import BY_THE_LIST, STRUCK, WordClaim, judge
from wordplan.boggle.entry import GridGame
from wordplan.boggle.notation import corrections
from wordplan.boggle.notation.boards import as_board
from wordplan.boggle.notation.parsing import FOR_ALPHABEAR
from wordplan.boggle.routes import shapes
from wordplan.boggle.routes.asking import AboutBoard, DiceName, TypedBoard
from wordplan.boggle.routes.facts import DICE_GAMES
from wordplan.boggle.solving.words import find_words, narrowed
from wordplan.core.asking import Question, offer_view
from wordplan.core.errors import InputError
from wordplan.core.letters import lower, upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.lexicon.personal import checked_word
from wordplan.core.lexicon.typed import split_typed
from wordplan.core.routing import Call, route
from wordplan.core.schema import MAX_TEXT, WordText, about
from wordplan.core.sizes import check_cells

if TYPE_CHECKING:
    from wordplan.core.pictures.letter_grid.reading import GridReading

MOST_PATHS = 50_000  # so many are looked at, to find every cell that a word can start from
IF_ALPHABEAR = "if this is a board of Alphabear, choose that game at the top of the screen"

TypedList = Annotated[str, Meta(max_length=MAX_TEXT, description="Words, as a person types them")]


class BoggleTyped(AboutBoard, kw_only=True, forbid_unknown_fields=False):
    """The screen's board, as text or as cells."""

    board: TypedBoard = field(default="", name="text")
    grid: Annotated[shapes.BoggleGrid | None, about("In place of the text")] = None

    def read(self, rules: GridGame | None) -> Board:
        """Make the board from its cells if they are given, and otherwise from its text."""
        if not self.grid:
            try:
                return super().read(rules)
            except InputError as error:  # the page has no commands to refer a player to
                raise InputError(str(error).replace(FOR_ALPHABEAR, IF_ALPHABEAR)) from None
        cells, width = self.grid.cells, self.grid.width
        check_cells(len(cells))
        for cell in cells:
            corrections.checked_tile(cell.tile)
        rows = [cells[at : at + width] for at in range(0, len(cells), width)]
        board = as_board([[cell.tile for cell in row] for row in rows], boggle.Scoring())
        board = board.with_multipliers([[cell.multiplier for cell in row] for row in rows])
        return board.with_values([[cell.value for cell in row] for row in rows])


class BoggleCorrecting(BoggleTyped, kw_only=True):
    """A board that may be a correction of another."""

    before: Annotated[BoggleTyped, about("The board that this one may correct")]


class BoggleHaving(BoggleTyped, kw_only=True):
    """A board, and the words that the player has found on it."""

    have: TypedList = ""

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        # Inside a list, a text is never taken for the name of a file.
        return super().arguments(call, question) | {"have": [self.have]}


class BoggleList(Struct):
    """One player's words."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    words: TypedList


class BoggleTable(BoggleTyped, kw_only=True):
    """A board, and the lists of the players at the table."""

    players: list[BoggleList]
    disallow: Annotated[tuple[WordText, ...], about("Words that do not count in this round")] = ()

    def arguments(self, call: Call, question: Question) -> dict[str, Any]:
        """Add the players' lists to the question's arguments, and drop the disallowed words."""
        lists = {one.name: split_typed(one.words) for one in self.players}
        if len(lists) < len(self.players):
            raise InputError("two players have the same name. Change one of them")
        asked = super().arguments(call, question)
        if self.disallow:  # only then, since a new list must build its own indexes
            asked["lexicon"] = asked["lexicon"].without(map(checked_word, self.disallow))
        return asked | {"players": lists}


class BoggleRoll(Struct):
    """The dice to shake."""

    dice: DiceName | None = None
    seed: int | None = None


@route("POST", "/boggle", "slow")
def solve(call: Call, body: BoggleTyped) -> shapes.BoggleView:
    """Find every word of a board."""
    board, lexicon, scoring = body.arguments(call, boggle.solve_boggle).values()
    limits = {"max_paths": MOST_PATHS, "stop": call.stop}
    found = boggle.solve_boggle(board, lexicon, scoring, all_paths=True, **limits)
    rejected = Lexicon.from_words(lexicon.struck)
    struck = find_words(board, rejected, scoring).words if lexicon.struck else ()
    every = found  # a hint or a player's list may have a word outside the vocabulary
    if lexicon.unlimited is not lexicon:
        whole = narrowed(lexicon.unlimited, board)
        every = find_words(board, whole, scoring, stopped=call.stop.is_set)
    return shapes.BoggleView(
        text=corrections.editable_text(board, scoring) if body.grid else body.board,
        tiles=[*map(upper, board.tiles)],
        width=board.width,
        cells=_page_cells(board),
        values=corrections.shown_values(board, scoring),
        rules=body.rules or "standard",
        shortest=scoring.shortest,
        seconds=scoring.seconds,
        score=found.score,
        words=[_listed(board, word) for word in found.words],
        struck=[upper(one.word) for one in struck],
        notes=[shapes.BoggleNote(note.text, note.option) for note in found.notes],
        rare=[upper(one.word) for one in every.words if lexicon.is_rare(one.word)],
    )


@route("POST", "/boggle/rolls", "slow")
def shake(call: Call, body: BoggleRoll) -> shapes.BoggleView:
    """Roll a board, and solve it by its dice's rules."""
    text = boggle.roll(body.dice, seed=body.seed).to_csv().strip()
    return solve(call, BoggleTyped(board=text, rules=DICE_GAMES[body.dice or "new"]))


@route("POST", "/boggle/corrections")
def correct(call: Call, body: BoggleCorrecting) -> shapes.BoggleCorrection:
    """Give the cells of a board that has been corrected, with the values that they now have."""
    before, given = body.before.read(body.before.rules), body.read(body.rules)
    corrected = corrections.with_own_values if body.grid else corrections.retyped
    if not (after := corrected(before, given)):
        return shapes.BoggleCorrection(None)
    changed = [at for at, (old, new) in enumerate(zip(before.cells, after.cells)) if old != new]
    return shapes.BoggleCorrection(shapes.BoggleGrid(_page_cells(after), after.width), changed)


@route("POST", "/boggle/claims", "slow")
def check(call: Call, body: BoggleHaving) -> list[shapes.BoggleRemark]:
    """List those of a player's words that do not count on a board, with the reasons."""
    board, lexicon, scoring, _ = body.arguments(call, boggle.solve_boggle).values()
    return _reasons(judge(board, split_typed(body.have), lexicon, scoring))


def _swipes(plan: boggle.SwipePlan, body: BoggleHaving) -> list[shapes.BoggleSwipe]:
    """List the words for the most points in the time, in the order to swipe them."""
    starts = [0, *(one.done_at for one in plan.swipes)]
    return [
        shapes.BoggleSwipe(
            upper(one.word),
            one.score,
            plan.board.numbers(one.path),
            [*map(upper, one.letters)],
            one.stem,
            seconds=round(one.done_at - start, 3),
        )
        for one, start in zip(plan.swipes, starts)
    ]


def _hints(hints: boggle.Hints, body: BoggleHaving) -> shapes.BoggleHints:
    """Say what is left to find, without the answer. By default it counts the common words."""
    lengths = hints.by_length.items()
    return shapes.BoggleHints(
        found=[*map(upper, hints.found)],
        refused=_reasons(hints.refused),
        left=hints.left,
        rarer=hints.rarer,
        by_length=[shapes.BoggleLength(n, left, hints.beginnings(n)) for n, left in lengths],
        by_start=[*hints.by_start],
        word=_trace(hints.board, hints.word) if hints.word else None,
        estimated=hints.estimated,
        caveats=hints.caveats,
    )


def _standings(table: boggle.Standings, body: BoggleTable) -> shapes.BoggleStandings:
    """Score each player's list. The table's own rulings on words come before the word list."""

    def refusal(claim: WordClaim) -> shapes.BoggleRefusal:
        by_table = claim.refusal == STRUCK and claim.word in map(lower, body.disallow)
        says = "disallowed by the table" if by_table else claim.refusal
        return shapes.BoggleRefusal(upper(claim.word), says, claim.refusal in BY_THE_LIST)

    players = [
        shapes.BogglePlayer(
            one.name,
            one.score,
            wins=one.name in table.winners,
            scored=[shapes.BoggleRemark(upper(x.word), f"{x.score:,}") for x in one.scored],
            cancelled=[shapes.BoggleRemark(upper(x), ", ".join(who)) for x, who in one.cancelled],
            refused=[*map(refusal, one.refused)],
        )
        for one in table.players
    ]
    return shapes.BoggleStandings(players, [_trace(table.board, word) for word in table.missed])


offer_view("/boggle/swipes", boggle.plan_swipes, BoggleHaving, _swipes)
offer_view("/boggle/hints", boggle.give_hints, BoggleHaving, _hints)
offer_view("/boggle/standings", boggle.score_players, BoggleTable, _standings)


def pictured_grid(call: Call, reading: "GridReading") -> shapes.BogglePicture:
    """Describe for `POST /pictures` the grid that was read, and all that is in doubt about it."""
    from wordplan.boggle.pictures import board_of  # only now, since the reader is slow to load
    from wordplan.boggle.recognising import game_shown

    board = board_of(reading)
    doubts = [shapes.BoggleDoubt(x.cell, [*map(upper, x.others)], x.about) for x in board.doubts]
    notes = [f"{warning[0].upper()}{warning[1:]}." for warning in board.warnings]
    grid = shapes.BoggleGrid(_page_cells(board), board.width)
    game = game_shown(board, reading.look) if reading.look else None
    return shapes.BogglePicture(grid, doubts, [*board.doubtful_edges], notes, game)


def _page_cells(board: Board) -> list[shapes.BoggleCell]:
    """List a board's cells as the page has them."""
    cells = board.cells
    return [shapes.BoggleCell(upper(x.tile), str(x.multiplier).strip("."), x.value) for x in cells]


def _reasons(claims: Iterable[WordClaim]) -> list[shapes.BoggleRemark]:
    """Give the reason for each claim that was refused."""
    return [shapes.BoggleRemark(upper(x.word), x.refusal) for x in claims if x.refusal]


def _trace(board: Board, word: Word) -> shapes.BoggleTrace:
    """Show a word on its best path."""
    letters = [*map(upper, word.spelled(board, str))]
    return shapes.BoggleTrace(upper(word.word), word.score, board.numbers(word.paths[0]), letters)


def _listed(board: Board, word: Word) -> shapes.BoggleWord:
    """Show a word on its best path, and on the best from each cell that it can start from."""
    best, starts = _trace(board, word), {path[0]: path for path in reversed(word.paths)}
    by_start = [board.numbers(starts[cell]) for cell in sorted(starts)]
    return shapes.BoggleWord(best.word, best.score, best.path, best.letters, by_start)
