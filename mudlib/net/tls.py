"""The certificate, and wrapping a connection in TLS."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from OpenSSL import SSL
from twisted.internet.protocol import Factory, Protocol
from twisted.internet.ssl import CertificateOptions
from twisted.protocols.tls import TLSMemoryBIOFactory, TLSMemoryBIOProtocol


def host_named_in(certificate: Path) -> str:
    """One host for which it is valid, or nothing if it names only patterns."""
    try:
        extensions = x509.load_pem_x509_certificate(certificate.read_bytes()).extensions
        names = extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except (ValueError, x509.ExtensionNotFound):
        return ""
    hosts = [*names.get_values_for_type(x509.DNSName), *names.get_values_for_type(x509.IPAddress)]
    return next((str(host) for host in hosts if "*" not in str(host)), "")


def securing(certificate: Path, key: Path, alpn: bytes) -> Callable[[Protocol], Any]:
    """Raises OSError or ValueError if the files are unusable."""
    options: Any = CertificateOptions()
    context = options.getContext()
    # Twisted's own choice fails the handshake of a client that offers only other names.
    context.set_alpn_select_callback(
        lambda _, offered: alpn if alpn in offered else SSL.NO_OVERLAPPING_PROTOCOLS
    )
    # Read first, since OpenSSL does not say why it cannot.
    if b"CERTIFICATE-----" not in certificate.read_bytes():
        raise ValueError(f"{certificate} holds no certificate")
    try:
        context.use_certificate_chain_file(str(certificate))
        context.use_privatekey(load_pem_private_key(key.read_bytes(), password=None))
        context.check_privatekey()
    except (SSL.Error, TypeError, UnsupportedAlgorithm) as error:
        raise ValueError(error) from error
    unused: Any = Factory()
    return partial(TLSMemoryBIOProtocol, TLSMemoryBIOFactory(options, False, unused))
