// The page's part in the sealed shuffle: it adds a share, remembers what it saw, and checks.

import { classes, h } from "./dom.js";
import { icon } from "./icons.js";
import { recall, remember } from "./memory.js";
import { ask, connection, Offline, on } from "./mud.js";
import { sha256 } from "./sha256.js";
import { changed, state } from "./state.js";
// Its listener must have taken a table's fields in before the one here looks at them.
import "./tables.js";

const REMEMBERED_ROUNDS = 30;
const SHARE_BYTES = 12;
const OWN_SHARE = "Dein Browser hat mitgemischt";

/** @param {string} hex */
const bytesOf = (hex) => (hex.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16));
/** @param {string} text */
const utf8 = (text) => [...new TextEncoder().encode(text)];

/** What each table showed last. @type {WeakMap<Table, { seal?: string | null, phase: string }>} */
const before = new WeakMap();

/** @param {Table} table */
function giveShare({ seal }) {
  const random = crypto.getRandomValues(new Uint8Array(SHARE_BYTES));
  const share = [...random].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  remember("share", [seal, share]);
  connection.send("Page.Share", share);
}

/** @param {Table} table @param {string} seal as it was shown before the deal */
function witness({ round, hand, dark }, seal) {
  const [sealed, share] = recall("share") ?? [];
  /** @type {Witnessed} */
  const seen = { round, seal, share: sealed === seal ? share : "", hand: dark ? [] : (hand ?? []) };
  remember("deals", [...(recall("deals") ?? []), seen].slice(-REMEMBERED_ROUNDS));
}

on("Page.Table", (/** @type {[string, Partial<Table> | null]} */ [id, fields]) => {
  const table = state.tables.get(id);
  if (!table || !fields) return;
  const { seal, phase } = before.get(table) ?? {};
  before.set(table, { seal: table.seal, phase: table.phase });
  if (seal && phase !== "playing" && table.phase === "playing") witness(table, seal);
  if (table.wants_share && (fields.wants_share || fields.seal)) giveShare(table);
});

/** Each claim, and whether it holds. @param {Proof} proof @returns {[string, boolean][]} */
function claimsOf({ round, seal, secret, shares, shuffles, dealt }) {
  const key = bytesOf(sha256([...bytesOf(secret), ...utf8(shares.join("\n"))]));
  const follows = shuffles.every(({ before: cards, after }, number) => {
    const ranked = cards.map((card, at) => [sha256([...key, ...utf8(`${number}:${at}`)]), card]);
    ranked.sort(([one], [other]) => (one < other ? -1 : 1));
    return JSON.stringify(ranked.map(([, card]) => card)) === JSON.stringify(after);
  });
  const deck = shuffles[0].before;
  /** @type {[string, boolean][]} */
  const claims = [
    ["Das Geheimnis passt zum Siegel", sha256(bytesOf(secret)) === seal],
    [
      "Jedes Mischen folgt aus Geheimnis und Anteilen",
      follows && String(deck) === String([...deck].sort()),
    ],
  ];
  /** @type {Witnessed | undefined} */
  const seen = recall("deals")?.findLast((/** @type {Witnessed} */ one) => one.round === round);
  if (seen) claims.push(["Das Siegel ist das von vor dem Austeilen", seen.seal === seal]);
  if (seen?.hand.length && dealt) {
    const { first, seats, size, keys } = dealt;
    const pile = [...shuffles[0].after].reverse();
    const own = Array.from({ length: size }, (_, turn) => pile[first + turn * seats]);
    const isOwn = String(own.map((card) => keys[card])) === String(seen.hand.slice(0, size));
    claims.push(["Deine Karten kamen so vom Stapel", isOwn]);
  }
  // One that came too late for the deal is no fault, and is only not mentioned.
  if (seen?.share && shares.includes(seen.share)) claims.push([OWN_SHARE, true]);
  return claims;
}

/** @param {Proof} proof */
export function proofView(proof) {
  const claims = claimsOf(proof);
  return h(
    "div.proof",
    h(
      "ul",
      ...claims.map(([claim, holds]) =>
        h(
          "li",
          { class: classes({ fails: !holds }) },
          icon(holds ? "tick" : "✗"),
          holds ? `${claim}.` : `Stimmt nicht: ${claim}.`,
        ),
      ),
    ),
    !claims.some(([claim]) => claim === OWN_SHARE) &&
      h("p", "Von einem eigenen Anteil an dieser Runde weiß dieser Browser nichts."),
  );
}

/** The round that was checked last. Its verdict is null while there is none. */
let checked = { round: 0, verdict: /** @type {boolean | null} */ (null) };

/** @param {number} round */
async function check(round) {
  const result = { round, verdict: /** @type {boolean | null} */ (null) };
  checked = result;
  try {
    const proof = await askDrawn(["proof", String(round)]);
    if (proof) result.verdict = claimsOf(proof).every(([, holds]) => holds);
    changed();
  } catch (error) {
    if (!(error instanceof Offline)) throw error;
    result.round = 0;
  }
}

/** The data of a sheet's drawn part. @param {string[]} address @returns {Promise<any>} */
export async function askDrawn(address) {
  /** @type {DescribedSheet | false} */
  const sheet = await ask("Page.Sheet", address);
  return sheet ? sheet.parts.find((part) => part.is === "Drawn")?.data : undefined;
}

/** With a tick, once the round has been checked. @param {number} round @returns {Action} */
export function proofAction(round) {
  if (checked.round !== round) check(round);
  const opens = ["proof", String(round)];
  if (checked.verdict === null) return { label: "Mischen prüfen", icon: "lens", opens };
  if (checked.verdict) return { label: "Mischen geprüft", icon: "tick", opens };
  return { label: "Das Mischen stimmt nicht", icon: "✗", opens };
}
