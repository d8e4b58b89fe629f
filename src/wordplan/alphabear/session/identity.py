"""The ids that tell bears apart, whatever becomes of their names, powers and places in a team."""

from collections.abc import Container, Iterable
from dataclasses import replace
from hashlib import sha256

from wordplan.alphabear.rules import Bear, format_bear
from wordplan.core.letters import fold


def name_key(name: str) -> str:
    """Give a bear's name in the form in which names are compared."""
    return " ".join(fold(name, language="").split())


def first_id(bear: Bear, taken: Container[str] = ()) -> str:
    """Make an id from the name that a bear has when it is first met.

    Every device then works out the same id, so a file need record it only if the bear is renamed.
    """
    id = ascii(name_key(bear.name or format_bear(bear)))
    while (id := f"bear-{sha256(id.encode()).hexdigest()[:8]}") in taken:
        pass  # one that is taken is hashed again, until one is free
    return id


def identified(bears: Iterable[Bear], taken: Iterable[str] = ()) -> tuple[Bear, ...]:
    """Give an id to each bear that has none, or whose id is `taken` or an earlier bear's."""
    bears, used = list(bears), set(taken)
    claimed = {bear.id for bear in bears}
    for number, bear in enumerate(bears):
        if not bear.id or bear.id in used:
            bears[number] = replace(bear, id=first_id(bear, used | claimed))
        used.add(bears[number].id)
    return tuple(bears)
