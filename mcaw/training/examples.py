"""Crops of a model's labelled defects, kept with it so that later teaching does not undo them."""

import io
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from mcaw.card import EXAMPLES, Card
from mcaw.render.canvas import UNSURE, Mark, rectangle
from mcaw.training.sources import Pool, Source

PER_CLASS = 48


def save_examples(folder: Path, card: Card, pool: Pool) -> Card:
    """Give the card that lists the file. The pool's order is already random."""
    arrays = {}
    side = round(1.25 * card.window / card.scale)
    chosen = [
        one for found in pool.defects.values() for one in found[:: -(-len(found) // PER_CLASS)]
    ]
    for index, (key, mark) in enumerate(chosen):
        source = pool.held[key]
        centre = (
            (mark.box[:2] + mark.box[2:]) / 2
            if mark.path is None
            else mark.path[len(mark.path) // 2]
        )
        x, y = (
            np.minimum(centre - side / 2, np.array(source.frame.shape[1::-1]) - side)
            .clip(0)
            .astype(int)
        )
        name = f"{index}"
        arrays[name] = source.frame[y : y + side, x : x + side]
        shift = np.array([[1, 0, -x], [0, 1, -y]])
        near = (m.moved(shift) for m in source.marks if m.label != UNSURE)
        for count, moved in enumerate(
            m for m in near if (m.box[:2] < side).all() and (m.box[2:] > 0).all()
        ):
            shape = moved.box if moved.path is None else moved.path
            arrays[f"{name}.{count}.{card.labels.index(moved.label)}"] = shape
    if not arrays:
        return card
    np.savez_compressed(folder / EXAMPLES, allow_pickle=False, **arrays)
    return card.holding(folder, [EXAMPLES])


def load_examples(folder: Path, card: Card, labels: Sequence[str]) -> list[Callable[[], Source]]:
    """Loaders of the model's examples, in which classes other than `labels` are left unsure."""
    if EXAMPLES not in card.files:
        return []
    frames, marks = {}, {}  # type: ignore[var-annotated]
    with np.load(io.BytesIO(card.load(folder, EXAMPLES)), allow_pickle=False) as arrays:
        for name, array in arrays.items():
            index, *rest = name.split(".")
            if not rest:
                frames[index], marks[index] = array, []
                continue
            label = card.labels[int(rest[1])]
            mark = Mark(label, array) if array.ndim == 1 else Mark.along(label, array, 3)
            marks[index].append(mark if label in labels else replace(mark, label=UNSURE))
    return [partial(Source, f, rectangle(*f.shape[1::-1]), marks[i]) for i, f in frames.items()]
