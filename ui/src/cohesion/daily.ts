// A daily challenge is its UTC date written as one number, such as 20261225.
import type { Daily } from '../bridge/generated/cohesion';

const DAY_MS = 24 * 60 * 60 * 1000;

const dailyAt = (unixMs: number): Daily =>
  Number(new Date(unixMs).toISOString().slice(0, 10).replaceAll('-', ''));

const startOf = (daily: Daily): number =>
  Date.UTC(Math.floor(daily / 10_000), (Math.floor(daily / 100) % 100) - 1, daily % 100);

export const today = (): Daily => dailyAt(Date.now());

export const daysAfter = (daily: Daily, count: number): Daily =>
  dailyAt(startOf(daily) + count * DAY_MS);

const written = (daily: Daily, style: Intl.DateTimeFormatOptions): string =>
  new Date(startOf(daily)).toLocaleDateString(undefined, { ...style, timeZone: 'UTC' });

export const formatDaily = (daily: Daily): string =>
  written(daily, { day: 'numeric', month: 'long' });

export const formatDailyWithYear = (daily: Daily): string => written(daily, { dateStyle: 'long' });
