pages:
  로그인: /login
preconditions:
  L-103이 대기 중:
    - /leaves 로 이동
    - '"L-103" 행에 "대기"가 표시된다'
