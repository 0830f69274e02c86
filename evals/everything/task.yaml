name: everything-task
description: A tool that runs only as a task, and asks a question on the way.
server: everything
steps:
  - id: research
    tool: simulate-research-query
    input: { topic: python, ambiguous: true }
    elicit: { action: accept, content: { interpretation: snake } }
    expect: { output_contains: "Research Report: python (snake)" }
