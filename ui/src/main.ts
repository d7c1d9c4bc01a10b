import '@fontsource-variable/figtree';
import { mount } from 'svelte';
import { startup } from './bridge/shell';
import App from './shell/App.svelte';
import { device } from './shell/device.svelte';
import { navigation } from './shell/navigation.svelte';
import { preferences } from './shell/preferences.svelte';
import './shell/styles/base.css';
import './shell/styles/controls.css';
import './shell/styles/tokens.css';
import { toasts } from './shell/toasts.svelte';

void startup().then((given) => {
  preferences.load(given.preferences);
  device.hasGpu = given.hasGpu;
  navigation.restore(given.preferences.page);
  if (given.fault) toasts.problem(given.fault);
  mount(App, { target: document.getElementById('app') ?? document.body });
});
