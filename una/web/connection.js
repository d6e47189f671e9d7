// The WebSocket to the MUD. After a dropped connection it logs in again with its token.

const PING_MS = 20000;
const LONGEST_RETRY_MS = 8000;

export class Connection {
  #socket = null;
  #retryMs = 250;
  #finished = false;
  #heard = true;

  constructor(receive, changed) {
    this.receive = receive;
    this.changed = changed;
    setInterval(() => this.#checkAlive(), PING_MS);
  }

  open() {
    const url = new URL("ws", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#finished = false;
    this.#heard = true;
    this.#socket = new WebSocket(url);
    this.#socket.onopen = () => {
      this.changed("open");
      this.send("Core.Supports.Set", ["Una 1", "Una.Table 1", "Room 1"]);
      this.send("hello", sessionStorage.getItem("token") ?? "");
    };
    this.#socket.onmessage = (event) => {
      const frame = JSON.parse(event.data);
      for (const message of Array.isArray(frame[0]) ? frame : [frame]) this.#message(...message);
    };
    this.#socket.onclose = () => this.#closed();
  }

  send(name, data = null) {
    const isOpen = this.#socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.#socket.send(JSON.stringify([name, data]));
    return isOpen;
  }

  #message(name, data) {
    this.#heard = true;
    this.#retryMs = 250;
    if (name === "token") {
      sessionStorage.setItem("token", data);
    } else if (name === "bye") {
      this.#finished = true;
      sessionStorage.removeItem("token");
    } else {
      this.receive(name, data);
    }
  }

  // A phone that changes networks leaves a socket that looks open but is dead.
  #checkAlive() {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    if (this.#heard) {
      this.#heard = false;
      this.send("Core.Ping");
    } else {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
      this.#closed();
    }
  }

  #closed() {
    this.changed(this.#finished ? "finished" : "dropped");
    if (this.#finished) return;
    setTimeout(() => this.open(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
