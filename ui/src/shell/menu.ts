import type { Icon } from './icon';

/** Something that can be done, as a button or as an item in a menu. */
export interface Action {
  label: string;
  icon: Icon;
  run(): void;
  disabled?: boolean;
  /** It leads to the page that is open. */
  isCurrent?: boolean;
}

export interface MenuProps {
  label: string;
  icon?: Icon;
  /** Shown beside the icon. It must be part of the label. */
  caption?: string;
  actions: readonly Action[];
}
