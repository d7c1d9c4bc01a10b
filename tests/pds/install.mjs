// Installs the local network's packages in the user's cache, once, and links them in here.
// Afterwards node_modules/.bin/node is a Node that can run the PDS.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';

const here = import.meta.dirname;
const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'turnery');
const run = (program, args, options) =>
  execFileSync(program, args, { stdio: 'inherit', ...options });

/** The PDS needs Node 22. Its last release for Node 20 refuses records over 150 kB. */
function recentNode() {
  if (parseInt(process.versions.node) >= 22) return process.execPath;
  const node = join(cache, 'node', 'bin', 'node');
  if (fs.existsSync(node)) return node;
  try {
    run('micromamba', [
      'create',
      '-qy',
      '-p',
      join(cache, 'node'),
      '-c',
      'conda-forge',
      'nodejs=24',
    ]);
  } catch (cause) {
    throw new Error('The local PDS needs Node 22 or later, or micromamba to fetch it.', { cause });
  }
  return node;
}

const node = recentNode();
const stamp = createHash('sha256')
  .update(fs.readFileSync(join(here, 'package-lock.json')))
  .update(execFileSync(node, ['--version']));
const folder = join(cache, `pds-${stamp.digest('hex').slice(0, 12)}`);
const linkedNode = join(folder, 'node_modules', '.bin', 'node');

if (!fs.existsSync(linkedNode)) {
  fs.mkdirSync(folder, { recursive: true });
  for (const file of ['package.json', 'package-lock.json']) {
    fs.copyFileSync(join(here, file), join(folder, file));
  }
  const env = {
    ...process.env,
    PATH: dirname(node) + delimiter + process.env.PATH,
    // Build SQLite from source against this Node's own headers, and quickly.
    npm_config_nodedir: dirname(dirname(node)),
    npm_config_build_from_source: 'true',
    CFLAGS: '-O0',
  };
  run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder, env });
  run('npm', ['rebuild', 'better-sqlite3'], { cwd: folder, env });
  fs.symlinkSync(node, linkedNode);
}
fs.rmSync(join(here, 'node_modules'), { force: true });
fs.symlinkSync(join(folder, 'node_modules'), join(here, 'node_modules'));
