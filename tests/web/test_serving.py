"""How the page's files are served and packaged."""

import re
import shutil
import subprocess
import sys
import zipfile

from tests.commands import OWNER_TOKEN, serving
from tests.web.examples import example
from tests.web.tools import ROOT

WEB = ROOT / "api" / "web"
SOURCES = ("api", "domain", "examples", "infra", "projections")


def test_the_page_allows_only_its_own_scripts_and_keeps_them_until_they_change(client):
    page = client.get("/")
    policy = page.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert page.headers["cache-control"] == "no-cache"
    folder = re.search(r'src="(static/\w+)/main.js"', page.text)[1]
    assert "immutable" in client.get(f"/{folder}/core/dom.js").headers["cache-control"]
    assert client.get("/static/older/core/dom.js").headers["cache-control"] == "no-store"
    assert client.get(f"/{folder}/missing.js").status_code == 404


def test_every_route_has_its_screen():
    routed = set(re.findall(r'screen: "([\w-]+)"', (WEB / "routes.js").read_text()))
    assert routed == {path.stem for path in (WEB / "screens").glob("*.js")}


def test_the_page_works_from_the_wheel(tmp_path, new_database, visit):
    source, site = tmp_path / "source", tmp_path / "site"
    for folder in SOURCES:
        shutil.copytree(ROOT / folder, source / folder, ignore=shutil.ignore_patterns("*.pyc"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    build = sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source
    subprocess.run(build, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(site)
    packed = site / "campaign_ledger" / "api" / "web"
    assert {p.relative_to(packed) for p in packed.rglob("*")} == {
        p.relative_to(WEB) for p in WEB.rglob("*")
    }

    # A file that only the wheel's copy has shows that it is the one being served.
    (packed / "from-the-wheel.js").touch()
    where = "--database-url", new_database(), "--data-dir", tmp_path / "data"
    with serving(*where, PYTHONPATH=str(site)) as client:
        assert client.get("/static/any/from-the-wheel.js").status_code == 200
        record = client.store(example("tigris", lines=20))
        reader = visit(OWNER_TOKEN, at=str(client.base_url).rstrip("/"))
        reader.go(f"/records/{record}/replay?at=0")
        reader.sees("The start")
        reader.page.goto("about:blank")
