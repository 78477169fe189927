"""Settings, from TILESIGHT_* variables or `.env`. docs/deployment.md describes each."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from dotenv.parser import parse_stream
from pydantic import Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from mcaw.devices import Device
from tilesight.errors import BadSettings, mistakes

MIN_KEY = 24
PREFIX, ENV_FILE = "TILESIGHT_", Path(".env")
_OF_THE_TESTS = "TILESIGHT_TEST_DATA"


@dataclass(frozen=True)
class Bucket:
    name: str
    prefix: str  # empty, or ending in a slash


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=ENV_FILE,
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
    )

    data_dir: Path = Path("data")
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    image_store: Annotated[Bucket | Path | None, NoDecode] = None
    s3_endpoint: HttpUrl | None = None
    s3_region: str | None = None
    s3_access_key: SecretStr | None = None
    s3_secret_key: SecretStr | None = None
    min_free_mb: int = Field(default=256, ge=0)
    model: Path | None = None
    device: Device = "auto"
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    worker_host: str = "127.0.0.1"
    worker_port: int | None = Field(default=None, ge=0, le=65535)
    api_key: SecretStr | None = None
    allowed_hosts: Annotated[frozenset[str], NoDecode] = frozenset()
    wiring: Path | None = None
    watch_dir: Path | None = None
    shadow: bool = False
    max_queue: int = Field(default=10_000, ge=1)
    upload_memory_mb: int = Field(default=512, ge=1)
    time_zone: ZoneInfo | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @field_validator(
        "min_free_mb", "port", "worker_port", "max_queue", "upload_memory_mb", mode="before"
    )
    @classmethod
    def _digits(cls, value: Any) -> Any:
        if re.search(r"[.,]\d{3}", str(value)):  # 10.000 is ten in England, and not so in Spain.
            raise ValueError("write the number with digits alone, with no point or comma")
        return value

    @field_validator("database_url", "redis_url")
    @classmethod
    def _password_is_plain(cls, url: SecretStr | None) -> SecretStr | None:
        """A parser would take a part of the password for the host or port, and then print it."""
        if url and not (text := url.get_secret_value()).startswith("sqlite"):
            if re.search(r"[@/?#\[\]]", text.partition("://")[2].rpartition("@")[0]):
                raise ValueError("in a password, write @ / ? # [ ] as %40 %2F %3F %23 %5B %5D")
            try:
                _ = urlsplit(text).port
            except ValueError:
                raise ValueError("must be like scheme://user:password@host:port/name") from None
        return url

    @field_validator("s3_endpoint", mode="before")
    @classmethod
    def _no_password(cls, value: Any) -> Any:
        if "@" in str(value):
            raise ValueError("takes no keys; set TILESIGHT_S3_ACCESS_KEY and _SECRET_KEY")
        return value

    @field_validator("api_key")
    @classmethod
    def _long_enough(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and len(key) < MIN_KEY:
            raise ValueError(f"must have at least {MIN_KEY} characters")
        return key

    @field_validator("time_zone", mode="wrap")
    @classmethod
    def _known_zone(cls, value: Any, read: Callable[[Any], Any]) -> Any:
        try:
            return read(value)
        except ValidationError:
            raise ValueError("must be a zone's full name, such as Europe/Madrid") from None

    @field_validator("allowed_hosts", mode="before")
    @classmethod
    def _split(cls, value: Any) -> Any:
        return value.lower().replace(",", " ").split() if isinstance(value, str) else value

    @field_validator("device", "log_level", mode="before")
    @classmethod
    def _lower(cls, value: str) -> str:
        return value.lower()

    @field_validator("image_store", mode="before")
    @classmethod
    def _bucket(cls, value: Any) -> Any:
        if not isinstance(value, str) or "://" not in value:
            return value
        if not (url := re.fullmatch(r"(?i:s3)://([a-z0-9][a-z0-9.-]+[a-z0-9])(/.*)?", value)):
            raise ValueError("must be a folder, or s3://bucket/prefix")
        return Bucket(url[1], f"{(url[2] or '').strip('/')}/".lstrip("/"))

    @field_validator("model", mode="before")
    @classmethod
    def _starter(cls, value: Any) -> Any:
        return model_folder(value) if isinstance(value, str) else value

    @field_validator("data_dir", "image_store", "model", "wiring", "watch_dir")
    @classmethod
    def _absolute(cls, path: Any) -> Any:
        return path.expanduser().absolute() if isinstance(path, Path) else path

    @field_validator("*", mode="before")  # last, so that it runs first
    @classmethod
    def _as_typed(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        if re.match(r"\s*[“”„‘’«]", value):
            raise ValueError('write it with no quotes, or with straight ones (")')
        return value.strip()

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        from sqlalchemy import URL

        return URL.create("sqlite", database=str(self.data_dir / "tilesight.db")).render_as_string()

    @property
    def zone(self) -> ZoneInfo:
        from tzlocal import get_localzone

        return self.time_zone or get_localzone()

    @property
    def images(self) -> Path | None:
        """The image store's folder, unless it is a bucket."""
        if isinstance(self.image_store, Bucket):
            return None
        return self.image_store or self.data_dir / "images"

    @property
    def disks(self) -> dict[str, Path]:
        """The folders that fill up, by the names that metrics give them."""
        return ({"images": self.images} if self.images else {}) | {"data": self.data_dir}

    @property
    def model_folder(self) -> Path:
        return self.model or model_folder("starter")


