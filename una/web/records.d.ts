// What the page is sent of records and seals.

/** What the page saw of a deal. */
interface Witnessed {
  round?: number;
  seal: string;
  share: string;
  hand: string[];
}

interface Proof {
  round: number;
  seal: string;
  secret: string;
  shares: string[];
  shuffles: { before: string[]; after: string[] }[];
  /** How the viewer was dealt to, and what the page calls each card. */
  dealt: { first: number; seats: number; size: number; keys: Record<string, string> } | null;
}

interface ReplayStep {
  where: string;
  lines: string[];
  table: Omit<Picture, "deck">;
}

interface Replay {
  round: number;
  deck: Deck;
  you: number | null;
  at: number;
  last: number;
  /** The number of the first of the `steps`. */
  first: number;
  steps: ReplayStep[];
}
