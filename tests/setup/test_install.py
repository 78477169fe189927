"""Tilesight as a user gets it: installed outside the checkout, without torch."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from app.simulator.printed import PrintedProduct
from testbed.servers import GatewayProcess, eventually, program, running
from tests.setup.guides import following

BARE = {"PATH": os.environ["PATH"]}  # none of this machine's settings for pip or Python


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def bundle(checkout, tmp_path_factory):
    out = tmp_path_factory.mktemp("bundle") / "a folder"
    tools = Path(sys.executable).parent
    run(program("make"), "bundle", f"BIN={tools}", f"OUT={out}", cwd=checkout)
    (archive,) = out.iterdir()
    run("tar", "-C", out, "-xf", archive)
    return archive.with_suffix("")


def install(bundle, folder):
    """Compiling every module would take most time."""
    env = BARE | {"PYTHON": sys.executable, "PIP_COMPILE": "no"}
    return subprocess.run([bundle / "install.sh", folder], env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def environment(bundle, tmp_path_factory):
    """The bundle, installed afresh. The other installs reuse its libraries."""
    folder = tmp_path_factory.mktemp("environment")
    done = install(bundle, folder)
    assert done.returncode == 0, done.stderr
    return folder


def git_url(checkout, folder):
    """What `pip install git+…` builds. The bundle has already tried a fresh build environment."""
    program("git")
    if not (checkout / ".git").exists():
        pytest.skip("this is not a git clone")
    options = "--no-deps", "--no-build-isolation", "--wheel-dir", folder
    run(sys.executable, "-m", "pip", "wheel", *options, f"git+{checkout.as_uri()}")


def wheel(checkout, folder):
    """By way of the sdist."""
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, checkout)


def reinstall(source, checkout, environment, folder):
    source(checkout, folder)
    pip = [environment / "bin" / "pip", "install", "--no-compile", "--no-index"]
    run(*pip, "--force-reinstall", "--no-deps", *folder.glob("*.whl"), env=BARE)
    run(environment / "bin" / "pip", "check", env=BARE)


@pytest.fixture(scope="module")
def from_wheel(checkout, environment, tmp_path_factory):
    reinstall(wheel, checkout, environment, tmp_path_factory.mktemp("wheel"))
    return environment


@pytest.mark.parametrize("source", [None, git_url], ids=["bundle", "git_url"])
def test_an_install_without_torch_teaches_serves_inspects_and_shows_its_manual(
    source, checkout, environment, tmp_path
):
    if source:
        reinstall(source, checkout, environment, tmp_path)
    installed = {path.name for path in environment.glob("lib/*/site-packages/*")}
    assert "tilesight" in installed
    assert not installed & {"torch", "torchvision", "nncf", "mkdocs"}

    tilesight = environment / "bin" / "tilesight"
    marble = PrintedProduct("marble", faces=1, size=(480, 480))
    (good := tmp_path / "good.jpg").write_bytes(marble.frame(0).jpeg())
    (bad := tmp_path / "bad.jpg").write_bytes(marble.frame(1, "drip").jpeg())
    run(tilesight, "teach", good, "--out", "model", cwd=tmp_path, env=BARE)
    gateway = GatewayProcess(tmp_path, BARE | {"TILESIGHT_MODEL": "model"}, [tilesight])
    with gateway.client as client, running(gateway):
        served = client.post("/inspect", content=bad.read_bytes()).json()
        assert "Put it on a line" in client.get("/manual/").text
    command = [tilesight, "inspect", "--json", "--model", "model", bad]
    inspected = subprocess.run(command, cwd=tmp_path, env=BARE, capture_output=True)

    assert (served["verdict"], served["face"]["number"]) == ("fail", 1)
    assert inspected.returncode == 1, inspected.stderr
    assert json.loads(inspected.stdout)["defects"] == served["defects"]


@pytest.fixture
def follow(checkout, from_wheel, tmp_path):
    return lambda page: following(checkout / page, checkout, from_wheel, tmp_path)


def test_the_readme_inspects_its_sample_and_the_console_leads_to_the_manual(follow):
    with follow("README.md") as (printed, client), sync_playwright() as playwright:
        assert "1 corner defect; first grade allows none" in printed
        browser = playwright.chromium.launch(executable_path=program("chromium"))
        console, faults = browser.new_page(), []
        console.context.on("console", lambda said: said.type == "error" and faults.append(said))
        console.goto(str(client.base_url))
        with console.expect_popup() as opened:
            console.get_by_role("link", name="Manual").click()
        manual = opened.value
        manual.wait_for_function("() => document.querySelector('main img')?.naturalWidth")
        manual.wait_for_function("() => window.min_search_length")  # The index has loaded.
        manual.get_by_label("Search the manual").press_sequentially("modbus")
        manual.get_by_label("Results").get_by_role("link", name="Modbus TCP").click()
        expect(manual.locator("#modbus-tcp")).to_be_in_viewport()
        assert faults == []


def test_the_guide_to_photographs_tells_the_defective_ones(follow, tmp_path):
    with follow("docs/try.md") as (printed, _):
        verdicts = re.findall(r"^\d+-(\w+)\.jpg (\w+) \[", printed, re.MULTILINE)
    assert len(verdicts) == len([*tmp_path.glob("overlays/*")]) == 12
    assert {verdict for fault, verdict in verdicts if fault == "good"} == {"pass"}
    assert "fail" in {verdict for _, verdict in verdicts}


def test_the_guide_to_a_line_ends_with_a_backup_and_a_key(follow):
    with follow("docs/first-line.md") as (printed, client):
        assert "Backed up 5 frames" in printed
        assert client.get("/tiles").status_code == 401
        assert client.get("/manual", follow_redirects=True).is_success
        assert client.get("/manual/%2e%2e/__init__.py").status_code == 404


def test_the_guide_to_a_new_product_learns_its_faces(follow):
    def finished():
        (job,) = client.get("/teach").json()["items"]
        return job["finished_at"] and job

    with follow("docs/new-product.md") as (_, client):
        job = eventually(finished, timeout=300)  # Teaching has the lowest priority.
    assert (job["status"], len(job["cameras"][0]["faces"])) == ("done", 2)


def test_the_python_examples_find_the_samples_defects(follow):
    with follow("docs/python.md") as (printed, _):
        assert printed.startswith("fail")


def test_a_bundle_that_was_copied_in_part_installs_nothing(bundle, tmp_path):
    copy = shutil.copytree(bundle, tmp_path / "copy", copy_function=os.link)
    next(copy.glob("wheels/numpy-*")).unlink()
    done = install(copy, tmp_path / "environment")
    assert done.returncode == 2
    assert "numpy" in done.stderr
    assert "damaged" in done.stderr
    assert not (tmp_path / "environment").exists()


def test_a_misspelt_extra_makes_no_bundle(checkout, tmp_path):
    command = ["deploy/bundle.sh", sys.executable, "opcua,torch", tmp_path]
    done = subprocess.run(command, cwd=checkout, capture_output=True, text=True)
    assert "no extra 'torch'" in done.stderr
    assert (done.returncode, [*tmp_path.iterdir()]) == (1, [])


def test_systemd_accepts_the_unit(bundle, environment, tmp_path):
    unit = tmp_path / "tilesight.service"
    text = (bundle / "deploy" / unit.name).read_text()
    unit.write_text(text.replace("/opt/tilesight", str(environment)))
    done = subprocess.run([program("systemd-analyze"), "verify", unit], capture_output=True)
    assert done.returncode == 0, done.stderr
    assert unit.name.encode() not in done.stderr  # An unknown key is only a warning.
