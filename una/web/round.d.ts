// What the server describes of a round beyond its cards, and what the felt remembers by itself.

/** A rule set's state at a seat or on the table, in words or as a shape from marks.js. */
type Note = string | Mark;

interface Mark {
  shape: string;
  spoken: string;
  text?: string;
  colour?: string;
  amount?: number;
}

/** A look from moments.css, at a seat or in the middle. The text of a `wish` is its colour. */
type Moment = [look: string, seat: number | null, text: string];

/** Something that stays until it has been read: cards that were shown, or votes per seat. */
interface Exhibit {
  title: string;
  cards: string[];
  tally: [seat: number, count: number][];
  text: string;
}

/** The least that can be drawn. */
type Picture = Pick<Table, "deck" | "names" | "counts" | "top"> & Partial<Table>;

/** What a change brought, beside the fields of `Table` that it altered. */
interface News {
  log?: string[];
  laid?: number;
  drew?: [seat: number, cards: number][];
  /** A card that a seat is said to have laid. */
  flash?: [seat: number, face: string];
  timer?: [seconds: number, left: number, running: boolean] | null;
  /** The seat whose move this was. */
  by?: number;
  /** Cards that changed hands, or went to a pile at the side. */
  passed?: [from: number, to: number | null, cards: number][];
  moments?: Moment[];
  exhibit?: Exhibit;
  /** The cards were dealt anew within the round, and this is said in place of the last moves. */
  anew?: string;
  /** Added by the page: the round began or ended with this, and the debt that it brought. */
  dealt?: boolean;
  ended?: boolean;
  owed?: string;
}

/** A card in the hand. It is `next` while its tap waits, and a gap once it is `gone`. */
interface Held {
  id: number;
  card: string;
  stage?: "next" | "sent" | "given" | "gone";
}

interface Memory {
  lines: string[];
  /** The last cards beneath the top one, and how many were laid in all. */
  discards: string[];
  laid: number;
  /** The seats that the last card has hit. */
  hurt: number[];
  held: Held[];
  /** A card that is said to be laid. Only a real one has an alarm. */
  claim?: { seat: number; face: string; alarm: string };
  exhibit?: Exhibit & { at: number };
  clock?: { timer: NonNullable<News["timer"]>; at: number } | null;
  lingers?: { won: "unwon" | "round" | "match" };
}
