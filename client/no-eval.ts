// Imported first, by the page and by each worker. Otherwise zod probes for eval, which the Content-Security-Policy reports.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
