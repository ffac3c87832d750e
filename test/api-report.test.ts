import { expect, test } from "vitest";
import { apiReport } from "../scripts/api-report.ts";

test("the public surface is the committed one; `npm run api-report` records a change, in which a lost line is a broken promise", async () => {
  await expect(await apiReport()).toMatchFileSnapshot("../api-report.txt");
});
