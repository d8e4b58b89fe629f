"""The games in a store, by their names. None is held in memory, so all front ends agree."""

import json
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from typing import Any

import msgspec

from wordplan import __version__
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.session.coach_shapes import Hint
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.saving import (
    GameFile,
    checked,
    history_from,
    revision_of,
    saved_form,
)
from wordplan.alphabear.session.session import Session
from wordplan.alphabear.session.shapes import Advice, GameLine, GameView, Move, MoveResult
from wordplan.alphabear.session.shelves import BIN, GAMES, Shelves, name_of
from wordplan.alphabear.session.view import game_line
from wordplan.core.errors import Conflict, InputError, NotFound
from wordplan.core.languages import speaking
from wordplan.core.lexicon.personal import PlayerWords
from wordplan.core.sizes import check_cells

ADVICE = "advice"  # the store's folder for advice already given. It is only a cache
LISTED = 200  # games at a time
ADVICE_KEPT = 30  # for each game
REVEALED = "revealed"  # among a game's advice: the revision at which a hint last named the word
MAX_STEPS = 2_000

# A game in an old format is slow to read, so its latest form is kept here by its digest.
_migrated: dict[bytes, bytes] = {}


class Games:
    """They use the shipped word list: a game's `dictionary` could name any file."""

    def __init__(self, words: PlayerWords) -> None:
        self.store, self.words = words.store, words

    def session(self, name: str) -> Session:
        return self._open(name)[0]

    def view(self, name: str) -> GameView:
        return self._view(self.session(name))

    def listing(self, skip: int = 0, deleted: bool = False) -> list[GameLine]:
        """The newest first."""
        files = self.store.listing(BIN if deleted else GAMES)
        newest = sorted(files, key=lambda file: (-files[file], file))[skip : skip + LISTED]
        return [self._line(file, files[file]) for file in newest]

    def add(self, name: str, history: History) -> GameView:
        """A request may be repeated: a game with the same start stays as it is."""
        _check_size(history)
        check_cells(max(len(step.position.cells) for step in checked(history).steps))
        self._view(Session(history, self.words, name))  # one that cannot be shown is not kept

        def edit(found: bytes | None) -> bytes:
            if found and self._history(found).steps[0].saved != _as_saved(history.steps[0].saved):
                raise Conflict("another game has that name")
            return found or saved_form(history)

        self.store.change(self._file(name), edit)
        return self.view(name)

    def move(self, name: str, revision: str, move: Move) -> tuple[MoveResult, GameView]:
        """The game is stored before this returns. `revision` is what the move was meant for."""
        session, file = self._open(name)
        moved_on = Conflict("the game has moved on, so that was not done again")
        if revision != revision_of(session.history):
            raise moved_on
        session.advised = self._advice_given(session)
        session.revealed = _advice_in(self.store.read(_advice_file(name))).get(REVEALED, "")

        def keep(history: History) -> None:
            _check_size(history)
            try:
                file.write(history)
            except Conflict:
                raise moved_on from None

        return session.apply(move, keep), self._view(session)

    def advice(self, name: str, options: Options, tell: Callable[[str], None]) -> Advice:
        """Without a time limit, the advice already given: the player may have played that word."""
        session, asked_longer = self.session(name), options.time_limit is not None
        if not asked_longer and (given := self._advice_given(session)):
            return given
        advice = session.advice(options, tell)
        if asked_longer or not (options.stop and options.stop.is_set()):
            self._remember(name, _advice_key(session), msgspec.to_builtins(advice))
        return advice

    def hint(self, name: str, step: int, options: Options) -> Hint:
        """Give a hint, and remember if it named the word, which is then not the player's find."""
        session = self.session(name)
        session.advised = self.advice(name, options, lambda news: None)
        hint = session.hint(step, options)
        if session.revealed:
            self._remember(name, REVEALED, session.revealed)
        return hint

    def _remember(self, name: str, key: str, value: object) -> None:
        def edit(found: bytes | None) -> bytes:
            kept = [item for item in _advice_in(found).items() if item[0] != key]
            return json.dumps(dict([*kept, (key, value)][-ADVICE_KEPT:])).encode()

        with suppress(InputError):  # a full disk is no reason to withhold advice
            self.store.change(_advice_file(name), edit)

    def delete(self, name: str) -> None:
        """Move a game to the bin, where it stays until the player deletes it for good."""
        if game := (shelves := Shelves(self.store)).find(GAMES, name):
            shelves.move_to_bin(game)
        self.store.change(_advice_file(name), lambda _: None)

    def restore(self, name: str) -> GameView:
        """Take a game out of the bin. If another has its name by now, it gets a new one."""
        if game := (shelves := Shelves(self.store)).find(BIN, name):
            name = shelves.move(game, GAMES)
        return self.view(name)

    def delete_for_good(self, name: str) -> None:
        """Remove a game from the bin."""
        if game := (shelves := Shelves(self.store)).find(BIN, name):
            shelves.remove(game)

    def _file(self, name: str) -> str:
        """Find a game's file. The whole folder is looked through only if it has an unusual name."""
        usual = f"{GAMES}/{name}.json"
        return usual if self.store.read(usual) else Shelves(self.store).file(GAMES, name)

    def _open(self, name: str) -> tuple[Session, GameFile]:
        if (content := self.store.read(file := self._file(name))) is None:
            raise NotFound("there is no such game")
        history = self._history(content)
        check_cells(len(history.now.position.cells))
        return Session(history, self.words, name), GameFile(self.store, file, content)

    def _history(self, content: bytes) -> History:
        digest = sha256(content).digest()
        history = history_from(_migrated.get(digest, content))
        if digest not in _migrated and (latest := saved_form(history)) != content:
            _migrated[digest] = latest
        return history

    def _view(self, session: Session) -> GameView:
        view = session.view()
        if session.history.dictionary:
            view.notes.insert(0, "This game names its own word list; the page uses ours.")
        return view

    def _line(self, file: str, changed: float) -> GameLine:
        try:
            history = self._history(self.store.read(file) or b"")
            try:
                lexicon = Session(history, self.words).lexicon
            except InputError:  # a damaged list of the player's words says nothing about the game
                lexicon = self.words.loaded(history.choice)
            with speaking(history.language):
                return game_line(name_of(file), changed, history, lexicon)
        except InputError as error:
            return GameLine(name_of(file), changed, f"Damaged: {error}")

    def _advice_given(self, session: Session) -> Advice | None:
        given = _advice_in(self.store.read(_advice_file(session.name))).get(_advice_key(session))
        with suppress(msgspec.ValidationError):
            return msgspec.convert(given, Advice)
        return None


def _advice_file(name: str) -> str:
    return f"{ADVICE}/{name}.json"


def _as_saved(data: Any) -> Any:
    return json.loads(json.dumps(data))


def _check_size(history: History) -> None:
    if len(history.steps) > MAX_STEPS:
        raise InputError(f"a game on the page has at most {MAX_STEPS:,} steps")
    check_cells(len(history.now.position.cells))


def _advice_key(session: Session) -> str:
    """Name all that advice depends on: one state of the game, and one list of words."""
    words = len(session.lexicon), sorted(session.lexicon.struck), sorted(session.lexicon.known)
    return sha256(ascii((__version__, revision_of(session.history), words)).encode()).hexdigest()


def _advice_in(content: bytes | None) -> dict[str, Any]:
    """A damaged file only costs a fresh look."""
    with suppress(ValueError):
        if isinstance(data := json.loads(content or b"{}"), dict):
            return data
    return {}
