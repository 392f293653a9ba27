import { useQuery } from "@tanstack/react-query";
import { ShieldCheck } from "lucide-react";
import { useState } from "react";
import { api, unwrap } from "../../../../api";
import { download } from "../../../../browser/download";
import { Alert, Button, CopyField, Dialog, Loaded } from "../../../../ui";
import { useWords } from "../../../words";
import { EntryLink } from "../../displays";
import { useRound } from "../../requests";
import { Rows } from "../../Rows";
import { byId } from "../../searching";
import { useText } from "./messages";
import { type Props, SESSION, useSessionParams } from "./session";

export function Verification(props: Props) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>
        <ShieldCheck />
        {t("verify")}
      </Button>
      {isOpen && (
        <Dialog
          wide
          title={t("verify")}
          description={t("verifyHint")}
          onClose={() => setIsOpen(false)}
        >
          <Recount {...props} />
        </Dialog>
      )}
    </>
  );
}

function Recount(props: Props) {
  const [t, w, params, { round, session }] = [
    useText(),
    useWords(),
    useSessionParams(props),
    props,
  ];
  const entries = byId(session.candidates);
  const recount = useQuery({
    queryKey: useRound(round).key("verification", session.category),
    queryFn: () => unwrap(api.GET(`${SESSION}/verification`, { params })),
    gcTime: 0,
  });
  return (
    <Loaded query={recount}>
      {(found) => (
        <>
          <Alert tone={found.is_intact ? "success" : "danger"}>
            {t(found.is_intact ? "intact" : "notIntact", {
              count: found.polls.flatMap(({ ballots = {} }) => Object.keys(ballots)).length,
            })}
          </Alert>
          <Rows
            label={t("result")}
            rows={Object.entries(found.locked_ranks).sort(([, a], [, b]) => a - b)}
            keyOf={([id]) => id}
            columns={[
              { head: w("entry"), cell: ([id]) => <EntryLink entry={entries.get(id)} /> },
              { head: t("LOCKED"), kind: "number", cell: ([, rank]) => rank },
              { head: t("recounted"), kind: "number", cell: ([id]) => found.recomputed_ranks[id] },
            ]}
          />
          <CopyField label={t("hash")} value={found.snapshot_sha256} />
          <div>
            <Button
              onClick={() =>
                download(`recount-${session.category}.json`, JSON.stringify(found, null, 2))
              }
            >
              {t("saveBallots")}
            </Button>
          </div>
        </>
      )}
    </Loaded>
  );
}
