"""`tilesight train`, `teach` and `evaluate`."""

import importlib.util
import json
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from app.cli.options import DeviceOption
from app.cli.terminal import printable
from mcaw.errors import Refusal

if TYPE_CHECKING:
    from mcaw.evaluation import Scores
    from mcaw.training.lesson import Report
    from mcaw.training.loop import Progress

commands = typer.Typer()

Show = Callable[[str, float], None]  # what is going on, and the share that is done
Out = Annotated[Path, typer.Option(help="A new folder for the model.")]
Minutes = Annotated[float, typer.Option(min=0.01, max=1e5, help="How long to train.")]
Steps = Annotated[
    int | None,
    typer.Option(min=1, help="Train for this many steps instead, so that a seed repeats."),
]
Seed = Annotated[int, typer.Option(min=0, help="Seeds the split, the crops and the weights.")]
Suppression = Annotated[
    Literal["nms", "soft-linear", "soft-gaussian"] | None,
    typer.Option(help="How overlapping boxes are thinned. Default: as the model does."),
]


@commands.command()
def train(
    data: Annotated[
        Path, typer.Argument(help="Labelled frames: YOLO, COCO, Pascal VOC or Tianchi.")
    ],
    out: Out,
    val: Annotated[
        Path | None, typer.Option(help="Frames to score on. Default: DATA's own, or 15% of it.")
    ] = None,
    arch: Annotated[
        Literal["mcaw-yolo", "faster-rcnn"] | None,
        typer.Option(help="The network. Default: that of --from, or mcaw-yolo."),
    ] = None,
    depth: Annotated[
        Literal[50, 101] | None, typer.Option(help="Of Faster R-CNN's ResNet. Default: 50.")
    ] = None,
    suppression: Suppression = None,
    start: Annotated[
        str | None,
        typer.Option(
            "--from",
            help="A model's folder to fine-tune, a file of ResNet weights, or `scratch`. "
            "Default: the starter; for faster-rcnn, ImageNet weights, downloaded once.",
        ),
    ] = None,
    minutes: Minutes = 30,
    steps: Steps = None,
    box_loss: Annotated[
        Literal["wiou", "ciou"], typer.Option(help="Wise-IoU v3, or CIoU.")
    ] = "wiou",
    seed: Seed = 0,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on from the checkpoint in --out.")
    ] = False,
    device: DeviceOption = None,
) -> None:
    """Train a model on labelled defects."""
    _need_torch("train")
    _give_way()
    from mcaw.devices import resolve_device
    from mcaw.training.lesson import CHECKPOINT
    from mcaw.training.loop import Schedule
    from mcaw.training.network import choose_network, usual_start
    from mcaw.training.train import train as run
    from tilesight.settings import model_folder

    schedule = Schedule(minutes, steps, box_loss=box_loss, device=resolve_device(device or "auto"))
    given = None if start is None or start == "scratch" else model_folder(start)
    network = choose_network(given, arch, depth, suppression)
    first = usual_start(network) if start is None else given
    try:
        with _progress() as show:
            report = _training_report(show)
            outcome = run(
                data, out, network, first, schedule, report, val=val, seed=seed, resume=resume
            )
    except KeyboardInterrupt:
        if (out / CHECKPOINT).exists():
            typer.echo("Stopped. The same command with --resume goes on from here.", err=True)
        raise
    _show(outcome.evaluation.scores)
    _conclude(outcome.notes, out)


@commands.command()
def teach(
    tiles: Annotated[
        Path, typer.Argument(help="A folder of one product's frames, mostly good, or one frame.")
    ],
    out: Out,
    start: Annotated[
        str,
        typer.Option("--from", help="A model's folder, or `starter`. A taught one is added to."),
    ] = "starter",
    minutes: Annotated[
        float | None, typer.Option(min=0.01, max=1e5, help="Also fine-tune the network this long.")
    ] = None,
    steps: Steps = None,
    false_rejects: Annotated[
        float, typer.Option(min=0.01, max=50, help="The percentage of good tiles that may fail.")
    ] = 1,
    least_found: Annotated[
        float,
        typer.Option(
            min=0, max=100, help="The percentage of drawn defects to find, even if more tiles fail."
        ),
    ] = 85,
    seed: Seed = 0,
    device: DeviceOption = None,
) -> None:
    """Teach a product from unsorted frames: its faces, or else its texture."""
    from tilesight.settings import model_folder
    from tilesight.vision.teaching.frames import find_frames
    from tilesight.vision.teaching.teach import Options
    from tilesight.vision.teaching.teach import teach as run

    options = Options(model_folder(start), false_rejects / 100, least_found / 100, seed)

    def fine_tune(good: Sequence[Path], folder: Path) -> Sequence[str]:
        from mcaw.devices import resolve_device
        from mcaw.training import fine_tuning
        from mcaw.training.loop import Schedule

        schedule = Schedule(minutes or 8, steps, device=resolve_device(device or "auto"))
        limits = {"rate": options.false_rejects, "least_found": options.least_found}
        report = _training_report(show)
        return fine_tuning.fine_tune(
            good, folder, schedule, report, start=options.start, seed=seed, **limits
        ).notes

    if minutes or steps:
        _need_torch("teach --minutes")
        options = replace(options, fine_tune=fine_tune)
    _give_way()
    with _progress() as show:
        summary = run(find_frames(tiles), out, replace(options, progress=show))
    _conclude(summary.sentences(options.least_found), out)


