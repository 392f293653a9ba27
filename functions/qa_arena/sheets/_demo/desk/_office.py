"""The desk's data, as every fresh instance has it. Amounts are in won."""

from dataclasses import dataclass, field

STAFF, LEAD, ADMIN = "직원", "팀장", "관리자"
WAITING, APPROVED, REJECTED, WITHDRAWN = "대기", "승인 완료", "반려됨", "취소됨"
THIS_MONTH, LAST_MONTH = "이번 달", "지난달"
DAYS_LEFT, DAYS_USED = 10, 5


@dataclass
class Member:
    username: str
    password: str
    role: str
    display_name: str
    email_alerts: bool = False


@dataclass
class Leave:
    id: str
    kind: str
    start: str
    days: int
    reason: str
    status: str = WAITING


@dataclass
class Expense:
    item: str
    amount: int
    method: str = "법인카드"
    month: str = THIS_MONTH


@dataclass
class Approval:
    id: str
    title: str
    author: str
    status: str = WAITING
    remark: str = ""


@dataclass
class Notice:
    id: str
    title: str
    body: str
    comments: list[str] = field(default_factory=list)


class Office:
    def __init__(self, bugs: frozenset[str]) -> None:
        self.bugs = bugs
        self.tokens: dict[str, Member] = {}
        self.members = [
            Member("demo_staff", "Pine-Stamp-31", STAFF, "데모 직원"),
            Member("demo_lead", "Oak-Folder-42", LEAD, "데모 팀장"),
            Member("demo_admin", "Elm-Cabinet-53", ADMIN, "데모 관리자"),
        ]
        self.leaves = [
            Leave("L-101", "연차", "2030-01-14", 5, "겨울 여행", APPROVED),
            Leave("L-102", "연차", "2030-02-11", 1, "이사 준비", REJECTED),
            Leave("L-103", "병가", "2030-03-04", 1, "치과 진료"),
            Leave("L-104", "경조 휴가", "2030-03-18", 2, "가족 행사"),
        ]
        self.expenses = [
            Expense("사무용품", 24_000),
            Expense("주차비", 6_000, "개인카드"),
            Expense("도서 구입", 35_000, month=LAST_MONTH),
            Expense("택시비", 9_000, "개인카드", LAST_MONTH),
            Expense("출장 숙박", 120_000, month=LAST_MONTH),
        ]
        self.approvals = [
            Approval("A-201", "모니터 구매", "demo_alpha"),
            Approval("A-202", "세미나 참가", "demo_bravo"),
            Approval("A-203", "의자 교체", "demo_alpha"),
            Approval("A-204", "워크숍 대관", "demo_charlie"),
            Approval("A-205", "노트북 수리", "demo_bravo"),
            Approval("A-206", "명함 제작", "demo_charlie"),
        ]
        self.notices = [
            Notice("1", "건강검진 안내", "검진은 11월 말까지 받으시기 바랍니다."),
            Notice("2", "사무실 이전", "새 사무실은 본관 7층입니다."),
            Notice("3", "보안 교육 일정", "교육은 매월 첫째 주에 열립니다."),
        ]
