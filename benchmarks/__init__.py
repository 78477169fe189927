"""Measures Tilesight against its peers, on Linux. `python -m benchmarks --help` lists the parts."""
