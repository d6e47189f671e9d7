"""Connections: telnet, WebSocket, GMCP, login and limits."""
