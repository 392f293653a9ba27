import { Link2 } from "lucide-react";
import { useState } from "react";
import { api, type Schemas, unwrap } from "../../../api";
import { Alert, Button, CopyBlock, CopyField, Dialog, ErrorAlert } from "../../../ui";
import { COMPETITION } from "../../competition";
import { type Member, useAt } from "../requests";
import { useChange } from "../useChange";
import { useText } from "./messages";
import { asPasted } from "./pasting";

export type JoiningLink = Schemas["JoiningLink"] & { email: string | null };

const AT_A_CALL = 15;
const MOST_APART = 15;

export function Links({ links }: { links: JoiningLink[] }) {
  const t = useText();
  const given = links.filter(({ link }) => link);
  const labelOf = ({ name, email, is_mailed }: JoiningLink) =>
    email ? t(is_mailed ? "mailed" : "notMailed", { name }) : name;
  if (given.length === 0) return null;
  return (
    <>
      <Alert>{t("shownOnce")}</Alert>
      {given.length <= MOST_APART &&
        given.map((one) => (
          <CopyField key={one.member_id} label={labelOf(one)} value={one.link!} />
        ))}
      {given.length > MOST_APART && (
        <p>
          {t("mailedCount", {
            count: given.filter((one) => one.is_mailed).length,
            all: given.length,
          })}
        </p>
      )}
      {given.length > 1 && (
        <>
          <h3>{t("allLinks")}</h3>
          <CopyBlock
            label={t("allLinks")}
            value={asPasted(
              given.map(({ name, email, link, is_mailed }) => [
                name,
                email ?? "",
                link!,
                is_mailed ? t("wasMailed") : "",
              ]),
            )}
          />
        </>
      )}
    </>
  );
}

/** For one person in their row, or for all who have not joined. */
export function NewLinks({ members, inRow }: { members: Member[]; inRow?: boolean }) {
  const t = useText();
  // They are held as they were: making links changes the list that they came from.
  const [asked, setAsked] = useState<Member[]>();
  const name = members[0]?.name ?? "";
  const title = inRow ? t("newLinkFor", { name }) : t("newLinks", { count: members.length });
  return (
    <>
      {members.length > 0 && (
        <Button small={inRow} aria-label={title} onClick={() => setAsked(members)}>
          {!inRow && <Link2 />}
          {inRow ? t("newLink") : title}
        </Button>
      )}
      {asked && <Renewing title={title} members={asked} onClose={() => setAsked(undefined)} />}
    </>
  );
}

function Renewing(props: { title: string; members: Member[]; onClose: () => void }) {
  const { members, ...dialog } = props;
  const [t, at] = [useText(), useAt()];
  const [links, setLinks] = useState<JoiningLink[]>([]);

  // After a refusal it goes on from where it was, so that no link on screen is ended.
  const renewing = useChange(async () => {
    for (let done = links.length; done < members.length; done += AT_A_CALL) {
      const batch = members.slice(done, done + AT_A_CALL);
      const body = { members: batch.map(({ id }) => id) };
      const { items } = await unwrap(api.POST(`${COMPETITION}/joining-links`, { ...at(), body }));
      const made = items.map((one, index) => ({ ...one, email: batch[index]!.email }));
      setLinks((before) => [...before, ...made]);
    }
  });

  return (
    <Dialog wide description={t("oldLinksEnd")} {...dialog}>
      <Links links={links} />
      <ErrorAlert error={renewing.error} />
      {links.length < members.length && (
        <div className="row end">
          <Button variant="primary" busy={renewing.isPending} onClick={() => renewing.mutate()}>
            {t("makeLinks", { count: members.length - links.length })}
          </Button>
        </div>
      )}
    </Dialog>
  );
}
