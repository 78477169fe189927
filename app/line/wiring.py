"""What the file that TILESIGHT_WIRING names can say. docs/line.md describes each key."""

import tomllib
from ipaddress import ip_address
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    model_validator,
)

from app.line.names import Names
from tilesight.errors import BadSettings, mistakes
from tilesight.recipes.rules import Section
from tilesight.records import Name


def _no_point(number: object) -> object:
    if "." in str(number):  # TOML reads 20.000 as twenty.
        raise ValueError("write the number with digits alone, with no point")
    return number


def _long_enough(password: SecretStr) -> SecretStr:
    if len(password) < 8:
        raise ValueError("must have at least 8 characters")
    return password


Whole = Annotated[int, BeforeValidator(_no_point)]
Port = Annotated[Whole, Field(ge=1, le=65535)]
Password = Annotated[SecretStr, AfterValidator(_long_enough)]


class Listener(Section):
    host: IPvAnyAddress = ip_address("127.0.0.1")


class Login(Section):
    user: Name
    password: Password
    camera: Name | None = None
    line: Name | None = None


class Ftp(Listener):
    port: Port = 2121
    passive_ports: tuple[Port, Port] | None = None
    public_address: IPvAnyAddress | None = None
    logins: tuple[Login, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _can_be_served(self) -> Self:
        users = [login.user for login in self.logins]
        if len(set(users)) < len(users) or "anonymous" in users:
            raise ValueError("each login needs a `user` of its own, and none may be `anonymous`")
        if self.passive_ports and self.passive_ports[0] > self.passive_ports[1]:
            raise ValueError("`passive_ports` must be [first, last]")
        return self


class WatchedFolder(Section):
    camera: Name | None = None
    line: Name | None = None
    keep: bool = False


class PylonCamera(Section):
    name: Name
    line: Name | None = None
    interface: Literal["gige", "usb", "emulated"]
    serial: Name
    trigger: Name | None = None
    features: dict[str, bool | int | float | str] = Field(default_factory=dict)
    stream: dict[str, bool | int | float | str] = Field(default_factory=dict)
    buffers: int = Field(default=10, ge=2, le=1024)
    format: Literal["jpg", "png", "bmp"] = "jpg"


class SorterLink(Listener):
    line: Name | None = None
    hold_ms: Whole = Field(default=2000, ge=10, le=600_000)


class Modbus(SorterLink):
    port: Port = 5020
    writers: tuple[IPvAnyAddress, ...] = ()
    readers: tuple[IPvAnyAddress, ...] = ()
    acknowledge: bool = False

    @model_validator(mode="after")
    def _names_its_clients(self) -> Self:
        if not (self.host.is_loopback or self.writers or self.readers):
            raise ValueError(f"serving on {self.host} needs `writers` or `readers`")
        if self.acknowledge and not self.writers:
            raise ValueError("`acknowledge` needs the PLC's address in `writers`")
        return self


class OpcUa(SorterLink):
    port: Port = 4840
    user: Name | None = None
    password: Password | None = None
    encrypted_only: bool = False
    certificate_file: Path | None = None
    key_file: Path | None = None

    @model_validator(mode="after")
    def _has_a_login(self) -> Self:
        if bool(self.user) != bool(self.password):
            raise ValueError("`user` and `password` go together")
        if self.key_file and not self.certificate_file:
            raise ValueError("`key_file` needs a `certificate_file`")
        if not (self.host.is_loopback or self.user):
            raise ValueError(f"serving on {self.host} needs a `user` and a `password`")
        return self


class Mqtt(Section):
    host: Name = "127.0.0.1"
    port: Port = 1883
    topic: Annotated[Name, Field(pattern=r"^[^$+#][^+#]*$")] = "tilesight"
    user: Name | None = None
    password: SecretStr | None = None
    ca_file: Path | None = None
    version: Literal["5", "3.1.1"] = "5"


class Wiring(Section):
    names: Names = Names()
    ftp: Ftp | None = None
    watch: WatchedFolder = WatchedFolder()
    cameras: tuple[PylonCamera, ...] = ()
    modbus: tuple[Modbus, ...] = ()
    opcua: tuple[OpcUa, ...] = ()
    mqtt: Mqtt | None = None


def read_wiring(path: Path | None) -> Wiring:
    if path is None:
        return Wiring()
    try:
        return Wiring.model_validate(tomllib.loads(path.read_text("utf-8-sig")))
    except OSError as error:
        why = error.strerror
    except ValidationError as error:
        why = "; ".join(map(": ".join, mistakes(error)))
    except ValueError as error:
        why = f"not TOML in UTF-8: {error}"
    raise BadSettings(f"{path}: {why}")
