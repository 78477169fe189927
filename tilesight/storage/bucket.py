"""The image store in an S3 bucket, for gateways and workers that share no disk.

The client is given its endpoint and keys, and looks for them nowhere else.
"""

import io
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import Any

import urllib3
from minio import Minio
from minio.error import MinioException, S3Error

from mcaw.decode import MAX_BYTES
from tilesight.errors import BadSettings, DiskFull, NotFound, StoreDown
from tilesight.settings import Bucket, Settings
from tilesight.storage.image_store import MARKER

PROBE = ".probe"
PROBE_S = 300  # A write proves for this long that the bucket takes writes.
ANSWER_S = 1  # An answer proves for this long that its server is up.
_FULL = {"QuotaExceeded", "XMinioStorageFull", "XMinioAdminBucketQuotaExceeded"}


class _Connections(urllib3.PoolManager):
    def __init__(self) -> None:
        super().__init__(
            maxsize=32,
            blocksize=2**18,
            timeout=urllib3.Timeout(connect=2, read=10),
            retries=urllib3.Retry(
                total=3,
                connect=1,
                read=1,  # for a kept connection that the server has closed
                other=0,
                redirect=0,
                status_forcelist=(429, 500, 502, 503, 504),
                backoff_factor=0.05,
                raise_on_status=False,
                respect_retry_after_header=False,
            ),
        )

    def urlopen(self, method: str, url: str, redirect: bool = True, **options: Any) -> Any:  # type: ignore[override]
        # The connect timeout limits each write to the socket. A file is written block by block.
        if isinstance(options.get("body"), bytes):
            options["body"] = io.BytesIO(options["body"])
        return super().urlopen(method, url, redirect, **options)


class BucketStore:
    folder = None

    def __init__(self, bucket: Bucket, settings: Settings) -> None:
        endpoint, access, secret = (
            settings.s3_endpoint,
            settings.s3_access_key,
            settings.s3_secret_key,
        )
        if not (endpoint and access and secret):
            raise BadSettings(
                "an s3:// image store needs TILESIGHT_S3_ENDPOINT, TILESIGHT_S3_ACCESS_KEY and"
                " TILESIGHT_S3_SECRET_KEY"
            )
        if endpoint.path != "/" or endpoint.username or endpoint.query:
            raise BadSettings("TILESIGHT_S3_ENDPOINT must be like https://host:port, and no more")
        self._bucket, self._prefix = bucket.name, bucket.prefix
        self._region = settings.s3_region
        self._connect = partial(
            Minio,
            endpoint=f"{endpoint.host}:{endpoint.port}",
            secure=endpoint.scheme == "https",
            access_key=access.get_secret_value(),
            secret_key=secret.get_secret_value(),
            http_client=_Connections(),
        )
        self._written_at = self._answered_at = -math.inf

    def __str__(self) -> str:
        return f"s3://{self._bucket}/{self._prefix}"

    def put(self, name: str, data: bytes) -> None:
        # In one part, so that a crash leaves no unfinished upload to pay for.
        with self._outages():
            self._client.put_object(
                **self._at(name), data=io.BytesIO(data), length=len(data), part_size=2 * MAX_BYTES
            )
        self._written_at = time.monotonic()

    replace = put  # An object appears whole or not at all.

    def get(self, name: str) -> bytes:
        with self._finding(name):
            return self._client.get_object(**self._at(name)).read()

    def size(self, name: str) -> int:
        with self._finding(name):
            return self._client.stat_object(**self._at(name)).size or 0

    def remove(self, name: str) -> None:
        with self._outages():
            self._client.remove_object(**self._at(name))

    def names(self, folder: str) -> Iterator[str]:
        prefix = f"{self._prefix}{folder}/" if folder else self._prefix
        with self._outages():
            for each in self._client.list_objects(self._bucket, prefix=prefix, recursive=True):
                name = str(each.object_name).removeprefix(self._prefix)
                if name not in (PROBE, MARKER) and not each.is_dir:
                    yield name

    def space(self) -> None:
        return None

    def check(self) -> None:
        if time.monotonic() - self._written_at > PROBE_S:
            self.put(PROBE, b"\0")
        elif time.monotonic() - self._answered_at > ANSWER_S:
            with suppress(NotFound):
                self.get(MARKER)

    @cached_property
    def _client(self) -> Minio:
        """With no region set, it takes the one in Amazon's host name, or else asks the server."""
        client = self._connect(region=self._region)
        try:
            client.presigned_get_object(**self._at(PROBE))  # It needs the region, and nothing else.
        except S3Error as error:
            if error.code not in ("AccessDenied", "NotImplemented"):
                raise
            return self._connect(region="us-east-1")
        return client

    def _at(self, name: str) -> dict[str, Any]:
        return {"bucket_name": self._bucket, "object_name": self._prefix + name}

    @contextmanager
    def _finding(self, name: str) -> Iterator[None]:
        with self._outages():
            try:
                yield
                return
            except S3Error as error:
                if error.code != "NoSuchKey":
                    raise
        raise NotFound(f"the image store has no file {name}")

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
            self._answered_at = time.monotonic()
        except S3Error as error:
            self._written_at = -math.inf
            if error.code in _FULL:
                raise DiskFull(f"the image store {self} is full: {error.code}") from error
            raise StoreDown(f"the image store {self} refuses: {error.code}") from error
        except (MinioException, urllib3.exceptions.HTTPError, OSError) as error:
            self._written_at = -math.inf
            cause = str(getattr(error, "reason", error)).partition("\n")[0][:200]
            raise StoreDown(f"the image store {self} is unavailable: {cause}") from error
