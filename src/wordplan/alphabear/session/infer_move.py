"""From the next screenshot to what the player must have done."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice, pairwise, permutations
from typing import TYPE_CHECKING, NamedTuple

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.simulator import CheckedTurn
from wordplan.alphabear.rules.cells import (
    Cell,
    Dice,
    Hidden,
    Mark,
    NewLetters,
    NewTile,
    Tile,
    thawed,
)
from wordplan.alphabear.rules.position import Position
from wordplan.alphabear.rules.referee import Turn
from wordplan.alphabear.rules.scoring import bear_points, word_score, worth
from wordplan.alphabear.rules.spelling import spell
from wordplan.alphabear.rules.turns import advance
from wordplan.alphabear.session.following import (
    check_follows,
    turns_passed,
    witnesses,
    words_in_gap,
)
from wordplan.alphabear.session.history import History, saved_position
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

if TYPE_CHECKING:
    from wordplan.alphabear.picture.reading import Reading

MOST_USES = 3000  # tried, to explain timers or letters that no word alone does
GUESS_SECONDS = 0.2
MOST_NAMED = 6


def foreseen(before: Position, reading: Reading) -> tuple[Position, list[int]]:
    """A screenshot's board, mended by the last one, and the cells that are still in doubt.

    Cleared cells and stones stay, and a tile keeps its letters, so only new cells can be in doubt.
    """
    seen = reading.position
    if (seen.width, len(seen.cells)) != (before.width, len(before.cells)):
        return seen, reading.doubtful
    sure = [place for place in before.places if place not in reading.doubtful]
    turns = turns_passed(before, seen, sure)
    mended: dict[int, Cell] = {}
    for place in reading.doubtful:
        old, new = before.cells[place], seen.cells[place]
        if isinstance(old, Mark):
            mended[place] = old
        elif isinstance(old, Tile) and isinstance(new, Tile) and old.worth(turns) > 0:
            mended[place] = new._replace(letters=old.letters, timer=old.worth(turns))
    return seen.with_cells(mended), [place for place in reading.doubtful if place not in mended]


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
    """The picture has the last word on the board. The score, bears and clock are carried on.

    Of the turns that fit it, a `likely` one is taken; those may be words with no tiles.
    `shown` says whether the player had been shown the first of them as the best word.
    """
    start, replaced = history, None
    check_follows(settled(history), seen)
    if history.now.asking is not None:
        if _same_cleared(history.now.position, seen) or history.now.did != "turn":
            history = with_letters(history, _letters(dict(history.now.asking), seen))
            if _same_cleared(history.now.position, seen):
                return _put_right(history, seen, "", joined=True)
        else:  # another word was played in its place, or more words after it
            history, replaced = history.until(len(history.steps) - 2), history.now
            likely = [Turn(replaced.word, ()), *likely]
    first = len(history.steps)
    if story := _best_story(history.now.position, seen, lexicon, likely):
        history, news = _told(history, story, likely[:1] if shown else [])
    else:
        history, news = _after_a_gap(history, seen, lexicon)
    history, news = _put_right(history, seen, news, joined=len(history.steps) > first)
    if len(history.steps) == first:
        return start, "The board has not changed."
    later = history.steps[first + 1 :]
    history = history.until(first).amended(replaced=replaced)
    return history.changed(steps=(*history.steps, *later)), news


def _same_cleared(ours: Position, seen: Position) -> bool:
    return all((x is Mark.CLEARED) == (y is Mark.CLEARED) for x, y in zip(ours.cells, seen.cells))


def _best_story(
    before: Position, seen: Position, lexicon: Lexicon, likely: Sequence[Turn]
) -> _Story | None:
    """The first that explains every cell with a real word; failing that, the plainest."""
    words = [turn.word for turn in likely]
    for turn in (turn for turn in likely if turn.tiles and (turn.actions or turn.summons)):
        if (story := _then(_Story((), before), turn, seen, lexicon)) and _fits(story, seen):
            return story
    plain = _then_a_word(_Story((), before), seen, lexicon, words)
    if plain and _fits(plain, seen):
        return plain
    for action in islice(_actions(before), MOST_USES):
        story = _then(_Story((), before), action, seen, lexicon)
        if story and (story := _then_a_word(story, seen, lexicon, words)) and _fits(story, seen):
            return story
    return plain


def _fits(story: _Story, seen: Position) -> bool:
    return story.word_known and not _differences(story.after, seen)


def _actions(position: Position) -> Iterator[Turn]:
    stones = [place for place, cell in enumerate(position.cells) if cell is Mark.STONE]
    for bear, action in position.actions.items():
        aims = permutations(stones if action.do == "break" else position.places, action.aims)
        yield from (action_alone(position, bear, places) for places in aims if action.ready)


def _then(story: _Story, turn: Turn, seen: Position, lexicon: Lexicon) -> _Story | None:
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
    return story._replace(turns=(*story.turns, (checked, letters)), after=checked.after(letters))


def _then_a_word(
    story: _Story, seen: Position, lexicon: Lexicon, likely: Sequence[str]
) -> _Story | None:
    """With the one word, if any, that clears what is seen cleared."""
    before = playable(story.after).folded(lexicon.key)
    gone = [at for at, x in enumerate(before.cells) if seen.cells[at] is Mark.CLEARED is not x]
    if not gone:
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
    """Any letter will do where the picture has no tile: the cell is then put right."""
    cells = (seen.cells[place] for place in places)
    return [
        NewTile(x.letters, x.timer, x.bonus) if isinstance(x, Tile) else NewTile("a") for x in cells
    ]


def _words_on(
    before: Position, tiles: Sequence[int], lexicon: Lexicon, likely: Sequence[str]
) -> list[str]:
    """A likely word on just these tiles; or else all the words on them, the most familiar first."""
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
    news: list[str] = []
    for number, (checked, letters) in enumerate(story.turns):
        turn = checked.turn
        history = with_turn(history, checked, () if turn.word else letters)
        if history.now.asking is not None:
            history = with_letters(history, letters)
        advised = any((x.word, {*x.tiles}) == (turn.word, {*turn.tiles}) for x in shown)
        history = history.amended(joined=number > 0, advised=advised)
        news += (f"You used bear {use.bear + 1}." for use in turn.actions)
        if turn.word:
            word = upper(turn.word) + ", or an anagram," * story.anagrams
            news.append(f"You played {word} for {worth(checked.position, turn.score)}.")
    if not story.score_sure:
        history = history.amended(guessed=True)
        news.append("So the score is a guess: confirm it, or put it right.")
    return history, " ".join(news)


def _put_right(history: History, seen: Position, news: str, joined: bool) -> tuple[History, str]:
    ours = history.now.position
    board = ours.with_cells(
        {at: _merged(cell, seen.cells[at], seen) for at, cell in enumerate(ours.cells)}
    )
    shows_dice = any(isinstance(cell, Dice) for cell in seen.cells)
    asking_dice = history.now.asking_dice and not shows_dice
    if wrong := _differences(ours, seen):
        at = map(seen.at, wrong[:MOST_NAMED])
        cells = ", ".join(f"{row + 1},{column + 1}" for row, column in at)
        news += f" Put right from the picture: {cells}{' and more' * (len(wrong) > MOST_NAMED)}."
    if joined and not wrong:
        history = history.amended(saved=saved_position(board), asking_dice=asking_dice)
    elif board != ours:
        changes = {"fixed": tuple(wrong), "joined": joined, "asking_dice": asking_dice}
        history = history.then("screenshot", board, **changes)
    return history, news.strip()


def _after_a_gap(history: History, seen: Position, lexicon: Lexicon) -> tuple[History, str]:
    """Several words were played between two screenshots."""
    before = position = history.now.position
    turns = words_in_gap(before, seen)
    words = _likely_words(before, seen, turns, lexicon)
    guess = sum(word_score(before.bears, word, before.game) for word in words)
    added = map(sum, zip(*(bear_points(before.bears, word, before.game) for word in words)))
    for _ in range(turns):
        position = advance(position, ())
    cells = {at: _merged(cell, seen.cells[at], seen) for at, cell in enumerate(position.cells)}
    history = history.then(
        "screenshot",
        position.with_cells(cells),
        score=history.now.score + guess,
        added=tuple(added),
        guessed=True,
    )
    news = (
        f"About {turns} words have gone by, so the score is a guess: confirm it, or put it right."
    )
    if not witnesses(before, seen):
        news += " No tile of the last board is left to go by. If this is another level, undo that."
    return history, news


def _likely_words(
    before: Position, seen: Position, turns: int, lexicon: Lexicon
) -> list[list[Tile]]:
    """The tiles that have gone, a list for each word, with the timers that they would have had.

    If all were open and spell so many words, those are the best such words. Otherwise the most
    urgent go first, and the tiles that we never saw get letters from the supply.
    """
    gone = [at for at, x in enumerate(before.cells) if seen.cells[at] is Mark.CLEARED is not x]
    known = [thawed(x) for at in gone if isinstance(x := before.cells[at], Tile)]
    known.sort(key=lambda tile: tile.timer)
    hidden = [at for at in gone if isinstance(before.cells[at], Hidden)]
    groups = []
    if known and not hidden:
        bears = tuple(bear.on_words for bear in before.bears)
        loose = Position(tuple(known), bears=bears, seconds=turns, seconds_per_word=1)
        asked = Options(must_clear=True, time_limit=GUESS_SECONDS, explain=False)
        groups = [turn.tiles for turn in answer(loose, lexicon, asked).turns]
    tiles, count = known, len(known) + len(hidden)
    if hidden:
        odds = before.letter_odds()
        drawn = random.Random(0).choices([*odds], [*odds.values()], k=len(hidden))
        tiles = [
            *known,
            *(before.new_tile(x, before.opening_timer(at)) for x, at in zip(drawn, hidden)),
        ]
    cuts = [count * turn // turns for turn in range(turns + 1)]
    groups = groups or [tuple(range(*ends)) for ends in pairwise(cuts)]
    return [
        [tiles[n]._replace(timer=max(tiles[n].worth(turn * (n < len(known))), 1)) for n in group]
        for turn, group in enumerate(groups)
        if group
    ]


def _merged(ours: Cell, seen: Cell, board: Position) -> Cell:
    """A picture does not show a frozen timer or a tile's bonus, nor what every hidden cell is."""
    if isinstance(ours, Tile) and isinstance(seen, Tile):
        return seen._replace(frozen=ours.frozen, bonus=seen.bonus or ours.bonus)
    if isinstance(ours, Hidden) and seen == Hidden():
        moved = isinstance(ours, Dice) and any(isinstance(cell, Dice) for cell in board.cells)
        return seen if moved else ours
    return seen


def _differences(ours: Position, seen: Position) -> list[int]:
    return [
        place
        for place, (mine, theirs) in enumerate(zip(ours.cells, seen.cells))
        if _merged(mine, theirs, seen) != mine
        and not (isinstance(mine, Hidden) and isinstance(theirs, Hidden))
    ]


def settled(history: History) -> Position:
    """The last board that is sure: a word that awaits its letters may not have been played."""
    unsure = history.now.asking is not None and history.now.did == "turn"
    return history.steps[-1 - unsure].position
