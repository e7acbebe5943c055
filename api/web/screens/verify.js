import { checkpointCards, verification } from "../rulings/proof.js";
import { pageHead } from "../ui/parts.js";
import { later } from "../ui/states.js";

export default async function verify() {
  return [
    pageHead(
      "Verify",
      "Each event is chained to the one before it by a hash, so none can be changed or removed unnoticed.",
    ),
    later(() => verification({}, "Every chain of this group is whole.")),
    checkpointCards(),
  ];
}
