"""Episodes over MCP and HTTP. The transports know nothing of tasks, and so can show nothing of them."""
