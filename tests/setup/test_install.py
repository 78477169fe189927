"""Tilesight as a user gets it: installed outside the checkout, without torch."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from testbed.servers import TILESIGHT, GatewayProcess, program, running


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
    """With none of this machine's pip settings. Compiling every module would take most time."""
    env = {"PATH": os.environ["PATH"], "PYTHON": sys.executable, "PIP_COMPILE": "no"}
    return subprocess.run([bundle / "install.sh", folder], env=env, capture_output=True, text=True)


@pytest.fixture(scope="module")
def environment(bundle, tmp_path_factory):
    """The bundle, installed afresh. The other installs reuse its libraries."""
    folder = tmp_path_factory.mktemp("environment")
    done = install(bundle, folder)
    assert done.returncode == 0, done.stderr
    return folder


def wheel(checkout, folder):
    run(sys.executable, "-m", "build", "--outdir", folder, checkout)  # by way of the sdist
    return next(folder.glob("*.whl"))


def git_url(checkout, folder):
    program("git")
    if not (checkout / ".git").exists():
        pytest.skip("this is not a git clone")
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("source", [None, wheel, git_url], ids=["bundle", "wheel", "git_url"])
def test_an_install_without_torch_serves_and_inspects(
    source, checkout, environment, site, defective_tile
):
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin" / "python"]
    pins = ["--constraint", checkout / "constraints.txt"]
    if source:
        run(*pip, "uninstall", "--yes", "tilesight")
        run(*pip, "install", "--no-compile", *pins, source(checkout, site.folder), cwd=site.folder)
    installed = {package["name"] for package in json.loads(run(*pip, "list", "--format=json"))}
    assert "tilesight" in installed
    assert not installed & {"torch", "torchvision", "nncf"}

    tilesight = environment / "bin" / "tilesight"
    gateway = GatewayProcess(site.folder, site.env())
    gateway.command[: len(TILESIGHT)] = [str(tilesight)]
    with gateway.client, running(gateway):
        served = gateway.client.post("/inspect", content=defective_tile.read_bytes()).json()
    command = [tilesight, "inspect", "--json", defective_tile]
    inspected = subprocess.run(command, cwd=site.folder, env=site.env(), capture_output=True)

    assert served["verdict"] == "fail"
    assert inspected.returncode == 1, inspected.stderr
    assert json.loads(inspected.stdout)["defects"] == served["defects"]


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
