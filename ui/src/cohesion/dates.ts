import type { Day } from '../bridge/generated/cohesion';

export const formatDay = ({ startsMs }: Day, year?: 'numeric'): string =>
  new Date(startsMs).toLocaleDateString(undefined, {
    day: 'numeric',
    month: 'long',
    year,
    timeZone: 'UTC',
  });
