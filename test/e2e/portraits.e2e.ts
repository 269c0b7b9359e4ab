import { dialog, expect, expectAccessible, PHONE, test } from "./test-server.ts";

/** Red on the left and blue on the right, with noise, which is the hardest to compress. */
function drawPicture() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 128 });
  const context = canvas.getContext("2d");
  const pixels = context.createImageData(256, 128);
  for (let at = 0, seed = 1; at < 256 * 128; at++) {
    seed = (seed * 48_271) % 2_147_483_647;
    const left = at % 256 < 128;
    pixels.data.set([left ? 255 : 0, seed % 256, left ? 0 : 255, 255], at * 4);
  }
  context.putImageData(pixels, 0, 0);
  return canvas.toDataURL().split(",")[1];
}

async function leftEdgeColour(image) {
  await image.decode();
  const context = document.createElement("canvas").getContext("2d");
  context.drawImage(image, 0, 0);
  const [red, , blue] = context.getImageData(8, 64, 1, 1).data;
  return red > blue ? "red" : "blue";
}

test("a player crops a portrait, the GM sees it before accepting, and it can be removed", async ({
  server,
}) => {
  const fight = await server.create({ ruleset: "freeform" });
  const [gm, ann] = await Promise.all([fight.gm(), fight.player("Ann", undefined, PHONE)]);
  const choose = (name, buffer) =>
    ann.locator('input[accept="image/*"]').setInputFiles({ name, mimeType: "image/png", buffer });
  await ann.getByRole("button", { name: "Bring my own character" }).click();
  await dialog(ann).getByLabel("Name", { exact: true }).first().fill("Asha");
  await dialog(ann).getByText("Abilities, portrait, size").click();
  await ann.getByLabel("Size on a map").selectOption("2 cells across");
  await choose("notes.png", Buffer.from("Not a picture"));
  await expect(ann.getByRole("alert")).toContainText("“notes.png” cannot be read as a picture");

  await choose("asha.png", Buffer.from(await ann.evaluate(drawPicture), "base64"));
  const crop = ann.getByRole("application", { name: "The part that is kept" });
  await crop.focus();
  for (let step = 0; step < 12; step++) await ann.keyboard.press("ArrowLeft");
  await expectAccessible(ann);
  await ann.getByRole("button", { name: "Use it" }).click();
  await ann.getByRole("button", { name: "Send to the GM" }).click();

  await gm.getByRole("button", { name: "Review" }).click();
  const proposed = gm.getByRole("img", { name: "The proposed portrait" });
  expect(await proposed.evaluate(leftEdgeColour)).toBe("blue");
  await expect(dialog(gm)).toContainText("2 cells across");
  await dialog(gm).getByRole("button", { name: "Accept" }).click();
  await expect(proposed).toBeHidden();

  await fight.send(
    { type: "add", combatants: [{ name: "Thug", sheet: { initiative: "0" } }] },
    { type: "start" },
  );
  const { portrait } = await fight.figure("Asha");
  await expect(gm.locator(".slot image")).toHaveAttribute("href", portrait);
  await expect(ann.locator(".prompt .portrait")).toHaveAttribute("src", portrait);

  await gm.locator(".slot", { hasText: "Asha" }).click();
  await dialog(gm).getByRole("button", { name: "Edit the sheet" }).click();
  await gm.getByRole("button", { name: "Remove the portrait" }).click();
  await gm.getByRole("button", { name: "Save" }).click();
  await expect(gm.locator(".slot image")).toHaveCount(0);
  expect((await fight.figure("Asha")).size).toBe(2);
});
