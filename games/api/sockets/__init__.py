"""Live updates over WebSockets. docs/clients/api.md is their contract."""
