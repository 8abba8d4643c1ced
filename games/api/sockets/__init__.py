"""Live updates over WebSockets. docs/api.md is their contract."""
