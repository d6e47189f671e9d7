"""Una and its relatives for the mudlib. Everything in `una.*` is internal."""
