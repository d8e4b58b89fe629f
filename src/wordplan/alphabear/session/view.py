"""Where a game stands, as plain data.

A game's *history* is a list of *steps*, each of which is one thing that the player did. The board's
*points* are what the game shows in play; a *total* or a *worth* has the bears' percents in it.
`area` is the points for the cleared rectangle, which is None until the game is over. shapes.py
describes each field.
"""

from collections.abc import Sequence
from dataclasses import replace

from wordplan.alphabear.rules import Bear, Hidden, Ice, Position, Tile, format_bear
from wordplan.alphabear.rules.cells import SKULL, STAR, Cell, Special, kind_of
from wordplan.alphabear.rules.explanations import CELLS
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.position import UsualTimer
from wordplan.alphabear.rules.scoring import added_worth, percent, scoring_rectangles, worth
from wordplan.alphabear.rules.turns import die_places, summoners
from wordplan.alphabear.session.ending import area_if_over, gave_up, out_of_words
from wordplan.alphabear.session.history import Deal, History, Step
from wordplan.alphabear.session.saving import revision_of
from wordplan.alphabear.session.shapes import (
    BearView,
    CellView,
    Ending,
    GameLine,
    GameView,
    PracticeView,
    RosterBear,
    Settings,
)
from wordplan.alphabear.session.team import as_used, points_by_bear, team_of
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon

LISTED_WORDS, LISTED_LETTERS = 3, 10  # the list of games shows so many, to tell games apart
DRAWN_APART: dict[Cell, str] = {STAR: "star", SKULL: "skull"}  # to the rules, just hidden cells


def game_view(
    name: str, history: History, lexicon: Lexicon, roster: Sequence[Bear] = ()
) -> GameView:
    """Describe a game. `roster` has the player's bears, to compare with those of the game."""
    now, position, area = history.now, history.now.position, area_if_over(history, lexicon)
    points, undone = history.points + (area or 0), history.last_deed()
    settings, stuck = settings_of(position), area is None and out_of_words(history, lexicon)
    settings.game, settings.vocabulary, settings.points = position.game, history.vocabulary, points
    return GameView(
        id=name,
        revision=revision_of(history),
        cells=[*map(cell_view, position.cells)],
        width=position.width,
        total=worth(position, points),
        points=points,
        final_points=worth(position, points),
        percent=percent(position),
        guessed=now.guessed,
        over=area is not None,
        target=position.target,
        turns_left=position.turns_left,
        bears=_bear_views(history, () if area is not None or history.deal else roster),
        words=_words(history),
        can_undo=bool(undone),
        undo=name_deed(undone) if undone else None,
        asking=None if now.asking is None else [place for place, _ in now.asking],
        asking_dice=now.asking_dice and area is None,
        settings=settings,
        notes=_notes(history, stuck) if area is None else [],
        hints=history.hints,
        practice=_practice_view(history.deal, history.steps[0].position) if history.deal else None,
        unscored=history.unscored,
        out_of_words=stuck,
        die_places=die_places(position) if now.asking_dice else [],
        rectangles=scoring_rectangles(position),
        area_worth=added_worth(history.position, area or 0),
        rare_words=[upper(step.word) for step in history.played if lexicon.is_rare(step.word)],
        ending=_ending(history, lexicon, area),
    )


def _ending(history: History, lexicon: Lexicon, area: int | None) -> Ending:
    """Say how a game ended. It is won or lost only against a target, on a score that is sure."""
    position = history.now.position
    if area is not None and gave_up(history, lexicon):
        return "gave up"
    if area is None or position.target is None or history.now.guessed:
        return None
    return "won" if worth(position, history.points + area) >= position.target else "lost"


def _practice_view(deal: Deal, first: Position) -> PracticeView:
    """Say how to deal a practice game again. The level's own bears are not the player's to give."""
    settings = settings_of(replace(first, bears=first.bears[deal.own_bears :]))
    return PracticeView(deal.level, deal.seed, settings)


def game_line(name: str, changed: float, history: History, lexicon: Lexicon) -> GameLine:
    """Sum up a game for the list of games."""
    first, words, area = history.steps[0].position, _words(history), area_if_over(history, lexicon)
    points = history.points + (area or 0)
    return GameLine(
        id=name,
        changed=changed,
        title=", ".join(words[:LISTED_WORDS]) or "No word yet",
        points=points,
        total=worth(history.now.position, points),
        words=len(words),
        over=area is not None,
        size=f"{len(first.cells) // first.width}x{first.width}" if first.width else "",
        letters=_first_letters(history),
        practice=history.deal is not None,
        unscored=history.unscored,
        ending=_ending(history, lexicon, area),
        replay=history.deal is not None and not history.deal.level,
    )


