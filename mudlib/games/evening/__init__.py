"""An evening at a table, and the changes to it. They know no player, timer or sentence."""
