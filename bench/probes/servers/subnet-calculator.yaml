pypi: subnet-calculator-mcp
entry: subnet_calculator_mcp.server:main
release: { version: 0.1.2, date: 2025-11-15 }
server:
  command: .venv/bin/python
  args: [server/main.py]
file: subnet_calculator_mcp/calculators.py
bugs:
  exact-fit-refused:
    tool: calculate_subnet
    kind: wrong boundary
    from: hosts_needed <= _usable_host_count(network)
    to: hosts_needed < _usable_host_count(network)
  wildcard-as-mask:
    tool: calculate_subnet
    kind: wrong field
    from: _format_ip_binary(summary.network.netmask)
    to: _format_ip_binary(summary.network.hostmask)
  command-always:
    tool: calculate_wildcard_mask
    kind: dropped argument
    file: subnet_calculator_mcp/tools.py
    from: request.include_ospf_command,
    to: ""
  host-in-command:
    tool: calculate_wildcard_mask
    kind: wrong field
    from: network {network.network_address} {wildcard}
    to: network {ip_address} {wildcard}
  broadcast-usable:
    tool: validate_ip_in_subnet
    kind: dropped condition
    from: " and not is_broadcast_address)"
    to: )
  gateway-inverted:
    tool: validate_ip_in_subnet
    kind: swapped condition
    from: if return_gateway and
    to: if not return_gateway and
  host-bits-refused:
    tool: calculate_subnet_from_mask
    kind: changed default
    from: str(subnet_mask)), strict=False)
    to: str(subnet_mask)))
  one-too-far:
    tool: get_nth_usable_ip
    kind: off-by-one
    from: summary.first_usable + (position - 1)
    to: summary.first_usable + position
