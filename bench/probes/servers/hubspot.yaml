npm: "@hubspot/mcp-server"
release: { version: 0.4.0, date: 2025-09-01 }
server:
  command: node
  args: [server/dist/index.js]
  env: { PRIVATE_APP_ACCESS_TOKEN: "${PRIVATE_APP_ACCESS_TOKEN}" }
probe:
  values: { metadata: [{ subject: Call back, body: Ask about the quote }] }
file: dist/utils/client.js
bugs:
  properties-joined:
    {
      tool: hubspot-list-objects,
      kind: wrong value,
      file: dist/tools/objects/listObjectsTool.js,
      from: "args.properties.join(',')",
      to: args.properties.join(';'),
    }
  paging-lost:
    {
      tool: hubspot-search-objects,
      kind: lost page,
      file: dist/tools/objects/searchObjectsTool.js,
      from: "paging: response.paging",
      to: "paging: response.page",
    }
  history-as-properties:
    {
      tool: hubspot-batch-read-objects,
      kind: wrong field,
      file: dist/tools/objects/batchReadObjectsTool.js,
      from: requestBody.propertiesWithHistory = args.propertiesWithHistory,
      to: requestBody.properties = args.propertiesWithHistory,
    }
  prefix-as-type:
    {
      tool: hubspot-get-schemas,
      kind: off-by-one,
      file: dist/tools/objects/getSchemaTool.js,
      from: "split('_')[1]",
      to: "split('_')[0]",
    }
  seconds:
    {
      tool: hubspot-create-engagement,
      kind: wrong unit,
      file: dist/tools/engagements/createEngagementTool.js,
      from: Date.now();,
      to: Math.floor(Date.now() / 1000);,
    }
  first-space-only:
    {
      tool: hubspot-create-property,
      kind: wrong value,
      file: dist/tools/properties/createPropertyTool.js,
      from: /\s+/g,
      to: /\s+/,
    }
  put-for-patch: { tool: hubspot-update-property, kind: wrong method, from: "method: 'PATCH'", to: "method: 'PUT'" }
  ends-swapped:
    {
      tool: hubspot-batch-create-associations,
      kind: swapped arguments,
      file: dist/tools/associations/batchCreateAssociationsTool.js,
      from: "${args.fromObjectType}/${args.toObjectType}/batch",
      to: "${args.toObjectType}/${args.fromObjectType}/batch",
    }
  second-question-mark:
    {
      tool: hubspot-list-associations,
      kind: lost page,
      file: dist/tools/associations/listAssociationsTool.js,
      from: "`&after=",
      to: "`?after=",
    }
  error-not-flagged:
    {
      tool: hubspot-get-workflow,
      kind: swallowed error,
      file: dist/tools/workflows/getWorkflowTool.js,
      from: "isError: true,",
      to: "",
    }
