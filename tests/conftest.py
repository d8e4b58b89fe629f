import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

from wordplan import load_lexicon
from wordplan.core.lexicon.sources import shipped

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # the games come from a seed, which does not shrink
    max_examples=int(os.environ.get("WORDPLAN_EXAMPLES", "30")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory):
    os.environ["WORDPLAN_CACHE_DIR"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def _own_config(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDPLAN_CONFIG_DIR", str(tmp_path / "config"))


@pytest.fixture(scope="session")
def default_list(_own_cache):
    return load_lexicon()


@pytest.fixture(scope="session")
def english_file(tmp_path_factory):
    """The list that the answers in cases/ hold for: ours, less cases/added-words.txt."""
    added = set(Path(__file__).with_name("cases").joinpath("added-words.txt").read_text().split())
    words = (word for word in shipped("words.txt").read_text().split() if word not in added)
    (path := tmp_path_factory.mktemp("english") / "english.txt").write_text("\n".join(words))
    return path


@pytest.fixture(scope="session")
def english(_own_cache, english_file):
    """Like any list given by its path, it holds no word back."""
    return load_lexicon(english_file)


@pytest.fixture(params=["kernel", "python"])
def either_path(request, monkeypatch):
    """Runs a test with the compiled kernel, and again on the slow path."""
    if request.param == "python":
        monkeypatch.setenv("WORDPLAN_NO_KERNEL", "1")


@pytest.fixture
def cli(tmp_path, monkeypatch, capsys):
    """Runs the command in this process, in an empty folder."""
    from support import run_main

    monkeypatch.chdir(tmp_path)
    return lambda *args, stdin="": run_main(args, stdin, monkeypatch, capsys)
