import contextlib
import struct

import pytest
from cases.berkeley.make import KEPT, PREFIXES
from support import CASES

from wordplan import InputError, load_lexicon
from wordplan.core.lexicon.berkeley import records

FILES = CASES / "berkeley"
PAGE, TYPE = 512, 25  # the size of a page in these files, and where a page states its type


def opened(name, page_type):
    """A file's bytes, and where its pages of one type start."""
    data = bytearray((FILES / f"{name}.db").read_bytes())
    starts = [at for at in range(0, len(data), PAGE) if data[at + TYPE] == page_type]
    assert starts
    return data, starts


def keys(data):
    return sorted(key.decode() for key, _ in records(bytes(data)))


@pytest.mark.parametrize("kind", ["hash", "btree"])
@pytest.mark.parametrize("variant", ["little", "big", "checksums"])
def test_long_keys_are_read_but_not_deleted_keys_or_prefixes(kind, variant):
    assert list(load_lexicon(FILES / f"{kind}-{variant}.db")) == KEPT


def test_the_unsorted_hash_pages_of_old_versions():
    data, starts = opened("hash-little", 13)
    for at in starts:
        data[at + TYPE] = 2
    assert keys(data) == sorted(KEPT + PREFIXES)


def test_a_btree_record_that_is_only_marked_as_deleted():
    data, (leaf, *_) = opened("btree-little", 5)
    (first_value,) = struct.unpack_from("<H", data, leaf + 28)
    data[leaf + first_value + 2] |= 0x80
    assert keys(data) == sorted(KEPT + PREFIXES)[1:]


@pytest.mark.parametrize("name", ["encrypted", "duplicates", "named", "numbered"])
def test_other_kinds_of_database_are_refused(name):
    cause = "an encrypted" if name == "encrypted" else "only a plain hash or btree"
    with pytest.raises(InputError, match=f"{name}.db: .*{cause}"):
        load_lexicon(FILES / f"{name}.db")


@pytest.mark.parametrize("length", [16, PAGE, -1])
def test_a_file_cut_short_is_refused(length):
    with pytest.raises(InputError, match="damaged"):
        records((FILES / "hash-little.db").read_bytes()[:length])


def test_a_chain_of_overflow_pages_that_loops_is_refused():
    data, starts = opened("hash-little", 7)
    for at in starts:  # each page holds nothing, and is followed by itself
        struct.pack_into("<I2xH", data, at + 16, at // PAGE, 0)
    with pytest.raises(InputError, match="damaged"):
        keys(data)


@pytest.mark.parametrize("name", ["hash-little", "btree-big"])
def test_a_changed_byte_raises_nothing_but_input_error(name):
    good = (FILES / f"{name}.db").read_bytes()
    for at in range(16, len(good)):
        with contextlib.suppress(InputError):
            records(good[:at] + bytes([good[at] ^ 0xFF]) + good[at + 1 :])
