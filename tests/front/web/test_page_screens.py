"""Every screen fits the smallest phones, and passes axe-core's checks of accessibility.

A tour visits a game's screens, and yields a name at each. Set WORDPLAN_SHOTS to a folder to get a
picture of each screen there.
"""

import importlib
import os
from pathlib import Path

import pytest
from playwright.sync_api import expect
from tapping import TOO_WIDE

TESTS = Path(__file__).parents[2]
AXE = TESTS.parent / ".ci/page/node_modules/axe-core/axe.min.js"  # .ci/page/check installs it
TOURS = {
    f"{file.parent.name}.{name}": tour
    for file in sorted(TESTS.glob("*/tours.py"))
    for name, tour in vars(importlib.import_module(f"{file.parent.name}.tours")).items()
    if name.startswith("tour_")
}
PHONES = {"light": (320, 568), "dark": (360, 640)}
# A cell's name explains the numbers in its corners, so it need not repeat them as they are shown.
# Only contrast depends on the colours, and all else is hardest on the smaller, light phone.
VIOLATIONS = """async () => {
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    const only = dark ? { runOnly: ["color-contrast"] } : {};
    const selector = "[aria-label]:not(.cell)";
    axe.configure({ rules: [{ id: "label-content-name-mismatch", selector }] });
    const { violations } = await axe.run({ resultTypes: ["violations"], ...only });
    return violations.flatMap(({ id, nodes }) =>
        nodes.slice(0, 3).map(({ html, failureSummary }) => `${id} at ${html}: ${failureSummary}`));
}"""
# The header must be one line, with the game's whole name, and the foot's buttons in view.
OUT_OF_PLACE = """() => [
    ...[...document.querySelectorAll("header")].filter((x) => x.offsetHeight > 50),
    ...[...document.querySelectorAll("#game span")].filter((x) => x.scrollWidth > x.clientWidth),
    ...[...document.querySelectorAll(".dock > *, nav > *")].filter((x) => {
        const { left, right, bottom } = x.getBoundingClientRect();
        return left < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    }),
].map((x) => x.textContent)"""


@pytest.mark.parametrize("tour", TOURS)
def test_each_screen_fits_and_is_accessible(page, tour):
    faults = []
    for screen in TOURS[tour](page):
        expect(page.locator("#busy, #loading, .spinner.alone")).to_have_count(0)
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text("utf-8"))
        for scheme, (width, height) in PHONES.items():
            page.emulate_media(color_scheme=scheme)
            page.set_viewport_size({"width": width, "height": height})
            if folder := os.environ.get("WORDPLAN_SHOTS"):
                page.screenshot(path=Path(folder, f"{tour} {screen} {width}.png"))
            for check in TOO_WIDE, OUT_OF_PLACE, VIOLATIONS:
                faults += [f"{screen}, {scheme}: {x}" for x in page.evaluate(check)]
    assert not faults, "\n".join(faults)
