name: policy-and-advice
server: shop
steps:
  - id: returns
    resource: shop://policies/returns
    expect: { output_contains: 30 days }
  - id: recommend
    prompt: recommend
    input: { activity: trail running }
    expect: { output_contains: trail running }
