"""What the steps of the build share. `Files` are contents by their relative paths."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

Files = dict[str, bytes]

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PACKAGE = ROOT / "src" / "wordplan"
WORK = ROOT / "build" / "app-work"  # kept, so that the next build is quick


def run(*command: object, **environment: str) -> str:
    """Run a command and give its output. If it fails, show that output and stop the build."""
    words = [*map(str, command)]
    done = subprocess.run(words, capture_output=True, text=True, env=os.environ | environment)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\nbuild-app: this failed: {' '.join(words)}")
    return done.stdout


def files_in(folder: Path, pattern: str = "*") -> Files:
    paths = (x for x in sorted(folder.rglob(pattern)) if "__pycache__" not in x.parts)
    return {x.relative_to(folder).as_posix(): x.read_bytes() for x in paths if x.is_file()}


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def write(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(files: Files) -> str:
    """Give a short hash of some files' names and contents."""
    whole = hashlib.sha256()
    for name, content in sorted(files.items()):
        whole.update(f"{name} {len(content)} ".encode() + content)
    return whole.hexdigest()[:12]
