// A websocket to the room that mends itself, through a sleeping phone or a restarting Python.

const [RETRY, PATIENCE, HEARTBEAT] = [1000, 6000, 15000];
// After these refusals, asking again may help.
const PASSING = ["busy", "closed", "taken"];

/** A school's http page is no secure context, so it has no `crypto.randomUUID`. */
export function randomText(bytes = 16) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {() => object} hello The first message of each connection.
 * @param {(message: any, isFirst: boolean) => void} receive
 * @param {() => void} lost
 */
export function connection(hello, receive, lost) {
  /** @type {WebSocket | undefined} */
  let socket;
  let [wanted, heard, retry, deadline] = [false, false, 0, 0];

  function open() {
    drop();
    wanted = true;
    const path = location.pathname.replace(/\/?$/, "/socket");
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onopen = () => socket?.send(JSON.stringify(hello()));
    socket.onclose = again;
    socket.onmessage = ({ data }) => {
      const [message, isFirst] = [JSON.parse(data), !heard];
      clearTimeout(deadline);
      [deadline, heard] = [0, true];
      if (message.refused) {
        drop();
        wanted = PASSING.includes(message.refused);
        if (wanted) later();
      }
      if (!message.pong) receive(message, isFirst);
    };
    deadline = setTimeout(again, PATIENCE);
  }

  function drop() {
    clearTimeout(retry);
    clearTimeout(deadline);
    if (socket) Object.assign(socket, { onopen: null, onclose: null, onmessage: null }).close();
    [socket, heard, deadline] = [undefined, false, 0];
  }

  /** Spread out, so that a whole class does not come back in the same instant. */
  function later() {
    retry = setTimeout(open, RETRY * (0.5 + Math.random()));
  }

  function again() {
    drop();
    later();
    lost();
  }

  /** @param {object} message */
  function send(message) {
    if (heard) socket?.send(JSON.stringify(message));
  }

  /** A connection can die without a word, as when a phone changes its network. */
  function check() {
    if (!heard) return;
    send({ ping: "?" });
    deadline ||= setTimeout(again, PATIENCE);
  }

  setInterval(check, HEARTBEAT);
  const wake = () => (socket || !wanted ? check() : open());
  addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  return {
    open,
    send,
    check,
    close() {
      drop();
      wanted = false;
    },
  };
}
