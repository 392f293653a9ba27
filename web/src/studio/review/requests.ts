import { useQuery } from "@tanstack/react-query";
import { api, queries, type Schemas, unwrap } from "../../api";
import { fromBase64 } from "../../browser/bytes";
import { refresh, useProject } from "../../projects/project";
import { type CaseRow, type Outcome, RUN } from "../requests";
import type { Followed } from "../runs/requests";

export const OUTCOME = `${RUN}/outcomes/{number}` as const;

export type Details = Schemas["OutcomeDetails"];
type EvidenceKind = "screenshot" | "baseline" | "difference" | "text" | "console" | "trace";

export function useOutcomePath({ run, number }: Outcome) {
  return { ...useProject().path, run, number };
}

export function useDetails(outcome: Outcome) {
  const [{ key }, path] = [useProject(), useOutcomePath(outcome)];
  return useQuery({
    queryKey: key("studio", "outcome", outcome.run, outcome.number),
    queryFn: ({ signal }) => unwrap(api.GET(OUTCOME, { params: { path }, signal })),
  });
}

/** What `make` makes of its bytes. It never changes, so a refresh of the project leaves it be. */
export function useEvidence<Made>(
  of: Details,
  kind: EvidenceKind,
  make: (bytes: Blob) => Promise<Made>,
) {
  const path = useOutcomePath(of);
  return useQuery({
    queryKey: ["sheet-evidence", path, kind],
    async queryFn({ signal }) {
      const pieces = [];
      for (let piece = 0; piece < (of.evidence[kind] ?? 0); piece++) {
        const params = { path: { ...path, kind }, query: { piece } };
        const { base64 } = await unwrap(api.GET(`${OUTCOME}/evidence/{kind}`, { params, signal }));
        pieces.push(fromBase64(base64));
      }
      return make(new Blob(pieces, { type: "application/octet-stream" }));
    },
    staleTime: Infinity,
    gcTime: 30_000,
  });
}

/** Shows a ruling at once: reading thousands of cases again would keep a reviewer waiting. */
export function useRuled() {
  const { key } = useProject();
  return (ruled: Details) => {
    const isIt = (one: Outcome | null) => one?.run === ruled.run && one.number === ruled.number;
    queries.setQueryData(key("studio", "outcome", ruled.run, ruled.number), ruled);
    queries.setQueryData<CaseRow[]>(key("studio", "standing", "cases", ruled.sheet), (rows) =>
      rows?.map((row) => (isIt(row.outcome) ? { ...row, outcome: ruled } : row)),
    );
    queries.setQueryData<Followed>(
      key("studio", "run", ruled.run),
      (old) => old && { ...old, outcomes: old.outcomes.map((one) => (isIt(one) ? ruled : one)) },
    );
    void refresh();
  };
}
