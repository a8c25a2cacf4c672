const WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

/** @param {number} ms */
function clock(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/**
 * A bar on stderr, drawn only if that is a terminal.
 * @param {number} total
 * @param {(time: string) => string} timeLeft
 */
export function progressBar(total, timeLeft) {
  const started = performance.now();
  let drawn = -REDRAW_MS;
  /** @param {string} text */
  const draw = (text) => process.stderr.isTTY && process.stderr.write(CLEAR_LINE + text);
  return {
    /** @param {number} done */
    update(done) {
      const elapsed = performance.now() - started;
      if (elapsed - drawn < REDRAW_MS) return;
      drawn = elapsed;
      const bar = '#'.repeat(Math.floor((WIDTH * done) / total)).padEnd(WIDTH, '-');
      draw(`[${bar}] ${done}/${total}  ${timeLeft(clock((elapsed * (total - done)) / done))}`);
    },
    clear: () => draw(''),
  };
}
