import { useMutation } from "@tanstack/react-query";
import { api, unwrap } from "../../api";
import { Checkbox, ErrorAlert } from "../../ui";
import { configOf, ENTRY, reload, useCompetition } from "../competition";
import { useText } from "./messages";
import { type Entry, useRights } from "./requests";

/** Only where a wish can make a difference. */
export function MentorWish({ entry }: { entry: Entry }) {
  const [t, { home }, { isInside, path }] = [useText(), useCompetition(), useRights(entry)];
  const wishing = useMutation({
    mutationFn: (wants_mentor: boolean) =>
      unwrap(api.PUT(`${ENTRY}/mentor-wish`, { params: { path }, body: { wants_mentor } })),
    onSuccess: reload,
  });
  const isAsked = home.rounds.some(
    (round) =>
      round.type === "mentoring" &&
      round.status !== "closed" &&
      configOf<"mentoring">(round).eligibility !== "all_advancing",
  );
  if (!isInside || !isAsked || entry.progress.some(({ state }) => state === "out")) return null;
  return (
    <>
      <Checkbox
        label={t("wantsMentor")}
        checked={wishing.isPending ? wishing.variables : entry.wants_mentor}
        onChange={({ target }) => wishing.mutate(target.checked)}
      />
      <ErrorAlert error={wishing.error} />
    </>
  );
}
