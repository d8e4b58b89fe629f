"""The games in a store, by their names. None is held in memory, so all front ends agree.

A *store* is where a player's files are kept: a folder, or the browser's storage. A *revision* names
one state of a game, and its *view* is all that a screen shows of it.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import Any

import msgspec

from wordplan import __version__
from wordplan.alphabear.endgame.result import Options
from wordplan.alphabear.session.advice import LOOKS
from wordplan.alphabear.session.coach_shapes import Hint
from wordplan.alphabear.session.history import History
from wordplan.alphabear.session.saving import (
    GameFile,
    checked,
    history_from,
    revision_of,
    saved_form,
    stored_game,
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
MOVED_ON = "the game has moved on, so that was not done again"
LISTED = 200  # games at a time
ADVICE_KEPT = 30  # for each game
REVEALED = "revealed"  # among a game's advice: the revision at which a hint last named the word
MAX_STEPS = 2_000  # the whole file is written at each move


class Games:
    """The player's games. Give it `words` that load only our list: a game could name any file."""

    def __init__(self, words: PlayerWords) -> None:
        self.store, self.words = words.store, words

    def session(self, name: str) -> Session:
        """Open a game, or raise NotFound."""
        return self._open(name)[0]

    def view(self, name: str) -> GameView:
        """Describe a game as it stands."""
        return _view(self.session(name))

    def listing(self, skip: int = 0, deleted: bool = False) -> list[GameLine]:
        """List a page of the games, or of those in the bin, the newest first."""
        files = self.store.listing(BIN if deleted else GAMES)
        newest = sorted(files, key=lambda file: (-files[file], file))[skip : skip + LISTED]
        return [self._line(file, files[file]) for file in newest]

    def add(self, name: str, history: History) -> GameView:
        """Store a new game. One with the same start stays as it is: a request may be repeated."""
        _check_size(history)
        check_cells(max(len(step.position.cells) for step in checked(history).steps))
        _view(Session(history, self.words, name))  # one that cannot be shown is not kept

        def edit(found: bytes | None) -> bytes:
            if found and history_from(found).steps[0].position != history.steps[0].position:
                raise Conflict("another game has that name")
            return found or saved_form(history)

        self.store.change(self._file(name), edit)
        return self.view(name)

    def move(self, name: str, revision: str, move: Move) -> tuple[MoveResult, GameView]:
        """Make a move and store the game, unless it is no longer at the `revision` last seen."""
        session, file = self._open(name)
        if revision != revision_of(session.history):
            raise Conflict(MOVED_ON)
        session.advised = self._advice_given(session)
        session.revealed = self._recall(name, REVEALED) or ""

        def keep(history: History) -> None:
            """Write the game's history, unless it is too large or was changed elsewhere."""
            _check_size(history)
            try:
                file.write(history)
            except Conflict:
                raise Conflict(MOVED_ON) from None

        return session.apply(move, keep), _view(session)

    def advice(
        self, name: str, options: Options, tell: Callable[[str], None] | None = None, looks: int = 1
    ) -> Advice:
        """Give the advice for a game's next move, and remember it.

        Without a time limit it is the advice already given, since the player may have played that
        word, unless that rests on too few `looks`. One more is then taken, whole or not at all.
        """
        session, timed = self.session(name), options.time_limit is not None
        given = None if timed else self._advice_given(session)
        if given and (given.looks >= looks or not given.next_look):
            return given
        advice = session.advice(options, tell, given)
        if options.stopped and not timed:
            return given or advice
        self._remember(name, _advice_key(session), msgspec.to_builtins(advice))
        return advice

    def advised(self, name: str, options: Options) -> Session:
        """Open a game with its advice, so that hints and verdicts agree with what was shown."""
        return replace(self.session(name), advised=self.advice(name, options))

    def hint(self, name: str, step: int, options: Options) -> Hint:
        """Give a hint, and remember if it named the word, which is then not the player's find."""
        session = self.advised(name, options)
        for _ in LOOKS:  # all four hints are about one word, so they wait for the last look due
            if (advice := session.advised) and advice.next_look == "due" and not options.stopped:
                session.advised = self.advice(name, options, looks=advice.looks + 1)
        if options.stopped:
            raise TimeoutError
        hint = session.hint(step, options)
        if session.revealed:
            self._remember(name, REVEALED, session.revealed)
        return hint

    def _remember(self, name: str, key: str, value: object) -> None:
        """Keep a value in a game's file of advice, and drop the oldest beyond its limit."""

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
        """Read a game, and give the file to write it back to."""
        if (content := self.store.read(file := self._file(name))) is None:
            raise NotFound("there is no such game")
        history = stored_game(content)
        check_cells(len(history.now.position.cells))
        return Session(history, self.words, name), GameFile(self.store, file, content)

    def _line(self, file: str, changed: float) -> GameLine:
        """Sum up a game for the list. A damaged one is listed too, so that it can be deleted."""
        try:
            history = stored_game(self.store.read(file) or b"")
            try:
                lexicon = Session(history, self.words).lexicon
            except InputError:  # a damaged list of the player's words says nothing about the game
                lexicon = self.words.loaded(history.choice)
            with speaking(history.language):
                return game_line(name_of(file), changed, history, lexicon)
        except InputError as error:
            return GameLine(name_of(file), changed, f"Damaged: {error}")

    def _advice_given(self, session: Session) -> Advice | None:
        """Give the advice that was remembered for this state of a game, if any."""
        with suppress(msgspec.ValidationError):
            return msgspec.convert(self._recall(session.name, _advice_key(session)), Advice)
        return None

    def _recall(self, name: str, key: str) -> Any:
        """Give a value from a game's file of advice, or None if it is not there."""
        return _advice_in(self.store.read(_advice_file(name))).get(key)


def _view(session: Session) -> GameView:
    """Describe a game, with a note if we do not use the word list that it names."""
    view = session.view()
    if session.history.dictionary:
        view.notes.insert(0, "This game names its own word list; the page uses ours.")
    return view


def _advice_file(name: str) -> str:
    """Name the file that keeps the advice already given in a game."""
    return f"{ADVICE}/{name}.json"


def _check_size(history: History) -> None:
    """Refuse a game that has grown past the page's limits."""
    if len(history.steps) > MAX_STEPS:
        raise InputError(f"a game on the page has at most {MAX_STEPS:,} steps")
    check_cells(len(history.now.position.cells))


def _advice_key(session: Session) -> str:
    """Name all that advice depends on: one state of the game, and one list of words."""
    words = len(session.lexicon), sorted(session.lexicon.struck), sorted(session.lexicon.known)
    return sha256(ascii((__version__, revision_of(session.history), words)).encode()).hexdigest()


def _advice_in(content: bytes | None) -> dict[str, Any]:
    """Read a file of advice. A damaged one counts as empty, which only costs a fresh look."""
    with suppress(ValueError):
        if isinstance(data := json.loads(content or b"{}"), dict):
            return data
    return {}
