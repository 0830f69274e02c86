name: memory-starts-empty
description: No case sees what another has stored.
server: memory
steps:
  - id: read
    tool: read_graph
    expect:
      json_path: { $: { entities: [], relations: [] } }
