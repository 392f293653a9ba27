# Made-up logins, which the desk knows.
- role: 직원
  username: demo_staff
  password: Pine-Stamp-31
- role: 팀장
  username: demo_lead
  password: Oak-Folder-42
- role: 관리자
  username: demo_admin
  password: Elm-Cabinet-53
