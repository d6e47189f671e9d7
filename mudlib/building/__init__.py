"""The world file, what builders change in the game, and how the two become one world."""
