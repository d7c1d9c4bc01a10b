import { shareLink } from '../bridge/generated/community';
import { toasts } from '../shell/toasts.svelte';

/** Copies the best address there is for `turnery://{link}`. Call it straight from a press. */
export function copyLink(link: string): void {
  const text = shareLink(link).then((address) => new Blob([address], { type: 'text/plain' }));
  // WebKit lets only the press itself write, so the clipboard is the one that waits.
  const written = navigator.clipboard.write([new ClipboardItem({ 'text/plain': text })]);
  Promise.all([text, written]).then(() => toasts.say('Copied a link.'), toasts.problem);
}
