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

# Parts of the patterns below. Each has one group, which is passed to the phrase's meaning.
_N = r"([0-9]{1,9})"
_SET = r"([^\s,0-9+%:]+)"  # jxz, or with tiles of several letters, j/th/z
_WORD = r"-?([^\s,0-9+%:/-]+)-?"
_TO = r"(?:\s+(?:to\s+)?(?:an?\s+)?(tile|row|column|cross|all|due)\b)?"
_TIMES = r"[x×*]\s*"

BearJson = dict[str, Any]


def _letters(text: str) -> list[str]:
    """Split a typed set of letters into tiles."""
    return [part for part in text.split("/") if part] if "/" in text else split_letters(text)


def _each(text: str, amount: float) -> BearJson:
    """Give the same amount to each tile of a typed set."""
    return dict.fromkeys(_letters(text), amount)


def _action(do: str, **keys: object) -> BearJson:
    """Make the JSON of an action, leaving out the keys that were not typed."""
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
# A message calls these keys by what was typed for them.
_TWICE = {"do": "an action", "contains_any": "'has'", "at_timer_one": "'due'"}
# The phrases' first words, beside those of the actions, to suggest after a slip.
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
    """Add one phrase's keys to those read so far. No key may be given twice."""
    for key, value in more.items():
        if isinstance(value, dict):
            _merge(keys.setdefault(key, {}), value)
        elif key in keys:
            twice = _TWICE.get(key) or quoted(key.replace("_", " "))
            raise InputError(f"{twice} is given twice; describe each bear by itself")
        else:
            keys[key] = value


def _unreadable(rest: str) -> InputError:
    """Make the error for the rest of a text that no phrase matches."""
    word = rest.split()[0]
    # Only 50 characters are compared, so that a huge word takes no time.
    hint = difflib.get_close_matches(word[:50], [*get_args(Do), *_VERBS.split()], n=1)
    advice = f"did you mean '{hint[0]}'?" if hint and hint != [word] else _EXAMPLES
    return InputError(f"cannot read {quoted(rest)}; {advice}")


_EXAMPLES = 'a bear reads like "6 letters +24", "extends n +3" or "double row, wait 5"'


# How each field is written, in this order. A field that maps letters to amounts gives both.
_ON_WORDS = {
    "length": "{} letters",
    "min_length": "{}+ letters",
    "starts_with": "starts {}",
    "ends_with": "ends {}",
    "contains_any": "has {}",
    "doubled_letter": "doubled letter",
    "copies": "has {1} {0}",
    "at_timer_one": "due {}",
    "multiplier": "x{}",
    "bonus": "+{}",
    "points_per_letter": "+{1} per {0}",
}
_ON_PLAY = {
    "freezes": "freezes {}",
    "extends": "extends {} +{}",
    "supply": "supply {} x{:.15g}",
    "summons": "summons {}",
    "extra_seconds": "+{} seconds",
}


def format_bear(bear: Bear, named: bool = True) -> str:
    """Write a bear in its typed form, which `parse_bear` reads back."""
    given = changed_fields(bear := bear.checked)
    parts = [
        " ".join(_written(_ON_WORDS, given)),
        *_written(_ON_PLAY, given),
        *(f"places {n} {name}{'s' if n > 1 else ''}" for name, n in bear.places.items()),
        format_action(bear.action) if bear.action else "",
        f"{bear.percent}%" if bear.percent else "",
        # A bear that gives nothing must still read as a bear.
        "+0" if GIFTS.isdisjoint(given) else "",
    ]
    power = ", ".join(filter(None, parts))
    return f"{bear.name}: {power}" if named and bear.name else power


def _written(forms: Mapping[str, str], given: BearJson) -> Iterator[str]:
    """Yield the phrase of each field that is given. Letters with the same amount share one."""
    for form, value in ((forms[key], given[key]) for key in forms if key in given):
        if isinstance(value, dict):
            for amount in dict.fromkeys(value.values()):
                yield form.format(_set(x for x in value if value[x] == amount), amount)
        elif isinstance(value, bool):
            yield form if value else f"no {form}"
        else:
            yield form.format(_set(value) if isinstance(value, tuple) else value)


def format_action(action: Action, counts: bool = True) -> str:
    """Write an action in its typed form. Without `counts`, its uses and its wait are left out."""
    text = f"add {action.amount}" if action.do == "add" else action.do
    text += f" {action.to}" if action.do in WIDENED else ""
    text += " from" if action.do == "reroll" and action.letters else ""
    text += f" {_set(action.letters)}" if action.letters else ""
    text += f" +{action.amount}" if action.do == "summon" and action.amount else ""
    text += f", {action.uses} uses" if counts and action.uses != 1 else ""
    return text + (f", wait {action.wait}" if counts and action.wait else "")


def _set(letters: Iterable[str]) -> str:
    """Write a set of tiles: run together if that reads back the same, and else with slashes."""
    listed = list(letters)
    if split_letters(run := "".join(listed)) == listed and len(run) == len(listed):
        return run
    return f"{run}/" if len(listed) == 1 and run != "qu" else "/".join(listed)
