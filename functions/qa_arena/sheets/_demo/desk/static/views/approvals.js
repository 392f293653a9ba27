import { get, hasBug, post } from "../api.js";
import { refresh } from "../navigation.js";
import * as ui from "../widgets.js";

const { h } = ui;

async function approve({ id }) {
  if (hasBug("dead_approve")) return;
  await post(`/approvals/${id}/approve`);
  ui.toast("승인되었습니다");
  refresh();
}

function askToReject({ id }) {
  const submit = h("button", {}, "반려하기");
  const reject = async (values) => {
    await post(`/approvals/${id}/reject`, values);
    dialog.close();
    ui.toast("반려되었습니다");
    refresh();
  };
  const remark = ui.field("반려 사유", h("textarea", { name: "remark", required: true }));
  const form = ui.form(reject, remark, submit);
  ui.enableWhenValid(form, submit);
  const dialog = ui.modal("문서 반려", form);
}

export async function approvals() {
  const rows = (await get("/approvals")).approvals.map((approval) => [
    approval.id,
    approval.title,
    approval.author,
    approval.status,
    approval.remark,
    approval.status === "대기" && [
      ui.button("승인", () => approve(approval)),
      ui.button("반려", () => askToReject(approval)),
    ],
  ]);
  return [
    ui.heading("결재함"),
    h("p", {}, "승인 완료 상태가 된 문서는 되돌릴 수 없습니다."),
    ui.table(["번호", "제목", "기안자", "상태", "의견", "작업"], rows),
    h(
      "div",
      { class: "bar" },
      ui.button("인쇄", () => print()),
    ),
  ];
}
