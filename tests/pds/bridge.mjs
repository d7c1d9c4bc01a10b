// Jetstream and a relay in miniature: the real PDS's firehose, retold in Jetstream's JSON.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { decode, decodeAll } from '@atproto/lex-cbor';
import { lexToJson } from '@atproto/lex-json';
import { readCar } from '@atproto/repo';
import { WebSocket, WebSocketServer } from 'ws';
import { json, listen, LOOPBACK } from './loopback.mjs';

/** The Jetstream events that one firehose frame amounts to. */
async function retell(frame) {
  const [{ t: type }, body] = decodeAll(frame);
  const { did, seq, time } = body;
  if (type === '#identity') {
    return [{ did, kind: 'identity', identity: { did, handle: body.handle, seq, time } }];
  }
  if (type === '#account') {
    const account = { did, active: body.active, status: body.status, seq, time };
    return [{ did, kind: 'account', account }];
  }
  // Jetstream's /subscribe says nothing of a #sync.
  if (type !== '#commit') return [];
  const { blocks } = await readCar(body.blocks);
  return body.ops.map(({ action, path, cid }) => {
    const [collection, rkey] = path.split('/');
    const written = cid && { cid: String(cid), record: lexToJson(decode(blocks.get(cid))) };
    const commit = { rev: body.rev, operation: action, collection, rkey, ...written };
    return { did: body.repo, kind: 'commit', commit };
  });
}

export async function startBridge(pdsUrl, isCrawling) {
  const history = [];
  const subscribers = new Set();

  const takedowns = new Set();

  // As on the real relay, nobody is ever dropped from it. One repository a page, so that a reader
  // has to follow the cursor.
  function listing(query) {
    const [did] = history
      .filter((event) => event.commit?.collection === query.get('collection'))
      .map((event) => event.did)
      .filter((did) => did > (query.get('cursor') ?? ''))
      .sort();
    return [200, did ? { repos: [{ did }], cursor: did } : { repos: [] }];
  }

  function repoStatus(did) {
    const events = history.filter((event) => event.did === did);
    if (events.length === 0) return [404, { error: 'RepoNotFound', message: 'account not found' }];
    const { active, status } = takedowns.has(did)
      ? { active: false, status: 'takendown' }
      : (events.findLast((event) => event.account)?.account ?? { active: true });
    return [
      200,
      { did, active, status, rev: events.findLast((event) => event.commit)?.commit.rev },
    ];
  }

  const relay = createServer((request, response) => {
    const { pathname, searchParams: query } = new URL(request.url, 'http://relay');
    const method = pathname.replace('/xrpc/com.atproto.sync.', '');
    if (method === 'listReposByCollection') return json(response, ...listing(query));
    if (method === 'getRepoStatus') return json(response, ...repoStatus(query.get('did')));
    json(response, 404, {});
  });

  function emit(event) {
    event.time_us = Math.max(Date.now() * 1000, (history.at(-1)?.time_us ?? 0) + 1);
    history.push(event);
    subscribers.forEach((send) => send(event));
  }

  function takeDown(did) {
    takedowns.add(did);
    emit({ did, kind: 'account', account: { did, active: false, status: 'takendown' } });
  }

  new WebSocketServer({ server: relay, path: '/subscribe' }).on('connection', (socket, request) => {
    const query = new URL(request.url, 'http://jetstream').searchParams;
    const wanted = query.getAll('wantedCollections');
    const send = (event) => {
      if (!event.commit || wanted.includes(event.commit.collection)) {
        socket.send(JSON.stringify(event));
      }
    };
    const cursor = Number(query.get('cursor') ?? Infinity);
    history.filter((event) => event.time_us >= cursor).forEach(send);
    subscribers.add(send);
    socket.on('close', () => subscribers.delete(send)).on('error', () => socket.terminate());
  });

  const firehose = new WebSocket(
    `${pdsUrl.replace('http', 'ws')}/xrpc/com.atproto.sync.subscribeRepos?cursor=0`,
  );
  let inOrder = Promise.resolve();
  firehose.on('message', (frame) => {
    inOrder = inOrder.then(async () => {
      if (isCrawling()) (await retell(frame)).forEach(emit);
    });
  });
  await once(firehose, 'open');

  const host = `${LOOPBACK}:${await listen(relay)}`;
  return { jetstream: `ws://${host}/subscribe`, relay: `http://${host}`, takeDown };
}
