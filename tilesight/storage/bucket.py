"""The image store in an S3 bucket, for gateways and workers that share no disk.

The client is given its endpoint, region and keys, and looks for them nowhere else.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import urllib3
from minio import Minio
from minio.error import MinioException, S3Error

from mcaw.decode import MAX_BYTES
from tilesight.errors import BadSettings, DiskFull, NotFound, StoreDown
from tilesight.settings import Bucket, Settings

PROBE = ".probe"
_FULL = {"QuotaExceeded", "XMinioStorageFull", "XMinioAdminBucketQuotaExceeded"}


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
        self._client = Minio(
            endpoint=f"{endpoint.host}:{endpoint.port}",
            secure=endpoint.scheme == "https",
            region=settings.s3_region,
            access_key=access.get_secret_value(),
            secret_key=secret.get_secret_value(),
            http_client=urllib3.PoolManager(
                maxsize=32,
                timeout=urllib3.Timeout(connect=2, read=10),
                # One more try, for a kept connection that the server has closed.
                retries=urllib3.Retry(total=1, redirect=0, respect_retry_after_header=False),
            ),
        )

    def __str__(self) -> str:
        return f"s3://{self._bucket}/{self._prefix}"

    def put(self, name: str, data: bytes) -> None:
        # In one part, so that a crash leaves no unfinished upload to pay for.
        with self._outages():
            self._client.put_object(
                **self._at(name), data=io.BytesIO(data), length=len(data), part_size=2 * MAX_BYTES
            )

    replace = put  # An object appears whole or not at all.

    def get(self, name: str) -> bytes:
        with self._outages():
            try:
                return self._client.get_object(**self._at(name)).read()
            except S3Error as error:
                if error.code != "NoSuchKey":
                    raise
        raise NotFound(f"the image store has no file {name}")

    def remove(self, name: str) -> None:
        with self._outages():
            self._client.remove_object(**self._at(name))

    def names(self, folder: str) -> Iterator[str]:
        prefix = f"{self._prefix}{folder}/" if folder else self._prefix
        with self._outages():
            for each in self._client.list_objects(self._bucket, prefix=prefix, recursive=True):
                name = str(each.object_name).removeprefix(self._prefix)
                if name != PROBE and not each.is_dir:
                    yield name

    def space(self) -> None:
        return None

    def check(self) -> None:
        self.put(PROBE, b"\0")

    def _at(self, name: str) -> dict[str, Any]:
        return {"bucket_name": self._bucket, "object_name": self._prefix + name}

    @contextmanager
    def _outages(self) -> Iterator[None]:
        try:
            yield
        except S3Error as error:
            if error.code in _FULL:
                raise DiskFull(f"the image store {self} is full: {error.code}") from error
            raise StoreDown(f"the image store {self} refuses: {error.code}") from error
        except (MinioException, urllib3.exceptions.HTTPError, OSError) as error:
            cause = str(getattr(error, "reason", error)).partition("\n")[0][:200]
            raise StoreDown(f"the image store {self} is unavailable: {cause}") from error
