"""Back rooms: a room of one's own, with tables, for friends."""
