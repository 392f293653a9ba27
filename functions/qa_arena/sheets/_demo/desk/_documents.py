"""The API about what is filed: leave requests, expenses and approvals."""

from .._http import Response
from ._call import Call, DeskRoutes, forbidden, not_found, refuse, reply
from ._office import APPROVED, DAYS_LEFT, REJECTED, STAFF, WITHDRAWN, Expense, Leave

routes = DeskRoutes()

_EXPENSE_LIMIT = 500_000


@routes.on("GET /api/leaves")
def leaves(call: Call) -> Response:
    status = call.request.text("status")
    return reply(leaves=[leave for leave in call.office.leaves if status in ("", leave.status)])


@routes.on("POST /api/leaves")
def request_leave(call: Call) -> Response:
    kind, start, reason = map(call.request.text, ("kind", "start", "reason"))
    days = call.request.number("days")
    if not (kind and start and days and reason):
        return refuse(400, "모든 항목을 입력하세요")
    if days > DAYS_LEFT:
        return refuse(400, "잔여 연차가 부족합니다")
    filed = call.office.leaves
    filed.append(Leave(f"L-{101 + len(filed)}", kind, start, days, reason))
    return reply()


@routes.on(r"POST /api/leaves/([\w-]+)/withdraw")
def withdraw(call: Call, number: str) -> Response:
    for leave in call.office.leaves:
        if leave.id == number:
            leave.status = WITHDRAWN
            return reply()
    return not_found()


@routes.on("GET /api/expenses")
def expenses(call: Call) -> Response:
    found = [e for e in call.office.expenses if e.month == call.request.text("month")]
    total = sum(e.amount for e in (found[:-1] if call.has_bug("wrong_sum") else found))
    if order := call.request.text("order"):
        as_text = call.has_bug("amounts_sorted_as_text")
        found.sort(key=lambda e: str(e.amount) if as_text else e.amount, reverse=order == "down")
    return reply(expenses=found, total=total, limit=_EXPENSE_LIMIT)


@routes.on("POST /api/expenses")
def claim(call: Call) -> Response:
    item, amount = call.request.text("item"), call.request.number("amount")
    if not item or not amount or amount > _EXPENSE_LIMIT:
        return refuse(400, "항목과 금액을 확인하세요")
    if call.has_bug("expense_rolled_back"):
        return refuse(500, "서버 오류")
    call.office.expenses.append(Expense(item, amount, call.request.text("method")))
    return reply()


@routes.on("POST /api/expenses/delete")
def delete_expense(call: Call) -> Response:
    for expense in call.office.expenses:
        if (expense.item, expense.month) == (call.request.text("item"), call.request.text("month")):
            call.office.expenses.remove(expense)
            return reply()
    return not_found()


@routes.on("GET /api/approvals")
def approvals(call: Call) -> Response:
    return forbidden() if call.member.role == STAFF else reply(approvals=call.office.approvals)


@routes.on(r"POST /api/approvals/([\w-]+)/(approve|reject)")
def decide(call: Call, number: str, decision: str) -> Response:
    if call.member.role == STAFF:
        return forbidden()
    for approval in call.office.approvals:
        if approval.id == number:
            approval.status = APPROVED if decision == "approve" else REJECTED
            approval.remark = call.request.text("remark")
            return reply()
    return not_found()
