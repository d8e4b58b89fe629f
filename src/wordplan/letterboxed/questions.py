"""The question of Letter Boxed: which chain of words uses the whole box most briefly?"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from importlib.util import find_spec
from os import PathLike
from typing import Annotated, Literal, NamedTuple

from wordplan.core.candidates import walk
from wordplan.core.clock import Clock, Stop
from wordplan.core.errors import InputError
from wordplan.core.files import is_path, reading
from wordplan.core.languages import speaking
from wordplan.core.lexicon import Lexicon, Vocabulary, WordSource, as_lexicon
from wordplan.core.lexicon.typed import TypedWords, typed_words
from wordplan.core.questions import Setting
from wordplan.core.rows import TypedRows
from wordplan.letterboxed.answer import BoxAnswer
from wordplan.letterboxed.rules import MIN_LETTERS, Box, Chain, check_chain, read_box, size_of
from wordplan.letterboxed.search import Search
from wordplan.letterboxed.task import Task, any_chain, task_for

MOST_OTHERS = 10
WALK_SECONDS = 1  # are allowed for listing the words under any time limit, to have some chain
SPARE_LETTERS = 8  # another chain may have so many more letters than the best
# The vocabularies that we try in turn. On real boxes the game refused about 1% of the words of
# the first, 6% of the second, and a third of the last.
LIKELIEST_FIRST: tuple[Vocabulary, ...] = "common", "broad", "all"

BoxEngine = Literal["auto", "cpsat", "search"]


class _Best(NamedTuple):
    """What is known of the best way to finish a chain."""

    rest: Chain | None  # None if none was found
    proved: bool  # that it is the best, or that there is none


def solve_letterboxed(
    sides: TypedRows | PathLike[str],
    lexicon: WordSource = None,
    *,
    found: Annotated[
        TypedWords,
        Setting("A word that starts your chain. Repeatable, in order.", "WORD", form=list[str]),
    ] = (),
    time_limit: Annotated[
        float, Setting("Stop with the best chain so far.", "SECONDS", least=0)
    ] = 20,
    engine: Annotated[
        BoxEngine, Setting("What proves the chain best. auto is CP-SAT, but for the app.")
    ] = "auto",
    stop: Stop | None = None,
) -> BoxAnswer:
    """Find the winning chain with the fewest words, and then the fewest letters.

    With our list and no vocabulary, the chain is in words that the game is likely to take, and any
    shorter one in rarer words is given beside it. Raises InputError for bad input.
    """
    lexicon, solver = as_lexicon(lexicon), _solver(engine)
    with speaking(lexicon.language):
        box = _box(sides, lexicon)
        start = tuple(map(lexicon.key, typed_words(found)))
        check_chain(box, start)  # the game has taken these words, whether or not we know them
    clock, walking = Clock(time_limit, stop), Clock(max(time_limit, WALK_SECONDS), stop)
    words = _words_of(box, lexicon, walking)
    has_every_word = not walking.expired()
    lists = [*map(lexicon.within, LIKELIEST_FIRST)] if _is_default(lexicon) else [lexicon]
    tasks = ((one, task_for(box, filter(one.has_key, words), start)) for one in lists)
    for in_use, task in tasks:  # noqa: B007 - the loop leaves both at the first list with a chain
        if (best := _best(task, solver, clock)).rest is not None or not best.proved:
            break
    best = best._replace(proved=best.proved and has_every_word)
    rarer = _shorter((task for _, task in tasks), best.rest, clock) if best.rest else None
    ranked = [] if best.rest is None else _ranked(task, best, in_use, clock)
    chains = [_refereed(box, start, rest, in_use) for rest in ranked]
    shorter = _refereed(box, start, rarer, lexicon) if rarer else ()
    ours = {word for chain in (*chains, shorter) for word in chain[len(start) :]}
    statuses = ("feasible", "optimal") if chains else ("unknown", "infeasible")
    return BoxAnswer(
        status=statuses[best.proved],
        words=chains[0] if chains else (),
        others=tuple(chains[1:]),
        rarer=shorter,
        rare=tuple(sorted(filter(lexicon.is_rare, ours))),
        sides=box.sides,
        found=len(start),
        vocabulary=in_use.vocabulary,
        leaves_out_offensive=bool(lexicon.held_back and _words_of(box, lexicon.held_back, Clock())),
    )


def _refereed(box: Box, start: Chain, rest: Chain, lexicon: Lexicon) -> Chain:
    """Have the referee pass a whole chain, and spell its words as the list does."""
    check_chain(box, start + rest)
    check_chain(box, rest, lexicon)
    assert not box.unused(start + rest), "a chain does not win"
    return tuple(lexicon.spellings(word)[0] for word in start + rest)


def _box(sides: TypedRows | PathLike[str], lexicon: Lexicon) -> Box:
    """Read a box that is typed, or that is in a file."""
    if isinstance(sides, PathLike) or is_path(sides):
        with reading(str(sides)) as text:
            return read_box(text, lexicon)
    return read_box(sides, lexicon)


def _is_default(lexicon: Lexicon) -> bool:
    """Say whether this is our own list, with no vocabulary asked for."""
    return lexicon.is_ours and lexicon.vocabulary == "all" and lexicon.word_set is None


def _words_of(box: Box, lexicon: Lexicon, clock: Clock) -> list[str]:
    """List the words that can be spelled on a box, or those met before the clock runs out."""
    spelled = walk(lexicon, box, should_stop=clock.expired)
    return [word for word, _ in spelled if len(word) >= MIN_LETTERS]


# Gives the winning chain of so many words that has the fewest letters, or None if there is none.
Solver = Callable[[Task, int, Clock], Chain | None]


def _solver(engine: BoxEngine) -> Solver:
    """Choose what proves a chain best. The app has no OR-Tools, so there it is the search."""
    if engine not in ("auto", "cpsat", "search"):
        raise InputError("the engine is auto, cpsat or search")
    if engine == "search" or not find_spec("ortools"):
        if engine == "cpsat":
            raise InputError("the app has no CP-SAT; leave the engine to us")
        return lambda task, length, clock: next(Search(task, clock).chains(length), [None])[0]
    from wordplan.letterboxed.model import shortest_chain

    return shortest_chain


def _best(task: Task, solver: Solver, clock: Clock) -> _Best:
    """Find any chain, and then try one word, two words and so on up to its length."""
    chain = None
    with suppress(TimeoutError):
        if not (chain := any_chain(task, clock)):
            return _Best(chain, True)
        tries = (solver(task, length, clock) for length in range(1, len(chain) + 1))
        return _Best(next(filter(None, tries)), True)
    return _Best(chain, False)


def _ranked(task: Task, best: _Best, lexicon: Lexicon, clock: Clock) -> list[Chain]:
    """List chains with as few words as the best: by their letters, and then by how familiar."""
    assert best.rest is not None
    chains: list[Chain] = []
    with suppress(TimeoutError):
        for group in Search(task, clock).chains(len(best.rest), SPARE_LETTERS) if best.rest else ():
            chains += sorted(group, key=lambda chain: (sum(map(lexicon.level, chain)), chain))
            if len(chains) > MOST_OTHERS:
                break
    assert not (best.proved and chains) or size_of(chains[0]) == size_of(best.rest), (
        "solvers differ"
    )
    return chains[: MOST_OTHERS + 1] or [best.rest]


def _shorter(rarer: Iterable[Task], usual: Chain, clock: Clock) -> Chain | None:
    """Find a better chain in rarer words: one of the fewest words, from the likeliest list."""
    with suppress(TimeoutError):
        clock.check()  # before the tasks are made, which on a large box takes time
        tasks = [*rarer]
        for length in range(1, len(usual) + 1):
            for task in tasks:
                chains = next(Search(task, clock).chains(length), [])
                if chains and size_of(chains[0]) < size_of(usual):
                    return min(chains)
    return None
