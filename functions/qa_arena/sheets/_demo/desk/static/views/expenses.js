import { get, post, Refusal } from "../api.js";
import * as ui from "../widgets.js";

const { h } = ui;
const won = (amount) => `${Number(amount).toLocaleString("ko-KR")}원`;

function askForExpense(limit, add) {
  const submit = h("button", {}, "등록");
  const accept = (values) => {
    if (Number(values.amount) > limit) {
      throw new Refusal(400, `1회 한도는 ${won(limit)}입니다`);
    }
    dialog.close();
    return add(values);
  };
  const method = (label, checked) =>
    ui.choice(label, { type: "radio", name: "method", value: label, checked });
  const form = ui.form(
    accept,
    ui.field("항목", h("input", { name: "item", required: true })),
    ui.field("금액", h("input", { name: "amount", type: "number", min: 1, required: true })),
    h(
      "fieldset",
      {},
      h("legend", {}, "결제 수단"),
      method("법인카드", true),
      method("개인카드", false),
    ),
    submit,
  );
  ui.enableWhenValid(form, submit);
  const dialog = ui.modal("새 경비", form);
}

export async function expenses() {
  const results = h("div");
  const month = ui.select({ onchange: load }, ["이번 달", "지난달"]);
  const order = ui.select({ onchange: load }, [
    ["입력순", ""],
    ["금액 높은 순", "down"],
    ["금액 낮은 순", "up"],
  ]);
  let latest;

  async function load() {
    const asked = (latest = get("/expenses", { month: month.value, order: order.value }));
    const answer = await asked;
    if (asked !== latest) return answer;
    const rows = answer.expenses.map((expense) => [
      expense.item,
      won(expense.amount),
      expense.method,
      ui.button("삭제", () => remove(expense)),
    ]);
    results.replaceChildren(
      ui.table(["항목", "금액", "결제 수단", "작업"], rows),
      h("p", { class: "figure" }, `합계 ${won(answer.total)}`),
    );
    return answer;
  }

  async function remove(expense) {
    await post("/expenses/delete", expense);
    ui.toast("삭제되었습니다");
    await load();
  }

  // The row is shown before the server has agreed to it.
  async function add(values) {
    const row = ui.row([values.item, won(values.amount), values.method, ""]);
    results.querySelector("tbody").append(row);
    try {
      await post("/expenses", values);
    } catch {
      row.remove();
      return;
    }
    month.value = "이번 달";
    await load();
  }

  const { limit } = await load();
  const addButton = h("button", { onclick: () => askForExpense(limit, add) }, "경비 추가");
  const bar = h(
    "div",
    { class: "bar" },
    ui.field("기간", month),
    ui.field("정렬", order),
    addButton,
  );
  return [ui.heading("경비 청구"), bar, results];
}
