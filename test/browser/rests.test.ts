import { test } from "vitest";
import {
  ADA,
  asOwner,
  card,
  choose,
  dialog,
  expectAccessible,
  JEPPER,
  journal,
  press,
  sees,
  server,
} from "./harness.ts";

test("a GM finds a haven, and the card stops saying why nothing heals", async () => {
  const gm = await server.campaign({ preset: "5e", longRests: "haven" }, JEPPER, ADA);
  await gm.do("damage", { character: "ada", hp: 9 });
  const page = await asOwner(gm);
  await sees(card(page, "Ada"), "No long rest outside a haven");

  await choose(page, "More for the party", "Set place…");
  await dialog(page).getByRole("textbox", { name: "Place" }).fill("The Last Lamp");
  await dialog(page).getByLabel("Haven").check();
  await press(dialog(page), "Set place");
  await sees(journal(page).locator(".journal-heading").first(), "The Last Lamp");
  await card(page, "Ada").getByText("No long rest").waitFor({ state: "detached" });

  await choose(page, "Activity: Travelling", "Resting");
  await press(page, "End day");
  await sees(journal(page), "hp 11 → 20");
  await expectAccessible(page);
});
