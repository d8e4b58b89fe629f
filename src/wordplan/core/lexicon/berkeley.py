"""The records of a BerkeleyDB hash or btree, by the page layouts in Berkeley DB's db_page.h.

Every record is on exactly one leaf page, and a freed page loses its type, so reading the leaves
in file order needs neither the hash function nor the tree.
"""

import struct
from collections.abc import Iterator
from enum import IntEnum

from wordplan.core.errors import InputError

_HASH_MAGIC, _BTREE_MAGIC = 0x061561, 0x053162  # they mark the format's two kinds of file
# A file has the byte order of the machine that wrote it, which the magic number shows.
_BYTE_ORDERS = {
    struct.pack(f"{order}I", magic): order
    for magic in (_HASH_MAGIC, _BTREE_MAGIC)
    for order in "<>"
}
_MAGIC_PLACE = slice(12, 16)
_META = "20x I B B B 5x I 12x I"  # page size, cipher, type, meta flags, last page, flags
_HEADER = "16x I H H x B"  # next page, items, bytes held (on an overflow page), type
_HEADER_BYTES, _CHECKSUM_BYTES, _SMALLEST_PAGE = 26, 6, 512
_HAS_CHECKSUMS = 0x01  # a meta flag
_COUNTS_RECORDS = 0x04  # the one flag of a btree that leaves its records plain
_ON_PAGE, _OFF_PAGE = 1, 3  # types of item, alike in a hash and a btree
_DELETED = 0x80  # a bit of a btree item's type
_DAMAGED = "a damaged BerkeleyDB file"


class _Page(IntEnum):
    """The types of page that matter here, by their numbers in the format."""

    UNSORTED_HASH = 2  # written before version 4.6
    BTREE_LEAF = 5
    OVERFLOW = 7
    HASH_META = 8
    BTREE_META = 9
    HASH = 13


def is_database(data: bytes) -> bool:
    """Say whether a file has the magic number of a BerkeleyDB hash or btree."""
    return data[_MAGIC_PLACE] in _BYTE_ORDERS


def records(data: bytes) -> list[tuple[bytes, bytes]]:
    """List each key with its value, in no useful order."""
    try:
        return list(_Database(data).records())
    except (IndexError, struct.error):
        raise InputError(_DAMAGED) from None


class _Database:
    """A file whose first page, which describes it, has been read and checked."""

    def __init__(self, data: bytes) -> None:
        self.data, self.order = data, _BYTE_ORDERS[data[_MAGIC_PLACE]]
        self.size, cipher, kind, meta_flags, self.last, flags = self.unpack(_META, data)
        if cipher:
            raise InputError("an encrypted BerkeleyDB file cannot be read")
        if kind not in (_Page.HASH_META, _Page.BTREE_META):
            raise InputError(f"{_DAMAGED}, or one of a very old version")
        if flags & ~(_COUNTS_RECORDS if kind == _Page.BTREE_META else 0):
            raise InputError(
                "this BerkeleyDB file has duplicate keys, numbers for keys, compression or "
                "named databases; only a plain hash or btree can be read"
            )
        _require(self.size >= _SMALLEST_PAGE and len(data) >= (self.last + 1) * self.size)
        self.start = _HEADER_BYTES + (_CHECKSUM_BYTES if meta_flags & _HAS_CHECKSUMS else 0)
        self.followed: set[int] = set()

    def unpack(self, layout: str, data: bytes, at: int = 0) -> tuple[int, ...]:
        """Read numbers in the file's own byte order."""
        return struct.unpack_from(self.order + layout, data, at)

    def page(self, number: int) -> bytes:
        return self.data[number * self.size : (number + 1) * self.size]

    def records(self) -> Iterator[tuple[bytes, bytes]]:
        """Give the records of every leaf page."""
        for page in map(self.page, range(1, self.last + 1)):
            items = self.items(page)
            _require(len(items) % 2 == 0)
            for key, value in zip(items[::2], items[1::2]):
                if key is not None and value is not None:
                    yield key, value

    def items(self, page: bytes) -> list[bytes | None]:
        """List a leaf's keys and values in turn, with None for a deleted one."""
        _, count, _, kind = self.unpack(_HEADER, page)
        if kind not in (_Page.HASH, _Page.UNSORTED_HASH, _Page.BTREE_LEAF):
            return []
        places = self.unpack(f"{count}H", page, self.start)
        if kind == _Page.BTREE_LEAF:
            return [self.btree_item(page, at) for at in places]
        # A hash packs its items backwards from the end of the page, and stores no lengths.
        return [self.hash_item(page[at:end]) for at, end in zip(places, (self.size, *places))]

    def hash_item(self, item: bytes) -> bytes:
        """Read a key or value of a hash, whose first byte says where it is kept."""
        if item[0] == _OFF_PAGE:
            return self.overflow(item, 0)
        _require(item[0] == _ON_PAGE)
        return item[1:]

    def btree_item(self, page: bytes, at: int) -> bytes | None:
        """Read a key or value of a btree, or give None if it was deleted."""
        length, kind = self.unpack("HB", page, at)
        if kind & _DELETED:
            return None
        if kind == _OFF_PAGE:
            return self.overflow(page, at)
        _require(kind == _ON_PAGE and at + 3 + length <= self.size)  # those two take 3 bytes
        return page[at + 3 : at + 3 + length]

    def overflow(self, data: bytes, at: int) -> bytes:
        """Read a long item from the chain of pages that the reference at `at` names."""
        number, length = self.unpack("4x I I", data, at)
        whole = bytearray()
        while len(whole) < length:
            _require(number not in self.followed)  # or a damaged chain could loop for ever
            self.followed.add(number)
            page = self.page(number)
            number, _, held, kind = self.unpack(_HEADER, page)
            _require(kind == _Page.OVERFLOW)
            whole += page[self.start : self.start + held]
        _require(len(whole) == length)
        return bytes(whole)


def _require(intact: bool) -> None:
    """Refuse the file as damaged unless something holds."""
    if not intact:
        raise InputError(_DAMAGED)
