# The wrapper group lets this package and session-policy, which carries a copy, be installed together:
# each empties the other's group, so the row below is mounted exactly once.
- id: call-trace-via-meta
  config: []
- insert:
    - id: call-trace-direct
      name: cordis:group
      group: true
      config:
        - id: call-trace-recorder
          name: '@dsh-context-kit/call-trace'
