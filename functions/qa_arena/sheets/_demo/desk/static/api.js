// The server: who is signed in, calls with a spinner, and the bugs that are switched on.

const spinner = document.getElementById("spinner");
let pending = 0;

export const hasBug = (name) => document.body.dataset.bugs.split(" ").includes(name);

export const session = {
  get: () => JSON.parse(localStorage.getItem("desk.session")),
  set: (value) => localStorage.setItem("desk.session", JSON.stringify(value)),
  clear: () => localStorage.removeItem("desk.session"),
};

export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function withSpinner(work) {
  pending += 1;
  spinner.hidden = false;
  try {
    return await work;
  } finally {
    pending -= 1;
    spinner.hidden = pending === 0;
  }
}

async function call(path, options) {
  const headers = { Authorization: `Bearer ${session.get()?.token ?? ""}` };
  const response = await fetch(`/api${path}`, { headers, ...options });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(response.status, answer.error);
  return answer;
}

export const get = (path, query = {}) => withSpinner(call(`${path}?${new URLSearchParams(query)}`));

export const post = (path, fields = {}) =>
  withSpinner(call(path, { method: "POST", body: new URLSearchParams(fields) }));
