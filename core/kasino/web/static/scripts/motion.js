// Time and movement, at the pace that the player chose.

import { prefer, preference } from "./storage.js";

const PACES = { slow: 1.8, normal: 1, fast: 0.5, instant: 0 };
const FLIGHT_MS = 320;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const pace = () => preference("pace") ?? "normal";
export const setPace = (name) => prefer("pace", name);

// Nobody watches a hidden tab, and its timers are slowed.
const scaled = (milliseconds) => (document.hidden ? 0 : milliseconds * PACES[pace()]);
const flightTime = () => (reducedMotion.matches ? 0 : scaled(FLIGHT_MS));

async function wait(milliseconds) {
  if (milliseconds) await new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Time to look. It stays when motion is reduced. */
export const pause = (milliseconds) => wait(scaled(milliseconds));

/** Wait for flights that have just begun. */
export const landing = () => wait(flightTime());

/** Fly an element to where it now is, from the rectangle where it was. */
export function flyFrom(element, origin) {
  const duration = flightTime();
  if (!duration) return;
  const from = offset(element.getBoundingClientRect(), origin);
  element.animate([from, { transform: "none" }], { duration, easing: "ease-out" });
}

/** Fly elements to a rectangle, and leave them there or, with `vanish`, nowhere. */
export function flyTo(elements, target, { vanish = false } = {}) {
  const duration = flightTime();
  if (!duration) return;
  for (const element of elements) {
    const to = { ...offset(restingPlace(element), target), opacity: vanish ? 0 : 1 };
    element.animate([to], { duration, easing: "ease-in-out", fill: "forwards" });
  }
}

/** Where an element lies in the layout, whatever flight it is on. */
function restingPlace(element) {
  const parent = element.offsetParent;
  const { x, y } = parent.getBoundingClientRect();
  const [left, top] = [x - parent.scrollLeft, y - parent.scrollTop];
  const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
  return new DOMRect(left + offsetLeft, top + offsetTop, offsetWidth, offsetHeight);
}

function offset(from, to) {
  const x = to.x + to.width / 2 - (from.x + from.width / 2);
  const y = to.y + to.height / 2 - (from.y + from.height / 2);
  return { transform: `translate(${x}px, ${y}px) scale(${to.height / from.height})` };
}
