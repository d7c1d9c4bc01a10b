/** What lies over the board or the stats that should not, and any text under 12 px. */
export const layoutFaults = (app) =>
  app.js(`const boxes = (selector) => [...document.querySelectorAll(selector)]
      .map((it) => [it, it.getBoundingClientRect()]).filter(([, box]) => box.width && box.height);
    const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
      && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const kept = boxes('.stage, .stats');
    const covering = boxes('.foot *, .side').filter(([, box]) => kept.some(([, other]) => overlap(box, other)));
    const small = boxes('main *').filter(([it]) => {
      const size = parseFloat(getComputedStyle(it).fontSize);
      return size > 0 && size < 12 && [...it.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    });
    const outside = boxes('.foot *, .stats *, .tray *').filter(([, box]) => box.right > innerWidth + 1 || box.bottom > innerHeight + 1);
    return [...covering, ...small, ...outside].map(([it]) => it.outerHTML.slice(0, 100))`);
