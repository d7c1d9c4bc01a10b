// A daily challenge is its UTC date written as one number, such as 20261225.
import type { Daily } from '../../bridge/types/Daily';

const DAY_MS = 24 * 60 * 60 * 1000;
const days = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeZone: 'UTC' });

const dailyAt = (unixMs: number): Daily =>
  Number(new Date(unixMs).toISOString().slice(0, 10).replaceAll('-', ''));

const startOf = (daily: Daily): number =>
  Date.UTC(Math.floor(daily / 10_000), (Math.floor(daily / 100) % 100) - 1, daily % 100);

export const today = (): Daily => dailyAt(Date.now());

export const daysAfter = (daily: Daily, count: number): Daily =>
  dailyAt(startOf(daily) + count * DAY_MS);

export const formatDay = (daily: Daily): string => days.format(startOf(daily));
