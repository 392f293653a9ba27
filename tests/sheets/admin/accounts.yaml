# Made-up logins. The site creates them when it starts.
- role: superuser
  username: root_admin
  password: Maple-Kettle-41
- role: viewer  # staff who may view users, and nothing else
  username: staff_viewer
  password: Cedar-Lantern-72
