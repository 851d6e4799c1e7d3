// The bar of tabs. Python draws the open one in the container under it.

import { make } from "./dom.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };
const bar = make("div", { className: "lp-tabs", role: "tablist", ariaLabel: "Views of the model" });
let summoned = 0;

/** @param {Component<{ titles: string[], open: string, summons: number }>} component */
export default function mount({ data: { titles, open, summons }, parentElement, setStateValue }) {
  if (bar.parentElement !== parentElement) parentElement.append(bar);
  if (!bar.children.length) bar.append(...titles.map((textContent) => make("button", { role: "tab", textContent })));
  const tabs = [...bar.querySelectorAll("button")];

  /** @param {string} title */
  function select(title) {
    for (const tab of tabs) {
      const isOpen = tab.textContent === title;
      Object.assign(tab, { ariaSelected: String(isOpen), tabIndex: isOpen ? 0 : -1 });
    }
  }

  tabs.forEach((tab, index) => {
    tab.onclick = () => {
      select(titles[index]);
      setStateValue("chosen", { title: titles[index], at: Date.now() });
    };
    tab.onkeydown = ({ key }) => {
      if (!(key in ARROWS)) return;
      const next = tabs[(index + ARROWS[key] + tabs.length) % tabs.length];
      next.focus();
      next.click();
    };
  });
  select(open);
  Object.assign(document.querySelector(".st-key-panel") ?? {}, { role: "tabpanel", ariaLabel: open });
  if (summons > summoned) bar.scrollIntoView();
  summoned = summons;
}
