import gzip
import json

import pytest
from support import CASES

from wordplan import InputError
from wordplan.alphabear import Bear
from wordplan.alphabear.rules.phrases import format_bear, parse_bear
from wordplan.alphabear.session.games import Games
from wordplan.alphabear.session.roster import Roster
from wordplan.alphabear.session.shapes import Letters, Spell, Undo
from wordplan.alphabear.session.starting import read_level, started
from wordplan.core.backup import backup_of, restore_backup
from wordplan.core.lexicon.personal import PlayerWords, WordChoice
from wordplan.core.store import FolderStore, MemoryStore
from wordplan.core.text import counted
from wordplan.vision import lessons

GAME, OTHER = "1" * 16, "2" * 16
LESSON = (CASES / "release-3242b88" / "folder" / "looks.json").read_bytes()


def player(*words):
    games = Games(PlayerWords(MemoryStore()))
    view = games.add(GAME, started(read_level("C3 A3 T3/D4 O4 G4"), "", WordChoice()))
    for word in words:
        view = games.move(GAME, view.revision, Spell(word))[1]
    return games


def make(games, move, name=GAME):
    return games.move(name, games.view(name).revision, move)[1]


def titles(games, deleted=False):
    return sorted(line.title for line in games.listing(deleted=deleted))


def test_everything_comes_back_with_its_dates(tmp_path):
    phone, computer = player("cat"), Games(PlayerWords(FolderStore(tmp_path)))
    phone.store.changed[f"games/{GAME}.json"] = 1e9
    phone.add(OTHER, phone.session(GAME).history)
    phone.delete(OTHER)
    Roster(phone.store).add([parse_bear("Émile: 6 letters +24")])
    phone.words.mark(["zen"], "rejected")
    phone.words.mark(["zet"], "accepted")
    looks = gzip.decompress((CASES / "looks-version-1.json.gz").read_bytes())
    phone.store.change("looks.json", lambda _: looks)
    backup, taught = backup_of(phone.store), len(lessons(phone.store))

    assert restore_backup(backup, computer.store).news == (
        f"Restored 1 game, 1 bear, {counted(taught, 'lesson')}, 2 words. "
        "Put 1 game in the bin: “CAT”."
    )
    assert computer.listing() == phone.listing()
    assert [line.id for line in computer.listing(deleted=True)] == [OTHER]
    assert Roster(computer.store).bears() == Roster(phone.store).bears()
    assert (computer.words.rejected(), computer.words.accepted()) == (["zen"], ["zet"])
    assert lessons(computer.store) == lessons(phone.store)
    assert "here already" in restore_backup(backup, computer.store).news


@pytest.mark.parametrize(
    ("here", "backed_up", "after"),
    [
        ([], ["cat"], ["CAT"]),
        (["cat", "dog"], ["cat"], ["CAT, DOG"]),
        (["dog"], ["cat"], ["CAT", "DOG"]),
    ],
)
def test_no_state_of_a_game_is_lost(here, backed_up, after):
    games, backup = player(*here), backup_of(player(*backed_up).store)
    for _ in range(2):
        restore_backup(backup, games.store)
        assert titles(games) == after


def test_what_is_here_wins_and_a_bear_of_the_same_name_is_kept_too():
    here, there = player(), player()
    for games, power, standing in (here, "10%", "accepted"), (there, "20%", "rejected"):
        Roster(games.store).add([parse_bear(f"Big: {power}")])
        games.words.mark(["zen"], standing)
    for _ in range(2):
        restore_backup(backup_of(there.store), here.store)
    assert [*map(format_bear, Roster(here.store).bears())] == ["Big: 10%", "Big (restored): 20%"]
    assert here.words.standing("zen", "alphabear") == "accepted"


