/** An attachment that scrolls to its element as that appears. */
export const reveal = (element: Element): void => element.scrollIntoView({ block: 'nearest' });
