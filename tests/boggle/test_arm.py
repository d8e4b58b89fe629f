"""The scorer's ARM paths, built with a cross-compiler and run under an emulator."""

import random
import shutil
import subprocess
from pathlib import Path

import pytest
from support import ROOT

KERNEL = ROOT / "src" / "wordplan" / "_kernel"
COMPILER, EMULATOR = "aarch64-linux-gnu-g++", "qemu-aarch64"
SOURCES = (
    "words/trie words/bag boggle/grid boggle/spread boggle/scorer "
    "boggle/lanes_portable boggle/lanes_neon"
)


@pytest.mark.thorough
@pytest.mark.skipif(not all(map(shutil.which, [COMPILER, EMULATOR])), reason="needs their packages")
def test_neon_equals_the_depth_first_walk(tmp_path, english):
    sources = [
        Path(__file__).with_name("scorer_check.cpp"),
        *(KERNEL / f"{x}.cpp" for x in SOURCES.split()),
    ]
    program, words, boards = tmp_path / "check", tmp_path / "words.txt", tmp_path / "boards.txt"
    subprocess.run(
        [COMPILER, "-static", "-std=c++20", "-O2", f"-I{KERNEL}", *sources, "-o", program],
        check=True,
    )
    rng, sides = random.Random(0), [1, 2, 3, 4, 4, 4, 5, 5, 6, 8, 9] * 30
    letters = "aaeeeiioonnrrssttllbcdfghjkmpquvwxyz"
    boards.write_text("".join("".join(rng.choices(letters, k=n * n)) + "\n" for n in sides))
    # Six more letters that sort first put Z on the last of the 32 symbols.
    for extra in "", "012345":
        words.write_text("".join(f"{word}\n" for word in [*extra, *[*english][::4]]))
        done = subprocess.run([EMULATOR, program, words, boards], capture_output=True, text=True)
        assert done.stdout.splitlines() == [
            f"{x} agrees on 330 boards" for x in ("portable", "neon")
        ]
