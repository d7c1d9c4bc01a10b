import { shareLink } from '../bridge/generated/community';
import { toasts } from '../shell/toasts.svelte';

/**
 * Copies the best address there is for `turnery://{link}`, after any words.
 * Call it straight from a press.
 */
export function copyLink(link: string | Promise<string>, words?: string): void {
  const text = Promise.resolve(link)
    .then(shareLink)
    .then((address) => new Blob([words ? `${words} ${address}` : address], { type: 'text/plain' }));
  // WebKit lets only the press itself write, so the clipboard is the one that waits.
  const written = navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  const done = words ? 'Copied your result.' : 'Copied a link.';
  Promise.all([text, written]).then(() => toasts.say(done), toasts.problem);
}
