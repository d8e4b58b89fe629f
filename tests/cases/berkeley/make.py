"""Has Berkeley DB write the files here. Needs db_load (Debian's db-util) and Perl's DB_File."""

import subprocess
from pathlib import Path

SHORT = [first + second + "word" for first in "abcdefgh" for second in "abcdefgh"]
KEPT = [*SHORT[:24], "long" * 240]  # the last takes two overflow pages
DELETED = [*SHORT[24:], "gone" * 100]
PREFIXES = ["aa", "lo" * 100]
DELETE = """
    tie my %db, "DB_File", shift, O_RDWR, 0666, shift eq "hash" ? $DB_HASH : $DB_BTREE or die $!;
    delete $db{$_} for @ARGV;
    untie %db;
"""


def load(name: str, kind: str, lines: list[str], *options: str) -> Path:
    (path := Path(__file__).with_name(f"{name}.db")).unlink(missing_ok=True)
    command = ["db_load", "-T", "-t", kind, "-c", "db_pagesize=512", *options, path]
    subprocess.run(command, input="\n".join(lines) + "\n", text=True, check=True)
    return path


def main() -> None:
    values = dict.fromkeys(KEPT + DELETED, "1") | dict.fromkeys(PREFIXES, "0")
    lines = [line for record in values.items() for line in record]
    variants = {"little": "db_lorder=1234", "big": "db_lorder=4321", "checksums": "chksum=1"}
    for kind in ("hash", "btree"):
        for name, setting in variants.items():
            path = load(f"{kind}-{name}", kind, lines, "-c", setting)
            subprocess.run(["perl", "-MDB_File", "-e", DELETE, path, kind, *DELETED], check=True)
    load("encrypted", "btree", ["cat", "1"], "-P", "password")
    load("duplicates", "hash", ["cat", "1", "cat", "0"], "-c", "duplicates=1")
    load("named", "hash", ["cat", "1"], "-c", "database=animals")
    load("numbered", "recno", ["cat"])


if __name__ == "__main__":
    main()
