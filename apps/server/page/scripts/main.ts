import { auditPane } from "./audit/pane.js";
import { claimPane } from "./claim/pane.js";
import { find } from "./dom.js";
import { startPane } from "./pane/live-pane.js";
import { startTabs } from "./tabs.js";
import { windowPane } from "./window/pane.js";
import { zoneNames } from "./zones.js";

find("datalist#zones").append(...zoneNames().map((zone) => new Option(zone)));
const panes = [claimPane(), windowPane(), auditPane()].map((pane) => ({ root: pane.root, wake: startPane(pane) }));
startTabs((shown) => panes.find(({ root }) => root === shown)?.wake());
