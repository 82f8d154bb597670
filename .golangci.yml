version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - misspell
    - revive
    - unconvert
    - unparam
  settings:
    # The floors of docs/architecture.md, from the bottom up. Each may import only
    # what its rule allows of this module. Tests may import from any floor.
    depguard:
      rules:
        terms:
          files: ["${config-path}/term/**", "${config-path}/diagnostic/**", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic]
          deny: &upward
            - pkg: gprolog
              desc: imports point down the floors of docs/architecture.md
        text:
          files: ["${config-path}/parser/**", "${config-path}/programs/**", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic, gprolog/parser, gprolog/programs]
          deny: *upward
        engine:
          files: ["${config-path}/engine/**", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic, gprolog/parser, gprolog/programs, gprolog/engine]
          deny: *upward
        system:
          files: ["${config-path}/system/**", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic, gprolog/parser, gprolog/programs, gprolog/engine, gprolog/system]
          deny: *upward
        library:
          files: ["${config-path}/library/**", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic, gprolog/parser, gprolog/programs, gprolog/engine, gprolog/system, gprolog/library]
          deny: *upward
        builtins:
          files: ["${config-path}/builtins/**", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic, gprolog/parser, gprolog/programs, gprolog/engine, gprolog/system, gprolog/library, gprolog/docs, gprolog/builtins]
          deny: *upward
        api:
          files: ["${config-path}/*.go", "!$test"]
          list-mode: lax
          allow: [gprolog/term, gprolog/diagnostic, gprolog/parser, gprolog/programs, gprolog/engine, gprolog/system, gprolog/library, gprolog/builtins]
          deny: *upward
        tools:
          files: ["${config-path}/internal/**", "!$test"]
          deny:
            - pkg: gprolog/cmd
              desc: the tools are below the programs that wire them
            - pkg: gprolog/web
              desc: the tools are below the programs that wire them
            - pkg: gprolog/bench
              desc: the tools are below the programs that wire them
            - pkg: gprolog/editors
              desc: the tools are below the programs that wire them
  exclusions:
    presets:
      - std-error-handling
    paths:
      - node_modules

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
