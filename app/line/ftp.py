"""An upload-only FTP server. Files go from memory to the intake, and no folder is served."""

import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import structlog
from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.handlers import DTPHandler, FTPHandler
from pyftpdlib.ioloop import IOLoop
from pyftpdlib.log import logger
from pyftpdlib.servers import ThreadedFTPServer

from app.gateway.parts import Gateway
from app.gateway.sockets import bind
from app.line.ftp_files import SentFiles, Upload
from app.line.names import Names
from app.line.wiring import Ftp, Login
from mcaw.decode import probe
from mcaw.errors import BadImage, Refusal
from mcaw.files import is_image
from tilesight.errors import Unavailable
from tilesight.threads import in_background

log = structlog.get_logger()

# Nothing that reads, resumes or appends.
_COMMANDS = {
    *("USER", "PASS", "QUIT", "NOOP", "SYST", "FEAT", "OPTS", "TYPE", "MODE", "STRU", "ALLO"),
    *("PASV", "EPSV", "PORT", "EPRT", "STOR", "ABOR", "PWD", "XPWD", "CWD", "CDUP", "MKD", "XMKD"),
    *("SIZE", "MDTM", "MFMT", "NLST", "LIST", "RNFR", "RNTO", "DELE"),
}
MAX_CONNECTIONS = 128
RENAME_S = 5  # after which a file is stored under its temporary name

_TEMPORARY_END = re.compile(r"(\.(te?mp|(file)?part(ial)?|upload(ing)?|\$+)|~)$", re.IGNORECASE)
_TEMPORARY_START = re.compile(r"[.~]|te?mp(?![a-z])", re.IGNORECASE)
# What cameras send beside a frame, such as Cognex's overlay, or to test the connection.
_SIDE_FILES = (".svg", ".xml", ".json", ".txt", ".csv", ".log")


class _Transfer(DTPHandler):  # type: ignore[misc]
    ac_in_buffer_size = 2**20
    timeout = 30
    file_obj: Any

    def enable_receiving(self, _type: str, cmd: str) -> None:
        super().enable_receiving("i", cmd)  # FTP's default, ASCII, would rewrite line ends.

    def handle_close(self) -> None:
        """pyftpdlib would confirm here, before anything is stored.

        FTP cannot tell a broken connection from a file's end. The decoder can, and gives `error`.
        """
        if self._closed or not self.receive:
            super().handle_close()
            return
        upload, self.file_obj = self.file_obj, None
        self._resp = (self.cmd_channel.receive(upload), logger.debug)
        self.close()


class _Receiver:
    """Decides what becomes of the uploads of one login."""

    def __init__(self, gateway: Gateway, login: Login, names: Names) -> None:
        self._gateway, self._login, self._names = gateway, login, names
        self._renames = False  # whether a frame's id has come too late, with a rename

    def note_rename(self, stored_as: str, path: str) -> None:
        read = self._names.read
        self._renames |= read(path) != read(_TEMPORARY_END.sub("", stored_as))

    def awaits_name(self, path: str) -> bool:
        """Whether the tile's id is likely to come with a rename."""
        final = Path(_TEMPORARY_END.sub("", path))
        if not self._names.pattern or final.suffix.lower() in _SIDE_FILES:
            return False
        if _TEMPORARY_START.match(final.name):
            return True
        named_like_a_frame = is_image(final)
        if self._names.read(str(final)):
            return str(final) != path and not named_like_a_frame
        return self._renames or str(final) != path or not named_like_a_frame

    def store(self, upload: Upload, path: str, *, success: int) -> str:
        """The reply to the client."""
        with upload:
            data, path, login = upload.getvalue(), _TEMPORARY_END.sub("", path), self._login
            if path.lower().endswith(_SIDE_FILES) and not _holds_an_image(data):
                return f"{success} Not a frame, so not kept."
            origin = self._names.origin(path, camera=login.camera, line=login.line)
            origin = origin.model_copy(update={"camera": origin.camera or login.user})
            try:
                intake = self._gateway.intake
                frame = intake.accept(data, origin, allow_unmatched=True, began=upload.began)
            except Refusal as refusal:
                self._gateway.metrics.count_error("ftp_refused")
                log.warning("upload refused", user=login.user, file=path, detail=str(refusal))
                code = 451 if isinstance(refusal, Unavailable) else 550
                return f"{code} Not stored: {' '.join(str(refusal).split())}"
        return f"{success} Stored as {frame.id}."


