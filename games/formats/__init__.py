"""The files that the site reads and writes: cases, variant files and records."""
