"""A player's progress over their games: the points lost a turn, and the commonest mistake.

A game's *review* is a *verdict* on each of its words, which says what the word cost against best
play, and why. The *store* is where the player's files are kept.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from statistics import fmean
from typing import NamedTuple

import msgspec

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.rules.scoring import percent
from wordplan.alphabear.session.coach_shapes import MISTAKES, GameProgress, Progress, Verdict
from wordplan.alphabear.session.ending import gave_up
from wordplan.alphabear.session.review import words_played
from wordplan.alphabear.session.saving import revision_of
from wordplan.alphabear.session.session import Session
from wordplan.core.errors import InputError
from wordplan.core.languages import speaking
from wordplan.core.store import Store
from wordplan.core.text import counted

REVIEWS = "reviews"  # the store's folder. It is only a cache, since a review takes seconds
JUDGED_AS = "0.1.0"  # part of a kept review's name: change it to have them all worked out again
REVIEWS_KEPT = 100  # the cache keeps so many reviews, and deletes older ones
LATEST_GAMES = 30  # progress is measured over so many games
FEWEST_FOR_A_TREND = 4  # games, so that each half has two


def kept_review(
    session: Session, options: Options, pause: Callable[[], bool] = bool
) -> Iterator[Verdict]:
    """Yield the verdicts that a game had before, and then judge and keep each of the rest.

    After each new verdict it ends early if `pause()`, which by default is never.
    """
    store, lexicon, verdicts = session.words.store, session.lexicon, list[Verdict]()
    state = JUDGED_AS, revision_of(session.history), sorted(lexicon.struck), sorted(lexicon.known)
    file = f"{REVIEWS}/{sha256(ascii(state).encode()).hexdigest()[:16]}.json"
    with suppress(msgspec.MsgspecError):
        verdicts = msgspec.json.decode(store.read(file) or b"", type=list[Verdict])
    yield from verdicts
    if len(verdicts) >= len(words_played(session.history)):
        return
    for verdict in session.review(options, skip=len(verdicts)):
        verdicts.append(verdict)
        is_kept = _keep(store, file, verdicts)
        yield verdict
        if is_kept and pause():  # what is not kept could not be gone on from
            return


def _keep(store: Store, file: str, verdicts: list[Verdict]) -> bool:
    """Store a review as far as it has come, drop the oldest, and say whether that worked."""
    try:
        store.change(file, lambda _: json.dumps(msgspec.to_builtins(verdicts)).encode())
        kept = store.listing(REVIEWS)
        for old in sorted(kept, key=kept.__getitem__)[:-REVIEWS_KEPT]:
            store.change(old, lambda _: None)
    except InputError:  # a full disk is no reason to withhold a review
        return False
    return True


class Reviewable(NamedTuple):
    """One of the player's games, not yet opened."""

    changed: float  # in seconds since 1970
    open: Callable[[], Session]  # raises InputError if the game is damaged


def progress_over(
    games: Iterable[Reviewable],
    options: Options,
    tell: Callable[[int, int], None],
    pause: Callable[[], bool] = bool,
) -> Progress:
    """Review the latest games. `tell` is told how many are done, and how many there are to do.

    The summary names all that its figures leave out, including games that were not reached.
    """
    left_out, chosen = Counter[str](), list[tuple[Session, float]]()
    newest = sorted(games, key=lambda game: -game.changed)
    for number, game in enumerate(newest):
        if len(chosen) == LATEST_GAMES:
            left_out["older"] = len(newest) - number
            break
        try:
            session = game.open()
            if reason := _why_not_counted(session):
                left_out[reason] += 1
            elif session.history.played:
                chosen.append((session, game.changed))
        except InputError:
            left_out["that cannot be opened"] += 1
    done: list[GameProgress] = []
    for session, changed in chosen:
        tell(len(done), len(chosen))
        if not (line := game_progress(session, changed, options, pause)):
            break
        done.append(line)
    progress = progress_of(done)
    progress.unreviewed = len(chosen) - len(done)
    if progress.unreviewed:
        stopped = f"Stopped after {len(done)} of {counted(len(chosen), 'game')}."
        progress.summary = f"{stopped} {progress.summary}" if done else stopped
    if left_out:
        named = (
            counted(n, "older game") if why == "older" else f"{counted(n, 'game')} {why}"
            for why, n in left_out.items()
        )
        progress.summary += f" Left out: {'; '.join(named)}."
    return progress


def _why_not_counted(session: Session) -> str | None:
    """Say why a game shows nothing of how its player plays, if that is so."""
    words = session.history.played
    if words and all(step.advised for step in words):
        return "in which you played only the word that was shown"
    with speaking(session.history.language):
        return "that you gave up" if words and gave_up(session.history, session.lexicon) else None


def game_progress(
    session: Session, changed: float, options: Options, pause: Callable[[], bool] = bool
) -> GameProgress | None:
    """Sum up the words that the player chose unaided. Gives None if the review was stopped."""
    words = [session.history.steps[word.step + 1] for word in words_played(session.history)]
    if len(verdicts := list(kept_review(session, options, pause))) < len(words):
        return None
    own = [verdict for verdict, step in zip(verdicts, words) if not step.advised]
    costly = [verdict for verdict in own if verdict.cost > 0]
    # A cost has the bears' percents in it. They are taken out, so that teams compare.
    lost = sum(verdict.cost for verdict in costly) * 100 / percent(session.history.now.position)
    kinds = [verdict.reasons[0].kind for verdict in costly]
    return GameProgress(session.name, changed, len(own), round(lost / len(own), 1), kinds)


def progress_of(games: Sequence[GameProgress]) -> Progress:
    """Sum up the reviewed games, with the trend from the older half to the newer."""
    games = sorted(games, key=lambda game: game.changed)
    if not games:
        return Progress([], None, "No game has a word of your own in it yet.")
    summary = f"Over {counted(len(games), 'game')} you lost {_lost(games):.1f} points a turn."
    if len(games) >= FEWEST_FOR_A_TREND:
        early, late = games[: len(games) // 2], games[len(games) // 2 :]
        summary += f" That was {_lost(early):.1f} in the first {len(early)},"
        summary += f" and {_lost(late):.1f} in the last {len(late)}."
    kinds = Counter(kind for game in games for kind in game.mistakes)
    named = [(kind, count) for kind, count in kinds.most_common() if kind != "other"]
    if not named:
        return Progress(games, None, f"{summary} No kind of mistake stands out.")
    (kind, count), total = named[0], kinds.total()
    summary += f" Your commonest mistake is {MISTAKES[kind]}: {count} of {total}."
    return Progress(games, kind, summary)


def _lost(games: Sequence[GameProgress]) -> float:
    """Give the mean of the points lost on a turn, over all these games' turns."""
    return fmean([game.lost for game in games], [game.turns for game in games])
