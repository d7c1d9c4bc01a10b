import { App } from '../support/app';

export const GOODREADS = new URL('../../crates/bookcase/tests/lists/goodreads.csv', import.meta.url)
  .pathname;
export const PANE = `document.querySelector('.tab-panel:not([hidden])')`;

export async function openBookcase({ preferences = {}, ...options } = {}) {
  const app = await App.open({
    preferences: { page: 'bookcase', bookcaseUnits: 'imperial', ...preferences },
    ...options,
  });
  await app.wait(`document.querySelector('.labels .number')`);
  return app;
}

export const code = async (app) =>
  app.js('return arguments[0].value', await app.find('Design code'));

export const shelves = async (app) => (await code(app)).split('-')[2];

export const fineTune = (app) => app.text('[aria-label=Fine-tune] [aria-live]');

/** A point on a shelf that points Front, found from the number beside it. */
export const onShelf = (app, number) =>
  app.js(
    `const label = document.querySelectorAll('.labels .number')[arguments[0] - 1].getBoundingClientRect();
    const stage = document.querySelector('[role=application]').getBoundingClientRect();
    return [(label.right + 2 * (stage.left + stage.width / 2)) / 3, label.top + label.height / 2];`,
    number,
  );

export async function importList(app, path) {
  await app.press('My books');
  await app.press('Import a list');
  await app.chooseFile('Open', path);
}

export const tickStep = (app, number) =>
  app.js(`document.querySelectorAll('ol input')[${number - 1}].click()`);
