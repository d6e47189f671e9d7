"""The certificate, and wrapping a connection in TLS."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from OpenSSL import SSL
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.ssl import CertificateOptions
from twisted.protocols.tls import TLSMemoryBIOFactory, TLSMemoryBIOProtocol


def securing(certificate: Path, key: Path, alpn: bytes) -> Callable[[Protocol], Any]:
    """Raises OSError or ValueError if the files are unusable."""
    options: Any = CertificateOptions()
    context = options.getContext()
    # Twisted's own choice fails the handshake of a client that offers only other names.
    context.set_alpn_select_callback(
        lambda _, offered: alpn if alpn in offered else SSL.NO_OVERLAPPING_PROTOCOLS
    )
    # Opened first, since OpenSSL does not say why it cannot.
    certificate.open().close()
    try:
        context.use_certificate_chain_file(str(certificate))
        context.use_privatekey(load_pem_private_key(key.read_bytes(), password=None))
        context.check_privatekey()
    except (SSL.Error, TypeError, UnsupportedAlgorithm) as error:
        raise ValueError(error) from error
    unused: Any = Factory()
    return partial(TLSMemoryBIOProtocol, TLSMemoryBIOFactory(options, False, unused))
