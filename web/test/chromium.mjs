// All the tests that run in Chromium, in one process so that they share one browser.

import "./playground.test.mjs";
import "./work.test.mjs";
import "./queries.test.mjs";
import "./notes.test.mjs";
