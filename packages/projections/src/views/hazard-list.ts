import { hazardSchema } from "@waybread/core";
import * as z from "zod";

export const hazardListView = z.object({
  hazards: z.array(hazardSchema),
  own: z.array(z.string()).describe("The ids of those that a GM defined"),
});
export type HazardList = z.output<typeof hazardListView>;