def _holds_an_image(data: bytes) -> bool:
    with suppress(BadImage):
        return bool(probe(data))
    return False


class _Session(FTPHandler):  # type: ignore[misc]
    abstracted_fs, dtp_handler = SentFiles, _Transfer
    proto_cmds = {name: FTPHandler.proto_cmds[name] for name in _COMMANDS}  # noqa: RUF012
    banner = "Tilesight ready."
    timeout = 3600  # a camera keeps its connection through a pause of the line
    unicode_errors = "backslashreplace"  # as Names.decode
    receivers: dict[str, _Receiver]
    _rnfr: str | None

    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._held: dict[str, tuple[Upload, _Receiver]] = {}  # that wait for their final names
        super().__init__(*arguments, **options)

    def receive(self, upload: Upload) -> str:
        receiver, path, size = self.receivers[self.username], upload.name, upload.tell()
        self._store_held(path)
        if receiver.awaits_name(path):
            self._held[path] = upload, receiver
            self.call_later(RENAME_S, lambda: None if upload.closed else self._store_held(path))
            reply = "226 Received. It is stored when it is renamed."
        else:
            reply = receiver.store(upload, path, success=226)
        if reply.startswith("2"):
            self.fs.remember(path, size)
        return reply

    def ftp_RNTO(self, path: str) -> None:  # noqa: N802
        if self._rnfr in self._held:
            (upload, receiver), source, self._rnfr = self._held.pop(self._rnfr), self._rnfr, None
            reply = receiver.store(upload, path, success=250)
            with suppress(OSError):  # It may have been forgotten, among many others.
                self.fs.rename(source, path)
                if not reply.startswith("2"):
                    self.fs.remove(path)
            self.respond(reply)
        else:
            if self._rnfr:
                self.receivers[self.username].note_rename(self._rnfr, path)
            super().ftp_RNTO(path)

    def ftp_DELE(self, path: str) -> None:  # noqa: N802
        if path in self._held:  # The client takes back a file that it has not finished with.
            self._held.pop(path)[0].close()
        super().ftp_DELE(path)

    def ftp_SIZE(self, path: str) -> None:  # noqa: N802
        """Also in ASCII mode, since every transfer is binary."""
        self.respond(
            f"213 {self.fs.getsize(path)}" if self.fs.isfile(path) else "550 No such file."
        )

    def ftp_OPTS(self, line: str) -> None:  # noqa: N802
        if self.encoding != "utf-8" and line.upper().startswith("UTF"):
            self.respond(f"501 Names are in {self.encoding}.")
        else:
            super().ftp_OPTS(line)

    def push(self, data: str) -> None:
        super().push(data.encode(self.encoding, "replace").decode(self.encoding))

    def on_login_failed(self, user: str, _password: str) -> None:
        log.warning("FTP login refused", user=user, peer=self.remote_ip)

    def close(self) -> None:
        for path in [*self._held]:
            self._store_held(path)
        super().close()

    def _store_held(self, path: str) -> None:
        if held := self._held.pop(path, None):
            upload, receiver = held
            receiver.store(upload, path, success=226)


@contextmanager
def serving_ftp(gateway: Gateway, config: Ftp, names: Names) -> Iterator[None]:
    with bind(str(config.host), config.port) as listener:
        server = ThreadedFTPServer(listener, _handler(gateway, config, names), IOLoop())
        server.max_cons, server.poll_timeout = MAX_CONNECTIONS, 0.25

        def serve(stop: threading.Event) -> None:
            while not stop.is_set():
                server.serve_forever(timeout=0.25, blocking=False, handle_exit=False)
            server.close_all()

        with in_background("ftp", serve):
            yield


def _handler(gateway: Gateway, config: Ftp, names: Names) -> type:
    users = DummyAuthorizer()
    for login in config.logins:
        users.add_user(login.user, login.password.get_secret_value(), "/", perm="elwmdfT")
    ports = config.passive_ports
    traits = {
        "authorizer": users,
        "encoding": names.encoding,
        "passive_ports": ports and list(range(ports[0], ports[1] + 1)),
        "masquerade_address": config.public_address and str(config.public_address),
        "memory": gateway.uploads,
        "receivers": {login.user: _Receiver(gateway, login, names) for login in config.logins},
    }
    return type("CameraSession", (_Session,), traits)
