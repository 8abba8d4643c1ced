"""Benchmarks and fault drills, and the servers that they start."""
