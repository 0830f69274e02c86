name: counts-words
steps:
  - tool: count_words
    input: { text: "one  two" }
    expect: { json_match: { words: 2 } }
