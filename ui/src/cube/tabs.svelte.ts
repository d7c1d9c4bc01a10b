export const TABS = [
  { value: 'play', label: 'Play' },
  { value: 'learn', label: 'Learn' },
  { value: 'algorithms', label: 'Algorithms' },
  { value: 'timer', label: 'Timer' },
] as const;

/** Outlives the page, so that coming back to the room finds the same tab. */
export const tab = $state<{ current: (typeof TABS)[number]['value'] }>({ current: 'play' });
