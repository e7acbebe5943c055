import { onDevice } from "./storage.js";

/** @returns {string} `light`, `dark` or `system`. */
export const theme = () => onDevice.get("theme") ?? "system";

export function applyTheme(chosen = theme()) {
  onDevice.set("theme", chosen);
  document.documentElement.dataset.theme = chosen;
}
