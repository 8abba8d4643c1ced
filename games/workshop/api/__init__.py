"""The workshop for programs."""
