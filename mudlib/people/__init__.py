"""Getting in and being put out: the login, names, passwords, bans, and forgetting old data."""
