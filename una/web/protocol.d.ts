// What the server describes to the page. Internal: it changes with the page, in the same release.

/** Something on offer. It sends `lines`, `opens` a sheet or shows `form`; else it puts the table away. */
interface Action {
  label: string;
  lines?: string[];
  /** Placeholders in its line, each with the label of its field. */
  asks?: [placeholder: string, label: string][];
  /** A sheet's name and arguments. */
  opens?: string[];
  form?: Form;
  /** A question to be answered with yes first. */
  confirm?: string;
  /** Among alternatives, whether this one is chosen. */
  on?: boolean;
  /** It turns `on` round, instead of choosing this alternative. */
  switch?: boolean;
  primary?: boolean;
  /** It closes all sheets. */
  closes?: boolean;
  detail?: string;
  icon?: string;
  badge?: string;
  deals?: boolean;
  title?: string;
  picture?: Drawn;
}

/** A sentence without what it says about typing, and buttons for that. */
interface Hint {
  text: string;
  offers: Action[];
}

type Said = [kind: string, speaker: string, text: string, offers: Action[]];

/** What came of a line. `answer` is empty if the page shows that in another way. */
interface Outcome {
  refused: boolean;
  answer: Block[];
  opens?: string[];
}

interface Group {
  title?: string;
  text?: string;
  actions: Action[];
  /** Its actions stand in one row that scrolls. */
  strip?: boolean;
  tabs?: boolean;
}

// The parts of a sheet are explained in `mudlib/sheets/parts.py`.

interface Field {
  key: string;
  label: string;
  kind?: string;
  optional?: boolean;
  hint?: string;
  value?: string;
  choices?: [word: string, label: string][];
  longest?: number;
}

interface Form {
  title: string;
  text?: string;
  line: string;
  submit: string;
  fields: Field[];
}

interface Item {
  title: string | { name: string };
  text?: string;
  note?: string;
  badge?: string;
  actions?: Action[];
}

type Cell = string | number | { name: string } | Action;

type Part =
  | ({ is: "Text" } & Block)
  | { is: "Heading"; text: string }
  | ({ is: "Buttons" } & Group)
  | { is: "Items"; title?: string; items: Item[] }
  | { is: "Grid"; head: string[]; rows: Cell[][]; right?: number[]; medals?: boolean }
  | ({ is: "Form" } & Form)
  | { is: "Share"; code: string; watch?: boolean }
  | { is: "Download"; label: string; filename: string; text: string; type?: string }
  | ({ is: "Drawn" } & Drawn)
  | { is: "Box"; title?: string; parts: Part[] };

interface DescribedSheet {
  title: string;
  parts: Part[];
  tall?: boolean;
}

interface Door {
  forms: Form[];
  pages: { label: string; text: string }[];
  /** Goes on as the person whom this device remembers. */
  again: Form | null;
  /** The key that was asked with is good no longer. */
  stale: string;
}

interface Me {
  name: string;
  sound: boolean;
  say: string;
  phrases: Action[];
  menu: Action[];
  /** An action whose line is one of theirs opens the form. */
  forms: Form[];
}

interface Thing {
  id: string;
  name: string;
  status: string;
  look: Action;
  actions: Action[];
}

interface Room {
  name: string;
  description: string;
  /** The first few, and how many they all are. */
  people: string[];
  crowd: number;
  tiles: Action[];
  parts: Part[];
  things: Thing[];
  exits: Action[];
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

interface LobbySeat {
  name: string;
  you: boolean;
  /** They have the say in this room. */
  leads: boolean;
  away: boolean;
  team: number | null;
  notes: string[];
  actions: Action[];
}

interface Lobby {
  seats: LobbySeat[];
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
  winners?: string[];
  /** They have won the match, too. */
  match?: boolean;
  /** For those who may open the round's record. */
  actions?: Action[];
}

interface Table {
  id: string;
  name: string;
  /** In a tournament, how far it has got. */
  caption?: string;
  deck: Deck;
  phase: "lobby" | "playing" | "over";
  seated: boolean;
  leave: Action;
  menu: Action[];
  notice: Group | null;
  lobby: Lobby | null;
  result: Result | null;
  /** The number of the running or just finished round. */
  round?: number;
  /** The running round's, or else the next one's. */
  seal?: string | null;
  /** The next deal has no share from this page yet. */
  wants_share?: boolean;
  lesson?: { heading: string; text: string; cards?: [label: string, faces: string[]][] };
  /** The round of a game that has no felt. Such a table has none of the fields below. */
  parts?: Part[];
  names: string[];
  you: number | null;
  counts: (number | null)[];
  calls: string[];
  away: string[];
  notes: Note[][];
  facts: Note[];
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
  /** Per seat, the number of its team. */
  team_of?: number[] | null;
  /** Per seat, its cards if they lie open. Given throughout a round in which any may. */
  hands?: (string[] | null)[] | null;
  /** By name, the title of each who has the say in this room. */
  roles?: Record<string, string>;
  /** The seats for which a bot stands in. */
  stand_ins?: number[];
  /** The seat that gets the card which the player is to choose. */
  giving?: number | null;
}

interface Block {
  rows: [text: string, style: string][][];
  spoken?: string;
  cells?: string[][];
  right?: number[];
  hint?: Hint;
}

interface Question {
  text: string;
  secret: boolean;
  key: string;
}

type Child = Node | string | false | null | undefined;

interface Sheet {
  title: string;
  /** Its name and arguments, if the server describes it. */
  address?: string[];
  draw: () => Child[];
  /** It takes the full height, so that its buttons stay in place whatever it holds. */
  tall?: boolean;
  /** Asks the server again, after an action in it. */
  refresh?: () => Promise<void>;
}
