"""MAD. docs/engine.md explains how the modules fit together, and docs/rules.md the choices made."""
