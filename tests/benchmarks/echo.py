"""The least that talk must cost: each line goes to the four sockets of its room."""

from bare import serve
from twisted.protocols.basic import LineOnlyReceiver

SEATS = 4
rooms = [[]]


class Talker(LineOnlyReceiver):
    def connectionMade(self):
        self.transport.setTcpNoDelay(True)
        if len(rooms[-1]) == SEATS:
            rooms.append([])
        self.room = rooms[-1]
        self.room.append(self)
        self.sendLine(b"ready")

    def lineReceived(self, line):
        for talker in self.room:
            talker.sendLine(line)


if __name__ == "__main__":
    serve(Talker)
