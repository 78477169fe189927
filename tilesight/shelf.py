"""Keeps a copy of each known model under its digest, so that no upgrade takes it from a recipe."""

import secrets
import shutil
from pathlib import Path

from mcaw.card import CARD, Card
from tilesight.errors import StoreDown
from tilesight.store import FolderStore, sync_folder


def keep_model(shelf: Path, card: Card, folder: Path) -> Path:
    """Returns the copy's place on the shelf, which machines may mount at different paths."""
    kept = shelf / card.digest
    if not kept.is_dir():
        draft = FolderStore(shelf / f".{secrets.token_hex(8)}")
        try:
            for name in card.files:
                if (folder / name).exists():  # A model that only serves may lack its weights.
                    draft.put(name, card.load(folder, name))
            draft.put(CARD, card.model_dump_json(indent=2).encode())
            draft.root.rename(kept)
            sync_folder(shelf)
        except OSError as error:
            if not kept.is_dir():  # Otherwise another process was first.
                raise StoreDown(f"cannot keep the model in {shelf}: {error.strerror}") from error
        finally:
            shutil.rmtree(draft.root, ignore_errors=True)
    return Path(card.digest)