@commands.command()
def evaluate(
    model: Annotated[str, typer.Argument(help="A model's folder, or `starter`.")],
    data: Annotated[
        Path,
        typer.Argument(
            help="Labelled frames or good tiles; their validation part, if they have one."
        ),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    renames: Annotated[
        list[str] | None,
        typer.Option(
            "--map",
            metavar="LABEL=CLASS",
            help="Count a label of the model as a class of DATA. Repeatable.",
        ),
    ] = None,
    report: Annotated[Path | None, typer.Option(help="Write an HTML report to this file.")] = None,
    suppression: Suppression = None,
    device: DeviceOption = None,
) -> None:
    """Score a model on whole frames, as the service would inspect them."""
    from mcaw.evaluation import evaluate as run
    from mcaw.labels import read_dataset
    from mcaw.report import write_report
    from tilesight import Inspector
    from tilesight.vision.evaluation import WholeInspection

    if malformed := [pair for pair in renames or () if "=" not in pair]:
        raise Refusal(f"--map takes LABEL=CLASS, not {malformed[0]!r}")
    if report and (report.is_dir() or not report.parent.is_dir()):
        raise Refusal(f"--report must name a file in a folder that exists, not {report}")
    inspector = Inspector(model, device=device or "auto")
    if suppression:
        inspector.detector.card = inspector.card.model_copy(update={"suppression": suppression})
    training, validation = read_dataset(data)
    label_map = dict(pair.split("=", 1) for pair in renames or ())
    taught = inspector.product is not None
    evaluation = run(WholeInspection(inspector), validation or training, label_map, taught=taught)
    if report:
        write_report(report, f"{inspector.card.name} on {data.resolve().name}", evaluation)
    if as_json:
        typer.echo(json.dumps(evaluation.scores.as_dict()))
    else:
        _show(evaluation.scores)
    for path, cause in evaluation.refused.items():
        typer.echo(printable(f"not inspected: {path}: {cause}"), err=True)


def _need_torch(command: str) -> None:
    if importlib.util.find_spec("torch") is None:
        raise Refusal(
            f"`{command}` needs the `train` extra: run `make install`, or pip install '.[train]'"
        )


def _give_way() -> None:
    if hasattr(os, "nice"):
        os.nice(19)  # the line comes first; threads that start later inherit this


@contextmanager
def _progress() -> Iterator[Show]:
    from rich import progress as bars
    from rich.console import Console

    columns = (
        "{task.description}",
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
    )
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading frames", total=1)
        logged = [0]

        def show(text: str, share: float) -> None:
            bar.update(task, completed=share * 0.99, description=text)
            if not bar.console.is_terminal and int(10 * share) != logged[0]:
                logged[0] = int(10 * share)
                bar.console.print(f"{share:.0%} {text}", markup=False)

        yield show


def _training_report(show: Show) -> "Report":
    def report(progress: "Progress") -> None:
        loss = sum(value for name, value in progress.history[-1].items() if name != "minutes")
        text = f"Training: loss {loss:.2f}, {progress.crops / progress.seconds:.0f} crops/s"
        show("Exporting and scoring" if progress.share == 1 else text, progress.share)

    return report


def _show(scores: "Scores") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    def percent(share: float | None) -> str:
        return "-" if share is None else f"{share:.1%}"

    table = Table("class", "defects", "found", "reports", "AP@0.5", "precision", "recall", box=None)
    for name, row in scores.classes.items():
        counts = map(str, (row.defects, row.found, row.reports))
        table.add_row(
            Text(printable(name)), *counts, *map(percent, (row.ap50, row.precision, row.recall))
        )
    Console().print(table)
    frames = scores.frames
    if scores.defects:
        typer.echo(
            f"mAP@0.5 {percent(scores.map50)}; defects found {percent(scores.defects_found)}; "
            f"reports right {percent(scores.reports_right)}"
        )
    if scores.auroc is not None:
        typer.echo(f"AUROC by frame {scores.auroc:.3f}")
    for name, share, wrong, count in (
        ("bad tiles passed", scores.bad_tiles_passed, frames.bad_passed, frames.bad),
        ("good tiles failed", scores.good_tiles_failed, frames.good_failed, frames.good),
    ):
        typer.echo(f"{name} {percent(share)} ({wrong} of {count} frames)")


def _conclude(notes: Sequence[str], out: Path) -> None:
    for note in notes:
        typer.echo(printable(note))
    typer.echo(printable(f"The model is in {out}, and its report in {out / 'report.html'}"))
