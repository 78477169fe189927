"""What an FTP client sees: every folder, and the files that it has sent. None is on a disk."""

import errno
import io
import os
import stat
import time
from pathlib import PurePosixPath
from typing import Any

from pyftpdlib.filesystems import AbstractedFS

from app.gateway.overload import UploadMemory
from mcaw.decode import MAX_BYTES
from tilesight.errors import UploadsFull
from tilesight.records import now

REMEMBERED = 100  # files of one connection


class Upload(io.BytesIO):
    def __init__(self, name: str, memory: UploadMemory) -> None:
        super().__init__()
        self.name, self.began, self._memory = name, now(), memory
        self.key: str | None = None  # of its copy in the spool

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


class SentFiles(AbstractedFS):  # type: ignore[misc]
    """Cameras like to make their own folders, and to check a file after they have sent it."""

    def __init__(self, root: str, cmd_channel: Any) -> None:
        super().__init__(root, cmd_channel)
        self._sizes: dict[str, int] = {}

    def remember(self, path: str, size: int) -> None:
        self._sizes.pop(path, None)
        self._sizes[path] = size
        if len(self._sizes) > REMEMBERED:
            del self._sizes[next(iter(self._sizes))]

    def open(self, filename: str, _mode: str) -> Upload:
        return Upload(filename, self.cmd_channel.memory)

    def realpath(self, path: str) -> str:
        return path

    def chdir(self, path: str) -> None:
        self.cwd = path

    def mkdir(self, path: str) -> None:
        pass

    def utime(self, path: str, timeval: float) -> None:
        pass

    def isfile(self, path: str) -> bool:
        return path in self._sizes

    lexists = isfile

    def isdir(self, path: str) -> bool:
        return path not in self._sizes

    def listdir(self, path: str) -> list[str]:
        files = map(PurePosixPath, self._sizes)
        return [file.name for file in files if str(file.parent) == path]

    def getsize(self, path: str) -> int:
        if path not in self._sizes:
            raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
        return self._sizes[path]

    def getmtime(self, _path: str) -> float:
        return time.time()

    def lstat(self, path: str) -> os.stat_result:
        times = [int(time.time())] * 3
        return os.stat_result((stat.S_IFREG | 0o644, 0, 0, 1, 0, 0, self.getsize(path), *times))

    def remove(self, path: str) -> None:
        self.getsize(path)
        del self._sizes[path]

    def rename(self, src: str, dst: str) -> None:
        size = self.getsize(src)
        self.remove(src)
        self.remember(dst, size)
