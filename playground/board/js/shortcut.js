// The board's own WebSocket, on which Python answers without a rerun of Streamlit's page. It may never open.

const REOPEN_MS = 10_000;

export class Shortcut {
  /** @type {WebSocket | null} */
  #socket = null;
  #session = "";
  #triedAt = 0;

  /**
   * @param {(reply: Reply) => void} onReply
   * @param {() => void} onLost called when the open socket breaks, and with it perhaps a request
   */
  constructor(onReply, onLost) {
    this.onReply = onReply;
    this.onLost = onLost;
  }

  /**
   * Connect to this session, unless that is done or has just failed.
   * @param {string} address relative to the page
   * @param {string} session
   */
  open(address, session) {
    if (session === this.#session && (this.#socket || performance.now() - this.#triedAt < REOPEN_MS)) return;
    this.close();
    [this.#session, this.#triedAt] = [session, performance.now()];
    const socket = new WebSocket(
      location.origin.replace("http", "ws") + location.pathname.replace(/\/?$/, "/") + address,
      session,
    );
    socket.onmessage = ({ data }) => this.onReply(JSON.parse(data));
    socket.onclose = () => this.close();
    socket.onopen = () => {
      socket.onclose = () => {
        this.close();
        this.onLost();
      };
    };
    this.#socket = socket;
  }

  close() {
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /**
   * @param {object} request
   * @returns {boolean} whether it went
   */
  send(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(request));
    return true;
  }
}
