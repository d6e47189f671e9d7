// Invitations and the like, which stay in view until they are answered or out of date.

import { actionButton } from "./actions.js";
import { button, h } from "./dom.js";
import { changed, state } from "./state.js";

const KEPT_MS = 300_000;
const MOST_NOTICES = 3;

/** @param {Hint} notice */
function dismiss(notice) {
  state.notices = state.notices.filter((other) => other !== notice);
  changed();
}

/** @param {Hint} notice */
export function keepInView(notice) {
  const others = state.notices.filter(({ text }) => text !== notice.text);
  state.notices = [...others, notice].slice(-MOST_NOTICES);
  setTimeout(() => dismiss(notice), KEPT_MS);
}

export const noticeViews = () =>
  state.notices.map((notice) =>
    h(
      "div.box.notice",
      { "data-key": notice.text },
      h("p", notice.text),
      h(
        "div.chips",
        ...notice.offers.map((offer) => actionButton(offer, {}, () => dismiss(notice))),
        button("decline", () => dismiss(notice), "Nicht jetzt"),
      ),
    ),
  );