def test_a_backup_can_name_no_other_file(tmp_path):
    names = "../out.json", "games/../../out.json", "notes.txt", f"/games/{GAME}.json"
    backup = {"format": "wordplan backup", "version": 1, "files": {x: {"text": "x"} for x in names}}
    restored = restore_backup(json.dumps(backup).encode(), FolderStore(tmp_path / "own"))
    assert len(restored.left_out) == len(names)
    assert [*tmp_path.rglob("*.*")] == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda backup: backup[:80], "cut short"),
        (lambda backup: backup.replace(b'"version": 1', b'"version": 9', 1), "upgrade"),
        (lambda backup: backup.replace(b'"version": 1', b'"version": 9', 1)[:-9], "upgrade"),
        (lambda backup: backup.replace(b'"files"', b'"fils"'), "damaged"),
        (lambda _: b"\x89PNG\xff", "not a wordplan backup"),
        (lambda _: b"[]", "not a wordplan backup"),
        (lambda _: (CASES / "saved-game-1.json").read_bytes(), "one saved game"),
    ],
)
def test_a_file_that_is_no_sound_backup_changes_nothing(change, message):
    Roster((games := player()).store).add([parse_bear("Big: 10%")])
    with pytest.raises(InputError, match=message):
        restore_backup(change(backup_of(games.store)), store := MemoryStore())
    assert store.files == {}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("cut_at", "bears", "words", "games"),
    [
        ("mall", 1, [], []),
        ("ned", 2, ["zet"], []),
        ("steps", 2, ["zet", "zoned"], []),
        ('"changed"', 2, ["zet", "zoned"], ["CAT"]),
        (None, 2, ["zet", "zoned"], ["CAT"]),
    ],
)
def test_all_that_comes_before_a_cut_is_restored(encoding, cut_at, bears, words, games):
    there, here = player("cat"), Games(PlayerWords(MemoryStore()))
    Roster(there.store).add(map(parse_bear, ["Big: 10%", "Small: +1"]))
    there.words.mark(["zet", "zoned"], "rejected")
    text = backup_of(there.store).decode()
    text = text.rpartition(cut_at)[0] if cut_at else text
    restored = restore_backup(text.encode(encoding), here.store)
    assert ("The backup is damaged, or cut short" in restored.news) == bool(cut_at)
    assert len(Roster(here.store).bears()) == bears
    assert (here.words.rejected(), titles(here)) == (words, games)


def test_the_newest_state_comes_back_though_it_was_deleted_after_the_backup():
    backup = backup_of((games := player("cat")).store)
    make(games, Spell("dog"))
    games.delete(GAME)
    assert restore_backup(backup, games.store).news == "Took 1 game out of the bin: “CAT, DOG”."
    assert (titles(games), titles(games, deleted=True)) == (["CAT, DOG"], [])


def test_two_games_of_one_name_both_outlast_the_bin():
    (games := player("cat")).delete(GAME)
    games.add(GAME, player("dog").session(GAME).history)
    games.delete(GAME)
    assert titles(games, deleted=True) == ["CAT", "DOG"]
    assert games.restore(GAME).words == ["DOG"]
    games.restore(games.listing(deleted=True)[0].id)
    assert (titles(games), titles(games, deleted=True)) == (["CAT", "DOG"], [])


def test_the_bin_gives_up_a_game_only_when_asked():
    games = player("cat")
    games.store.files |= {f"bin/{n:016x}.json": b"{}" for n in range(300)}
    games.delete(GAME)
    games.delete_for_good("0" * 16)
    assert len(games.store.listing("bin")) == 300


def test_a_game_in_the_backups_bin_that_has_parted_ways_is_kept():
    here, there = player("cat"), player("dog")
    there.delete(GAME)
    assert (
        restore_backup(backup_of(there.store), here.store).news == "Put 1 game in the bin: “DOG”."
    )
    assert (titles(here), titles(here, deleted=True)) == (["CAT"], ["DOG"])


def test_a_game_that_the_player_named_opens_and_is_restored():
    there, here = player("cat"), Games(PlayerWords(MemoryStore()))
    there.store.files["games/monday.json"] = there.store.files.pop(f"games/{GAME}.json")
    assert "here already" in restore_backup(backup_of(there.store), there.store).news
    restore_backup(backup_of(there.store), here.store)
    for games in here, there:
        assert make(games, Spell("dog"), games.listing()[0].id).words == ["CAT", "DOG"]
        assert len(games.listing()) == 1


