"""Make the manual's pictures from the screens that the browser tests' tours visit.

WORDPLAN_SHOTS=shots uv run pytest tests/front/web/test_page_screens.py -k server
uv run python tools/manual_pictures.py shots
"""

import argparse
from pathlib import Path

from PIL import Image, ImageOps

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
# Each picture has a tour, and the names of its stops that go side by side.
PICTURES = {
    "first-screen": ("front.tour_of_the_frame", ["home"]),
    "home": ("front.tour_of_the_frame", ["home", "in progress"]),
    "mine": ("front.tour_of_the_frame", ["mine"]),
    "alphabear": ("alphabear.tour_of_a_real_game", ["start", "advice"]),
    "alphabear-practice": ("alphabear.tour_of_practice", ["tip", "hints"]),
    "alphabear-review": ("alphabear.tour_of_a_plan_and_the_lists", ["review", "review's turn"]),
    "boggle": ("boggle.tour_of_a_table", ["running", "scores"]),
    "swipe-games": ("boggle.tour_of_the_phone_games", ["which game", "swipe"]),
    "squaredle": ("boggle.tour_of_the_phone_games", ["counts", "one word"]),
    "letterboxed": ("letterboxed.tour_of_a_box", ["hint", "chain"]),
    "strands": ("strands.tour_of_a_puzzle", ["hint", "answer"]),
}
PHONE_WIDTH = 320  # the tours' light screens
GAP = 16  # pixels between two screens


def side_by_side(files: list[Path]) -> Image.Image:
    """Frame some screens and put them in a row, in few enough colours to make a small file."""
    screens = [ImageOps.expand(Image.open(file).convert("RGB"), 1, "grey") for file in files]
    width, height = screens[0].size
    row = Image.new("RGB", ((width + GAP) * len(screens) - GAP, height), "white")
    for number, screen in enumerate(screens):
        row.paste(screen, ((width + GAP) * number, 0))
    return row.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shots", type=Path, help="the folder that WORDPLAN_SHOTS named")
    shots = parser.parse_args().shots
    for name, (tour, stops) in PICTURES.items():
        files = [shots / f"{tour} {stop} {PHONE_WIDTH}.png" for stop in stops]
        if missing := [file for file in files if not file.exists()]:
            parser.error(f"no tour has saved {missing[0]}")
        side_by_side(files).save(FOLDER / f"{name}.png", optimize=True)


if __name__ == "__main__":
    main()
