"""The servers that put the vault in the path of live chats: MCP and the loopback proxy."""
