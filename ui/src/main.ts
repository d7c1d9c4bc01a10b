import '@fontsource-variable/figtree';
import { mount } from 'svelte';
import { catchUp } from './bridge/generated/shell';
import { spreadNotice } from './bridge/notices';
import { asProblem } from './bridge/problem';
import { connect } from './bridge/tauri';
import App from './shell/App.svelte';
import { device } from './shell/device.svelte';
import { navigation } from './shell/navigation.svelte';
import { PAGES } from './shell/pages';
import { preferences } from './shell/preferences.svelte';
import { guardKeys } from './shell/presses/keys';
import { guardPointer } from './shell/presses/pointer';
import './shell/styles/base.css';
import './shell/styles/controls.css';
import './shell/styles/tokens.css';
import { toasts } from './shell/toasts.svelte';

/** A room that cannot draw still has something to say. */
const LONGEST_BLANK_MS = 1000;

async function start(target: HTMLElement): Promise<void> {
  // Every room needs the stage, and without the typeface the first layout would be done twice.
  const staging = import('./stage/stage');
  const typeface = document.fonts.load('1em "Figtree Variable"');
  const given = await connect(spreadNotice).catch(async (refusal: unknown) => {
    const { default: AlreadyOpen } = await import('./library/AlreadyOpen.svelte');
    mount(AlreadyOpen, { target, props: { message: asProblem(refusal).message } });
  });
  if (!given) return;
  preferences.load(given.preferences);
  [device.hasGpu, device.version] = [given.hasGpu, given.version];
  navigation.restore(given.preferences.page);
  if (given.fault) toasts.problem(given.fault);
  const page = PAGES[navigation.page];
  await Promise.allSettled([typeface, page.load()]);
  // Before any other listener, so that an echo reaches none.
  guardPointer();
  guardKeys();
  mount(App, { target });
  void catchUp();
  if (page.group !== 'rooms') return;
  // Painting a room part by part would delay its last part, so it appears whole.
  target.style.opacity = '0';
  const { stage, firstFrame } = await staging;
  // The WebGL context is made while the room waits for its state from Rust.
  setTimeout(stage);
  await Promise.race([firstFrame, new Promise((resolve) => setTimeout(resolve, LONGEST_BLANK_MS))]);
  target.style.opacity = '';
}

void start(document.getElementById('app') ?? document.body);
