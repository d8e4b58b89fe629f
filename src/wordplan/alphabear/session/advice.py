"""The planner's answer for a game in progress, in a player's terms.

An *offer* is a move that can be played now. The board's *points* are what the game shows in play; a
*total* or a *worth* has the bears' percents in it, as the target has. A *rollout* is one
sampled game. *Loose* tiles have no board, and so no width.

Advice comes in *looks*. Each is one solve with a fixed amount of work, more than the last had, so
a slow processor gives the same advice, later.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import Literal, NamedTuple

import msgspec

from wordplan.alphabear.endgame.answer import annotated, in_familiar_words
from wordplan.alphabear.endgame.result import Choice, Options, Result, turn_json
from wordplan.alphabear.endgame.wording import name_chance, why_not_cleared
from wordplan.alphabear.midgame.answer import answer
from wordplan.alphabear.rules import Hidden, Mark, Position, Turn, Use
from wordplan.alphabear.rules.cells import Cell
from wordplan.alphabear.rules.referee import follow
from wordplan.alphabear.rules.scoring import percent, score_to_win, worth
from wordplan.alphabear.rules.wording import name_bear, name_powers, name_turn
from wordplan.alphabear.session.ending import area_if_over, gave_up, words_for_turn
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.moves import turn_from
from wordplan.alphabear.session.practice import planners_game
from wordplan.alphabear.session.saving import revision_of
from wordplan.alphabear.session.shapes import Advice, Offer, PlanStep, Tap, TurnShape
from wordplan.alphabear.session.turn_steps import bear_shares, judge, playable
from wordplan.alphabear.session.view import game_view
from wordplan.core.letters import upper
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.text import counted

OFFERED = 4  # how many moves the player is given to choose from
PROGRESS_SECONDS = 0.2  # between two reports on a long look
# The work of each look, in seconds on a usual computer. The last is taken only if it is asked for.
LOOKS = 0.2, 1.5, 6, 18


def to_plan(history: History) -> Position:
    """Give the position to ask the planner about.

    A guessed score says nothing sure about the target, so the plan is then for the most points.
    Loose tiles with more to come are laid on a board, on which each hides two more.
    """
    position = playable(history.position)
    if history.now.guessed:
        position = replace(position, target=None)
    if position.width is not None or not history.now.more_to_come or not position.cells:
        return position
    # The top row has the tiles with a gap after each, and two hidden cells lie below each tile.
    row = [cell for tile in position.cells for cell in (tile, Mark.VOID)]
    below: list[Cell] = [Mark.VOID if cell is Mark.VOID else Hidden() for cell in row]
    room: list[Cell] = [Mark.CLEARED] * len(row)  # for any tiles that a bear summons
    return replace(position, cells=(*row, *below, *below, *room), width=len(row), area_bonus=0)


class Adviser(NamedTuple):
    """Asks the planner about one state of a game, and puts its answer into words."""

    history: History
    lexicon: Lexicon
    earlier: Advice | None = None  # from the last look at this state

    @property
    def position(self) -> Position:
        """Give the position as it stands, with time on its clock for at least one more word."""
        return playable(self.history.now.position)

    def advice(self, options: Options, tell: Callable[[str], None] | None) -> Advice:
        """Advise the next move, or sum up a game that is over."""
        revision = revision_of(self.history)
        if (area := area_if_over(self.history, self.lexicon)) is not None:
            ending = Advice(revision, [], [], True, self._ending(area), [])
            return self._beside_the_planner(ending, options) if self.history.deal else ending
        adviser = self._replace(lexicon=words_for_turn(self.history, self.lexicon))
        return adviser._next_move(options, tell)

    def _next_move(self, options: Options, tell: Callable[[str], None] | None) -> Advice:
        """Take the next look, unless the options set a limit of their own."""
        planned, looks = to_plan(self.history), self.earlier.looks if self.earlier else 0
        if options.time_limit is None and options.rollouts is None and not options.optimal:
            options, looks = options.in_work(LOOKS[looks]), looks + 1
        elif options.time_limit is not None:  # so that no shorter look takes this one's place
            looks = max(sum(work <= options.time_limit for work in LOOKS), 1)
        progress = self._telling(tell) if tell else None
        options = replace(options, allow_stones=True, progress=progress)
        result = self._unless_no_better(planned, answer(planned, self.lexicon, options))
        advice = self._in_words(planned, result, options)
        if advice.offers or not planned.has_chance:
            advice.looks, advice.next_look = looks, _next_look(result, looks)
        return advice

    def _unless_no_better(self, planned: Position, result: Result) -> Result:
        """Keep the earlier plan unless the new one beats it: the player may have begun it."""
        if not (self.earlier and self.earlier.turns):
            return result
        plan = follow(planned, map(turn_from, self.earlier.turns), self.lexicon).finish()
        if plan.score < (result.score or 0):
            return result
        kept = replace(result, score=plan.score, turns=plan.turns, stones=plan.stones)
        return annotated(planned, self.lexicon, replace(kept, area_score=plan.area_score))

    def _in_words(self, planned: Position, result: Result, options: Options) -> Advice:
        """Offer the best moves and, once nothing is left to chance, the whole plan."""
        revision = revision_of(self.history)
        offers = self._offers(planned, result, options)
        if result.choices or not offers:
            return Advice(revision, offers, [], False, "", [])
        position, made = self.position, [0, *accumulate(turn.score for turn in result.turns)]
        plan = [*map(self._step, result.turns, made)]
        area = self._total(result.score or 0) - self._total(made[-1])
        told = why_not_cleared(position, result)  # tiles are lit only if the summary names them
        stuck = result.obstacle.tiles if result.obstacle and told else ()
        obstacle = [position.places[tile] for tile in stuck if tile < len(position.places)]
        proved = result.status == "optimal"
        summary = self._summary(result) + self._rarer_win(planned, result, options)
        turns = [*map(_shape_of, result.turns)]
        return Advice(
            revision, offers, plan, proved, summary, obstacle, area_worth=area, turns=turns
        )

    def _rarer_win(self, planned: Position, result: Result, options: Options) -> str:
        """Say so if the player's vocabulary misses the target, and rarer words reach it."""
        needed, every_word = score_to_win(planned), self.lexicon.unlimited
        if needed is None or needed <= (result.score or 0) or every_word is self.lexicon:
            return ""
        glance = replace(options.in_work(LOOKS[0]), optimal=False, progress=None)
        rarer = answer(planned, every_word, replace(glance, explain=False))
        if (rarer.score or 0) < needed:
            return ""
        words = ", ".join(name_turn(planned, turn) for turn in rarer.turns)
        return f" With rarer words it can be won: {words}."

    def _beside_the_planner(self, ending: Advice, options: Options) -> Advice:
        """Add to a practice game's ending what the planner makes of the same deal."""
        game = planners_game(self.history, self.lexicon, options)
        if not options.stopped:
            view = game_view("", game.amended(ended=True), self.lexicon)
            ending.planner_total, ending.planner_words = view.total, view.words
            ending.rare_words = view.rare_words
            ending.summary += f" On the same deal, the planner makes {view.total:,}."
        return ending

    def _telling(self, tell: Callable[[str], None]) -> Callable[[int | None, int], None]:
        """Make the planner's `progress` function, which passes on news every so often."""
        next_at = time.monotonic() + PROGRESS_SECONDS

        def progress(best: int | None, bound: int) -> None:
            nonlocal next_at
            if best is not None and time.monotonic() > next_at:
                next_at = time.monotonic() + PROGRESS_SECONDS
                tell(f"Best so far {self._total(best)}; at most {self._total(bound)}.")

        return progress

    def _offers(self, planned: Position, result: Result, options: Options) -> list[Offer]:
        """List an offer for each of the best words, and a common one if the first is rare."""
        by_word: dict[object, Offer] = {}
        for choice in result.choices:
            if len(by_word) < OFFERED and (key := choice.turn.word or choice.turn) not in by_word:
                by_word[key] = self._judged(choice)
        offers = [*by_word.values()] or [self._offer(turn) for turn in result.turns[:1]]
        if not offers or not offers[0].rare or options.stopped:
            return offers
        if familiar := result.familiar:
            common, best = self._judged(familiar), result.choices[0].expected
            cost = 0 if best is None or familiar.expected is None else best - familiar.expected
        elif other := in_familiar_words(planned, self.lexicon, options, result):
            common, cost = self._offer(other.turns[0]), (result.score or 0) - (other.score or 0)
        else:
            return offers
        if same := [offer for offer in offers if offer.word == common.word]:
            common = same[0]
        less = worth(planned, round(cost))
        lower = f", but ends {counted(less, 'point')} lower" if less > 0 else ""
        common.note = f"best common word{lower}"
        return offers if same else [*offers, common]

    def _step(self, turn: Turn, earlier: int = 0) -> PlanStep:
        """Describe a turn that follows so many `earlier` points of a plan."""
        rare = bool(turn.word) and self.lexicon.is_rare(turn.word)
        first = name_powers(self.position, turn)
        added = self._total(earlier + turn.score) - self._total(earlier)
        return PlanStep(upper(turn.word), turn.score, added, rare, first)

    def _offer(self, turn: Turn) -> Offer:
        """Describe a turn that can be played now, with the cells to tap."""
        position = self.position
        if position.width is None and self.history.now.more_to_come:
            turn = _on_loose_tiles(turn)
        added = enumerate(bear_shares(position, judge(position, turn, self.lexicon)))
        shares = (f"{name_bear(position.bears, n)} +{worth(position, x)}" for n, x in added if x)
        referee = follow(position, [turn] if turn.word else [], self.lexicon)
        width = position.width or 0
        return Offer(
            **msgspec.structs.asdict(self._step(turn)),
            turn=_shape_of(turn),
            aims=[row * width + column for use in turn.actions for row, column in use.at],
            taps=[Tap(referee.places[x], upper(referee.tiles[x].letters)) for x in turn.tiles],
            shares=", ".join(shares),
        )

    def _judged(self, choice: Choice) -> Offer:
        """Describe a move with the total and the chances that its rollouts gave."""
        offer, scale = self._offer(choice.turn), percent(self.position) / 100
        if choice.expected is None or not self.position.width:  # no board, so no end in sight
            return offer
        if not self.history.unscored:
            offer.expected = round((self.history.points + choice.expected) * scale)
        offer.error = None if choice.error is None else round(choice.error * scale, 1)
        offer.rollouts = choice.rollouts
        if choice.chances_known:
            offer.clear_chance = name_chance(choice.clear_chance, choice)
        if choice.chances_known and choice.win_chance is not None:
            offer.win_chance = name_chance(choice.win_chance, choice)
        return offer

    def _total(self, more: int) -> int:
        """Give the game's total, in the target's unit, after so many more points."""
        return worth(self.position, self.history.points + more)

    def _total_in_words(self, more: int) -> str:
        """Word the total after so many more points, and say if it rests on a guess."""
        points = counted(self._total(more), "point")
        if self.history.unscored:
            return f"{points} since the first board"
        return f"About {points}" if self.history.now.guessed else points

    def _against_target(self, more: int) -> str:
        """Say whether so many more points win, if the level has a target."""
        if (target := self.position.target) is None:
            return ""
        if self.history.now.guessed:
            verb = "Give" if self.history.unscored else "Confirm"
            return f" {verb} the score to see how that stands against the target."
        short = target - self._total(more)
        return f" That is {short} short of the target." if short > 0 else " That wins."

    def _ending(self, area: int) -> str:
        """Sum up a game that is over, in which the cleared area made these points."""
        for_area = self._total(area) - self._total(0)
        text = self._total_in_words(area)
        text += f", {for_area} of them for the rectangle" if area else ""
        stuck = bool(self.position.tiles) and not self.history.now.ended
        if gave_up(self.history, self.lexicon):
            return f"You gave up, at {text}."
        return f"{text}.{self._against_target(area)}{' No word is left.' if stuck else ''}"

    def _summary(self, result: Result) -> str:
        """Sum up a plan: its total, its stones, and how sure it is."""
        position, more, proved = self.position, result.score or 0, result.status == "optimal"
        fate = f"leaving {counted(len(result.stones), 'stone')}"
        text = f"{self._total_in_words(more)}{'' if self.history.unscored else ' in all'}, "
        text += fate if result.stones else "clearing every tile"
        if position.turns_left == len(result.turns) and result.stones:
            text += f", if there is time for only {counted(len(result.turns), 'more word')}"
        text += f".{self._against_target(more)}"
        if not proved and result.bound is not None:
            text += f" No plan can beat {self._total(result.bound)}."
        aiming = position.target is not None and not self.history.now.guessed
        if aiming and result.win_chance is None:
            text += " A better plan may yet win."
        if result.clearable is False and position.turns_left is None:
            without = " without offensive words" if result.leaves_out_offensive else ""
            text += f" The board cannot be cleared{without}.{why_not_cleared(position, result)}"
        elif result.clearable and result.stones and proved:
            text += " It could be cleared, for no more points."
        if (vocabulary := self.lexicon.vocabulary) != "all":
            text += f" Only {vocabulary} words were tried."
        if result.leaves_out_offensive and (proved or result.clearable is False):
            text += " Offensive words were not tried."
        return text


def _shape_of(turn: Turn) -> TurnShape:
    return msgspec.convert(turn_json(turn), TurnShape)


def _next_look(result: Result, looks: int) -> Literal["due", "optional"] | None:
    """Say whether a result calls for another look: one is due until it is proved or known."""
    known = result.choices and all(choice.chances_known for choice in result.choices)
    if known or result.status == "optimal" or result.out_of_memory or looks >= len(LOOKS):
        return None
    return "due" if looks < len(LOOKS) - 1 else "optional"


def _on_loose_tiles(turn: Turn) -> Turn:
    """Aim a turn's actions at the loose tiles, which `to_plan` laid out with a gap after each."""
    uses = (Use(bear, tuple((0, column // 2) for _, column in at)) for bear, at in turn.actions)
    return replace(turn, actions=tuple(uses))