def test_what_was_undone_stays_undone(tmp_path):
    games = Games(PlayerWords(FolderStore(tmp_path)))
    games.add(GAME, player("cat").session(GAME).history)
    games.words.mark(["zet"], "rejected")
    backup = backup_of(games.store)
    make(games, Undo())
    games.words.mark(["zet"], "ordinary")
    news = restore_backup(backup, games.store).news
    assert news.startswith("Put 1 game in the bin: “CAT”. The game “CAT” has more moves in the b")
    assert "Restored" not in news
    assert (titles(games), titles(games, deleted=True)) == (["No word yet"], ["CAT"])
    assert games.words.rejected() == []


def test_a_backup_made_while_letters_were_awaited_is_the_same_game():
    games = Games(PlayerWords(MemoryStore()))
    games.add(GAME, started(read_level("C3 A3 T3/? ? ?"), "", WordChoice()))
    make(games, Spell("cat"))
    backup = backup_of(games.store)
    make(games, Letters("dog"))
    assert "here already" in restore_backup(backup, games.store).news


DAMAGE = {
    "roster.json": b'{"bears": [{"name": "Big", "percent": 10}, {"prcnt": 5}]}',
    "looks.json": b'{"format": "wordplan lo',
    "rejected.txt": "zet\ncafé\n".encode("latin-1"),
    "rejected-ruzzle.txt": b"\xff\xfez",
    f"games/{OTHER}.json": b'{"format": "wordplan game", "ver',
}


@pytest.mark.parametrize("file", DAMAGE)
def test_a_damaged_file_is_named_and_spoils_nothing_else(file):
    there, here = player("cat"), Games(PlayerWords(MemoryStore()))
    there.words.mark(["qin"], "accepted")
    there.store.files[file] = DAMAGE[file]
    backup = backup_of(there.store)
    assert [file in fault for fault in json.loads(backup)["damaged"]] == [True]
    restored = restore_backup(backup, here.store)
    assert [file in fault for fault in restored.left_out] == [True]
    assert file in restored.news
    assert restored.news.startswith("Restored 1 game,")
    assert titles(here) == ["CAT"]
    assert here.words.accepted() == ["qin"]
    assert here.words.rejected() == ["zet"] * (file == "rejected.txt")
    assert [bear.name for bear in Roster(here.store).bears()] == ["Big"] * (file == "roster.json")


def cut_roster():
    Roster(store := MemoryStore()).add(map(parse_bear, ["Big: double row, 10%", "Small: +1"]))
    return store.files["roster.json"].partition(b"all")[0]


@pytest.mark.parametrize(
    ("file", "damaged", "bears", "rejected"),
    [
        ("roster.json", DAMAGE["roster.json"], ["Big", "Dice"], ["zen"]),
        ("roster.json", cut_roster(), ["Big", "Dice"], ["zen"]),
        ("roster.json", b"Big: 10%\nOdd: has \xe9 +3\n", ["Big", "Dice"], ["zen"]),
        ("roster.json", bytes(40), ["Dice"], ["zen"]),
        ("rejected.txt", DAMAGE["rejected.txt"], ["Dice"], ["zet", "zen"]),
        ("rejected-ruzzle.txt", DAMAGE["rejected-ruzzle.txt"], ["Dice"], ["zen"]),
        ("looks.json", DAMAGE["looks.json"], ["Dice"], ["zen"]),
        ("looks.json", b"{}", ["Dice"], ["zen"]),
        ("looks.json", b"", ["Dice"], ["zen"]),
    ],
)
def test_a_damaged_file_here_is_set_aside_and_what_is_intact_stays(
    tmp_path, file, damaged, bears, rejected
):
    there, here = player("cat"), Games(PlayerWords(FolderStore(tmp_path)))
    Roster(there.store).add([parse_bear("Dice: +5")])
    there.words.mark(["zen"], "rejected")
    there.store.files["looks.json"] = LESSON
    (tmp_path / file).write_bytes(damaged)
    (tmp_path / f"{file}.damaged-1").write_bytes(b"from an earlier time")

    restored = restore_backup(backup := backup_of(there.store), here.store)
    assert f"Your {file} was damaged, and is set aside as {file}.damaged-2." in restored.news
    assert restored.left_out == json.loads(backup_of(here.store))["damaged"] == []
    aside = [x.read_bytes() for x in sorted(tmp_path.glob("*.damaged-*"))]
    assert aside == [b"from an earlier time", damaged]
    assert [bear.name for bear in Roster(here.store).bears()] == bears
    assert (here.words.rejected(), titles(here)) == (rejected, ["CAT"])
    assert lessons(here.store) == lessons(there.store) != []
    assert "here already" in restore_backup(backup, here.store).news


