"""The manual's links. test_install.py follows its guides."""

import re
import shutil
import subprocess
import sys

import pytest

from testbed.servers import program

PAGES = ("README.md", "CHANGELOG.md")


def build(folder):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", "site"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def site_folder(checkout, tmp_path_factory):
    folder = tmp_path_factory.mktemp("manual")
    shutil.copytree(checkout / "docs", folder / "docs")
    shutil.copy(checkout / "mkdocs.yml", folder)
    done = build(folder)
    assert done.returncode == 0, done.stderr
    return folder / "site"


def test_every_link_leads_somewhere_and_nothing_is_loaded_from_outside(site_folder):
    pages = "".join(page.read_text() for page in site_folder.glob("*.html"))
    loaded = re.findall(r'(?:src|<link [^>]*href)="([^"]*)"', pages)
    assert "pictures/difference.jpg" in loaded
    assert [address for address in loaded if "//" in address] == []
    assert "url(" not in (site_folder / "manual.css").read_text()


def test_links_from_the_readme_the_changelog_and_the_source_lead_somewhere(checkout, site_folder):
    pattern = r"(docs|/manual)/[a-z-]+\.(md|html)(#[a-z0-9-]+)?"
    command = [program("grep"), "-rIohE", "--exclude-dir=manual", pattern, *PAGES]
    sources = ("app", "deploy", "docker-compose.yml", "mcaw", "tilesight", "worker")
    links = subprocess.check_output([*command, *sources], cwd=checkout, text=True).split()
    assert len(links) > 30
    for link in links:
        name, anchor = re.match(r".*/(.*)\.\w+#?(.*)", link).groups()
        built = (site_folder / f"{name}.html").read_text()
        assert not anchor or f'id="{anchor}"' in built, link
    for page in PAGES:
        files = re.findall(r"\]\((?!http)([^)#]+)", (checkout / page).read_text())
        assert [file for file in files if not (checkout / file).exists()] == []
