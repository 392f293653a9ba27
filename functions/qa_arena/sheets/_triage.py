"""Which clauses no program could do or judge on a screen."""

import re

_OFF_THE_SCREEN = re.compile(
    r"""
    \b(?:e-?mail|mail|sms|text\ message|push\ notification|letter|call)s?\b.{0,60}
        \b(?:sent|received|arrives?|delivered|goes\ out|contains?|reach(?:es)?)\b
  | \b(?:receives?|gets?|sends?|opens?|checks?)\b.{0,40}\b(?:e-?mail|mail|sms|text\ message)s?\b
  | \b(?:inbox|mailbox|database|db|sql|(?:audit|server|error|access)\ logs?|log\ file|back-?end|
        encrypted|hashed|print(?:s|ed|er|out|ing)?|paper|captcha|otp|fingerprint|camera|sound|
        audio|vibrat\w+|screen\ reader|announced|bank|charged|warehouse|courier|physical\w*|
        looks?\ (?:good|right|fine|nice|clean|\w+al)|colou?rs?|fonts?|align\w*|layout|design|
        mock-?ups?|readable|legible|overlap\w*|smooth\w*|intuitive|responsive|blurry|
        brand\w*|performance|excel|safari|firefox)\b
  | (?:메일|문자|SMS|푸시|알림톡|메신저).{0,30}(?:발송|수신|도착|전송|받|온다|간다|전달)
  | 메일함|수신함|데이터베이스|DB|(?<![가-힣])로그(?![인아])|암호화
  | 인쇄|프린[트터]|출력물|캡차|지문|카메라|소리|진동
  | 스크린\ ?리더|색상|색[이으]|글꼴|폰트|디자인|시안|레이아웃
  | 깨지|겹치|보기\ ?(?:좋|편)|자연스럽|부드럽|가독성|직관적
  | 입금|실물|엑셀에서|성능
    """,
    re.IGNORECASE | re.VERBOSE,
)


def needs_a_person(words: str) -> bool:
    """Of a clause that nothing could read, with its quotes hidden."""
    return _OFF_THE_SCREEN.search(words) is not None
