"""How a feature shows itself on the web page, without a line of JavaScript.

A feature describes sheets, and buttons for the menu, the room and a person. A button opens a sheet
or ends in lines that a player could have typed, so the page has no way of its own into the world.
"""
