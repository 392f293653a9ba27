"""The link on AWS: IoT Core. The stack's policy ties each certificate to its thing's topics."""

from ... import bench_messages
from .._link import Admission, Link, bad_signing_request
from .clients import Clients, translated

_PORT = 8883


class IotLink(Link):
    def __init__(self, clients: Clients, prefix: str, policy: str) -> None:
        self._clients, self._prefix, self._policy = clients, prefix, policy

    def admit(self, bench: str, signing_request: str) -> Admission:
        iot, thing = self._clients.iot, self._thing(bench)
        with translated("IoT Core"):
            host = iot.describe_endpoint(endpointType="iot:Data-ATS")["endpointAddress"]
            try:
                issued = iot.create_certificate_from_csr(
                    certificateSigningRequest=signing_request, setAsActive=True
                )
            except iot.exceptions.InvalidRequestException:
                raise bad_signing_request() from None
            iot.create_thing(thingName=thing)
            iot.attach_thing_principal(thingName=thing, principal=issued["certificateArn"])
            # Last, so that a certificate with any rights can always be found by its thing.
            iot.attach_policy(policyName=self._policy, target=issued["certificateArn"])
        return Admission(thing, self._prefix, host, _PORT, issued["certificatePem"], authority="")

    def expel(self, bench: str) -> None:
        iot = self._clients.iot
        with translated("IoT Core"):
            try:
                principals = iot.list_thing_principals(thingName=self._thing(bench))["principals"]
            except iot.exceptions.ResourceNotFoundException:
                return
            for arn in principals:
                certificate = arn.rpartition("/")[2]
                described = iot.describe_certificate(certificateId=certificate)
                if described["certificateDescription"]["status"] != "REVOKED":
                    iot.update_certificate(certificateId=certificate, newStatus="REVOKED")
                # A policy that is still attached would keep the stack from being deleted.
                if iot.list_attached_policies(target=arn)["policies"]:
                    iot.detach_policy(policyName=self._policy, target=arn)

    def send(self, bench: str, message: bytes) -> None:
        down = bench_messages.topic(self._prefix, self._thing(bench), "down")
        with translated("IoT Core"):
            self._clients.iot_data.publish(topic=down, qos=1, payload=message)

    def _thing(self, bench: str) -> str:
        return f"{self._prefix}-{bench}"
