"""What the site is built from, and published by."""

import re

from tests.support import ROOT

WORKFLOW = (ROOT / ".github" / "workflows" / "pages.yml").read_text("utf-8")
# The first version of each that runs on Node 24. GitHub has retired Node 20.
OLDEST = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


def test_the_workflow_uses_no_retired_action_and_waits_for_pages():
    used = dict(re.findall(r"uses: actions/([\w-]+)@v(\d+)", WORKFLOW))
    assert used.keys() == OLDEST.keys()
    assert [name for name in used if int(used[name]) < OLDEST[name]] == []
    assert re.search(r"^    if: github\.event\.repository\.has_pages", WORKFLOW, re.MULTILINE)


def test_every_package_is_a_final_release():
    pins = (ROOT / "scripts" / "site-requirements.txt").read_text("utf-8")
    versions = dict(re.findall(r"(\S+)==(\S+)", pins))
    assert "numpy" in versions
    assert [name for name in versions if not re.fullmatch(r"[\d.]+", versions[name])] == []
