"""What the operator says about this server."""

from attrs import frozen


@frozen
class Venue:
    """A text or address that the operator has not given is empty."""

    name: str = "Una MUD"
    imprint: str = ""
    privacy: str = ""
    # The page's address as visitors reach it, ending in a slash.
    url: str = ""
