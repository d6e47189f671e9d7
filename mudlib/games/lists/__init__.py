"""The verbs that reach beyond one table: leaderboards, statistics, the list of tables."""
