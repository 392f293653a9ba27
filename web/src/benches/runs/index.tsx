import "./runs.css";

export { RunList } from "./RunList";
export { RunPage } from "./RunPage";
export { StartRun } from "./StartRun";
