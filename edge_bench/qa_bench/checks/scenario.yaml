# What E2E-02 plays: a branch and a merge, a way back, a contest of priorities and a timer.
scenario:
  id: QA_BENCH_CHECK
  version: 1
  title: Scenario check
  entry_step_id: CHECK_START
steps:
  - id: CHECK_START
    transitions:
      - {event_type: button, event_name: LEFT, target_step_id: CHECK_CHOICE}
      - {event_type: button, event_name: RIGHT, target_step_id: CHECK_WAIT}
  - id: CHECK_CHOICE
    transitions:
      - {event_type: unlock, event_name: OPEN, target_step_id: CHECK_START, priority: 2}
      - {event_type: unlock, event_name: OPEN, target_step_id: CHECK_END, priority: 1}
      - {event_type: serial, event_name: BACK, target_step_id: CHECK_START}
  - id: CHECK_WAIT
    transitions:
      - {event_type: timer, event_name: TIME_UP, target_step_id: CHECK_CHOICE, after_ms: 600}
  - id: CHECK_END
