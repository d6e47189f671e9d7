// The tables that the server lists for a room.

interface Drawn {
  view: string;
  data: unknown;
}

interface Poster {
  title: string;
  line?: string;
  picture?: Drawn;
}

interface TableEntry {
  id: string;
  name: string;
  where: string;
  poster: Poster;
  people: string[];
  bots: number;
  here: boolean;
  running: boolean;
  /** The lines that make one its onlooker. */
  watch: string[];
  actions: Action[];
}

interface Hall {
  quick: Action | null;
  /** Into a round against bots, whoever waits. */
  alone: Action | null;
  offers: Action[];
  tables: TableEntry[];
  /** The line that leads into a back room, before its code. */
  follow: string;
}
