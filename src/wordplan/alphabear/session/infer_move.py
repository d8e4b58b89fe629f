"""Working out from the next screenshot what the player must have done.

`seen` is the board in the screenshot. A *story* is a guess at the turns that led to it, and it
*fits* if playing those turns gives that board. A game's *history* is a list of *steps*, each of
which is one thing that the player did. A *place* is a cell's number in reading order, from 0.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise, permutations
from typing import NamedTuple

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.simulator import CheckedTurn
from wordplan.alphabear.rules import Hidden, Mark, Position, Tile, Turn
from wordplan.alphabear.rules.cells import Cell, Dice, NewLetters, NewTile, thawed
from wordplan.alphabear.rules.scoring import added_worth, bear_points, word_score
from wordplan.alphabear.rules.spelling import spell
from wordplan.alphabear.rules.turns import advance
from wordplan.alphabear.rules.wording import name_cells
from wordplan.alphabear.session.following import (
    check_follows,
    cleared_since,
    turns_passed,
    witnesses,
    words_in_gap,
)
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.turn_steps import (
    action_alone,
    judge,
    playable,
    with_letters,
    with_turn,
)
from wordplan.core.candidates.usages import bag_candidates
from wordplan.core.errors import InputError
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted

MOST_USES = 3000  # uses of a bear that are tried when no word alone explains the board, for speed
GUESS_WORK = 0.2  # seconds on a usual computer, to find the words played between two screenshots
GUESSED = "the score is a guess: confirm it, or put it right."
MOST_NAMED = 6  # cells in one message


class _Story(NamedTuple):
    """What may have happened: turns, each with the letters that it brought."""

    turns: tuple[tuple[CheckedTurn, NewLetters], ...]
    after: Position
    word_known: bool = True  # the list has a word on those tiles
    anagrams: bool = False  # another word on them may have been played
    score_sure: bool = True


def with_screenshot(
    history: History, seen: Position, lexicon: Lexicon, likely: Sequence[Turn], shown: bool
) -> tuple[History, str]:
    """Carry a game on to the board that is `seen`, and say what must have happened.

    The picture has the last word on the board. The score, bears and clock are carried on. Of the
    turns that fit it, a `likely` one is taken; those may be words with no tiles. `shown` says
    whether the player had been shown the first of them as the best word.
    """
    # `replaced` is a last word that still awaits its letters, and `sure` is the game without it.
    start, (sure, replaced) = history, history.settled()
    check_follows(sure.now.position, seen)
    if replaced and not _same_cleared(replaced.position, seen):
        # Another word was played in place of the one that awaited its letters, or more after it.
        history, likely = sure, [Turn(replaced.word, ()), *likely]
    elif history.now.asking is not None:
        history = with_letters(history, _letters(dict(history.now.asking), seen))
        if _same_cleared(history.now.position, seen):
            return _put_right(history, seen, "", joined=True)
    first = len(history.steps)
    if story := _best_story(history.now.position, seen, lexicon, likely):
        history, news = _told(history, story, likely[:1] if shown else [])
    else:
        history, news = _after_a_gap(history, seen, lexicon)
    history, news = _put_right(history, seen, news, joined=len(history.steps) > first)
    if len(history.steps) == first:
        return start, "The board has not changed."
    # The first new step remembers the word that it replaced, so that undo can put that back.
    undoable = history.until(first).amended(replaced=replaced)
    return history.changed(steps=undoable.steps + history.steps[first + 1 :]), news


def _same_cleared(ours: Position, seen: Position) -> bool:
    """Say whether two boards have the same cells cleared."""
    return all((x is Mark.CLEARED) == (y is Mark.CLEARED) for x, y in zip(ours.cells, seen.cells))


def _best_story(
    before: Position, seen: Position, lexicon: Lexicon, likely: Sequence[Turn]
) -> _Story | None:
    """Find the first story that explains every cell with a real word, or else the plainest one.

    A likely turn with bears is tried first, then a word alone, then each action before a word.
    """
    words, nothing = [turn.word for turn in likely], _Story((), before)
    with_bears = (turn for turn in likely if turn.tiles and (turn.actions or turn.summons))
    acted = (_then(nothing, use, seen, lexicon) for use in islice(_actions(before), MOST_USES))
    stories = chain(
        (_then(nothing, turn, seen, lexicon) for turn in with_bears),
        [plain := _then_a_word(nothing, seen, lexicon, words)],
        (_then_a_word(story, seen, lexicon, words) for story in acted if story),
    )
    fitting = (x for x in stories if x and x.word_known and not _differences(x.after, seen))
    return next(fitting, plain)


def _actions(position: Position) -> Iterator[Turn]:
    """Yield every way to use one action now, each as a turn with no word."""
    stones = [place for place, cell in enumerate(position.cells) if cell is Mark.STONE]
    for bear, action in position.actions.items():
        aims = permutations(stones if action.do == "break" else position.places, action.aims)
        yield from (action_alone(position, bear, places) for places in aims if action.ready)


def _then(story: _Story, turn: Turn, seen: Position, lexicon: Lexicon) -> _Story | None:
    """Add a turn to a story, with the picture's letters. Gives None if it is illegal."""
    try:
        checked = judge(story.after, turn, lexicon)
    except InputError:
        return None
    if turn.word:
        return _with(story, checked, _letters(checked.opens, seen))
    if not all(isinstance(seen.cells[place], Tile) for place in checked.opens):
        return None  # played since, so its letter is lost
    return _with(story, checked, [x._replace(timer=None) for x in _letters(checked.opens, seen)])


