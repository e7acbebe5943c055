import { startRouter } from "./core/router.js";
import { openSession } from "./core/session.js";
import { applyTheme } from "./core/theme.js";
import { ROUTES } from "./routes.js";
import { drawMasthead } from "./ui/masthead.js";

applyTheme();
startRouter(ROUTES, { prepare: openSession, arrived: drawMasthead });
