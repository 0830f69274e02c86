/** How we name ourselves to MCP peers and users. A test keeps the version equal to the package's. */
export const PRODUCT = { name: "mcp-eval", version: "1.0.0" };
