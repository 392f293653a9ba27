# Made-up logins, which the shop knows.
- role: shopper
  username: demo_shopper
  password: Apple-Basket-11
- role: admin
  username: demo_admin
  password: Plum-Ledger-22
