- insert:
    - id: session-policy
      name: '@dsh-context-kit/session-policy'
    - id: agent-rewind
      name: '@dsh-context-kit/session-policy/rewind'