def _with(story: _Story, checked: CheckedTurn, letters: NewLetters) -> _Story:
    """Add to a story a turn that has been checked, and the letters that it brought."""
    return story._replace(turns=(*story.turns, (checked, letters)), after=checked.after(letters))


def _then_a_word(
    story: _Story, seen: Position, lexicon: Lexicon, likely: Sequence[str]
) -> _Story | None:
    """Add to a story the one word that clears what is seen cleared, if anything is.

    Gives None if no single word can have done that.
    """
    before = playable(story.after).folded(lexicon.key)
    if not (gone := cleared_since(before, seen)):
        return story
    if not set(gone) <= set(before.places) or turns_passed(before, seen, before.places) > 1:
        return None
    tiles = [before.places.index(place) for place in gone]
    words = _words_on(before, tiles, lexicon, likely)
    turns = []
    for word in words or ["".join(before.tiles[tile].letters for tile in tiles)]:
        order = spell(lexicon.key(word), before.tiles, tiles) or tuple(tiles)
        score = word_score(before.bears, [before.tiles[tile] for tile in order], before.game)
        turns.append(Turn(word, order, score))
    checked = CheckedTurn(before, list(turns[0].tiles), turns[0])
    same_score = len({turn.score for turn in turns}) == 1
    return _with(story, checked, _letters(checked.opens, seen))._replace(
        word_known=bool(words), anagrams=len(words) != 1, score_sure=bool(words) and same_score
    )


def _letters(places: Iterable[int], seen: Position) -> list[NewTile]:
    """Read new tiles off the picture. Where it has none, any will do: it is put right later."""
    cells = (seen.cells[place] for place in places)
    return [
        NewTile(x.letters, x.timer, x.bonus) if isinstance(x, Tile) else NewTile("a") for x in cells
    ]


def _words_on(
    before: Position, tiles: Sequence[int], lexicon: Lexicon, likely: Sequence[str]
) -> list[str]:
    """Give a likely word on just these tiles, or else all their words, the most familiar first."""
    copies = Counter(before.tiles[tile].letters for tile in tiles)
    letters = "".join(copies.elements())
    for word in likely:
        if sorted(lexicon.key(word)) == sorted(letters):
            return [word]
    for words in filter(None, (lexicon, lexicon.within("all"), lexicon.held_back)):
        found = bag_candidates(words, [*copies], [*copies.values()], len(letters))
        if keys := {words.keys[number] for number in found.words}:
            return [words.spellings(x)[0] for x in sorted(keys, key=lambda x: (words.level(x), x))]
    return []


def _told(history: History, story: _Story, shown: Sequence[Turn]) -> tuple[History, str]:
    """Record a story's turns as one thing that the player did, and put them into words."""
    news: list[str] = []
    for number, (checked, letters) in enumerate(story.turns):
        turn, added = checked.turn, added_worth(history.position, checked.turn.score)
        history = with_turn(history, checked, () if turn.word else letters)
        if history.now.asking is not None:
            history = with_letters(history, letters)
        advised = any((x.word, {*x.tiles}) == (turn.word, {*turn.tiles}) for x in shown)
        history = history.amended(joined=number > 0, advised=advised)
        news += (f"You used bear {use.bear + 1}." for use in turn.actions)
        if turn.word:
            word = upper(turn.word) + (", or an anagram," if story.anagrams else "")
            news.append(f"You played {word} for {added}.")
    if not story.score_sure:
        history = history.amended(guessed=True)
        news.append(f"So {GUESSED}")
    return history, " ".join(news)


