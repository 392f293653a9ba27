import { Lock } from "lucide-react";
import { api, unwrap } from "../../../../api";
import { useMe } from "../../../../session";
import type { Values } from "../../../../ui";
import { Action } from "../../../Action";
import { useCompetition } from "../../../competition";
import { EntryPicker, pickedIn } from "../../Picker";
import { byId } from "../../searching";
import { useText } from "./messages";
import { type Props, SESSION, useSessionParams } from "./session";
import { Verification } from "./Verification";

/** What an organiser can do with a session as it stands. The usual next step comes last. */
export function Steps({ hasQuorum, ...props }: Props & { hasQuorum: boolean }) {
  const [t, params, me, { round, session }] = [useText(), useSessionParams(props), useMe(), props];
  const category = useCompetition().categoryTitle(session.category);
  const { status } = session;
  const entries = byId(session.candidates);

  type Step = "start" | "close" | "lock" | "restart" | "unlock" | "decision" | "override" | "lift";
  const texts = (step: Step) => ({
    label: t(step),
    title: `${t(step)}: ${category}`,
    description: t(`${step}Hint`),
  });
  const plain = (step: "start" | "close" | "lock") => ({
    ...texts(step),
    isPrimary: true,
    send: () => unwrap(api.POST(`${SESSION}/${step}`, { params })),
  });
  const explained = (step: "restart" | "unlock") => ({
    ...texts(step),
    isDangerous: true,
    needsReason: true,
    send: ({ text }: Values) =>
      unwrap(api.POST(`${SESSION}/${step}`, { params, body: { reason: text("reason") } })),
  });
  const ordering = (step: "decision" | "override", among?: string[]) => ({
    ...texts(among ? step : "lift"),
    needsReason: true,
    send(values: Values) {
      const body = { order: pickedIn(values, "order"), reason: values.text("reason") };
      return unwrap(api.POST(`${SESSION}/${step}`, { params, body }));
    },
    children: (field: (name: string) => { name: string }) =>
      among && (
        <EntryPicker
          label={t("inOrder")}
          entries={among.map((id) => entries.get(id)!)}
          least={1}
          isOrdered
          {...field("order")}
        />
      ),
  });

  if (status === "LOCKED") {
    return (
      <div className="row">
        {me?.role === "super-admin" && <Action {...explained("unlock")} />}
        <Verification {...props} />
      </div>
    );
  }
  if (round.status !== "open") return null;
  const runoff = status === "RUNOFF" ? session.poll?.candidates : undefined;
  const ranked = runoff ? [...entries.keys()] : session.result.map(({ entry }) => entry);
  return (
    <div className="row">
      {status !== "PREPARING" && <Action {...explained("restart")} />}
      {session.override && <Action {...ordering("override")} />}
      {ranked.length > 0 && <Action {...ordering("override", ranked)} />}
      {status === "PREPARING" && <Action {...plain("start")} disabled={!hasQuorum} />}
      {runoff && <Action {...ordering("decision", runoff)} />}
      {session.poll && <Action {...plain("close")} disabled={!hasQuorum} />}
      {status === "TIED" && <Action {...ordering("decision", session.tie)} isPrimary />}
      {status === "TALLIED" && (
        <Action {...plain("lock")} icon={<Lock />} disabled={!!session.late_conflict} />
      )}
    </div>
  );
}
