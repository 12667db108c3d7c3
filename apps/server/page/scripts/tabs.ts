import { find } from "./dom.js";

const tabs = [...find(".tabs").querySelectorAll("button")];

/** The index of the tab that each key moves to. */
const MOVES: Record<string, (index: number) => number> = {
  ArrowLeft: (index) => index - 1,
  ArrowRight: (index) => (index + 1) % tabs.length,
  Home: () => 0,
  End: () => -1,
};

const hashOf = (tab: Element) => `#${tab.getAttribute("aria-controls")}`;

function showPaneInAddress(): HTMLElement {
  const shown = tabs.find((tab) => hashOf(tab) === location.hash) ?? (tabs[0] as HTMLElement);
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === shown);
    tab.tabIndex = tab === shown ? 0 : -1;
    find(hashOf(tab)).hidden = tab !== shown;
  }
  return find(hashOf(shown));
}

/** Shows one pane at a time, keeps its name in the address, and calls back with each that is shown. */
export function startTabs(onShown: (pane: HTMLElement) => void): void {
  const show = () => onShown(showPaneInAddress());
  function select(tab: HTMLElement): void {
    history.replaceState(null, "", hashOf(tab));
    show();
    tab.focus();
  }
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", (event) => {
      const move = MOVES[event.key];
      if (!move || event.altKey || event.metaKey) return;
      event.preventDefault();
      select(tabs.at(move(index)) ?? tab);
    });
  }
  addEventListener("hashchange", show);
  show();
}
