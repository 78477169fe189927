"""The certificate by which an OPC UA client knows the server, and encrypts for it."""

import os
import socket
from pathlib import Path
from typing import NamedTuple

from asyncua.crypto import cert_gen
from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key
from cryptography.x509.oid import ExtendedKeyUsageOID

from app.line.wiring import OpcUa
from tilesight.errors import BadSettings
from tilesight.storage.image_store import make_folder, sync_folder

DAYS = 20 * 365  # An expiry would stop the sorter.


class Identity(NamedTuple):
    certificate: bytes  # DER
    key: bytes  # PEM
    uri: str  # Clients check that the server gives the one in its certificate.


def identity_of(config: OpcUa, data_dir: Path) -> Identity:
    """The plant's own, or else a self-signed one that is made once, since clients remember it."""
    file = config.certificate_file or data_dir / "opcua" / f"{config.host}.pem"
    try:
        if not (config.certificate_file or file.exists()):
            _make(file, config)
        key = (config.key_file or file).read_bytes()
        certificate = x509.load_pem_x509_certificate(file.read_bytes())
        if load_pem_private_key(key, None).public_key() != certificate.public_key():
            raise ValueError("the key belongs to another certificate")
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        uri = names.get_values_for_type(x509.UniformResourceIdentifier)[0]
    except OSError as error:
        raise BadSettings(f"opcua: {error.filename}: {error.strerror}") from error
    except (ValueError, TypeError, IndexError, x509.ExtensionNotFound) as error:
        raise BadSettings(
            f"opcua: {file} must be a PEM certificate that names an application URI, and its key"
            f" must be PEM with no password ({error})"
        ) from error
    return Identity(certificate.public_bytes(Encoding.DER), key, uri)


def _make(file: Path, config: OpcUa) -> None:
    key, host = cert_gen.generate_private_key(), socket.gethostname()
    names = [x509.UniformResourceIdentifier(f"urn:{host}:tilesight"), x509.DNSName(host)]
    if not config.host.is_unspecified:
        names.append(x509.IPAddress(config.host))
    uses = [ExtendedKeyUsageOID.SERVER_AUTH, ExtendedKeyUsageOID.CLIENT_AUTH]
    made = cert_gen.generate_self_signed_app_certificate(key, "Tilesight", {}, names, uses, DAYS)
    make_folder(file.parent)
    draft = file.with_suffix(".draft")
    with open(draft, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)) as pem:
        pem.write(made.public_bytes(Encoding.PEM) + cert_gen.dump_private_key_as_pem(key))
        pem.flush()
        os.fsync(pem.fileno())
    file.with_suffix(".der").write_bytes(made.public_bytes(Encoding.DER))  # for clients to trust
    draft.replace(file)
    sync_folder(file.parent)
