name: shows-a-chart
server: { command: node, args: [server.mjs] }
steps:
  - { tool: show_sales, expect: { result_match: { _meta: { points: [5, 7] } } } }
  - { resource: "ui://sales/chart.html", expect: { output_contains: <canvas } }
