// The official OAuth client, which holds the tokens and signs with them. It is loaded when needed.
/// <reference lib="esnext.disposable" />
import {
  BrowserOAuthClient,
  DidResolverCommon,
  OAuthCallbackError,
  asAtprotoDid,
  oauthClientMetadataSchema,
} from '@atproto/oauth-client-browser';
import type { FavourOutcome, OAuthSettings, OAuthStep } from '../../generated/community';
import { bodyOf, posting, type Requests } from './requests';

/** The client hands this back with the failure of any sign-in that it knows. */
const KNOWN = 'known';

async function perform(client: BrowserOAuthClient, step: OAuthStep): Promise<string> {
  switch (step.type) {
    case 'authorize':
      return (await client.authorize(step.login, { state: KNOWN })).href;
    case 'redeem': {
      const { session } = await client.callback(new URLSearchParams(step.query));
      const { sub, scope, aud } = await session.getTokenInfo(false);
      return JSON.stringify({ did: sub, scope, pds: aud });
    }
    case 'call': {
      const session = await client.restore(step.did, false);
      return bodyOf(await session.fetchHandler(`/xrpc/${step.procedure}`, posting(step.input)));
    }
    case 'revoke':
      return client.revoke(step.did).then(() => '');
  }
}

export async function take(
  { metadata, plc, allowHttp }: OAuthSettings,
  step: OAuthStep,
  { fetch }: Requests,
): Promise<FavourOutcome> {
  const documents = new DidResolverCommon({ fetch, plcDirectoryUrl: plc, allowHttp });
  // Rust has dealt with handles. This one only fills in the server's form.
  const handle = (step.type === 'authorize' && step.handle) || 'handle.invalid';
  let isDropped = false;
  const client = new BrowserOAuthClient({
    clientMetadata: oauthClientMetadataSchema.parse(JSON.parse(metadata)),
    // The fragment is the app's own.
    responseMode: 'query',
    allowHttp,
    fetch,
    identityResolver: {
      async resolve(text) {
        const did = asAtprotoDid(text);
        return { did, handle, didDoc: await documents.resolve(did) };
      },
    },
    onDelete: () => void (isDropped = step.type === 'call'),
  });
  try {
    return { type: 'done', value: await perform(client, step) };
  } catch (thrown) {
    if (isDropped || (thrown instanceof OAuthCallbackError && thrown.state !== KNOWN)) {
      return { type: 'gone' };
    }
    throw thrown;
  } finally {
    await client[Symbol.asyncDispose]();
  }
}
