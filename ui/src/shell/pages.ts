import Box from '@lucide/svelte/icons/box';
import LibraryBig from '@lucide/svelte/icons/library-big';
import Rows from '@lucide/svelte/icons/rows-4';
import Shapes from '@lucide/svelte/icons/shapes';
import Settings from '@lucide/svelte/icons/settings';
import Triangle from '@lucide/svelte/icons/triangle';
import Trophy from '@lucide/svelte/icons/trophy';
import type { Component } from 'svelte';
import type { Icon } from './icon';

export interface Page {
  title: string;
  icon: Icon;
  /** Where the header lists it. A page with no group is reached from other pages only. */
  group?: 'rooms' | 'more';
  /** The listed page that the header marks while this one is open. */
  partOf?: 'cohesion';
  /** It asks a server, so the app never opens on it unasked. */
  isOnline?: boolean;
  /** Each page loads when it is first entered. */
  load(): Promise<{ default: Component }>;
}

const pages = {
  cohesion: {
    title: 'Cohesion',
    icon: Triangle,
    group: 'rooms',
    load: () => import('../cohesion/CohesionPage.svelte'),
  },
  tutorial: {
    title: 'Learn to play',
    partOf: 'cohesion',
    icon: Triangle,
    load: () => import('../cohesion/tutorial/TutorialPage.svelte'),
  },
  puzzle: {
    title: 'Puzzle',
    partOf: 'cohesion',
    icon: Triangle,
    load: () => import('../cohesion/puzzles/PuzzlePage.svelte'),
  },
  challenge: {
    title: 'Challenge',
    partOf: 'cohesion',
    icon: Triangle,
    load: () => import('../cohesion/race/ChallengePage.svelte'),
  },
  viewer: {
    title: 'Replay',
    partOf: 'cohesion',
    icon: Triangle,
    load: () => import('../cohesion/viewer/ViewerPage.svelte'),
  },
  progress: {
    title: 'Your progress',
    partOf: 'cohesion',
    icon: Triangle,
    load: () => import('../cohesion/progress/ProgressPage.svelte'),
  },
  cube: {
    title: 'Cube',
    icon: Box,
    group: 'rooms',
    load: () => import('../cube/CubePage.svelte'),
  },
  bookcase: {
    title: 'Bookcase',
    icon: Rows,
    group: 'rooms',
    load: () => import('../bookcase/BookcasePage.svelte'),
  },
  library: {
    title: 'Library',
    icon: LibraryBig,
    group: 'more',
    load: () => import('../library/LibraryPage.svelte'),
  },
  leaderboards: {
    title: 'Leaderboards',
    icon: Trophy,
    group: 'more',
    isOnline: true,
    load: () => import('../community/LeaderboardsPage.svelte'),
  },
  scenarios: {
    title: 'Scenarios',
    icon: Shapes,
    group: 'more',
    isOnline: true,
    load: () => import('../community/ScenariosPage.svelte'),
  },
  player: { title: 'Player', icon: Trophy, load: () => import('../community/PlayerPage.svelte') },
  run: { title: 'Run', icon: Trophy, load: () => import('../community/RunPage.svelte') },
  settings: {
    title: 'Settings',
    icon: Settings,
    group: 'more',
    load: () => import('./settings/SettingsPage.svelte'),
  },
} satisfies Record<string, Page>;

export type PageId = keyof typeof pages;

export const PAGES: Record<PageId, Page> = pages;

export const pagesIn = (group: Page['group']): PageId[] =>
  (Object.keys(PAGES) as PageId[]).filter((id) => PAGES[id].group === group);
