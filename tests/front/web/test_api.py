import json
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from serving import served
from starlette.testclient import TestClient

from wordplan.alphabear.rules.phrases import parse_bear
from wordplan.alphabear.session import games, history
from wordplan.alphabear.session.session import Session
from wordplan.front.web.app import create_app
from wordplan.front.web.guard import Access

GAME = "/api/games/0123456789abcdef"
ROWS = "? ? ?/C3 A3 T3/@ @ #"
HARD = {
    "tiles": [f"{x}{n % 9 + 1}" for n, x in enumerate("thequickbrownfoxjumpsoveralazydog" * 6)],
    "bears": ["has jqxz x3"],
}


def client(secret=""):
    app = create_app(Access(frozenset({"127.0.0.1"}), 8642, secret))
    return TestClient(app, "http://127.0.0.1:8642")


@pytest.fixture
def api():
    return client()


def move(api, **move):
    return api.post(
        f"{GAME}/moves", json={"revision": api.get(GAME).json()["revision"], "move": move}
    )


def advice(api):
    return json.loads(api.get(f"{GAME}/advice").text.splitlines()[-1])["advice"]


def board(api):
    return " ".join(cell["text"] for cell in api.get(GAME).json()["cells"])


def test_a_word_is_kept_before_its_letters_come(api):
    api.put(GAME, json={"board": ROWS, "bears": ["3 letters +5"]})
    game = move(api, do="spell", word="Cat").json()["game"]
    assert (game["points"], game["asking"], game["bears"][0]["added"]) == (14, [0, 1, 2], 5)
    assert "3 are needed" in move(api, do="letters", letters="ab").json()["error"]
    assert "new letters first" in move(api, do="spell", word="at").json()["error"]
    move(api, do="letters", letters="q i7 t")
    assert board(api) == "QU3 I7 T3 @ @ @ @ @ #"
    found = advice(api)
    assert found["proved"]
    assert found["summary"] == f"{14 + 13 + 4 * 6} points in all, clearing every tile."


def test_of_many_requests_for_one_revision_only_one_is_played(api):
    seen = api.put(GAME, json={"board": "A4 T4 A4 T4 A4 T4"}).json()["revision"]
    change = {"revision": seen, "move": {"do": "spell", "word": "at"}}
    with ThreadPoolExecutor(4) as pool:
        answers = pool.map(lambda _: api.post(f"{GAME}/moves", json=change), range(4))
    assert sorted(x.status_code for x in answers) == [200, 409, 409, 409]
    assert api.put(GAME, json={"board": "A4 T4 A4 T4 A4 T4"}).json()["words"] == ["AT"]
    assert api.put(GAME, json={"board": "O4 X4"}).status_code == 409


def test_an_action_that_brings_letters_waits_for_them(api):
    api.put(GAME, json={"board": "C3 A3 X3/@ @ #", "bears": ["reroll tile"]})
    assert move(api, do="use", bear=0, places=[2]).json()["needs_letters"] == [2]
    move(api, do="use", bear=0, places=[2], letters="t")
    assert board(api).startswith("C3 A3 T")


@pytest.mark.thorough
@pytest.mark.parametrize(
    "bear", ["swap", "score row", "summons ing", "summon ing", "reveal", "reroll cross", "break"]
)
@pytest.mark.parametrize("rows", ["? ? ? ?/C3 A2 T1 S3/@ @ # X2", "C3 A2 T1 S3/@ @ # X2"])
def test_the_advice_can_be_followed_to_the_end(api, bear, rows):
    api.put(GAME, json={"board": rows, "bears": [bear]})
    while offers := advice(api)["offers"]:
        moved = move(api, do="play", turn=offers[0]["turn"]).json()
        if asked := moved["needs_letters"]:
            move(
                api, do="play", turn=offers[0]["turn"], letters="e" * len(asked)
            ).raise_for_status()
        elif asked := moved["game"]["asking"]:
            move(api, do="letters", letters="eats"[: len(asked)]).raise_for_status()
    assert api.get(GAME).json()["words"]


def test_a_released_saved_game_opens_and_comes_back_whole(api):
    data = (Path(__file__).parents[2] / "cases/saved-game-1.json").read_bytes()
    assert api.put(f"{GAME}/file", content=b"\xef\xbb\xbf" + data).status_code == 200
    kept = api.get(f"{GAME}/file").json()["steps"]
    for was, now in zip(json.loads(data)["steps"], kept, strict=True):
        assert (was | {"position": was["position"] | {"new_timer": 4}}).items() <= now.items()


def test_a_deleted_game_can_be_brought_back(api):
    view = api.put(GAME, json={"board": ROWS}).json()
    api.delete(GAME)
    assert (api.get(GAME).status_code, api.get("/api/games").json()) == (404, [])
    assert api.get(f"{GAME}/advice").status_code == 404
    assert [x["letters"] for x in api.get("/api/games?deleted=true").json()] == ["CAT"]
    assert api.post(f"{GAME}/restore").json() == view
    assert api.get("/api/games?deleted=true").json() == []


