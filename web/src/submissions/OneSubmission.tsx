import { useMemo, useRef, useState } from "react";
import { useLocation } from "wouter";
import { RegradeButton } from "../admin/RegradeButton";
import { SuiteEditor } from "../cases/SuiteEditor";
import { useProblemTitle } from "../catalogue/problems";
import { draftOf, submittedOf } from "../drafts/drafts";
import { markersIn } from "../result/lines";
import { isUnderWay, type Submission, useSubmission } from "../result/submission";
import { hasRole, useMe } from "../session";
import { Button, Card, Dialog, type EditorHandle, LinkButton, Loaded, Page, Time } from "../ui";
import { DisclosedResult } from "./DisclosedResult";
import { useText } from "./messages";

export default function OneSubmission({ id }: { id: string }) {
  return <Loaded query={useSubmission(id)}>{(found) => <Report submission={found} />}</Loaded>;
}

function Report({ submission }: { submission: Submission }) {
  const [t, titleOf, me] = [useText(), useProblemTitle(), useMe()];
  const editor = useRef<EditorHandle>(null);
  const { code, username, version } = submission;
  const markers = useMemo(() => markersIn(submission), [submission]);
  const lines = Math.min(30, code.split("\n").length + 3);
  const isPractice = submission.assessment_id === null;
  const mayRegrade =
    hasRole(me, "admin") && isPractice && !submission.is_trial && !isUnderWay(submission);
  return (
    <Page
      title={titleOf(submission)}
      lead={
        <>
          {username} · <Time value={submission.created_at} /> · {t("version", { version })}
        </>
      }
      actions={
        <>
          <BackToArena submission={submission} />
          {mayRegrade && <RegradeButton submission={submission} />}
          {isPractice && me?.id === submission.user_id && <EditAgain submission={submission} />}
        </>
      }
    >
      <Card>
        <DisclosedResult
          submission={submission}
          goToLine={(line) => editor.current?.goToLine(line)}
        />
      </Card>
      <h2>{t("tests")}</h2>
      <SuiteEditor
        kind={submission.kind}
        ref={editor}
        label={t("tests")}
        value={code}
        markers={markers}
        height={lines * 21}
      />
    </Page>
  );
}

/** An arena's `assessment_id` is its competition's id, a hyphen, and its round's key. */
function BackToArena({ submission }: { submission: Submission }) {
  const [t, me] = [useText(), useMe()];
  const { competition_id: competition, assessment_id: arena, problem_slug: slug } = submission;
  if (!competition || !arena) return null;
  const round = `/competitions/${competition}/rounds/${arena.slice(competition.length + 1)}`;
  const bench = `${round}/problems/${slug}?result=${submission.id}`;
  return (
    <LinkButton href={me?.id === submission.user_id ? bench : round}>{t("toArena")}</LinkButton>
  );
}

function EditAgain({ submission }: { submission: Submission }) {
  const t = useText();
  const [, navigate] = useLocation();
  const [isAsking, setIsAsking] = useState(false);
  const draft = draftOf(submission.user_id, submission.problem_id);
  const workbench = `/problems/${submission.problem_slug}`;

  function replace() {
    draft.set(submission.code);
    if (!submission.is_trial)
      submittedOf(submission.user_id, submission.problem_id).set(submission.code);
    navigate(`${workbench}?result=${submission.id}`);
  }

  return (
    <>
      <Button
        onClick={() =>
          [null, submission.code].includes(draft.get()) ? replace() : setIsAsking(true)
        }
      >
        {t("edit")}
      </Button>
      <Dialog
        open={isAsking}
        title={t("replace")}
        description={t("replaceWarning")}
        onClose={() => setIsAsking(false)}
      >
        <div className="row end">
          <Button onClick={() => navigate(workbench)}>{t("keepDraft")}</Button>
          <Button variant="danger" onClick={replace}>
            {t("replaceDraft")}
          </Button>
        </div>
      </Dialog>
    </>
  );
}
