"""The session's way into the login dialogue."""

from typing import Any

from mudlib.people import login


async def log_in(session: Any, token: str) -> None:
    await login.log_in(session.world, session, token)
