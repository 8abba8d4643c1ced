"""Groups: their members, pages, tables and talk."""
