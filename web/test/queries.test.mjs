// The page never speaks of an old program, takes no key for a Stop, and explains what it does.

import assert from "node:assert/strict";
import { visit } from "./visit.mjs";

visit("nothing from before an edit passes for the program", async (user, page) => {
  await user.write("p(1).\np(2).");
  await user.ask("p(X).");
  await user.write("p(new) :- 1 < 2.\nq :- 1 <= 2.");
  await page.press("#query", "Enter");
  await user.entry.locator(".answer", { hasText: "X = new." }).waitFor();

  await user.ask("p(X).", "Proof");
  assert.match(await page.innerText("#caption"), /The program has an error. line 2/);
  await page.locator(".step .label").first().click();
  assert.equal(await page.locator(".cm-activeLine").count(), 1);
  await page.locator(".step .label").last().click();
  assert.equal(await page.locator(".cm-activeLine").count(), 0);
  await user.write("\n\np(X) :- between(1, 9, X).");
  await page.locator(".step .label").first().click();
  assert.equal(await page.locator(".cm-activeLine, .place:enabled").count(), 0);
  await user.press("Draw again");
  await user.settle();
  await user.press("Tree");
  await user.settle();
  assert.equal(await page.inputValue("#position"), await page.getAttribute("#position", "max"));
  await user.choose("example:jump.pl");
  assert.equal(await page.locator(".entry:visible, .step:visible").count(), 0);
});

visit("keys that come early wait, and end nothing", async (user, page) => {
  await user.ask("read(X), sleep(0.5), read(Y), read(Z).");
  await page.keyboard.type("one.\ntwo.\nthree\n");
  await page.getByText("it needs a full stop").waitFor();
  await page.keyboard.type(".\n");
  await user.entry.locator(".answer", { hasText: /one.*two.*three/s }).waitFor();

  await user.ask("member(X, [1, 2]), (X == 2 -> write(slow), sleep(1000) ; true).");
  await page.press("#query", ";");
  await user.entry.locator(".output").waitFor();
  await page.keyboard.type("\n;\n");
  assert.equal(await page.locator('[data-state="running"]').count(), 1);
  await user.press("Stop");
  assert.match(await user.settle(), /^X = 1 ;.*slow.*Stopped/s);
  assert.equal(await page.locator(".entry").count(), 2);

  await user.ask("trace, mother(M, dan).");
  assert.match(await page.innerText("#results"), /\[trace\].*Enter creeps/s);
  await page.keyboard.type("\n".repeat(5));
  await user.entry.getByText(/Exit: \(1\) mother/).waitFor();
  assert.equal(await page.locator(".entry").count(), 3);
  await user.press("Stop tracing");
  await page.locator("#untrace").waitFor({ state: "hidden" });
});

visit("a program that halts can be asked, and whatever is left out is said", async (user) => {
  await user.write(":- initialization(main).\nmain :- write(hello), halt.\np(1).");
  assert.match(await user.ask("p(X)."), /^hello.*stays loaded.*X = 1\.$/s);
  assert.match(await user.ask("numlist(1, 300, L)."), /cut short/);
  await user.press("Ask again, in full");
  assert.match(await user.settle(), /299, 300\]\.$/);
  await user.choose("example:queens.pl");
  await user.ask("forall(queens(8, Q), writeln(Q)).");
  assert.equal(await user.entry.locator(".queens").count(), 92);
  assert.match(await user.ask("forall(between(1, 201, _), writeln([2, 4, 1, 3]))."), /Only 200 boards/);
});

visit("no advice needs a terminal", async (user) => {
  for (const [program = "", ...queries] of [
    ["deep(0).\ndeep(N) :- M is N - 1, deep(M), deep(M).", "a :- b.", "zebra(stripes).", "deep(-1).", "exit.", "cls."],
    ["broken(.", "zebra(X).", "load(x).", "reload.", "findall(X, repeat, _)."],
  ]) {
    await user.write(program);
    for (const query of queries) {
      const shown = await user.ask(query);
      assert.match(shown, /error\[/);
      assert.doesNotMatch(shown, /\[file\]|\[user\]|make\.|--stack|Ctrl-/);
    }
  }
});

visit("answers show what the program's comments do, and a flood of messages ends", async (user) => {
  await user.choose("example:jump.pl");
  assert.equal(await user.ask("once(game(_Boards)), length(_Boards, N)."), "N = 14.");
  await user.write("% heart attack risk\nheart_attack([2, 4, 1, 3]).");
  await user.ask("heart_attack(X).");
  assert.equal(await user.entry.locator(".queens").count(), 0);
  await user.open("oops.pl", "oops(.\n".repeat(3000));
  await user.editor.getByText("oops").first().waitFor();
  assert.match(await user.ask("true."), /more messages.*true\.$/s);
  await user.start("repeat, write(a), flush_output, write(user_error, b), fail.");
  await user.entry.locator(".message").first().waitFor();
  await user.press("Stop");
  assert.match(await user.settle(), /Stopped/);
  assert.equal(await user.entry.locator(".error").count(), 0);
});

for (const viewport of [
  { width: 667, height: 375 },
  { width: 375, height: 667 },
]) {
  visit(
    `a new answer is on a screen ${viewport.width} wide`,
    async (user) => {
      await user.ask("between(1, 30, X).");
      await user.press("All");
      await user.settle();
      const isSeen = (/** @type {Element} */ answer) =>
        new Promise((resolve) =>
          new IntersectionObserver(([seen]) => resolve(seen?.intersectionRatio)).observe(answer),
        );
      assert.ok(Number(await user.entry.locator(".answer").last().evaluate(isSeen)) > 0.9);
    },
    { viewport, isMobile: true },
  );
}
