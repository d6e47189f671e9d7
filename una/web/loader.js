// Stands inside index.html. If the page's script or styles do not arrive, says so and tries again.
{
  const FIRST_RETRY_MS = 1000;
  const LONGEST_RETRY_MS = 15000;
  /** @type {string[]} */
  const missing = [];

  const complain = () => {
    const text = "Die Seite konnte nicht geladen werden. Neuer Versuch …";
    const line = Object.assign(document.createElement("p"), { role: "alert", textContent: text });
    line.style.cssText = "margin: 30vh 1em; text-align: center; font: 1.2em sans-serif";
    document.body.replaceChildren(line);
  };

  // Reloading blindly could end on the browser's own error page, which tries nothing again.
  const retry = async (/** @type {number} */ waitMs) => {
    await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random())));
    try {
      const page = await fetch(location.href);
      const text = await page.text();
      // After an upgrade the page names other files.
      const wanted = missing.filter((name) => text.includes(name));
      const answers = await Promise.all(wanted.map((name) => fetch(name)));
      await Promise.all(answers.map((answer) => answer.blob()));
      if ([page, ...answers].every((answer) => answer.ok)) return location.reload();
    } catch {
      // Still no link.
    }
    retry(Math.min(2 * waitMs, LONGEST_RETRY_MS));
  };

  const notice = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element && target.matches("script, [rel=stylesheet]"))) return;
    if (missing.push(target.getAttribute("src") ?? target.getAttribute("href") ?? "") > 1) return;
    if (document.readyState === "complete") complain();
    else addEventListener("load", complain);
    retry(FIRST_RETRY_MS);
  };
  addEventListener("error", notice, true);
}
