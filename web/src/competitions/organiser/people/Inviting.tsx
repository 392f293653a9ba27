import { UserPlus } from "lucide-react";
import { useState } from "react";
import { inviteeIn } from "../../../admin/assessments/roster";
import { api, idempotencyKey, type Schemas, unwrap, useSite } from "../../../api";
import { Button, Checkbox, Dialog, ErrorAlert, Select, TextArea } from "../../../ui";
import { COMPETITION, configOf, useCompetition } from "../../competition";
import { useWords } from "../../words";
import { AnyEntryPicker } from "../Picker";
import { type Member, useAt } from "../requests";
import { useChange } from "../useChange";
import { type JoiningLink, Links } from "./Links";
import { useText } from "./messages";

type Place = Pick<Schemas["NewStaff"], "part" | "jury">;

export function Inviting({ staff }: { staff: Member[] }) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button variant="primary" onClick={() => setIsOpen(true)}>
        <UserPlus />
        {t("invite")}
      </Button>
      {isOpen && <InviteDialog staff={staff} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function InviteDialog({ staff, onClose }: { staff: Member[]; onClose: () => void }) {
  const [t, w, { home }, at] = [useText(), useWords(), useCompetition(), useAt()];
  const sendsMail = useSite().data?.sends_mail;
  const places: (Place & { label: string })[] = [
    ...home.juries.map(({ key, title }) => ({
      part: "judge" as const,
      jury: key,
      label: `${w("judge")} · ${title}`,
    })),
    ...(["mentor", "organiser"] as const).map((part) => ({ part, jury: null, label: w(part) })),
  ];
  const [chosen, setChosen] = useState(0);
  const [sameAs, setSameAs] = useState("");
  const [roster, setRoster] = useState("");
  const [wanted, setWanted] = useState<Record<string, string[]>>({});
  const [links, setLinks] = useState<JoiningLink[]>([]);

  const { part, jury } = places[chosen]!;
  const joinable = joinedElsewhere(staff, { part, jury });
  const known = joinable.find(({ id }) => id === sameAs);
  const lines = roster.split("\n").filter((line) => line.trim());
  const rounds = home.rounds.filter(
    (round) =>
      round.type === "evaluation" &&
      round.status !== "closed" &&
      jury &&
      configOf<"evaluation">(round).jury === jury &&
      (known || lines.length <= 1),
  );

  async function invite(person: { name: string; email: string | null; same_as?: string }) {
    const intents = rounds.flatMap(({ key }) =>
      (wanted[key] ?? []).map((entry) => ({ round: key, entry })),
    );
    const request = {
      ...at(),
      body: { part, jury, intents, ...person },
      headers: idempotencyKey(),
    };
    return { ...(await unwrap(api.POST(`${COMPETITION}/people`, request))), email: person.email };
  }

  // A line leaves the box once it has its link, so that after a refusal the rest can be sent again.
  const inviting = useChange(async () => {
    if (known) return invite({ name: known.name, email: null, same_as: known.id }).then(onClose);
    for (const [index, line] of lines.entries()) {
      const link = await invite(inviteeIn(line));
      setLinks((before) => [...before, link]);
      setRoster(lines.slice(index + 1).join("\n"));
      setWanted({});
    }
  });

  return (
    <Dialog wide title={t("invitePeople")} onClose={onClose}>
      {!(inviting.isSuccess && links.length) && (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            inviting.mutate();
          }}
        >
          <div className="field-row">
            <Select
              label={t("as")}
              hint={home.juries.length ? undefined : t("noJuries")}
              value={chosen}
              onChange={(event) => setChosen(+event.target.value)}
            >
              {places.map(({ label }, index) => (
                <option key={index} value={index}>
                  {label}
                </option>
              ))}
            </Select>
            <Select
              label={t("who")}
              hint={known && t("needsNoLink")}
              value={known?.id ?? ""}
              onChange={(event) => setSameAs(event.target.value)}
            >
              <option value="">{t("somebodyNew")}</option>
              {joinable.map(({ id, name, username }) => (
                <option key={id} value={id}>
                  {name === username ? name : `${name} (${username})`}
                </option>
              ))}
            </Select>
          </div>
          {!known && (
            <TextArea
              label={t("roster")}
              hint={t(sendsMail ? "rosterWithMail" : "rosterWithoutMail")}
              placeholder={t("rosterExample")}
              required
              rows={4}
              readOnly={inviting.isPending}
              value={roster}
              onChange={(event) => setRoster(event.target.value)}
            />
          )}
          {rounds.map(({ key, title }) => (
            <Wishes
              key={key}
              title={title}
              entries={wanted[key]}
              onChange={(entries) => setWanted({ ...wanted, [key]: entries! })}
            />
          ))}
          <ErrorAlert error={inviting.error} />
          <div className="row end">
            <Button type="submit" variant="primary" busy={inviting.isPending}>
              {t("invite")}
            </Button>
          </div>
        </form>
      )}
      <Links links={links} />
    </Dialog>
  );
}

/** One member for each account that has joined, but not in this place. */
function joinedElsewhere(staff: Member[], { part, jury }: Place) {
  const accounts = new Map(staff.map((one) => [one.username, one]));
  accounts.delete(null);
  for (const one of staff)
    if (one.part === part && one.jury === jury) accounts.delete(one.username);
  return [...accounts.values()];
}

type WishProps = { title: string; entries?: string[]; onChange: (entries?: string[]) => void };

function Wishes({ title, entries, onChange }: WishProps) {
  const t = useText();
  return (
    <>
      <Checkbox
        label={t("wishes", { title })}
        hint={t("wishesHint")}
        checked={entries !== undefined}
        onChange={(event) => onChange(event.target.checked ? [] : undefined)}
      />
      {entries && (
        <AnyEntryPicker label={t("entries")} initial={entries} onChange={onChange} most={100} />
      )}
    </>
  );
}
