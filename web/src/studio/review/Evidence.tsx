import { Film, ZoomIn } from "lucide-react";
import { useState } from "react";
import { base64Of } from "../../browser/bytes";
import { Alert, Button, Dialog, Loaded, Tabs, Time, TraceViewer } from "../../ui";
import { useText } from "./messages";
import { type Details, useEvidence } from "./requests";

type Of<Kind> = { outcome: Details; kind: Kind };

/** It is the app's, which we don't trust: it is shown as text or as a PNG, and never as a page. */
export function Evidence({ outcome, onSeen }: { outcome: Details; onSeen: () => void }) {
  const t = useText();
  const [tab, setTab] = useState("screenshot");
  const { evidence, evidence_until: until } = outcome;
  if (!outcome.has_evidence) return <Alert>{t("expired")}</Alert>;

  const screenshot = <Picture outcome={outcome} kind="screenshot" onSeen={onSeen} />;
  const pictures = outcome.has_drifted ? (
    <div className="comparison">
      {!!evidence.baseline && <Picture outcome={outcome} kind="baseline" />}
      {screenshot}
      {!!evidence.difference && <Picture outcome={outcome} kind="difference" />}
    </div>
  ) : (
    screenshot
  );
  const tabs = (["screenshot", "text", "console"] as const)
    .filter((kind) => evidence[kind])
    .map((kind) => ({
      value: kind,
      label: t(kind),
      content: kind === "screenshot" ? pictures : <Text outcome={outcome} kind={kind} />,
    }));
  if (tabs.length === 0) return null;
  return (
    <>
      <Tabs label={t("evidence")} value={tab} onChange={setTab} tabs={tabs} />
      <div className="heading">
        {!!evidence.trace && <TraceButton outcome={outcome} />}
        <p className="hint wraps">
          {outcome.url}
          {until && (
            <>
              {outcome.url && " · "}
              {t("keptUntil")} <Time value={until} />
            </>
          )}
        </p>
      </div>
    </>
  );
}

const asPng = async (bytes: Blob) => `data:image/png;base64,${await base64Of(bytes)}`;

function Picture(props: Of<"screenshot" | "baseline" | "difference"> & { onSeen?: () => void }) {
  const { outcome, kind, onSeen } = props;
  const [t, picture] = [useText(), useEvidence(outcome, kind, asPng)];
  const [isLarge, setIsLarge] = useState(false);
  const [isBroken, setIsBroken] = useState(false);
  const name = t(kind === "screenshot" ? "now" : kind);
  if (isBroken) return <Alert tone="warning">{t("badPicture")}</Alert>;
  return (
    <Loaded query={picture}>
      {(address) => (
        <figure className="picture">
          <figcaption className="hint">
            {name}
            <Button small variant="ghost" onClick={() => setIsLarge(true)}>
              <ZoomIn />
              {t("enlarge")}
            </Button>
          </figcaption>
          <img src={address} alt={name} onLoad={onSeen} onError={() => setIsBroken(true)} />
          {isLarge && (
            <Dialog title={name} onClose={() => setIsLarge(false)}>
              <div className="actual-size" role="group" aria-label={name} tabIndex={0}>
                <img src={address} alt={name} />
              </div>
            </Dialog>
          )}
        </figure>
      )}
    </Loaded>
  );
}

function Text({ outcome, kind }: Of<"text" | "console">) {
  const [t, text] = [useText(), useEvidence(outcome, kind, (bytes) => bytes.text())];
  return (
    <Loaded query={text}>
      {(found) => (
        <pre className="message trace" tabIndex={0}>
          {found || t("blank")}
        </pre>
      )}
    </Loaded>
  );
}

function TraceButton({ outcome }: { outcome: Details }) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setIsOpen(true)}>
        <Film />
        {t("trace")}
      </Button>
      {isOpen && (
        <Dialog wide title={t("traceOf", { id: outcome.id })} onClose={() => setIsOpen(false)}>
          <Trace outcome={outcome} />
        </Dialog>
      )}
    </>
  );
}

function Trace({ outcome }: { outcome: Details }) {
  const trace = useEvidence(outcome, "trace", async (bytes) => bytes);
  return <Loaded query={trace}>{(bytes) => <TraceViewer trace={bytes} />}</Loaded>;
}
