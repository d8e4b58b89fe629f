"""The shapes that the network tells apart. Characters that look the same share one."""

from string import ascii_uppercase

ACCENTED = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßĂĄĆČĎĘĚĞİŁŃŇŐŒŘŚŞŠȚŤŮŰŹŻŽ"
GREEK, CYRILLIC, HEBREW = "ΓΔΘΛΞΠΣΦΨΩ", "БДЖИЙЛУЦЧШЩЪЫЬЭЮЯЄ", "אבגדהוזחטיכלמנסעפצקרשת"
SMALL = "abdefghijklmnpqrtuy"
# The first is the gap before, between and after characters.
SHAPES = f" {ascii_uppercase}{ACCENTED}{GREEK}{CYRILLIC}{HEBREW}{SMALL}123456789-/!?"

SCRIPTS = {
    "LATIN": ascii_uppercase.lower(),
    "GREEK": "αβγδεζηθικλμνξοπρστυφχψω",
    "CYRILLIC": "абвгдежзийклмнопрстуфхцчшщъыьэюя",
    "HEBREW": HEBREW,
}
_TWINS = {
    "cosvwxz0": "COSVWXZO",
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ": "ABEZHIKMNOPTYX",
    "АВГЕЁЗІЇЈКМНОПРСТФХ": "ABΓEË3IÏJKMHOΠPCTΦX",
    "ȘŢĐ": "ŞȚÐ",
}
_SHAPE_OF = {x: shape for twins, shapes in _TWINS.items() for x, shape in zip(twins, shapes)}


def shape_of(character: str) -> int | None:
    """Its place in SHAPES, if the network knows it."""
    shape = _SHAPE_OF.get(character, character)
    return SHAPES.index(shape) if len(shape) == 1 and shape in SHAPES[1:] else None
