"""tilesight doctor"""

import json
import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.terminal import printable

if TYPE_CHECKING:
    from app.operations.doctor import Check
    from tilesight import Inspector

COLOURS = {"ok": "green", "warn": "yellow", "fail": "red", "skip": None}
HEADROOM = 0.7  # of the top pace; at this load, a burst still clears before its deadline
SYNCS = 4  # for each frame: its file, its folder, its row and its result


def doctor(
    frame: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Measure the pace on this frame of yours."),
    ] = None,
    seconds: Annotated[float, typer.Option(min=0, max=600, help="For how long. 0 skips it.")] = 3,
    as_json: Annotated[bool, typer.Option("--json", help="One finding a line.")] = False,
) -> None:
    """Check this installation, say how to fix what fails, and measure its pace."""
    from app.operations.doctor import examine

    failed = False
    for part, found in examine(lambda inspector, folder: _pace(inspector, folder, frame, seconds)):
        failed |= found.state == "fail"
        if as_json:
            typer.echo(json.dumps({"part": part, **found._asdict()}))
            continue
        state = typer.style(f"{found.state:4}", fg=COLOURS[found.state])
        typer.echo(f"{state}  {part:9}  {printable(found.what)}")
        if found.fix:
            typer.echo(f"{'':17}{found.fix}.")
    raise typer.Exit(failed)


def _pace(inspector: "Inspector", folder: Path | None, own: Path | None, seconds: float) -> "Check":
    from app.operations.doctor import Check
    from mcaw.decode import probe, read_header
    from mcaw.errors import Refusal

    if not seconds:
        return Check("skip", "not measured")
    if own:
        read_header(own)  # It refuses a file past the limits before it is read.
    data = own.read_bytes() if own else _drawn()

    def judge() -> float:
        began = time.perf_counter()
        if (result := inspector.inspect(data)).verdict == "error":
            raise Refusal(result.reasons[0])
        return time.perf_counter() - began

    def judge_until(end: float) -> int:
        count = 0
        while not count or time.perf_counter() < end:
            judge()
            count += 1
        return count

    alone = median(judge() for _ in range(5))
    with ThreadPoolExecutor(lanes := inspector.lanes) as pool:
        began = time.perf_counter()
        rate = sum(pool.map(judge_until, [began + seconds] * lanes)) / (time.perf_counter() - began)
    header, disk = probe(data), ""
    if folder:
        syncing = SYNCS * median(_sync(folder, data) for _ in range(5))
        rate, disk = min(rate, 1 / syncing), f", and up to {syncing * 1000:.0f} ms to store"
    held = f"about {HEADROOM * rate * 60:,.0f} frames of {header.width}×{header.height} a minute"
    each = f"one takes {alone * 1000:.0f} ms to judge{disk}"
    return Check("ok", f"{held}, which is {HEADROOM:.0%} of the most; {each}")


def _drawn() -> bytes:
    import simplejpeg

    from mcaw.render import render_tile

    frame = render_tile(0, (2000, 2000), ["dark_block"], surface="plain").frame
    return bytes(simplejpeg.encode_jpeg(frame, quality=92, colorsubsampling="420"))


def _sync(folder: Path, data: bytes) -> float:
    began = time.perf_counter()
    with tempfile.TemporaryFile(dir=folder, buffering=0) as file:  # It never has a name.
        file.write(data)
        os.fsync(file.fileno())
    return time.perf_counter() - began
