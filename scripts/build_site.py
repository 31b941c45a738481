"""Build the page with no server, in site/ or the folder named."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from cubebag.service.tables.lobby import list_games
from cubebag.web import installing, page
from cubebag.web.help import help_files
from scripts.site_python import ROOT, add_python

SOURCE = ROOT / "src" / "cubebag" / "site"
BROWSERS = "safari16.5,chrome112,firefox121"
NEED_A_SERVER = ("challenge",)
"""The site leaves out these folders' templates and styles, so their pages ask for a server."""
NEEDED_TO_START = (
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "cubebag.zip",
    "compiled.zip",
)
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'self'; form-action 'self'"
)


def build(site: Path) -> None:
    if (site / "index.html").exists() and not (site / "offline.js").exists():
        sys.exit(f"{site} holds something other than a cubebag site, so it is left alone.")
    with tempfile.TemporaryDirectory() as scratch:
        new = Path(scratch, "site")
        add_python(files := new / "files")
        games = json.dumps(list_games(None), separators=(",", ":"))
        (files / "games.json").write_text(games, "utf-8")
        # Each version has a folder of its own, so that no cache can mix two.
        files = files.rename(new / f"v-{version(files)}")
        sizes = {name: (files / name).stat().st_size for name in NEEDED_TO_START}
        facts = {"folder": files.name, "sizes": sizes}
        add_scripts(files, facts)
        add_frame(new, files.name)
        bundle(SOURCE / "page" / "watchdog.js", new, facts)
        offline = [path for path in every_file(new) if not path.match("help/*.png")]
        hashes = {path.relative_to(new).as_posix(): integrity(path) for path in offline}
        bundle(SOURCE / "workers" / "offline.js", new, facts | {"files": hashes})
        for earlier in site.glob("v-*"):
            shutil.rmtree(earlier)
        shutil.copytree(new, site, dirs_exist_ok=True)
    print(f"The site is in {site}. To try it: python3 -m http.server --directory {site}")


def version(files: Path) -> str:
    sources = [*every_file(page.PAGE_FOLDER), *every_file(SOURCE), Path(__file__)]
    inputs = [*every_file(files), *(path for path in sources if path.suffix != ".pyc")]
    contents = "".join(map(integrity, inputs)).encode() + b"".join(sorted(help_files().values()))
    return sha256(contents).hexdigest()[:12]


def add_scripts(files: Path, facts: dict) -> None:
    bundle(SOURCE / "page" / "main.js", files, facts, "--splitting", "--format=esm")
    for name in ("serve.js", "think.js"):
        bundle(SOURCE / "workers" / name, files, facts, "--format=esm")
    shutil.copy(page.PAGE_FOLDER / "too-old.js", files)
    sheets = [path for path in page.found("*.css") if path.parent.name not in NEED_A_SERVER]
    sheets.append(SOURCE / "page" / "site.css")
    styles = "".join(sheet.read_text("utf-8") for sheet in sheets)
    (files / "page.css").write_bytes(esbuild("--loader=css", text=styles))


def bundle(entry: Path, folder: Path, facts: dict, *options: str) -> None:
    defined = f"--define:BUILD={json.dumps(facts)}"
    esbuild(entry, "--bundle", f"--outdir={folder}", f"--target={BROWSERS}", defined, *options)


def esbuild(*arguments: object, text: str = "") -> bytes:
    command = [shutil.which("npx"), "--no-install", "esbuild", "--minify", "--log-level=warning"]
    return subprocess.check_output([*command, *arguments], input=text.encode(), cwd=ROOT)


def add_frame(site: Path, folder: str) -> None:
    links = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        *installing.LINKS,
        '<script src="watchdog.js" defer></script>',
        f'<script src="{folder}/too-old.js" defer></script>',
        f'<link rel="stylesheet" href="{folder}/page.css">',
        f'<script type="module" src="{folder}/main.js"></script>',
        (SOURCE / "page" / "site.html").read_text("utf-8"),
    ]
    html = page.assemble(links, NEED_A_SERVER).replace("<html ", "<html data-site ")
    (site / "index.html").write_text(re.sub(r"\n\s+", "\n", html), "utf-8")
    for name in ("help", "static"):
        (site / name).mkdir()
    for name, content in help_files().items():
        (site / "help" / name).write_bytes(content)
    for file in (*page.PAGE_FOLDER.glob("icon*"), page.PAGE_FOLDER / "cubes.xlsx"):
        shutil.copy(file, site / "static")
    # The second is for a host that has no index for a folder.
    for name, start in (("manifest", "./"), ("index", "index.html")):
        text = json.dumps(installing.MANIFEST | {"start_url": start})
        (site / f"{name}.webmanifest").write_text(text, "utf-8")


def every_file(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def integrity(path: Path) -> str:
    return f"sha256-{b64encode(sha256(path.read_bytes()).digest()).decode()}"


if __name__ == "__main__":
    build(Path(sys.argv[1] if sys.argv[1:] else "site"))
