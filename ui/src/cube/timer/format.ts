import type { CubePenalty, CubeTime } from '../../bridge/generated/cube';
import { formatDuration } from '../../shell/format';

/** `9.05`, `1:02.50`, `DNF`, or a dash for none. It cuts, and never rounds up. */
export function formatTime(time: CubeTime | null | undefined, decimals = 2): string {
  if (typeof time !== 'number') return time ?? '–';
  const whole = time < 60_000 ? String(Math.floor(time / 1000)) : formatDuration(time);
  const fraction = String(Math.floor(time % 1000))
    .padStart(3, '0')
    .slice(0, decimals);
  return fraction ? `${whole}.${fraction}` : whole;
}

/** With a `+` if it includes two seconds' penalty. */
export const formatResult = ({ time, penalty }: { time: CubeTime; penalty: CubePenalty }): string =>
  formatTime(time) + (penalty === 'plusTwo' ? '+' : '');
