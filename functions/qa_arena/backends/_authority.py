"""The certificate authority of a laptop's broker, as files in a folder."""

import ipaddress
import os
from datetime import timedelta
from pathlib import Path

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from ._ids import now
from ._link import bad_signing_request

SERVICE = "service"

_PEM = serialization.Encoding.PEM
_LIFE = timedelta(days=30 * 365)  # revoking ends a certificate, as on IoT Core
_CLOCKS_DIFFER_BY = timedelta(days=365)  # a small computer may have no clock of its own
_CURVES = (ec.SECP256R1, ec.SECP384R1, ec.SECP521R1)
_NAME = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "QA Arena benches")])

_PublicKey = ec.EllipticCurvePublicKey | rsa.RSAPublicKey


class Authority:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.certificate, self.revoked = folder / "authority.crt", folder / "revoked.crl"
        folder.mkdir(mode=0o700, exist_ok=True)
        if is_new := not self.certificate.exists():
            _new_key(folder / "authority.key")
        key = serialization.load_pem_private_key((folder / "authority.key").read_bytes(), None)
        assert isinstance(key, ec.EllipticCurvePrivateKey)
        self._key = key
        if is_new:
            self._write_revoked([])
            _write(self.certificate, self._own_certificate())  # last, since it marks the whole

    def issue_own(self, name: str, hosts: frozenset[str] = frozenset()) -> tuple[Path, Path]:
        """A certificate and its key: for the broker if there are `hosts`, or else for a client."""
        certificate, key = self.folder / f"{name}.crt", self.folder / f"{name}.key"
        _write(certificate, self._leaf(name, _new_key(key), x509.random_serial_number(), hosts))
        return certificate, key

    def issue(self, bench: str, signing_request: str) -> str:
        """Only the key is taken from the request. The name, which opens topics, is ours to give."""
        try:
            request = x509.load_pem_x509_csr(signing_request.encode())
            key, is_signed = request.public_key(), request.is_signature_valid
        except (ValueError, UnsupportedAlgorithm, x509.InvalidVersion):
            raise bad_signing_request() from None
        if not (is_signed and isinstance(key, _PublicKey) and _is_strong(key)):
            raise bad_signing_request()
        return self._leaf(bench, key, int(bench, 16)).decode()

    def revoke(self, bench: str) -> bool:
        """Whether that is news."""
        serials = [one.serial_number for one in x509.load_pem_x509_crl(self.revoked.read_bytes())]
        if is_news := int(bench, 16) not in serials:
            self._write_revoked([*serials, int(bench, 16)])
        return is_news

    def _own_certificate(self) -> bytes:
        others = ["digital_signature", "content_commitment", "key_encipherment", "key_agreement"]
        others += ["data_encipherment", "encipher_only", "decipher_only"]
        usage = x509.KeyUsage(key_cert_sign=True, crl_sign=True, **dict.fromkeys(others, False))
        builder = self._builder(_NAME, self._key.public_key(), x509.random_serial_number())
        builder = builder.add_extension(x509.BasicConstraints(ca=True, path_length=0), True)
        return (
            builder.add_extension(usage, True).sign(self._key, hashes.SHA256()).public_bytes(_PEM)
        )

    def _leaf(
        self, name: str, key: _PublicKey, serial: int, hosts: frozenset[str] = frozenset()
    ) -> bytes:
        subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, name)])
        purpose = ExtendedKeyUsageOID.SERVER_AUTH if hosts else ExtendedKeyUsageOID.CLIENT_AUTH
        builder = self._builder(subject, key, serial)
        builder = builder.add_extension(x509.BasicConstraints(ca=False, path_length=None), True)
        builder = builder.add_extension(x509.ExtendedKeyUsage([purpose]), False)
        if hosts:
            builder = builder.add_extension(x509.SubjectAlternativeName(map(_host, hosts)), False)
        return builder.sign(self._key, hashes.SHA256()).public_bytes(_PEM)

    def _builder(self, subject: x509.Name, key: _PublicKey, serial: int) -> x509.CertificateBuilder:
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._key.public_key())
        return (
            x509.CertificateBuilder(_NAME, subject, key, serial)
            .not_valid_before(now() - _CLOCKS_DIFFER_BY)
            .not_valid_after(now() + _LIFE)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(key), False)
            .add_extension(issuer, False)
        )

    def _write_revoked(self, serials: list[int]) -> None:
        since = now() - _CLOCKS_DIFFER_BY
        entries = [x509.RevokedCertificateBuilder(serial, since).build() for serial in serials]
        builder = x509.CertificateRevocationListBuilder(_NAME, since, since + _LIFE, [], entries)
        _write(self.revoked, builder.sign(self._key, hashes.SHA256()).public_bytes(_PEM))


def _is_strong(key: _PublicKey) -> bool:
    """As IoT Core has it."""
    return key.key_size >= 2048 if isinstance(key, rsa.RSAPublicKey) else type(key.curve) in _CURVES


def _host(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        return x509.DNSName(host.encode("idna").decode())


def _new_key(file: Path) -> _PublicKey:
    key, form = ec.generate_private_key(ec.SECP256R1()), serialization.PrivateFormat.PKCS8
    _write(file, key.private_bytes(_PEM, form, serialization.NoEncryption()))
    return key.public_key()


def _write(file: Path, content: bytes) -> None:
    partial = file.with_suffix(".partial")
    with open(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    partial.replace(file)
