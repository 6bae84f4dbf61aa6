packages:
  - packages/*

# The end-to-end suites each boot real hosts; one package at a time keeps small machines responsive.
workspaceConcurrency: 1

catalog:
  '@types/react': ^18.3.33
  fast-check: ^5.0.1
  js-yaml: ^5.6.1
  playwright-core: ^1.66.1
  react: 18.3.1
  tsdown: ^0.23.9
  vitest: ^5.1.2
  zod: ^4.6.7

# DSH 0.1.0-rc.8 does not boot on the newer Cordis that its caret ranges admit.
overrides:
  '@deepseek-ai/cordis': 4.0.1
  '@deepseek-ai/cordis-plugin-group': 1.0.1
  '@deepseek-ai/cordis-plugin-hmr': 1.0.16
  '@deepseek-ai/cordis-plugin-include': 1.0.6
  '@deepseek-ai/cordis-plugin-loader': 1.0.2
  '@deepseek-ai/cordis-plugin-timer': 1.1.3

allowBuilds:
  '@deepseek-ai/dsh-subprocess-local': true
  '@google/genai': false
  koffi: true
  node: true
  node-pty: true
  protobufjs: false

# Scripts never install by themselves; `npm start` and `npm test` install first.
verifyDepsBeforeRun: false
