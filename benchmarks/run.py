"""Every benchmark, seeded, with a checksum of the answers that do not depend on timing.

    python benchmarks/run.py [SECTION...]

Run it on an idle machine.
"""

import argparse
import hashlib
import os
import platform
from functools import partial
from pathlib import Path

import bench_app
import bench_boggle
import bench_campaign
import bench_coach
import bench_endgames
import bench_games
import bench_grid_pictures
import bench_page
import bench_powers
import bench_puzzles
import bench_screenshots
import bench_stones

from wordplan.core.lexicon.sources import shipped


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", help="by default, all")
    parser.add_argument("--enable2k", default=shipped("words.txt"), help="the list for Boggle")
    parser.add_argument("--campaign", type=Path, help="a folder with levels.jsonl and bears.jsonl")
    parser.add_argument("--screenshots", type=Path, help="a folder of them, with boards.jsonl")
    parser.add_argument("--grids", type=Path, help="the same, for pictures of grid games")
    given = parser.parse_args()
    sections = {
        "textbook": bench_endgames.textbook,
        "proofs": bench_endgames.proofs,
        "stones": partial(bench_stones.stones, given.campaign),
        "tail": bench_endgames.tail,
        "limits": bench_endgames.limits,
        "engines": bench_endgames.engines,
        "formulas": bench_endgames.formulas,
        "startup": bench_endgames.startup,
        "constraints": bench_puzzles.constraints,
        "puzzles": bench_puzzles.puzzles,
        "puzzle-sizes": bench_puzzles.sizes,
        "scoring": partial(bench_boggle.scoring, given.enable2k),
        "annealing": partial(bench_boggle.annealing, given.enable2k),
        "best-boards": partial(bench_boggle.best_boards, given.enable2k),
        "large": bench_boggle.large,
        "swipes": bench_boggle.swipes,
        "games": bench_games.games,
        "chances": bench_games.chances,
        "target": bench_games.target,
        "bears": bench_games.bears,
        "coach": bench_coach.coach,
        "practice": bench_coach.practice,
        "powers": bench_powers.powers,
        "page": bench_page.page,
        "app": bench_app.app,
        "drawn-grids": bench_grid_pictures.drawn_grids,
        "looks": bench_screenshots.looks,
    }
    if given.screenshots:
        sections["screenshots"] = partial(bench_screenshots.screenshots, given.screenshots)
        sections["spoiled"] = partial(bench_screenshots.spoiled, given.screenshots)
        sections["lettering"] = partial(bench_grid_pictures.lettering, given.screenshots)
    if given.grids:
        sections["grids"] = partial(bench_grid_pictures.grids, given.grids)
    for name in ("coverage", "campaign", "actions") if given.campaign else ():
        sections[name] = partial(getattr(bench_campaign, name), given.campaign)
    if strangers := set(given.sections) - set(sections):
        parser.error(f"no section {strangers.pop()}; choose from {', '.join(sections)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in given.sections or sections:
        print(f"\n## {name}", flush=True)
        answers = repr(sections[name]())
        print(f"\nchecksum {hashlib.sha256(answers.encode()).hexdigest()[:12]}", flush=True)


if __name__ == "__main__":
    main()
