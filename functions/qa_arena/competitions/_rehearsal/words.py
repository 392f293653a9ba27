"""What a rehearsal's people are called, and what they write. Nobody could take it for real."""

from ...language import Phrase

TITLE = Phrase("Rehearsal", "리허설")
DESCRIPTION = Phrase(
    "A rehearsal. Its people, entries, scores and votes are generated.",
    "리허설입니다. 사람, 참가작, 점수, 투표는 모두 자동으로 만든 것입니다.",
)
CATEGORIES = {"software": Phrase("Software", "소프트웨어"), "devices": Phrase("Devices", "기기")}

ORGANISER = Phrase("Organiser", "운영자")
JUDGE = Phrase("Judge {number}", "심사위원 {number}")
MENTOR = Phrase("Mentor {number}", "멘토 {number}")
TEAM = Phrase("Team {number}", "팀 {number}")
ENTRY = Phrase("Entry {number}", "참가작 {number}")
SCHOOL = Phrase("School {number}", "학교 {number}")
SUMMARY = Phrase("A generated summary of entry {number}.", "참가작 {number}의 예시 요약입니다.")

HAS_SCHOOL = Phrase("Names its school", "소속 학교를 적음")
HAS_SUMMARY = Phrase("Has a summary", "요약이 있음")
RULED_IN = Phrase("Its proposal has a summary.", "제안서에 요약이 있습니다.")
RULED_OUT = Phrase("This is only a rehearsal.", "이 대회는 리허설입니다.")
CONFLICT = Phrase("Has worked with this team.", "이 팀과 함께 일한 적이 있습니다.")
BY_LOT = Phrase("Decided by lot.", "추첨으로 정했습니다.")
AWARD = Phrase("Best idea", "아이디어상")

FEEDBACK = (  # from the worst to the best
    Phrase("Generated feedback: the plan needs more work.", "예시 피드백: 계획을 더 다듬으세요."),
    Phrase("Generated feedback: sound, with some gaps.", "예시 피드백: 좋지만 빈틈이 있습니다."),
    Phrase("Generated feedback: clear and convincing.", "예시 피드백: 명확하고 설득력 있습니다."),
)
GREETING = Phrase("Share your report when it is ready.", "보고서가 준비되면 올려 주세요.")
DRAFT = Phrase("Here is our revised report.", "고친 보고서입니다.")
COMMENT = Phrase("This is better. Hand it in.", "더 좋아졌습니다. 이대로 제출하세요.")
THANKS = Phrase("Thank you. We will.", "감사합니다. 그렇게 하겠습니다.")
