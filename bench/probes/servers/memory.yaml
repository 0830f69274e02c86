npm: "@modelcontextprotocol/server-memory"
release: { version: 2026.8.31, date: 2026-09-02 }
server: { command: node, args: [server/dist/index.js] }
releases:
  - { version: 2025.4.25, date: 2025-05-01 }
  - { version: 2025.8.4, date: 2025-08-06 }
  - { version: 2025.9.25, date: 2025-09-27 }
  - { version: 2025.11.25, date: 2025-11-27 }
  - { version: 2026.1.26, date: 2026-01-29 }
file: dist/index.js
bugs:
  duplicate-entities:
    {
      tool: create_entities,
      kind: wrong field,
      from: existingEntity.name === e.name,
      to: existingEntity.entityType === e.name,
    }
  relation-type-ignored:
    {
      tool: create_relations,
      kind: dropped condition,
      from: existingRelation.relationType === r.relationType,
      to: "true",
    }
  observations-not-saved:
    {
      tool: add_observations,
      kind: dropped statement,
      after: async addObservations,
      from: await this.saveGraph(graph);,
      to: "",
    }
  dangling-relations:
    { tool: delete_entities, kind: dropped condition, from: " && !entityNames.includes(r.to)", to: "" }
  keeps-deleted:
    {
      tool: delete_observations,
      kind: swapped condition,
      from: "!d.observations.includes(o)",
      to: d.observations.includes(o),
    }
  wrong-end: { tool: delete_relations, kind: wrong field, from: r.to === delRelation.to, to: r.to === delRelation.from }
  case-sensitive:
    {
      tool: search_nodes,
      kind: dropped call,
      from: e.name.toLowerCase().includes(query.toLowerCase()),
      to: e.name.includes(query),
    }
  both-ends-needed:
    { tool: open_nodes, kind: swapped condition, after: async openNodes, from: has(r.from) ||, to: has(r.from) && }
