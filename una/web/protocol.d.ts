// What the server describes to the page. Internal: it changes with the page, in the same release.

/** Something on offer. It sends `lines`, opens `panel` or shows `form`; else it puts the table away. */
interface Action {
  label: string;
  lines?: string[];
  /** The name of a request and its data, answered with a `Panel`. */
  panel?: [string, unknown];
  form?: Form;
  /** The answer to the last line is worth showing: as a page of its own, or as a short note. */
  shows?: "page" | "note";
  /** A question to be answered with yes first. */
  confirm?: string;
  /** Among alternatives, whether this one is chosen. */
  on?: boolean;
  /** It turns `on` round, instead of choosing this alternative. */
  switch?: boolean;
  primary?: boolean;
  detail?: string;
  icon?: string;
}

interface Group {
  title?: string;
  text?: string;
  actions: Action[];
  /** Its actions stand in one row that scrolls. */
  strip?: boolean;
}

interface Panel {
  title: string;
  groups: Group[];
  /** A line whose answer stands beneath the groups. */
  read?: string;
  /** What follows the text that was read. */
  foot?: Action[];
  /** A back room's code, to be shared. */
  code?: string;
}

/** `line` opens a dialogue. A field answers the question with its key, or else extends the line. */
interface Form {
  title: string;
  text?: string;
  line: string;
  submit: string;
  /** It takes the player somewhere, which needs no further word. */
  leads?: boolean;
  fields: { key: string; label: string; kind: string; optional?: boolean; hint?: string }[];
}

interface Door {
  forms: Form[];
  pages: { label: string; text: string }[];
}

interface Me {
  name: string;
  sound: boolean;
  say: string;
  phrases: Action[];
  menu: Action[];
}

interface Entry {
  id: string;
  name: string;
  status: string;
  actions: Action[];
}

interface Room {
  name: string;
  description: string;
  people: string;
  things: Entry[];
  exits: Action[];
}

interface Tavern {
  offers: Action[];
  tables: (Entry & { people: string; here: boolean; where: string; running: boolean })[];
  menu: Action[];
  /** The line that leads into a back room, before its code. */
  follow: string;
}

interface Kind {
  sign: string;
  label: string;
  mark: string;
  about: string;
}

interface Face {
  colour: string | null;
  second: string | null;
  spoken: string;
  /** An index into `Deck.kinds`. */
  kind: number;
  rank: number;
}

/** A place in the bar. It has a `line` of its own or `actions`, or else takes the moves for it. */
interface Slot {
  place: string;
  label: string;
  line?: string;
  actions?: (Action & { card: string })[];
  /** A word that may ride on the line of the last card but one. */
  rider?: string;
}

interface Deck {
  title: string;
  /** The house rules. */
  subtitle: string;
  call: string;
  colours: Record<string, string>;
  kinds: Kind[];
  faces: Record<string, Face>;
  slots: Slot[];
}

/** The place is `card`, `choice` or a slot's. The key is a card in the hand, or a colour. */
type Move = [place: string, key: string, line: string, label: string, detail?: string];

interface Lobby {
  seats: { name: string; you: boolean; notes: string[]; actions: Action[] }[];
  hint: string;
  main: Action | null;
  bots: Action[];
  settings: Action[];
}

interface Result {
  heading: string;
  won: boolean;
  lines: string[];
  columns: string[];
  rows: string[][];
}

interface Table {
  id: string;
  name: string;
  deck: Deck;
  phase: "lobby" | "playing" | "over";
  seated: boolean;
  leave: Action;
  menu: Action[];
  notice: Group | null;
  lobby: Lobby | null;
  result: Result | null;
  lesson: { heading: string; text: string } | null;
  names: string[];
  you: number | null;
  counts: (number | null)[];
  calls: string[];
  away: string[];
  notes: string[][];
  facts: string[];
  waiting: number[];
  direction: number;
  top: string;
  colour: string | null;
  dark: boolean;
  debt: string;
  status: string;
  /** Each card is its face, and where it has two, `front/back`. */
  hand: string[];
  moves: Move[];
}

/** What a change brought, beside the fields of `Table` that it altered. */
interface News {
  log?: string[];
  laid?: number;
  drew?: [seat: number, cards: number][];
  swapped?: [number, number];
  /** A card that a seat is said to have laid. */
  flash?: [seat: number, face: string];
  timer?: [seconds: number, left: number, running: boolean] | null;
}

interface Block {
  rows: [text: string, style: string][][];
  spoken?: string;
  cells?: string[][];
  right?: number[];
}

interface Question {
  text: string;
  secret: boolean;
  key: string;
}

type Child = Node | string | false | null | undefined;

interface Sheet {
  title: string;
  draw: () => Child[];
  /** It takes the full height, so that its buttons stay in place whatever it holds. */
  tall?: boolean;
  /** Asks the server again, after an action in it. */
  refresh?: () => Promise<void>;
}
