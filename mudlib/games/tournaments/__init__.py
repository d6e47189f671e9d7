"""Tournaments in back rooms. `director` explains their course."""
