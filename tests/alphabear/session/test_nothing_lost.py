"""Whatever a player does on two devices, no state of a game is lost unless they undo it."""

import json
from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import Bundle, RuleBasedStateMachine, initialize, rule

from wordplan import Lexicon
from wordplan.alphabear.session.games import Games
from wordplan.alphabear.session.shapes import Spell, Undo
from wordplan.alphabear.session.starting import read_level, started
from wordplan.core.backup import backup_of, restore_backup
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import MemoryStore

WORDS = "at", "do", "up"
BOARDS = {"1" * 16: "A9 T9 D9/O9 U9 P9", "2" * 16: "A8 T8 D8/O8 U8 P8"}
LEXICON = Lexicon.from_words(WORDS)
devices, picks = st.integers(0, 1), st.integers(0, 5)


def states(files, shelf=("games/", "bin/")):
    """Reads the files itself, and gives each game as its first row and then its words."""
    games = {name: json.loads(text) for name, text in files.items() if name.startswith(shelf)}
    return {
        name: (game["steps"][0]["position"]["board"][0], *(x["word"] for x in game["steps"][1:]))
        for name, game in games.items()
    }


def holds(files, state, shelf=("games/", "bin/")):
    return any(kept[: len(state)] == state for kept in states(files, shelf).values())


class Player(RuleBasedStateMachine):
    backups = Bundle("backups")

    def __init__(self):
        super().__init__()
        self.devices = [Games(PlayerWords(MemoryStore(), lambda _: LEXICON)) for _ in range(2)]
        self.clock = 0
        self.undone = [{}, {}]  # by device and file: when its last move, an undo, was made

    def pick(self, device, pick, shelf="games/"):
        files = sorted(states(self.devices[device].store.files, shelf))
        return files and files[pick % len(files)].partition("/")[2].removesuffix(".json")

    def move(self, device, name, move):
        games = self.devices[device]
        games.move(name, games.view(name).revision, move)
        self.undone[device].pop(f"games/{name}.json", None)
        self.clock += 1

    def keeping(self, device, action):
        files = self.devices[device].store.files
        before = states(files).values()
        result = action()
        assert [state for state in before if not holds(files, state)] == []
        return result

    @initialize()
    def begin(self):
        self.start(0, min(BOARDS))

    @rule(device=devices, name=st.sampled_from(sorted(BOARDS)))
    def start(self, device, name):
        history = started(read_level(BOARDS[name]), "", WordChoice())
        self.keeping(device, lambda: self.devices[device].add(name, history))

    @rule(device=devices, pick=picks, word=st.sampled_from(WORDS))
    def play(self, device, pick, word):
        name = self.pick(device, pick)
        if name and word.upper() not in self.devices[device].view(name).words:
            self.keeping(device, lambda: self.move(device, name, Spell(word)))

    @rule(device=devices, pick=picks)
    def undo(self, device, pick):
        if (name := self.pick(device, pick)) and self.devices[device].view(name).can_undo:
            self.move(device, name, Undo())
            self.undone[device][f"games/{name}.json"] = self.clock

    @rule(device=devices, pick=picks)
    def delete(self, device, pick):
        if name := self.pick(device, pick):
            files = self.devices[device].store.files
            game = files[f"games/{name}.json"]
            self.keeping(device, lambda: self.devices[device].delete(name))
            assert (files[f"bin/{name}.json"], f"games/{name}.json" in files) == (game, False)
            self.undone[device].pop(f"games/{name}.json", None)

    @rule(device=devices, pick=picks)
    def undelete(self, device, pick):
        if name := self.pick(device, pick, "bin/"):
            games = self.devices[device]
            game = games.store.files[f"bin/{name}.json"]
            view = self.keeping(device, lambda: games.restore(name))
            assert games.store.files[f"games/{view.id}.json"] == game

    @rule(device=devices, pick=picks)
    def delete_for_good(self, device, pick):
        if name := self.pick(device, pick, "bin/"):
            files = self.devices[device].store.files
            others = {file: files[file] for file in files if file != f"bin/{name}.json"}
            self.devices[device].delete_for_good(name)
            assert files == others

    @rule(target=backups, device=devices)
    def back_up(self, device):
        store = self.devices[device].store
        return backup_of(store), dict(store.files), self.clock

    @rule(device=devices, backup=backups)
    def restore(self, device, backup):
        (content, backed_up, made), store = backup, self.devices[device].store
        before = dict(store.files)
        news = self.keeping(device, lambda: restore_backup(content, store)).news
        assert all(holds(store.files, state) for state in states(backed_up).values())
        assert ("here already" in news) == (store.files == before)
        for file, when in self.undone[device].items():
            assert when <= made or store.files[file] == before[file]
        old, new = Counter(states(before).values()), Counter(states(store.files).values())
        assert all(count <= max(old[state], 1) for state, count in new.items())
        once = dict(store.files)
        restore_backup(content, store)
        assert store.files == once


TestPlayer = Player.TestCase
TestPlayer.settings = settings(stateful_step_count=30)
