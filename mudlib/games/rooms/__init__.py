"""Back rooms: a room of one's own that lasts, with tables for friends. A named one is a club."""
