# The wrapper group lets this package and session-policy, which carries a copy, be installed together:
# each empties the other's group, so the row below is mounted exactly once.
- id: codex-context-via-meta
  config: []
- insert:
    - id: codex-context-direct
      name: cordis:group
      group: true
      config:
        - id: codex-context
          name: '@dsh-context-kit/codex-context'
