"""A model is a folder, and its card says what is in it. See docs/models.md."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, model_validator

from mcaw.errors import BadModel, Refusal

STARTER = Path(__file__).with_name("starter")
FORMAT = 1
# A model with a taught product. A release that would run only its network must refuse it.
TAUGHT_FORMAT = 2
# Detections are kept down to this score, so that new thresholds need no new inference.
MIN_SCORE = 0.05

CARD = "card.json"
WEIGHTS = "weights.safetensors"
REFERENCE = "reference.npz"
EXAMPLES = "examples.npz"

Architecture = Literal["mcaw-yolo", "faster-rcnn"]
Suppression = Literal["nms", "soft-linear", "soft-gaussian"]


class Card(BaseModel):
    """What a model finds, how it is run, and where it came from."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    format: int = FORMAT
    name: str = Field(min_length=1, max_length=100)
    arch: Architecture = "mcaw-yolo"
    depth: Literal[50, 101] = 50  # of Faster R-CNN's ResNet
    labels: list[str] = Field(min_length=1)
    thresholds: dict[str, Annotated[float, Field(ge=MIN_SCORE, le=1)]]
    scale: float = Field(1, ge=0.05, le=2)
    window: int = Field(256, ge=128, le=1280, multiple_of=64)
    suppression: Suppression = "nms"
    screen_threshold: float | None = Field(None, ge=0, lt=1)
    files: dict[Annotated[str, Field(pattern=r"^\w[\w.-]*$")], str] = {}  # name: SHA-256
    training: dict[str, JsonValue] = {}
    scores: dict[str, JsonValue] = {}

    @model_validator(mode="before")
    @classmethod
    def _is_of_a_known_format(cls, fields: object) -> object:
        if isinstance(fields, dict) and fields.get("format", FORMAT) not in (FORMAT, TAUGHT_FORMAT):
            known = f"this release reads {FORMAT} and {TAUGHT_FORMAT}"
            raise ValueError(f"its format is {fields['format']!r}; {known}")
        return fields

    @model_validator(mode="after")
    def _has_one_threshold_a_label(self) -> Self:
        if sorted(self.thresholds) != sorted(self.labels):
            raise ValueError(
                "`thresholds` must name each of `labels`, and each label is listed once"
            )
        return self

    @classmethod
    def read(cls, folder: Path) -> Self:
        path = folder / CARD
        try:
            return cls.model_validate(json.loads(path.read_bytes()))
        except OSError as error:
            raise BadModel(f"{folder} is not a model: {CARD}: {error.strerror}") from error
        except ValidationError as error:
            first = error.errors()[0]
            place = "".join(f"{part}: " for part in first["loc"])
            raise BadModel(f"{path}: {place}{first['msg']}") from error
        except (ValueError, RecursionError) as error:
            raise BadModel(f"{path} is not JSON: {error}") from error

    def write(self, folder: Path) -> None:
        (folder / CARD).write_text(self.model_dump_json(indent=2) + "\n", encoding="utf-8")

    @property
    def digest(self) -> str:
        """Names the model. The card holds each file's hash, so this covers the weights too."""
        fields = self.model_dump(exclude_defaults=True)
        return sha256(json.dumps(fields, sort_keys=True).encode())

    def holding(self, folder: Path, names: list[str]) -> Self:
        """This card, listing these files of the folder too."""
        hashes = {name: sha256((folder / name).read_bytes()) for name in names}
        return self.model_copy(update={"files": self.files | hashes})

    def load(self, folder: Path, name: str) -> bytes:
        """One of the model's files, if it is the one that the card describes."""
        try:
            data = (folder / name).read_bytes()
        except OSError as error:
            raise BadModel(f"{folder / name}: {error.strerror}") from error
        if sha256(data) != self.files.get(name):
            raise BadModel(f"{folder / name} is damaged: it does not match its hash in {CARD}")
        return data


def claim_folder(out: Path) -> None:
    """Make a new model's folder. Refuse one where it would overwrite something."""
    try:
        if out.exists() and (not out.is_dir() or any(out.iterdir())):
            holds = "a model" if (out / CARD).exists() else "other files"
            raise Refusal(f"{out} already holds {holds}; choose a new folder for --out")
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot make {out}: {error.strerror}") from error


def name_of(out: Path) -> str:
    """A model is named after its folder."""
    return out.resolve().name[:100] or "model"


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