def test_every_game_can_be_listed_and_a_long_one_is_not_replayed(api, monkeypatch):
    api.put(GAME, json={"board": "A3 T3 X9"})
    move(api, do="spell", word="at")
    saved = api.get(f"{GAME}/file").json()
    saved["steps"] += saved["steps"][-1:] * 50
    for number in range(3):
        api.put(f"/api/games/{number:016}/file", json=saved).raise_for_status()
    parsed, parse = [], history.from_json
    monkeypatch.setattr(history, "from_json", lambda *x, **y: parsed.append(1) or parse(*x, **y))
    monkeypatch.setattr(games, "LISTED", 3)
    lines = [*api.get("/api/games").json(), *api.get("/api/games?skip=3").json()]
    assert (len({x["id"] for x in lines}), len(parsed)) == (4, 8)
    assert {(x["over"], x["total"]) for x in lines} == {(True, api.get(GAME).json()["total"])}


def test_advice_is_the_same_after_an_undo_and_a_restart(api, monkeypatch):
    api.put(GAME, json={"board": ROWS})
    given = advice(api)
    move(api, do="play", turn=given["offers"][0]["turn"])
    move(api, do="undo")
    monkeypatch.delattr(Session, "advice")
    assert advice(client()) == given


def test_a_games_language_is_heeded(api):
    api.put(GAME, json={"board": "I3 T3"})
    saved = api.get(f"{GAME}/file").json() | {"language": "tr"}
    assert (
        api.put("/api/games/0000000000000000/file", json=saved).json()["cells"][0]["text"] == "İ3"
    )


def test_own_words_can_be_seen_and_restored(api):
    api.put(GAME, json={"board": ROWS})
    move(api, do="reject", word="cat")
    assert api.get("/api/words").json() == {"rejected": ["CAT"], "accepted": []}
    assert api.put("/api/words/CAT", json={"standing": "ordinary"}).json()["rejected"] == []
    assert move(api, do="spell", word="cat").json()["game"]["words"] == ["CAT"]


def test_a_draft_may_have_no_open_tile_and_shows_its_own_settings(api):
    text = json.dumps({"board": ["+ ?"], "target": 9, "bears": ["+5"]})
    draft = api.post("/api/boards", json={"text": text, "fix": {"place": 0, "cell": "?"}}).json()
    assert (draft["settings"]["target"], draft["settings"]["bears"]) == (9, ["+5"])
    assert api.put(GAME, json={"board": draft["text"]}).status_code == 400
    view = api.put(GAME, json={"board": text, "letters": "a", "own_settings": False}).json()
    assert (view["target"], view["bears"]) == (None, [])


def test_lines_of_tiles_alone_are_rows_if_that_is_asked_for(api):
    def read(text, rows=True):
        return api.post("/api/boards", json={"text": text, "rows": rows}).json()

    assert [read("C3 A3\nT2 D1", rows).get("width") for rows in (True, False)] == [2, None]
    assert "row 2 has 3 cells, but the first row has 4" in read("cats\ndog")["error"]


def test_boggle_gives_every_start_and_scores_a_roll_by_its_dice(api):
    words = api.post("/api/boggle", json={"text": "pers/latg/sine/ters"}).json()["words"]
    assert sum(13 in [path[0] for path in word["starts"]] for word in words) == 36
    rolled = api.post("/api/boggle/rolls", json={"dice": "big", "seed": 1}).json()
    assert (rolled["rules"], min(len(x["word"]) for x in rolled["words"])) == ("big", 4)


