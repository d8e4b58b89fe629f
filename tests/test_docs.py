"""The manual's examples run, its links lead somewhere, and each reader can find their pages."""

import re
import runpy
import shutil
from typing import get_args

import pytest
import typer
from support import EXAMPLES, ROOT

import wordplan
from wordplan.core.lexicon.lexicon import Vocabulary
from wordplan.front.cli.commands import app

DOCS = ROOT / "docs"
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("models/*.md")])
PLAYERS_PAGES = sorted(DOCS.glob("players/*.md"))
PROGRAMS = {
    f"{page.relative_to(ROOT)}-{number}": code
    for page in PAGES
    for number, code in enumerate(re.findall(r"(?s)```python\n(.*?)```", page.read_text("utf-8")))
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_python_example_runs_and_prints(name, tmp_path, monkeypatch, capsys):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    exec(PROGRAMS[name], {"__name__": "__main__"})
    assert capsys.readouterr().out.strip()


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file_and_a_heading(page):
    broken = []
    for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_index_lists_every_page():
    index = (DOCS / "README.md").read_text("utf-8")
    pages = [page.relative_to(DOCS).as_posix() for page in DOCS.glob("*/*.md")]
    assert [page for page in pages if f"({page})" not in index] == []


def test_the_code_names_only_pages_that_exist():
    files = [x for top in ("src", "tools") for x in (ROOT / top).rglob("*.py")]
    named = {page for x in files for page in re.findall(r"docs/[\w/-]+\.md", x.read_text("utf-8"))}
    assert named
    assert [page for page in named if not (ROOT / page).exists()] == []


@pytest.mark.parametrize("page", PLAYERS_PAGES, ids=lambda page: page.name)
def test_a_players_page_has_none_of_our_technical_terms(page):
    terms = r"rollouts?|heats?|pric(?:e[sd]?|ing)|solvers?|CP-SAT|trie|kernel|referee|lexicon|JSON"
    assert re.findall(rf"(?i)\b(?:{terms})\b", page.read_text("utf-8")) == []


def test_every_players_page_has_a_picture():
    assert [x.name for x in PLAYERS_PAGES if "](../pictures/" not in x.read_text("utf-8")] == []


def test_the_labels_that_players_are_told_of_are_in_the_code():
    """A label is in italics, with a capital. The code fills in any number that it has."""
    files = [x for kind in ("*.js", "*.py") for x in (ROOT / "src").rglob(kind)]
    code = "".join(file.read_text("utf-8") for file in files)
    code += " ".join(get_args(Vocabulary)).title()
    text = "".join(page.read_text("utf-8") for page in PLAYERS_PAGES)
    labels = set(re.findall(r"(?<!\*)\*([A-Z][^*\d\n]*)[^*\n]*\*(?!\*)", text))
    assert len(labels) > 50
    assert sorted(label for label in labels if label not in code) == []


def test_each_picture_is_shown_with_a_description_and_can_be_made_again():
    described = r'!\[[^]]+\]\((.+?)\)|<img src="(.+?)"[^>]* alt="[^"]'
    shown = {
        (page.parent / (markdown or html)).resolve()
        for page in PAGES
        for markdown, html in re.findall(described, page.read_text("utf-8"))
    }
    assert shown == {file.resolve() for file in DOCS.rglob("*.png")}
    made = runpy.run_path(ROOT / "tools/manual_pictures.py")["PICTURES"]
    assert {file.stem for file in shown} == {*made, "sweep"}  # a command draws the sweep


def test_every_command_is_listed():
    listed = (DOCS / "reference/commands.md").read_text("utf-8")
    group = typer.main.get_command(app)
    names = group.list_commands(typer.Context(group))
    assert [name for name in names if not re.search(f"`wordplan {name}[ `]", listed)] == []


def test_the_changelog_begins_with_this_version():
    changelog = (ROOT / "CHANGELOG.md").read_text("utf-8")
    assert re.findall(r"(?m)^## (.*)", changelog)[0] == wordplan.__version__
