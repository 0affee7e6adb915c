import { expect, test } from "@playwright/test";
import { rowsOf } from "../src/log/rows";

/** The sizes of the rows that a log of quiet (q) and plain (p) lines makes. */
const sizes = (tones) =>
  rowsOf([...tones].map((tone, id) => ({ id, lines: [{ tone: tone === "q" ? "quiet" : "plain" }] }))).map(
    (row) => row.length,
  );

test("a long quiet stretch of the log is folded, and a short one is not", () => {
  expect(sizes("qqpqqqqqqqpppp")).toEqual([1, 1, 1, 7, 1, 1, 1, 1]);
});

test("the latest lines of the log are never folded", () => {
  expect(sizes("qqqqqqqqqqqq")).toEqual([8, 1, 1, 1, 1]);
});
