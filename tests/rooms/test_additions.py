"""What goes on in a back room beside its tables."""

from mudlib.games.rooms.directory import EMPTY_SECONDS, BackRooms
from mudlib.games.rooms.room import Addition
from tests.rooms.friends import go_home, party


class GuestBook(Addition):
    def arrived(self, player):
        room = self.room
        visits = (room.store.load(room.id, "visits") or 0) + 1
        room.store.keep(room.id, "visits", visits)
        player.tell(f"Besuch {visits}.")

    def keeps_awake(self):
        return True


def test_an_addition_keeps_its_state_while_the_room_sleeps(mud):
    rooms = BackRooms.of(mud.world)
    rooms.start(GuestBook)
    (anna,) = party(mud, "Anna")
    anna.do("raus")
    mud.wait(EMPTY_SECONDS + 1)
    assert len(rooms) == 1
    go_home(mud, days=0.5)
    assert "Besuch 2." in anna.do("eroeffne")
