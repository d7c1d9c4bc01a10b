// Stand-ins for DNS and for the https hosts that handles and client ids point to.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import dnsPacket from 'dns-packet';
import { interfere } from './faults.mjs';
import { json, listen, LOOPBACK } from './loopback.mjs';

const NXDOMAIN = 3;

/** Handles under this domain are in DNS and have no web server. Other handles are the reverse. */
export const DNS_DOMAIN = '.dns.test';

/** A host that, like most of Bluesky's, names another as its authorization server. */
export const HOSTING = 'hosting.example';

export async function startDns(didOf, note) {
  const socket = createSocket('udp4');
  socket.on('message', async (message, sender) => {
    const { id, questions } = dnsPacket.decode(message);
    const { name } = questions[0];
    note(`dns ${name}`);
    const did = name.endsWith(DNS_DOMAIN) && (await didOf(name.replace('_atproto.', '')));
    const answers = did ? [{ type: 'TXT', name, data: `did=${did}` }] : [];
    const flags = dnsPacket.RECURSION_AVAILABLE | (did ? 0 : NXDOMAIN);
    const reply = dnsPacket.encode({ type: 'response', id, flags, questions, answers });
    socket.send(reply, sender.port, sender.address);
  });
  await once(socket.bind(0, LOOPBACK), 'listening');
  return `${LOOPBACK}:${socket.address().port}`;
}

/** One server for every https host: the site goes to turnery-server, handles to the PDS. */
export async function startWeb({ site, serverPort, pdsUrl }, note) {
  const web = createServer((request, response) => {
    const { method, url: path, headers } = request;
    note(`web ${headers.host}${path}`);
    if (interfere(path, response)) return;
    if (headers.host === HOSTING && path === '/.well-known/oauth-protected-resource') {
      return json(response, 200, {
        resource: `https://${HOSTING}`,
        authorization_servers: [pdsUrl],
        scopes_supported: [],
      });
    }
    const isSite = headers.host === new URL(site).host;
    const isHandle = path === '/.well-known/atproto-did' && !headers.host.endsWith(DNS_DOMAIN);
    if (!isSite && !isHandle) return json(response, 404, {});
    const port = isSite ? serverPort : new URL(pdsUrl).port;
    const onward = forward({ host: LOOPBACK, port, method, path, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });
  return `http://${LOOPBACK}:${await listen(web)}`;
}
