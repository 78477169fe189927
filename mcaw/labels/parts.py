"""Splitting a data set, and bringing its classes into a given order."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from mcaw.errors import BadLabels
from mcaw.types import Array, Dataset, Sample


def align(dataset: Dataset, names: Sequence[str]) -> Dataset:
    """The same boxes, with labels that index `names`. A class with no boxes need not be there."""
    used = {dataset.names[label] for sample in dataset.samples for label in sample.labels}
    if unknown := sorted(used - set(names)):
        raise BadLabels(
            f"the data has classes that are not known: {', '.join(unknown)}; "
            f"the known ones are {', '.join(names) or 'none'}"
        )
    index = np.array([names.index(n) if n in used else -1 for n in dataset.names], np.int64)
    samples = (replace(sample, labels=index[sample.labels]) for sample in dataset.samples)
    return Dataset(tuple(names), tuple(samples))


def with_plain_names(dataset: Dataset) -> Dataset:
    """Names that differ only in padding, or in how their accents are stored, are one class."""
    plain = [unicodedata.normalize("NFC", name).strip("\0").strip() for name in dataset.names]
    for name in plain:
        if not name or any(unicodedata.category(letter) == "Cc" for letter in name):
            raise BadLabels(f"the class {name!r} is blank or has a control character; rename it")
    return align(replace(dataset, names=tuple(plain)), [*dict.fromkeys(plain)])


def split(dataset: Dataset, share: float, seed: int) -> tuple[Dataset, Dataset]:
    """Set about `share` of the tiles aside for validation, and of each class's tiles.

    Neither part is empty, and a class is never left out of training while there is a choice.
    """
    if not 0 < share < 1:
        raise BadLabels(f"the share to set aside must be between 0 and 1, not {share}")
    tiles: dict[str | Path, list[Sample]] = defaultdict(list)
    for sample in dataset.samples:
        tiles[_tile_of(sample)].append(sample)
    if len(tiles) < 2:
        raise BadLabels("a validation part cannot be set aside from fewer than two tiles")
    keys = list(tiles)
    keys = [keys[n] for n in np.random.default_rng(seed).permutation(len(keys))]
    shows = np.zeros((len(keys), len(dataset.names) + 1), bool)  # the last column is good tiles
    for row, key in zip(shows, keys, strict=True):
        row[np.concatenate([sample.labels for sample in tiles[key]])] = True
        row[-1] = not row.any()
    held = {keys[n] for n in np.flatnonzero(_hold_out(shows, share))}
    return (
        Dataset(dataset.names, tuple(s for s in dataset.samples if _tile_of(s) not in held)),
        Dataset(dataset.names, tuple(s for s in dataset.samples if _tile_of(s) in held)),
    )


def _tile_of(sample: Sample) -> str | Path:
    return sample.path if sample.tile is None else sample.tile


def _hold_out(shows: Array, share: float) -> Array:
    """Fill each class's quota, rarest first, since a rare class has the fewest tiles to give."""
    totals = shows.sum(axis=0)
    quotas = np.minimum(np.maximum(np.round(totals * share), 1), totals - 1)
    held = np.zeros(len(shows), bool)
    counts = np.zeros_like(totals)
    for column in np.argsort(totals, kind="stable"):
        for tile in np.flatnonzero(shows[:, column] & ~held):
            if counts[column] >= quotas[column]:
                break
            if np.all((counts + 1 < totals)[shows[tile]]):
                held[tile] = True
                counts += shows[tile]
    if not held.any():  # every tile is the only one of some class
        held[np.argmin((shows[:, :-1] & (totals[:-1] == 1)).sum(axis=1))] = True
    return held
