// Scripts that stand in for what WebDriver cannot send: a touch, and an input with its own time.

const SEND = `const send = (target, event) => {
  Object.defineProperty(event, 'timeStamp', { value: time });
  return target?.dispatchEvent(event);
};
const how = { bubbles: true, cancelable: true };`;

/** What a browser sends for a tap. Its click goes to what is under the finger as it lifts. */
export const TAP = `const [time, [clientX, clientY]] = arguments; ${SEND}
  const under = () => document.elementFromPoint(clientX, clientY);
  const at = { ...how, clientX, clientY, pointerId: 7, pointerType: 'touch', isPrimary: true };
  const first = under();
  return (async () => {
    for (const type of ['pointerdown', 'pointerup']) {
      send(first.isConnected ? first : under(), new PointerEvent(type, at));
      await new Promise((wake) => setTimeout(wake));
    }
    send(under(), new MouseEvent('click', { ...at, detail: 1 }));
  })()`;

/** A key on whatever has the focus, which clicks it if it is a button and lets that be. */
export const KEY = `const [time, code, steps] = arguments; ${SEND}
  const key = code === 'Space' ? ' ' : code;
  for (const step of steps) {
    const [target, type] = [document.activeElement, step === 'up' ? 'keyup' : 'keydown'];
    const isHeard = send(target, new KeyboardEvent(type, { ...how, code, key, repeat: step === 'repeat' }));
    if (isHeard && step !== 'up' && code !== 'Escape' && target.matches('button')) target.click();
  }`;

export const TOUCH = `return (async () => {
  const stage = document.querySelector('[role=application]');
  for (const step of arguments[0]) {
    if (typeof step === 'number') { await new Promise((wake) => setTimeout(wake, step)); continue; }
    const [type, pointerId, clientX, clientY] = step;
    stage.dispatchEvent(new PointerEvent('pointer' + type,
      { pointerId, clientX, clientY, pointerType: 'touch', bubbles: true }));
  }
})()`;
