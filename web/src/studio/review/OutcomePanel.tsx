import { useState } from "react";
import { Link } from "wouter";
import { useTestAddress } from "../../history/links";
import { useProject } from "../../projects/project";
import { Alert, Loaded, Time } from "../../ui";
import { useDuration } from "../../ui/figures";
import { CaseHeading } from "../CaseHeading";
import { ApprovedBy, VERDICTS } from "../marks";
import type { Outcome } from "../requests";
import { useWords } from "../words";
import { Evidence } from "./Evidence";
import { Findings } from "./Findings";
import { useText } from "./messages";
import { type Details, useDetails } from "./requests";
import { Rulings } from "./Rulings";

type Props = { of: Outcome; onClose?: () => void; onSettled?: (ruled: Details) => void };

/** Give it a key: whether its screenshot was seen must not outlast the outcome. */
export function OutcomePanel({ of, onClose, onSettled }: Props) {
  const details = useDetails(of);
  const [isSeen, setIsSeen] = useState(false);
  return (
    <section className="card stack" aria-label={`${of.id} ${of.title}`}>
      <div>
        <CaseHeading of={of} outcome={details.data ?? of} onClose={onClose} />
        {details.data && <About outcome={details.data} />}
      </div>
      <Loaded query={details}>
        {(outcome) => (
          <>
            <Reason outcome={outcome} />
            <Rulings outcome={outcome} isSeen={isSeen} onSettled={onSettled} />
            <Evidence outcome={outcome} onSeen={() => setIsSeen(true)} />
            <Findings outcome={outcome} />
          </>
        )}
      </Loaded>
    </section>
  );
}

function About({ outcome }: { outcome: Details }) {
  const [t, w, { href }] = [useText(), useWords(), useProject()];
  const [duration, testAddress] = [useDuration(), useTestAddress()];
  const facts = [
    duration(outcome.seconds),
    outcome.category,
    outcome.used_a_model && t("usedModel"),
  ];
  return (
    <p className="hint wraps">
      <Time value={outcome.at} />
      {facts.map((fact) => fact && ` · ${fact}`)} ·{" "}
      <Link href={href(`studio/sheets/${outcome.sheet}/rules`, { case: outcome.hash })}>
        {t("plan")}
      </Link>{" "}
      · <Link href={testAddress(outcome.test)}>{t("history")}</Link>
      {outcome.defect && (
        <>
          {" · "}
          <Link href={href(`defects/${outcome.defect}`)}>
            {w("defectNumber", { number: outcome.defect })}
          </Link>
        </>
      )}
    </p>
  );
}

function Reason({ outcome }: { outcome: Details }) {
  const [t, { href }] = [useText(), useProject()];
  const { approval, verdict, reason } = outcome;
  return (
    <>
      {!outcome.is_latest && (
        <Alert>
          {t("notLatest")}{" "}
          <Link href={href(`studio/sheets/${outcome.sheet}/review`, { case: outcome.hash })}>
            {t("seeLatest")}
          </Link>
        </Alert>
      )}
      {approval && (
        <Alert tone="success">
          <strong>
            <ApprovedBy approval={approval} />
          </strong>
          {reason && <p className="message">{t("wouldBeHeld", { reason })}</p>}
        </Alert>
      )}
      {verdict !== "pass" && (
        <div className={`alert tone-${VERDICTS[verdict].tone}`}>
          <strong>{t(outcome.has_drifted ? "drifted" : verdict)}</strong>
          <p className="message">{reason}</p>
        </div>
      )}
    </>
  );
}
