npm: drawio-mcp
release: { version: 1.6.0, date: 2026-11-01 }
server:
  command: node
  args: [server/dist/index.js]
file: dist/Graph.js
bugs:
  folders-not-made:
    tool: new_diagram
    kind: dropped statement
    file: dist/GraphFileManager.js
    from: "await fs.mkdir(dir, { recursive: true });"
    to: ""
  width-as-height:
    tool: add_nodes
    kind: wrong field
    file: dist/mcp/AddNodeTool.js
    from: "{ height: Number(height) }"
    to: "{ height: Number(width) }"
  radius-halved:
    tool: add_nodes
    kind: wrong value
    from: cr >= 1 ? cr * 2
    to: cr >= 1 ? cr
  zero-ignored:
    tool: edit_nodes
    kind: wrong condition
    from: x ?? geometry.x, y ?? geometry.y
    to: x || geometry.x, y || geometry.y
  title-cleared:
    tool: edit_nodes
    kind: dropped condition
    from: "if (title)\n            node.setValue(title);"
    to: node.setValue(title);
  ends-swapped:
    tool: link_nodes
    kind: swapped arguments
    from: null, fromNode, toNode)
    to: null, toNode, fromNode)
  undirected-dropped:
    tool: link_nodes
    kind: dropped argument
    file: dist/mcp/LinkNodesTools.js
    from: graph.linkNodes({ from, to, title, style, undirected })
    to: graph.linkNodes({ from, to, title, style })
  removal-not-saved:
    tool: remove_nodes
    kind: lost write
    file: dist/mcp/RemoveNodesTool.js
    from: await this.fileManager.saveGraphToSvg(graph, file_path);
    to: ""
