"""Runs one program on the peers' side. The libraries print, so answers take a pipe of their own."""

import importlib
import json
import os
import sys

module, pipe, arguments = sys.argv[1:]
with os.fdopen(int(pipe), "w", buffering=1) as replies:
    program = importlib.import_module(f"benchmarks.peers.{module}")
    program.main(lambda answer: replies.write(json.dumps(answer) + "\n"), **json.loads(arguments))
