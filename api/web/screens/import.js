import { ApiError } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { may } from "../core/session.js";
import { filePicker } from "../importing/picker.js";
import { uploadView } from "../importing/upload.js";
import { pageHead } from "../ui/parts.js";

/** The import in hand, kept while the reader looks at a record that it mentions. @type {HTMLElement | null} */
let inHand = null;

export default async function importing() {
  if (!may("ARBITER")) {
    throw new ApiError(
      "An import can correct records, so it needs an arbiter or an owner.",
      "FORBIDDEN",
    );
  }
  const holder = h("div", { class: "stack" }, inHand);
  const picker = filePicker((file) => {
    inHand = uploadView(file, () => (inHand = null));
    fill(holder, inHand);
  });
  return h(
    "div",
    { class: "stack im-page" },
    pageHead("Import", "You see a preview first. Importing a file again adds nothing."),
    picker,
    holder,
  );
}
