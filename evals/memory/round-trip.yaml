name: memory-round-trip
server: memory
steps:
  - id: create
    tool: create_entities
    input:
      entities:
        - { name: Lisbon, entityType: city, observations: [has trams] }
        - { name: Portugal, entityType: country, observations: [] }
    expect:
      json_path: { "$.entities[0].name": Lisbon }
  - id: relate
    tool: create_relations
    input:
      relations: [{ from: "{{steps.create.json.entities[0].name}}", to: Portugal, relationType: capital_of }]
  - id: search
    tool: search_nodes
    input: { query: trams }
    expect:
      json_match: { entities: [{ name: Lisbon }] }
  - id: delete
    tool: delete_entities
    input: { entityNames: [Lisbon] }
  - id: read
    tool: read_graph
    expect:
      json_path: { $.relations: [], "$.entities[*].name": [Portugal] }
