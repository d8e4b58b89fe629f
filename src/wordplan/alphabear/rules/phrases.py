"""A bear in a few typed words, such as "Dice: 6 letters +24" or "double row, wait 5"."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, get_args

from wordplan.alphabear.rules.bears import GIFTS, Bear, bear_from_json
from wordplan.alphabear.rules.powers import WIDENED, Action, Do
from wordplan.core.errors import InputError, quoted
from wordplan.core.letters import lower, split_letters
from wordplan.core.schema import changed_fields

_N = r"([0-9]{1,9})"
_SET = r"([^\s,0-9+%:]+)"  # jxz, or with tiles of several letters, j/th/z
_WORD = r"-?([^\s,0-9+%:/-]+)-?"
_TO = r"(?:\s+(?:to\s+)?(?:an?\s+)?(tile|row|column|cross|all|due)\b)?"
_TIMES = r"[x×*]\s*"

BearJson = dict[str, Any]


def _letters(text: str) -> list[str]:
    return [part for part in text.split("/") if part] if "/" in text else split_letters(text)


def _each(text: str, amount: float) -> BearJson:
    return dict.fromkeys(_letters(text), amount)


def _action(do: str, **keys: object) -> BearJson:
    return {"action": {"do": do} | {key: value for key, value in keys.items() if value}}


# The first pattern that matches is taken, so a longer one comes before its own beginning.
_PHRASES: list[tuple[str, Callable[..., BearJson]]] = [
    (rf"\+?{_N}\s*%", lambda n: {"percent": int(n)}),
    (rf"{_N}\+\s*letters?\b", lambda n: {"min_length": int(n)}),
    (rf"{_N}[\s-]*letters?\b", lambda n: {"length": int(n)}),
    (rf"starts?\s+(?:with\s+)?{_WORD}", lambda word: {"starts_with": word}),
    (rf"ends?\s+(?:with\s+|in\s+)?{_WORD}", lambda word: {"ends_with": word}),
    (rf"has\s+{_N}\s*{_SET}", lambda n, text: {"copies": _each(text, int(n))}),
    (rf"(?:has|contains)\s+{_SET}", lambda text: {"contains_any": _letters(text)}),
    (r"(no\s+)?doubled?\s+letters?\b", lambda no: {"doubled_letter": not no}),
    (rf"due\s+{_SET}", lambda text: {"at_timer_one": _letters(text)}),
    (rf"\+\s*{_N}\s*(?:seconds?|s)\b", lambda n: {"extra_seconds": int(n)}),
    (rf"\+\s*{_N}\s+per\s+{_SET}", lambda n, text: {"points_per_letter": _each(text, int(n))}),
    (rf"\+\s*{_N}(?:\s+points?\b)?", lambda n: {"bonus": int(n)}),
    (rf"{_TIMES}{_N}", lambda n: {"multiplier": int(n)}),
    (rf"freezes?\s+{_SET}", lambda text: {"freezes": _letters(text)}),
    (rf"extends?\s+{_SET}\s*\+\s*{_N}", lambda text, n: {"extends": _each(text, int(n))}),
    (
        rf"supply\s+{_SET}\s+{_TIMES}([0-9]{{1,10}}(?:\.[0-9]+)?(?:e-?[0-9]+)?)",
        lambda text, n: {"supply": _each(text, float(n))},
    ),
    (rf"summons\s+{_SET}", lambda text: {"summons": _letters(text)}),
    (rf"places?\s+{_N}\s+([a-z]+?)s?\b", lambda n, name: {"places": {name: int(n)}}),
    (rf"add\b(?:\s*\+?{_N})?{_TO}", lambda n, to: _action("add", amount=n and int(n), to=to)),
    (rf"(double|stop|score)\b{_TO}", lambda do, to: _action(do, to=to)),
    (r"(swap|copy|break|reveal)\b", _action),
    (
        rf"summon\s+{_SET}(?:\s*\+{_N}(?![0-9]|\s*%))?",
        lambda text, n: _action("summon", letters=_letters(text), amount=n and int(n)),
    ),
    (
        rf"reroll\b{_TO}(?:\s+from\s+{_SET})?",
        lambda to, text: _action("reroll", to=to, letters=text and _letters(text)),
    ),
    (rf"wait\s+{_N}", lambda n: {"action": {"wait": int(n)}}),
    (rf"{_N}\s+uses?\b|uses\s+{_N}", lambda n, m: {"action": {"uses": int(n or m)}}),
]
_VERBS = "starts ends has doubled due freezes extends supply summons places wait uses"


def parse_bear(text: str) -> Bear:
    """Read a bear's typed form. A name, if there is one, ends at the last colon."""
    name, _, rest = text.rpartition(":")
    keys: BearJson = {"name": name.strip()}
    rest = lower(rest)
    while rest := rest.strip(" \t,;"):
        for pattern, meaning in _PHRASES:
            if match := re.match(pattern, rest):
                _merge(keys, meaning(*match.groups()))
                rest = rest[match.end() :]
                break
        else:
            raise _unreadable(rest)
    if "do" not in keys.get("action", {"do": None}):
        raise InputError("'wait' and 'uses' belong to an action, as in \"double row, wait 5\"")
    return bear_from_json(keys)


