"""Keeps each known model in the image store under its digest, where every worker can fetch it."""

import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from mcaw.card import CARD, EXAMPLES, TAUGHT_FORMAT, WEIGHTS, Card, sha256
from mcaw.errors import BadModel
from tilesight.errors import NotFound
from tilesight.storage.image_store import Store

if TYPE_CHECKING:
    from tilesight import Inspector

Load = Callable[[Path], "Inspector"]

_OPTIONAL = (WEIGHTS, EXAMPLES)  # A model that only serves on a CPU may lack them.


def keep_model(store: Store, folder: Path) -> Card:
    """Each file is checked against the card's hash. Keeping a model again mends its copy."""
    card = Card.read(folder)
    names = [name for name in card.files if name not in _OPTIONAL or (folder / name).exists()]
    files = {name: card.load(folder, name) for name in names}
    for name, data in (files | {CARD: card.model_dump_json(indent=2).encode()}).items():
        with suppress(NotFound):
            if store.get(_place(card.digest, name)) == data:
                continue
        store.replace(_place(card.digest, name), data)
    return card


def load_model(store: Store, digest: str, load: Load) -> "Inspector":
    """Loading checks each file against the card."""
    with model_scratch(_place(digest[:12], "").rstrip("/")) as folder:
        fetch_model(store, digest, folder, lambda name: name != EXAMPLES)
        return load(folder)


def fetch_model(store: Store, digest: str, folder: Path, wanted: Callable[[str], bool]) -> Card:
    """Copy the card, which must have this digest, and the files that are `wanted`."""

    def fetch(name: str) -> None:
        with suppress(NotFound):  # Loading names a file that it misses.
            (folder / name).write_bytes(store.get(_place(digest, name)))

    fetch(CARD)
    card = Card.read(folder)
    if card.digest != digest:
        raise BadModel(f"{folder / CARD} is damaged: it does not match the model's digest")
    for name in filter(wanted, card.files):
        fetch(name)
    return card


def is_taught(store: Store, digest: str) -> bool:
    with model_scratch(_place(digest[:12], "").rstrip("/")) as folder:
        return fetch_model(store, digest, folder, lambda _: False).format == TAUGHT_FORMAT


def stored_models(store: Store) -> set[str]:
    """The digests of those that it holds, whole or not."""
    return {name.split("/")[1] for name in store.names("models")}


def is_whole(store: Store, digest: str) -> bool:
    card = _card(store, digest)
    return card is not None and all(
        name in _OPTIONAL if (data := _read(store, digest, name)) is None else sha256(data) == want
        for name, want in card.files.items()
    )


def copy_model(source: Store, target: Store, digest: str) -> bool:
    """Add or mend the target's files. A damaged one is copied only where there is none.

    Returns whether the target had a damaged copy of the model, which is now whole.
    """
    # The card is copied last, so a copy without one is unfinished rather than damaged.
    damaged = _read(target, digest, CARD) is not None and not is_whole(target, digest)
    card = _card(source, digest) or _card(target, digest)
    for name, want in card.files.items() if card else ():
        held = _read(target, digest, name)
        if held is None or sha256(held) != want:
            data = _read(source, digest, name)
            if data is not None and (held is None or sha256(data) == want):
                target.replace(_place(digest, name), data)
    if not _card(target, digest) and (data := _read(source, digest, CARD)) is not None:
        target.replace(_place(digest, CARD), data)
    return damaged and is_whole(target, digest)


def _card(store: Store, digest: str) -> Card | None:
    with suppress(ValueError):
        card = Card.model_validate_json(_read(store, digest, CARD) or b"")
        return card if card.digest == digest else None
    return None


def _read(store: Store, digest: str, name: str) -> bytes | None:
    with suppress(NotFound):
        return store.get(_place(digest, name))
    return None


@contextmanager
def model_scratch(shown_as: str, inside: str = "") -> Iterator[Path]:
    """A temporary folder, which refusals call by a name that means something to the user."""
    with tempfile.TemporaryDirectory(prefix="tilesight-model-") as folder:
        try:
            yield Path(folder)
        except BadModel as error:
            text = str(error).replace(folder + os.sep, inside or f"{shown_as}/")
            raise BadModel(text.replace(folder, shown_as)) from error


def _place(digest: str, name: str) -> str:
    return f"models/{digest}/{name}"
