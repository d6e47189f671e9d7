"""The yardstick for starting and for idle memory: a Twisted line server that does nothing."""

from twisted.internet import reactor
from twisted.internet.protocol import Factory
from twisted.protocols.basic import LineOnlyReceiver


def serve(protocol):
    port = reactor.listenTCP(0, Factory.forProtocol(protocol), 1024, "127.0.0.1").getHost().port
    reactor.callLater(0, print, f"telnet://127.0.0.1:{port}\nhttp://127.0.0.1:{port}/", flush=True)
    reactor.run()


if __name__ == "__main__":
    serve(LineOnlyReceiver)
