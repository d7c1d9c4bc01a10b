import type { Notice } from './generated/shell';

type Value<Type> = Extract<Notice, { type: Type }>['value'];

const notices = new EventTarget();

export const spreadNotice = ({ type, value }: Notice): void =>
  void notices.dispatchEvent(new CustomEvent(type, { detail: value }));

/** Hears one sort of notice from now on. Returns the way to stop. */
export function onNotice<Type extends Notice['type']>(
  type: Type,
  handle: (value: Value<Type>) => void,
): () => void {
  const listener = (event: Event): void => handle((event as CustomEvent<Value<Type>>).detail);
  notices.addEventListener(type, listener);
  return () => notices.removeEventListener(type, listener);
}
