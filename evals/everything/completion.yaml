name: everything-completion
server: everything
steps:
  - id: department
    request: completion/complete
    input:
      ref: { type: ref/prompt, name: completable-prompt }
      argument: { name: department, value: Eng }
    expect: { json_path: { $.completion.values: [Engineering] } }
