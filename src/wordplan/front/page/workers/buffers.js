// A browser may keep a large buffer long after its last use, and a phone kills a tab that grows.

/**
 * Frees a buffer now, whoever still holds it, by handing it to a port that is closed.
 * @param {ArrayBuffer} buffer
 */
export function release(buffer) {
  const { port1 } = new MessageChannel();
  port1.close();
  if (buffer.byteLength) port1.postMessage(null, [buffer]);
}
