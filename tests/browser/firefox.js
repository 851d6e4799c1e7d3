// Clicks, drags and uploads in Firefox, and prints what the board showed after each.
// Usage: node firefox.js FIREFOX ADDRESS FILE

import puppeteer from "puppeteer-core";

const [executablePath, address, file] = process.argv.slice(2);
const BOARD = "[data-testid=board]";

const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath,
  defaultViewport: { width: 1366, height: 768 },
  // With no name look-ups, Firefox's own services reach nobody.
  extraPrefsFirefox: { "network.dns.disabled": true },
});
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));

  /** What is on show once a fit of `count` points is drawn, with no edit on its way. */
  async function shown(count) {
    await page.waitForSelector(`${BOARD}[data-fitted="${count}"]`);
    await page.waitForFunction(() => !window.logitPlayground["main.js"].wire.pending.length);
    return page.evaluate(() => {
      const { wire } = window.logitPlayground["main.js"];
      return {
        points: wire.points.map(({ x, y, label }) => [x, y, label]),
        status: document.querySelector("[data-testid=status]").textContent,
        vertices: document.querySelector(".lp-boundary").data[0].x.length,
      };
    });
  }

  async function pixel(x, y) {
    const box = await (await page.$(BOARD)).boundingBox();
    const [[left, right], [bottom, top]] = await page.$eval(".lp-boundary", ({ layout }) => [
      layout.xaxis.range,
      layout.yaxis.range,
    ]);
    return [box.x + (box.width * (x - left)) / (right - left), box.y + (box.height * (top - y)) / (top - bottom)];
  }

  await page.goto(address);
  await shown(200);
  await page.mouse.click(...(await pixel(0.25, 0.5)));
  const clicked = await shown(201);

  await page.mouse.down();
  const before = await page.$eval(BOARD, (board) => board.dataset.redraws);
  await page.mouse.move(...(await pixel(-0.5, -0.25)), { steps: 10 });
  await page.waitForSelector(`${BOARD}:not([data-redraws="${before}"])`); // with the button still down
  await page.mouse.up();
  const dragged = await shown(201);

  await (await page.$("input[type=file]")).uploadFile(file);
  const uploaded = await shown(5);
  console.log(JSON.stringify({ clicked, dragged, uploaded, errors }));
} finally {
  await browser.close();
}
