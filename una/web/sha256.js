// The browser's own SHA-256 is missing on a page that came over plain HTTP.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, at, numbers) =>
  numbers.slice(0, at).every((smaller) => number % smaller),
);
const fraction = (/** @type {number} */ root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} by */
const turn = (word, by) => (word >>> by) | (word << (32 - by));

/** In hex. @param {number[]} bytes */
export function sha256(bytes) {
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  const data = new DataView(padded.buffer);
  padded.set([...bytes, 0x80]);
  data.setUint32(padded.length - 4, bytes.length * 8);
  let sum = START;
  for (let block = 0; block < padded.length; block += 64) {
    const w = new Int32Array(64);
    let [a, b, c, d, e, f, g, h] = sum;
    for (let i = 0; i < 64; i++) {
      if (i < 16) w[i] = data.getInt32(block + 4 * i);
      else {
        const [x, y] = [w[i - 15], w[i - 2]];
        const spread = (turn(x, 7) ^ turn(x, 18) ^ (x >>> 3)) + w[i - 16];
        w[i] = (turn(y, 17) ^ turn(y, 19) ^ (y >>> 10)) + w[i - 7] + spread;
      }
      const t = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i];
      const u = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      [a, b, c, d, e, f, g, h] = [(t + w[i] + u) | 0, a, b, c, (d + t + w[i]) | 0, e, f, g];
    }
    sum = [a, b, c, d, e, f, g, h].map((word, index) => (word + sum[index]) | 0);
  }
  return sum.map((word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}
