name: everything-notifications
description: Progress, logging, a subscription and a list that changes.
server: everything
steps:
  - id: progress
    tool: trigger-long-running-operation
    input: { duration: 0.1, steps: 2 }
    expect:
      notified:
        - { method: notifications/progress, params: { progress: 1, total: 2 } }
        - { method: notifications/progress, params: { progress: 2, total: 2 } }
  - id: level
    request: logging/setLevel
    input: { level: debug }
  - id: log
    tool: toggle-simulated-logging
    expect: { notified: { method: notifications/message } }
  - id: subscribe
    request: resources/subscribe
    input: { uri: "demo://resource/dynamic/text/1" }
  - id: update
    tool: toggle-subscriber-updates
    expect:
      notified: { method: notifications/resources/updated, params: { uri: "demo://resource/dynamic/text/1" } }
  - id: new-resource
    tool: gzip-file-as-resource
    input: { name: hello.gz, data: "data:text/plain,hello" }
    expect:
      notified: { method: notifications/resources/list_changed }
      result_match: { content: [{ type: resource_link, mimeType: application/gzip }] }
      max_bytes: 1000
