import { useQuery } from "@tanstack/react-query";
import { Mail } from "lucide-react";
import { useState } from "react";
import { api, type Schemas, unwrap, useSite } from "../../../api";
import { Alert, Button, CopyBlock, Dialog, Loaded } from "../../../ui";
import { Action } from "../../Action";
import { COMPETITION, useCompetition } from "../../competition";
import { useWords } from "../../words";
import { useAt } from "../requests";
import { Rows } from "../Rows";
import { useText } from "./messages";

type Reminder = Schemas["Reminder"];

export function Reminders() {
  const [t, w, { home, key }, at] = [useText(), useWords(), useCompetition(), useAt()];
  const sendsMail = useSite().data?.sends_mail;
  const [copied, setCopied] = useState<Reminder[]>();
  const [isMailed, setIsMailed] = useState(false);
  const reminders = useQuery({
    queryKey: key("reminders"),
    queryFn: () => unwrap(api.GET(`${COMPETITION}/reminders`, at())),
  });
  const mail = () =>
    unwrap(api.POST(`${COMPETITION}/reminders`, at())).then(() => setIsMailed(true));

  function letterTo({ name, tasks }: Reminder, link: string) {
    const lines = tasks.map((task) => `- ${task}`);
    return [t("letter", { name, title: home.title }), ...lines, link].join("\n");
  }

  function whoIsMailed(items: Reminder[]) {
    const count = items.filter((one) => one.has_address).length;
    const others = count < items.length && t("leftOut", { count: items.length - count });
    return [t("mailAllHint", { count }), others].filter(Boolean).join(" ");
  }

  return (
    <Loaded query={reminders}>
      {({ items, link }) => (
        <div className="stack">
          <div className="heading">
            <p className="muted">{t(sendsMail ? "remindersHint" : "remindersByHand")}</p>
            {items.length > 0 && (
              <div className="row">
                <Button onClick={() => setCopied(items)}>{t("copyAll")}</Button>
                {sendsMail && items.some((one) => one.has_address) && (
                  <Action
                    isPrimary
                    icon={<Mail />}
                    label={t("mailAll")}
                    title={t("mailAll")}
                    description={whoIsMailed(items)}
                    send={mail}
                  />
                )}
              </div>
            )}
          </div>
          {isMailed && <Alert tone="success">{t("mailing")}</Alert>}
          <Rows
            label={t("reminders")}
            rows={items}
            keyOf={(one) => one.member_id}
            textOf={(one) => `${one.name} ${w(one.part)}`}
            empty={t("nothingOwed")}
            columns={[
              {
                head: t("name"),
                cell: (one) => (
                  <div className="org-name">
                    <span>{one.name}</span>
                    <span className="hint">
                      {w(one.part)}
                      {sendsMail && !one.has_address && ` · ${t("hasNoAddress")}`}
                    </span>
                  </div>
                ),
              },
              { head: t("toDo"), kind: "org-long", cell: (one) => one.tasks.join(" ") },
              {
                head: t("actions"),
                kind: "org-actions",
                cell: (one) => (
                  <Button
                    small
                    aria-label={t("textFor", { name: one.name })}
                    onClick={() => setCopied([one])}
                  >
                    {t("text")}
                  </Button>
                ),
              },
            ]}
          />
          {copied && (
            <Dialog wide title={t("copyAll")} onClose={() => setCopied(undefined)}>
              <CopyBlock
                label={t("reminders")}
                value={copied.map((one) => letterTo(one, link)).join("\n\n")}
              />
            </Dialog>
          )}
        </div>
      )}
    </Loaded>
  );
}
