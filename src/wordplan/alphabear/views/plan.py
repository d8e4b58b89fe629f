"""The answer of `wordplan alphabear` in a terminal: a plan, or advice on the next word.

A `Result` has `plans` when nothing is left to chance, and otherwise `choices`, which are moves with
the scores expected of them. A plan *clears* if it plays every tile, and a tile that it loses is a
*stone*. A heading that starts with > is right-aligned.
"""

from collections.abc import Sequence

from wordplan.alphabear.endgame.constraints import Constraints
from wordplan.alphabear.endgame.result import Choice, Options, Result
from wordplan.alphabear.endgame.wording import MOST_NAMED, name_chance, why_not_cleared
from wordplan.alphabear.rules import Plan, Position
from wordplan.alphabear.rules.notation import format_cell
from wordplan.alphabear.rules.referee import Referee
from wordplan.alphabear.rules.scoring import percent, score_to_win
from wordplan.alphabear.rules.spelling import any_word, spell
from wordplan.alphabear.rules.wording import (
    RARE,
    advise_turn,
    bears_share,
    familiar_line,
    how_to_tap,
    name_turn,
    why_over,
)
from wordplan.alphabear.views.diagram import legend, move_diagram, plan_diagram
from wordplan.alphabear.views.drawing import draw
from wordplan.core.letters import upper
from wordplan.core.lexicon import Lexicon
from wordplan.core.terminal.text import print_table, say
from wordplan.core.text import counted

UNKNOWN_POINTS = "The points so far are not known, so this plays for points and not for the target."


def show_result(position: Position, result: Result, lexicon: Lexicon, options: Options) -> None:
    """Print the board, what is proved about it, and the plans or the advice."""
    if result.choices:
        draw(diagram := move_diagram(position, result.turns[0], lexicon))
    else:
        draw(diagram := plan_diagram(position, result.turns, lexicon, result.plans[:1]))
    say(f"  ({key})\n" if (key := legend(diagram)) else "")
    if result.status == "estimate":
        _show_advice(position, result, lexicon)
        return
    if options.constraints:
        say(f"Among the plans {options.constraints}:")
    without = " without offensive words" if result.leaves_out_offensive else ""
    if result.status == "infeasible" and not options.must_clear:
        say(f"There is no such plan.{_why_none(position, options.constraints, lexicon)}")
    elif result.clearable is False and options.constraints:
        say(f"No such plan clears{without}.{_why_none(position, options.constraints, lexicon)}")
    elif result.clearable is False:
        say(f"This position cannot be cleared{without}.{why_not_cleared(position, result)}")
    elif result.clearable is None:
        say("No plan that clears every tile was found, though one may exist.")
    if result.plans:
        say(_headline(position, result, options))
        _show_standing(position, result)
    if result.counted:
        say(_count_line(result))
    if result.doubtful:
        say("The screenshot is in doubt: compare this board with the game before you play.")
    for number, plan in enumerate(result.plans, 1):
        say(f"\nPlan {number}: {counted(plan.score, 'point')}" if options.top > 1 else "")
        _show_plan(position, plan, lexicon, result.anagrams[number - 1] if result.anagrams else ())


def _why_none(position: Position, constraints: Constraints, lexicon: Lexicon) -> str:
    """Write a sentence, after a space, on a required word that cannot be played; or nothing."""
    tiles = position.folded(lexicon.key).tiles
    for word in constraints.folded(lexicon.key).require:
        if not constraints.allow([word]):
            return f" {upper(word)} is too short."
        if not (spell(word, tiles, range(len(tiles))) or position.actions or position.has_summons):
            return f" The tiles cannot spell {upper(word)}."
    return ""


def _count_line(result: Result) -> str:
    """Word the answer to --count."""
    if result.count is None:
        return "Counting the sequences of words that clear would take too much time or memory."
    aside = ", offensive words aside" if result.leaves_out_offensive else ""
    return f"Sequences of words that clear{aside}: {result.count:,}."


def _headline(position: Position, result: Result, options: Options) -> str:
    """Word the best plan's score, and either that it is proved or why it is not."""
    best = result.plans[0]
    fate = "clearing every tile" if best.clears else f"leaving {counted(len(best.stones), 'stone')}"
    summary = f"{counted(best.score, 'point')}, {fate}"
    rivals = "clearing plan" if best.clears and not options.allow_stones else "plan"
    unless = ", offensive words aside" if result.leaves_out_offensive else ""
    if result.status == "optimal":
        return f"Best plan: {summary}. Proved optimal: no {rivals} scores more{unless}."
    if result.bound is None:
        return f"Best plan found: {summary}."
    if options.engine in ("greedy", "backtrack"):
        advice = f"The {options.engine} engine does not prove its plans."
    elif options.engine == "sat" and any(bear.summons for bear in position.bears):
        advice = "Only some timings of the summons were tried."
    elif position.game == "alphabear1" and options.optimal:
        advice = "Under Alphabear 1's scoring, not every plan with stones can be ruled out."
    elif result.out_of_memory:
        advice = f"A proof would take more than {options.memory_mb} MB of memory."
    elif options.optimal:
        advice = "The proof was not finished."
    else:
        advice = "Add --optimal to settle it."
    return f"Best plan found: {summary}. No {rivals} can beat {result.bound:,}{unless}. {advice}"


