pypi: ynab-mcp-server
entry: ynab_mcp_server:main
release: { version: 0.2.1, date: 2025-07-15 }
server:
  command: .venv/bin/python
  args: [server/main.py]
  env: { YNAB_PAT: "${YNAB_PAT}", XDG_DATA_HOME: "{{tmp}}" }
file: ynab_mcp_server/server.py
bugs:
  cents-for-milliunits:
    tool: list-accounts
    kind: wrong unit
    from: acc.balance / 1000
    to: acc.balance / 100
  since-dropped:
    tool: list-transactions
    kind: dropped argument
    file: ynab_mcp_server/ynab_client.py
    after: async def get_transactions(
    from: since_date=since_date,
    to: ""
  hidden-listed:
    tool: list-categories
    kind: dropped condition
    from: "if not group.hidden and group.categories:"
    to: "if group.categories:"
  rename-failure-hidden:
    tool: manage-payees
    kind: swallowed error
    file: ynab_mcp_server/ynab_client.py
    from: asyncio.gather(*tasks)
    to: asyncio.gather(*tasks, return_exceptions=True)
  moved-from-wrong-total:
    tool: manage-budgeted-amount
    kind: wrong field
    from: to_cat.budgeted + amount
    to: from_cat.budgeted + amount
  false-lost:
    tool: bulk-manage-transactions
    kind: wrong condition
    after: "for tx in args.update_transactions:"
    from: if v is not None}
    to: if v}
  overview-not-saved:
    tool: manage-financial-overview
    kind: lost write
    file: ynab_mcp_server/ynab_client.py
    from: self.save_overview(overview)
    to: pass
  ids-swapped:
    tool: lookup-entity-by-id
    kind: swapped arguments
    from: get_payee_by_id(budget_id, args.entity_id)
    to: get_payee_by_id(args.entity_id, budget_id)