def _merge(keys: BearJson, more: BearJson) -> None:
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(keys.setdefault(key, {}), value)
        elif key in keys:
            twice = "an action" if key == "do" else quoted(key)
            raise InputError(f"{twice} is given twice; describe each bear by itself")
        else:
            keys[key] = value


def _unreadable(rest: str) -> InputError:
    word = rest.split()[0]
    hint = difflib.get_close_matches(word[:50], [*get_args(Do), *_VERBS.split()], n=1)
    advice = f"did you mean '{hint[0]}'?" if hint and hint != [word] else _EXAMPLES
    return InputError(f"cannot read {quoted(rest)}; {advice}")


_EXAMPLES = 'a bear reads like "6 letters +24", "extends n +3" or "double row, wait 5"'


def format_bear(bear: Bear, named: bool = True) -> str:
    """The typed form, which `parse_bear` reads back."""
    bear = bear.checked
    parts = [
        " ".join([*_conditions(bear), *_gifts(bear)]),
        *([f"freezes {_set(bear.freezes)}"] if bear.freezes else ()),
        *(f"extends {letters} +{n}" for letters, n in _grouped(bear.extends)),
        *(f"supply {letters} x{n:.15g}" for letters, n in _grouped(bear.supply)),
        *([f"summons {_set(bear.summons)}"] if bear.summons else ()),
        *([f"+{bear.extra_seconds} seconds"] if bear.extra_seconds else ()),
        *(f"places {n} {name}{'s' * (n > 1)}" for name, n in bear.places.items()),
        *([format_action(bear.action)] if bear.action else ()),
        *([f"{bear.percent}%"] if bear.percent else ()),
    ]
    if GIFTS.isdisjoint(changed_fields(bear)):
        parts.append("+0")
    return f"{bear.name}: " * bool(named and bear.name) + ", ".join(filter(None, parts))


def _conditions(bear: Bear) -> Iterator[str]:
    forms: dict[str, Callable[[Any], str]] = {
        "length": "{} letters".format,
        "min_length": "{}+ letters".format,
        "starts_with": "starts {}".format,
        "ends_with": "ends {}".format,
        "contains_any": lambda letters: f"has {_set(letters)}",
        "doubled_letter": lambda yes: f"{'' if yes else 'no '}doubled letter",
        "copies": lambda least: " ".join(f"has {n} {x}" for x, n in _grouped(least)),
        "at_timer_one": lambda letters: f"due {_set(letters)}",
    }
    for name, form in forms.items():
        if (value := getattr(bear, name)) is not None:
            yield form(value)


def _gifts(bear: Bear) -> Iterator[str]:
    if bear.multiplier > 1:
        yield f"x{bear.multiplier}"
    if bear.bonus:
        yield f"+{bear.bonus}"
    yield from (f"+{n} per {letters}" for letters, n in _grouped(bear.points_per_letter))


def format_action(action: Action, counts: bool = True) -> str:
    """`counts` adds the uses and the wait."""
    words = [
        action.do,
        str(action.amount) * (action.do == "add"),
        action.to * (action.do in WIDENED),
    ]
    if action.letters:
        words += ["from" * (action.do == "reroll"), _set(action.letters)]
    if action.do == "summon" and action.amount:
        words.append(f"+{action.amount}")
    more = [f"{action.uses} uses"] * (action.uses != 1) + [f"wait {action.wait}"] * (
        action.wait > 0
    )
    return ", ".join([" ".join(filter(None, words)), *more * counts])


def _set(letters: Iterable[str]) -> str:
    listed = list(letters)
    if split_letters(run := "".join(listed)) == listed and len(run) == len(listed):
        return run
    return "/".join(listed) + "/" * (len(listed) == 1 and listed != ["qu"])


def _grouped(amounts: Mapping[str, float]) -> Iterator[tuple[str, float]]:
    for amount in dict.fromkeys(amounts.values()):
        yield _set(letters for letters, n in amounts.items() if n == amount), amount
