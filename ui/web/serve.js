// `node serve.js FOLDER [PORT]` serves a built site on 127.0.0.1, and prints its address.
import { preview } from 'vite';

// A library belongs to its address, so the same port is tried first each time.
const USUAL_PORT = 8876;

const [outDir, port] = process.argv.slice(2);
const server = await preview({
  configFile: false,
  appType: 'mpa',
  logLevel: 'warn',
  build: { outDir },
  preview: { host: '127.0.0.1', port: Number(port ?? USUAL_PORT), strictPort: port !== undefined },
}).catch((error) => {
  console.error(error.message);
  process.exit(1);
});
console.log(server.resolvedUrls.local[0]);
