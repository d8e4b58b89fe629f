import doctest
import importlib
from importlib.metadata import version

import pytest

import wordplan


@pytest.mark.parametrize("name", ["", ".alphabear", ".boggle", ".game", ".lexicon", ".research"])
def test_everything_public_exists(name):
    module = importlib.import_module(f"wordplan{name}")
    assert all(callable(getattr(module, public)) for public in module.__all__)


def test_the_packages_own_example():
    assert doctest.testmod(wordplan) == (0, 3)


def test_the_version_is_the_installed_one():
    assert wordplan.__version__ == version("wordplan")
