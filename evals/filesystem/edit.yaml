name: filesystem-edit
server: filesystem
files:
  list.txt: Buy milk
steps:
  - id: edit
    tool: edit_file
    input:
      path: "{{tmp}}/list.txt"
      edits: [{ oldText: milk, newText: bread }]
  - id: read
    tool: read_text_file
    input: { path: "{{tmp}}/list.txt" }
    expect: { output_equals: Buy bread }
  - id: outside
    tool: read_text_file
    input: { path: "{{tmp}}/../elsewhere.txt" }
    expect: { error: Access denied }
