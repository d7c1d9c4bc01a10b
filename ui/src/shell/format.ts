// Made on first use: they load the locales and the time zones, which would slow the launch.
let numbers: Intl.NumberFormat | undefined;
let moments: Intl.DateTimeFormat | undefined;

export function formatNumber(value: number): string {
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  numbers ??= new Intl.NumberFormat(undefined, { numberingSystem: 'latn' });
  return numbers.format(value);
}

export function formatMoment(unixMs: number): string {
  moments ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return moments.format(unixMs);
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** `1 face`, `2 faces`. */
export const counted = (count: number, noun: string): string =>
  `${formatNumber(count)} ${noun}${count === 1 ? '' : 's'}`;

/** `4:05`, or `1:04:05`. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number): string => String(part).padStart(2, '0');
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** A player's text inside a sentence of ours, kept from changing that sentence's direction. */
export const quoted = (text: string): string => `“\u2068${text}\u2069”`;
