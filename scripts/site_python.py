"""The site's Python: Pyodide, and four archives of bytecode, which starts twice as fast as source.

The standard library starts Python, while cubebag.zip is still arriving. That and compiled.zip start
the service. extras.zip, with NumPy, comes afterwards.
"""

import shutil
import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parent.parent
PYODIDE = ROOT / "node_modules" / "pyodide"
TOOLS = ROOT / "scripts" / "site-tools.js"
REQUIREMENTS = ROOT / "scripts" / "site-requirements.txt"
PLATFORM = ["--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14"]
RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
HOMES = {"msgspec": "compiled", "typing_extensions": "first"}
"""The service itself imports these packages. Every other one is an extra."""
OURS = ("box", "golf", "scorepad", "core", "coach", "game_types", "cube_lists", "service", "site")
# Large, and never imported in a browser.
UNUSED_LIBRARY = (
    "_pyrepl", "dbm", "doctest.py", "http", "imaplib.py", "mailbox.py", "multiprocessing",
    "pdb.py", "pydoc.py", "pydoc_data", "smtplib.py", "unittest", "wsgiref", "xmlrpc",
    "_pydecimal.py", "_pydatetime.py", "_pyio.py", "bdb.py", "cProfile.py", "ftplib.py",
    "modulefinder.py", "optparse.py", "pickletools.py", "plistlib.py", "poplib.py", "profile.py",
    "pstats.py", "pyclbr.py", "socketserver.py", "tabnanny.py", "tomllib", "trace.py", "wave.py",
    "zipapp.py",
)  # fmt: skip
LATER_LIBRARY = {
    "first": (
        "_ast_unparse.py", "_compat_pickle.py", "_pylong.py", "_strptime.py", "calendar.py",
        "csv.py", "difflib.py", "email", "fractions.py", "gettext.py", "gzip.py", "hashlib.py",
        "hmac.py", "ipaddress.py", "mimetypes.py", "pickle.py", "pkgutil.py", "platform.py",
        "pprint.py", "queue.py", "quopri.py", "shlex.py", "sqlite3", "statistics.py",
        "stringprep.py", "tarfile.py", "tracemalloc.py", "urllib", "uuid.py", "zoneinfo",
    ),
    "extras": ("argparse.py", "configparser.py", "ctypes", "html", "xml"),
}  # fmt: skip
"""Python starts without these parts of its library, so they come in later archives."""
UNUSED_EXTRAS = ("tests", "f2py", "testing", "include", "*.pyi", "*.a", "*.pxd", "*.pyx")


def add_python(files: Path) -> None:
    (files / "pyodide").mkdir(parents=True)
    for name in RUNTIME:
        # A browser runs a module only if its host says that it is one, and many know no .mjs.
        shutil.copy(PYODIDE / name, files / "pyodide" / name.replace(".mjs", ".js"))
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor() as pool:
        cached = pool.submit(others)
        ours, package = Path(scratch), ROOT / "src" / "cubebag"
        not_python = shutil.ignore_patterns("__pycache__", "page", "workers", "*.ts")
        for name in OURS:
            shutil.copytree(package / name, ours / "cubebag" / name, ignore=not_python)
        for name in ("__init__.py", "catalogue.py"):
            shutil.copy(package / name, ours / "cubebag")
        to_bytecode(ours, optimise=2)
        cache = cached.result()
        shutil.copytree(cache / "first", ours, dirs_exist_ok=True)
        pack(ours, files / "cubebag.zip")
    shutil.copy(cache / "python_stdlib.zip", files / "pyodide")
    for name in ("compiled.zip", "extras.zip"):
        shutil.copy(cache / name, files)


def others() -> Path:
    """All that is not ours. It takes most of a minute, so it is kept until a pin changes."""
    pins = [REQUIREMENTS, PYODIDE / "package.json", TOOLS, Path(__file__)]
    key = sha256(b"".join(path.read_bytes() for path in pins)).hexdigest()[:12]
    cache = ROOT / "node_modules" / ".cache" / f"cubebag-{key}"
    if not cache.exists():
        with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor() as pool:
            (made := Path(name, "made")).mkdir()
            homes = {home: Path(name, home) for home in ("library", "compiled", "extras")}
            homes["first"] = made / "first"
            unpack_library(homes)
            unpack_packages(Path(name), homes)
            # NumPy reads its own docstrings, so the extras keep theirs.
            extras = pool.submit(to_bytecode, homes["compiled"], homes["extras"])
            to_bytecode(homes["library"], homes["first"], optimise=2)
            extras.result()
            pack(homes["library"], made / "python_stdlib.zip")
            for home in ("compiled", "extras"):
                pack(homes[home], made / f"{home}.zip")
            shutil.copytree(made, unfinished := cache.with_suffix(".part"), dirs_exist_ok=True)
            unfinished.rename(cache)
    return cache


def unpack_library(homes: dict[str, Path]) -> None:
    later = {part: home for home, parts in LATER_LIBRARY.items() for part in parts}
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as source:
        for name in source.namelist():
            if (part := name.split("/")[0]) not in UNUSED_LIBRARY:
                source.extract(name, homes[later.get(part, "library")])


def unpack_packages(scratch: Path, homes: dict[str, Path]) -> None:
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    pinned = ["--no-deps", "--only-binary", ":all:", "--require-hashes", "-r", REQUIREMENTS]
    subprocess.run([*pip, *pinned, *PLATFORM, "--dest", scratch], check=True)
    for wheel in scratch.glob("*.whl"):
        shutil.unpack_archive(wheel, homes[HOMES.get(wheel.name.split("-")[0], "extras")], "zip")
    for folder, pattern in product((homes["compiled"], homes["extras"]), UNUSED_EXTRAS):
        for path in filter(Path.exists, list(folder.rglob(pattern))):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def to_bytecode(*folders: Path, optimise: int = 0) -> None:
    subprocess.run(["node", TOOLS, f"{optimise}", *folders], check=True)


def pack(folder: Path, archive: Path) -> None:
    """With no dates, so that the same files make the same version."""
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            packed.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED, 9)
