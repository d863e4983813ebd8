packages:
  - packages/*
verifyDepsBeforeRun: install
ignoredBuiltDependencies:
  - "@photostructure/sqlite"
  - esbuild
  - protobufjs
