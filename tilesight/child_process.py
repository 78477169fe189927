"""Starts a program that talks to its parent through a pipe."""

import subprocess
from collections.abc import Sequence
from multiprocessing import Pipe
from multiprocessing.connection import Connection


def start_child(command: Sequence[str]) -> tuple[subprocess.Popen[bytes], Connection]:
    """The child and our end of the pipe. Its last argument is the descriptor of its own end."""
    ours, theirs = Pipe()
    with theirs:
        descriptor = theirs.fileno()
        arguments = [*command, str(descriptor)]
        return subprocess.Popen(arguments, pass_fds=[descriptor], stdin=subprocess.DEVNULL), ours
