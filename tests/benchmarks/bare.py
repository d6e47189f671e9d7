"""The yardstick: a Twisted line server that repeats each line to a room of four."""

from twisted.internet import reactor
from twisted.internet.protocol import Factory
from twisted.protocols.basic import LineOnlyReceiver

rooms = [[]]


class Repeater(LineOnlyReceiver):
    def connectionMade(self):
        self.transport.setTcpNoDelay(True)
        if len(rooms[-1]) == 4:
            rooms.append([])
        self.room = rooms[-1]
        self.room.append(self)
        self.sendLine(b"ready")

    def lineReceived(self, line):
        for member in self.room:
            member.sendLine(line)


if __name__ == "__main__":
    port = reactor.listenTCP(0, Factory.forProtocol(Repeater), 1024, "127.0.0.1").getHost().port
    reactor.callLater(0, print, f"telnet://127.0.0.1:{port}\nhttp://127.0.0.1:{port}/", flush=True)
    reactor.run()
