"""What a game needs to be replayed and checked: the sealed shuffle, and its records."""
