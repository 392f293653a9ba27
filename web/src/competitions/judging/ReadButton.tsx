import { FileText } from "lucide-react";
import { useState } from "react";
import { Button, Dialog } from "../../ui";
import { Dossier } from "../entry/Dossier";
import type { EntryName } from "../EntryLabel";
import { ConflictButton } from "./ConflictButton";
import { useText } from "./messages";

/** Shows an entry over the page, so that a ballot that is half filled in stays as it is. */
export function ReadButton({ entry }: { entry: EntryName }) {
  const t = useText();
  const [isOpen, setIsOpen] = useState(false);
  const label = t("readAbout", { title: entry.title });
  return (
    <>
      <Button variant="ghost" small aria-label={label} onClick={() => setIsOpen(true)}>
        <FileText />
        <span className="wide-only">{t("read")}</span>
      </Button>
      {isOpen && (
        <Dialog wide title={entry.title} description={entry.team} onClose={() => setIsOpen(false)}>
          <Dossier id={entry.id} />
          <div>
            <ConflictButton entry={entry} />
          </div>
        </Dialog>
      )}
    </>
  );
}
