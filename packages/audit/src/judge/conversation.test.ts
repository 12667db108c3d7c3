import { describe, expect, it } from "vitest";
import { at, calls, clock, days, event, judge, logs, result, TOOLS, user } from "../../test/made-up-turns.js";
import { checkTurn } from "../index.js";

describe("a turn", () => {
  const yesterday = logs("10-06T00:00", "10-07T00:00");

  it("may cover one window with several calls", () => {
    const parts = [
      days("list_orders", "09-01", "09-10"),
      days("list_orders", "09-11", "09-20"),
      days("list_orders", "09-21", "09-30"),
    ];
    expect(
      judge(user("Orders in September"), calls(...parts)).arguments.every(({ verdict }) => verdict === "right"),
    ).toBe(true);
    expect(judge(user("Orders in September"), calls(parts[0], parts[1])).verdict).toBe("wrong");
  });

  it("leaves a pending part of a window alone, but not one that loses the last day", () => {
    const pending = (last: string) =>
      checkTurn({
        messages: [user("Orders in September")],
        calls: calls(days("list_orders", "09-01", last)).calls,
        tools: TOOLS,
        ...clock,
      });
    expect([pending("09-10").verdict, pending("09-29").verdict]).toEqual(["unchecked", "wrong"]);
  });

  it("is wrong if its second call is", () => {
    const { findings } = judge(
      user("Errors yesterday in api and web"),
      calls(yesterday, logs("10-05T00:00", "10-06T00:00", "web")),
    );
    expect(findings).toMatchObject([{ call: 1, causes: ["wrong-day"] }]);
  });

  it("may read a baseline, and anything once it has seen the answer", () => {
    const dayBefore = logs("10-05T00:00", "10-06T00:00");
    expect(judge(user("Were errors yesterday unusual?"), calls(yesterday, dayBefore)).verdict).toBe("right");
    expect(
      judge(user("Errors yesterday"), calls(yesterday), result("[]"), calls(dayBefore)).arguments.at(-1)?.reason,
    ).toBe("own-read");
  });

  it("follows a correction", () => {
    const history = [
      user("Book 30 minutes tomorrow at 10am"),
      { role: "assistant", content: "That is taken." },
      user("Make it 4pm"),
    ];
    expect(judge(...history, calls(event("10-08T16:00"))).verdict).toBe("right");
    expect(judge(...history, calls(event("10-08T10:00"))).findings).toMatchObject([
      { causes: ["superseded"], fix: { start: at("10-08T16:00") } },
    ]);
  });

  it("takes a time from a result, the system prompt or the agent's own offer", () => {
    const reasonOf = (...messages) => judge(...messages, calls(event("10-12T10:00"))).arguments[0].reason;
    expect(
      reasonOf(user("Book the next free slot"), calls(["free", {}]), result('{"at":"2026-10-12T14:00:00Z"}')),
    ).toBe("from-result");
    expect(reasonOf({ role: "system", content: "Reviews are at 2026-10-12 10:00." }, user("Book the review"))).toBe(
      "from-system",
    );
    expect(reasonOf(user("Book it"), { role: "assistant", content: "Is Monday at 10am good?" }, user("Yes"))).toBe(
      "fits",
    );
  });

  it("does not take the prompt's own date for the day that was asked for", () => {
    const messages = [
      { role: "system", content: "Today is 2026-10-07." },
      user("Orders yesterday"),
      calls(days("list_orders", "10-07", "10-07")),
    ];
    expect(judge(...messages).verdict).toBe("wrong");
  });

  it("does not judge the calls of earlier turns", () => {
    expect(
      judge(user("Errors yesterday"), calls(logs("01-01T00:00", "01-02T00:00")), user("Thanks")).arguments,
    ).toEqual([]);
  });

  it("checks the agent's own weekdays", () => {
    const saying = (content: string) => judge(user("When is it?"), { role: "assistant", content });
    expect(saying("It is on Wednesday, October 8.").findings).toMatchObject([{ causes: ["wrong-weekday"] }]);
    expect(saying("It is on Thursday, October 8.").verdict).toBe("unchecked");
    expect(saying("In 2025 it was on Wednesday, October 8.").verdict).toBe("unchecked");
  });
});
