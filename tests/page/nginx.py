"""A real nginx on loopback, with the list of file types that it was installed with."""

import os
import re
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

from tests.page.pocket import SUB_PATH
from tests.server import until

SETTINGS = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log;
events {{}}
http {{
    include "{types}";
    default_type application/octet-stream;
    access_log off;
    {scratch}
    server {{
        listen 127.0.0.1:{port};
        root "{root}";
        {more}
    }}
}}
"""
SCRATCH = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, root, folder, more=""):
        """`more` goes in the server's block."""
        program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
        if not program:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("nginx is not installed.")
        built = subprocess.run([program, "-V"], capture_output=True, text=True, check=True).stderr
        types = Path(re.search(r"--conf-path=(\S+)", built)[1]).with_name("mime.types")
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        scratch = " ".join(f"{kind}_temp_path {kind};" for kind in SCRATCH)
        settings = SETTINGS.format(types=types, scratch=scratch, port=port, root=root, more=more)
        (folder / "nginx.conf").write_text(settings)
        self._command = [program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]
        self._folder, self.url = folder, f"http://127.0.0.1:{port}/{SUB_PATH}"

    def __enter__(self):
        self._process = subprocess.Popen(self._command)
        # It writes this file once it is listening.
        until(lambda: (self._folder / "nginx.pid").exists() or self._process.poll() is not None)
        assert self._process.poll() is None, (self._folder / "error.log").read_text()
        return self

    def __exit__(self, *error):
        self._process.terminate()
        self._process.wait()

    stop = __exit__
