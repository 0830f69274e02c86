name: filesystem-tree
server: filesystem
files:
  notes/milk.txt: Buy milk
steps:
  - id: tree
    tool: directory_tree
    input: { path: "{{tmp}}" }
    expect: { output_contains: [notes, milk.txt], snapshot: true }
