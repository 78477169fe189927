import typer

from benchmarks.accuracy.detection import main

typer.run(main)
