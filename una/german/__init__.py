"""Everything that players read and type at a table."""
