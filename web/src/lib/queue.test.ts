import { expect, test } from "vitest";
import { createQueue } from "./queue";
import { sleep } from "./time";

test("a job waits for the one before it, even if that fails", async () => {
  const [enqueue, order] = [createQueue(), [] as string[]];
  const first = enqueue(async () => {
    await sleep(0);
    order.push("first");
    throw new Error("refused");
  });
  const second = enqueue(async () => order.push("second"));
  await expect(first).rejects.toThrow("refused");
  await second;
  expect(order).toEqual(["first", "second"]);
});
