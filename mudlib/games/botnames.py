"""The bots' names. A name's place in the list is stored as the bot's id, so only append."""

# The hyphen marks a bot: no account can have one in its name.
BOT_IDS = {
    f"Bot-{name}": -number
    for number, name in enumerate((
        "Berta", "Carl", "Dora", "Emil", "Frieda", "Gustav", "Hilde", "Ida", "Jakob", "Klara",
        "Ludwig", "Martha", "Nora", "Otto", "Paula", "Quirin", "Rosa", "Sigi", "Theo", "Ulla",
        "Vera", "Willi", "Xaver", "Yvonne", "Zita", "Anton", "Elsa", "Fritz",
    ), start=1)
}  # fmt: skip


def is_bot(seat_id: int) -> bool:
    return seat_id < 0
