"""Gathers an evaluation's figures, charts and crops, and fills the page with them."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from mcaw.errors import Refusal
from mcaw.evaluation import Evaluation, mistakes
from mcaw.report import charts, crops


def write_report(
    path: Path,
    title: str,
    evaluation: Evaluation,
    history: Sequence[Mapping[str, float]] = (),
    notes: Sequence[str] = (),
) -> None:
    """Write one HTML file that needs no other. Each row of `history` has "minutes" and losses."""
    samples = evaluation.dataset.samples
    missed = mistakes.misses(evaluation)
    alarms = mistakes.false_alarms(samples, evaluation.reports)
    render(
        path,
        "report.html",
        title=title,
        notes=notes,
        scores=evaluation.scores,
        names=evaluation.dataset.names,
        thresholds=evaluation.thresholds,
        refused=evaluation.refused,
        confusion=mistakes.confusion(evaluation).tolist(),
        loss_chart=charts.loss_chart(history),
        precision_chart=charts.precision_chart(evaluation),
        sorting_chart=charts.sorting_chart(evaluation),
        miss_count=len(missed),
        miss_crops=crops.worst_crops(missed),
        alarm_count=len(alarms),
        # With no false alarm to show, those that came closest tell how much margin there is.
        alarm_crops=crops.worst_crops(alarms or mistakes.false_alarms(samples, evaluation.found)),
    )


def render(path: Path, template: str, **values: object) -> None:
    pages = Environment(
        loader=PackageLoader("mcaw.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["percent"] = _percent
    pages.globals.update(WIDTH=charts.WIDTH, HEIGHT=charts.HEIGHT, SIDE=crops.SIDE)
    html = pages.get_template(template).render(**values)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(html, encoding="utf-8", errors="replace")
    except OSError as error:
        raise Refusal(f"{path}: the report cannot be written: {error.strerror}") from error


def _percent(share: float | None) -> str:
    """Never rounded to 0% or 100% unless it is so: one escape in 5,000 is not none."""
    if share is None:
        return "–"
    if share in (0, 1):
        return f"{share:.0%}"
    if share < 0.001:
        return "<0.1%"
    return f"{min(share, 0.999):.1%}"
