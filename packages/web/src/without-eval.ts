// Zod otherwise tries `new Function` as schemas are made, which the Content-Security-Policy reports. Its `config` would
// bring it into the first script, so this sets what it reads as it loads.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
