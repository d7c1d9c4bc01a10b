import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { request as forward } from 'node:http';
import { createServer } from 'node:https';
import { onTestFinished } from 'vitest';

const CERTIFY = 'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test';

/** Puts TLS before the network's stand-in for the web. Gives the flags that send Chromium there. */
export async function startFront({ at }) {
  const pem = execFileSync('openssl', [...CERTIFY.split(' '), '-keyout', '-'], { stdio: 'pipe' });
  const front = createServer({ key: pem, cert: pem }, (request, response) => {
    const { method, url, headers } = request;
    const onward = forward(at.web + url, { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  await once(front.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => front.close().closeAllConnections());
  const everyName = `MAP * 127.0.0.1:${front.address().port}, EXCLUDE localhost, EXCLUDE 127.0.0.1`;
  return ['--ignore-certificate-errors', `--host-resolver-rules=${everyName}`];
}
