"""The SQLite file: schema, accounts, stored things and scores."""
