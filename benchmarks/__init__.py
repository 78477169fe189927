"""Measures Tilesight against its peers, on Linux. `python -m benchmarks --help` lists the parts."""

# A benchmark runs by its own name, whatever its subject: `python -m benchmarks.faults`.
__path__ += [f"{__path__[0]}/{subject}" for subject in ("speed", "accuracy", "reliability")]
