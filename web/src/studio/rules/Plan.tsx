import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, type Schemas, unwrap } from "../../api";
import { Action } from "../../projects/Action";
import { useProject } from "../../projects/project";
import { Alert, Badge, Button, ErrorAlert, Loaded, TextArea } from "../../ui";
import { CaseHeading } from "../CaseHeading";
import { ApprovedBy } from "../marks";
import { type CaseRow, SHEET } from "../requests";
import { useSheet } from "../sheet";
import { useWords } from "../words";
import { useText } from "./messages";
import { useChange, useChanging } from "./requests";
import { linesOf } from "./vocabulary/draft";

type CasePlan = Schemas["CasePlan"];

export function Plan({ of, onClose }: { of: CaseRow; onClose: () => void }) {
  const [t, { key }, { id, path }] = [useText(), useProject(), useSheet()];
  const plan = useQuery({
    queryKey: key("studio", "plan", id, of.hash),
    queryFn: ({ signal }) => {
      const params = { path: { ...path, case: of.hash } };
      return unwrap(api.GET(`${SHEET}/cases/{case}`, { params, signal }));
    },
  });
  return (
    <section className="card stack" aria-label={`${of.id} ${of.title}`}>
      <div>
        <CaseHeading of={of} outcome={of.outcome} onClose={onClose} />
        {plan.data && <About plan={plan.data} />}
      </div>
      <Loaded query={plan}>
        {(found) => (
          <>
            <ol className="plan">
              {found.parts.map((_, at) => (
                <Part key={at} plan={found} at={at} />
              ))}
            </ol>
            {found.parts.every((part) => part.source !== "expected") && found.state !== "ready" && (
              <Alert tone="warning">{t("noChecks")}</Alert>
            )}
            {found.text.data.length > 0 && (
              <p className="hint message">
                {t("data")}: {found.text.data.join(" · ")}
              </p>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}

function About({ plan: { text, account, outcome, hash } }: { plan: CasePlan }) {
  const [t, { href }] = [useText(), useSheet()];
  const signIn = account === "account" ? t("signsIn") : t("signsInAs", { role: account ?? "" });
  const facts = [text.tab, t("place", { row: text.row }), account ? signIn : t("signedOut")];
  return (
    <p className="hint wraps">
      {facts.filter(Boolean).join(" · ")}
      {outcome && (
        <>
          {" · "}
          <Link href={href("review", { case: hash })}>
            {outcome.approval ? <ApprovedBy approval={outcome.approval} /> : t("seeResult")}
          </Link>
        </>
      )}
    </p>
  );
}

function Part({ plan, at }: { plan: CasePlan; at: number }) {
  const [t, w, { may }] = [useText(), useWords(), useProject()];
  const [change, takingBack] = [useChange(), useChanging()];
  const { source, text, meaning, by, edit, needs_a_person, obstacle } = plan.parts[at]!;
  const changeTo = (sentences: string[] | null) => ({
    based_on: plan.version,
    edit: { case: plan.hash, part: at, sentences },
  });
  return (
    <li>
      <span className="hint">{source !== plan.parts[at - 1]?.source && t(source)}</span>
      <div>
        <p>{text}</p>
        <ul className="meaning">
          {meaning?.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
          {meaning?.length === 0 && <li>{t("nothingToDo")}</li>}
        </ul>
        {obstacle && <p className="hint">{obstacle}</p>}
        <div className="row">
          {!meaning && <Badge tone="warning">{t(needs_a_person ? "person" : "notRead")}</Badge>}
          {meaning && by !== "rules" && <Badge tone="info">{t(`by-${by}`)}</Badge>}
          {edit && may("tester") && (
            <Button
              small
              variant="ghost"
              busy={takingBack.isPending}
              onClick={() => takingBack.mutate(changeTo(null))}
            >
              {t("takeBack")}
            </Button>
          )}
        </div>
        <ErrorAlert error={takingBack.error} />
      </div>
      <Action
        least="tester"
        inRow
        label={t("edit")}
        title={t("editOne", { text })}
        description={t("editMeans")}
        verb={w("save")}
        send={(values) => change(changeTo(linesOf(values.text("edit"))))}
      >
        {(field) => (
          <TextArea
            {...field("edit")}
            rows={4}
            label={t("meaning")}
            hint={t(`${source}-like`)}
            defaultValue={edit?.join("\n") ?? text}
          />
        )}
      </Action>
    </li>
  );
}
