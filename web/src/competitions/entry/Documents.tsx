import { Check, Lock } from "lucide-react";
import { api, type Schemas, unwrap } from "../../api";
import { Alert, Badge, Card, Empty } from "../../ui";
import { Action } from "../Action";
import { ENTRY, useCompetition } from "../competition";
import { StatusBadge, ZonedTime } from "../marks";
import { RoundDates } from "../RoundDates";
import { useText } from "./messages";
import { type Entry, takesWork, useRights } from "./requests";
import { Slot } from "./Slot";

type Props = { entry: Entry; isEditable?: boolean };
type RoundProps = Props & { documents: Schemas["RoundDocuments"] };

/** A card for each round. The one that is taking work comes first. */
export function Documents({ entry, isEditable }: Props) {
  const t = useText();
  if (entry.documents.length === 0) return <Empty title={t("noDocuments")} />;
  return entry.documents
    .toSorted((a, b) => Number(a.timing === null) - Number(b.timing === null))
    .map((one) => (
      <OfRound key={one.round} entry={entry} documents={one} isEditable={isEditable} />
    ));
}

function OfRound({ entry, documents, isEditable }: RoundProps) {
  const [t, { home }, rights] = [useText(), useCompetition(), useRights(entry)];
  const { timing, handed_in: handedIn } = documents;
  const round = home.rounds.find(({ key }) => key === documents.round);
  const isManaged = Boolean(isEditable) && rights.isInside;
  const mayChange = isManaged && (rights.isOrganiser || takesWork(documents));
  const marks = (
    <>
      {handedIn?.timing === "late" && <StatusBadge status="late" />}
      {handedIn?.timing === "in_grace" && <Badge tone="warning">{t("inGrace")}</Badge>}
      {isManaged && (
        <Badge tone={handedIn ? "success" : "warning"}>
          {handedIn && <Check />}
          {t(handedIn ? "handedIn" : "notHandedIn")}
        </Badge>
      )}
      {isManaged && !mayChange && (
        <Badge>
          <Lock />
          {t("readOnly")}
        </Badge>
      )}
    </>
  );
  return (
    <Card title={t("documentsOf", { round: documents.title })} actions={marks}>
      {isManaged && timing && round && <RoundDates round={round} />}
      {isManaged && timing && timing !== "on_time" && timing !== handedIn?.timing && (
        <Alert tone="warning">{t(timing)}</Alert>
      )}
      <ul className="document-slots">
        {documents.slots.map((slot) => (
          <Slot
            key={slot.key}
            entry={entry}
            documents={documents}
            slot={slot}
            mayChange={mayChange}
          />
        ))}
      </ul>
      {handedIn && (
        <p className="hint">
          {t("handedIn")} · <ZonedTime value={handedIn.at} />
        </p>
      )}
      {!handedIn && timing && mayChange && <HandIn entry={entry} documents={documents} />}
    </Card>
  );
}

function HandIn({ entry, documents }: RoundProps) {
  const [t, { isOrganiser, path }] = [useText(), useRights(entry)];
  const { missing, timing } = documents;
  const params = { path: { ...path, round_key: documents.round } };
  return (
    <div className={`prompt tone-${missing.length > 0 ? "warning" : "info"}`}>
      <div role="status">
        {missing.length === 0 ? (
          t("ready")
        ) : (
          <>
            <strong>{t("missing")}</strong>
            <ul>
              {missing.map((what, index) => (
                <li key={index}>{what}</li>
              ))}
            </ul>
          </>
        )}
      </div>
      <Action
        label={t("handIn")}
        title={t("handInFor", { round: documents.title })}
        description={t(
          timing === "closed"
            ? "late"
            : timing === "late" || timing === "in_grace"
              ? timing
              : "handInNote",
        )}
        isPrimary
        disabled={missing.length > 0}
        needsReason={isOrganiser}
        send={({ text }) => {
          const body = { reason: text("reason") };
          return unwrap(api.POST(`${ENTRY}/hand-ins/{round_key}`, { params, body }));
        }}
      />
    </div>
  );
}
