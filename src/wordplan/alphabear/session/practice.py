"""A game that we deal. Its hidden letters follow from a seed, and no position holds them.

A *deal* is that seed, with what else is needed to deal the same game again. A game's *history* is a
list of *steps*, each of which is one thing that the player did. A *rollout* is one sampled game, by
which the planner judges a move.
"""

import random
import secrets
from dataclasses import replace

from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.midgame.levels import Level, check_open
from wordplan.alphabear.midgame.practice_levels import KINDS, practice_level, with_usual_target
from wordplan.alphabear.midgame.simulator import CheckedTurn, dealt_after
from wordplan.alphabear.rules import Hidden, Mark, Tile
from wordplan.alphabear.session.corrections import true_positions
from wordplan.alphabear.session.history import Deal, History
from wordplan.alphabear.session.setup import Setup
from wordplan.alphabear.session.starting import new_history, read_level
from wordplan.alphabear.session.team import team_of
from wordplan.alphabear.session.turn_steps import judge, with_turn
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.lexicon.personal import WordChoice

NEW_SEEDS = 1_000_000  # a new seed is below this, so that it is short enough to tell a friend
PLANNER_ROLLOUTS = 80  # for each move. A count and not a time, so that its game repeats
PLANNER_WORK = 1.0  # seconds on a usual computer, for each move once nothing is left to chance


def new_seed() -> int:
    """Draw a seed for a new practice game."""
    return secrets.randbelow(NEW_SEEDS)


def dealt(text: str, seed: int, setup: Setup, choice: WordChoice) -> History:
    """Begin a practice game on a kind of level, such as "easy", or on one typed out."""
    if (name := text.strip().lower()) in KINDS:
        level = setup.applied_to_level(practice_level(name, seed))
        level = with_usual_target(level, name) if setup.target is None else level
    else:
        level, name = read_level(text, setup), text.strip()
    deal = Deal(seed, name, own_bears=len(level.position.bears) - len(setup.bears))
    return dealt_level(level, seed, choice).changed(deal=deal)


def dealt_level(level: Level, seed: int, choice: WordChoice) -> History:
    """Begin a practice game on a level that has been read already."""
    start = replace(check_open(level).start(level.deal(seed), seed), points_known=True)
    return new_history(start, choice, more_to_come=False).changed(deal=Deal(seed), hints=True)


def replayed(history: History, step: int, seed: int) -> History:
    """Begin a practice game from one step of any game. Cells opened later keep their letters."""
    positions = true_positions(history)
    start = history.until(step).amended(positions[step]).position
    start = replace(start, bears=team_of(history.until(step)))
    if history.until(step).now.guessed:  # a replay could only guess at its win
        start = replace(start, target=None)
    letters = dict(history.deal.letters) if history.deal else {}
    for later in reversed(positions[step:]):
        for place, tile in zip(later.places, later.tiles):
            if start.width and isinstance(start.cells[place], Hidden):
                letters[place] = tile.letters
    deal = Deal(history.deal.seed if history.deal else seed, "", tuple(sorted(letters.items())))
    fresh = new_history(start, history.choice, more_to_come=False)
    return fresh.changed(struck=history.struck, deal=deal, hints=True)


def with_dealt_turn(history: History, checked: CheckedTurn) -> History:
    """Record a turn, and deal its letters and dice. Undoing it does not change its luck."""
    assert history.deal
    seed, first = history.deal.seed, history.steps[0].position
    letters = dict(enumerate(Level(first).deal(seed))) | dict(history.deal.letters)
    # The luck is seeded by how far the game has come, so the same turn always gets the same.
    cleared = checked.position.cells.count(Mark.CLEARED)
    uses = sum(action.uses for action in checked.position.actions.values())
    luck = random.Random(f"luck {seed} {cleared} {uses}")
    after = dealt_after(checked, letters.__getitem__, luck)
    new = [(x.letters, None) for at in checked.opens if isinstance(x := after.cells[at], Tile)]
    history = with_turn(history, checked, new)
    return history.amended(after, asking=None, asking_dice=False, ended=after.turns_left == 0)


def planners_game(history: History, lexicon: Lexicon, options: Options) -> History:
    """Play the same deal by the advice, which sees no hidden letter either."""
    game, limits = history.until(0), Options(stop=options.stop, memory_mb=options.memory_mb)
    asked = replace(limits, allow_stones=True, explain=False).in_work(PLANNER_WORK)
    by_chance = replace(asked, time_limit=None, rollouts=PLANNER_ROLLOUTS)
    while not (game.now.ended or options.stopped):
        position = game.position
        look = by_chance if position.has_chance else asked
        if not (turns := answer(position, lexicon, look).turns):
            break
        game = with_dealt_turn(game, judge(position, turns[0], lexicon))
    return game
