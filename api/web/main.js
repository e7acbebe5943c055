import { watchOutbox } from "./core/outbox.js";
import { startRouter } from "./core/router.js";
import { openSession } from "./core/session.js";
import { applyTheme } from "./core/theme.js";
import { ROUTES } from "./routes.js";
import { drawDemoBanner } from "./ui/demo-banner.js";
import { drawMasthead } from "./ui/masthead.js";
import { drawUnsent } from "./ui/unsent.js";

applyTheme();
drawMasthead("");
watchOutbox(drawUnsent);
startRouter(ROUTES, {
  prepare: openSession,
  arrived(section) {
    drawMasthead(section);
    drawDemoBanner();
    drawUnsent();
  },
});
