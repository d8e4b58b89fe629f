import ast
import doctest
import re
from importlib.metadata import version
from pathlib import Path

import wordplan


def test_the_packages_own_example():
    assert doctest.testmod(wordplan) == (0, 3)


def test_the_version_is_the_installed_one():
    assert wordplan.__version__ == version("wordplan")


def test_the_library_names_no_flag():
    """Only the commands and their views know how an option is typed."""
    for path in (root := Path(wordplan.__file__).parent).rglob("*.py"):
        if not re.search("cli|commands|terminal|views|sheets", str(path.relative_to(root))):
            tree = ast.parse(path.read_text("utf-8"))
            # A question's Setting is where its flags are declared.
            calls = (x for x in ast.walk(tree) if isinstance(x, ast.Call))
            settings = [x for x in calls if getattr(x.func, "id", "") == "Setting"]
            declared = {part for setting in settings for part in ast.walk(setting)}
            strings = [x.value for x in {*ast.walk(tree)} - declared if isinstance(x, ast.Constant)]
            assert not [s for s in strings if isinstance(s, str) and re.search(r"--[a-z]", s)], path
