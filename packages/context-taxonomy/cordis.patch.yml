# The wrapper group lets this package and session-policy, which carries a copy, be installed together:
# each empties the other's group, so the row below is mounted exactly once.
- id: context-taxonomy-via-meta
  config: []
- insert:
    - id: context-taxonomy-direct
      name: cordis:group
      group: true
      config:
        - id: context-taxonomy
          name: '@dsh-context-kit/context-taxonomy'
