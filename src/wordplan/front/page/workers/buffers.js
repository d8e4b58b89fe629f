// A browser may keep a large buffer long after its last use, and a phone kills a tab that grows.

/**
 * Frees a buffer now, whoever still holds it, by sending it where nobody listens.
 * @param {ArrayBuffer} buffer
 */
export function release(buffer) {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  if (buffer.byteLength) port1.postMessage(null, [buffer]);
  port1.close();
}
