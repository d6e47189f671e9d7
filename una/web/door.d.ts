interface Door {
  /** Goes on as the person whom this device remembers. */
  again: Form | null;
}
