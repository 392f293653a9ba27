import { Loaded } from "../../ui";
import { About } from "./About";
import { Documents } from "./Documents";
import { useEntry } from "./requests";
import { Reviews } from "./Reviews";

/** All that a judge may read of an entry, to set beside a scorecard or a ballot. */
export function Dossier({ id }: { id: string }) {
  return (
    <div className="stack">
      <Loaded query={useEntry(id)}>
        {(entry) => (
          <>
            <About entry={entry} />
            <Documents entry={entry} />
            <Reviews entry={entry} />
          </>
        )}
      </Loaded>
    </div>
  );
}
