import type { Schemas } from "../../api";
import type { Home } from "../competition";

/** The page, within the competition, on which a task is done. */
export function pageOf(task: Schemas["TaskView"], home: Pick<Home, "entry_id" | "parts">) {
  const isOtherHat = home.parts.includes("organiser") && task.part !== "organiser";
  const view = isOtherHat ? `?as=${task.part}` : "";
  switch (task.page) {
    case "round":
      return `rounds/${task.round}${view}`;
    case "awards":
      return `awards${view}`;
    case "entry":
      return `entries/${home.entry_id}`;
    default:
      return task.page;
  }
}
