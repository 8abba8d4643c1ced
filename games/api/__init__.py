"""The HTTP API. docs/clients/api.md is its contract."""
