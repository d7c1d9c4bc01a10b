// Requests with a limit on their time and size, and a note of each that fails.
import type { Asked, RequestFailure, RequestFailureCause } from '../../generated/community';

const TIME_LIMIT_MS = 60_000;

async function purposeOf(request: Request): Promise<Asked> {
  if (!request.headers.get('content-type')?.includes('x-www-form-urlencoded')) return 'other';
  const form = new URLSearchParams(await request.clone().text());
  return form.get('grant_type') === 'refresh_token' ? 'refresh' : 'form';
}

/** Null if there is more than `limit`. */
async function textOf(response: Response, limit: number): Promise<string | null> {
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read; (read = await reader?.read())?.value;) {
    size += read.value.length;
    if (size > limit) return null;
    chunks.push(read.value);
  }
  return new Blob(chunks).text();
}

export class Requests {
  readonly failures: RequestFailure[] = [];

  constructor(private readonly limit: number) {}

  /** It never throws a `TypeError`, which the OAuth client would take for a broken grant. */
  readonly fetch: typeof fetch = async (input, init) => {
    const request = new Request(input, init);
    const asked = await purposeOf(request);
    const note = (cause: RequestFailureCause): void =>
      void this.failures.push({ url: request.url, asked, cause });
    const end = new AbortController();
    const timer = setTimeout(() => end.abort(), TIME_LIMIT_MS);
    try {
      const response = await fetch(request, { signal: end.signal, credentials: 'omit' });
      const body = await textOf(response.clone(), this.limit);
      if (body !== null) {
        const { ok, status, headers } = response;
        if (!ok) note({ type: 'refused', status, headers: Object.fromEntries(headers), body });
        return response;
      }
      note({ type: 'tooLarge' });
      end.abort();
    } catch {
      note({ type: 'unanswered' });
    } finally {
      clearTimeout(timer);
    }
    throw new Error(`${request.url} gave no usable answer`);
  };
}

export async function bodyOf(response: Response): Promise<string> {
  if (!response.ok) throw new Error(`it answered ${response.status}.`);
  return response.text();
}

export const posting = (json: string): RequestInit => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: json,
});
