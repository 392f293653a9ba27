import type { Schemas } from "../api";
import { Card, Markdown, Time } from "../ui";
import { useText } from "./messages";

/** What a candidate should know before they start. */
export function Terms({ terms }: { terms: Omit<Schemas["InvitationPreview"], "is_accepted"> }) {
  const t = useText();
  const { max_attempts: attempts, max_trials: trials, minutes } = terms;
  return (
    <Card title={t("terms")}>
      {terms.instructions_md && <Markdown>{terms.instructions_md}</Markdown>}
      <dl className="sitting-facts">
        <dt>{t("window")}</dt>
        <dd>
          <Time value={terms.opens_at} /> – <Time value={terms.closes_at} />
        </dd>
        <dt>{t("time")}</dt>
        <dd>{t("minutesFromStart", { minutes })}</dd>
        <dt>{t("problems")}</dt>
        <dd>{t("problemCount", { count: terms.problem_count })}</dd>
        <dt>{t("onEach")}</dt>
        <dd>{t("caps", { attempts, trials })}</dd>
        <dt>{t("youSee")}</dt>
        <dd>{t(terms.disclosure)}</dd>
      </dl>
      <p className="hint">{t("organiserSees")}</p>
    </Card>
  );
}
