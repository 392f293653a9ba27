import { api, type Schemas, unwrap } from "../../api";
import { useLanguage } from "../../i18n";
import { Action } from "../../projects/Action";
import { PROJECT, useProject } from "../../projects/project";
import { useMe } from "../../session";
import { Badge, Facts, Field, ReasonField, type Values } from "../../ui";
import { nameParts } from "../names";
import { useWords } from "../words";
import { useText } from "./messages";

type Quarantine = Schemas["QuarantineView"];

const [USUAL_DAYS, MOST_DAYS] = [14, 365];

/** In UTC, as the server counts a quarantine's days. */
const dayIn = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

export function QuarantineTerms({ quarantine }: { quarantine: Quarantine }) {
  const [t, w] = [useText(), useWords()];
  const day = new Date(quarantine.until).toLocaleDateString(useLanguage(), {
    dateStyle: "medium",
    timeZone: "UTC",
  });
  const until = (
    <span className="row tight">
      <time dateTime={quarantine.until}>{day}</time>
      {!quarantine.is_active && <Badge tone="warning">{t("ended")}</Badge>}
    </span>
  );
  return (
    <Facts
      facts={[
        [t("until"), until],
        [t("owner"), quarantine.owner],
        [w("reason"), quarantine.reason],
      ]}
    />
  );
}

export function QuarantineActions({
  test,
  quarantine,
  inRow,
}: {
  test: string;
  quarantine?: Quarantine | null;
  inRow?: boolean;
}) {
  const [t, { path }, me] = [useText(), useProject(), useMe()];
  const name = nameParts(test)[1];
  const active = quarantine?.is_active ? quarantine : undefined;

  function put({ text }: Values) {
    const body = { test, owner: text("owner"), reason: text("reason"), until: text("until") };
    return unwrap(api.PUT(`${PROJECT}/quarantine`, { params: { path }, body }));
  }

  function release({ text }: Values) {
    const body = { test, reason: text("reason") };
    return unwrap(api.POST(`${PROJECT}/quarantine/release`, { params: { path }, body }));
  }

  return (
    <>
      <Action
        least="tester"
        inRow={inRow}
        label={t(active ? "change" : "quarantine")}
        title={t(active ? "changeNamed" : "quarantineNamed", { name })}
        description={t("quarantineMeans")}
        verb={t(active ? "change" : "quarantine")}
        send={put}
      >
        {(field) => (
          <>
            <ReasonField {...field("reason")} required defaultValue={quarantine?.reason} />
            <div className="field-row">
              <Field
                {...field("owner")}
                label={t("owner")}
                hint={t("ownerHint")}
                required
                maxLength={200}
                defaultValue={quarantine?.owner ?? me?.username}
              />
              <Field
                {...field("until")}
                type="date"
                label={t("until")}
                hint={t("untilHint")}
                required
                min={dayIn(0)}
                max={dayIn(MOST_DAYS)}
                defaultValue={active?.until ?? dayIn(USUAL_DAYS)}
              />
            </div>
          </>
        )}
      </Action>
      {active && (
        <Action
          least="tester"
          inRow={inRow}
          label={t("release")}
          title={t("releaseNamed", { name })}
          description={t("releaseMeans")}
          send={release}
        >
          {(field) => <ReasonField {...field("reason")} />}
        </Action>
      )}
    </>
  );
}
