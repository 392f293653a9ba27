import { get, hasBug, post } from "../api.js";
import { go, refresh } from "../navigation.js";
import * as ui from "../widgets.js";

const { h } = ui;
const REASON_LIMIT = 20;

export function newLeave() {
  const counter = h("small", {}, `0/${REASON_LIMIT}`);
  const reason = h("input", {
    name: "reason",
    required: true,
    maxlength: !hasBug("no_length_limit") && REASON_LIMIT,
    oninput: () => (counter.textContent = `${reason.value.length}/${REASON_LIMIT}`),
  });
  const kinds = [["선택하세요", ""], "연차", "병가", "경조 휴가"];
  const submit = h("button", {}, "신청하기");
  const request = async (values) => {
    await post("/leaves", values);
    ui.toast("휴가 신청이 완료되었습니다", { transparent: hasBug("invisible_toast") });
    go("/leaves");
  };
  const form = ui.form(
    request,
    ui.field("휴가 종류", ui.select({ name: "kind", required: true }, kinds)),
    ui.field("시작일", h("input", { name: "start", type: "date", required: true })),
    ui.field("일수", h("input", { name: "days", type: "number", min: 1, required: true })),
    ui.field("사유", reason),
    counter,
    submit,
  );
  if (!hasBug("always_enabled")) ui.enableWhenValid(form, submit);
  return [ui.heading("휴가 신청서"), form];
}

function askToWithdraw(leave) {
  const withdraw = async () => {
    dialog.close();
    await post(`/leaves/${leave.id}/withdraw`);
    ui.toast("신청이 취소되었습니다");
    refresh();
  };
  const question = h("p", {}, "휴가 신청을 취소하시겠습니까?");
  const dialog = ui.modal("휴가 취소", question, h("button", { onclick: withdraw }, "확인"));
}

async function list(status) {
  const rows = (await get("/leaves", { status })).leaves.map((leave) => [
    leave.id,
    leave.kind,
    leave.start,
    `${leave.days}일`,
    leave.reason,
    leave.status,
    leave.status === "대기" && ui.button("신청 취소", () => askToWithdraw(leave)),
  ]);
  return ui.table(["번호", "종류", "시작일", "일수", "사유", "상태", "작업"], rows);
}

export async function leaves() {
  const results = h("div", {}, await list(""));
  const onchange = async (event) => {
    results.replaceChildren(await list(event.target.value));
    if (hasBug("blank_leave_filter")) document.getElementById("app").replaceChildren();
  };
  const filter = ui.select({ onchange }, [["전체", ""], "대기", "승인 완료", "반려됨", "취소됨"]);
  return [ui.heading("휴가 내역"), h("div", { class: "bar" }, ui.field("상태", filter)), results];
}
