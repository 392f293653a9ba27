# qa-bench scenario validate examples/scenario/chest.yaml
# qa-bench scenario play examples/scenario/chest.yaml --simulate
scenario:
  id: CHEST
  version: 1
  title: The locked chest
  entry_step_id: WELCOME

assets:
  printables:
    RIDDLE_CARD: riddle.txt

steps:
  - id: WELCOME
    scene_id: SCENE_WELCOME
    transitions:
      - {event_type: button, event_name: START, target_step_id: RIDDLE}

  - id: RIDDLE
    scene_id: SCENE_RIDDLE
    printables: [RIDDLE_CARD]
    actions: ["led puzzle #FFAA00 pulse"]
    transitions:
      - {event_type: button, event_name: HINT, target_step_id: HINT}
      - {event_type: unlock, event_name: CHEST, target_step_id: WON}
      - {event_type: timer, event_name: TIME_UP, target_step_id: LOST, after_ms: 600000}

  - id: HINT
    scene_id: SCENE_HINT
    transitions:
      - {event_type: timer, event_name: HINT_READ, target_step_id: RIDDLE, after_ms: 800}

  - id: WON
    actions: ["led all #00FF00 solid"]
    final: true

  - id: LOST
    actions: ["led all #FF0000 blink"]
    final: true
