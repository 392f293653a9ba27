"""A generated history, in which the service finds a flaky test and a broken one for itself."""

import hashlib
import random
from xml.etree.ElementTree import Element, SubElement, tostring

import yaml

from ...language import Phrase
from .site import Part, Sight, Site

_PROJECT = "generated-history"
_COMMITS, _BROKEN_FROM = 24, 21
_FLAKY, _BROKEN, _UNWRITTEN = "INT-02", "INT-03", "E2E-02"
_FLAKY_AT = (3, 8, 10, 17)  # it fails on these commits, and passes when CI is run again
_MESSAGES = {
    _FLAKY: "TimeoutError: the payment was not confirmed within 2 s",
    _BROKEN: "AssertionError: assert 9000 == 10000",
}
# By id: the component, the priority and the title.
_PLAN = {
    "UNIT-01": ("Cart", "P0", Phrase("Adds up the total", "합계를 계산한다")),
    "UNIT-02": ("Cart", "P1", Phrase("Applies a coupon", "쿠폰을 적용한다")),
    "UNIT-03": ("Cart", "P2", Phrase("Removes an item", "상품을 뺀다")),
    "UNIT-04": ("Search", "P1", Phrase("Ignores letter case", "대소문자를 가리지 않는다")),
    "UNIT-05": ("Search", "P2", Phrase("Sorts by price", "가격순으로 정렬한다")),
    "INT-01": ("Checkout", "P0", Phrase("Reserves the stock", "재고를 확보한다")),
    "INT-02": ("Checkout", "P1", Phrase("Confirms a payment", "결제를 승인한다")),
    "INT-03": ("Checkout", "P0", Phrase("Refunds in full", "전액을 환불한다")),
    "E2E-01": ("Checkout", "P0", Phrase("Buys as a member", "회원으로 구매한다")),
    "E2E-02": ("Checkout", "P2", Phrase("Buys as a guest", "비회원으로 구매한다")),
}
_LAYER_SECONDS = {"UNIT": 0.02, "INT": 0.8, "E2E": 6.0}

_DEFECT = Phrase("A refund is short (generated)", "환불 금액이 모자람 (예시)")
_SIGHTS = {
    "": Phrase("The dashboard", "대시보드"),
    "/flaky": Phrase("A flaky test and a broken one", "불안정한 테스트와 깨진 테스트"),
    "/matrix": Phrase("The matrix", "매트릭스"),
    "/gate": Phrase("The gate", "게이트"),
    "/defects": Phrase("A defect", "결함"),
}


def _fill(site: Site) -> list[Sight]:
    project, lot = site.project(_PROJECT), random.Random(0)
    planned = [
        {"id": id, "component": component, "priority": priority, "title": site.say(title)}
        for id, (component, priority, title) in _PLAN.items()
    ]
    matrix = {"name": "matrix.yaml", "text": yaml.safe_dump({"tests": planned})}
    project.call("PUT", "/matrix", {"files": [matrix]})
    for number in range(1, _COMMITS + 1):
        commit = hashlib.sha256(f"commit {number}".encode()).hexdigest()[:40]
        broken = {_BROKEN} if number >= _BROKEN_FROM else set()
        for failing in [broken | {_FLAKY}, broken] if number in _FLAKY_AT else [broken]:
            report = {"name": "junit.xml", "text": _junit(failing, lot)}
            run = {"commit": commit, "branch": "main", "environment": "ci", "files": [report]}
            project.call("POST", "/runs", run)
    for finding in project.every_item("/findings", status="broken"):
        defect = {"test": finding["test"], "severity": "high", "title": site.say(_DEFECT)}
        project.call("POST", "/defects", defect)
    return [Sight(title, f"/projects/{_PROJECT}{tab}") for tab, title in _SIGHTS.items()]


def _junit(failing: set[str], lot: random.Random) -> str:
    suite = Element("testsuite", name="generated")
    for id, (component, _, title) in _PLAN.items():
        if id == _UNWRITTEN:
            continue
        name = f"test {id} {title.en}".lower().replace("-", "_").replace(" ", "_")
        seconds = _LAYER_SECONDS[id.partition("-")[0]] * lot.uniform(0.8, 1.3)
        module = f"tests.test_{component.lower()}"
        case = SubElement(suite, "testcase", classname=module, name=name, time=f"{seconds:.3f}")
        if id in failing:
            SubElement(case, "failure", message=_MESSAGES[id])
    return tostring(suite, encoding="unicode")


PART = Part(Phrase("Test history (generated)", "테스트 이력(자동 생성)"), _fill)
