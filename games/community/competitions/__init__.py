"""A group's seasons and cups: rounds of tables that the site deals by itself."""
