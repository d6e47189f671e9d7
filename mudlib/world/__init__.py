"""Rooms, things, players, verb dispatch and the world file."""