def model_folder(name: str | PathLike[str]) -> Path:
    """A model as the user names it: its folder, or `starter`."""
    from mcaw.card import STARTER

    return STARTER if name == "starter" else Path(name)


def load_settings(**options: Any) -> Settings:
    """Read the settings. Command-line `options` that are not None come first."""
    try:
        _check_names([*(name for name, value in os.environ.items() if value), *_names_in_file()])
        return Settings(**{name: value for name, value in options.items() if value is not None})
    except ValidationError as error:
        wrong = (f"TILESIGHT_{name.upper()}: {message}" for name, message in mistakes(error))
        raise BadSettings("; ".join(wrong)) from None
    except UnicodeDecodeError:
        raise BadSettings(".env must be saved as UTF-8") from None
    except OSError as error:
        raise BadSettings(f"{error.filename} cannot be read: {error.strerror}") from None


def _names_in_file() -> list[str]:
    """The library skips a line that it cannot read, and a skipped key leaves the service open."""
    if not ENV_FILE.is_file():
        if Path(f"{ENV_FILE}.txt").is_file():  # as Notepad names it
            raise BadSettings(f"{ENV_FILE}.txt is not read; rename it to {ENV_FILE}")
        return []
    with ENV_FILE.open(encoding="utf-8-sig") as file:
        lines = [*parse_stream(file)]
    for line in lines:
        text = line.original.string
        if "\0" in text:
            raise BadSettings(".env must be saved as UTF-8")
        unread = line.error or (line.key and line.value is None)
        if unread and PREFIX in text.upper():
            number = line.original.line + text[: -len(text.lstrip())].count("\n")
            raise BadSettings(f".env, line {number}: write each setting as {PREFIX}NAME=value")
    return [line.key for line in lines if line.key and line.value]


def _check_names(names: list[str]) -> None:
    known = [f"{PREFIX}{name.upper()}" for name in Settings.model_fields]
    for name in names:
        if name.upper() in (*known, _OF_THE_TESTS):
            continue
        start, _, rest = name.upper().replace("-", "_").partition("_")
        misspelt = PREFIX + rest in known and get_close_matches(f"{start}_", [PREFIX], cutoff=0.8)
        if name.upper().startswith(PREFIX) or misspelt:
            (nearest,) = get_close_matches(name.upper(), known, n=1, cutoff=0)
            raise BadSettings(
                f"{name} is not a setting; the nearest is {nearest}. Correct it or remove it"
            )
