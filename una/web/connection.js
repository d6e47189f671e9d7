// The WebSocket to the MUD. It notices a dead link, and logs in again with its token.

import { deviceKey, keepToken, keptToken } from "./memory.js";

/** @typedef {"connecting" | "open" | "slow" | "dropped" | "resting" | "closed"} Health */

const CHECK_MS = 500;
// What one change sends arrives as several messages, and is drawn once.
const GATHER_MS = 8;
const QUIET_MS = 5000;
const SLOW_MS = 1000;
const DEAD_MS = 4000;
const CONNECT_MS = 10000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

export class Connection {
  /** @type {Health} */
  health = "closed";
  /** @type {WebSocket | null} */
  #socket = null;
  #token = keptToken();
  #retryMs = FIRST_RETRY_MS;
  #retry = 0;
  /** @type {[string, any][]} */
  #gathered = [];
  #heardAt = 0;
  #sentSince = false;
  /** When a sign of life was asked for; 0 once there was one. */
  #askedAt = 0;

  /** @param {(messages: [string, any][]) => void} receive @param {(health: Health) => void} report */
  constructor(receive, report) {
    this.receive = receive;
    this.report = report;
    setInterval(() => this.#check(), CHECK_MS);
    for (const event of ["online", "visibilitychange"]) {
      addEventListener(event, () => (this.health === "dropped" ? this.open() : this.#probe()));
    }
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => this.health === "resting" && this.open(), true);
    }
  }

  get isOpen() {
    return this.health === "open" || this.health === "slow";
  }

  open() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    // The door comes with the handshake, which saves two round trips. The device's key goes as the
    // subprotocol, since proxies log addresses.
    const url = new URL(this.#token ? "ws" : "ws?Page.Door", location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#socket = new WebSocket(url, (!this.#token && deviceKey().match(/^[\w-]+$/)) || []);
    this.#askedAt = performance.now();
    if (this.health !== "dropped") this.#become("connecting");
    this.#socket.onopen = () => {
      this.#write("Core.Supports.Set", ["Page 1"]);
      this.#write("hello", this.#token);
    };
    this.#socket.onmessage = (event) => this.#heard(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose("dropped");
  }

  /** @param {string} name @param {unknown} data */
  send(name, data = null) {
    if (!this.isOpen) return false;
    this.#write(name, data);
    this.#sentSince = true;
    return true;
  }

  /** @param {string} name @param {unknown} data */
  #write(name, data) {
    this.#socket?.send(JSON.stringify([name, data]));
  }

  /** @param {Health} health */
  #become(health) {
    if (health === this.health) return;
    this.health = health;
    this.report(health);
  }

  /** @param {string} token */
  #keep(token) {
    this.#token = token;
    keepToken(token);
  }

  /** @param {[string, any]} message */
  #heard(message) {
    const [name, data] = message;
    this.#heardAt = performance.now();
    this.#askedAt = 0;
    this.#sentSince = false;
    this.#become("open");
    if (name === "beat") return;
    if (name === "token") this.#keep(data);
    // Not at once: a server that accepts and then turns us away must not be asked ever faster.
    if (name === "Room.Info" || name === "prompt") this.#retryMs = FIRST_RETRY_MS;
    if (this.#gathered.push(message) === 1) setTimeout(() => this.#deliver(), GATHER_MS);
    // Coming back unasked would only push out the next.
    if (name === "rest") this.#lose("resting");
    if (name === "bye") {
      this.#keep("");
      this.#lose("closed");
    }
  }

  #deliver() {
    if (this.#gathered.length) this.receive(this.#gathered.splice(0));
  }

  #probe() {
    if (!this.isOpen || this.#askedAt) return;
    this.#askedAt = performance.now();
    this.#write("beat", null);
  }

  // A phone that changes networks leaves a socket that looks open but is dead.
  #check() {
    if (!this.#socket) return;
    const now = performance.now();
    if (!this.#askedAt) {
      if (this.#sentSince || now - this.#heardAt > QUIET_MS) this.#probe();
    } else if (now - this.#askedAt > (this.isOpen ? DEAD_MS : CONNECT_MS)) {
      this.#lose("dropped");
    } else if (this.isOpen && now - this.#askedAt > SLOW_MS) {
      this.#become("slow");
    }
  }

  /** @param {"dropped" | "resting" | "closed"} health */
  #lose(health) {
    this.#deliver();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    if (health === "dropped") {
      // By chance, so that a restarted server does not meet everyone at once.
      this.#retry = setTimeout(() => this.open(), this.#retryMs * (0.5 + Math.random()));
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    }
    this.#become(health);
  }
}
