import { overlays } from './overlays.svelte';
import { preferences } from './preferences.svelte';

export interface Binding {
  label: string;
  /** `KeyboardEvent.code`s, each perhaps after `Ctrl+` (or Command) and `Shift+`. */
  keys: readonly string[];
}

const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Minus: '−',
  Equal: '=',
};

/** A key as it is written on a keyboard. */
export const keyName = (key: string): string =>
  key.replace(/\w+$/, (code) => KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, ''));

/** Whether a key press belongs to a field, a dialog or a menu rather than to the room. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const fields = 'textarea, select, input:not([type=checkbox]), [contenteditable]';
  const isTyping = event.target instanceof Element && event.target.closest(fields) !== null;
  const isSlider = event.target instanceof HTMLInputElement && event.target.type === 'range';
  // A slider needs the arrows and their like, but has no use for characters.
  const isSpare = isSlider && /^\S$/.test(event.key);
  return (isTyping && !isSpare) || event.defaultPrevented || overlays.isOpen;
}

/** A room's keys: its defaults, under whatever the player has rebound. */
export class Keymap<Action extends string> {
  /**
   * @param letters `position` for keys chosen by where they are; `meaning` for initials, such as
   * R for rotate, which follow the layout.
   */
  constructor(
    readonly room: string,
    readonly bindings: Record<Action, Binding>,
    private readonly letters: 'position' | 'meaning',
  ) {}

  get actions(): Action[] {
    return Object.keys(this.bindings) as Action[];
  }

  keysFor(action: Action): readonly string[] {
    return preferences.current.keys[this.room]?.[action] ?? this.bindings[action].keys;
  }

  keyOf(event: KeyboardEvent): string {
    const isInitial = this.letters === 'meaning' && /^[a-z]$/i.test(event.key);
    const code = isInitial ? `Key${event.key.toUpperCase()}` : event.code;
    const held = [(event.ctrlKey || event.metaKey) && 'Ctrl+', event.shiftKey && 'Shift+'];
    return held.filter(Boolean).join('') + code;
  }

  actionFor(event: KeyboardEvent): Action | undefined {
    if (event.altKey || isSpokenFor(event)) return undefined;
    const key = this.keyOf(event);
    return this.actions.find((action) => this.keysFor(action).includes(key));
  }

  /**
   * What making `key` the one key for an action would leave the action that has it now. One that
   * would have no key left takes those that `action` gives up.
   */
  clash(action: Action, key: string): { other: Action; keys: readonly string[] } | null {
    const other = this.actions.find((it) => it !== action && this.keysFor(it).includes(key));
    if (!other) return null;
    const remaining = (of: Action): string[] => this.keysFor(of).filter((held) => held !== key);
    return { other, keys: remaining(other).length > 0 ? remaining(other) : remaining(action) };
  }

  /** Makes `key` the one key for an action, and settles any clash. */
  rebind(action: Action, key: string): void {
    const changed = { ...preferences.current.keys[this.room], [action]: [key] };
    const clash = this.clash(action, key);
    this.store(clash ? { ...changed, [clash.other]: [...clash.keys] } : changed);
  }

  /** Returns the way to undo it. */
  reset(): () => void {
    const before = { ...preferences.current.keys[this.room] };
    this.store({});
    return () => this.store(before);
  }

  private store(changed: Record<string, string[]>): void {
    preferences.update({ keys: { ...preferences.current.keys, [this.room]: changed } });
  }
}
