# The wrapper group lets this package and session-policy, which carries a copy, be installed together:
# each empties the other's group, so the row below is mounted exactly once.
- id: knowledge-sync-via-meta
  config: []
- insert:
    - id: knowledge-sync-direct
      name: cordis:group
      group: true
      config:
        - id: knowledge-sync
          name: '@dsh-context-kit/knowledge-sync'
