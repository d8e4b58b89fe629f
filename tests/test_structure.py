"""Rules of the code's shape that the linters do not hold."""

import ast
import re
from collections import defaultdict
from graphlib import TopologicalSorter

import pytest
from support import ROOT

PACKAGE = ROOT / "src" / "wordplan"
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.pyi"))
}


def defined(statement):
    if isinstance(statement, ast.ClassDef):
        return statement.name
    target = getattr(statement, "targets", [getattr(statement, "target", None)])[0]
    return getattr(target, "id", "")


def test_each_types_name_has_one_home():
    homes = defaultdict(list)
    for module, tree in MODULES.items():
        for name in map(defined, tree.body):
            if re.match("[A-Z][a-z]", name):
                homes[name].append(module)
    assert {name: found for name, found in homes.items() if len(found) > 1} == {}


def test_no_two_modules_import_each_other_even_late():
    def imports(tree):
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                yield from (node.module, *(f"{node.module}.{one.name}" for one in node.names))

    graph = {module: MODULES.keys() & imports(tree) for module, tree in MODULES.items()}
    assert len([*TopologicalSorter(graph).static_order()]) == len(MODULES)


def test_a_functions_docstring_is_no_fragment():
    fragments = [
        f"{module}.{node.name}"
        for module, tree in MODULES.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.FunctionDef)
        and re.match(r"(By|None|With|For|Of|In)\b", ast.get_docstring(node) or "")
    ]
    assert fragments == []


@pytest.mark.parametrize(
    ("folder", "name"), [("letterboxed", "(?i)letter.?boxed"), ("strands", r"Strands|[._/]strands")]
)
def test_a_new_game_is_named_in_at_most_two_files_outside_its_folder(folder, name):
    sources = (
        x for x in PACKAGE.rglob("*") if x.suffix in (".py", ".js", ".css", ".html", ".cpp", ".hpp")
    )
    outside = (x for x in sources if folder not in x.relative_to(PACKAGE).parts)
    naming = [x.name for x in outside if re.search(name, x.read_text("utf-8"))]
    assert sorted(naming) == ["__init__.py", "games.js"]
