"""Builds the manual into each wheel and each editable install, so that the gateway can serve it."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildManual(BuildHookInterface):
    def initialize(self, _version: str, _build_data: dict[str, Any]) -> None:
        command = [sys.executable, "-m", "mkdocs", "build", "--quiet"]
        subprocess.run(command, cwd=self.root, check=True)
