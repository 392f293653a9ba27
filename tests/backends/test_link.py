"""The link's contract, on a real Mosquitto and on moto's IoT Core."""

import contextlib
import json

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from qa_arena.backends import BrokerLink, Refusal, Settings, bench_of, new_id
from qa_arena.backends._aws.iot import IotLink
from tests.bench.rig import broker_address
from tests.bench.stand_in import signing_request
from tests.homes import clients, on_moto


@contextlib.contextmanager
def on_mosquitto(folder, **settings):
    (folder / "secrets").mkdir()
    link = BrokerLink(Settings(data=folder, **{"broker": broker_address()} | settings))

    def is_valid(admission):
        revoked = x509.load_pem_x509_crl((folder / "secrets/broker/revoked.crl").read_bytes())
        serial = x509.load_pem_x509_certificate(admission.certificate.encode()).serial_number
        return revoked.get_revoked_certificate_by_serial_number(serial) is None

    with contextlib.closing(link):
        yield link, is_valid


@contextlib.contextmanager
def on_iot_core(folder):
    def is_valid(admission):
        [arn] = iot.list_thing_principals(thingName=admission.client)["principals"]
        described = iot.describe_certificate(certificateId=arn.rpartition("/")[2])
        is_active = described["certificateDescription"]["status"] == "ACTIVE"
        assert is_active == bool(iot.list_attached_policies(target=arn)["policies"])
        return is_active

    with on_moto():
        iot = clients().iot
        iot.create_policy(policyName="benches", policyDocument=json.dumps({"Statement": []}))
        yield IotLink(clients(), "QaArena-dev", "benches"), is_valid


@pytest.mark.parametrize("home", [on_mosquitto, on_iot_core])
def test_a_certificate_is_valid_until_its_bench_is_expelled(home, tmp_path):
    with home(tmp_path) as (link, is_valid):
        ids = [new_id(), new_id()]
        admissions = [link.admit(id, signing_request()) for id in ids]
        assert [bench_of(admission.client) for admission in admissions] == ids
        for id in (ids[0], ids[0], new_id()):
            link.expel(id)
        assert [*map(is_valid, admissions)] == [False, True]


def test_a_weak_or_damaged_request_is_refused(tmp_path):
    builder = x509.CertificateSigningRequestBuilder(x509.Name([]))
    weak = builder.sign(rsa.generate_private_key(65537, 1024), hashes.SHA256())
    signed = x509.load_pem_x509_csr(signing_request().encode()).public_bytes(
        serialization.Encoding.DER
    )
    forged = x509.load_der_x509_csr(signed.replace(b"Arena", b"Other"))
    requests = [one.public_bytes(serialization.Encoding.PEM).decode() for one in (weak, forged)]
    with on_mosquitto(tmp_path) as (link, _):
        for request in [*requests, signing_request().replace("MI", "XX", 1)]:
            with pytest.raises(Refusal, match="not a signed request"):
                link.admit(new_id(), request)


def test_without_mosquitto_enrolling_says_what_to_install(tmp_path, monkeypatch):
    with on_mosquitto(tmp_path) as (link, _):
        monkeypatch.setattr("shutil.which", lambda *_, **__: None)
        with pytest.raises(Refusal, match="apt install mosquitto"):
            link.admit(new_id(), signing_request())
