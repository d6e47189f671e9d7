interface Door {
  /** Goes on as the person whom this device remembers. */
  again: Form | null;
  /** The key that was asked with is good no longer. */
  stale: string;
}
