"""Tilesight as a user gets it: installed outside the checkout, without torch."""

import json
import subprocess
import sys
import venv

import pytest

from tests.servers import TILESIGHT, Gateway, program, running


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Both installs share it, so that the libraries are installed once."""
    folder = tmp_path_factory.mktemp("environment")
    venv.create(folder, symlinks=True)
    return folder


def wheel(checkout, folder):
    run(sys.executable, "-m", "build", "--outdir", folder, checkout)  # by way of the sdist
    return next(folder.glob("*.whl"))


def git_url(checkout, folder):
    program("git")
    if not (checkout / ".git").exists():
        pytest.skip("this is not a git clone")
    return f"git+{checkout.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_without_torch_serves_and_inspects(
    source, checkout, environment, site, defective_tile
):
    pip = [sys.executable, "-m", "pip", "--python", environment / "bin" / "python"]
    pins = ["--constraint", checkout / "constraints.txt"]
    run(*pip, "install", "--no-compile", *pins, source(checkout, site.folder), cwd=site.folder)
    try:
        installed = {package["name"] for package in json.loads(run(*pip, "list", "--format=json"))}
        assert "tilesight" in installed
        assert not installed & {"torch", "torchvision", "nncf"}

        tilesight = environment / "bin" / "tilesight"
        gateway = Gateway(site.folder, site.env())
        gateway.command[: len(TILESIGHT)] = [str(tilesight)]
        with gateway.client, running(gateway):
            served = gateway.client.post("/inspect", content=defective_tile.read_bytes()).json()
        command = [tilesight, "inspect", "--json", defective_tile]
        inspected = subprocess.run(command, cwd=site.folder, env=site.env(), capture_output=True)
    finally:
        run(*pip, "uninstall", "--yes", "tilesight")

    assert served["verdict"] == "fail"
    assert inspected.returncode == 1, inspected.stderr
    assert json.loads(inspected.stdout)["defects"] == served["defects"]
