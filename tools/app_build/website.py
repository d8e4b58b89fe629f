"""Putting the site together. Only its top files keep their names from one version to the next."""

import base64
import hashlib
import json
import re
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from app_build.fetching import node_packages
from app_build.licences import licences
from app_build.parts import data_parts, parts
from app_build.steps import HERE, PACKAGE, Files, digest, files_in, run, under, write

FRAME = "front/page"
OURS = r"index\.html|service\.js|manifest\.json|icon-\w+\.png|parts|[0-9a-f]{12}"
# Each of Pyodide's scripts has a helper in WebAssembly GC that crashes iOS 18, and must pass over
# it on an iPhone. Pyodide 314.0.8 no longer does.
IPHONE_GUARD = b"/iPad|iPhone|iPod/.test(navigator.userAgent)"


def build(folder: Path) -> None:
    """Write the app into a folder, in place of any earlier build there."""
    _check_free(folder)
    print("Building the app. The first time takes a few minutes.", file=sys.stderr)
    page = under(FRAME, _pyodide_scripts()) | {"licences.txt": licences()}
    for folder_of_page in PACKAGE.glob("*/page"):
        page |= under(f"{folder_of_page.parent.name}/page", files_in(folder_of_page))
    large, facts = parts()
    site = assembled(page | facts, large, data_parts(), _icons())
    for old in folder.glob("*"):
        if re.fullmatch(OURS, old.name):
            shutil.rmtree(old) if old.is_dir() else old.unlink()
    write(folder, site)
    print(f"The app is in {folder}: {sum(map(len, site.values())) / 1e6:.1f} MB.")


def assembled(page: Files, large: Files, data: dict[str, tuple[str, bytes]], icons: Files) -> Files:
    """Put the page's files under their version, and write the top files that point to them."""
    later = dict(data.values())
    version, page = digest(page | large | later | icons), dict(page)
    index, head, service, manifest = (
        page.pop(f"{FRAME}/{name}").decode()
        for name in ("index.html", "app/head.html", "workers/service.js", "app/manifest.json")
    )
    about = {
        "version": version,
        "parts": {name: len(part) for name, part in large.items()},
        "data": {game: {name: len(part)} for game, (name, part) in data.items()},
    }
    head = head.replace("$version", version).replace('"$build"', json.dumps(about))
    index = re.sub(r'(src|href)="(?!#)', rf'\1="{version}/', index)
    index = re.sub(r'<script type="module".*</script>', lambda _: head, index)
    files = under(version, page) | large
    hashes = {name: _integrity(content) for name, content in files.items()}
    data_hashes = {name: _integrity(content) for name, content in later.items()}
    build = json.dumps({"version": version, "index": index, "files": hashes, "data": data_hashes})
    top = {
        "index.html": index,
        "manifest.json": manifest,
        "service.js": f"const BUILD = {build};\n\n{service}",
    }
    return files | later | icons | {name: text.encode() for name, text in top.items()}


def _check_free(folder: Path) -> None:
    """Stop unless the folder is new, empty or an earlier build, so that nothing else is lost."""
    if folder.exists() and not folder.is_dir():
        sys.exit(f"build-app: {folder} is not a folder")
    visible = [path for path in folder.glob("*") if not path.name.startswith(".")]
    if visible and not any(folder.glob("parts/wordplan-*.bin")):
        sys.exit(f"build-app: {folder} has other files in it; name a new or empty folder")


def _pyodide_scripts() -> Files:
    """Return Pyodide's two scripts, named .js since some hosts know no type for .mjs."""
    folder, names = node_packages() / "pyodide", ("pyodide", "pyodide.asm")
    scripts = {f"pyodide/{name}.js": (folder / f"{name}.mjs").read_bytes() for name in names}
    if unguarded := [name for name, script in scripts.items() if IPHONE_GUARD not in script]:
        sys.exit(
            f"build-app: no test for iPhones in {' or '.join(unguarded)}, so the app would crash "
            "on iOS 18. In tools/app_build/package.json, pin a Pyodide that has it."
        )
    return scripts


def _icons() -> Files:
    """Draw the icons for a home screen."""
    with TemporaryDirectory() as folder:
        run(
            "node",
            HERE / "icons.js",
            node_packages() / "@resvg/resvg-wasm",
            PACKAGE / "core" / "page" / "icon.svg",
            folder,
        )
        return files_in(Path(folder))


def _integrity(content: bytes) -> str:
    """Give a file's hash in the form in which a browser checks a download."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
