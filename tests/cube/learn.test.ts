import { expect, test } from 'vitest';
import { Room } from './room';

const NAMES = { U: 'white', R: 'red', F: 'green', D: 'yellow', L: 'orange', B: 'blue' };

/** Paints a state in, side by side as the dialog asks. */
async function paint(app, state) {
  for (const face of 'FRBLUD') {
    await app.find(`Paint ${NAMES[face]}`);
    await app.wait(`document.querySelector('[aria-label="The ${NAMES[face]} side"]')`);
    const colours = [...state.substr('URFDLB'.indexOf(face) * 9, 9)].map((letter) => NAMES[letter]);
    await app.js(
      `arguments[0].forEach((colour, i) => {
        document.querySelector('[aria-label="Paint ' + colour + '"]').click();
        document.querySelectorAll('.face button')[i].click();
      })`,
      colours,
    );
    if (face !== 'D') await app.press('Next side');
  }
  await app.press('Done');
}

test('a beginner paints in a cube, mends a mistake and is taught to solve it', async () => {
  const room = await Room.open();
  const { app } = room;
  const state = room.apply("D2 F' L2 U2 F L2 B L2 D2 U2 F' U2 R F2 D2 B' U' R D' L R2");
  await app.press('Learn');
  await app.press('Enter my cube');
  // The red side's top left sticker is painted as the opposite colour.
  const opposite = 'DLBURF'['URFDLB'.indexOf(state[9])];
  await paint(app, state.slice(0, 9) + opposite + state.slice(10));
  await app.see('Each colour needs 9 stickers', 'dialog');
  await app.screenshot('cube-fault');
  await app.press(`Paint ${NAMES[state[9]]}`);
  await app.press(`Top left: ${NAMES[opposite]}, check this`);
  await app.press('Done');

  await app.see('The daisy');
  expect(await room.state()).toBe(state);
  await app.see('Turn the whole cube upside down', '.below');
  await app.wait(`document.activeElement.innerText.trim() === 'Next'`);
  await app.press('Next');
  await app.press('Back');
  await expect.poll(room.state).toBe(state);
  await expect.poll(async () => (await room.seen()).slice(18)).toBe('....F....');

  await app.press('B');
  await app.see('here is a new plan');
  const stages = await app.js(`return (async () => {
    const stages = new Set();
    for (let heading; (heading = document.querySelector('[aria-label=Stage] h2')); ) {
      stages.add(heading.innerText);
      document.querySelector('.steps .primary').click();
      await new Promise((wake) => setTimeout(wake, 15));
    }
    return [...stages];
  })()`);
  expect(stages).toEqual(expect.arrayContaining(['The white cross', 'The middle layer']));
  await app.see('You solved it!');
  await room.shows(await room.state());
  await app.see('Solved', '.standing');
});

test('colours and keys follow the settings', async () => {
  const room = await Room.open({ preferences: { keys: { cube: { R: ['Digit3'] } } } });
  const { app } = room;
  await app.keys('i', '3');
  await app.press('Settings');
  await app.fill('Front colour', 'blue');
  await app.press('Cube');
  await room.shows(room.apply('R').replace(/[FB]/g, (face) => (face === 'F' ? 'B' : 'F')));
  await app.press('Learn');
  await app.press('Enter my cube');
  await app.see('Hold the blue centre towards you');
});
