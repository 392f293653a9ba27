// The frame around every page, and which page a path shows.

import { Refusal, session } from "./api.js";
import { go, link } from "./navigation.js";
import { approvals } from "./views/approvals.js";
import { expenses } from "./views/expenses.js";
import { leaves, newLeave } from "./views/leaves.js";
import { notice, notices } from "./views/notices.js";
import { dashboard, login, members, settings, statistics } from "./views/people.js";
import { button, errorMessage, h, heading, toast } from "./widgets.js";

const MOUNT_MS = 350;
const PAGES = [
  { path: "/dashboard", label: "대시보드", view: dashboard },
  { path: "/leaves/new", label: "휴가 신청", view: newLeave },
  { path: "/leaves", label: "휴가 내역", view: leaves },
  { path: "/expenses", label: "경비 청구", view: expenses },
  { path: "/approvals", label: "결재함", view: approvals, roles: ["팀장", "관리자"] },
  { path: "/statistics", label: "통계", view: statistics, roles: ["팀장", "관리자"] },
  { path: "/members", label: "구성원 관리", view: members, roles: ["관리자"] },
  { path: "/notices", label: "공지사항", view: notices },
  { path: "/settings", label: "설정", view: settings },
];
const app = document.getElementById("app");

function signOut() {
  session.clear();
  toast("로그아웃되었습니다");
  go("/login");
}

function sidebar({ username, role }) {
  const offered = PAGES.filter(({ roles }) => !roles || roles.includes(role));
  return h(
    "aside",
    {},
    h("strong", {}, "결재 데스크"),
    h(
      "nav",
      { "aria-label": "주 메뉴" },
      offered.map(({ label, path }) => link(label, path)),
    ),
    h("small", {}, `${username} (${role})`),
    button("로그아웃", signOut),
  );
}

function content(path) {
  const [, number] = path.match(/^\/notices\/(\d+)$/) ?? [];
  if (number) return notice(number);
  const page = PAGES.find((candidate) => candidate.path === path);
  return page ? page.view() : [heading("페이지를 찾을 수 없습니다")];
}

async function show() {
  const user = session.get();
  if (!user) history.replaceState(null, "", "/login");
  else if (location.pathname === "/") history.replaceState(null, "", "/dashboard");
  if (location.pathname === "/login") {
    app.replaceChildren(h("main", { class: "alone" }, login()));
    return;
  }
  const main = h("main");
  app.replaceChildren(sidebar(user), main);
  try {
    main.append(...(await content(location.pathname)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (error.status === 401) {
      session.clear();
      go("/login");
    } else {
      main.append(errorMessage(error.message));
    }
  }
}

// Like a large bundle, the app comes to life well after the document has loaded.
setTimeout(() => {
  addEventListener("popstate", show);
  show();
}, MOUNT_MS);
