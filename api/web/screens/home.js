import { pageHead } from "../ui/parts.js";

export default async function home() {
  return pageHead("At the table");
}
