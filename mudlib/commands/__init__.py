"""The standard, builder and admin verbs."""

from mudlib.commands import (
    account,
    admin,
    admitting,
    building_rooms,
    building_things,
    carrying,
    company,
    feelings,
    help,
    looking,
    moderation,
    post,
    profiles,
    results,
    settings,
    talking,
    world_file,
)
from mudlib.world.verb_sets import compose

# The help lists them in this order.
VERBS = compose(
    looking,
    talking,
    admitting,
    company,
    carrying,
    settings,
    account,
    feelings.VERBS,
    help,
    admin,
    building_rooms,
    building_things,
    moderation,
    post,
    profiles,
    results,
    world_file,
)
