import { h } from "../core/dom.js";
import { icon } from "../ui/icons.js";

/** A place to choose a file, or to drop one. @param {(file: File) => void} chosen */
export function filePicker(chosen) {
  /** @param {FileList | null | undefined} files */
  function take(files) {
    if (files?.length) chosen(files[0]);
    input.value = ""; // So that the same file, corrected, can be chosen again.
  }
  const input = h("input", { type: "file", class: "unseen", onchange: () => take(input.files) });
  /** @param {DragEvent} event */
  function drag(event) {
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer?.files);
  }
  const zone = h(
    "label",
    { class: "im-drop", ondragover: drag, ondragleave: drag, ondrop: drag },
    input,
    icon("upload"),
    h("strong", null, "Choose a file"),
    h(
      "small",
      null,
      "A BG Stats backup, saved BoardGameGeek plays, a spreadsheet (CSV, TSV or xlsx), or a record. Only the plays are kept.",
    ),
  );
  return zone;
}
