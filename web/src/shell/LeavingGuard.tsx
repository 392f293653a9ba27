import { type ComponentProps, type ReactNode, useEffect } from "react";
import { Router, useLocation, useSearch } from "wouter";
import { askToLeave, hasUnsaved, useLeavingQuestion } from "../browser/unsaved";
import { Button, Dialog } from "../ui";
import { useText } from "./messages";

// A replaced address is a filter or a redirect, and a link to this very page loses nothing.
const aroundNav: ComponentProps<typeof Router>["aroundNav"] = (navigate, to, options) => {
  if (options?.replace || to === location.pathname + location.search) navigate(to, options);
  else askToLeave(() => navigate(to, options));
};

let shownAddress = location.href;

// A step through the history cannot be refused, so it is undone before the router hears of it.
// Listeners are called in the order of their adding, which is why this is in no effect.
addEventListener("popstate", (event) => {
  if (!hasUnsaved()) return;
  event.stopImmediatePropagation();
  history.pushState(null, "", shownAddress);
  askToLeave(() => history.back());
});

/** Asks before a link, or the browser's Back, drops work that is not saved. */
export function LeavingGuard({ children }: { children: ReactNode }) {
  return (
    <Router aroundNav={aroundNav}>
      {children}
      <Question />
    </Router>
  );
}

function Question() {
  const [t, [question, dismiss]] = [useText(), useLeavingQuestion()];
  const [[path], search] = [useLocation(), useSearch()];
  useEffect(() => void (shownAddress = location.href), [path, search]);
  if (!question) return null;
  return (
    <Dialog title={t("leaving")} description={question.loss ?? t("unsaved")} onClose={dismiss}>
      <div className="row end">
        <Button onClick={dismiss}>{t("stay")}</Button>
        <Button
          variant="danger"
          onClick={() => {
            dismiss();
            question.leave();
          }}
        >
          {t("leave")}
        </Button>
      </div>
    </Dialog>
  );
}
