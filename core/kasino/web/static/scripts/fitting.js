// The largest cards at which the whole table is in sight.

const WIDTHS = { least: 30, most: 112 };
const ASPECT = 7 / 5;
const GAP = 0.12;

/** `widths` holds each piece's width in cards. A table too full for the least size scrolls. */
export function fitCards(area, widths) {
  const style = getComputedStyle(area);
  const across = area.clientWidth - 2 * Number.parseFloat(style.paddingLeft);
  const down = area.clientHeight - 2 * Number.parseFloat(style.paddingTop);
  const fits = (size) => (rows(widths, across / size) * (ASPECT + GAP) - GAP) * size <= down;
  let size = Math.min(WIDTHS.most, Math.floor(across / (4 + 3 * GAP)));
  while (size > WIDTHS.least && !fits(size)) size -= 1;
  area.style.setProperty("--card", `${size}px`);
  area.style.gap = `${Math.floor(size * GAP)}px`;
  area.classList.toggle("overfull", !fits(size));
}

function rows(widths, room) {
  let count = 1;
  let used = 0;
  for (const width of widths) {
    if (used + width > room) {
      count += 1;
      used = 0;
    }
    used += width + GAP;
  }
  return count;
}
