"""An upload-only FTP server. Files go from memory to the intake, and no folder is served."""

import errno
import io
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import structlog
from pyftpdlib.authorizers import DummyAuthorizer
from pyftpdlib.filesystems import AbstractedFS
from pyftpdlib.handlers import DTPHandler, FTPHandler
from pyftpdlib.ioloop import IOLoop
from pyftpdlib.log import logger
from pyftpdlib.servers import ThreadedFTPServer

from app.gateway.overload import UploadMemory
from app.gateway.parts import Gateway
from app.gateway.sockets import bind
from app.line.names import Names
from app.line.wiring import Ftp
from mcaw.decode import MAX_BYTES
from mcaw.errors import Refusal
from tilesight.errors import Unavailable, UploadsFull
from tilesight.records import now
from tilesight.threads import in_background

log = structlog.get_logger()

# Nothing that reads, lists, renames, resumes or appends.
_COMMANDS = {
    *("USER", "PASS", "QUIT", "NOOP", "SYST", "FEAT", "OPTS", "TYPE", "MODE", "STRU", "ALLO"),
    *("PASV", "EPSV", "PORT", "EPRT", "STOR", "ABOR", "PWD", "XPWD", "CWD", "CDUP", "MKD", "XMKD"),
}
MAX_CONNECTIONS = 128


class _Upload(io.BytesIO):
    def __init__(self, name: str, memory: UploadMemory) -> None:
        super().__init__()
        self.name, self.began, self._memory = name, now(), memory

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > MAX_BYTES:
            raise OSError(errno.EFBIG, "the file is too large")
        try:
            self._memory.take(self, len(data))
        except UploadsFull as error:
            raise OSError(errno.ENOMEM, str(error)) from error
        return super().write(data)

    def close(self) -> None:
        self._memory.release(self)
        super().close()


class _NoFolders(AbstractedFS):  # type: ignore[misc]
    """Every folder seems to exist, as cameras like to make their own."""

    def realpath(self, path: str) -> str:
        return path

    def chdir(self, path: str) -> None:
        self.cwd = path

    def mkdir(self, path: str) -> None:
        pass

    def open(self, filename: str, _mode: str) -> _Upload:
        return _Upload(filename, self.cmd_channel.memory)


class _Transfer(DTPHandler):  # type: ignore[misc]
    ac_in_buffer_size = 2**20
    timeout = 30

    def enable_receiving(self, _type: str, cmd: str) -> None:
        super().enable_receiving("i", cmd)  # FTP's default, ASCII, would rewrite line ends.

    def handle_close(self) -> None:
        """pyftpdlib would confirm here, before anything is stored.

        FTP cannot tell a broken connection from a file's end. The decoder can, and gives `error`.
        """
        if self._closed or not self.receive:
            super().handle_close()
            return
        reply = self.cmd_channel.store(self.cmd_channel.username, self.file_obj)
        self._resp = (reply, logger.debug)
        self.close()


@contextmanager
def serving_ftp(gateway: Gateway, config: Ftp, names: Names) -> Iterator[None]:
    logins = {login.user: login for login in config.logins}

    def store(user: str, upload: _Upload) -> str:
        path, data = upload.name, upload.getvalue()
        origin = names.origin(path, camera=logins[user].camera, line=logins[user].line)
        origin = origin.model_copy(update={"camera": origin.camera or user})
        try:
            frame = gateway.intake.accept(data, origin, allow_unmatched=True, began=upload.began)
        except Refusal as refusal:
            gateway.metrics.count_error("ftp_refused")
            log.warning("upload refused", user=user, file=path, detail=str(refusal))
            code = 451 if isinstance(refusal, Unavailable) else 550
            return f"{code} Not stored: {' '.join(str(refusal).split())}"
        return f"226 Stored as {frame.id}."

    with bind(str(config.host), config.port) as listener:
        server = ThreadedFTPServer(listener, _handler(config, store, gateway.uploads), IOLoop())
        server.max_cons, server.poll_timeout = MAX_CONNECTIONS, 0.25

        def serve(stop: threading.Event) -> None:
            while not stop.is_set():
                server.serve_forever(timeout=0.25, blocking=False, handle_exit=False)
            server.close_all()

        with in_background("ftp", serve):
            yield


def _handler(config: Ftp, store: Callable[[str, _Upload], str], memory: UploadMemory) -> type:
    def log_failure(control: Any, user: str, _password: str) -> None:
        log.warning("FTP login refused", user=user, peer=control.remote_ip)

    users = DummyAuthorizer()
    for login in config.logins:
        users.add_user(login.user, login.password.get_secret_value(), "/", perm="ewm")
    ports = config.passive_ports
    traits = {
        "authorizer": users,
        "abstracted_fs": _NoFolders,
        "dtp_handler": _Transfer,
        "proto_cmds": {name: FTPHandler.proto_cmds[name] for name in _COMMANDS},
        "banner": "Tilesight ready.",
        "timeout": 3600,  # a camera keeps its connection through a pause of the line
        "passive_ports": ports and list(range(ports[0], ports[1] + 1)),
        "masquerade_address": config.public_address and str(config.public_address),
        "on_login_failed": log_failure,
        "memory": memory,
        "store": staticmethod(store),
    }
    return type("CameraHandler", (FTPHandler,), traits)
