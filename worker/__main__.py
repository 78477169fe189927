"""How `tilesight serve` starts its child. The argument is the descriptor of the pipe to it."""

import sys
from multiprocessing.connection import Connection

from worker.process import run_as_child

run_as_child(Connection(int(sys.argv[1])))
