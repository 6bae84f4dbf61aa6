# Each plugin that this package carries may also be installed on its own. Both packages put its row in a
# wrapper group and empty the other's group, so the row is mounted exactly once, from the later one.
- id: codex-context-direct
  config: []
- id: context-taxonomy-direct
  config: []
- id: call-trace-direct
  config: []
- id: knowledge-sync-direct
  config: []
- insert:
    - id: session-policy
      name: '@dsh-context-kit/session-policy'
    - id: agent-rewind
      name: '@dsh-context-kit/session-policy/rewind'
    # DSH serves a browser bundle only while a row has the bare package name. This one lets the row
    # session-policy be disabled without taking the other plugins' views with it.
    - id: context-kit-views
      name: '@dsh-context-kit/session-policy'
      config:
        viewsOnly: true
    - id: codex-context-via-meta
      name: cordis:group
      group: true
      config:
        - id: codex-context
          name: '@dsh-context-kit/session-policy/codex-context'
    - id: context-taxonomy-via-meta
      name: cordis:group
      group: true
      config:
        - id: context-taxonomy
          name: '@dsh-context-kit/session-policy/context-taxonomy'
    - id: call-trace-via-meta
      name: cordis:group
      group: true
      config:
        - id: call-trace-recorder
          name: '@dsh-context-kit/session-policy/call-trace'
    - id: knowledge-sync-via-meta
      name: cordis:group
      group: true
      config:
        - id: knowledge-sync
          name: '@dsh-context-kit/session-policy/knowledge-sync'
