import { useQuery } from "@tanstack/react-query";
import { api, type Schemas, unwrap } from "../../api";
import { defineMessages } from "../../i18n";
import { Badge, Empty, ErrorAlert, Facts, Loaded, Page, Table } from "../../ui";
import { Person } from "../Person";
import { Subject } from "../Subject";

const useText = defineMessages({
  queue: ["Queue", "대기열"],
  lead: [
    "Live. Users take turns, so one's flood does not hold up another.",
    "실시간으로 갱신됩니다. 사용자별로 번갈아 처리하므로 한 사람이 몰아서 제출해도 다른 사람이 밀리지 않습니다.",
  ],
  running: ["Running", "실행 중"],
  waiting: ["Waiting", "대기 중"],
  longest: ["Longest wait", "최장 대기"],
  idle: ["Nothing is waiting", "대기 중인 작업이 없습니다"],
  status: ["Status", "상태"],
  job: ["Job", "작업"],
  subject: ["Subject", "대상"],
  owner: ["For", "요청자"],
  attempts: ["Attempts", "시도"],
  age: ["Age", "경과"],
  seconds: ["{count} s", "{count}초"],
  minutes: ["{count} min", "{count}분"],
  firstOnly: [
    "Only the first {count} that wait are listed.",
    "대기 중인 작업은 처음 {count}개만 표시합니다.",
  ],
  grading: ["Grading", "채점"],
  regrading: ["Regrading", "재채점"],
  check: ["Check", "문제 검사"],
  erasure: ["Erasure", "계정 삭제"],
  coaching: ["Feedback", "피드백"],
  "input-search": ["Hint", "힌트"],
  matrix: ["Matrix", "매트릭스"],
  design: ["Design", "문제 설계"],
  "sheet-run": ["Sheet run", "시트 실행"],
  "sheet-version": ["Reading a sheet", "시트 읽기"],
  "sheet-recon": ["Scan", "스캔"],
  "sheet-approval": ["Approval", "승인 반영"],
  "sheet-schedule": ["Scheduled run", "예약 실행"],
  "sheet-evidence": ["Expiry of evidence", "증거 만료"],
  "sheet-removal": ["Removing a sheet", "시트 삭제"],
});

const SUBJECTS = {
  grading: "submission",
  regrading: "problem",
  check: "problem",
  erasure: "user",
  coaching: "submission",
  "input-search": "submission",
  matrix: "submission",
  design: "user",
  "sheet-run": "project",
  "sheet-version": "project",
  "sheet-recon": "project",
  "sheet-approval": "project",
  "sheet-schedule": "project",
  "sheet-evidence": "project",
  "sheet-removal": "project",
};
const isKnown = (kind: string): kind is keyof typeof SUBJECTS => kind in SUBJECTS;
const MOST_COUNTED = 1000;

export function Queue() {
  const t = useText();
  const queue = useQuery({
    queryKey: ["admin", "queue"],
    queryFn: () => unwrap(api.GET("/api/admin/queue")),
    refetchInterval: 1500,
  });
  return (
    <Page title={t("queue")} lead={t("lead")}>
      {queue.data && <ErrorAlert error={queue.error} />}
      <Loaded query={queue}>{(state) => <Jobs state={state} now={queue.dataUpdatedAt} />}</Loaded>
    </Page>
  );
}

function Jobs({ state, now }: { state: Schemas["QueueState"]; now: number }) {
  const t = useText();
  const { running, waiting, waiting_count: count, oldest_enqueued_at: oldest } = state;
  const jobs = [...running, ...waiting];

  function age(since: string) {
    const seconds = Math.max(0, Math.round((now - Date.parse(since)) / 1000));
    return seconds < 120
      ? t("seconds", { count: seconds })
      : t("minutes", { count: Math.round(seconds / 60) });
  }

  const figures: [string, string | number][] = [
    [t("running"), running.length],
    [t("waiting"), count >= MOST_COUNTED ? `${count}+` : count],
    [t("longest"), oldest ? age(oldest) : "–"],
  ];

  return (
    <>
      <Facts tiles facts={figures} />
      {jobs.length === 0 ? (
        <Empty title={t("idle")} />
      ) : (
        <Table label={t("queue")}>
          <thead>
            <tr>
              <th>{t("status")}</th>
              <th>{t("job")}</th>
              <th className="wide-only">{t("subject")}</th>
              <th>{t("owner")}</th>
              <th className="number wide-only">{t("attempts")}</th>
              <th className="number">{t("age")}</th>
            </tr>
          </thead>
          <tbody>
            {jobs.map((job, index) => (
              <tr key={`${job.id} ${index < running.length}`}>
                <td>
                  {index < running.length ? (
                    <Badge tone="info">{t("running")}</Badge>
                  ) : (
                    <Badge>{t("waiting")}</Badge>
                  )}
                </td>
                <td>{isKnown(job.kind) ? t(job.kind) : job.kind}</td>
                <td className="wide-only">
                  {isKnown(job.kind) ? (
                    // The subject of a project's job begins with its name.
                    <Subject name={`${SUBJECTS[job.kind]}:${job.subject.split(" ")[0]}`} />
                  ) : (
                    job.subject
                  )}
                </td>
                <td>
                  <Person id={job.owner} />
                </td>
                <td className="number wide-only">{job.attempts}</td>
                <td className="number">{age(job.enqueued_at)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {count > waiting.length && (
        <p className="hint">{t("firstOnly", { count: waiting.length })}</p>
      )}
    </>
  );
}