def test_the_lessons_before_a_cut_are_kept():
    here = MemoryStore({"looks.json": LESSON.removesuffix(b"]}") + b',{"id":"0a1b2c","summ'})
    assert restore_backup(backup_of(MemoryStore()), here).news.endswith("Kept from it: 1 lesson.")
    assert lessons(here) == lessons(MemoryStore({"looks.json": LESSON}))


def test_a_file_of_a_later_release_is_not_taken_for_damaged():
    later = {"roster.json": b'{"format": "wordplan roster", "version": 2, "bears": []}'}
    Roster(there := MemoryStore()).add([parse_bear("Dice: +5")])
    assert "upgrade" in restore_backup(backup_of(there), here := MemoryStore(dict(later))).news
    assert here.files == later


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[{"name": "Bi', "broken at line 1, character 11: a quotation mark is never closed"),
        (
            '[{"name": "B\ti"}]',
            "broken at line 1, character 13: a tab or a line break is inside quotation marks",
        ),
        (
            '[{"name": "Bi" "x"}]',
            "broken at line 1, character 16: a comma or a closing bracket is missing",
        ),
        ('[{"name":\n"Bi"', "cut short at line 2"),
    ],
)
def test_a_fault_in_json_is_told_in_a_whole_sentence(text, cause):
    (fault,) = json.loads(backup_of(MemoryStore({"roster.json": text.encode()})))["damaged"]
    assert fault == f"Your roster.json is damaged: the text is {cause}."


def test_a_full_roster_takes_what_fits():
    there, here = player("cat"), Games(PlayerWords(MemoryStore()))
    Roster(there.store).add(map(parse_bear, ["A: +1", "B: +2", "C: +3"]))
    Roster(here.store).add(Bear(f"Mine {n}", bonus=1) for n in range(999))
    assert restore_backup(backup_of(there.store), here.store).news == (
        "Restored 1 game, 1 bear. The backup's bears could not all be restored: your roster is "
        "full, which leaves out 2 bears."
    )


def test_each_games_rejected_words_and_a_renamed_bear_are_carried():
    there, here = player(), Games(PlayerWords(MemoryStore()))
    there.words.mark(["zet"], "rejected", "ruzzle")
    (roster := Roster(there.store)).add([parse_bear("Trio: +5")])
    old = backup_of(there.store)
    roster.add([parse_bear("Quad: +5")], replacing="Trio")
    for backup in backup_of(there.store), old:
        restore_backup(backup, here.store)
    assert here.words.rejected_by_game() == {"ruzzle": ["zet"]}
    assert [(x.name, x.id) for x in Roster(here.store).bears()] == [("Quad", roster.bears()[0].id)]


def test_a_bear_is_not_renamed_over_another():
    (roster := Roster(MemoryStore())).add(map(parse_bear, ["Trio: +5", "Big: +9"]))
    with pytest.raises(InputError, match="another bear called trio"):
        roster.add([parse_bear("trio: +9")], replacing="Big")
    assert [*map(format_bear, roster.bears())] == ["Trio: +5", "Big: +9"]


def test_two_devices_that_exchange_backups_again_and_again_gain_no_copies():
    devices = player("cat"), player("dog")
    for games, power in zip(devices, ("+10", "+50")):
        Roster(games.store).add([parse_bear(f"Trio: {power}")])
    for here, there in [devices, devices[::-1]] * 3:
        restore_backup(backup_of(there.store), here.store)
    for games in devices:
        assert (titles(games), len(Roster(games.store).bears())) == (["CAT", "DOG"], 2)


@pytest.mark.parametrize("game", ["word-hunt", "alphabear"])
def test_a_word_that_one_game_was_allowed_again_stays_allowed(game):
    (games := player()).words.mark(["solah"], "rejected", game)
    backup = backup_of(games.store)
    games.words.mark(["solah"], "ordinary", game)
    restore_backup(backup, games.store)
    assert games.words.refused_in(game) == []
