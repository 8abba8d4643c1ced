"""All that is stored, for tests of what must not change or must be gone."""

from django.db import connection


def everything(*, but=()):
    """The rows of each table."""
    with connection.cursor() as cursor:
        tables = [table for table in connection.introspection.table_names(cursor) if table not in but]
        # PostgreSQL returns rows in no fixed order.
        return {table: cursor.execute(f'SELECT * FROM "{table}" ORDER BY 1').fetchall() for table in tables}