def test_no_request_names_a_file(api, tmp_path):
    (words := tmp_path / "words.txt").write_text("tca\n")
    (position := tmp_path / "position.json").write_text('{"tiles": "O4 X4"}')
    assert api.put(GAME, json={"board": str(position)}).status_code == 400
    assert api.post("/api/boggle", json={"text": str(words)}).status_code == 400
    api.put(GAME, json={"board": "C3 A3 T3"})
    saved = api.get(f"{GAME}/file").json() | {"dictionary": str(words)}
    api.delete(GAME)
    assert "uses ours" in api.put(f"{GAME}/file", json=saved).json()["notes"][0]
    assert advice(api)["offers"][0]["word"] in ("CAT", "ACT")
    for path in ("/%2e%2e/app.py", "/api/games/..%2froster", "/api/games/roster"):
        assert api.get(path).status_code in (400, 404)


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "message"),
    [
        ("PUT", GAME, {"board": "30x30"}, 400, "limit of 400"),
        ("PUT", GAME, {"board": "a" * 401}, 400, "limit of 400"),
        ("PUT", GAME, {"board": "a" * 70_000}, 413, "64 kB"),
        ("PUT", GAME, {"board": "7x7"}, 400, "8 are needed"),
        ("PUT", GAME, {"board": "? ?/@ @"}, 400, "open"),
        ("PUT", GAME, {"board": ROWS, "bears": ["+1"] * 4}, 400, "at most 3"),
        ("PUT", GAME, {"board": ROWS, "new_timer": 0}, 400, "the new timer must be at least 1"),
        ("PUT", GAME, {"board": ROWS, "target": "many"}, 400, "the target must be a whole number"),
        ("PUT", GAME, {}, 400, "lacks its board"),
        ("PUT", GAME, {"board": "\ud800"}, 400, ""),
        ("PUT", f"{GAME}/file", {"tiles": "A4"}, 400, "not a saved game"),
        ("GET", f"{GAME}/advice?seconds=61", None, 400, "60"),
        ("POST", "/api/boards", {"text": ROWS, "fix": {"place": 9, "cell": "a"}}, 400, "no cell 9"),
        ("POST", "/api/boggle", {"text": "a" * 441}, 400, "limit of 400"),
        ("POST", "/api/screenshots", {}, 400, "not a picture"),
    ],
)
def test_refusals_name_their_cause(api, method, path, body, status, message):
    headers = {"content-type": "application/json"}
    answer = api.request(method, path, content=json.dumps(body), headers=headers)
    assert (answer.status_code, message in answer.json()["error"]) == (status, True)


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "example.test:8642"},
        {"host": "127.0.0.1:1"},
        {"origin": "http://example.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_other_sites_are_refused(api, headers):
    assert api.get("/api/games", headers=headers).status_code == 403
    assert api.get("/api/games", headers={"origin": "http://127.0.0.1:8642"}).status_code == 200


def test_with_a_secret_nobody_is_served_without_it():
    api = client("sesame")
    for path in ("/", "/?key=wrong", "/?key=é", "/main.js", "/api/games", "/api/openapi.json"):
        assert api.get(path).status_code == 403
    assert api.get("/api/games", headers={"authorization": "Bearer sesame"}).status_code == 200
    welcome = api.get("/?key=sesame")
    assert (welcome.url.query, "Max-Age" in welcome.history[0].headers["set-cookie"]) == (b"", True)
    assert api.get("/api/games").status_code == 200


def test_lan_has_a_fresh_secret_each_time():
    with served("--lan") as (_, first), served("--lan") as (_, second):
        assert first.partition("key=")[2] != second.partition("key=")[2]
        assert httpx.get(first.partition("?")[0], trust_env=False).status_code == 403
        assert httpx.get(first, trust_env=False).status_code == 303


def test_a_port_in_use_is_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("serve", "--no-browser", "--port", str(taken.getsockname()[1]))
    assert (done.code, "is in use; choose another with --port" in done.err) == (2, True)


@pytest.mark.thorough
def test_a_slow_solve_blocks_nobody_and_stops_when_its_client_leaves():
    with (
        served() as (_, address),
        httpx.Client(base_url=address, timeout=30, trust_env=False) as api,
    ):
        api.put(GAME, json={"board": json.dumps(HARD)})
        with api.stream("GET", f"{GAME}/advice?seconds=60") as stream:
            name = json.loads(next(lines := stream.iter_lines()))["work"]
            assert "progress" in next(lines)
            assert api.post("/api/boggle", json={"text": "cat/xxs"}).json()["score"] > 0
            assert api.get("/api/work").json() == [name]
        wait_until(lambda: not api.get("/api/work").json())
        body = json.dumps({"text": "***/***/**a"})
        with socket.create_connection((api.base_url.host, api.base_url.port)) as leaving:
            head = f"host: {api.base_url.netloc.decode()}\r\ncontent-length: {len(body)}"
            leaving.sendall(f"POST /api/boggle HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
            wait_until(lambda: api.get("/api/work").json())
        wait_until(lambda: not api.get("/api/work").json())


def wait_until(done):
    for _ in range(600):
        if done():
            return
        time.sleep(0.02)
    pytest.fail("it did not happen")


def test_every_kind_of_power_makes_a_bear(api):
    for kind in api.get("/api/bears/kinds").json():
        values = [blank["value"] for blank in kind["blanks"]]
        for at, blank in enumerate(kind["blanks"]):
            for choice in blank["choices"]:
                parse_bear(kind["form"].format(*values[:at], choice, *values[at + 1 :]))
        roster = api.post("/api/bears", json={"text": f"Mine: {kind['form'].format(*values)}"})
        assert [bear["name"] for bear in roster.json()] == ["Mine"]
    assert api.delete("/api/bears?name=mine").json() == []


def test_every_route_is_in_the_manual(api):
    manual = (Path(__file__).parents[3] / "docs/reference/http.md").read_text("utf-8")
    paths = api.get("/api/openapi.json").json()["paths"]
    assert [path for path in paths if f"{path.removeprefix('/api')}`" not in manual] == []


def test_no_boggle_request_names_a_file(api, tmp_path):
    (words := tmp_path / "words.txt").write_text("cats\n")
    (rules := tmp_path / "rules.json").write_text('{"lengths": {"3": 1}}')
    board, name = {"text": "ca/ts"}, str(words)
    assert api.post("/api/boggle", json=board | {"rules": str(rules)}).status_code == 400
    assert api.post("/api/boggle/hints", json=board | {"have": name}).json()["found"] == []
    assert "CATS" in api.post("/api/boggle/swipes", json=board | {"have": name}).text
    table = board | {"players": [{"name": "Ann", "words": name}]}
    assert api.post("/api/boggle/standings", json=table).json()["players"][0]["score"] == 0
