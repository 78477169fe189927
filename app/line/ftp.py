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
from app.line.ftp_spool import Spool
from app.line.names import Names
from app.line.wiring import Ftp, Login
from mcaw.decode import probe
from mcaw.errors import BadImage, Refusal
from mcaw.files import is_image
from tilesight.errors import Unavailable
from tilesight.records import Origin
from tilesight.threads import in_background, repeating

log = structlog.get_logger()

# Nothing that reads, resumes or appends.
_COMMANDS = {
    *("USER", "PASS", "QUIT", "NOOP", "SYST", "FEAT", "OPTS", "TYPE", "MODE", "STRU", "ALLO"),
    *("PASV", "EPSV", "PORT", "EPRT", "STOR", "ABOR", "PWD", "XPWD", "CWD", "CDUP", "MKD", "XMKD"),
    *("SIZE", "MDTM", "MFMT", "NLST", "LIST", "RNFR", "RNTO", "DELE"),
}
MAX_CONNECTIONS = 128
TRY_AGAIN = "451"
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

    def __init__(self, gateway: Gateway, login: Login, names: Names, spool: Spool) -> None:
        self._gateway, self._login, self._names, self._spool = gateway, login, names, spool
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

    def hold(self, upload: Upload) -> str:
        """The reply to the client, who may delete its own file once it has a 226."""
        try:
            upload.key = self._spool.add(upload.getvalue(), self._origin(upload.name))
        except Refusal as refusal:
            upload.close()
            return self._refuse(upload.name, refusal)
        return "226 Kept. It is inspected when it is renamed."

    def store(self, upload: Upload, path: str, *, success: int) -> str:
        """The reply to the client."""
        with upload:
            data, final = upload.getvalue(), _TEMPORARY_END.sub("", path)
        if final.lower().endswith(_SIDE_FILES) and not _holds_an_image(data):
            return f"{success} Not a frame, so not kept."
        try:
            frame = self._gateway.intake.accept(
                data, self._origin(path), upload.key, allow_unmatched=True, began=upload.began
            )
        except Refusal as refusal:
            return self._refuse(path, refusal)
        return f"{success} Stored as {frame.id}."

    def release(self, upload: Upload, *, store_later: bool = False) -> None:
        assert upload.key
        upload.close()
        if store_later:
            self._spool.leave(upload.key)
        else:
            self._spool.remove(upload.key)

    def _origin(self, path: str) -> Origin:
        path, login = _TEMPORARY_END.sub("", path), self._login
        origin = self._names.origin(path, camera=login.camera, line=login.line)
        return origin.model_copy(update={"camera": origin.camera or login.user})

    def _refuse(self, path: str, refusal: Refusal) -> str:
        self._gateway.metrics.count_error("ftp_refused")
        log.warning("upload refused", user=self._login.user, file=path, detail=str(refusal))
        code = TRY_AGAIN if isinstance(refusal, Unavailable) else "550"
        return f"{code} Not stored: {' '.join(str(refusal).split())}"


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
        waits = receiver.awaits_name(path)
        reply = receiver.hold(upload) if waits else receiver.store(upload, path, success=226)
        if upload.key:
            self._held[path] = upload, receiver
            self.call_later(RENAME_S, lambda: None if upload.closed else self._store_held(path))
        if reply.startswith("2"):
            self.fs.remember(path, size)
        return reply

    def ftp_RNTO(self, path: str) -> None:  # noqa: N802
        if self._rnfr in self._held:
            (upload, receiver), source, self._rnfr = self._held.pop(self._rnfr), self._rnfr, None
            reply = receiver.store(upload, path, success=250)
            receiver.release(upload)  # After a refusal, the client knows that it must send again.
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
            upload, receiver = self._held.pop(path)
            receiver.release(upload)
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
            reply = receiver.store(upload, path, success=226)
            receiver.release(upload, store_later=reply.startswith(TRY_AGAIN))


@contextmanager
def serving_ftp(gateway: Gateway, config: Ftp, names: Names) -> Iterator[None]:
    with bind(str(config.host), config.port) as listener:
        spool = Spool(gateway, config.port)
        server = ThreadedFTPServer(listener, _handler(gateway, config, names, spool), IOLoop())
        server.max_cons, server.poll_timeout = MAX_CONNECTIONS, 0.25

        def serve(stop: threading.Event) -> None:
            while not stop.is_set():
                server.serve_forever(timeout=0.25, blocking=False, handle_exit=False)
            server.close_all()

        with repeating("ftp spool", spool.store_left), in_background("ftp", serve):
            yield


def _handler(gateway: Gateway, config: Ftp, names: Names, spool: Spool) -> type:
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
        "receivers": {
            login.user: _Receiver(gateway, login, names, spool) for login in config.logins
        },
    }
    return type("CameraSession", (_Session,), traits)
