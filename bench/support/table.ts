import { appendFileSync } from 'node:fs';

function print(...cells) {
  const row = `| ${cells.join(' | ')} |\n`;
  process.stdout.write(row);
  if (process.env.TURNERY_BENCH_TABLE) appendFileSync(process.env.TURNERY_BENCH_TABLE, row);
}

const verdict = (value, target) => [`≤ ${target}`, value <= target ? 'met' : 'missed'];

export function ratioRow(what, [ours, theirs], unit, target) {
  const figures = [ours, theirs].map((value) => `${Number(value.toPrecision(3))} ${unit}`);
  print(what, ...figures, (ours / theirs).toFixed(2), ...verdict(ours / theirs, target));
}

export function countRow(what, count, target) {
  print(what, count, '', '', ...verdict(count, target));
}