def _put_right(history: History, seen: Position, news: str, joined: bool) -> tuple[History, str]:
    """Make the board agree with the picture, and add to the news where it did not.

    With `joined`, the correction is undone together with the last step.
    """
    ours = history.now.position
    board = _merged(ours, seen)
    shows_dice = any(isinstance(cell, Dice) for cell in seen.cells)
    asking_dice = history.now.asking_dice and not shows_dice
    if wrong := _differences(ours, seen):
        where = "" if wrong[MOST_NAMED:] else f" at {name_cells(seen, wrong)}"
        news += f" Put right from the picture: {counted(len(wrong), 'cell')}{where}."
    if joined and not wrong:
        history = history.amended(board, asking_dice=asking_dice)
    elif board != ours:
        history = history.then("screenshot", board, joined=joined, asking_dice=asking_dice)
        history = history.amended(fixed=tuple(wrong))
    return history, news.strip()


def _after_a_gap(history: History, seen: Position, lexicon: Lexicon) -> tuple[History, str]:
    """Carry a game over several words that were played between two screenshots."""
    before = position = history.now.position
    turns = words_in_gap(before, seen)
    words = _likely_words(before, seen, turns, lexicon)
    score = history.now.score + sum(word_score(before.bears, word, before.game) for word in words)
    added = tuple(map(sum, zip(*(bear_points(before.bears, word, before.game) for word in words))))
    for _ in range(turns):  # the clock, the bears' waits and the special cells move on
        position = advance(position, ())
    board, news = _merged(position, seen), f"About {turns} words have gone by, so {GUESSED}"
    if not witnesses(before, seen):
        news += " No tile of the last board is left to go by. If this is another level, undo that."
    return history.then("screenshot", board, score=score, added=added, guessed=True), news


def _likely_words(
    before: Position, seen: Position, turns: int, lexicon: Lexicon
) -> list[list[Tile]]:
    """Share the tiles that have gone among so many words, with the timers that they then had.

    If all were open and spell so many words, those are the best such words. Otherwise the most
    urgent go first, and the tiles that we never saw get letters from the supply.
    """
    gone = {place: before.cells[place] for place in cleared_since(before, seen)}
    tiles = sorted((thawed(x) for x in gone.values() if isinstance(x, Tile)), key=lambda x: x.timer)
    known, groups = len(tiles), []
    if hidden := [place for place, cell in gone.items() if isinstance(cell, Hidden)]:
        odds = before.letter_odds()
        drawn = random.Random(0).choices([*odds], [*odds.values()], k=len(hidden))
        tiles += (before.new_tile(x, before.opening_timer(at)) for x, at in zip(drawn, hidden))
    elif tiles:
        bears = tuple(bear.on_words for bear in before.bears)
        # A clock of one second a word limits the plan to that many words.
        loose = Position(tuple(tiles), bears=bears, seconds=turns, seconds_per_word=1)
        asked = Options(must_clear=True, explain=False).in_work(GUESS_WORK)
        groups = [turn.tiles for turn in answer(loose, lexicon, asked).turns]
    # Without such words, the tiles are shared evenly among the turns.
    cuts = [len(tiles) * turn // turns for turn in range(turns + 1)]
    groups = groups or [tuple(range(*ends)) for ends in pairwise(cuts)]

    def on_turn(index: int, turn: int) -> Tile:
        """Give a tile its timer on a turn. One that we never saw counts as just opened."""
        return tiles[index]._replace(timer=max(tiles[index].worth(turn if index < known else 0), 1))

    return [[on_turn(x, turn) for x in group] for turn, group in enumerate(groups) if group]


def _merged(ours: Position, seen: Position) -> Position:
    """Give our position the picture's cells."""
    pairs = enumerate(zip(ours.cells, seen.cells))
    return ours.with_cells({place: _merged_cell(*pair, seen) for place, pair in pairs})


def _merged_cell(ours: Cell, seen: Cell, board: Position) -> Cell:
    """Take a cell from the picture, but keep what no picture shows.

    That is a frozen timer, a tile's bonus, and which kind a hidden cell is.
    """
    if isinstance(ours, Tile) and isinstance(seen, Tile):
        return seen._replace(frozen=ours.frozen, bonus=seen.bonus or ours.bonus)
    if isinstance(ours, Hidden) and seen == Hidden():
        moved = isinstance(ours, Dice) and any(isinstance(cell, Dice) for cell in board.cells)
        return seen if moved else ours
    return seen


def _differences(ours: Position, seen: Position) -> list[int]:
    """List the places at which the picture contradicts our board."""
    return [
        place
        for place, (mine, theirs) in enumerate(zip(ours.cells, seen.cells))
        if _merged_cell(mine, theirs, seen) != mine
        and not (isinstance(mine, Hidden) and isinstance(theirs, Hidden))
    ]
