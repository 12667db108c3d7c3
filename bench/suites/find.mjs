import { findTimes } from "@time/range/english";
import { en } from "chrono-node";
import { race } from "../harness/race.mjs";
import { atLeast, byContender } from "../harness/report.mjs";
import { everydaySentences, freshSentences } from "../inputs/sentences.mjs";

const context = { now: "2026-10-07T14:30:00Z", zone: "UTC" };
const reference = { instant: new Date(context.now), timezone: 0 };

function timesOn(inputs) {
  return race(
    { inputs, expected: inputs.map(({ date }) => date) },
    {
      "@time": {
        run: ({ text }) => findTimes(text, context),
        read: ([mention]) => (mention?.readings[0].at ?? mention?.readings[0].from)?.slice(0, 10),
      },
      "chrono-node": {
        run: ({ text }) => en.casual.parse(text, reference),
        read: ([result]) => result?.start.date().toISOString().slice(0, 10),
      },
    },
  );
}

export async function measure() {
  const everyday = await timesOn(everydaySentences());
  const fresh = await timesOn(freshSentences());
  const ratio = everyday["chrono-node"] / everyday["@time"];
  return {
    targets: [atLeast("`findTimes` on everyday sentences: speed against chrono-node", ratio, 3, "×")],
    tables: [
      byContender("Finding times in sentences", {
        "Everyday phrases (ns)": everyday,
        "A long phrase, not seen before (ns)": fresh,
      }),
    ],
  };
}
