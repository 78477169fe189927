"""tilesight simulate"""

import json
import time
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from app.cli.options import checked_name
from app.cli.terminal import printable
from mcaw.errors import Refusal

if TYPE_CHECKING:
    import httpx

    from app.simulator.cameras import SimulatedCamera
    from app.simulator.play import Scoreboard
    from app.simulator.printed import PrintedProduct

Name = Annotated[str | None, Option(callback=checked_name, help="Sent with each HTTP frame.")]
START_S = 10  # for a gateway that is still starting


def simulate(
    url: Annotated[str, Option(help="The gateway.")] = "http://127.0.0.1:8000",
    rate: Annotated[float, Option(min=0.1, help="Tiles a minute.")] = 60,
    count: Annotated[int, Option(min=0, help="Tiles; 0 plays until Ctrl-C.")] = 100,
    views: Annotated[int, Option(min=1, max=8, help="Cameras, named CAM1, CAM2, ...")] = 1,
    folder: Annotated[Path | None, Option(help="Play these images, not drawn tiles.")] = None,
    design: Annotated[
        str | None,
        Option(
            help="Print the tiles: marble, black_marble, wood, granite, ornament or stone, "
            "or a folder of photographs."
        ),
    ] = None,
    faces: Annotated[
        int, Option(min=0, max=40, help="Of the design. With 0, no two tiles have the same face.")
    ] = 4,
    save: Annotated[
        Path | None, Option(help="Play nothing: save the design's tiles here, to teach from.")
    ] = None,
    size: Annotated[int, Option(min=400, max=6000, help="A drawn frame's side.")] = 2000,
    defects: Annotated[float, Option(min=0, max=1, help="The share of defective tiles.")] = 0.2,
    faults: Annotated[
        float, Option(min=0, max=1, help="The share with a cut, dark or missing frame.")
    ] = 0,
    ftp: Annotated[
        list[str] | None, Option(help="ftp://user:password@host:port; once, or for each view.")
    ] = None,
    line: Name = None,
    product: Name = None,
    seed: Annotated[int, Option(min=0)] = 0,
    key: Annotated[str | None, Option(envvar="TILESIGHT_API_KEY", help="An API key.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play a line against a gateway, then report latency, escapes and false rejects."""
    import httpx
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from app.simulator import play, stock
    from app.simulator.cameras import FtpCamera

    if folder and design:
        raise Refusal("give --folder or --design, not both")
    printed = None if design is None else _product(design, faces, seed, size)
    if save:
        _save(printed, count, defects, save)
        return
    if not url.startswith(("http://", "https://")):
        raise Refusal("--url must be like http://127.0.0.1:8000")
    headers, score = {"Authorization": f"Bearer {key}"} if key else {}, play.Scoreboard()
    fields = {name: value for name, value in [("line", line), ("product", product)] if value}
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with httpx.Client(base_url=url, headers=headers, timeout=30, trust_env=False) as client:
        cameras = _cameras(client, views, ftp or [], fields)
        if printed:
            tiles = stock.printed(printed, views, defects)
        elif folder:
            tiles = stock.from_folder(folder, views)
        else:
            tiles = stock.drawn(views, size, defects, seed)
        pieces = islice(stock.with_faults(tiles, faults, seed), count or None)
        with (
            play.hearing(client, score, START_S),
            Progress(*columns, console=Console(stderr=True), transient=True) as progress,
            suppress(KeyboardInterrupt),
        ):
            for camera in cameras:
                if isinstance(camera, FtpCamera):
                    camera.connect()  # so that a wrong login ends the run at once
            task = progress.add_task("Verdicts", total=count or None)

            def show() -> None:
                progress.update(task, completed=len(score.heard))
                if not score.heard and len(score.refusals) >= min(3, count or 3) * views:
                    raise Refusal(f"the frames are refused: {score.refusals[0]}")

            first = int(time.time() * 1000) % 10**9  # Ids fit a PLC's number, and differ by run.
            play.send_tiles(pieces, cameras, rate, score, first, show)
            play.wait_for_verdicts(score, show)
    _report(score, as_json)


def _product(design: str, faces: int, seed: int, size: int) -> "PrintedProduct":
    from app.simulator.designs import DESIGNS
    from app.simulator.printed import PrintedProduct
    from mcaw.files import find_images

    if design in DESIGNS or not Path(design).is_dir():
        return PrintedProduct(design, faces, seed, (size, size))
    if not (photographs := [*find_images([Path(design)])]):
        raise Refusal(f"{design} holds no image to print")
    return PrintedProduct(photographs, faces, seed, (size, size))


def _save(product: "PrintedProduct | None", count: int, defects: float, folder: Path) -> None:
    from app.simulator import stock

    if not (product and count):
        raise Refusal("--save needs a --design, and a --count above 0")
    stock.save(islice(stock.unsorted(product, defects), count), folder)
    typer.echo(f"Saved {count} frames in {folder}")


def _cameras(
    client: "httpx.Client", views: int, ftp: list[str], fields: dict[str, str]
) -> list["SimulatedCamera"]:
    from app.simulator.cameras import FtpCamera, HttpCamera

    names = [f"CAM{number + 1}" for number in range(views)]
    if not ftp:
        return [HttpCamera(client, name, fields) for name in names]
    if len(ftp) not in (1, views):
        raise Refusal(f"give --ftp once, or {views} times")
    if fields:
        raise Refusal("over FTP, the login sets the line, and the line's changeover the product")
    return [FtpCamera(ftp[index % len(ftp)], name) for index, name in enumerate(names)]


def _report(score: "Scoreboard", as_json: bool) -> None:
    figures = score.figures()
    table = "\n".join(f"{name.replace('_', ' '):16}{value:>9}" for name, value in figures.items())
    typer.echo(json.dumps(figures) if as_json else table)
    if score.refusals:
        typer.echo(f"first refusal: {printable(score.refusals[0])}", err=True)
    if score.errors:
        count, first = len(score.errors), printable(score.errors[0])
        typer.echo(f"{count} in error with no fault injected; the first: {first}", err=True)
    if figures["no_verdict"] or figures["faults_passed"] or score.errors:
        raise typer.Exit(1)
