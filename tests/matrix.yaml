# What a release of QA Arena must have shown. CI ends by holding its own reports to this, so that a
# promise cannot lose its tests, or have them skipped, unnoticed.
tests:
  - id: JUDGE-1
    title: Each case's verdict is plain pytest's
    layer: integration
    component: Judge
    priority: P0
    match: "tests.judge.test_cases::*"
  - id: JUDGE-2
    title: So is each verdict on real code
    layer: integration
    component: Judge
    priority: P0
    match: "tests.judge.test_real_code::*"
  - id: JUDGE-3
    title: A kill needs its witness and its controls
    layer: unit
    component: Judge
    priority: P0
    match: "tests.judge.test_proof::*"
  - id: JUDGE-4
    title: A whole repository is graded as plain pytest would
    layer: integration
    component: Judge
    priority: P0
    match: "tests.judge.trusted.*"
  - id: SEC-1
    title: A suite cannot read the answers
    layer: security
    component: Sandbox
    priority: P0
    match: "tests.judge.sandbox.test_secrets::*"
  - id: SEC-2
    title: A suite cannot leave its sandbox
    layer: security
    component: Sandbox
    priority: P0
    match: "tests.judge.sandbox.test_escapes::*"
  - id: SEC-3
    title: Every route refuses those without its role
    layer: security
    component: Service
    priority: P0
    match: "tests.backends.test_access::*"
  - id: SEC-4
    title: A project's token reaches only its project
    layer: security
    component: History
    priority: P0
    match: "tests.projects.*"
  - id: BANK-1
    title: The bundled problems are fair
    layer: smoke
    component: Problems
    priority: P0
    match: "tests.problems.test_bank::*"
  - id: SVC-1
    title: A crash loses nothing that was acknowledged
    layer: integration
    component: Service
    priority: P0
    match: "tests.entrypoints.test_crashes::*"
  - id: SVC-2
    title: The audit log shows tampering
    layer: unit
    component: Service
    priority: P0
    match: "tests.audit.*"
  - id: AWS-1
    title: Every route works with its function's rights
    layer: integration
    component: AWS
    priority: P0
    match: "tests.aws.*::test_every_route*"
  - id: HIST-1
    title: Reports are read as tools write them
    layer: unit
    component: History
    priority: P0
    match: "tests.history.test_junit::*"
  - id: HIST-2
    title: The gate passes nothing that is not known
    layer: integration
    component: History
    priority: P0
    match: "tests.history.test_gate::*"
  - id: BENCH-1
    title: Killing the broker, the daemon or a device loses nothing, and benches are kept apart
    layer: integration
    component: Benches
    priority: P0
    match: "tests.bench.test_whole::*"
  - id: BENCH-2
    title: The bundled checks pass on sound firmware, and catch each fault
    layer: integration
    component: Benches
    priority: P0
    match: "tests.bench.test_checks::*"
  - id: WEB-1
    title: The web app's own logic
    layer: unit
    component: Web
    priority: P0
    match: "*.test.ts::*"
  - id: WEB-2
    title: People's journeys in a browser
    layer: e2e
    component: Web
    priority: P0
    match: "tests.e2e.*"
  - id: STUDIO-1
    title: A killed browser costs only its cases in flight, and passes none
    layer: integration
    component: Sheets
    priority: P0
    match: "tests.studio.test_served::*"
  - id: STUDIO-2
    title: An approval passes only the screen that a person saw
    layer: integration
    component: Sheets
    priority: P0
    match: "tests.studio.test_review::*"
  - id: PROMISE-1
    title: What was released keeps working, and what it stored opens whole
    layer: integration
    component: Service
    priority: P0
    match: "tests.contracts.*"
  - id: CONTEST-1
    title: Eight rounds lead to a locked result
    layer: integration
    component: Competitions
    priority: P0
    match: "tests.competitions.test_flow::*"
  - id: CONTEST-2
    title: Each part sees only its own, and each override leaves its record
    layer: security
    component: Competitions
    priority: P0
    match: "tests.competitions.test_trust::*"
  - id: CONTEST-3
    title: A vote that races a close is counted or refused
    layer: integration
    component: Competitions
    priority: P0
    match: "tests.competitions.test_races::*"
