import type { Schemas } from "../../api";
import { PROJECT } from "../../projects/project";
import type { Tone } from "../../ui";

export type Defect = Schemas["DefectView"];
export type Severity = Defect["severity"];

export const DEFECT = `${PROJECT}/defects/{number}` as const;

export const SEVERITY_TONES: Record<Severity, Tone> = {
  critical: "danger",
  high: "warning",
  medium: "info",
  low: "neutral",
};
