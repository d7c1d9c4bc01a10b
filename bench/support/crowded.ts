/** A launch of a timed game at k = 16 with about half of every face filled, in patches. */
export const CROWDED = {
  type: 'board',
  setup: { k: 16, occupied: [...Array(5120).keys()].filter((cell) => cell % 23 < 12) },
  level: 1,
  seed: 1,
  origin: { type: 'plain' },
};

export const launch = (app, launch) => app.request('LaunchGame', { launch, confirmed: true });
