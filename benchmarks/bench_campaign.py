"""Play Alphabear 2's own levels and bears, which are not shipped: --campaign names their folder.

Each section returns the answers for its checksum.
"""

import json
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from measure import header, row

from wordplan import load_lexicon
from wordplan.alphabear.midgame.levels import Level, level_from_json
from wordplan.alphabear.midgame.series import Summary
from wordplan.alphabear.midgame.simulator import Outcome
from wordplan.alphabear.rules.bear_lists import parse_bears
from wordplan.core.estimates import margin
from wordplan.core.lexicon.lexicon import Lexicon
from wordplan.core.workers import Workers
from wordplan.game import Series

SEED, SECONDS = 1226, 0.05  # nothing was fitted or tuned on this seed
DEALS = 2
# One of each action, as strong as the game's middling bears.
ACTIONS = [
    *("add 2 row, wait 3", "double cross, wait 5", "stop cross", "score row, wait 5", "swap"),
    *("copy", "break", "reveal", "summon ing", "summon zzz +7", "reroll cross, 2 uses"),
]


def _read(folder: Path, name: str) -> list[dict]:
    return [json.loads(line) for line in (folder / f"{name}.jsonl").read_text("utf-8").splitlines()]


def _play(lexicon: Lexicon, job: tuple[Level, str, int]) -> Outcome:
    level, player, deal = job
    return Series(level, lexicon, player, SEED, time_limit=SECONDS).play(
        ((), range(deal, deal + 1))
    )[0]


def _games(levels: list[Level], player: str = "ours", deals: int = 1) -> Summary:
    """Play each level on so many deals. The referee judges every turn, so each game was legal."""
    jobs = [(level, player, deal) for deal, level in enumerate(levels * deals)]
    return Summary(tuple(Workers().map(_play, load_lexicon(), jobs)))


def _plain(folder: Path) -> tuple[list[Level], list[int]]:
    plain = [
        x for x in _read(folder, "levels") if not {"seconds", "bears", "supply"} & x["level"].keys()
    ]
    return [level_from_json(x["level"]) for x in plain], [x["base_score"] for x in plain]


def coverage(folder: Path) -> list[int]:
    levels = [level_from_json(entry["level"]) for entry in _read(folder, "levels")]
    bears = parse_bears(_read(folder, "bears"))
    teams = [level.with_bears((bear,)) for level, bear in zip(levels[::-1], bears)]
    header("Played to the end", "Games", "Words", "Actions used")
    for name, given in ("levels", levels), ("bears, each on a level", teams):
        outcomes = _games(given).outcomes
        row(
            name,
            f"{len(outcomes)} of {len(given)}",
            sum(len(one.words) for one in outcomes),
            sum(one.actions for one in outcomes),
        )
    return [len(levels), len(bears)]


def campaign(folder: Path) -> list[int]:
    levels, bases = _plain(folder)
    aimed = [
        replace(x, position=replace(x.position, target=base)) for x, base in zip(levels, bases)
    ]
    header(
        f"{len(levels)} levels, {DEALS} deals each", "Share of `base_score`", "Reach it", "Cleared"
    )
    played = {
        "urgent-first": _games(levels, "urgent", DEALS),
        "ours": _games(levels, deals=DEALS),
        "ours, with `base_score` as the target": _games(aimed, deals=DEALS),
    }
    for name, summary in played.items():
        shares = [score / base for score, base in zip(summary.scores, bases * DEALS)]
        reached = f"{fmean(share >= 1 for share in shares):.1%}"
        row(name, f"{fmean(shares):.3f} ± {margin(shares):.3f}", reached, f"{summary.cleared:.1%}")
    return played["urgent-first"].scores


def actions(folder: Path) -> list[int]:
    levels = _plain(folder)[0]
    never = _games(levels)
    header("Action", "Points over never using it", "Cleared", "Used in")
    row("none", "", f"{never.cleared:.0%}", "")
    for action in ACTIONS:
        played = _games([level.with_bears(parse_bears([action])) for level in levels])
        used = f"{fmean(one.actions > 0 for one in played.outcomes):.0%}"
        row(
            f"`{action}`",
            "{:+.1f} ± {:.1f}".format(*played.lead_over(never)),
            f"{played.cleared:.0%}",
            used,
        )
    return [len(levels)]
