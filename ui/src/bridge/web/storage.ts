/** What the page knows of the browser's storage. */
export const storage = {
  /** Without it, as in some private windows, the library is in memory. */
  exists: true,
  /** Whether the library has been seen to hold something that the player would miss. */
  hasWork: false,
};
