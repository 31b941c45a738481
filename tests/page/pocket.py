"""The site on a plain file host, and someone who uses it."""

import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from filelock import FileLock
from playwright.sync_api import expect

from scripts.build_site import integrity
from tests.page.driver import Person
from tests.support import ROOT

SUB_PATH = "some/where"
SLOW = 120_000  # for Python to start on a busy machine; it only stops a hang

# Lets a test ask the page's own worker, as the page does.
LISTEN_IN = """
addEventListener("listed", () => (window.listed = true));
const Plain = Worker;
window.Worker = class extends Plain {
  constructor(url, options) {
    super(url, options);
    if (!`${url}`.endsWith("serve.js")) return;
    const on = listener => this.addEventListener("message", listener);
    const ready = new Promise(done => on(({ data }) => data.ready && done()));
    window.ask = async (route, request) => {
      await ready;
      const call = -Math.random();
      this.postMessage({ text: JSON.stringify({ call, route, request }) });
      return new Promise(done => on(({ data }) => {
        if (typeof data === "string" && JSON.parse(data).call === call) done(JSON.parse(data));
      }));
    };
  }
};
"""
SNAPSHOT = """document.querySelector("[type=module]").src.replace("main.js", "python.snapshot")"""
HAS_A_SNAPSHOT = f"caches.match({SNAPSHOT}).then(kept => !!kept && kept.statusText !== 'spoilt')"


def built(folder):
    """The folder to serve. Test processes that share `folder` build the site once."""
    with FileLock(folder / "site.lock"):
        if not (folder / "host").exists():
            command = [sys.executable, "-m", "scripts.build_site", folder / "host" / SUB_PATH]
            subprocess.run(command, cwd=ROOT, check=True)
    return folder / "host"


def publish_next(folder):
    """The same site, as if one file had changed. Gives the new version's folder."""
    [old] = folder.glob("v-*")
    new, worker = old.rename(folder / "v-next"), folder / "offline.js"
    for file in [folder / "index.html", *new.glob("*.js")]:
        before = integrity(file)
        file.write_text(file.read_text("utf-8").replace(old.name, new.name), "utf-8")
        worker.write_text(worker.read_text("utf-8").replace(before, integrity(file)), "utf-8")
    worker.write_text(worker.read_text("utf-8").replace(old.name, new.name), "utf-8")
    return new


class FileHost:
    """It has no rewrites and no compression, and notes what it is asked for."""

    def __init__(self, folder):
        self.folder, self.asked = folder, []
        self.instead = {}
        """By the end of a path, a function that answers the next request for it."""
        asked, instead = self.asked, self.instead

        class Files(SimpleHTTPRequestHandler):
            def do_GET(self):
                asked.append(self.path)
                with suppress(ConnectionError):
                    end = next((end for end in list(instead) if self.path.endswith(end)), None)
                    instead.pop(end)(self) if end else super().do_GET()

            def log_message(self, *_):
                pass

        self._listener = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
        self._listener.socket.listen(64)
        self.url = f"http://127.0.0.1:{self._listener.server_port}/{SUB_PATH}"

    def __enter__(self):
        threading.Thread(target=self._listener.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *error):
        self._listener.shutdown()
        self._listener.server_close()

    stop = __exit__

    def files(self, asked):
        paths = (self.folder / path.strip("/") for path in dict.fromkeys(asked))
        return [path / "index.html" if path.is_dir() else path for path in paths if path.exists()]


class Visitor(Person):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.context.add_init_script(LISTEN_IN)

    def visit(self, path="/"):
        self.page.goto(f"{self.server.url}/{'' if path == '/' else '#' + path}")
        expect(self.page.locator("h1")).not_to_be_empty(timeout=SLOW)
        return self

    def started(self):
        expect(self.page.locator("site-status label")).to_be_hidden(timeout=SLOW)
        return self

    def listed(self):
        """Wait until Home has had its list of games from Python."""
        self.page.wait_for_function("() => window.listed", timeout=SLOW)

    def installed(self):
        expect(self.page.locator("html")).to_have_attribute("data-offline", "ready", timeout=SLOW)

    def before(self, script, code):
        """Run some code in a worker, ahead of its own script."""

        def answer(route):
            route.fulfill(content_type="text/javascript", body=f"{code};{route.fetch().text()}")

        self.context.route(f"**/{script}", answer)

    def worker(self, script="serve.js"):
        [worker] = [one for one in self.page.workers if one.url.endswith(script)]
        return worker

    def ask(self, route, **request):
        reply = self.page.evaluate("given => ask(...given)", [route, request])
        assert "answer" in reply, reply
        return reply["answer"]

    def open_table(self, **request):
        self.visit(f"/t/{self.ask('POST /tables', pace=0, **request)['id']}")

    def table(self):
        return self.ask("GET /tables/{id}", id=self.table_id)
