import { appendFileSync } from 'node:fs';

function print(...cells) {
  const row = `| ${cells.join(' | ')} |\n`;
  process.stdout.write(row);
  if (process.env.TURNERY_BENCH_TABLE) appendFileSync(process.env.TURNERY_BENCH_TABLE, row);
}

const result = (isMet) => (isMet ? 'met' : 'missed');

/** With `orUnder`, a figure below that meets the target whatever the ratio. */
export function ratioRow(what, [ours, theirs], unit, target, { orUnder = 0 } = {}) {
  const aim = `≤ ${target}` + (orUnder ? `, or under ${orUnder} ${unit}` : '');
  const figures = [ours, theirs].map((value) => `${Number(value.toPrecision(3))} ${unit}`);
  print(
    what,
    ...figures,
    (ours / theirs).toFixed(2),
    aim,
    result(ours / theirs <= target || ours < orUnder),
  );
}

export function countRow(what, count, target) {
  print(what, count, '', '', `≤ ${target}`, result(count <= target));
}