def name_game(history: History) -> str:
    """Name a game as the list of games does: by its first words, or else by its first letters."""
    return ", ".join(_words(history)[:LISTED_WORDS]) or f"Letters {_first_letters(history)}"


def _first_letters(history: History) -> str:
    """Give the letters of the first few tiles that the game began with."""
    return upper("".join(x.letters for x in history.steps[0].position.tiles[:LISTED_LETTERS]))


def _words(history: History) -> list[str]:
    """List the words that were played, in capitals."""
    return [upper(step.word) for step in history.played]


def _notes(history: History, stuck: bool) -> list[str]:
    """List what the player should know. They are `stuck` if their vocabulary has no word left."""
    position, notes = history.now.position, []
    if stuck:
        vocabulary = history.vocabulary
        usual = "word that we suggest" if vocabulary == "all" else f"{vocabulary} word"
        notes.append(f"No {usual} is left, but the game takes others. Play one, or end the game.")
    if history.deal:
        return notes
    if len(history.steps) == 1 and any(bear.places for bear in position.bears):
        notes.append("Mark each hidden cell where a bear has placed something.")
    if position.turns_left == 0:
        notes.append(
            f"At {position.seconds_per_word} seconds a word, time would be up. If it is not, play "
            "on, or set the seconds left. If it is, end the game."
        )
    return notes


def _bear_views(history: History, roster: Sequence[Bear]) -> list[BearView]:
    """Describe each bear of the team, with its form in the roster if that has changed since."""
    position, points, views = history.now.position, points_by_bear(history), []
    for number, bear in enumerate(team_of(history)):
        aims, added = 0 if number in summoners(position) else None, points.get(bear.id, 0)
        if (action := position.actions.get(number)) and action.ready:
            aims = action.aims
        power = format_bear(bear, named=False)
        view = BearView(bear.name, power, added, worth(position, added), aims, bear.id)
        for own in roster:
            if own.id == bear.id and format_bear(as_used(history, own)) != format_bear(bear):
                view.newer = RosterBear(own.name, format_bear(own, named=False))
        views.append(view)
    return views


def settings_of(position: Position) -> Settings:
    """Give those of a position's settings that are not at their defaults."""
    return Settings(
        game=None if position.game == Position.game else position.game,
        target=position.target,
        seconds=None if position.seconds is None else max(position.seconds, 0),
        new_timer=None if isinstance(position.new_timer, UsualTimer) else position.new_timer,
        points=position.points or None,
        bears=[format_bear(bear) for bear in position.bears],
        area_bonus=None if position.area_bonus == Position.area_bonus else position.area_bonus,
    )


def name_deed(steps: Sequence[Step]) -> str:
    """Name one thing that the player did, in words that can follow "Took back"."""
    step = next((step for step in steps if step.word), steps[0])
    marked = upper(step.word_was.word) if step.word_was else ""
    if step.word:
        return upper(step.word) + (", and its place among your own words" if marked else "")
    return {
        "turn": "the use of a bear",
        "fix": "the correction of a cell",
        "letters": "the new letters",
        "screenshot": "the screenshot",
        "score": "the correction of the score",
        "dice": "the move of the dice",
        "settings": "the change of settings",
        "reject": f"striking out {marked}",
        "forgive": f"bringing back {marked}",
        "end": "ending the game",
    }.get(step.did, "the correction")


def describe_cell(cell: Cell) -> str:
    """Put a cell into words, such as "stone" or "tile C with a timer of 1"."""
    view = cell_view(cell)
    timer = view.timer and f"with a {'stopped ' * view.frozen}timer of {view.timer}"
    bonus = view.bonus and f"and a bonus of {view.bonus}"
    return " ".join(
        part for part in (CELLS[view.kind].name.lower(), view.letters, timer, bonus) if part
    )


def cell_view(cell: Cell) -> CellView:
    """Describe a cell for a front end to draw. A timer that goes without saying is left out."""
    text, kind = format_cell(cell), DRAWN_APART.get(cell) or kind_of(cell)
    if isinstance(cell, Tile):
        iced = isinstance(cell, Ice)
        return CellView(text, kind, upper(cell.letters), cell.timer, cell.frozen, cell.bonus, iced)
    numbered = cell.numbered if isinstance(cell, Special) else kind == "hidden"
    return CellView(text, kind, timer=cell.timer if isinstance(cell, Hidden) and numbered else None)