def _show_standing(position: Position, result: Result) -> None:
    """Print the final score against the target, and what clearing or not clearing would make."""
    if not position.points_known and position.target is not None:
        say(UNKNOWN_POINTS)
    if (final := result.final_score) is not None and position.target is None:
        say(f"Final score: {final:,}.")
    elif final is not None and (target := position.target) is not None:
        how = f"{target - final:,} short of" if target > final else "which reaches"
        hope = ", though a better plan may reach it" if result.win_chance is None else ""
        say(f"Final score: {final:,}, {how} the target of {target:,}{hope}.")
    if (score := result.with_stones) is not None:
        gain = f"Leaving stones makes {score:,}, which is {score - (result.score or 0):,} more"
        say(f"{gain}: add --allow-stones for that plan.")
    if result.best_clearing is not None:
        clearing = f"the best plan found that clears makes only {result.best_clearing:,}"
        say(f"It leaves stones to reach the target: {clearing}.")


def _show_plan(
    position: Position, plan: Plan, lexicon: Lexicon, anagrams: Sequence[Sequence[str]]
) -> None:
    """Print a plan as a table, with a row for each turn and one for the rectangle."""
    referee = Referee(position, lexicon)
    rows: list[list[object]] = []
    for number, turn in enumerate(plan.turns, 1):
        referee.play(turn)
        tiles = " ".join(format_cell(referee.tile(index, turns_ago=1)) for index in turn.tiles)
        share = bears_share(referee, turn)
        rows.append([number, name_turn(position, turn, lexicon), turn.score, tiles, share])
    tiles_heading = "Tiles, in order, with their timers on that turn"
    columns = [">Turn", "Word", ">Points", tiles_heading, "Bears"]
    if any(anagrams):
        columns[3:] = "Tiles", "Bears", "Or"
        for row, others in zip(rows, anagrams):
            row.append(" ".join(map(upper, others)))
    if (box := plan.rectangle).area and plan.area_score:
        shape = f"{box.bottom - box.top} x {box.right - box.left} cleared cells"
        if position.game == "alphabear1":
            rows.append(["", "rectangles", plan.area_score, f"the largest is {shape}"])
        else:
            rows.append(["", "rectangle", plan.area_score, shape])
    if not plan.turns and referee.out_of_time():
        say(f"The game is over: {why_over(position)}.")
    elif not plan.turns:
        spellable = any_word(lexicon, referee.open_tiles().values())
        say("No word is played." if spellable else "No word can be spelled.")
    if rows:
        print_table(columns, rows)


def _show_advice(position: Position, result: Result, lexicon: Lexicon) -> None:
    """Print the move to play while something is left to chance, and the runners-up."""
    if not result.choices:
        say(f"The game ends here, with {result.score} more points: {why_over(position)}.")
        return
    turn = result.turns[0]
    cause = "Hidden cells make" if position.has_hidden else "The reroll makes"
    figures = f"{cause} these figures estimates."
    if all(choice.exact for choice in result.choices):
        figures = "These figures are worked out over every letter that can come."
    then = "" if turn.word else ", then look again"
    say(f"{advise_turn(position, turn)}{then}. {figures}")
    say(f"{how_to_tap(position, turn, lexicon)}\n" if turn.word else "")
    _show_choices(position, result.choices, lexicon)
    if not position.points_known and position.target is not None:
        say(UNKNOWN_POINTS)
    if other := result.familiar:
        best = result.choices[0].expected
        say(familiar_line(position, other.turn, best and other.expected and best - other.expected))
    elif result.rare:
        say(f"{RARE} is a rare word.")


def show_familiar_plan(position: Position, result: Result, familiar: Result | None) -> None:
    """Print, if a plan has rare words, the best plan that was found in common ones."""
    if not result.plans or not result.rare:
        return
    say(f"\n{RARE} is a rare word.", end="" if familiar else "\n")
    if familiar:
        words = ", ".join(name_turn(position, turn) for turn in familiar.turns[:MOST_NAMED])
        more = ", ..." if len(familiar.turns) > MOST_NAMED else ""
        stones = f", leaving {counted(len(familiar.stones), 'stone')}" if familiar.stones else ""
        gap = (familiar.score or 0) - (result.score or 0)
        say(f" In common words: {words}{more}, for {familiar.score:,} ({gap:+}){stones}.")


def _show_choices(position: Position, choices: Sequence[Choice], lexicon: Lexicon) -> None:
    """Print the moves that were tried as a table, with the final score expected of each."""
    scale, so_far = percent(position) / 100, position.points
    rows = [
        (
            number,
            name_turn(position, choice.turn, lexicon),
            choice.turn.score if choice.turn.word else "",
            "?" if choice.expected is None else f"{(so_far + choice.expected) * scale:.0f}",
            "?" if choice.error is None else f"{choice.error * scale:.1f}",
            name_chance(choice.clear_chance, choice),
            "" if score_to_win(position) is None else name_chance(choice.win_chance, choice),
            choice.rollouts or "",
        )
        for number, choice in enumerate(choices, 1)
    ]
    expected = ">Expected total" if position.points_known else ">Expected from here"
    columns = [">", "Word", ">Points", expected, ">±", ">Clears", ">Wins", ">Games tried"]
    print_table(columns, rows)
    if score_to_win(position) is not None:
        say(f"Wins is the chance of reaching the target of {position.target:,}.")
    if any("?" in row[3:] for row in rows):
        say("A ? had too few games played out; a longer --time-limit would give its figure.")
