"""The API for programs and for the site's own scripts. docs/clients/api.md is its contract.

`routes` and `sockets` build on the modules here, and `schema` describes both.
"""
