import { get, post, session } from "../api.js";
import { go } from "../navigation.js";
import { choice, field, form, h, heading, table, toast } from "../widgets.js";
import "../work-clock.js";

export function login() {
  const signIn = async (values) => {
    session.set(await post("/login", values));
    go("/dashboard");
  };
  return [
    heading("결재 데스크"),
    form(
      signIn,
      field("아이디", h("input", { name: "username", autocomplete: "username" })),
      field("비밀번호", h("input", { name: "password", type: "password" })),
      h("button", {}, "로그인"),
    ),
  ];
}

export async function dashboard() {
  const { username } = session.get();
  const { left, used } = await get("/dashboard");
  const card = (title, days) =>
    h("section", { class: "card" }, h("h2", {}, title), h("p", { class: "figure" }, `${days}일`));
  return [
    heading("대시보드"),
    h("p", {}, `${username}님, 환영합니다`),
    h("div", { class: "cards" }, card("잔여 연차", left), card("사용 연차", used), h("work-clock")),
  ];
}

export async function settings() {
  const { name, alerts } = await get("/settings");
  const save = async (values) => {
    await post("/settings", values);
    toast("저장되었습니다");
    await post("/settings/sync");
  };
  return [
    heading("설정"),
    form(
      save,
      field("표시 이름", h("input", { name: "name", value: name })),
      choice("이메일 알림", { type: "checkbox", name: "alerts", checked: alerts }),
      h("button", {}, "저장"),
    ),
  ];
}

export async function members() {
  const rows = (await get("/members")).members.map(({ username, role }) => [username, role]);
  return [
    heading("구성원 목록"),
    table(["아이디", "역할"], rows),
    h("p", {}, `총 ${rows.length}명`),
  ];
}

export async function statistics() {
  const rows = (await get("/statistics")).teams.map(({ name, days }) => [name, `${days}일`]);
  return [heading("팀별 휴가 사용 현황"), table(["팀", "사용 일수"], rows)];
}
