- id: codex-context
  config:
    targetActiveTokens: 20000
    minRetainedNodes: 2
- id: context-taxonomy
  config:
    retentionDays: 36500
    extraRedactKeyPatterns:
      - ^pin$
- id: call-trace-recorder
  config:
    outDir: traces
    retentionDays: 36500
    extraRedactPatterns:
      - ACME-\d{6}
- id: knowledge-sync
  config:
    root: docs/knowledge
    redactKeyPatterns:
      - ^pin$
- id: session-policy
  config:
    inheritRules: true
- id: agent-rewind
  config:
    maxCheckpoints: 50
