"""Follows a page of the manual as its reader would, in a folder that stands for a clone."""

import os
import re
import subprocess
from contextlib import ExitStack, contextmanager

from testbed.servers import GatewayProcess, free_port, program, running

BLOCK = re.compile(r"^```(\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)
CLONE = ("Makefile", "pyproject.toml", "constraints.txt", "samples")


@contextmanager
def following(page, checkout, environment, folder):
    """Runs each `sh` and `python` block, and saves each `toml` block under the name in its first
    line. Yields what was printed, and a client of the gateway if the page leaves one running."""
    for name in CLONE:
        (folder / name).symlink_to(checkout / name)
    (folder / ".venv").symlink_to(environment)
    (environment / ".serving").touch()  # Make then takes it as installed.
    program("curl")
    (folder / ".curlrc").write_text("fail-with-body\nsilent\n")
    env = {"PATH": f"{environment / 'bin'}:{os.environ['PATH']}", "CURL_HOME": str(folder)}
    gateway = GatewayProcess(folder, env)
    env["TILESIGHT_PORT"] = str(gateway.client.base_url.port)
    ports = {"8000": env["TILESIGHT_PORT"], "2121": str(free_port()), "5020": str(free_port())}
    text = re.sub("|".join(ports), lambda usual: ports[usual[0]], page.read_text())
    text = text.replace("tilesight simulate ", f"tilesight simulate --url {gateway.url} ")
    printed = []

    def run(*command, status=0):
        done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
        assert done.returncode == status, f"{command[-1]}\n{done.stdout}{done.stderr}"
        printed.append(done.stdout)

    with ExitStack() as stack:
        stack.enter_context(gateway.client)
        for language, block in BLOCK.findall(text):
            if language == "toml":
                (folder / block.split()[1]).write_text(block)
            elif language == "python":
                run("python", "-c", block)
            for line in block.splitlines() if language == "sh" else ():
                if line.endswith("keeps running"):
                    gateway.command = ["bash", "-c", f"exec {line}"]
                    stack.enter_context(running(gateway))
                else:
                    run("bash", "-c", line, status=int("# exits with 1" in line))
        yield "".join(printed), gateway.client
